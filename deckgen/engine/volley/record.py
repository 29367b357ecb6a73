"""A Volley match written down: as the rows of a log, and as what one player sees."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from deckgen.engine.volley.card import Card
from deckgen.engine.volley.conflict import Conflict
from deckgen.engine.volley.intentions import has_goal
from deckgen.engine.volley.standing import Standing
from deckgen.game import NO_TACTIC
from deckgen.game.log import Play, as_json


class Beat(NamedTuple):
    round: int
    number: int | None  # None for the Results, whose cards have no Maneuver
    cards: list[Card]


def rows(beats: Iterable[Beat]) -> tuple[Play, ...]:
    return tuple(row(beat, card) for beat in beats for card in beat.cards)


def opening_row(who: str) -> Play:
    """A log with no play cannot be checked, so before the first beat it says that Intentions are open."""
    return Play(0, None, who, status=frozenset(["open"]))


def row(beat: Beat, card: Card) -> Play:
    """As a careful table would write it. What has not yet been decided is blank."""
    said = Play(beat.round, beat.number, card.holder.name, intention=card.intention, status=card.status)
    if beat.number is None:
        return said
    idle = card.after and card.maneuver and not (card.settled or card.closes_in)
    return said._replace(
        maneuver=card.face,
        target=card.aimed_at,
        effect=card.effect,
        tactic=None if card.site else card.tactic.id if card.tactic else NO_TACTIC if idle else None,
        skill=card.skill,
        roll=card.roll and card.roll.number,
        grade=card.grade,
        works=card.works if card.tactic and (card.roll or card.after) else None,
        wounds=card.after and card.after.wounds,
        zone=card.zone,
        damage="" if card.damage is None else str(card.damage),
    )


def view(
    conflict: Conflict, played: Sequence[Beat], now: Beat, face_down: Mapping[str, Sequence[str]], who: str
) -> dict[str, Any]:
    """Of the others' Volleys, only how many cards lie face down."""
    fates = {fate.who: fate for fate in conflict.outcome().intentions}
    fighters = [
        {
            "name": name,
            "side": each.side,
            "in": each.present,
            "wounds": each.snapshot.wounds,
            "limit": each.limit and each.falls_at,
            "zone": each.zone,
            "tokens": list(each.tokens),
            "armour": each.character.armour,
            "power": each.power,
            "goal": _goal(each),
            "intention": fates[name].intention,
            "fate": fates[name].status,
            "face_down": len(face_down[name]),
        }
        for name, each in conflict.fighters.items()
    ]
    laid, hand = list(face_down[who]), conflict.fighters[who].hand
    return {
        "round": now.round,
        "beat": now.number,
        "fighters": fighters,
        "places": list(conflict.setup.places),
        "steps": [
            {"side": side, "place": place, "marked": marked, "of": conflict.setup.worksites[place].steps}
            for (side, place), marked in conflict.goals.steps.items()
        ],
        "skills": dict(conflict.fighters[who].character.skills),
        "hand": {key: left for key, held in hand.items() if (left := held - laid.count(key))},
        "volley": laid,
        "turned": list(map(as_json, rows([now]))),
        "play": list(map(as_json, rows(played))),
    }


def _goal(fighter: Standing) -> dict[str, Any] | None:
    if not (goal := fighter.goal) or not has_goal(fighter):
        return None
    conditions = [{each.kind: each.what} for each in goal.conditions]
    return {"conditions": conditions, "met": goal.met, "decisive": goal.decisive}
