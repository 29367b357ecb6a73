"""The least that a new table must print to play, for a game with a scenario or two characters."""

from collections.abc import Iterator

from deckgen.build.files import Document
from deckgen.build.scenarios import first_game_document
from deckgen.content.first_game import first_scenario
from deckgen.layout.press import Press


def make(press: Press) -> Iterator[Document]:
    if "volley" in press.game.systems and (scenario := first_scenario(press.game)):
        yield first_game_document(press, scenario)
