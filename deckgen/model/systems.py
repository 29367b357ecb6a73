"""The three combat systems and their optional rules."""

from typing import Literal, get_args

System = Literal["volley", "slots", "duel"]
SYSTEMS: tuple[System, ...] = get_args(System)

Order = Literal["chaosium", "joc"]
ORDERS: tuple[Order, ...] = get_args(Order)

NUMBERS_NEEDED: dict[System, tuple[str, ...]] = {"slots": ("dex", "actions"), "duel": ("dex",), "volley": ()}

HOUSE_RULES = ("link-actions", "link-turns", "usurp")
VOLLEY_OPTIONS = ("defender-wins-ties", "free-change")

MOST_FIGHTERS = 100
LONGEST_NAME = 100  # of a fighter
LONGEST_VOLLEY = 12
