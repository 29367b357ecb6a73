"""A fight as the table wrote it down, with every word resolved to an id. `None` is what it left blank."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal, NamedTuple

from deckgen.dice import DEFAULT_DICE, Dice, Grade
from deckgen.game.character import Character
from deckgen.game.goals import GoalCondition, Worksite
from deckgen.game.scenario import Scenario
from deckgen.game.systems import Order, System
from deckgen.words import Source, Text

Status = Literal["out", "joins", "usurps", "instructs", "informs", "open", "achieved", "impossible", "leaves"]

UNARMED = "unarmed"
ANY_ZONE = range(10**12)
DEEDS = ("attack", "parry", "dodge", "pass", "other")  # and the game's tasks
EFFECTS = ("immediate", "parallel", "opposed", "mixed")
REMARKS = ("note", "damage", "location")  # columns of every system; only a rolled `damage` is read


@dataclass(frozen=True, slots=True)
class Fighter:
    """A row of the fighters' table, completed from their character. Play rows refer to its `name`."""

    name: str
    line: int = 0
    character: Character | None = None
    side: str | None = None
    dex: int | None = None
    actions: int | None = None
    gear: frozenset[str] | None = None
    count: int = 1
    intention: str | None = None
    zone: int | None = None
    hurt: int = 0  # the wounds that they start with
    goal: tuple[GoalCondition, ...] = ()
    decisive: bool = False
    whole_hand: Mapping[str, int] | None = field(default=None, compare=False)  # before a scenario trimmed it
    note: str = field(default="", compare=False)


class Payment(NamedTuple):
    action: int
    next_turn: bool = False


class Deed(NamedTuple):
    """A play row of `slots` or `duel`."""

    turn: int
    slot: int | None  # None in a duel, and on a row that has only a status
    who: str
    deed: str | None  # attack, parry, dodge, pass, other, or a task's id
    target: str | None = None
    item: str | None = None  # the `with` column
    skill: int | None = None  # a skill's name is already resolved to their level in it
    roll: int | None = None
    grade: Grade | None = None
    pays: Payment | None = None
    status: frozenset[Status] = frozenset()
    actions: int | None = None
    dex: int | None = None
    line: int = 0
    column: str | None = None  # its heading, in a grid
    note: str = ""
    damage: str = ""
    location: str = ""


class Play(NamedTuple):
    """A play row of `volley`: a card, or a fighter's Results."""

    round: int
    beat: int | None  # None in the Results
    who: str
    maneuver: str | None = None  # an id, or `none` for an empty place
    target: str | None = None  # a fighter's name, or one of the log's places
    effect: str | None = None
    tactic: str | None = None  # an id, or `nothing`
    skill: int | str | None = None  # the number rolled against, or a skill's id
    roll: int | None = None
    grade: Grade | None = None
    works: bool | None = None  # the `result` column
    wounds: int | None = None
    zone: int | None = None
    intention: str | None = None
    status: frozenset[Status] = frozenset()
    line: int = 0
    column: str | None = None
    note: str = ""
    damage: str = ""
    location: str = ""


@dataclass(frozen=True)
class Setup:
    """Who fights and by which rules: all that is settled before play."""

    system: System
    fighters: tuple[Fighter, ...]
    _: KW_ONLY
    dice: Dice = DEFAULT_DICE
    order: Order | None = None
    rules: frozenset[str] = frozenset()
    volley: int = 4
    wounds: int | Literal["off"] = 4  # the limit of a fighter whose character has none
    places: tuple[str, ...] = ()
    worksites: Mapping[str, Worksite] = field(default_factory=dict)  # those of `places` that have steps
    zones: range = ANY_ZONE
    scenario: Scenario | None = field(default=None, compare=False)  # that all this came from

    def side_name(self, side: str) -> Text:
        """A fight without a scenario has only the word that it was given."""
        return self.scenario.side_name(side) if self.scenario else Text(side, side)

    def wound_limit(self, fighter: Fighter) -> int | None:
        """None when all harm is the host game's."""
        return (
            None if self.wounds == "off" else (fighter.character and fighter.character.wounds) or self.wounds
        )


@dataclass(frozen=True)
class Log(Setup):
    """Settings that the log leaves out already hold the game's values."""

    deeds: tuple[Deed, ...] = ()
    plays: tuple[Play, ...] = ()
    winner: str | None = None  # a side, or the name of a fighter who has none
    winner_line: int = 0
    game: str = ""  # the folder to name when it is written, where the game's name would not find it
    title: str = ""
    date: str = ""
    source: Source | None = None
    rows_written: int = field(default=0, compare=False)  # of play in its file; a grid's line holds several

    @classmethod
    def of(cls, setup: Setup, **play: Any) -> "Log":
        return cls(**vars(setup) | play)

    @property
    def rows(self) -> tuple[Deed, ...] | tuple[Play, ...]:
        return self.plays or self.deeds

    def with_rows(self, rows: Sequence[Any]) -> "Log":
        return replace(self, plays=tuple(rows)) if self.system.has_cards else replace(self, deeds=tuple(rows))


def as_json(row: Deed | Play) -> dict[str, Any]:
    """The cells that a row fills, under the names of its columns."""
    cells = {"with" if key == "item" else key: value for key, value in row._asdict().items()}
    cells |= {"grade": row.grade and row.grade.word, "status": sorted(row.status), "line": None}
    if isinstance(row, Deed) and row.pays:
        cells["pays"] = row.pays._asdict()
    return {key: value for key, value in cells.items() if value not in (None, "", [])}
