"""The end of a beat: wounds, tokens and movement, all at once."""

from typing import NamedTuple

from deckgen.model.cards import Consequence, Move
from deckgen.model.game import Game
from deckgen.model.grades import Grade
from deckgen.model.text import Message
from deckgen.rules.volley.card import Card
from deckgen.rules.volley.execution import tokens_for
from deckgen.rules.volley.standing import ANY_NUMBER, Standing
from deckgen.rules.volley.table import Table


class Due(NamedTuple):
    """A consequence of a Tactic or a cell."""

    card: Card
    does: Consequence
    other: Card | None  # on whom its `wounds` and `give` fall
    sure: bool  # False when the log does not tell whether it happened


def apply(table: Table, cards: list[Card]) -> None:
    dues: list[Due] = []
    for card in cards:
        if card.named and card.tactic and any(card.tactic.wounds) and card.in_dispute:
            card.named.disputed = True
        for other, meeting in card.meetings.items():
            dues.append(Due(card, meeting.does, other, True))
            if meeting.does.wounds.success:
                _cell_wounds(table, card, other, meeting.does.wounds.success)
        if card.tactic and card.works is not False:
            met = card.meetings.get(card.named) if card.named else None
            spared = met is not None and met.effect == "immediate"
            dues.append(due := Due(card, card.tactic, None if spared else card.named, bool(card.works)))
            if not spared and any(card.tactic.wounds):
                _tactic_wounds(table, due)
    if table.game.tokens:
        _pass_tokens(table, cards, dues)
    if any(card.murky for card in cards):
        _allow_for_the_unseen(table, cards)
    check_claims(table, cards)
    for card in cards:
        if card.lost:
            card.holder.zone = None


def check_claims(table: Table, cards: list[Card]) -> None:
    for card in cards:
        _count_wounds(table, card)
    movers = [card for card in cards if card.row.zone not in (None, card.holder.zone)]
    for card in movers:
        _check_move(table, card)
    for card in movers:
        card.holder.zone = card.row.zone
        table.zoned = True


def forget(game: Game, fighter: Standing, *, zone: bool) -> None:
    """Beats that the log lacks may have done anything to him."""
    fighter.slack += ANY_NUMBER
    fighter.unsure_tokens = frozenset(game.tokens)
    if zone:
        fighter.zone = None


def _cell_wounds(table: Table, card: Card, other: Card, wounds: int) -> None:
    distance = card.holder.distance(other.holder) if table.zoned else 0
    if distance == 0:
        other.taken += wounds
    elif distance is None:
        other.holder.slack += wounds


def _tactic_wounds(table: Table, due: Due) -> None:
    card, wounds = due.card, due.does.wounds
    if card.grade is None and card.rolls:
        least, most = min(wounds), max(wounds)
    else:
        least = most = wounds.at(max(card.grade or Grade.SUCCESS, Grade.SUCCESS))
    bonus = sum(table.game.tokens[each].wounds for each in card.spent)
    unsure = tokens_for(table, card, card.holder.unsure_tokens) if card.rolls else []
    doubt = sum(abs(token.wounds) * token.max for token in unsure)
    least, most = max(least + bonus - doubt, 0) if due.sure else 0, max(most + bonus + doubt, 0)
    if due.other:
        due.other.taken += least
        due.other.holder.slack += most - least
    elif card.row.target not in table.fighters:  # it fell on someone, and the row does not say whom
        for opponent in table.opponents(card.holder):
            opponent.slack += most


def _count_wounds(table: Table, card: Card) -> None:
    holder, written = card.holder, card.row.wounds
    before = holder.wounds
    holder.wounds += card.taken
    if written is None or holder.limit is None:
        return
    due, stated = min(holder.wounds, holder.falls_at), min(written, holder.falls_at)
    if (stated < due or (stated > due and not holder.slack)) and not card.disputed:
        phrase = "wounds-too-few" if holder.slack else "wrong-wounds"
        values = {"written": written, "total": holder.wounds, "before": before, "taken": card.taken}
        table.notes.error(card.row, "wrong-wounds", phrase, **values)
    holder.wounds, holder.slack, holder.survived = written, 0, 0


