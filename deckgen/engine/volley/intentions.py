"""Intentions: their fate, and when they may change. Also talk, which takes a card that allows it."""

from collections.abc import Iterator

from deckgen.engine import FATES, Breach, Fate
from deckgen.engine.outcome import FateStatus
from deckgen.engine.volley.card import Card
from deckgen.engine.volley.conflict import Conflict
from deckgen.engine.volley.standing import Standing
from deckgen.game import Game
from deckgen.words import Message, fold


def stated_fate(card: Card) -> FateStatus | None:
    return next((each for each in FATES if each in card.status), None)


def mark(card: Card) -> bool:
    """Records the fate that the table gives an Intention; True if that is news. `achieved` is final."""
    had, status = card.holder.intentions, stated_fate(card)
    if not had or status is None or had[-1].status in ("achieved", status):
        return False
    had[-1] = had[-1]._replace(status=status)
    return True


def has_goal(fighter: Standing) -> bool:
    """Whether the engine judges their present Intention. A new one drops the goal."""
    return fighter.goal is not None and len(fighter.intentions) == 1


def is_new(fighter: Standing, intention: str) -> bool:
    return not fighter.intentions or fold(fighter.intentions[-1].intention) != fold(intention)


def take(fighter: Standing, intention: str) -> None:
    fighter.intentions.append(Fate(fighter.name, intention, "open"))


def locked_in_beat(card: Card, intention: str) -> Breach | None:
    """A change during a beat costs a card: one that is settled, or played as `nothing`."""
    if card.maneuver and not (card.tactic or card.closes_in):
        return None
    phrase = "volley.locked-in-beat" if card.maneuver else "volley.locked-no-card"
    used = card.tactic.name if card.tactic else Message("volley.closing-in")
    values = {"who": card.holder.name, "intention": intention, "tactic": used}
    return Breach("intention-locked", Message(phrase, **values))


def free_to_change(conflict: Conflict, fate: str) -> bool:
    """In the Results, an Intention that is achieved or impossible is replaced for free."""
    return fate != "open" or "free-change" in conflict.setup.rules


def locked_in_results(conflict: Conflict, fighter: Standing, intention: str) -> Breach | None:
    had = conflict.fate(fighter, len(fighter.intentions) - 1)
    if free_to_change(conflict, had.status):
        return None
    values = {"who": fighter.name, "intention": intention, "old": had.intention}
    return Breach("intention-locked", Message("volley.locked-in-results", **values))


def illegal_talk(game: Game, card: Card) -> Iterator[Breach]:
    for talk in ("instructs", "informs"):
        if talk in card.status and not (card.maneuver and talk in card.maneuver.allows):
            names = [each.name for each in game.maneuvers.values() if talk in each.allows]
            options = Message("volley.talk-takes", names=names) if names else Message("volley.talk-never")
            message = Message(f"volley.illegal-{talk}", who=card.holder.name, options=options)
            yield Breach("illegal-talk", message)
