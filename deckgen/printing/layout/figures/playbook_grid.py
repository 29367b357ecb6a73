"""The playbook's grid: a row for each thing that a card may do, and a column for each card it may meet."""

from collections.abc import Iterator, Sequence
from math import ceil, fsum
from typing import NamedTuple

from deckgen.dice.notation import NONE
from deckgen.game import MM
from deckgen.printing.content import mechanics
from deckgen.printing.content.grade_ruler import last_chance
from deckgen.printing.content.playbook import Cell, Group, Playbook, Row, number
from deckgen.printing.layout import UNBOUNDED, Box, Drawing, Pen, PrintJob
from deckgen.printing.layout.sheets.frame import Strip
from deckgen.printing.layout.text.names import broken
from deckgen.words import Markup, Where, escape, signed

SHADE = "ink 9%"  # behind what happens without a roll

_MOST_COLUMNS = 8  # more get a second grid
_MOST_ROWS = 12  # under one band; a page may break only between bands
_WIDEST_COLUMN = 19 * MM
_LABELS = 78 * MM
_RING = 12.5 * MM
_ICON = 7 * MM
_HEAD = 11 * MM
_BAND = 5.2 * MM
_LOWEST_ROW = 4.5 * MM
_MOST_AIR = 5 * MM  # that a row gains on a page with room to spare


class _Section(NamedTuple):
    """A band with its rows, measured but not yet drawn."""

    group: Group
    rows: Sequence[Row]
    labels: Sequence[Drawing]
    notes: Sequence[Drawing | None]  # by column
    heights: Sequence[float]  # of the band, then of each row


def grid_strips(job: PrintJob, book: Playbook, width: float, room: float, write_in: bool) -> list[Strip]:
    """As open as `room` allows. What is too long for it runs on, under a repeated heading."""
    count = len(book.columns)
    across = ceil(count / ceil(count / _MOST_COLUMNS))
    grids = [
        _Grid(job, book, range(count)[start : start + across], width, write_in)
        for start in range(0, count, across)
    ]
    for dense in (False, True):
        sections = [list(grid.sections(dense)) for grid in grids]
        heights = [height for each in sections for section in each for height in section.heights]
        if (spare := room - _HEAD * len(grids) - fsum(heights)) >= 0:
            break
    air = min(max(spare - 0.1, 0) / max(len(heights), 1), _MOST_AIR)
    lowest = min((height for each in sections for one in each for height in one.heights[1:]), default=0)
    size = 13 if lowest + air > 7.2 * MM else 11  # of the numbers
    strips = []
    for grid, each in zip(grids, sections, strict=True):
        head = grid.head()
        strips += [Strip(head, sticks=True), *(Strip(grid.draw(one, air, size), repeat=head) for one in each)]
    return strips


def ring(pen: Pen, cell: Box) -> None:
    """Around a number that must also beat their roll."""
    height = min(cell.height - 0.6 * MM, 6.4 * MM)
    box = cell.inset(max((cell.width - _RING) / 2, 0.4 * MM), (cell.height - height) / 2)
    pen.rect(box, "none", "ink", radius=height / 2, width=0.9)


