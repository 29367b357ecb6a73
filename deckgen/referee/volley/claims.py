"""The wounds and zone that a row states, held against the rules'. Right or wrong, they stand from then on."""

from deckgen.engine import Breach
from deckgen.engine.volley import consequences
from deckgen.referee.volley import working
from deckgen.referee.volley.logged import LoggedCard, LoggedConflict
from deckgen.words import Message


def check(conflict: LoggedConflict, cards: list[LoggedCard]) -> None:
    for card in cards:
        if card.row.wounds is not None and card.holder.limit is not None:
            _check_wounds(conflict, card, card.row.wounds, cards)
        if card.zone is not None and (card.zone != card.holder.zone or card.closes_in):
            _check_move(conflict, card, card.zone)
            conflict.zoned = True
    consequences.move(cards)


def _check_wounds(conflict: LoggedConflict, card: LoggedCard, written: int, cards: list[LoggedCard]) -> None:
    holder = card.holder
    before = holder.wounds - card.taken + card.healed
    least, most = holder.wounds - card.fewer, holder.wounds + card.more
    if written < min(least, holder.falls_at) or (min(written, holder.falls_at) > most and not holder.slack):
        phrase = "wounds-too-few" if holder.slack else "wounds-between" if least < most else "wrong-wounds"
        afar = [other for other in card.meetings if holder.distance(other.holder)]
        spared = sum(other.meetings[card].does.wounds.success for other in afar)
        if spared and written == holder.wounds + spared:
            phrase = "wounds-from-afar"
        elif card.healed and phrase == "wrong-wounds":
            phrase = "wounds-healed"
        values = {"written": written, "total": least, "most": most, "before": before, "healed": card.healed}
        values["taken"] = least - before + card.healed
        breach = Breach("wrong-wounds", Message(f"volley.{phrase}", who=holder.name, **values))
        conflict.notes.tell(card.row, breach.followed_by(working.blows(conflict, card, cards)))
    holder.wounds, holder.slack, holder.survived = written, 0, 0


def _check_move(conflict: LoggedConflict, card: LoggedCard, zone: int) -> None:
    if zone not in (zones := conflict.setup.zones):
        conflict.notes.error(
            card.row, "illegal-move", "no-such-zone", there=zone, first=zones[0], last=zones[-1]
        )
    if card.holder.zone is None or card.lost or any(cell.does.move for cell in card.unseen):
        return
    if card.may_close_in and abs(zone - card.holder.zone) == 1:
        return
    ways = consequences.moves(card, even_if_it_failed=card.works is None or card.in_dispute)
    mirrored = [other for move, other in ways if move == "mirror" and other]
    if any(other.lost or (other.zone is not None and other.holder.zone is None) for other in mirrored):
        return
    if breach := consequences.illegal_move(conflict, card, ways, zone):
        failed = card.tactic and card.tactic.move and not card.works
        conflict.notes.tell(card.row, breach.followed_by(working.outcome(conflict, card) if failed else ()))
