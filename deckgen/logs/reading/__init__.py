"""Reads a log's file into a `Log`, or reports every problem in it at once."""

from pathlib import Path
from typing import NamedTuple

from deckgen.game import Game, Log
from deckgen.logs.reading.asides import set_aside
from deckgen.logs.reading.context import Context
from deckgen.logs.reading.fighters import FighterReader
from deckgen.logs.reading.file import TABLES, LogFile, landmarks, read_log_file, split_log_text
from deckgen.logs.reading.play import read_play
from deckgen.logs.reading.rows import RowReader
from deckgen.logs.reading.settings import SettingsReader
from deckgen.referee.systems import referee
from deckgen.referee.verdict import UNCLEAR_TEXT, Finding, Ruling
from deckgen.words import Lang


class Interpreted(NamedTuple):
    log: Log
    ruling: Ruling | None  # if reading the log took the referee
    warnings: list[Finding]  # of text that may have been meant otherwise


def log_of_text(text: str, game: Game, lang: Lang | None = None) -> Log:
    """For the examples that we print, which are typed in and refereed like anyone's log."""
    return interpret(split_log_text(text, known=landmarks(game, lang)), game, Path(), lang).log


def interpret(file: LogFile, game: Game, folder: Path, lang: Lang | None = None) -> Interpreted:
    """`folder` holds the log's own files. A scenario is worded in `lang`, or else as the play names it."""
    context = Context(file, game, folder, lang)
    _name_tables(context)
    set_aside(context)
    settings = SettingsReader(context)
    fighters = FighterReader(context)
    reader = RowReader(context, settings.read(fighters.read(), fighters.names), fighters)
    log, ruling = read_play(file.play, reader)
    if reader.doubts and not context.problems:
        ruling = referee(context.game, log)
    findings = ruling.findings if ruling else ()
    reader.refuse_doubts({finding.line for finding in findings if finding.rule == "roll-on-immediate"})
    context.settle()
    warnings = [Finding(each.where.line, UNCLEAR_TEXT, each.message, "warning") for each in context.warnings]
    return Interpreted(log, ruling, warnings)


def _name_tables(context: Context) -> None:
    """Places the tables that go by the game's terms."""
    file, tables = context.file, context.language.choices("table", TABLES)
    for line, key, rows in file.other_tables:
        with context.problems.caught(context.at(line)):
            file.add(tables.resolve(key), rows)
    context.settle()
