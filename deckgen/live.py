"""`deckgen.start_match`: a scenario played a move at a time."""

from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from deckgen.engine.match import Match, Move
from deckgen.engine.systems import MATCHES
from deckgen.game import Game, Setup
from deckgen.loading.game import load_game
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.setups import ready_to_play, scenario_log
from deckgen.loading.words import worded, words_for
from deckgen.logs.reading.games import game_setting
from deckgen.logs.writing import write_log
from deckgen.logs.writing.guests import Guests
from deckgen.printing.staging import staged_with_ledger
from deckgen.words import NOWHERE, InputError, Where, slug

_NOT_CSV = (".xlsx", ".ods", ".yaml", ".yml", ".json")  # `check` would read them as something else


def start_match(
    scenario: str | Path, game: Game | str | Path | None = None, *, seed: int | None = None
) -> "LiveMatch":
    """Starts a scenario of the game, or one from a file. With a `seed` the match rolls the dice."""
    with worded(None):
        game = game if isinstance(game, Game) else load_game(game)
        game, setup = set_up(game, str(scenario))
        return LiveMatch(MATCHES[setup.system](game, setup), seed)


def set_up(game: Game, scenario: str) -> tuple[Game, Setup]:
    """The game on the scenario's dice, and the scenario ready for a match, in the game's language."""
    with_guests, found = find_scenario(game, scenario)
    game, words = game.for_scenario(found), words_for(game)
    return game, ready_to_play(game, scenario_log(with_guests, words, found), words, found)


class LiveMatch:
    """A match whose every move is checked. What it gives out is plain JSON data, in the game's language."""

    def __init__(self, match: Match, seed: int | None) -> None:
        self._match, self._seed = match, seed

    @property
    def waiting(self) -> list[str]:
        """The names of those who must move now; empty once it is over."""
        return list(self._match.waiting)

    @property
    def over(self) -> bool:
        return self._match.question is None

    def moves(self, who: str) -> list[Move]:
        return self._match.moves(self._known(who))

    def view(self, who: str) -> dict[str, Any]:
        """All that this fighter may know, and no more."""
        return self._match.view(self._known(who))

    def play(self, who: str, move: Move) -> None:
        """An illegal move raises `InputError` with the rule's message, and changes nothing."""
        match, who = self._match, self._known(who)
        with worded(None, match.game):
            match.play(who, move)
        while self._seed is not None and match.wants_roll:
            # Each roll has its own seed, so a move that is undone and made again rolls the same.
            match.roll(match.waiting[0], Random(f"{self._seed}/{len(match.history)}").random())

    def undo(self) -> None:
        """Takes back the last move, and any rolls that the match made after it."""
        moves = [move for _, move in reversed(self._match.history)]
        own = (count for count, move in enumerate(moves, 1) if self._seed is None or "roll" not in move)
        with worded(None, self._match.game):
            if (count := next(own, None)) is None:
                raise InputError.at(NOWHERE, "match.nothing-to-undo")
        self._match.undo(count)

    def write_log(self, path: str | Path) -> None:
        """Writes the play so far as CSV. A character from outside the game is written beside it."""
        game, path = self._match.game, Path(path)
        log = replace(self._match.log(), game=game_setting(game, path))
        with worded(None, game):
            if path.suffix.lower() in _NOT_CSV:
                raise InputError.at(Where.file(path), "match.only-csv")
            if path.is_file() and not path.stat().st_size:
                path.unlink()  # as `tempfile` leaves it
            with staged_with_ledger(path.parent) as staging:
                log = Guests(game, slug(path.stem), staging.write).in_files(log)
                staging.write(path.name, write_log(game, log, game.lang).encode())
                if staging.kept:
                    raise InputError.at(Where.file(path.with_name(staging.kept[0])), "building.not-ours")

    def _known(self, who: str) -> str:
        if who not in (names := [each.name for each in self._match.setup.fighters]):
            with worded(None, self._match.game):
                raise InputError.at(NOWHERE, "match.no-such-fighter", who=who, names=names)
        return who
