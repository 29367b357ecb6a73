"""Fog of War: cards laid a Volley at a time and turned a beat at a time.

`Conflict` plays; `referee` feeds it a log. A beat goes through `aim`, `tactics`, `execution`,
`consequences` and `intentions`, in that order.
"""

from deckgen.rules.volley.card import Card, Condition
from deckgen.rules.volley.conflict import Conflict
from deckgen.rules.volley.replay import referee, replay
from deckgen.rules.volley.standing import Standing

__all__ = ["Card", "Condition", "Conflict", "Standing", "referee", "replay"]
