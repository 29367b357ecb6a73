"""A sheet for each way of taking turns."""

from collections.abc import Iterator

from deckgen.build.files import Document
from deckgen.layout.figures.turn_order import SHEETS, figures
from deckgen.layout.press import Press
from deckgen.layout.sheets.sheet import Sheet


def make(press: Press) -> Iterator[Document]:
    names = [name for name in SHEETS if ("duel" if name == "duel" else "slots") in press.game.systems]
    pages = [page for name in names for page in Sheet(press, f"order-{name}", figures=figures(press)).pages()]
    yield Document("turn-order.pdf", press.words("turn-order.title"), pages)
