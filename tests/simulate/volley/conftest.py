import pytest

from deckgen.load.cast import read_cast
from deckgen.load.words import words_for
from deckgen.simulate.volley.arena import arena
from deckgen.simulate.volley.playtest import Playtest


@pytest.fixture(scope="session")
def playtest():
    def make(game, *characters, seed=1):
        cast, _ = read_cast(game, characters, "en", "volley")
        return Playtest(arena(game, cast, words_for(game)), seed)

    return make
