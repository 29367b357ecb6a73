"""Short runs of fights, each of which any process can play with the same result."""

import pickle
from collections.abc import Hashable, Mapping
from functools import lru_cache, partial
from random import Random
from typing import Literal, NamedTuple, get_args

from deckgen.bots.volley.arena import Arena
from deckgen.bots.volley.bots import AttackFirst, Bot, RandomBot
from deckgen.bots.volley.forecast import Forecast
from deckgen.bots.volley.learner import Learner, Trainee
from deckgen.bots.volley.lessons import Lessons, Mixes, Schooling, in_play
from deckgen.bots.volley.seats import Seat, play_out
from deckgen.bots.volley.tactician import Tactician
from deckgen.bots.volley.tally import Tally
from deckgen.engine.volley.match import VolleyMatch
from deckgen.game import Play

BotName = Literal["learner", "attack-first", "random", "wounder"]
BOTS: tuple[BotName, ...] = get_args(BotName)
LEARNERS: tuple[BotName, ...] = ("learner", "wounder")
OVERRUN = 500  # cards, by which a fight may outlast its share of training; a crowd's would run to thousands


class Lineup(NamedTuple):
    """Who plays what. The arena comes pickled, so that a process can tell one that it has already studied."""

    arena: bytes
    seats: Mapping[str, BotName | Seat]  # by fighter
    pupils: Mapping[str, Hashable]  # by fighter, the name under which they learn
    seed: int


class Record(NamedTuple):
    """What a fight's log adds to its setup."""

    plays: tuple[Play, ...]
    winner: str | None


class _Ground:
    """An arena, with all that this process has worked out about it."""

    def __init__(self, pickled: bytes) -> None:
        self.arena: Arena = pickle.loads(pickled)
        self._seeing, self._blind = Tactician(self.arena), Tactician(self.arena, blind=True)

    def tactician(self, seat: BotName | Seat) -> Tactician:
        return self._seeing if seat == "learner" or isinstance(seat, Seat) else self._blind


_ground = lru_cache(maxsize=2)(_Ground)


@lru_cache(maxsize=2)
def _mixes(pickled: bytes) -> Mixes:
    return in_play(pickle.loads(pickled))


def train(lineup: Lineup, known: Lessons, share: tuple[int, int]) -> Lessons:
    """What whole fights teach, until they have turned the cards of `share`: a lane's number, and how many."""
    ground, (lane, cards), schooling = _ground(lineup.arena), share, Schooling(known)
    rng, luck = (
        Random(f"{lineup.seed} training {known.stretches} {lane} {each}") for each in ("bots", "dice")
    )
    while cards > 0:
        match = VolleyMatch(ground.arena.game, ground.arena.setup)
        bots = {
            who: seat.make(ground.tactician(seat), rng)
            if isinstance(seat, Seat)
            else Trainee(ground.tactician(seat), rng, lineup.pupils[who], schooling)
            for who, seat in lineup.seats.items()
        }
        for beat in play_out(match, bots, luck, partial(_review, match, bots)):
            if (cards := cards - len(beat)) < -OVERRUN:
                break
    return schooling.finish()


def _review(match: VolleyMatch, bots: Mapping[str, Bot]) -> None:
    forecast = None
    for who, card in match.cards.items():
        if isinstance(bot := bots[who], Trainee):
            forecast = forecast or Forecast(bot.tactician, match.conflict, match.cards)
            bot.review(match.conflict, card, forecast)


def play(
    lineup: Lineup, learned: Mapping[BotName, bytes], logged: bool, fights: range
) -> tuple[Tally, list[Record]]:
    """Each fight takes its chance from the seed and its own number. What is `learned` comes pickled."""
    ground, tally, records = _ground(lineup.arena), Tally({}, {}), []
    for fight in fights:
        rng, luck = (Random(f"{lineup.seed} fight {fight} {each}") for each in ("bots", "dice"))
        bots: dict[str, Bot] = {}
        for who, seat in lineup.seats.items():
            tactician = ground.tactician(seat)
            if isinstance(seat, Seat):
                bots[who] = seat.make(tactician, rng)
            elif seat in LEARNERS:
                bots[who] = Learner(tactician, rng, lineup.pupils[who], _mixes(learned[seat]))
            else:
                bots[who] = (AttackFirst if seat == "attack-first" else RandomBot)(tactician, rng)
        match = VolleyMatch(ground.arena.game, ground.arena.setup)
        tally.count(match, play_out(match, bots, luck))
        if logged:
            log = match.log()
            records.append(Record(log.plays, log.winner))
    return tally, records
