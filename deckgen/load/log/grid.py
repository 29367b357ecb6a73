"""The play as a grid: a line a fighter, and a column a beat, a slot or a duel's turn."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from deckgen.load.log.columns import Cells, Columns
from deckgen.load.log.notation import LETTER, PLACE, Notation
from deckgen.load.log.rows import ROLLED, RowReader, Values
from deckgen.load.log.sequence import Entry, Sequencer
from deckgen.load.log.sheet import Block
from deckgen.load.table import Row
from deckgen.model.grades import Grade
from deckgen.model.log import PLAY_COLUMNS, REMARKS, Deed, Play
from deckgen.model.problems import Refusal
from deckgen.rules.dice import grade_of

RESULTS = "results"

_NUMBERED = re.compile(r"(\D{0,20}?)\s*(\d{1,6})(?:[.,]0+)?")
_OF_A_LINE = frozenset(("turn", "round", "who", *REMARKS))


class GridColumns(Columns):
    """A numbered column is known by its number, without zeros in front."""

    def __init__(self, reader: RowReader) -> None:
        others = [column for columns in PLAY_COLUMNS.values() for column in columns]
        super().__init__(reader.context, [*reader.clock[:-1], "who", *REMARKS], others, "who")
        self.foreign = "logs.foreign-in-grid"
        choices = reader.context.language.choices
        self._unit = choices("column", reader.clock[-1:])
        self._deed = choices("column", ["deed", "maneuver"])
        self._closing = reader.closing if reader.log.system == "volley" else choices("beat", [])
        self.results_heading = RESULTS

    def is_grid(self, heading: Row) -> bool:
        cells = heading.cells
        return not any(map(self._deed.find, cells)) and any(map(self._moment, cells))

    def column(self, heading: str) -> str:
        if (moment := self._moment(heading)) is None:
            if self._closing.near(heading, 0.75) and not self.others.find(heading):
                raise self._closing.unknown(heading)
            return super().column(heading)
        if moment == RESULTS:
            self.results_heading = heading
        return moment

    def accepts(self, column: str) -> bool:
        return column.isdecimal() or column == RESULTS or super().accepts(column)

    def _moment(self, heading: str) -> str | None:
        parts = _NUMBERED.fullmatch(heading)
        if parts and (not parts[1] or self._unit.begun_by(parts[1])):
            return str(int(parts[2]))
        return RESULTS if self._closing.find(heading) else None


class Grid:
    def __init__(self, reader: RowReader) -> None:
        self.reader = reader
        self.columns = GridColumns(reader)
        self._notation = Notation(reader)
        self._entries = cache(self._read_cell)

    def read(self, blocks: list[Block]) -> Iterator[Deed | Play]:
        context, log = self.reader.context, self.reader.log
        moments = [lines[key] for lines in self._passes(blocks) for key in sorted(lines, key=self._when)]
        rows = tuple(row for entries in moments for row, _ in entries)
        if log.system == "volley" or context.problems:
            yield from rows
            return
        sequencer = Sequencer(context.game, replace(log, deeds=rows))
        for entries in moments:
            deeds = sequencer.in_order(entries)
            sequencer.follow(deeds)
            yield from deeds

    def _when(self, column: str) -> float:
        if column == RESULTS:
            return float("inf")
        return -int(column) if self.reader.log.order == "joc" else int(column)

    def _passes(self, blocks: list[Block]) -> Iterator[dict[str, list[Any]]]:
        """The entries of each turn or Round, by column. A fighter's second line starts it over."""
        reader = self.reader
        entries: defaultdict[str, list[Any]] = defaultdict(list)
        listed: set[str] = set()
        for line, cells in self.columns.read(blocks):
            values = reader.values(line, {key: cell for key, cell in cells.items() if key in _OF_A_LINE})
            if values is None:
                continue
            before = dict(reader.now)
            reader.advance(values)
            if reader.now != before or values.get("who") in listed:
                yield entries
                entries, listed = defaultdict(list), set()
            if "who" in values:
                listed.add(values["who"])
            for column, entry in self._line(line, cells, values):
                entries[column].append(entry)
        yield entries

    def _line(self, line: int, cells: Cells, values: Values) -> Iterator[tuple[str, Any]]:
        reader = self.reader
        remarks = {key: values[key] for key in REMARKS if key in values}
        for column, cell in cells.items():
            if column in _OF_A_LINE:
                continue
            heading = self.columns.results_heading if column == RESULTS else column
            try:
                if "who" not in values:
                    raise Refusal("logs.no-who")
                time = self._time(column)
                for row, place in self._entries(values["who"], cell, column == RESULTS):
                    yield column, (row._replace(line=line, column=heading, **time, **remarks), place)
                    remarks = {}
            except Refusal as refusal:
                reader.context.refuse(
                    line, Refusal("logs.in-column", column=heading, message=refusal.message)
                )

    def _time(self, column: str) -> Values:
        *outer, inner = self.reader.clock
        now = {key: self.reader.time(key) for key in outer}
        return now | self.reader.strict_values({inner: column})

    def _read_cell(self, who: str, cell: str, in_results: bool) -> list[Entry] | list[tuple[Play, None]]:
        """Its rows, yet without time or line."""
        reader = self.reader
        if reader.log.system != "volley":
            return [self._deed(who, cells) for cells in self._notation.deeds(who, cell)]
        values = reader.strict_values({"who": who, **self._notation.card(who, cell, in_results)})
        return [(reader.play(0, None if in_results else 1, 0, values), None)]

    def _deed(self, who: str, cells: Cells) -> Entry:
        letter, place = cells.pop(LETTER, None), cells.pop(PLACE, None)
        if letter == "d" and "with" in cells:
            cells["deed"] = "parry"
        values = self.reader.strict_values({"who": who, **cells})
        unmarked = values.get("deed") in ROLLED and "grade" not in values
        if unmarked:
            values["grade"] = Grade.FAILURE if letter == "f" else Grade.SUCCESS
        elif letter == "f" and values["grade"].succeeds:
            raise Refusal("logs.good-miss")
        deed = self.reader.deed(0, None, 0, values)
        # A letter says only hit or miss. A roll that bears it out says the rest.
        rolled = self._rolled(deed) if unmarked else None
        if rolled and (letter not in ("a", "f") or rolled.succeeds == (letter == "a")):
            deed = deed._replace(grade=None)
        return deed, int(place) if place else None

    def _rolled(self, deed: Deed) -> Grade | None:
        dice = self.reader.log.dice
        against = (
            self.reader.context.game.difficulty if deed.skill is None and dice == "roll-high" else deed.skill
        )
        return None if deed.roll is None or against is None else grade_of(dice, deed.roll, against)
