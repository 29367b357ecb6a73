"""A game master who does just what their page says."""

from collections.abc import Sequence
from random import Random

from deckgen.bots.volley.bots import Bot
from deckgen.bots.volley.orders import Orders, destination
from deckgen.bots.volley.prospects import CLOSE_IN, Prospect
from deckgen.bots.volley.stakes import open_goal
from deckgen.bots.volley.tactician import Tactician
from deckgen.engine.volley import work
from deckgen.engine.volley.card import Card
from deckgen.engine.volley.conflict import Conflict, opponents
from deckgen.engine.volley.standing import Standing
from deckgen.game import Maneuver, Tactic

PRINTED = "printed"


class Printed(Bot):
    """Rolls a d6 for its Volley. Where the orders leave the Tactic open, it is the tactician's."""

    def __init__(self, tactician: Tactician, rng: Random, orders: Orders) -> None:
        super().__init__(tactician, rng)
        self.orders = orders

    def lay(self, conflict: Conflict, me: Standing) -> list[str]:
        return list(self.rng.choice(self.orders.volleys))

    def point(self, conflict: Conflict, me: Standing, maneuver: Maneuver) -> str | None:
        goal, orders = open_goal(me), self.orders
        if goal and goal.next.kind == "work":
            site = conflict.setup.worksites[str(goal.next.what)]
            if work.can_work(site, maneuver.id, me.zone):
                return site.name
        if maneuver.id in orders.unaimed and self._errand(conflict, me) not in (None, me.zone):
            return None
        if maneuver.id in orders.heals:
            near = [each for each in conflict.present if each.side == me.side and not me.distance(each)]
            if (patient := max(near, key=_open_wounds)) and _open_wounds(patient):
                return patient.name
        if maneuver.id in orders.covers:
            for each in conflict.present:
                if each.name in orders.wards:
                    return each.name
        return None if maneuver.aim == "none" else self._target(conflict, me).name

    def choose(self, conflict: Conflict, card: Card) -> Tactic | None:
        me, prospects = card.holder, self.tactician.prospects.of(conflict, card)
        for each in prospects:
            if each.place:
                return each.tactic
        errand = self._errand(conflict, me)
        if errand is not None and me.zone is not None and (way := abs(errand - me.zone)):
            stride = max(prospects, key=lambda each: self._stride(each, way), default=None)
            if stride and self._stride(stride, way):
                return stride.tactic
        if prospects and prospects[0].tactic is CLOSE_IN and card.step_closer is not None:
            astray = self._astray(conflict, me, card.step_closer) >= self._astray(conflict, me, me.zone or 0)
            return None if astray else CLOSE_IN
        return super().choose(conflict, card)

    def move(self, conflict: Conflict, card: Card, zones: Sequence[int]) -> int:
        me = card.holder
        return min(zones, key=lambda zone: (self._astray(conflict, me, zone), abs(zone - (me.zone or 0))))

    def stay(self, conflict: Conflict, me: Standing) -> bool:
        return not self.orders.leaves

    def _target(self, conflict: Conflict, me: Standing) -> Standing:
        def order(foe: Standing) -> tuple[bool, int, int]:
            return foe.name not in self.orders.quarry, me.distance(foe) or 0, foe.falls_at - foe.wounds

        return min(opponents(me, conflict.present), key=order)

    def _errand(self, conflict: Conflict, me: Standing) -> int | None:
        """The zone for which their goal calls now."""
        goal = open_goal(me)
        return destination(conflict.setup, goal.next) if goal else None

    def _astray(self, conflict: Conflict, me: Standing, zone: int) -> int:
        """How far that zone is from where the orders want them."""
        if (errand := self._errand(conflict, me)) is not None:
            return abs(zone - errand)
        return abs(abs(zone - (self._target(conflict, me).zone or 0)) - self.orders.distance)

    def _stride(self, prospect: Prospect, way: int) -> float:
        """How much of the way a Tactic can be expected to cover."""
        move = prospect.tactic.move
        return (
            min(move, way) * self.tactician.prospects.chance(prospect.check, None)
            if isinstance(move, int)
            else 0
        )


def _open_wounds(fighter: Standing) -> int:
    """Not those of a squad's fallen, which nothing heals."""
    return fighter.wounds % fighter.limit if fighter.limit else 0
