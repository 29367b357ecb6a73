"""What a beat is worth before its dice are rolled, and what another card in it would change."""

from collections.abc import Mapping

from deckgen.bots.volley.tactician import Tactician, as_seen, remember
from deckgen.engine.volley import aim
from deckgen.engine.volley.card import Card
from deckgen.engine.volley.conflict import Conflict
from deckgen.engine.volley.standing import Standing
from deckgen.game import Maneuver


class Forecast:
    """`cards` have turned, and no Tactic is known yet."""

    def __init__(self, tactician: Tactician, conflict: Conflict, cards: Mapping[str, Card]) -> None:
        self._tactician, self._conflict, self._cards = tactician, conflict, cards
        self._is_duel = tactician.is_duel(conflict)
        first, *others = cards.values()
        if self._is_duel and first.maneuver:
            worths = self._in_duel(first.holder, first.maneuver, first.aimed_at, *others)
        else:
            worths = tactician.worths(conflict, [first, *others])
        self._worths = dict(zip(cards, worths, strict=True))

    def lead(self, card: Card) -> float:
        """What a card can expect to win, less what those that it meets can."""
        return self._worths[card.holder.name] - sum(
            [self._worths[each.holder.name] for each in card.meetings]
        )

    def gain(self, me: Standing, maneuver: Maneuver, aimed_at: str | None) -> float:
        """For a fighter's side, had that card turned in place of their own."""
        conflict, real = self._conflict, self._cards[me.name]
        if real.maneuver is maneuver and real.aimed_at == aimed_at:
            return 0.0
        if self._is_duel:
            (other,) = real.meetings
            mine, theirs = self._in_duel(me, maneuver, aimed_at, other)
            return (mine - self._worths[me.name]) - (theirs - self._worths[other.holder.name])
        touched, gain = self._suppose(me, maneuver, aimed_at), 0.0
        for card, worth in zip(touched, self._tactician.worths(conflict, touched), strict=True):
            change = worth - self._worths[card.holder.name]
            gain += change if card.holder.side == me.side else -change
        return gain

    def _in_duel(self, me: Standing, maneuver: Maneuver, aimed_at: str | None, other: Card) -> list[float]:
        """The worth of that card, and of the other."""
        known, foe = self._tactician.duel_worths, other.holder
        mine, theirs = as_seen(me, maneuver.id, aimed_at, foe), as_seen(foe, other.face, other.aimed_at, me)
        if (worths := known.get((mine, theirs))) is None:
            worths = self._tactician.worths(self._conflict, self._suppose(me, maneuver, aimed_at))
            remember(known, (mine, theirs), worths)
            remember(known, (theirs, mine), worths[::-1])
        return worths

    def _suppose(self, me: Standing, maneuver: Maneuver, aimed_at: str | None) -> list[Card]:
        """That card, turned among copies of the others; and those that it meets or would have met."""
        cards = {name: Card(each.holder, each.maneuver, each.aimed_at) for name, each in self._cards.items()}
        supposed = cards[me.name] = Card(me, maneuver, aimed_at)
        for card in cards.values():
            aim.point(self._conflict, card, cards)
        aim.engage(self._conflict.game, list(cards.values()))
        touched = [supposed, *supposed.meetings]
        for other in self._cards[me.name].meetings:
            if (card := cards[other.holder.name]) not in touched:
                touched.append(card)
        return touched
