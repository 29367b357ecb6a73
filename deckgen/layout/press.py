"""One print run: a game in one language, on one paper, in one ink."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

from deckgen.content.game import game_fields
from deckgen.layout.art import Gallery
from deckgen.layout.theme import Theme
from deckgen.model.game import Game
from deckgen.model.paper import PrintOptions
from deckgen.model.words import Words

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Press:
    def __init__(self, game: Game, words: Words, options: PrintOptions | None = None) -> None:
        self.game = game
        self.words = words
        self.options = options or game.print
        self.low_ink = self.options.ink == "low"
        self.theme = Theme(game, self.low_ink)
        self.scope = {"game": game_fields(game, words), "low_ink": self.low_ink}
        self.gallery = Gallery(game.art)
        self._made: dict[Hashable, Any] = {}

    def once(self, make: Callable[["Press", *Args], T], *args: *Args) -> T:
        """`make(press, *args)`, worked out once a run."""
        if (key := (make, args)) not in self._made:
            self._made[key] = make(self, *args)
        made: T = self._made[key]
        return made
