"""A bot that learns which cards to lay, and where to point them, by self-play.

Once a beat's cards have turned, it supposes each other card in the place of its own, and asks what that beat
would be worth. The answer comes from the exact odds, so no luck of the dice is in it. To that it adds what
the rest of a Volley has won after such a card. Then it leans towards the cards that it regrets not having
laid.
"""

from collections.abc import Hashable
from functools import partial
from random import Random
from typing import NamedTuple

from deckgen.bots.volley.aims import Aims, aims
from deckgen.bots.volley.bots import Bot
from deckgen.bots.volley.forecast import Forecast
from deckgen.bots.volley.lessons import Cue, Cues, Mixes, Schooling, Shares, shares_of
from deckgen.bots.volley.tactician import Tactician
from deckgen.engine.volley.card import Card
from deckgen.engine.volley.conflict import Conflict
from deckgen.engine.volley.standing import Standing
from deckgen.game import Maneuver

LAST_WOUNDS = 2
TOKENS_LAST = 2  # cards; by the next, the tokens on the table say little
FARTHEST = 2  # longer distances count as this one


class Place(NamedTuple):
    """One in a Volley, as a learner sees it when they lay it."""

    stage: Hashable  # who they are, and how near they and their quarry are to each other and to their goals
    number: int
    after: str | None  # the card before it
    moved: bool  # some card before it may take them elsewhere

    @property
    def sequel(self) -> Cues:
        return (self.stage, self.number), (self.stage, self.number, self.moved), self


class Learner(Bot):
    """Lays each card by what it sees on the table and by the card before it.

    Fighters with the same `pupil` share what they learn.
    """

    def __init__(self, tactician: Tactician, rng: Random, pupil: Hashable, mixes: Mixes) -> None:
        super().__init__(tactician, rng)
        self._pupil, self._mix = pupil, mixes

    def lay(self, conflict: Conflict, me: Standing) -> list[str]:
        foe, hand, pupil = self.tactician.errand(conflict, me).quarry, me.hand, self._pupil
        late = min(me.falls_at - me.wounds, foe.falls_at - foe.wounds) <= LAST_WOUNDS
        stage = pupil, _near(me.distance(foe)), self._progress(conflict, me), self._progress(conflict, foe)
        place, volley = Place(stage, 0, None, moved=False), []
        for number in range(conflict.setup.volley):
            cues: list[Cue] = [
                (pupil,),
                (pupil, "late", late),
                (stage, "moved", place.moved),
                (stage, "number", number),
                (stage, "after", place.after),
            ]
            if number < TOKENS_LAST:
                cues += [(pupil, "mine", number, token) for token in me.tokens]
                cues += [(pupil, "theirs", number, token) for token in foe.tokens]
            volley.append(card := self._lay_one(place, tuple(cues), tuple(filter(hand.get, hand))))
            hand[card] -= 1
            place = self._next(me, place, card)
        return volley

    def point(self, conflict: Conflict, me: Standing, maneuver: Maneuver) -> str | None:
        found = aims(self.tactician, conflict, me, maneuver)
        if len(found) == 1:
            return found.popitem()[1]
        cues = self._aiming(conflict, me, maneuver, found)
        return found[self._draw(self._mix(tuple(found), cues))]

    def _next(self, me: Standing, place: Place, card: str) -> Place:
        moved = place.moved or card in self.tactician.pace.strides(me.name)
        return Place(place.stage, place.number + 1, card, moved)

    def _progress(self, conflict: Conflict, fighter: Standing) -> Hashable:
        """Whether a fighter has a place to work on, and how far they have to go."""
        errand = self.tactician.errand(conflict, fighter)
        away = None if errand.zone is None else _near(abs(errand.zone - (fighter.zone or 0)))
        return errand.site is not None, away

    def _aiming(self, conflict: Conflict, me: Standing, maneuver: Maneuver, found: Aims) -> Cues:
        broad = (self._pupil, maneuver.id, *found)
        others = [other for name in found.values() if (other := conflict.fighters.get(name or ""))]
        return broad, (broad, *[(other.name, _near(me.distance(other))) for other in others])

    def _lay_one(self, place: Place, cues: Cues, options: tuple[str, ...]) -> str:
        return self._draw(self._mix(options, cues))

    def _draw(self, shares: Shares) -> str:
        return self.rng.choices(list(shares), list(shares.values()))[0]


def _near(distance: int | None) -> int:
    return min(distance or 0, FARTHEST)


class _Laid(NamedTuple):
    place: Place
    cues: Cues
    shares: Shares


class Trainee(Learner):
    """A learner in training, for one fight."""

    def __init__(self, tactician: Tactician, rng: Random, pupil: Hashable, schooling: Schooling) -> None:
        super().__init__(tactician, rng, pupil, partial(shares_of, leanings=schooling.new.leanings))
        self._schooling = schooling
        self._laid: list[_Laid] = []

    def _lay_one(self, place: Place, cues: Cues, options: tuple[str, ...]) -> str:
        self._laid.append(laid := _Laid(place, cues, self._mix(options, cues)))
        return self._draw(laid.shares)

    def review(self, conflict: Conflict, card: Card, turned: Forecast) -> None:
        """Weighs the card just turned against each that could have been in its place.

        Weighing every aim of them all would take too long, so it does that for one: half the time, this one.
        """
        (place, cues, shares), me, schooling = self._laid.pop(0), card.holder, self._schooling
        studied, worths = card.face if self.rng.random() < 0.5 else self.rng.choice(list(shares)), {}
        for key in shares:
            maneuver = conflict.game.maneuvers[key]
            if key == studied and len(found := aims(self.tactician, conflict, me, maneuver)) > 1:
                aiming = self._aiming(conflict, me, maneuver, found)
                gains = {role: turned.gain(me, maneuver, name) for role, name in found.items()}
                worths[key] = schooling.learn(aiming, self._mix(tuple(found), aiming), gains)
            else:
                name = card.aimed_at if key == card.face else self.point(conflict, me, maneuver)
                worths[key] = turned.gain(me, maneuver, name)
            if self._laid:
                worths[key] += schooling.sequel(self._next(me, place, key).sequel)
        expected = schooling.learn(cues, shares, worths)
        if place.number:
            schooling.learn_sequel(place.sequel, turned.lead(card) + expected)
