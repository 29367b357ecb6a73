"""All the tokens that the boards and the game call for."""

from collections.abc import Iterator

from deckgen.build.files import Document
from deckgen.layout.boards.pages import token_pages
from deckgen.layout.press import Press


def make(press: Press) -> Iterator[Document]:
    yield Document("tokens.pdf", press.words("boards.tokens"), token_pages(press))
