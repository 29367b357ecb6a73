"""The library of every character of the game."""

from collections.abc import Iterator

from deckgen.build.files import Document
from deckgen.build.libraries import library_document
from deckgen.layout.cards.painting import check_count
from deckgen.layout.press import Press
from deckgen.load.records import Problems
from deckgen.rules.library import library


def make(press: Press) -> Iterator[Document]:
    game, problems = press.game, Problems()
    count = 0
    for character in game.characters.values():
        count += 1 + sum(character.hand.values()) + len(library(game, character))
        check_count(press, count)
    for character in game.characters.values():
        with problems.caught(character.where):
            yield library_document(press, character)
    problems.settle()
