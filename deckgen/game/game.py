"""A whole game: the one model that is both printed and refereed."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from deckgen.dice import DEFAULT_DICE, Dice, dice_named
from deckgen.dice.conversion import convert_difficulty, convert_level
from deckgen.files import fields
from deckgen.files.fields import (
    MOST_WOUNDS,
    Entry,
    Keyed,
    Several,
    as_list,
    as_whole,
    one_of,
    read_with,
    reference,
    scalar,
    whole,
)
from deckgen.game.cards import Intention, Maneuver, NothingCard, Tactic, Token
from deckgen.game.character import Character, Hand
from deckgen.game.matrix import Meeting
from deckgen.game.numbers import Numbers
from deckgen.game.paper import PrintOptions
from deckgen.game.scenario import Scenario
from deckgen.game.systems import LONGEST_VOLLEY, SYSTEMS, VOLLEY_OPTIONS, System
from deckgen.words import Lang, Problem, Refusal, Text, fold, slug

FORMAT = 2
MOST_MANEUVERS = 16


def as_format(value: object) -> int:
    if (number := as_whole(value, 1, 9999)) > FORMAT:
        raise Refusal("problems.newer-format", found=number, known=FORMAT)
    return number


def as_wound_limit(value: object) -> int | Literal["off"]:
    return "off" if fold(scalar(value)) in ("off", "no", "false") else as_whole(value, 1, MOST_WOUNDS)


def as_die(value: object) -> int:
    return as_whole(scalar(value).lower().removeprefix("1d").removeprefix("d"), 2, 1000)


def host_id(name: Text) -> str:
    """The id of one of the host game's skills."""
    return slug(name.of("en"))


_HostSkills = Annotated[
    tuple[fields.Name, ...], BeforeValidator(as_list, json_schema_input_type=list[fields.Name] | str)
]


class Settings(Entry):
    """`game.yaml`."""

    format: Annotated[int, read_with(as_format, {"enum": [*range(1, FORMAT + 1)]})] = 1
    extends: str | None = None
    edition: Annotated[int, whole(1, 99)] = 1  # of the bundled game that it extends
    name: fields.Name
    text: fields.Prose = Text()
    credits: fields.Prose = Text()
    icon: fields.IconName = "cards"
    color: fields.Color | None = None
    lang: fields.LangCode = "en"
    systems: Several[Annotated[System, one_of(*SYSTEMS)]] = tuple(SYSTEMS.values())
    volley: Annotated[int, whole(1, LONGEST_VOLLEY)] = 4
    seconds_per_card: Annotated[int, whole(1, 600)] = 10
    rules: Several[Annotated[str, one_of(*VOLLEY_OPTIONS)]] = ()
    dice: Annotated[str, reference("dice")] = DEFAULT_DICE.name
    die: Annotated[int, read_with(as_die, {"type": ["integer", "string"]})] = 20
    difficulty: fields.Level = 10
    wounds: Annotated[
        int | Literal["off"],
        read_with(as_wound_limit, {"anyOf": [{"type": "integer"}, {"enum": ["off", False]}]}),
    ] = 4
    power: fields.Level = 0  # of a character whose file gives none
    squad_bonus: fields.Modifier = 10
    players: Annotated[int, whole(1, 100)] = 4  # how many standard hands are printed
    blank_intentions: Annotated[int, whole(0, 100)] = 6
    tactic_columns: Several[Annotated[str, read_with(scalar, {"type": "string"})]] = ()  # a designer's own
    nothing: NothingCard | None = None
    hand: Hand = Field(default_factory=dict)
    skills: Keyed[fields.SkillId, _HostSkills] = Field(default_factory=dict)  # that stand for each of ours
    tasks: Keyed[fields.Id, Annotated[int, whole(1, 99)]] = Field(default_factory=dict)
    tokens: Keyed[fields.Id, Token] = Field(default_factory=dict)
    terms: Keyed[fields.Id, fields.Prose] = Field(default_factory=dict)
    first_game: Annotated[str, reference("scenario")] | None = None  # the scenario of `first-game.pdf`
    print: PrintOptions = PrintOptions.model_construct()


