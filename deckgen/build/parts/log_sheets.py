"""For each system a guide and its forms, and beside them the same forms to type into."""

from collections.abc import Iterator
from dataclasses import replace

from deckgen.build.files import DataFile, Document, KitFile
from deckgen.build.log_workbook import form_workbook
from deckgen.content.log_sheets.forms import blank_log, form_csv, form_of
from deckgen.content.log_sheets.keys import column_key
from deckgen.content.transcript.scribe import Scribe
from deckgen.layout.pages.log_sheets import form_pages, guide_pages, marks_of
from deckgen.layout.press import Press
from deckgen.model.log import Log
from deckgen.model.systems import Order

_ORDERS: tuple[Order, ...] = ("joc", "chaosium")


def make(press: Press) -> Iterator[KitFile]:
    pages = []
    for system in press.game.systems:
        log = blank_log(press.game, system)
        ordered = [replace(log, order=order) for order in _ORDERS] if system == "slots" else [log]
        pages += guide_pages(press, ordered[0])
        pages += [page for each in ordered for page in form_pages(press, each, grid=True)]
        pages += form_pages(press, log, grid=False)
        yield from _files(press, log, ordered[0])
    yield Document("log-sheets.pdf", press.words("log-sheets.title"), pages)


def _files(press: Press, log: Log, ordered: Log) -> Iterator[DataFile]:
    scribe = Scribe(press.game, log, press.words.lang)
    colors = press.theme.palette()
    band, on_band = colors["band"] or "#e8e8e8", colors["on-band"] or "#000000"
    for grid in (True, False):
        form = form_of(scribe, grid=grid)
        marks = [("   ".join(each.marks), each.meaning) for each in marks_of(press, ordered)]
        key = marks if grid else [entry for table in column_key(scribe, form).values() for entry in table]
        yield DataFile(f"log-sheets/{form.name}.csv", form_csv(form, press.words))
        yield DataFile(f"log-sheets/{form.name}.xlsx", form_workbook(scribe, form, key, band, on_band))
