"""Playing an encounter many times, with cards or by turns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from deckgen.bots.deeds.brawl import play_fights
from deckgen.bots.encounter import Encounter
from deckgen.bots.endings import Endings
from deckgen.bots.summary import Progress, no_progress
from deckgen.bots.volley.arena import Arena, arena, side_of
from deckgen.bots.volley.orders import orders_for
from deckgen.bots.volley.playtest import BOTS, LEARNERS, Playtest, Tally
from deckgen.bots.volley.printed import PRINTED, Printed
from deckgen.bots.volley.seats import Seat
from deckgen.bots.workers import Workers
from deckgen.game import Log
from deckgen.loading.cast import scenario_cast
from deckgen.loading.setups import scenario_log
from deckgen.words import Words

Advance = Callable[[int], object]
Keep = Callable[[Log], object] | None

# Added to the seed, so that trials and fresh fights share no dice with each other or with the answer.
_TRIALS, _FRESH = 1_000_003, 2_000_003


@dataclass
class WithCards:
    """`bots` has one for each side. With none, the game master's fighters play their printed Volleys."""

    words: Words
    bots: Sequence[str]
    training: int | None  # cards; None for the usual number
    seed: int
    workers: Workers
    _trained: Playtest | None = field(default=None, init=False)  # the latest; trials take its training over

    def __call__(self, encounter: Encounter, games: int, advance: Advance, *, fresh: bool) -> Endings:
        ground = arena_of(encounter, self.words)
        if fresh:
            return self.play(self.train(ground, later=_FRESH), games, advance)
        return self.play(self._seated(ground, self.seed + _TRIALS, self._trained), games, advance)

    def train(self, ground: Arena, progress: Progress = no_progress, later: int = 0) -> Playtest:
        playtest = self._trained = self._seated(ground, self.seed + later)
        cards = playtest.usual_training if self.training is None else self.training
        for bot in LEARNERS:
            if bot in self._by_fighter(ground).values():
                with progress(self.words("simulate.training"), cards) as advance:
                    playtest.train(cards, advance, bot)
        return playtest

    def _seated(self, ground: Arena, seed: int, learned_from: Playtest | None = None) -> Playtest:
        fixed = {
            name: Seat(PRINTED, partial(Printed, orders=orders_for(ground.game, ground.setup, name)))
            for name, bot in self._by_fighter(ground).items()
            if bot == PRINTED
        }
        return Playtest(ground, seed, fixed=fixed, learned_from=learned_from, workers=self.workers)

    def play(
        self, playtest: Playtest, games: int, advance: Advance = lambda n: None, keep: Keep = None
    ) -> Tally:
        # A side whose seats are all fixed needs some bot's name all the same.
        named = self.bots or [BOTS[0]] * len(playtest.arena.sides)
        return playtest.play([bot if bot in BOTS else BOTS[0] for bot in named], games, advance, keep)

    def _by_fighter(self, ground: Arena) -> dict[str, str]:
        setup = ground.setup
        if self.bots:
            return {each.name: self.bots[ground.sides.index(side_of(each))] for each in setup.fighters}
        run_by_gm = (
            {role.name.of(self.words.lang) for role in setup.scenario.cast if role.gm}
            if setup.scenario
            else set()
        )
        return {each.name: PRINTED if each.name in run_by_gm else BOTS[0] for each in setup.fighters}


def arena_of(encounter: Encounter, words: Words) -> Arena:
    game, scenario, lang = encounter
    return arena(game, scenario_cast(game, scenario, lang), words, scenario)


@dataclass
class ByTurns:
    words: Words
    seed: int
    workers: Workers

    def __call__(self, encounter: Encounter, games: int, advance: Advance, *, fresh: bool) -> Endings:
        return replace(self, seed=self.seed + (_FRESH if fresh else _TRIALS)).play(encounter, games, advance)

    def play(self, encounter: Encounter, games: int, advance: Advance, keep: Keep = None) -> Endings:
        game, scenario, _ = without_squads(encounter)
        setup = scenario_log(game, self.words, scenario)
        return play_fights(game, setup, games, self.seed, self.workers, advance, keep)


def without_squads(encounter: Encounter) -> Encounter:
    """A squad shares one card, and by turns there are none: each member has Actions of their own."""
    for role in encounter.scenario.cast:
        if role.count > 1:
            encounter = encounter.singly(role)
    return encounter
