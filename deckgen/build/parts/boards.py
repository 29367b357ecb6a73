"""Mats, the zone strip, slot boards and the duel board."""

from collections.abc import Iterator

from deckgen.build.files import Document
from deckgen.layout.boards.pages import board_pages
from deckgen.layout.press import Press


def make(press: Press) -> Iterator[Document]:
    yield Document("boards.pdf", press.words("boards.title"), board_pages(press))
