"""A prepared fight."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from deckgen.files import fields
from deckgen.files.fields import (
    MOST_WOUNDS,
    Entry,
    Keyed,
    Record,
    Several,
    one_of,
    read_with,
    reference,
    whole,
)
from deckgen.game.cards import CONDITIONS
from deckgen.game.character import Hand
from deckgen.game.goals import GoalCondition, as_goal
from deckgen.game.systems import MOST_FIGHTERS, ORDERS, SYSTEMS, VOLLEY, Order, System
from deckgen.words import Text, fold, is_lang

MOST_STEPS = 20

_RULES = [rule for system in SYSTEMS.values() for rule in system.options]
_WHAT = {"type": ["string", "integer"]}
_CONDITION = {
    "type": ["string", "integer", "object"],
    "properties": dict.fromkeys(CONDITIONS, _WHAT),
    "additionalProperties": False,
}
_GOAL = {"anyOf": [_CONDITION, {"type": "array", "items": _CONDITION}]}


class Zone(Record):
    name: fields.Prose = Text()
    icon: fields.IconName | None = None


class Place(Zone):
    """Something at which a card may point. One with `steps` can be worked on."""

    zone: fields.Few | None = None
    steps: Annotated[int, whole(1, MOST_STEPS)] = 0
    skill: fields.SkillId | None = None  # without one, work needs a roll only when Opposed
    by: Several[fields.ManeuverId] = ()


def _named(value: object) -> object:
    """A zone or a place may be just its name."""
    is_record = isinstance(value, dict) and not any(is_lang(fold(key)) for key in value)
    return value if is_record else {"name": value}


class Role(Record):
    """One fighter of a cast. Once loaded, `name` is never empty: it defaults to the character's."""

    character: fields.CharacterId
    name: fields.Prose = Text()
    count: Annotated[int, whole(1, 20)] = 1
    side: fields.Id | None = None
    intention: fields.Prose = Text()
    goal: Annotated[tuple[GoalCondition, ...], read_with(as_goal, _GOAL)] = ()
    decisive: fields.Flag = False
    zone: fields.Few | None = None
    hurt: Annotated[int, whole(0, 20 * MOST_WOUNDS)] = 0
    hand: Hand = Field(
        default_factory=dict
    )  # as written, what changes; once loaded, the whole hand if any does
    gm: fields.Flag = False  # run by the game master, from one page and without cards


class Scenario(Entry):
    name: fields.Name
    text: fields.Prose = Text()
    system: Annotated[System, one_of(*SYSTEMS)] = VOLLEY
    order: Annotated[Order, one_of(*ORDERS)] = "joc"
    rules: Several[Annotated[str, one_of(*_RULES)]] = ()
    dice: Annotated[str, reference("dice")] | None = None  # the game's, if none are named
    sides: Keyed[fields.Id, fields.Prose] = Field(default_factory=dict)
    zones: tuple[
        Annotated[Zone, BeforeValidator(_named, json_schema_input_type=Zone | fields.Prose)], ...
    ] = Field(default=(), max_length=20)  # numbered from 1
    places: Keyed[
        fields.Id, Annotated[Place, BeforeValidator(_named, json_schema_input_type=Place | fields.Prose)]
    ] = Field(default_factory=dict)
    cast: tuple[Role, ...] = Field(min_length=2, max_length=MOST_FIGHTERS)

    def place_name(self, key: str) -> Text:
        return self.places[key].name or Text(key, key)

    def side_name(self, key: str) -> Text:
        return self.sides.get(key) or Text(key, key)
