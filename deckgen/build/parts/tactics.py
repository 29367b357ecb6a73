"""Every Tactic once, with what it takes to learn it."""

from collections.abc import Iterator

from deckgen.build.files import Document, card_document
from deckgen.content.decks import all_tactics
from deckgen.layout.press import Press


def make(press: Press) -> Iterator[Document]:
    if "volley" in press.game.systems:
        yield card_document(
            press, "tactics.pdf", press.words.label("tactics"), all_tactics(press.game, press.words)
        )
