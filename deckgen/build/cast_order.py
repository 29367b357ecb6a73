"""`deckgen order -o`: one cast's own sheet, board and tokens."""

from collections.abc import Sequence
from dataclasses import replace

from deckgen.build.files import Document
from deckgen.content.cast_order import order_table
from deckgen.content.tokens import chits
from deckgen.layout.boards.pages import slot_pages
from deckgen.layout.figures.turn_order import figures
from deckgen.layout.press import Press
from deckgen.layout.sheets.sheet import Sheet
from deckgen.layout.text.names import as_title
from deckgen.model.log import Fighter
from deckgen.model.systems import Order

_MOST_CALLED_OUT = 12


def order_document(press: Press, order: Order, cast: Sequence[Fighter]) -> Document:
    words = press.words
    title, counting = words(f"order.title-{order}"), words(f"order.counting-{order}")
    named = [replace(each, name=as_title(each.name)) for each in cast]
    table = order_table(order, named, words) if len(cast) <= _MOST_CALLED_OUT else None
    data = {"title": title, "counting": counting, "order": order, "sequence": table}
    sheet = Sheet(press, "order-cast", data, figures(press, cast)).pages()
    board = slot_pages(press, [order], cast, tokens=chits(press.game, words, ["slots"], cast))
    return Document("order.pdf", title, [*sheet, *board])
