"""A log saved before a bundled game grew reads as it did."""

from pathlib import Path

import pytest

from deckgen.loading.game import load_game
from deckgen.logs.reading import log_of_text
from deckgen.words import InputError
from tests.editing import add_tactic, append
from tests.reading import load_log

FIRST_EDITION = Path(__file__).parents[1] / "format-1" / "bundled" / "fog-of-war"
GRID = "system,volley\n\nname,intention\nMage,Win\nGuard,Win\n\nround,who,1\n1,Mage,{}\n"


def card_in(game, cell):
    try:
        play = log_of_text(GRID.format(cell), game).plays[0]
    except InputError:
        return None
    return play.tactic, play.effect, play.grade, play.works, play.status


def test_no_beginning_of_a_new_name_changes_its_meaning(fog):
    first = load_game(FIRST_EDITION)
    new = [fog.tactics[key] for kind, key in fog.added if kind == "tactic"]
    cells = {
        f"{each.maneuver} {name[:length]}" for each in new for name in each.name for length in range(1, 8)
    }
    saved = {cell: card for cell in cells if (card := card_in(first, cell))}
    assert saved["attack Fuego"][0] == "witchfire"
    assert {cell: card_in(fog, cell) for cell in saved} == saved


def test_a_new_tactic_is_read_by_its_id_its_names_and_their_beginnings(fog):
    for each in (fog.tactics[key] for kind, key in fog.added if kind == "tactic"):
        for word in (each.id, *each.name, each.name.en[:4]):
            assert card_in(fog, f"{each.maneuver} {word}")[0] == each.id


def test_a_users_abbreviation_comes_before_a_new_whole_name(tmp_path):
    append(tmp_path / "game.yaml", "extends: fog-of-war\n")
    add_tactic(tmp_path, "holy-fireball")
    assert card_in(load_game(tmp_path), "attack holy fire")[0] == "holy-fireball"


@pytest.mark.parametrize(("cell", "armour"), [("", None), ("dorotea", 1)])
def test_a_fighter_is_a_new_character_only_if_the_log_says_so(read, fog, cell, armour):
    log = read(
        f"system,volley\n\nname,character\nDorotea,{cell}\nGuard\n\nround,beat,who,maneuver\n", game=fog
    )
    dorotea, guard = (each.character for each in log.fighters)
    assert (dorotea and dorotea.armour, guard.id) == (armour, "guard")


def test_a_file_beside_the_log_comes_before_a_new_character(read, fog, tmp_path):
    append(tmp_path / "dorotea.yaml", "name: Dot\nskills: {melee: 40}\n")
    log = read("system,volley\n\nname,character\n,dorotea\nGuard\n\nround,beat,who,maneuver\n", game=fog)
    assert (log.fighters[0].name, log.fighters[0].character.armour) == ("Dot", 0)


def test_a_log_that_we_write_names_a_new_character(cli, fog, tmp_path):
    options = ("--games", 1, "--bots", "random,random", "--logs", tmp_path)
    assert cli("simulate", "dorotea", "guard", *options).exit_code == 0
    assert load_log(next(tmp_path.glob("*.csv")), fog).fighters[0].character.id == "dorotea"
