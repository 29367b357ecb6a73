"""A beat's wounds, tokens and moves as logged: the engine deals what is sure, and the rest is in doubt."""

from deckgen.engine.volley import aim, consequences
from deckgen.engine.volley.conflict import opponents
from deckgen.engine.volley.consequences import Due
from deckgen.engine.volley.execution import spends
from deckgen.game import Tactic
from deckgen.referee.volley import amounts, claims
from deckgen.referee.volley.logged import LoggedCard, LoggedConflict, LoggedStanding

Dues = list[Due[LoggedCard]]


def apply(conflict: LoggedConflict, cards: list[LoggedCard]) -> None:
    sites = conflict.setup.worksites
    workers = [(card, card.holder.wounds, card.holder.slack) for card in cards if card.site] if sites else ()
    if any(map(conflict.is_in_doubt, cards)):
        _apply_in_doubt(conflict, cards)
    else:
        consequences.apply(conflict.game, cards, consequences.dues(cards))
    for card, wounds, slack in workers:
        card.wounded = _was_wounded(card, wounds, slack)
    claims.check(conflict, cards)
    for card in cards:
        card.holder.unsure_power |= card.lost and card.holder.power > 0
        if card.lost or (card.may_close_in and card.zone is None):
            card.holder.zone = None


def _was_wounded(card: LoggedCard, wounds: int, slack: int) -> bool | None:
    """`wounds` and `slack` are from before the beat. Where the row gives a total, that stands."""
    if card.row.wounds is not None and card.holder.limit and not (slack or card.healed):
        return card.row.wounds > wounds
    return card.taken > 0 or (None if card.holder.slack > slack else False)


def _apply_in_doubt(conflict: LoggedConflict, cards: list[LoggedCard]) -> None:
    sure = consequences.dues(cards)
    unsure = [
        Due(card, card.tactic, consequences.struck(card, card.tactic, cards))
        for card in cards
        if card.tactic and card.works is None
    ]
    for card, does, others in sure:
        if conflict.zoned and does is not card.tactic and card.holder.distance(others[0].holder) is None:
            _widen(others[0], does.wounds.success, 0, does.wounds.success)
    for card in cards:
        if card.tactic and card.tactic.wounds:
            _doubt_blow(conflict, card, card.tactic, cards)
    _doubt_kept_tokens(conflict, cards, sure, unsure)
    consequences.apply(conflict.game, cards, sure)
    for card in cards:
        if card.tactic and card.tactic.heals:
            _doubt_healing(conflict, card, card.tactic)
    _doubt_new_tokens(conflict, sure, unsure)
    if any(card.may_meet or card.lost for card in cards):
        _allow_for_the_unseen(conflict, cards)


def forget(conflict: LoggedConflict, fighter: LoggedStanding, *, zone: bool) -> None:
    """Beats that the log lacks may have done anything to a fighter."""
    game, allies = conflict.game, _allies(fighter, conflict)
    if any(each.heals for ally in allies for each in amounts.within_reach(game, ally.character)):
        fighter.wounds = 0
    fighter.slack += amounts.ANY_NUMBER
    fighter.unsure_tokens, fighter.unsure_power = frozenset(game.tokens), fighter.power > 0
    if zone:
        fighter.zone = None


def _widen(victim: LoggedCard, dealt: int, least: int, most: int) -> None:
    """The engine deals `dealt`, but the log tells only that it is from `least` to `most`."""
    victim.taken += least - dealt
    victim.holder.wounds += least - dealt
    victim.holder.slack += most - least


def _doubt_blow(conflict: LoggedConflict, card: LoggedCard, tactic: Tactic, cards: list[LoggedCard]) -> None:
    if card.works is False and not card.in_dispute:
        return
    game, struck = conflict.game, consequences.struck(card, tactic, cards)
    spared = [card.named] if card.named and card.named not in struck else []
    for victim in (*struck, *spared):
        least, most = amounts.blow_bounds(game, card, tactic, card.grade, victim)
        # A card that the log lacks may have made the pair Immediate, which spares its holder.
        unplaced = conflict.zoned and victim is not card.named and victim.holder.zone is None
        counted = least if card.works and victim in struck and not (victim.lost or unplaced) else 0
        if card.in_dispute:
            # The table may have dealt this blow or not, at the grade that it wrote or at the dice's.
            by_the_dice = (
                amounts.blow_bounds(game, card, tactic, card.rolled, victim)[1] if card.rolled else 0
            )
            victim.fewer += counted
            victim.more += max(most, by_the_dice) - counted
        if card.works is not False and victim in struck:
            _widen(
                victim, consequences.wounds(game, card, tactic, victim) if card.works else 0, counted, most
            )
    if card.works is not False and not spared:
        most = amounts.blow_bounds(game, card, tactic, card.grade, None)[1]
        for opponent in _maybe_struck(conflict, card, tactic):
            opponent.slack += most


