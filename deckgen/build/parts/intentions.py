"""Intention cards, ready and blank."""

from collections.abc import Iterator

from deckgen.build.files import Document, card_document
from deckgen.content.decks import intentions
from deckgen.layout.press import Press


def make(press: Press) -> Iterator[Document]:
    if "volley" in press.game.systems:
        yield card_document(
            press, "intentions.pdf", press.words.label("intentions"), intentions(press.game, press.words)
        )
