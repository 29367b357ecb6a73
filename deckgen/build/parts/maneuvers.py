"""A standard hand for each player."""

from collections.abc import Iterator

from deckgen.build.files import Document, card_document
from deckgen.content.decks import standard_hands
from deckgen.layout.press import Press


def make(press: Press) -> Iterator[Document]:
    if "volley" in press.game.systems:
        yield card_document(
            press, "maneuvers.pdf", press.words.label("maneuvers"), standard_hands(press.game, press.words)
        )
