"""One print run: a game in one language, on one paper, in one ink."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

from deckgen.game import Game, PrintOptions
from deckgen.printing.content.game import dice_fields, game_fields
from deckgen.printing.layout.art import ArtCache
from deckgen.printing.layout.theme import Theme
from deckgen.words import Message, Problem, Where, Words
from deckgen.words.problems import distinct

T = TypeVar("T")
Args = TypeVarTuple("Args")


class PrintJob:
    def __init__(self, game: Game, words: Words, options: PrintOptions | None = None) -> None:
        self.game = game
        self.words = words
        self.options = options or game.print
        self.low_ink = self.options.ink == "low"
        self.theme = Theme(game, self.low_ink)
        self.scope = {
            "game": game_fields(game, words),
            "dice": dice_fields(game, words),
            "low_ink": self.low_ink,
        }
        self.art = ArtCache(game.art, game.folders)
        self._warnings: list[Problem] = []
        self._made: dict[Hashable, Any] = {}

    @property
    def warnings(self) -> list[Problem]:
        """About the fonts, and the cards and pictures printed so far."""
        return list(distinct([*self.theme.warnings, *self.art.warnings, *self._warnings]))

    def warn(self, where: Where, key: str, /, **values: object) -> None:
        self._warnings.append(Problem(where, Message(key, **values), "warning"))

    def once(self, make: Callable[["PrintJob", *Args], T], *args: *Args) -> T:
        """`make(job, *args)`, worked out once a run."""
        if (key := (make, args)) not in self._made:
            self._made[key] = make(self, *args)
        made: T = self._made[key]
        return made
