"""A `Log` written out again, as full rows or as the grid. What is written here reads back the same."""

import csv
import io
from collections.abc import Iterable, Sequence

from deckgen.content.transcript.grid import play_grid
from deckgen.content.transcript.scribe import Scribe
from deckgen.content.transcript.tables import fighters_table, play_table, settings_rows
from deckgen.load.table.rows import guard
from deckgen.model.game import Game
from deckgen.model.log import Log
from deckgen.model.text import Lang

__all__ = ["as_csv", "log_tables", "write_log"]


def write_log(game: Game, log: Log, lang: Lang = "en", *, grid: bool = False) -> str:
    """The log as CSV text."""
    settings, fighters, play = log_tables(game, log, lang, grid=grid)
    return as_csv([*settings, [], *fighters, [], *play])


def log_tables(
    game: Game, log: Log, lang: Lang = "en", *, grid: bool = False
) -> tuple[list[list[str]], list[list[str]], list[list[str]]]:
    """Its settings, its fighters and its play, as rows of cells. Unused columns are left out."""
    scribe = Scribe(game, log, lang)
    return settings_rows(scribe), fighters_table(scribe), (play_grid if grid else play_table)(scribe)


def as_csv(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([guard(cell) for cell in row] for row in rows)
    return text.getvalue()
