"""The game master's orders for one fighter: a Volley for each face of a d6, whom to aim at, where to go.

They are printed on the game master's page, and `printed.py` plays them.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from deckgen.bots.volley import appraisal
from deckgen.bots.volley.arena import character_of, side_of
from deckgen.bots.volley.deal import Deal
from deckgen.engine.volley import tactics, work
from deckgen.engine.volley.library import library
from deckgen.game import Character, Fighter, Game, GoalCondition, Setup, Tactic, Worksite
from deckgen.loading.setups import on_the_ground
from deckgen.words import Message

ERRANDS = ("work", "reach")
_HUNTS = ("fell", "capture", "prevent")
_PLAIN_LIMIT = 4  # wounds, where the game keeps none


class Orders(NamedTuple):
    volleys: tuple[tuple[str, ...], ...]
    instructions: tuple[Message, ...]  # the goal's errands and the fields below, in words
    quarry: tuple[str, ...]  # aimed at before any other foe
    distance: int  # to keep from their target, when the goal calls for no zone
    wards: tuple[str, ...]  # allies to cover
    covers: tuple[str, ...]  # the Maneuvers aimed at those
    heals: tuple[str, ...]  # the Maneuvers aimed at a wounded ally
    unaimed: tuple[str, ...]  # the Maneuvers that move, aimed at nobody on the way so as not to be engaged
    leaves: bool  # once the goal is achieved


def orders_for(game: Game, setup: Setup, name: str) -> Orders:
    setup = on_the_ground(game, setup)
    me = next(each for each in setup.fighters if each.name == name)
    character = character_of(me)
    foes = [each for each in setup.fighters if side_of(each) != side_of(me)]
    quarry = _quarry(me, foes)
    foe = min(quarry or foes or [me], key=lambda each: _apart(me, each))
    known = [each for each in library(game, character).values() if each.maneuver in character.hand]
    distance = _best_distance(game, setup, character, known)
    volleys = _volleys(game, setup, me, foe, known, distance)

    laid = _laid(game, volleys)
    idle = [key for key in laid if not _works(setup, me, key)]
    healing = {each.maneuver for each in known if each.target == "ally" and each.heals}
    heals = tuple(key for key in idle if key in healing)
    guarded = {who for each in me.goal if each.kind == "protect" for who in each.who}
    wards = tuple(each.name for each in setup.fighters if each.name in guarded and each not in (me, *foes))
    covers = tuple(key for key in idle if wards and key not in heals and _stops_blows(game, key))
    movers = _movers(game, character, known) if any(_legs(setup, me)) else {}
    unaimed = tuple(key for key in laid if key in movers and game.maneuvers[key].aim == "optional")
    named = foes if len(foes) == 1 else [] if quarry == foes else quarry
    escapes = not me.decisive and [each.kind for each in me.goal[-1:]] == ["reach"]
    orders = Orders(
        volleys, (), tuple(each.name for each in named), distance, wards, covers, heals, unaimed, escapes
    )
    return orders._replace(instructions=tuple(_instructions(game, setup, me, orders)))


def _volleys(
    game: Game, setup: Setup, me: Fighter, foe: Fighter, known: Sequence[Tactic], distance: int
) -> tuple[tuple[str, ...], ...]:
    """First the cards that get them there, then those that work or stop the foe's work; the rest fight."""
    character, steps, half = character_of(me), _steps(setup, me, foe), max(setup.volley // 2, 1)
    weights = appraisal.appraise(game, character, character_of(foe), distance, steps)
    deal, legs, apart = Deal(character, setup.volley), _legs(setup, me), _apart(me, foe)
    in_reach = not apart or any(tactics.in_range(each, apart) for each in _blows(known))
    chases = not (legs or in_reach or "close-in" in setup.rules)
    deal.add(_movers(game, character, known), min(sum(legs) or chases, half))
    if chases or any(legs[:1]):
        deal.keep_in_front()
    for site in (sites := _sites(setup, me)):
        able = {key: weight for key, weight in weights.unhindered.items() if work.can_work(site, key, None)}
        deal.add(able, max((setup.volley - 1) // len(sites), 1))
    if not sites:
        settled = {
            key: sum(game.matrix[key, other].effect == "immediate" for other in steps)
            for key in character.hand
        }
        deal.add({key: count for key, count in settled.items() if count}, half)
    if all(each.kind in _HUNTS for each in me.goal):  # the safest cards alone would never win
        deal.add(_harms(game, character, known), half)
    deal.add(weights.fighting, setup.volley)
    return deal.shuffled()


def _sites(setup: Setup, fighter: Fighter) -> list[Worksite]:
    return [setup.worksites[str(each.what)] for each in fighter.goal if each.kind == "work"]


def _works(setup: Setup, fighter: Fighter, maneuver: str) -> bool:
    return any(work.can_work(site, maneuver, None) for site in _sites(setup, fighter))


def _legs(setup: Setup, fighter: Fighter) -> list[int]:
    """The zones to cross to each place where the goal calls them."""
    route = [fighter.zone, *(destination(setup, each) for each in fighter.goal)]
    return [abs(there - here) for here, there in pairwise(zone for zone in route if zone is not None)]


def _blows(known: Sequence[Tactic]) -> list[Tactic]:
    return [each for each in known if each.wounds and not each.against and each.target != "ally"]


def _harms(game: Game, character: Character, known: Sequence[Tactic]) -> dict[str, float]:
    """The Maneuvers that strike whatever the others play, by their best blow."""
    return _best_of_each(_blows(known), lambda each: appraisal.harm(game, character, each))


def _best_of_each(known: Sequence[Tactic], worth: Callable[[Tactic], float]) -> dict[str, float]:
    """By Maneuver, the worth of its best Tactic."""
    found: dict[str, float] = {}
    for each in known:
        found[each.maneuver] = max(found.get(each.maneuver, 0.0), worth(each))
    return found


def destination(setup: Setup, condition: GoalCondition) -> int | None:
    """The zone in which a condition is met, if it has one."""
    if condition.kind == "work":
        return setup.worksites[str(condition.what)].zone
    return int(condition.what) if condition.kind == "reach" else None


def _apart(one: Fighter, other: Fighter) -> int:
    return abs((one.zone or 0) - (other.zone or 0))


def _quarry(me: Fighter, foes: Sequence[Fighter]) -> list[Fighter]:
    """Those whom the goal names, or else those whose errand would end the fight."""
    hunted = {who for each in me.goal if each.kind in _HUNTS for who in each.who}
    if hunted:
        return [each for each in foes if each.name in hunted]
    return [each for each in foes if each.decisive and _has_errand(each)]


def _has_errand(fighter: Fighter) -> bool:
    return any(each.kind in ERRANDS for each in fighter.goal)


def _steps(setup: Setup, me: Fighter, foe: Fighter) -> dict[str, float]:
    """By Maneuver, what a step of the foe's is worth: the share that it is of all that would fell me."""
    stakes = (setup.wound_limit(me) or _PLAIN_LIMIT) * me.count
    steps = sum(each.steps for each in _sites(setup, foe))
    return {key: stakes / steps for key in character_of(foe).hand if _works(setup, foe, key)}


def _movers(game: Game, character: Character, known: Sequence[Tactic]) -> dict[str, float]:
    """The Maneuvers that take a fighter somewhere whatever the others play, by how surely."""
    unprovoked = (each for each in known if not (each.against or each.needs_opponent))
    moves = [each for each in unprovoked if isinstance(each.move, int) and each.move]
    return _best_of_each(
        moves, lambda each: appraisal.chance_of(game, appraisal.sure_or_check(character, each))
    )


def _stops_blows(game: Game, key: str) -> bool:
    """Whether that card can cover an ally, and opposes some card that must aim."""
    aimed = [other.id for other in game.maneuvers.values() if other.aim == "required"]
    opposes = any(game.matrix[key, other].effect == "opposed" for other in aimed)
    return opposes and game.maneuvers[key].aim == "optional"


def _best_distance(game: Game, setup: Setup, character: Character, known: Sequence[Tactic]) -> int:
    """The nearest at which their best blow reaches."""
    usable = [each for each in _blows(known) if not each.range or each.range[0] < len(setup.zones)]
    best = max(usable, key=lambda each: appraisal.harm(game, character, each), default=None)
    return best.range[0] if best and best.range else 0


def _instructions(game: Game, setup: Setup, me: Fighter, orders: Orders) -> Iterator[Message]:
    def names(keys: Sequence[str]) -> list[object]:
        return [game.maneuvers[key].name for key in keys]

    for index, condition in enumerate(me.goal):
        zone = destination(setup, condition)
        site = setup.worksites[str(condition.what)] if condition.kind == "work" else None
        cards = [key for key in _laid(game, orders.volleys) if site and work.can_work(site, key, None)]
        go = "" if zone is None else "stay" if zone == me.zone and not index else "go"
        if key := "-".join(filter(None, [go, "work" if cards else ""])):
            values = {"zone": _zone_name(setup, zone), "cards": names(cards), "place": condition.what}
            when = "first" if not index else "then" if me.goal[index - 1].kind in ERRANDS else "later"
            yield Message(f"orders.{when}", errand=Message(f"orders.{key}", **values))
    if orders.unaimed:
        yield Message("orders.unaimed", cards=names(orders.unaimed))
    if orders.covers:
        yield Message("orders.cover", cards=names(orders.covers), names=list(orders.wards))
    if orders.heals:
        yield Message("orders.heal", cards=names(orders.heals))
    whom = Message("orders.quarry", names=list(orders.quarry)) if orders.quarry else Message("orders.nearest")
    is_free = me.zone is not None and not (me.goal and destination(setup, me.goal[0]) is not None)
    stance = "aim" if not is_free else "keep-away" if orders.distance else "close-in"
    busy = orders.covers or orders.heals or orders.unaimed or _sites(setup, me)
    which = Message("orders.other-cards" if busy else "orders.every-card")
    yield Message(f"orders.{stance}", cards=which, whom=whom, n=orders.distance)
    if me.goal and not me.decisive:
        yield Message("orders.leave" if orders.leaves else "orders.fight-on")


def _laid(game: Game, volleys: Sequence[Sequence[str]]) -> list[str]:
    return [key for key in game.maneuvers if any(key in volley for volley in volleys)]


def _zone_name(setup: Setup, zone: int | None) -> Message:
    zones = setup.scenario.zones if setup.scenario else ()
    name = zones[zone - 1].name if zone and zones else None
    return Message("orders.named-zone" if name else "orders.zone", n=zone, name=name)
