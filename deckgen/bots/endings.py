"""How a run of fights came out, in any system."""

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import Self

LAST_SIDE = "last-side"  # the way that a fight is won when no goal decides it


@dataclass(kw_only=True)
class Endings:
    wins: Counter[str | None] = field(default_factory=Counter)  # by side; None when nobody won
    rounds: list[int] = field(default_factory=list)  # of each fight, counting one that was begun; or turns
    falls: Counter[str] = field(default_factory=Counter)  # by fighter; leaving is not falling
    goals: Counter[str] = field(default_factory=Counter)  # achieved, by fighter
    too_late: Counter[str] = field(default_factory=Counter)  # of those, decisive ones that did not win
    by_goal: int = 0  # fights that a decisive goal ended
    won_by: Counter[tuple[str, str]] = field(default_factory=Counter)  # by side and kind of condition
    beats: int = 0  # or deeds
    idle_beats: int = 0  # in which no wound, token, step or zone changed

    @property
    def games(self) -> int:
        return len(self.rounds)

    @property
    def unfinished(self) -> int:
        return self.games - self.wins.total()

    def add(self, more: Self) -> None:
        for name in (each.name for each in fields(Endings)):
            setattr(self, name, getattr(self, name) + getattr(more, name))
