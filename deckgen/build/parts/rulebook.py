"""The booklet that teaches the game's systems."""

from collections.abc import Iterator

from deckgen.build.files import Document
from deckgen.layout.pages.rulebook import rulebook_pages
from deckgen.layout.press import Press


def make(press: Press) -> Iterator[Document]:
    yield Document("rulebook.pdf", press.words("reference.rulebook"), rulebook_pages(press))
