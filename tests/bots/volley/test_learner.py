"""The learner on games whose best strategy is known."""

import pytest

from deckgen.loading.game import load_game

THROWS = ("rock", "paper", "scissors", "sulk")


def rock_paper_scissors(folder, rock_deals=1):
    """One card a Round, and the winner of a throw wounds the loser. Sulking loses to everything."""
    files = {
        "game.yaml": "name: Rock, paper, scissors\nvolley: 1\nwounds: 40",
        "maneuvers.yaml": "\n".join(f"{each}: {{name: {each}, basic: show-{each}}}" for each in THROWS),
        "tactics.yaml": "\n".join(
            f"show-{each}: {{name: Show {each}, maneuver: {each}, automatic: yes}}" for each in THROWS
        ),
        "matrix.yaml": f"""
rock:
  rock: immediate
  paper: {{effect: immediate, wounds: {{rock: 1}}}}
  scissors: {{effect: immediate, wounds: {{scissors: {rock_deals}}}}}
  sulk: {{effect: immediate, wounds: {{sulk: 1}}}}
paper:
  paper: immediate
  scissors: {{effect: immediate, wounds: {{paper: 1}}}}
  sulk: {{effect: immediate, wounds: {{sulk: 1}}}}
scissors:
  scissors: immediate
  sulk: {{effect: immediate, wounds: {{sulk: 1}}}}
sulk:
  sulk: immediate""",
        "characters/child.yaml": "name: Child\ndex: 10",
    }
    (folder / "characters").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return load_game(folder)


@pytest.mark.parametrize(
    ("rock_deals", "equilibrium"), [(1, [1 / 3, 1 / 3, 1 / 3, 0]), (2, [1 / 4, 1 / 2, 1 / 4, 0])]
)
def test_it_finds_the_equilibrium_of_rock_paper_scissors(tmp_path, playtest, rock_deals, equilibrium):
    test = playtest(rock_paper_scissors(tmp_path, rock_deals), "child", "child")
    test.train(6000)
    played = test.play(["learner", "learner"], 200).maneuvers
    shares = [(played["Child 1", each] + played["Child 2", each]) / played.total() for each in THROWS]
    assert shares == pytest.approx(equilibrium, abs=0.06)  # the pull to variety costs a few points
    assert shares[-1] < 0.005


def test_attack_first_takes_its_favourite_from_the_data(tmp_path, playtest):
    played = playtest(rock_paper_scissors(tmp_path, 2), "child", "child").play(["attack-first", "random"], 5)
    assert {card for who, card in played.maneuvers if who == "Child 1"} == {"rock"}
