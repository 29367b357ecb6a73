"""Counting what happened in fights."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields

from deckgen.bots.endings import LAST_SIDE, Endings
from deckgen.bots.volley.prospects import CLOSE_IN
from deckgen.engine.volley.card import Card
from deckgen.engine.volley.conflict import Conflict
from deckgen.engine.volley.goals import status
from deckgen.engine.volley.match import VolleyMatch
from deckgen.game import NO_TACTIC


@dataclass
class Tally(Endings):
    bots: Mapping[str, str]  # by side
    seats: Mapping[str, str]  # by fighter: their side's bot, or the label of a seat of their own
    maneuvers: Counter[tuple[str, str | None]] = field(default_factory=Counter)  # by fighter and id
    tactics: Counter[tuple[str, str | None]] = field(default_factory=Counter)  # `WORK` and `CLOSE_IN` too

    def count(self, match: VolleyMatch, beats: Iterable[list[Card]]) -> None:
        """One fight, whose `beats` are played as they are asked for."""
        conflict, cards = match.conflict, []
        before = _table(conflict)
        for beat in beats:
            cards += beat
            self.beats += 1
            self.idle_beats += before == (before := _table(conflict))
        self.maneuvers.update([(card.holder.name, card.face) for card in cards])
        self.tactics.update([(card.holder.name, _pick(card)) for card in cards if not card.settled])
        self.rounds.append(match.played[-1].round)
        self.falls.update([name for name, each in conflict.fighters.items() if each.gone == "out"])
        achieved = {each: goal for each, goal in conflict.goals.owners.items() if status(each) == "achieved"}
        self.goals.update([each.name for each in achieved])
        if not (ending := conflict.ending):
            return
        self.wins[ending.side] += 1
        self.by_goal += ending.by_goal
        self.too_late.update(
            [each.name for each, goal in achieved.items() if goal.decisive and each.side != ending.side]
        )
        if ending.side is not None:
            decisive = [goal for each, goal in achieved.items() if goal.decisive and each.side == ending.side]
            first = min(decisive, key=lambda goal: goal.settled_at or ()) if ending.by_goal else None
            self.won_by[ending.side, first.conditions[-1].kind if first else LAST_SIDE] += 1

    def add(self, more: "Tally") -> None:
        for name in (each.name for each in fields(self) if each.name not in ("bots", "seats")):
            total = getattr(self, name)
            total += getattr(more, name)
            setattr(self, name, total)


def _table(conflict: Conflict) -> object:
    """All that a beat can change."""
    fighters = [(each.wounds, each.tokens, each.zone, each.power) for each in conflict.fighters.values()]
    return fighters, sum(conflict.goals.steps.values())


def _pick(card: Card) -> str:
    return card.tactic.id if card.tactic else CLOSE_IN.id if card.closes_in else NO_TACTIC
