"""Goals and places, as print words them."""

from pathlib import Path

import pytest

from deckgen.loading.game import load_game
from deckgen.loading.goals import worksites
from deckgen.printing.content.goals import goal_of, worksite_rule
from deckgen.printing.kit import set_up
from deckgen.printing.layout import Page
from deckgen.printing.layout.figures.goals import goal_panel
from deckgen.printing.render.pdf import to_pdf
from tests.pdf import text_of

GAME = load_game(Path(__file__).parents[1] / "goal-cases/game")


@pytest.mark.parametrize(
    ("lang", "name", "role", "said"),
    [
        ("en", "gate", 0, "TO WIN Win Winch: mark 2 steps. 1 2"),
        ("es", "gate", 1, "PARA GANAR Win Sigue en pie al acabar la Ronda 2. 1 2"),
        ("en", "escape", 0, "TO WIN Win Winch: mark 1 step. Then: End a Round in zone 1, Road."),
        ("es", "escape", 1, "META Win Impide a Antonino lograr su meta."),
        ("en", "melee", 1, "FINAL INTENTION Win"),
    ],
)
def test_a_goal_is_printed_with_a_circle_for_each_step_or_round(lang, name, role, said):
    job, scenario = set_up(GAME, lang), GAME.scenarios[name]
    panel = goal_panel(job, goal_of(job.words, scenario, scenario.cast[role]), 300)
    assert text_of(to_pdf([Page(job.options.page, panel.shapes)])) == said


def test_a_place_says_from_where_and_with_what_it_is_worked():
    site = worksites(GAME.scenarios["gate"], "en")["Winch"]
    rule = worksite_rule(GAME, set_up(GAME, "en").words, site)
    assert rule.startswith("From zone 3, point Observe or Endure at it and roll Grit.")


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("kind", ["prevent", "protect"])
def test_a_side_s_name_may_be_of_either_number(lang, kind):
    words = set_up(GAME, lang).words
    assert len({words(f"goal-tracks.{kind}", what="los Guardias", n=members) for members in (1, 3)}) == 1
