"""What the learner learns: how each cue makes it lean, and how Volleys went on.

A choice has several cues, such as the card before it or a token on the table. Each leans to some options and
away from others, and the leanings add up to the logarithms of the options' shares. So what is learned in one
state of things counts in all that resemble it, and a few thousand lessons go a long way.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import exp, log, sqrt

# Regrets are measured against their usual size, so these suit a game of any scale.
STEP = 0.8  # how far a lesson moves the leanings, at first
VARIETY = 0.12  # the pull towards an even mix, without which two learners chase each other in circles
HOPELESS = 0.002  # an option with a smaller share is pushed no lower, so that it can come back
RARE = 0.25  # of the favourite's share; an option below it is only there for variety, and is dropped in play
DOUBT = 20  # lessons, after which a Volley's own record counts as much as that of those like it
MOST_MIXES = 20_000  # remembered

Cue = tuple[Hashable, ...]
Cues = tuple[Cue, ...]  # of one choice, the broadest first
Shares = dict[str, float]  # by option
Leanings = dict[Cue, dict[str, float]]
Mixes = Callable[[tuple[str, ...], Cues], Shares]  # of those options, given those cues


@dataclass(slots=True)
class Mean:
    total: float = 0.0
    weight: float = 0.0

    def add(self, total: float, weight: float) -> None:
        self.total += total
        self.weight += weight


@dataclass
class Lessons:
    """All that has been learned, or what one lane of training came to."""

    stretches: int = 0
    leanings: Leanings = field(default_factory=dict)
    sequels: dict[Cue, Mean] = field(default_factory=dict)  # what the rest of a Volley won
    spreads: dict[Cue, Mean] = field(default_factory=dict)  # the squares of regrets, by broadest cue
    learned: Leanings = field(default_factory=dict)  # their average over time, to play by

    def after(self, lanes: Sequence["Lessons"]) -> "Lessons":
        """With what some lanes learned side by side. Later stretches weigh more in what is `learned`."""
        stretches = self.stretches + 1
        latest = 2 / (stretches + 1)
        return Lessons(
            stretches,
            _blend([(each.leanings, 1 / len(lanes)) for each in lanes]),
            _pooled([self.sequels, *[each.sequels for each in lanes]]),
            _pooled([each.spreads for each in lanes], 1 / len(lanes)),
            _blend([(self.learned, 1 - latest), *[(each.learned, latest / len(lanes)) for each in lanes]]),
        )


class Schooling:
    """One lane's stretch of training, which starts from what is `known`."""

    def __init__(self, known: Lessons) -> None:
        self._known = known
        self.new = Lessons(known.stretches + 1, _blend([(known.leanings, 1)]), {}, _pooled([known.spreads]))
        self._step = STEP / self.new.stretches
        self._count = 0  # of lessons
        self._missed: Leanings = {}  # each nudge, times the lessons that went by without it
        self._sequels: dict[Cue, float] = {}

    def learn(self, cues: Cues, shares: Shares, worths: Mapping[str, float]) -> float:
        """`worths` has every option that there was. Returns what the mix of `shares` was worth."""
        expected = sum([share * worths[each] for each, share in shares.items()])
        regrets = {each: worth - expected for each, worth in worths.items()}
        spread = self.new.spreads.setdefault(cues[0], Mean())
        spread.add(sum([regret * regret for regret in regrets.values()]), len(regrets))
        usual, step = sqrt(spread.total / spread.weight) or 1.0, self._step / len(cues)
        surprises = {each: -log(max(share, HOPELESS)) for each, share in shares.items()}
        entropy = sum([share * surprises[each] for each, share in shares.items()])
        nudges = [
            (each, step * nudge)
            for each, regret in regrets.items()
            if (nudge := regret / usual + VARIETY * (surprises[each] - entropy)) > 0
            or shares[each] > HOPELESS
        ]
        for cue in cues:
            leanings, missed = self.new.leanings.setdefault(cue, {}), self._missed.setdefault(cue, {})
            for each, nudge in nudges:
                leanings[each] = leanings.get(each, 0.0) + nudge
                missed[each] = missed.get(each, 0.0) + nudge * self._count
        self._count += 1
        return expected

    def finish(self) -> Lessons:
        """The leanings circle round the best mix, so what is `learned` is their average over the stretch."""
        self.new.learned = _blend([(self.new.leanings, 1), (self._missed, -1 / max(self._count, 1))])
        return self.new

    def sequel(self, cues: Cues) -> float:
        """What the rest of a Volley can expect to win from there, as earlier stretches found."""
        if (worth := self._sequels.get(cues[-1])) is None:
            worth, doubt = 0.0, DOUBT * self.new.stretches
            for cue in cues:
                if record := self._known.sequels.get(cue):
                    worth = (record.total + doubt * worth) / (record.weight + doubt)
            self._sequels[cues[-1]] = worth
        return worth

    def learn_sequel(self, cues: Cues, worth: float) -> None:
        for cue in cues:
            self.new.sequels.setdefault(cue, Mean()).add(self.new.stretches * worth, self.new.stretches)


def shares_of(options: Sequence[str], cues: Cues, leanings: Leanings) -> Shares:
    """With no cue that it has met, the mix is even."""
    totals = dict.fromkeys(options, 0.0)
    for cue in cues:
        if known := leanings.get(cue):
            for each in options:
                totals[each] += known.get(each, 0.0)
    best = max(totals.values())
    weights = [exp(total - best) for total in totals.values()]
    whole = sum(weights)
    return {each: weight / whole for each, weight in zip(options, weights, strict=True)}


def in_play(learned: Leanings) -> Mixes:
    """Those of a learner who has done training, so that each needs working out only once."""

    @lru_cache(MOST_MIXES)
    def mix(options: tuple[str, ...], cues: Cues) -> Shares:
        shares = shares_of(options, cues, learned)
        least = RARE * max(shares.values())
        return {each: share for each, share in shares.items() if share >= least}

    return mix


def _blend(parts: Sequence[tuple[Leanings, float]]) -> Leanings:
    blend: Leanings = {}
    for leanings, share in parts:
        for cue, options in leanings.items():
            totals = blend.setdefault(cue, {})
            for each, leaning in options.items():
                totals[each] = totals.get(each, 0.0) + share * leaning
    return blend


def _pooled(parts: Sequence[Mapping[Cue, Mean]], share: float = 1.0) -> dict[Cue, Mean]:
    pool: dict[Cue, Mean] = {}
    for part in parts:
        for cue, mean in part.items():
            pool.setdefault(cue, Mean()).add(share * mean.total, share * mean.weight)
    return pool