class Game(Settings):
    """The settings with everything that the game's other files define. Only the loader makes one."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    dice: Dice  # type: ignore[assignment]  # those in play
    own_dice: dict[str, Dice]  # those of its `dice/` folder
    folders: tuple[Path, ...]  # its own, then those of the games that it extends
    maneuvers: dict[str, Maneuver]
    matrix: dict[tuple[str, str], Meeting]  # by (mine, theirs), both ways round
    tactics: dict[str, Tactic]
    intentions: dict[str, Intention]
    characters: dict[str, Character]
    scenarios: dict[str, Scenario]
    warnings: tuple[Problem, ...]
    written: Numbers
    folder_dice: tuple[Dice, ...]  # those of each of `folders`
    skills_for_visitors: frozenset[str]  # the entries of `skills` that a bundled game supplies
    added: frozenset[tuple[str, str]] = frozenset()  # since a bundled game's first edition, by kind and id
    has_first_look: bool = False  # it is printed on the faces of format 1, which it has restyled
    dice_chosen: bool = False  # by `--dice`, which comes before a scenario's

    def dice_named(self, name: str) -> Dice:
        if name == self.written.dice.name:
            return self.written.dice
        return self.own_dice.get(name) or dice_named(name, self.die, self.difficulty)

    def on_dice(self, name: str | None) -> "Game":
        """The game with those dice in play, and every number converted to them. None changes nothing."""
        if name is None or name == self.dice.name:
            return self
        game = self.model_copy(update=self.written.on(self.dice_named(name)))
        characters = {key: game.fitted(each) for key, each in self.characters.items()}
        return game.model_copy(update={"characters": characters})

    @property
    def numbers_fit_dice(self) -> bool:
        """False on `roll-high` in place of the game's own dice, since nothing is converted to it."""
        return self.dice is self.written.dice or not self.dice.definition.takes_die

    def for_scenario(self, scenario: Scenario) -> "Game":
        return self if self.dice_chosen else self.on_dice(scenario.dice)

    @cached_property
    def host_skills(self) -> dict[str, Text]:
        """The names in `skills`, by id."""
        return {host_id(name): name for names in self.skills.values() for name in names}

    @cached_property
    def rolled_skills(self) -> frozenset[str]:
        return frozenset(each.skill for each in self.written.tactics.values() if each.skill)

    @cached_property
    def target_numbers(self) -> frozenset[str]:
        """The skills that are only ever a Difficulty, such as an armour class."""
        named = {each.difficulty_of for each in self.written.tactics.values() if each.difficulty_of}
        return frozenset(named - self.rolled_skills)

    def fitted(self, character: Character) -> Character:
        """The character on the dice in play, with the best of the host's skills for each of the game's."""
        levels = {key: self._level(key, *each) for key, each in character.written_skills.items()}
        visitor = self.rolled_skills.isdisjoint(levels)
        skills, hosted, names = dict(levels), {}, {}
        for ours, theirs in self.skills.items():
            for name in theirs if visitor or ours not in self.skills_for_visitors else ():
                if (key := host_id(name)) not in levels:
                    continue
                if key not in self.skills and key not in self.rolled_skills:
                    hosted[key] = levels[key]
                    skills.pop(key, None)
                if ours not in skills or levels[key] > skills[ours]:
                    skills[ours], names[ours] = levels[key], name
        update = {"skills": skills, "host_skills": hosted, "skill_names": names}
        power = character.power if "power" in character.model_fields_set else self.power
        return character.model_copy(update=update | {"untrained": self.dice.untrained, "power": power})

    def _level(self, skill: str, level: int, written: Dice | None) -> int:
        if written is None or written is self.dice:
            return level
        stands_for = [ours for ours, theirs in self.skills.items() if skill in map(host_id, theirs)]
        if self.target_numbers.isdisjoint([skill, *stands_for]):
            return convert_level(level, written, self.dice)
        difficulty = convert_difficulty(level, written, self.dice).difficulty
        return level if difficulty is None else difficulty

    @property
    def original_characters(self) -> dict[str, Character]:
        """Without those that a later edition added, whose names a saved file may use for someone else."""
        return {key: each for key, each in self.characters.items() if ("character", key) not in self.added}

    def wound_limit(self, character: Character | None) -> int | None:
        """None when all harm is the host game's."""
        if self.wounds == "off":
            return None
        return (character and character.wounds) or self.wounds

    @property
    def has_cards(self) -> bool:
        return any(system.has_cards for system in self.systems)

    @property
    def has_zones(self) -> bool:
        return any(tactic.range or tactic.move for tactic in self.tactics.values())

    @property
    def art(self) -> list[Path]:
        faces = (self.maneuvers, self.tactics, self.intentions, self.characters)
        return [Path(each.art) for group in faces for each in group.values() if each.art]

    @property
    def languages(self) -> set[Lang]:
        """Its own, and those that any card is translated into."""
        faces = (*self.maneuvers.values(), *self.tactics.values(), *self.intentions.values())
        texts = [text for face in faces for text in (face.name, face.text)]
        translated = [text for text in texts if len(set(filter(None, text))) > 1]
        return {self.lang, *(lang for text in translated for lang, said in text.by_lang.items() if said)}
