"""How one fighter stands between beats."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from deckgen.engine import Fate
from deckgen.game import Character, Fighter, GoalCondition, Setup

NEVER = 10**12  # the wounds at which someone falls, where harm is the host game's

Moment = tuple[int, int]  # a Round and a beat


class Snapshot(NamedTuple):
    """A fighter at one moment. Wounds and zone are None where they are not kept."""

    wounds: int | None
    zone: int | None
    tokens: tuple[str, ...]
    present: bool


@dataclass(slots=True)
class Goal:
    """How far a goal has come. Its fate is that of its owner's first Intention."""

    conditions: tuple[GoalCondition, ...]
    decisive: bool
    met: int = 0  # how many of them
    settled_at: Moment | None = None
    overruled: bool = False  # the table has given it a fate of its own

    @property
    def next(self) -> GoalCondition:
        """The first condition that is not met, else the last."""
        return self.conditions[self.met if self.met < len(self.conditions) else -1]


@dataclass(eq=False)
class Standing:
    name: str
    side: str
    character: Character
    count: int  # of a squad's members
    limit: int | None  # of one member's wounds; None when harm is the host game's
    falls_at: int
    zone: int | None
    intentions: list[Fate]  # all that they have had, the present one last
    goal: Goal | None
    wounds: int
    power: int  # left to spend
    present: bool = True
    gone: Literal["out", "left"] | None = None  # neither, for someone who has yet to join
    tokens: tuple[str, ...] = ()
    played: dict[str, int] = field(default_factory=dict)  # this Round's cards, by Maneuver
    knows: set[str] = field(default_factory=set)  # Tactics already found in their library

    @classmethod
    def of(cls, fighter: Fighter, character: Character, setup: Setup) -> Self:
        name, limit = fighter.name, setup.wound_limit(fighter)
        intentions = [Fate(name, fighter.intention, "open")] if fighter.intention else []
        return cls(
            name=name,
            side=fighter.side or name,
            character=character,
            count=fighter.count,
            limit=limit,
            falls_at=limit * fighter.count if limit else NEVER,
            zone=fighter.zone,
            intentions=intentions,
            goal=Goal(fighter.goal, fighter.decisive) if fighter.goal and intentions else None,
            wounds=fighter.hurt,
            power=character.power,
        )

    @property
    def hand(self) -> dict[str, int]:
        """The Maneuvers still to play this Round, with how many of each."""
        left = {key: held - self.played.get(key, 0) for key, held in self.character.hand.items()}
        return {key: count for key, count in left.items() if count > 0}

    @property
    def fallen(self) -> bool:
        return self.wounds >= self.falls_at

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.wounds if self.limit else None, self.zone, self.tokens, self.present)

    def members(self, more_wounds: int = 0) -> int:
        """How many of a squad are standing. Each full wound limit fells one."""
        return max(self.count - (self.wounds + more_wounds) // (self.limit or NEVER), 1)

    def distance(self, other: "Standing") -> int | None:
        return None if self.zone is None or other.zone is None else abs(self.zone - other.zone)
