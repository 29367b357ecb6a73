"""What a log's rows say beside their cards: talk, Intentions, leaving, and who won."""

from deckgen.engine.volley import intentions
from deckgen.game import Log
from deckgen.referee.verdict import Finding
from deckgen.referee.volley.logged import LoggedCard, LoggedConflict
from deckgen.words import Message, Term


def in_beat(conflict: LoggedConflict, card: LoggedCard) -> None:
    _read_status(conflict, card)
    if "leaves" in card.status:
        conflict.notes.error(card.row, "cannot-leave", "cannot-leave")
    if card.intention and intentions.is_new(card.holder, card.intention):
        may_be_settled = card.maneuver and card.murky and card.row.tactic is None
        if card.holder.intentions and not may_be_settled:  # a first one is only declared late
            conflict.notes.tell(card.row, intentions.locked_in_beat(card, card.intention))
        _take(card, card.intention)


def in_results(conflict: LoggedConflict, cards: list[LoggedCard]) -> None:
    """A status speaks of the Intention that a fighter had, whichever row gives them a new one."""
    for card in cards:
        _read_status(conflict, card, fate_is_read=intentions.has_goal(card.holder))
        if card.holder.spent_on:
            card.holder.spent_on = card.row
    for card in cards:
        if card.intention and intentions.is_new(card.holder, card.intention):
            if card.holder.intentions:
                locked = intentions.locked_in_results(conflict, card.holder, card.intention)
                conflict.notes.tell(card.row, locked)
            _take(card, card.intention)


def remind(conflict: LoggedConflict) -> None:
    """Warns, once, each fighter who goes on past the Results with a spent Intention."""
    for fighter in conflict.present:
        goal = fighter.goal if intentions.has_goal(fighter) else None
        # No row need close a goal, so the warning goes on the last of the Round in which it was settled.
        if goal and goal.settled_at and fighter.last_row and goal.settled_at[0] == fighter.last_row.round:
            fighter.spent_on = fighter.last_row if fighter.intentions[0].status != "open" else None
            fighter.last_row = None
        if fighter.spent_on and not conflict.over:
            _, intention, status = fighter.intentions[-1]
            values = {"intention": intention, "status": Term(status)}
            conflict.notes.warn(fighter.spent_on, "intention-spent", "intention-spent", **values)
        fighter.spent_on = None


def check_winner(conflict: LoggedConflict, log: Log) -> None:
    winner, result = log.winner, conflict.outcome()
    earned = [conflict.fighters[fate.who].side for fate in result.intentions if fate.status == "achieved"]
    sides = list(dict.fromkeys([result.winner, *earned] if result.winner else earned))
    if winner is None or winner in sides:
        return
    might_be_last = all(each.side == winner for each in conflict.surely_present)
    might_have_met = conflict.goals_in_doubt and any(each.side == winner for each in conflict.goals.owners)
    if might_have_met:
        conflict.notes.skip("goal", winner)
        return
    if might_be_last and any(each.side == winner for each in conflict.present):
        conflict.notes.skip("winner", winner)
        return
    options = Message("volley.may-win", sides=sides) if sides else Message("volley.no-winner")
    message = Message("volley.wrong-winner", winner=winner, options=options)
    conflict.notes.add(Finding(log.winner_line, "wrong-winner", message))


def _read_status(conflict: LoggedConflict, card: LoggedCard, *, fate_is_read: bool = False) -> None:
    if card.status:
        for breach in intentions.illegal_talk(conflict.game, card):
            conflict.notes.tell(card.row, breach)
        if not fate_is_read and intentions.mark(card):
            card.holder.spent_on = None if card.holder.intentions[-1].status == "open" else card.row


def _take(card: LoggedCard, intention: str) -> None:
    intentions.take(card.holder, intention)
    card.holder.spent_on = None
