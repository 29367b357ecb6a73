"""One beat's rows, or one Round's Results, taken through the engine's steps and held against them."""

from collections.abc import Sequence

from deckgen.engine import few
from deckgen.engine.volley import tactics, work
from deckgen.engine.volley.conflict import contested
from deckgen.engine.volley.goals import settle
from deckgen.game import NO_CARD, NO_TACTIC, Play
from deckgen.referee.volley import aim, claims, consequences, execution, goals, intentions
from deckgen.referee.volley.logged import LoggedCard, LoggedConflict
from deckgen.words import Message


def play_beat(conflict: LoggedConflict, rows: Sequence[Play]) -> list[LoggedCard]:
    by_holder: dict[str, LoggedCard] = {}
    for row in rows:
        if first := by_holder.get(row.who):
            conflict.notes.error(row, "volley-size", "second-card", line=first.row.line)
            first.lost = True  # either could be the one that the table used
        else:
            by_holder[row.who] = _turn(conflict, row)
    if len(by_holder) < len(conflict.present):
        _note_missing(conflict, rows, by_holder)
    cards = aim.engage(conflict, by_holder)
    for card in cards:
        _pick_tactic(conflict, card)
    execution.execute(conflict, cards)
    if "close-in" in conflict.setup.rules:
        work.close_in(conflict, cards)
    consequences.apply(conflict, cards)
    if conflict.setup.worksites:
        goals.mark_steps(conflict, cards)
    for card in cards:
        if card.status or card.intention:
            intentions.in_beat(conflict, card)
    _dismiss(conflict, cards)
    return cards


def play_results(conflict: LoggedConflict, rows: Sequence[Play]) -> list[LoggedCard]:
    """A fighter who is out may still have their Intention's fate recorded."""
    cards = [_card(conflict, row) for row in rows]
    claims.check(conflict, cards)
    conflict.open_results()
    coming = goals.take_the_tables_word(conflict, cards) if conflict.goals.owners else {}
    conflict.close_results()  # as in a match: once a goal has decided it, leaving changes nothing
    # A goal that the others' rows settle is settled before its owner replaces it.
    intentions.in_results(conflict, [card for card in cards if card.holder not in coming])
    _dismiss(conflict, cards)
    conflict.close_results()
    for owner, fate in coming.items():
        settle(owner, fate)
    intentions.in_results(conflict, [card for card in cards if card.holder in coming])
    if rows and contested(conflict.surely_present):
        intentions.remind(conflict)
    return cards


def _card(conflict: LoggedConflict, row: Play) -> LoggedCard:
    maneuver = conflict.game.maneuvers.get(row.maneuver or NO_CARD) if row.beat is not None else None
    card = LoggedCard(conflict.fighters[row.who], maneuver, row.target)
    card.row = card.holder.last_row = row
    card.zone, card.intention, card.status = row.zone, row.intention, row.status
    return card


def _turn(conflict: LoggedConflict, row: Play) -> LoggedCard:
    card = _card(conflict, row)
    holder = card.holder
    holder.missing, holder.survived = False, holder.wounds + holder.slack
    if not holder.present:
        conflict.notes.error(row, "out-of-fight", "plays-while-out")
        conflict.admit(holder)
    if card.maneuver:
        if breach := conflict.not_in_hand(holder, card.maneuver):
            conflict.notes.tell(row, breach)
        conflict.take_from_hand(holder, card.maneuver)
    return card


def _note_missing(conflict: LoggedConflict, rows: Sequence[Play], cards: dict[str, LoggedCard]) -> None:
    """One absence is one mistake however long it lasts, and so is a card under the wrong name."""
    first, doubles = rows[0], len(rows) - len(cards)
    absent = [each for each in conflict.present if each.name not in cards]
    if len(names := [each.name for each in absent if not each.missing]) > doubles:
        values = {"names": few(names), "round": first.round, "beat": first.beat}
        conflict.notes.error(first, "volley-size", "card-missing", **values)
    for fighter in absent:
        fighter.missing = True
        blank = Play(first.round, first.beat, fighter.name, line=first.line)
        cards[fighter.name] = card = _card(conflict, blank)
        card.lost = True


def _pick_tactic(conflict: LoggedConflict, card: LoggedCard) -> None:
    """A blank is work on a place, or closing in, or else the Maneuver's basic Tactic."""
    row, notes = card.row, conflict.notes
    if card.settled:
        if row.roll is not None or row.grade is not None:
            others = few([other.holder.name for other in card.meetings])
            notes.error(row, "roll-on-immediate", "roll-on-immediate", card=card.name, others=others)
        return
    if row.tactic is None and _needs_no_tactic(conflict, card):
        return
    chosen = row.tactic or (card.maneuver.basic if card.maneuver else NO_TACTIC)
    if chosen == NO_TACTIC:
        return
    tactic = conflict.game.tactics[chosen]
    if card.maneuver:
        card.tactic, card.skill = tactic, row.skill if isinstance(row.skill, str) else None
    if card.murky and not row.tactic:  # the card may have been settled
        return
    if not tactics.allows(card, tactic):
        called = None if row.tactic else Message("volley.basic", tactic=tactic.name)
        card.faulty = True
        notes.tell(row, tactics.breach(conflict.game, card, tactic, called))
    elif tactic.range and card.named and card.holder.distance(card.named.holder) is None:
        notes.skip("range", row.who)
    if chosen not in conflict.tactics_seen:
        conflict.tactics_seen.add(chosen)
        if tactic.text or tactic.advantage or tactic.drawback:
            notes.skip("prose", tactic.name)


def _needs_no_tactic(conflict: LoggedConflict, card: LoggedCard) -> bool:
    if site := work.site_of(conflict, card):
        work.begin(card, site)
        card.skill = card.row.skill if isinstance(card.row.skill, str) else None
        if not card.murky and (breach := work.cannot_work(conflict, card, site)):  # it may have been settled
            card.faulty = True
            conflict.notes.tell(card.row, breach)
        return True
    if "close-in" not in conflict.setup.rules or not card.maneuver or card.maneuver.aim != "required":
        return False
    spent = card.holder.unsure_power and all(each.cost for each in tactics.allowed(conflict.game, card))
    if card.murky or spent or card.step_closer is None:  # the log does not tell whether it had to
        card.may_close_in = conflict.zoned and card.row.roll is None and card.row.grade is None
        card.may_close_in &= card.step_closer is None or work.is_apart(conflict, card)
        return card.may_close_in
    if work.is_apart(conflict, card):
        if card.holder.character is conflict.stranger:  # whose library may hold only the basic Tactic
            card.closes_in = not tactics.allows(card, conflict.game.tactics[card.maneuver.basic])
        else:
            card.closes_in = work.may_close_in(conflict, card)
    return card.closes_in


def _dismiss(conflict: LoggedConflict, cards: list[LoggedCard]) -> None:
    for card in cards:
        if card.holder.plays_on and card.holder.wounds < card.holder.falls_at:
            card.holder.plays_on = False
    conflict.dismiss(cards)