def _maybe_struck(conflict: LoggedConflict, card: LoggedCard, tactic: Tactic) -> list[LoggedStanding]:
    """Opponents whom the blow may have been meant for, or who may have stood in its area."""
    foes, named = opponents(card.holder, conflict.present), conflict.fighters.get(card.aimed_at or "")
    if card.target is None:
        return foes if named is None or named.present else []
    there = card.target.holder.zone
    return [each for each in foes if tactic.area and (each.zone is None) != (there is None)]


def _doubt_healing(conflict: LoggedConflict, card: LoggedCard, tactic: Tactic) -> None:
    """The engine heals what is sure. All that may have been healed comes off the wounds that are sure."""
    if card.works is False and not card.in_dispute:
        return
    least, most = amounts.bounds(conflict.game, card, tactic.heals, None if card.rolled else card.grade)
    healed = consequences.amount(conflict.game, card, tactic.heals) if card.works else 0
    least = least if card.works and not card.in_dispute else 0
    for patient in (
        _allies(card.holder, conflict) if card.faulty and not card.named else [card.patient.holder]
    ):
        _may_have_healed(patient, most - healed)
        patient.slack += max(healed - least, 0)


def _allies(fighter: LoggedStanding, conflict: LoggedConflict) -> list[LoggedStanding]:
    return [each for each in conflict.present if each.side == fighter.side]


def _may_have_healed(patient: LoggedStanding, most: int) -> None:
    fewer = min(max(most, 0), patient.wounds)
    patient.wounds -= fewer
    patient.slack += fewer


def _doubt_kept_tokens(
    conflict: LoggedConflict,
    cards: list[LoggedCard],
    sure: Dues,
    unsure: Dues,
) -> None:
    for card, does, _ in unsure:
        card.holder.unsure_tokens |= set(does.clear) & set(card.holder.tokens)
    for card in cards:
        if (holder := card.holder).unsure_tokens:
            gone = [token.id for token in spends(conflict.game, card, holder.unsure_tokens) if card.rolls]
            holder.unsure_tokens -= {
                *gone,
                *(key for due in sure if due.card is card for key in due.does.clear),
            }


def _doubt_new_tokens(conflict: LoggedConflict, sure: Dues, unsure: Dues) -> None:
    tokens = conflict.game.tokens

    def receive(fighter: LoggedStanding, keys: tuple[str, ...], surely: bool) -> None:
        if not surely:
            fighter.unsure_tokens |= {key for key in keys if fighter.tokens.count(key) < tokens[key].max}
        elif fighter.unsure_tokens:
            fighter.unsure_tokens -= {key for key in keys if tokens[key].max == 1}

    for dues, surely in ((sure, True), (unsure, False)):
        for card, does, others in dues:
            receive(card.holder, does.gain, surely)
            for other in others:
                receive(other.holder, does.give, surely)
            if card.faulty and card.named is None:  # the row does not say to whom
                for opponent in opponents(card.holder, conflict.present):
                    receive(opponent, does.give, surely=False)


def _allow_for_the_unseen(conflict: LoggedConflict, cards: list[LoggedCard]) -> None:
    """A card that the log lacks, or whose aim it does not give, may have done its worst."""
    game = conflict.game
    bonus = sum(max(token.wounds, 0) * token.max for token in game.tokens.values())
    for lost in (card.holder for card in cards if card.lost):
        tactics = amounts.within_reach(game, lost.character)
        blow = max((amounts.extremes(each.wounds)[1] for each in tactics), default=0) + bonus
        for opponent in opponents(lost, [card.holder for card in cards]):
            opponent.slack += blow
        for ally in _allies(lost, conflict):
            _may_have_healed(ally, max((amounts.extremes(each.heals)[1] for each in tactics), default=0))
    for card in cards:
        if card.may_meet or card.lost:
            mine = game.maneuvers if card.lost else [card.face]
            cells = [aim.cell(game, theirs, each) for theirs in card.may_meet for each in mine]
            card.holder.slack += max((cell.does.wounds.success for cell in cells), default=0)
            card.holder.unsure_tokens = frozenset(game.tokens)
            conflict.notes.skip("unseen", card.holder.name)
