"""The pages that set a scenario's scene: the game master's, and the first game's opening."""

from functools import partial

from deckgen.content.decks import writer_for
from deckgen.content.mechanics import token_key
from deckgen.content.opposition import cast_table, opposition
from deckgen.content.table import Table
from deckgen.layout.drawing import Drawing, Page
from deckgen.layout.figures import turn_order
from deckgen.layout.figures.keys import effect_key, legend
from deckgen.layout.figures.matrix import matrix_strips
from deckgen.layout.figures.opposition import foe_strips
from deckgen.layout.figures.round import fan
from deckgen.layout.press import Press
from deckgen.layout.sheets.blocks import Figure
from deckgen.layout.sheets.sheet import Sheet
from deckgen.load.cast import scenario_cast
from deckgen.model.paper import MM
from deckgen.model.scenario import Scenario
from deckgen.model.text import Message
from deckgen.model.words import Markup

_PITCHES = (5.2, 4.4, 3.8, 3.2)  # of a Tactic's row, in mm


def _scene(press: Press, scenario: Scenario) -> dict[str, object]:
    say = press.words.say
    return {
        "name": say(scenario.name),
        "story": Markup(say(scenario.text)),
        "cast": cast_table(press.game, press.words, scenario),
        "places": say(list(scenario.places.values())),
        "rules": say([Message(f"log-words.{rule}") for rule in scenario.rules]),
        "slots": scenario.system == "slots",
        "sequence": f"sequence-{scenario.order}",
        "flow": f"flow-{_way_of_turns(scenario)}",
        "cards": scenario.system == "volley",
    }


def _way_of_turns(scenario: Scenario) -> str:
    if scenario.system == "duel":
        return "duel"
    return "house-rules" if "link-actions" in scenario.rules else scenario.order


def briefing_pages(press: Press, scenario: Scenario) -> list[Page]:
    """With the tallest rows that keep it to one page; an opposition too varied for that runs on."""
    foes = opposition(press.game, press.words, scenario)
    keys = {f"foe-{index}": foe for index, foe in enumerate(foes)}
    data = {
        **_scene(press, scenario),
        "foes": tuple(keys),
        "squads": any(role.count > 1 for role in scenario.cast),
    }
    turns = turn_order.figures(press, scenario_cast(press.game, scenario, press.words.lang))
    for pitch in _PITCHES:
        figures: dict[str, Figure] = {
            key: partial(foe_strips, press, foe, pitch=pitch * MM) for key, foe in keys.items()
        }
        figures["tokens"] = lambda width: legend(
            press, token_key(press.game, press.words), width, across=2, size=7
        )
        figures["matrix"] = lambda width: matrix_strips(press, width, 150 * MM)
        figures["effects"] = partial(legend, press, effect_key(press), across=3)
        if len(pages := Sheet(press, "briefing", data, {**turns, **figures}).pages()) == 1:
            break
    return pages


def first_page(press: Press, scenario: Scenario, to_print: Table) -> list[Page]:
    def hand(width: float) -> Drawing:
        game = press.game
        character = game.characters[scenario.cast[0].character]
        writer = writer_for(game, press.words, character)
        return fan(
            press, [writer.maneuver(game.maneuvers[key]) for key in character.hand][:4], width, 52 * MM
        )

    data = {**_scene(press, scenario), "to_print": to_print}
    tokens = partial(legend, press, token_key(press.game, press.words), size=9)
    return Sheet(press, "first-game", data, {"hand": hand, "tokens": tokens}).pages()
