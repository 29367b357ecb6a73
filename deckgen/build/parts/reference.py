"""The pages to keep on the table: the matrix, the Round and the dice."""

from collections.abc import Iterator

from deckgen.build.files import Document
from deckgen.layout.pages.reference import reference_pages
from deckgen.layout.press import Press


def make(press: Press) -> Iterator[Document]:
    yield Document("reference.pdf", press.words("reference.title"), reference_pages(press))
