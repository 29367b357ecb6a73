"""The first game's one page of rules, which says only what its scenario brings up."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from deckgen.dice import Grade
from deckgen.engine.volley.library import library
from deckgen.game import MM, Role, Scenario
from deckgen.loading.cast import character_in
from deckgen.loading.goals import worksites
from deckgen.printing.content.cards import Card
from deckgen.printing.content.first_beat import first_beat
from deckgen.printing.content.goals import goal_of
from deckgen.printing.layout import UNBOUNDED, Box, Drawing, Page, Pen, PrintJob, beside
from deckgen.printing.layout.emblems import portrait
from deckgen.printing.layout.figures.keys import token_legend
from deckgen.printing.layout.figures.playbook_parts import cell_key
from deckgen.printing.layout.figures.round import fan
from deckgen.printing.layout.pages.briefing import scene
from deckgen.printing.layout.sheets.blocks import Figure
from deckgen.printing.layout.sheets.sheet import Sheet
from deckgen.words import Markup, Table

_PORTRAIT = 13 * MM
_GAP = 3.5 * MM


class Contents(NamedTuple):
    """The numbers of the pages after the rules."""

    log: range
    cards: range
    playbooks: range
    boards: range
    sheets: int  # of the whole file
    has_mat: bool  # with places for the cards; else its boards are a map


def rules_pages(job: PrintJob, scenario: Scenario, cards: Sequence[Card], contents: Contents) -> list[Page]:
    game, words, cast = job.game, job.words, scenario.cast
    edge, sites = words(f"printing.{job.options.flip}-edge"), worksites(scenario, words.lang)
    grades = game.dice.grades
    known = [tactic for role in cast for tactic in library(game, character_in(game, role)).values()]
    data = {
        **scene(job, scenario),
        "to_print": _contents(job, contents, len(cards)),
        "printing": words.marked(
            f"first-game.print-{'duplex' if job.options.is_duplex else job.options.backs}",
            edge=edge,
            n=contents.sheets,
        ),
        "mat": contents.has_mat,
        "log_page": contents.log[0],
        "first": words.say(cast[0].name),
        "example": first_beat(game, words, scenario),
        "sites": words("first-game.any-of", names=list(sites)) if sites else "",
        "closes_in": "close-in" in game.rules,
        "decisive": any(role.decisive for role in cast),
        "group": len(cast) > 2,
        "aimed": "aimed-modifier" in game.rules,
        "graded": game.dice.is_graded,
        "fumble": next((words.say(each.label) for each in grades if each.rank == Grade.FUMBLE), ""),
        "helps": any(tactic.target == "ally" for tactic in known),
        "mirrors": any(tactic.move == "mirror" for tactic in known),
        "stacks": any(token.max > 1 for token in game.tokens.values()),
        "power": any(tactic.cost for tactic in known),
    }
    kinds = list({card.id: card for card in cards if card.owner == cards[0].owner}.values())
    figures: dict[str, Figure] = {
        "hand": lambda width: fan(job, kinds[:4], width, 36 * MM),
        "goals": partial(_goals, job, scenario),
        "effects": partial(cell_key, job),
        "tokens": partial(token_legend, job, size=9),
    }
    return Sheet(job, "first-game", data, figures).pages()


def _contents(job: PrintJob, contents: Contents, cards: int) -> Table:
    def pages(numbers: range) -> str:
        runs_on = len(numbers) > 2 or (len(numbers) == 2 and numbers.step == 1)
        return f"{numbers[0]}–{numbers[-1]}" if runs_on else ", ".join(map(str, numbers))

    words = job.words
    listed = {
        words("first-game.log"): contents.log,
        words("first-game.cards", n=cards): contents.cards,
        words("first-game.playbooks"): contents.playbooks,
        words("first-game.mat"): contents.boards,
    }
    heads = [what for what, numbers in listed.items() if numbers]
    cells = [words("first-game.page", pages=pages(listed[what]), n=len(listed[what])) for what in heads]
    return Table(heads, [cells], align=["center"] * len(heads))


def _goals(job: PrintJob, scenario: Scenario, width: float) -> list[Drawing]:
    """Each fighter's portrait beside what they are after, two to a row."""
    shown = [_goal(job, scenario, role, (width - _GAP) / 2) for role in scenario.cast]
    return [beside(shown[start : start + 2], _GAP)._replace(width=width) for start in range(0, len(shown), 2)]


def _goal(job: PrintJob, scenario: Scenario, role: Role, width: float) -> Drawing:
    words, character = job.words, job.game.characters[role.character]
    pen, goal = Pen(job, character.color, character.where), goal_of(words, scenario, role)
    portrait(pen, Box(0, 0, _PORTRAIT, _PORTRAIT), character.icon)
    box = Box(_PORTRAIT + 2 * MM, 0, width - _PORTRAIT - 2 * MM, UNBOUNDED)
    text = Pen(job, character.color, character.where)
    title = " · ".join(filter(None, [words.say(role.name), goal.title]))
    top = text.name(box, title, "name", "top", color="accent-text")
    conditions = Markup(" ".join(each.text for each in goal.conditions))
    key = "goal-of-work" if any(each.kind == "work" for each in role.goal) else "goal"
    said = words.marked(f"first-game.{key}", label=goal.label, conditions=conditions) if conditions else ""
    height = top + text.text(box._replace(y=top), said, "small", size=8.5)
    pen.place(text.drawing(width, height), 0, max(_PORTRAIT - height, 0) / 2)
    return pen.drawing(width, max(height, _PORTRAIT) + 1)
