"""What `check` and its report both say of a log: its size, how the fight ended, and how everyone did."""

from collections.abc import Iterator

from deckgen.engine import FighterEnd, Outcome
from deckgen.game import Fighter, Log
from deckgen.loading.language import named
from deckgen.words import Message


def size_of(log: Log) -> Message:
    return Message("logs.rows", system=named(log.system), n=log.rows_written or len(log.rows))


def ending_of(log: Log, outcome: Outcome) -> Message:
    """The last side only holds the field, if an opponent has achieved their Intention."""
    if outcome.winning:
        return Message("logs.winning", winner=log.side_name(outcome.winning))
    if not outcome.finished:
        return Message("logs.unfinished")
    if not outcome.winner:
        return Message("logs.goals-drawn" if outcome.by_goal else "logs.drawn")
    winner = log.side_name(outcome.winner)
    if outcome.by_goal:
        return Message("logs.won-by-goal", winner=winner)
    sides = {fighter.name: fighter.side or fighter.name for fighter in log.fighters}
    achieved = {sides[fate.who] for fate in outcome.intentions if fate.status == "achieved"}
    return Message("logs.holds-field" if achieved - {outcome.winner} else "logs.won", winner=winner)


def ends_of(log: Log, outcome: Outcome) -> list[Message]:
    """A line for each fighter."""
    ends = zip(log.fighters, outcome.fighters, strict=True)
    return [Message("logs.end", who=end.who, state=list(_state(log, fighter, end))) for fighter, end in ends]


def steps_of(log: Log, outcome: Outcome) -> list[Message]:
    """A line for each place that a side has worked on."""
    return [
        Message("logs.worked", place=place, n=n, steps=log.worksites[place].steps, side=log.side_name(side))
        for side, place, n in outcome.steps
    ]


def keeps_wounds(log: Log) -> bool:
    return log.system.has_cards and log.wounds != "off"


def survivors(log: Log, fighter: Fighter, wounds: int) -> tuple[int, int]:
    """How many of a squad are standing after those wounds, and what the next to fall has taken."""
    fallen, hurt = divmod(wounds, log.wound_limit(fighter) or wounds + 1)
    return fighter.count - fallen, hurt


def _state(log: Log, fighter: Fighter, end: FighterEnd) -> Iterator[Message]:
    if end.out or end.left:
        yield Message("logs.is-out" if end.out else "logs.has-left")
    elif not keeps_wounds(log):
        yield Message("logs.is-standing")
    if end.wounds is not None:
        yield Message("logs.has-wounds", n=end.wounds)
        if fighter.count > 1 and not end.out:
            yield Message("logs.members", n=survivors(log, fighter, end.wounds)[0], count=fighter.count)
    elif keeps_wounds(log) and not end.out:
        yield Message("logs.wounds-unknown")
    if end.zone is not None and not end.left:
        zones = log.scenario.zones if log.scenario else ()
        name = zones[end.zone - 1].name if 0 < end.zone <= len(zones) else None
        yield Message("logs.in-named-zone" if name else "logs.in-zone", n=end.zone, name=name)