def _pass_tokens(table: Table, cards: list[Card], dues: list[Due]) -> None:
    """Tokens are spent and cleared before new ones arrive."""
    for card in cards:
        if card.rolls and card.holder.unsure_tokens:
            _drop(card.holder, tuple(each.id for each in tokens_for(table, card, card.holder.unsure_tokens)))
        if card.spent:
            _drop(card.holder, card.spent)
    for card, does, _, sure in dues:
        if does.clear and sure:
            _drop(card.holder, does.clear)
        elif does.clear:
            card.holder.unsure_tokens |= set(does.clear) & set(card.holder.tokens)
    for card, does, other, sure in dues:
        if does.gain:
            _receive(table.game, card.holder, does.gain, sure)
        if does.give and other:
            _receive(table.game, other.holder, does.give, sure)


def _drop(fighter: Standing, tokens: tuple[str, ...]) -> None:
    fighter.tokens = tuple([each for each in fighter.tokens if each not in tokens])
    fighter.unsure_tokens = fighter.unsure_tokens.difference(tokens)


def _receive(game: Game, fighter: Standing, tokens: tuple[str, ...], sure: bool) -> None:
    for token in tokens:
        room = game.tokens[token].max - fighter.tokens.count(token)
        if not sure and room:
            fighter.unsure_tokens |= {token}
        elif sure and room:
            fighter.tokens = tuple(sorted((*fighter.tokens, token)))
        if sure and game.tokens[token].max == 1 and fighter.unsure_tokens:
            fighter.unsure_tokens -= {token}


def _allow_for_the_unseen(table: Table, cards: list[Card]) -> None:
    """A card that the log lacks, or whose aim it does not give, may have done its worst."""
    game = table.game
    cells = max(meeting.does.wounds.success for meeting in game.matrix.values())
    blow = max(max(tactic.wounds) for tactic in game.tactics.values())
    blow += sum(max(token.wounds, 0) * token.max for token in game.tokens.values())
    lost = [card.holder.side for card in cards if card.lost]
    for card in cards:
        if card.murky:
            card.holder.slack += cells + blow * (len(lost) - lost.count(card.holder.side))
            card.holder.unsure_tokens = frozenset(game.tokens)
            table.notes.skip("unseen", card.holder.name)


def moves(card: Card) -> list[tuple[Move, Card | None]]:
    """Each way in which its holder may move, with the card that a mirror would follow."""
    ways: list[tuple[Move, Card | None]] = [
        (meeting.does.move, other) for other, meeting in card.meetings.items() if meeting.does.move
    ]
    if card.tactic and card.tactic.move and card.works is not False:
        ways.append((card.tactic.move, card.named))
    return ways


def zones(card: Card) -> list[int] | None:
    """Where its holder may end the beat, given the other rows; None when the log does not tell."""
    here = card.holder.zone
    if here is None or card.murky:
        return None
    steps = {0}
    for move, followed in moves(card):
        if move != "mirror":
            steps.update(range(-move, move + 1))
        elif followed and followed.row.zone is not None:
            if followed.holder.zone is None:
                return None
            steps.add(followed.row.zone - followed.holder.zone)
    return sorted(here + step for step in steps if here + step >= 0)


def _check_move(table: Table, card: Card) -> None:
    reach = zones(card)
    if reach is None or card.row.zone in reach or card.in_dispute:
        return
    if card.tactic and card.tactic.move and not card.works:
        why = Message("volley.move-failed", tactic=card.tactic.name)
    elif any(move == "mirror" for move, _ in moves(card)):
        why = Message("volley.move-mirrors")
    else:
        why = Message("volley.move-too-far" if len(reach) > 1 else "volley.move-none")
    values = {"here": card.holder.zone, "there": card.row.zone, "why": why, "zones": reach}
    table.notes.error(card.row, "illegal-move", "illegal-move", **values)
