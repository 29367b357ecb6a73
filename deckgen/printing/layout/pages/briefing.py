"""The game master's page of a scenario."""

from functools import partial

from deckgen.engine.volley.execution import squad_bonus
from deckgen.game import MM, Scenario
from deckgen.loading.cast import scenario_cast
from deckgen.printing.content.grade_ruler import grade_ruler, ratings
from deckgen.printing.content.opposition import cast_table, emblem_key, opposition, place_lines
from deckgen.printing.content.rulings import ruling_lines
from deckgen.printing.layout import Page, PrintJob
from deckgen.printing.layout.figures import turn_order
from deckgen.printing.layout.figures.cast import goal_rows
from deckgen.printing.layout.figures.foes import foe_strips, tactic_strips
from deckgen.printing.layout.figures.keys import effect_legend, token_legend
from deckgen.printing.layout.figures.log_keys import text_columns
from deckgen.printing.layout.figures.matrix import matrix_strips
from deckgen.printing.layout.figures.playbook_parts import ruler_strips
from deckgen.printing.layout.sheets.sheet import Sheet
from deckgen.words import Markup, Message


def scene(job: PrintJob, scenario: Scenario) -> dict[str, object]:
    say = job.words.say
    order = "house-rules" if "link-actions" in scenario.rules else scenario.order
    return {
        "name": say(scenario.name),
        "story": Markup(say(scenario.text)),
        "cast": cast_table(job.game, job.words, scenario),
        "places": say([scenario.place_name(key) for key in scenario.places]),
        "rules": say([Message(f"log-words.{rule}") for rule in scenario.rules]),
        "slots": scenario.system.has_slots,
        "sequence": f"sequence-{scenario.order}",
        "flow": "flow-duel" if scenario.system.has_holder else f"flow-{order}",
        "cards": scenario.system.has_cards,
    }


def briefing_pages(job: PrintJob, scenario: Scenario) -> list[Page]:
    """The scene and its goals, then the game master's fighters and their Tactics."""
    game, words, with_cards = job.game, job.words, scenario.system.has_cards
    foes = {f"foe-{index}": foe for index, foe in enumerate(opposition(game, words, scenario))}
    options = [
        rule for rule in scenario.system.options if with_cards and rule in (*game.rules, *scenario.rules)
    ]
    if len(scenario.cast) == 2:  # who meet no card but each other's
        options = [rule for rule in options if rule != "aimed-modifier"]
    notes = (*place_lines(game, words, scenario), *ruling_lines(words, options))
    books = [foe.book for foe in foes.values() if foe.book]
    ranks = game.dice.successes
    data = {
        **scene(job, scenario),
        "foes": tuple(foes),
        "emblems": emblem_key(game, words, foes.values()),
        "squads": any(role.count > 1 for role in scenario.cast),
        "goals": any(role.goal for role in scenario.cast),
        "roster": len(cast_table(game, words, scenario).head) > 1,  # else it would list only names
        "decisive": any(role.decisive for role in scenario.cast),
        "notes": bool(notes),
        "successes": "/".join(words.say(each.label) for each in ranks)
        if ranks[1:] and game.wounds != "off"
        else "",
        "graded": game.dice.is_graded and bool(books),
    }
    figures = turn_order.figures(job, scenario_cast(game, scenario, words.lang))
    figures["goals"] = partial(goal_rows, job, scenario)
    figures["notes"] = partial(text_columns, job, notes)
    figures["tokens"] = partial(token_legend, job, across=2)
    figures["matrix"] = partial(matrix_strips, job, height=130 * MM)
    figures["effects"] = partial(effect_legend, job)
    bonuses = {squad_bonus(game, n) for role in scenario.cast if role.gm for n in range(1, role.count + 1)}
    numbers = sorted({each + bonus for book in books for each in ratings(book) for bonus in bonuses})
    figures["grades"] = lambda width: ruler_strips(job, grade_ruler(game.dice, words, numbers), width)
    figures |= {key: partial(foe_strips, job, foe) for key, foe in foes.items()}
    figures |= {f"{key}-tactics": partial(tactic_strips, job, foe) for key, foe in foes.items()}
    return Sheet(job, "briefing", data, figures).pages()