class _Grid:
    def __init__(self, job: PrintJob, book: Playbook, columns: range, width: float, write_in: bool) -> None:
        self.job, self.book, self.columns, self.width, self.write_in = job, book, columns, width, write_in
        self.column = min((width - min(_LABELS, width * 0.42)) / len(columns), _WIDEST_COLUMN)
        self.left = width - self.column * len(columns)

    def _boxes(self, y: float, height: float) -> Iterator[tuple[int, Box]]:
        for place, index in enumerate(self.columns):
            yield index, Box(self.left + place * self.column, y, self.column, height)

    def head(self) -> Drawing:
        pen, words = Pen(self.job), self.job.words
        corner = Box(0, 0, self.left - 2 * MM, _HEAD - 1.1 * MM)
        pen.text(corner, words.marked("playbook.you-play"), "label", "bottom", size=7)
        pen.text(corner, words.marked("playbook.they-show"), "label", "bottom", size=7, align="right")
        for index, box in self._boxes(0, _HEAD):
            theirs = self.book.columns[index]
            ink = Pen(self.job, theirs.color if theirs else "muted", theirs.where if theirs else pen.where)
            icon = (theirs.icon or "kind-maneuver") if theirs else "card-off-outline"
            ink.icon(icon, box._replace(height=6.4 * MM), "accent-text")
            name = words.say(theirs.name) if theirs else words("playbook.nobody")
            label = Box(box.x, 6.2 * MM, box.width, _HEAD - 6.2 * MM)
            ink.name(label, name, "value", size=self._head_size, leading=0.95, align="center")
            pen.shapes += ink.shapes
        return pen.drawing(self.width, _HEAD)

    @property
    def _head_size(self) -> float:
        return 8.5 if self.column > 17 * MM else 7

    def sections(self, dense: bool) -> Iterator[_Section]:
        for group in self.book.groups:
            notes = [self._note(group.meetings[index].happens) for index in self.columns]
            settled = [group.meetings[index].effect == "immediate" for index in self.columns]
            tall = [(note.height + 1.5, spans) for note, spans in zip(notes, settled, strict=True) if note]
            band = max([_BAND, *(height for height, spans in tall if not spans)])
            for start in range(0, len(group.rows) or 1, _MOST_ROWS):
                rows = group.rows[start : start + _MOST_ROWS]
                labels = [self._label(row, dense) for row in rows]
                heights = [band, *(max(label.height + 1.2, _LOWEST_ROW) for label in labels)]
                heights[-1] += max(max((height for height, _ in tall), default=0) - fsum(heights), 0)
                yield _Section(group, rows, labels, notes, heights)

    def _note(self, text: str) -> Drawing | None:
        return self.job.once(_note, text, self.column) if text else None

    def _label(self, row: Row, dense: bool) -> Drawing:
        return self.job.once(
            _label, row.name, row.does, row.terms, self.left - _ICON - 1.5 * MM, dense, row.where
        )

    def draw(self, section: _Section, air: float, size: float) -> Drawing:
        group, (band, *heights) = section.group, [height + air for height in section.heights]
        pen, bottom = Pen(self.job, group.maneuver.color, group.maneuver.where), band + fsum(heights)
        y = band
        for row, label, height in zip(section.rows, section.labels, heights, strict=True):
            pen.line((0, y), (self.width, y), width=0.3)
            pen.icon(row.icon, Box(0, y, _ICON - MM, height).square(min(height - 1.5, 5 * MM)), "muted")
            pen.place(label, _ICON, y + (height - label.height) / 2)
            for index, box in self._boxes(y, height):
                if cell := row.cells[index]:
                    self._cell(pen, box, cell, size, opposed=group.meetings[index].effect == "opposed")
            y += height
        for (index, box), note in zip(self._boxes(0, band), section.notes, strict=True):
            effect = group.meetings[index].effect
            pen.line((box.x, 0), (box.x, bottom), width=0.3)
            if note:
                shaded = box._replace(height=bottom if effect == "immediate" else band)
                pen.rect(shaded, SHADE, "line", width=0.3)
                pen.place(note, box.x, (shaded.height - note.height) / 2)
            elif effect == "opposed":
                pen.centred(
                    box, self.job.words("playbook.beat-theirs"), "small", size=7, leading=0.95, color="muted"
                )
        self._band(pen, group, Box(0, 0, self.left - 1.5 * MM, band))
        pen.line((0, 0), (self.width, 0), color="accent-text", width=1.1)
        pen.line((0, bottom), (self.width, bottom), width=0.3)
        return pen.drawing(self.width, bottom)

    def _band(self, pen: Pen, group: Group, box: Box) -> None:
        """The Maneuver, and what each token adds to its rolls."""
        words, maneuver = self.job.words, group.maneuver
        emblem = Box(0, 0.2, _ICON - MM, box.height).square(min(box.height - 1.5, 5.8 * MM))
        pen.icon(maneuver.icon or "kind-maneuver", emblem, "accent-text")
        changes = [(each.icon or "kind-token", mechanics.roll_change(words, each)) for each in group.tokens]
        tokens = Markup("\xa0 ".join(f":{icon}:\xa0{change}" for icon, change in changes if change))
        taken = pen.width_of(tokens, "small") + MM
        if taken < box.width - _ICON - 22 * MM:  # else the tokens' own places say it
            pen.text(box, tokens, "small", "middle", align="right", color="muted")
            box = box._replace(width=box.width - taken)
        title = Box(_ICON, 0.4, box.width - _ICON, box.height)
        pen.name(title, _title(words.say(maneuver.name), group.held), "name", size=12.5, color="accent-text")

    def _cell(self, pen: Pen, box: Box, cell: Cell, size: float, opposed: bool) -> None:
        if cell.rolls and opposed:
            ring(pen, box)
        if cell.check and self.write_in:
            if not opposed:
                pen.rect(box.inset(1.2 * MM, 0.6 * MM), "none", "muted", radius=2, width=0.4)
            change = _change(self.job, cell)
            pen.text(
                box.inset(1.8 * MM, 0), change, "small", "middle", size=6.5, align="right", color="muted"
            )
            return
        words = self.job.words
        if cell.check and (chance := last_chance(self.job.game.dice, cell.check)) is not None:
            shown = self.job.once(_hopeless, chance, number(self.job.game, cell.check), box.width, size)
        elif cell.check:
            shown = self.job.once(_number, number(self.job.game, cell.check), box.width, size)
        else:
            shown = self.job.once(
                _number, words("playbook.open" if cell.rolls else "playbook.always"), box.width, 8
            )
        pen.place(shown, box.x, box.y + (box.height - shown.height) / 2)


