"""Training the learner and playing many fights, in batches that workers share."""

import pickle
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random

from deckgen.bots.volley import batches
from deckgen.bots.volley.arena import Arena, character_of, kind_of, side_of
from deckgen.bots.volley.batches import BOTS, LEARNERS, BotName, Lineup
from deckgen.bots.volley.bots import Bot
from deckgen.bots.volley.learner import Learner
from deckgen.bots.volley.lessons import Lessons, in_play
from deckgen.bots.volley.seats import Seat
from deckgen.bots.volley.tactician import Tactician
from deckgen.bots.volley.tally import Tally
from deckgen.bots.workers import Workers
from deckgen.game import Fighter, Log

__all__ = ["BOTS", "LEARNERS", "BotName", "Playtest", "Tally"]

TRAINING = 6000  # cards turned
DUEL_TRAINING = 4000  # for two with no goals, who have neither aims nor errands to learn
# Training goes in stretches, after each of which the lanes pool what they have learned.
STRETCH = 500  # cards
LANES = 2  # whatever the number of cores, which must not change the result
BATCH = 50  # fights

Advance = Callable[[int], object]


class Playtest:
    """All chance comes from `seed`: the same calls give the same fights, with any `workers`.

    Fighters in `fixed` keep those seats in training and in play. `learned_from` is a playtest of a
    like fight, whose training this one takes over.
    """

    def __init__(
        self,
        arena: Arena,
        seed: int,
        *,
        fixed: Mapping[str, Seat] | None = None,
        learned_from: "Playtest | None" = None,
        workers: Workers | None = None,
    ) -> None:
        self.arena, self.seed = arena, seed
        self._cards: Counter[BotName] = Counter(learned_from._cards if learned_from else ())
        self._fixed, self._workers = fixed or {}, workers or Workers(1)
        self._pickled = pickle.dumps(arena)
        self._lessons: dict[BotName, Lessons] = {
            bot: learned_from._lessons[bot] if learned_from else Lessons() for bot in LEARNERS
        }
        self._pupils: dict[str, Hashable] = {
            each.name: (learned_from and learned_from._pupil_like(each)) or self._first_alike(each).name
            for each in arena.setup.fighters
        }

    @property
    def trained(self) -> int:
        """On how many cards."""
        return max(self._cards.values(), default=0)

    @property
    def usual_training(self) -> int:
        fighters = self.arena.setup.fighters
        return TRAINING if len(fighters) > 2 or any(each.goal for each in fighters) else DUEL_TRAINING

    def train(
        self, cards: int | None = None, progress: Advance = lambda n: None, bot: BotName = "learner"
    ) -> None:
        """Each of `LEARNERS` trains apart, against itself."""
        cards = self.usual_training if cards is None else cards
        lineup = self._lineup(dict.fromkeys(self.arena.sides, bot))
        self._cards[bot] += cards
        for done in range(0, cards, STRETCH):
            size = min(STRETCH, cards - done)
            shares = [(lane, len(range(lane, size, LANES))) for lane in range(min(LANES, size))]
            known = self._lessons[bot]
            work = partial(batches.train, lineup, replace(known, learned={}))
            self._lessons[bot] = known.after(list(self._workers.map(work, shares)))
            progress(size)

    def play(
        self,
        bots: Sequence[BotName],
        games: int,
        progress: Advance = lambda n: None,
        keep: Callable[[Log], object] | None = None,
    ) -> Tally:
        """`bots` has one for each side. `keep` is handed the log of each fight."""
        by_side = dict(zip(self.arena.sides, bots, strict=True))
        lineup = self._lineup(by_side)
        labels = {who: seat.label if isinstance(seat, Seat) else seat for who, seat in lineup.seats.items()}
        tally = Tally(by_side, labels)
        learned = {bot: pickle.dumps(lessons.learned) for bot, lessons in self._lessons.items()}
        work = partial(batches.play, lineup, learned, keep is not None)
        fights = [range(first, min(first + BATCH, games)) for first in range(0, games, BATCH)]
        for part, records in self._workers.map(work, fights):
            tally.add(part)
            if keep:
                for plays, winner in records:
                    keep(Log.of(self.arena.setup, plays=plays, winner=winner))
            progress(part.games)
        return tally

    def learner(self, who: str, rng: Random) -> Bot:
        """As trained so far, to sit in a match of the arena's setup."""
        return Learner(self._tactician, rng, self._pupils[who], in_play(self._lessons["learner"].learned))

    @cached_property
    def _tactician(self) -> Tactician:
        return Tactician(self.arena)

    def _lineup(self, by_side: Mapping[str, BotName]) -> Lineup:
        fighters = self.arena.setup.fighters
        seats = {each.name: self._fixed.get(each.name, by_side[side_of(each)]) for each in fighters}
        return Lineup(self._pickled, seats, self._pupils, self.seed)

    def _first_alike(self, fighter: Fighter) -> Fighter:
        """Fighters who are alike share what they learn, so a mirror match is true self-play."""
        fighters = self.arena.setup.fighters
        has_goals = any(each.goal for each in fighters)

        def likeness(each: Fighter) -> object:
            return kind_of(each), character_of(each).hand, each.goal, has_goals and side_of(each)

        return next(each for each in fighters if likeness(each) == likeness(fighter))

    def _pupil_like(self, fighter: Fighter) -> Hashable:
        """That of the fighter here most like one of another fight; None if none has their character."""
        alike = [
            each for each in self.arena.setup.fighters if character_of(each).id == character_of(fighter).id
        ]
        alike.sort(key=lambda each: (each.name != fighter.name, side_of(each) != side_of(fighter)))
        return self._pupils[alike[0].name] if alike else None
