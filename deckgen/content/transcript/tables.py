"""A log's settings, fighters and full rows of play, as cells."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from deckgen.content.transcript.scribe import Scribe, listing
from deckgen.load.log.rows import FIELDS
from deckgen.model.log import FIGHTER_COLUMNS, PLAY_COLUMNS, REMARKS, SETTINGS, Fighter

_ALWAYS = frozenset(("name", "turn", "slot", "round", "beat", "who", "deed", "maneuver"))


def settings_rows(scribe: Scribe) -> list[list[str]]:
    """Those that the game would supply by itself are left out."""
    game, log = scribe.game, scribe.log
    usual_rules = set(game.rules if log.system == "volley" else ())
    values = {
        "title": log.title,
        "date": log.date,
        "game": game.folders[0].name,
        "system": scribe.word(log.system),
        "order": log.order,
        "rules": log.rules != usual_rules and scribe.several(log.rules or ["no-rules"]),
        "dice": log.dice != game.dice and scribe.word(log.dice),
        "volley": log.volley != game.volley and log.volley,
        "wounds": log.wounds != game.wounds and scribe.word(str(log.wounds)),
        "places": listing(log.places),
        "winner": log.winner,
    }
    return [[scribe.word(key), str(values[key])] for key in SETTINGS[log.system] if values[key]]


def fighters_table(scribe: Scribe) -> list[list[str]]:
    columns = FIGHTER_COLUMNS[scribe.log.system]
    rows = ([fighter_cell(scribe, each, key) for key in columns] for each in scribe.log.fighters)
    return _table(scribe, columns, rows)


def fighter_cell(scribe: Scribe, fighter: Fighter, column: str) -> str:
    value = getattr(fighter, column)
    if column == "character":
        return scribe.character(fighter)
    if value is None or (column == "count" and value == 1):
        return ""
    return scribe.gear(value) if column == "gear" else str(value)


def play_table(scribe: Scribe) -> list[list[str]]:
    writers: dict[str, Callable[[Any], str]] = {
        "deed": scribe.word,
        "with": scribe.item,
        "maneuver": scribe.maneuver,
        "tactic": scribe.tactic,
        "effect": scribe.word,
        "skill": scribe.skill,
        "grade": lambda grade: scribe.word(grade.word),
        "result": lambda works: scribe.word("works" if works else "fails"),
        "pays": scribe.payment,
        "status": scribe.several,
    }

    def cell(row: object, column: str) -> str:
        value = getattr(row, FIELDS.get(column, column))
        if value is None:
            return scribe.word("results") if column == "beat" else ""
        return writers.get(column, str)(value)

    columns = (*PLAY_COLUMNS[scribe.log.system], *REMARKS)
    return _table(scribe, columns, ([cell(row, key) for key in columns] for row in scribe.log.rows))


def _table(scribe: Scribe, columns: Sequence[str], cells: Iterable[list[str]]) -> list[list[str]]:
    rows = list(cells)
    used = [at for at, column in enumerate(columns) if column in _ALWAYS or any(row[at] for row in rows)]
    return [[scribe.word(columns[at]) for at in used], *([row[at] for at in used] for row in rows)]
