"""Who fights, and on what ground."""

from typing import NamedTuple

from deckgen.model.game import Game
from deckgen.model.log import Fighter, Log
from deckgen.model.problems import InputError
from deckgen.model.scenario import Scenario
from deckgen.model.words import Words

PLAIN_GROUND = 3  # zones, where no scenario says


class Arena(NamedTuple):
    game: Game
    opening: Log  # the settings and the fighters, with no play yet
    zones: range

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(fighter.side or fighter.name for fighter in self.opening.fighters))


def arena(game: Game, scenario: Scenario, words: Words) -> Arena:
    if game.wounds == "off":
        raise InputError.at(game.where, "simulate.no-wounds")
    ground = len(scenario.zones) or max(PLAIN_GROUND, *(role.zone or 0 for role in scenario.cast))
    first = 0 if any(role.zone == 0 for role in scenario.cast) else 1
    middle = (ground + 1) // 2 if game.has_zones else None
    fighters = [
        Fighter(
            role.name.of(words.lang),
            character=game.characters[role.character],
            side=role.side,
            count=role.count,
            intention=role.intention.of(words.lang) or words("simulate.intention"),
            zone=middle if role.zone is None else role.zone,
        )
        for role in scenario.cast
    ]
    rules = frozenset([*game.rules, *scenario.rules])
    opening = Log(
        "volley", tuple(fighters), dice=game.dice, rules=rules, volley=game.volley, wounds=game.wounds
    )
    made = Arena(game, opening, range(first, ground + 1))
    if len(made.sides) < 2:
        raise InputError.at(scenario.where, "simulate.one-side")
    return made