def _title(name: str, held: int) -> str:
    return f"{name}\xa0×{held}" if held > 1 else name


def _change(job: PrintJob, cell: Cell) -> str:
    """What a player who writes the numbers in adds to the skill."""
    assert cell.check is not None
    boon = job.words("cards.boon" if cell.check.boons > 0 else "cards.bane") if cell.check.boons else ""
    return " ".join(filter(None, [signed(cell.check.modifier) if cell.check.modifier else "", boon]))


def _number(job: PrintJob, text: str, width: float, size: float) -> Drawing:
    pen = Pen(job)
    line = Box(1.5, 0, width - 3, size)
    pen.centred(line, text, "value", size=size, leading=1, bold=size > 8)
    return pen.drawing(width, size)


def _hopeless(job: PrintJob, chance: int, counted: str, width: float, size: float) -> Drawing:
    """The number to roll, and in brackets the one to which a token is added."""
    pen, large, counted = Pen(job), str(chance or NONE), Markup(f"({counted})")
    inner = Box(0, 0, width, size).inset(max((width - _RING) / 2, 0) + 0.8 * MM, 0)
    left = pen.width_of(large, "value", size=size) + 0.7 * MM
    right = min(pen.width_of(counted, "small", size=7) + 0.1, inner.width - left)
    x = (width - left - right) / 2
    pen.text(Box(x, 0, left, size), large, "value", "middle", size=size, leading=1)
    pen.text(
        Box(x + left, 0, right, size), counted, "small", "middle", size=7, min=5, leading=1, color="muted"
    )
    return pen.drawing(width, size)


def _note(job: PrintJob, text: str, width: float) -> Drawing:
    pen, pad = Pen(job), 1.4 * MM if width > 17 * MM else 0.5 * MM
    box = Box(pad, 0, width - 2 * pad, UNBOUNDED)
    return pen.drawing(width, pen.name(box, text, "small", "top", align="center", leading=1.05))


def _label(
    job: PrintJob, name: str, does: Markup, terms: str, width: float, dense: bool, where: Where
) -> Drawing:
    """The name and its terms over what it does; if `dense`, or if the name is long, all in one paragraph."""
    pen = Pen(job, where=where)
    box = Box(0, 0, width, UNBOUNDED)
    if dense or pen.width_of(name, "value") + pen.width_of(terms, "small") + 2 * MM > width:
        rest = " · ".join(filter(None, [does, escape(terms)]))
        said = Markup(f"**{escape(broken(name, 30))}**\xa0 {rest}")
        return pen.drawing(width, pen.text(box, said, "small", leading=1.04))
    height = pen.text(box, name, "value", leading=1.04)
    pen.text(
        box._replace(height=height), terms, "small", "bottom", leading=1.04, align="right", color="muted"
    )
    return pen.drawing(width, height + pen.text(box._replace(y=height), does, "small", leading=1.04))
