"""A blank log. The paper form, the CSV and the workbook all have these settings and these columns."""

from dataclasses import replace
from typing import NamedTuple

from deckgen.content.transcript import as_csv
from deckgen.content.transcript.scribe import Scribe, listing
from deckgen.content.transcript.tables import fighter_cell
from deckgen.model.cards import NO_CARD, NO_TACTIC
from deckgen.model.game import Game
from deckgen.model.grades import DICE, Grade
from deckgen.model.log import DEEDS, EFFECTS, FIGHTER_COLUMNS, PLAY_COLUMNS, STATUSES, Fighter, Log
from deckgen.model.scenario import Scenario
from deckgen.model.systems import HOUSE_RULES, ORDERS, VOLLEY_OPTIONS, Order, System
from deckgen.model.words import Words
from deckgen.rules.initiative.order import slots_in

SPARE_FIGHTERS = 8  # blank rows in a spreadsheet
TURNS_OF_A_DUEL = 6

_FEWEST_SLOTS, _MOST_SLOTS = 4, 9


class Field(NamedTuple):
    key: str
    label: str
    value: str = ""
    choices: tuple[str, ...] = ()


class Column(NamedTuple):
    key: str  # in a grid, `moment` for each slot, beat or turn
    heading: str


class Form(NamedTuple):
    log: Log  # with no play, and perhaps no fighters
    grid: bool
    settings: list[Field]
    fighter_columns: list[Column]
    fighters: list[list[str]]
    play_columns: list[Column]

    @property
    def name(self) -> str:
        return f"{self.log.system}-{'grid' if self.grid else 'rows'}"


def blank_log(game: Game, system: System, order: Order | None = None) -> Log:
    rules = frozenset(game.rules if system == "volley" else ())
    return Log(system, (), dice=game.dice, order=order, rules=rules, volley=game.volley, wounds=game.wounds)


def scenario_log(game: Game, words: Words, scenario: Scenario) -> Log:
    """The scenario before its first turn or Round."""
    fighters = []
    for role in scenario.cast:
        character = game.characters[role.character]
        side = role.side and words.say(scenario.sides.get(role.side) or role.side)
        fighter = Fighter(
            words.say(role.name),
            character=character,
            side=side,
            dex=character.dex,
            actions=character.actions,
            gear=frozenset(character.gear) or None,
            count=role.count,
            intention=words.say(role.intention) or None,
            zone=role.zone,
        )
        fighters.append(fighter)
    log = blank_log(game, scenario.system, scenario.order if scenario.system == "slots" else None)
    return replace(
        log,
        fighters=tuple(fighters),
        rules=log.rules | set(scenario.rules),
        places=tuple(words.say(name or key) for key, name in scenario.places.items()),
        title=words.say(scenario.name),
    )


def form_of(scribe: Scribe, *, grid: bool) -> Form:
    log = scribe.log
    keys = [key for key in FIGHTER_COLUMNS[log.system] if is_used(scribe, key)]
    fighters = [[fighter_cell(scribe, fighter, key) for key in keys] for fighter in log.fighters]
    columns = [Column(key, scribe.word(key)) for key in keys]
    return Form(log, grid, _settings(scribe), columns, fighters, (_grid if grid else _rows)(scribe))


def is_used(scribe: Scribe, column: str) -> bool:
    if column == "zone":
        return scribe.game.has_zones or any(fighter.zone is not None for fighter in scribe.log.fighters)
    return column != "wounds" or scribe.log.wounds != "off"


def words_of(scribe: Scribe, column: str) -> list[str]:
    """What may be written under a column, where that is a closed list."""
    game, log = scribe.game, scribe.log
    if column == "maneuver":
        return [scribe.maneuver(key) for key in (*game.maneuvers, NO_CARD)]
    if column == "tactic":
        return [*sorted(map(scribe.tactic, game.tactics)), scribe.tactic(NO_TACTIC)]
    if column == "character":
        return list(game.characters)
    grades = [Grade.SUCCESS, Grade.FAILURE] if log.dice == "roll-high" else reversed(Grade)
    keys = {
        "beat": [*map(str, range(1, log.volley + 1)), "results"],
        "deed": [*DEEDS, *game.tasks],
        "effect": EFFECTS,
        "grade": [grade.word for grade in grades],
        "result": ["works", "fails"],
        "status": STATUSES[log.system],
    }
    return [scribe.word(key) for key in keys.get(column, ())]


def _settings(scribe: Scribe) -> list[Field]:
    log = scribe.log

    def field(key: str, value: str = "", choices: tuple[str, ...] = ()) -> Field:
        return Field(key, scribe.word(key), value, tuple(map(scribe.word, choices)))

    dice = field("dice", scribe.word(log.dice), DICE)
    own = {
        "volley": [
            field("rules", scribe.several(log.rules), VOLLEY_OPTIONS),
            field("places", ", ".join(log.places) if len(log.places) > 1 else listing(log.places)),
            field("winner"),
        ],
        "slots": [
            field("order", log.order or "", ORDERS),
            field("rules", scribe.several(log.rules), HOUSE_RULES),
            dice,
        ],
        "duel": [dice],
    }
    fixed = [field("game", scribe.game.folders[0].name), field("system", scribe.word(log.system))]
    return [field("title", log.title), field("date"), *fixed, *own[log.system]]


def _rows(scribe: Scribe) -> list[Column]:
    keys = [key for key in PLAY_COLUMNS[scribe.log.system] if is_used(scribe, key)]
    if "wounds" not in keys:
        keys.append("damage")
    return [Column(key, scribe.word(key)) for key in (*keys, "note")]


def _grid(scribe: Scribe) -> list[Column]:
    log = scribe.log
    if log.system == "volley":
        clock, moments = ["round"], words_of(scribe, "beat")
    elif log.system == "slots":
        quickest = max((each.actions or 0 for each in scribe.game.characters.values()), default=0)
        usual = min(max(quickest, _FEWEST_SLOTS), _MOST_SLOTS)
        size = max((each.actions or 0 for each in log.fighters), default=usual)
        clock, moments = ["turn"], list(map(str, slots_in(log.order or "chaosium", size)))
    else:
        clock, moments = [], list(map(str, range(1, TURNS_OF_A_DUEL + 1)))
    return [
        *(Column(key, scribe.word(key)) for key in (*clock, "who")),
        *(Column("moment", m) for m in moments),
    ]


def form_rows(form: Form) -> list[list[str]]:
    """The form as a spreadsheet has it. Its last row is the first of the play."""
    columns = form.play_columns
    if form.grid and form.log.system == "duel":  # a screen has room for more turns than a page
        columns = [*columns, *(Column("moment", str(n + 1)) for n in range(TURNS_OF_A_DUEL, 30))]
    spare = [[""] * len(form.fighter_columns)] * SPARE_FIGHTERS
    return [
        *([field.label, field.value] for field in form.settings),
        [],
        [column.heading for column in form.fighter_columns],
        *form.fighters,
        *spare,
        [column.heading for column in columns],
        ["1" if column.key in ("turn", "round", "beat") else "" for column in columns],
    ]


def form_csv(form: Form, words: Words) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    advice = words("log-sheets.in-a-file", file=f"{form.name}.csv")
    return f"# {advice}\n{as_csv(form_rows(form))}".encode("utf-8-sig")
