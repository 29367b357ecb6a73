"""Files saved with format 2 open as they are. `test_promises.py` has those of format 1."""

from pathlib import Path
from shutil import copytree

import pytest

import deckgen
from tests.pdf import text_of

KEPT = Path(__file__).parent / "format-2"
GAME = KEPT / "game"


def test_a_saved_game_prints_with_its_dice_party_and_goals(cli, tmp_path):
    result = cli("build", "--game", GAME, "--scenario", "sluice", "-o", tmp_path)
    assert (result.exit_code, result.stderr) == (0, "")
    printed = text_of(tmp_path / "scenario-sluice.pdf").casefold()
    assert all(said in printed for said in ("tomás", "marsh light", "poultice", "heave 2 times", "two sixes"))


def test_a_saved_deck_prints(cli, tmp_path):
    cli("build", "--game", GAME, "--only", "loot", "-o", tmp_path)
    assert text_of(tmp_path / "loot.pdf").count("overnight") == 2


def test_a_saved_manifest_says_which_cards_have_gone(cli, tmp_path):
    game = copytree(GAME, tmp_path / "game")
    (game / "decks/loot.csv").write_text("name\nRope\n")
    result = cli("build", "--game", game, "--only", "loot", "--since", KEPT / "manifest.json", "-o", tmp_path)
    assert "2 old cards to take out" in result.output


def test_a_saved_log_of_that_game_ends_as_it_did():
    ruling = deckgen.check_log(GAME / "logs/sluice.csv", GAME)
    assert (ruling.verdict, ruling.outcome.winner) == ("legal", "party")
    assert [each.wounds for each in ruling.outcome.fighters] == [0, 1, 3]


@pytest.mark.parametrize("name", ["alarm", "bridge", "the-will", "the-mill", "holy-company"])
def test_a_saved_log_of_a_bundled_scenario_is_still_won_by_its_goal(name):
    """The log states its winner and every result, so a changed number makes it illegal."""
    ruling = deckgen.check_log(KEPT / f"logs/{name}.csv")
    assert (ruling.verdict, ruling.outcome.by_goal) == ("legal", True)
