"""The pages of the log sheets: a guide to each system's log, and its forms."""

from collections.abc import Sequence
from functools import partial

from deckgen.content.log_sheets.examples import Example, deeds_example, gloss, volley_example
from deckgen.content.log_sheets.forms import Field, Form, form_of, scenario_log
from deckgen.content.log_sheets.keys import Entry, column_key, grid_key, word_lists
from deckgen.content.log_sheets.shorthand import Shorthand
from deckgen.content.transcript.scribe import Scribe
from deckgen.layout.drawing import Box, Drawing, Page, Shape
from deckgen.layout.figures.log_forms import ROW, fighter_strips, filled_strips, play_strips, settings_strip
from deckgen.layout.figures.log_keys import column_list, key_panel, words_panel
from deckgen.layout.figures.round import example as worked_example
from deckgen.layout.pen import UNBOUNDED, Pen
from deckgen.layout.press import Press
from deckgen.layout.sheets.blocks import Figure
from deckgen.layout.sheets.frame import Frame
from deckgen.layout.sheets.sheet import Sheet
from deckgen.layout.sheets.tables import stack
from deckgen.model.log import Log
from deckgen.model.scenario import Scenario
from deckgen.model.systems import Order, System

_GAP = 6.0
_FEWEST_ROWS = 6
_MOST_COLUMNS_UPRIGHT = {"volley": 8, "slots": 12, "duel": 8}


def scenario_log_sheet(press: Press, scenario: Scenario) -> list[Page]:
    """The quick grid with the cast filled in, its key and an example. One page, unless the cast is huge."""
    first, *rest = form_pages(press, scenario_log(press.game, press.words, scenario), grid=True)
    return [first._replace(bookmark=press.words(f"log-sheets.title-{scenario.system}")), *rest]


def guide_pages(press: Press, log: Log) -> list[Page]:
    words, shown = press.words, press.once(filled_example, log.system, log.order)
    scribe = Scribe(press.game, log, words.lang)
    columns = column_key(scribe, form_of(scribe, grid=False))
    data = {
        "title": words(f"log-sheets.title-{log.system}"),
        "system": log.system,
        "verdict": words("log-sheets.legal" if shown.ruling.legal else "log-sheets.illegal"),
    }
    fields = [Field("", label, value) for label, value in shown.settings]
    figures: dict[str, Figure] = {
        f"{table}-columns": partial(column_list, press, each) for table, each in columns.items()
    }
    figures |= {
        key: partial(filled_strips, press, getattr(shown, key)) for key in ("fighters", "grid", "rows")
    }
    figures["settings"] = partial(settings_strip, press, fields)
    return Sheet(press, "log-guide", data, figures).pages()


def form_pages(press: Press, log: Log, *, grid: bool) -> list[Page]:
    words = press.words
    scribe = Scribe(press.game, log, words.lang)
    form = form_of(scribe, grid=grid)
    frame = Frame(
        press,
        words(f"log-sheets.title-{log.system}"),
        words(f"log-sheets.grid-{log.order or log.system}" if grid else f"log-sheets.rows-{log.system}"),
        "grid" if grid else "table-edit",
        landscape=not grid or len(form.play_columns) > _MOST_COLUMNS_UPRIGHT[log.system],
        compact=True,
    )
    width, gap = frame.body.width, Drawing(0, _GAP, ())
    top = [settings_strip(press, form.settings, width), gap, *fighter_strips(press, form, width), gap]
    key = (
        _key_and_example(press, log, width) if grid else [words_panel(press, word_lists(scribe, form), width)]
    )
    foot = [gap, *key, _afterwards(press, form, width)]
    room = frame.body.height - sum(strip.height for strip in (*top, *foot))
    play = play_strips(press, form, width, room)
    if max(sum(strip.height for strip in play), _FEWEST_ROWS * ROW) <= room + 0.01:
        return _flowed(frame, [*top, *play, *foot])
    # Too little fits beside the key, so the play gets pages of its own.
    return _flowed(frame, [*top, *foot[1:]]) + _flowed(
        frame, play_strips(press, form, width, frame.body.height)
    )


def marks_of(press: Press, log: Log) -> list[Entry]:
    """The key of the grid, with samples from its example."""
    return grid_key(press.once(_shorthand, log.system, log.order))


def _shorthand(press: Press, system: System, order: Order | None) -> Shorthand:
    return Shorthand(press.game, press.once(filled_example, system, order).log, press.words.lang)


def filled_example(press: Press, system: System, order: Order | None) -> Example:
    if system == "volley":
        return volley_example(press.game, press.words, worked_example(press))
    return deeds_example(press.game, press.words, system, order)


def _key_and_example(press: Press, log: Log, width: float) -> list[Drawing]:
    shown = press.once(filled_example, log.system, log.order)
    short = press.once(_shorthand, log.system, log.order)
    pen, label = Pen(press), press.words("log-sheets.example")
    indent = pen.width_of(label, "subheading") + 13
    table = stack(filled_strips(press, shown.grid, width - indent))
    pen.text(Box(5, 0, indent - 5, table.height), label, "subheading", "middle")
    pen.place(table, indent, 0)
    gap, height = Drawing(0, 4, ()), table.height
    if log.system == "volley":
        below = Box(indent, height + 2, width - indent, UNBOUNDED)
        height += 2 + pen.text(below, gloss(shown, press.words), "small")
    return [key_panel(press, short, grid_key(short), width), gap, pen.drawing(width, height), gap]


def _afterwards(press: Press, form: Form, width: float) -> Drawing:
    pen = Pen(press)
    system = next(f"{field.label}, {field.value}" for field in form.settings if field.key == "system")
    advice = press.words.marked("log-sheets.afterwards", system=system)
    return pen.drawing(width, pen.text(Box(0, 0, width, UNBOUNDED), advice, "small"))


def _flowed(frame: Frame, strips: Sequence[Drawing]) -> list[Page]:
    body = frame.body
    pages: list[list[Shape]] = [[]]
    y = 0.0
    for strip in strips:
        if y + strip.height > body.height + 0.01 and y:
            pages, y = [*pages, []], 0
        pages[-1].append(strip.at(body.x, body.y + y))
        y += strip.height
    return [frame.page(shapes, bookmark=False) for shapes in pages]
