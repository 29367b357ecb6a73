"""How `check` says that everyone ends, and the scenario that `--carry` makes of it."""

import json
import re
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from deckgen.loading.game import load_game
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.setups import scenario_log
from deckgen.loading.words import words_for
from tests.conftest import CASES

GOAL_CASES = CASES.parent / "goal-cases"
GAME = GOAL_CASES / "game"

SKIRMISH = """\
system,volley
wounds,2
name,character,side,count,hurt,intention,zone
Orla,heroes/orla.yaml,The Crew,,1,Win,1
Witch,,The Crew,,,Win,1
Knight,,watch,,,Hold,1
Mob,guard,watch,4,3,Hold,2
round,who,1,2,3,4,results
1,Orla,none,none,none,none
,Witch,none,none,none,none,leaves
,Knight,none x
,Mob,none,none,none,none
"""


@pytest.fixture
def check(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("heroes").mkdir()
    Path("heroes/orla.yaml").write_text("name: Orla\nextends: knight\nwounds: 5\nskills: {melee: 71}")

    def run(text, *options):
        Path("log.csv").write_text(text, encoding="utf-8")
        return cli("check", "log.csv", "--game", GAME, *options)

    return run


def carried(path):
    game, scenario = find_scenario(load_game(GAME), str(path))
    return scenario_log(game, words_for(game), scenario)


def test_the_summary_says_how_everyone_ends(check):
    result = check(SKIRMISH)
    assert result.exit_code == 0
    for line in ("Orla: wounds 1, zone 1", "Witch: left the fight, wounds 0", "Knight: out, wounds 0"):
        assert line in result.output
    assert "Mob: wounds 3, 3 of 4 standing, zone 2" in result.output
    (log,) = json.loads(check(SKIRMISH, "--format", "json", "--carry", "next.yaml").stdout)["logs"]
    assert log["outcome"]["fighters"][2:] == [
        {"who": "Knight", "wounds": 0, "zone": 1, "out": True},
        {"who": "Mob", "wounds": 3, "zone": 2, "out": False},
    ]


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", ["red, by a decisive goal", "zone 3 (Gate)"]),
        ("es", ["por meta decisiva", "heridas 0, zona 3"]),
    ],
)
def test_a_goal_is_said_to_have_won(check, lang, said):
    output = check((GOAL_CASES / "work-wins.csv").read_text(), "--lang", lang).output
    assert all(each in output for each in said)


@pytest.mark.parametrize("path", ["next.yaml", "week 2/next.yaml"])
def test_those_left_standing_start_the_next_fight(check, cli, path):
    assert check(SKIRMISH, "--carry", path).exit_code == 0
    setup = carried(path)
    assert [(each.name, each.side, each.count, each.hurt) for each in setup.fighters] == [
        ("Orla", "the-crew", 1, 1),
        ("Witch", "the-crew", 1, 0),
        ("Mob", "watch", 3, 1),
    ]
    orla = setup.fighters[0].character
    assert (orla.skills["melee"], orla.armour, orla.wounds) == (71, 1, 5)
    assert [setup.wound_limit(each) for each in setup.fighters[:3:2]] == [5, 2]
    assert ("heroes/orla.yaml" in Path(path).read_text()) == (path == "next.yaml")

    log = Path(path).with_name("second.csv")
    log.write_text("scenario,next\nround,who,1\n1,Orla,none w1\n,Witch,none\n,Mob,none w1")
    assert cli("check", log, "--game", GAME).exit_code == 0


def test_the_next_scenario_is_built_and_simulated(check, cli):
    check((GOAL_CASES / "armour.csv").read_text(), "--carry", "next.yaml")
    assert [each.hurt for each in carried("next.yaml").fighters] == [1, 3, 1, 0]
    assert (
        cli("simulate", "--game", GAME, "--scenario", "next.yaml", "--games", 5, "--bots", "random").exit_code
        == 0
    )
    assert cli("build", "--game", GAME, "--scenario", "next.yaml", "-o", "out").exit_code == 0


@pytest.mark.parametrize("lang", ["en", "es"])
def test_with_one_side_left_it_says_what_to_add(check, lang):
    output = check(
        SKIRMISH.replace(",Mob,none,none,none,none", ",Mob,none,none,none,none,out"),
        "--carry",
        "next.yaml",
        "--lang",
        lang,
    ).output
    example = output[output.index("- {character") :].splitlines()[0]
    text = Path("next.yaml").read_text("utf-8")
    assert example in text
    Path("next.yaml").write_text(text + example, "utf-8")
    assert len({each.side for each in carried("next.yaml").fighters}) == 2


def test_wounds_in_doubt_are_said_and_not_guessed(check):
    log = "scenario,gate\nround,who,1\n1,Antonino,At>Bo\n,Bonifacio,none"
    output = check(log, "--carry", "next.yaml").output
    assert "Bonifacio: wounds not known" in output
    assert "does not settle the wounds of Bonifacio" in output
    assert "# The log does not settle the wounds of Bonifacio" in Path("next.yaml").read_text()
    assert "hurt:" not in Path("next.yaml").read_text()


def test_a_fight_in_slots_carries_its_rules_and_its_numbers(check):
    log = "system,slots\norder,chaosium\nrules,usurp\nname,dex,actions,gear\nAntonino,9\n"
    log += "Wolf,15,2,fangs\nBonifacio\n"
    output = check(log + "turn,slot,who,deed,status\n1,1,Bonifacio,,out", "--carry", "next.yaml").output
    assert "Antonino: standing\n" in output
    assert "Wolf has no character in the log. Write their skills in next-wolf.yaml" in output
    setup = carried("next.yaml")
    assert (setup.system, setup.order, setup.rules) == ("slots", "chaosium", {"usurp"})
    assert [(each.name, each.dex) for each in setup.fighters] == [("Antonino", 9), ("Wolf", 15)]
    assert setup.fighters[1].gear == {"fangs"}


def test_a_trimmed_hand_is_whole_again(check):
    cast = (
        "[{character: heroes/orla.yaml, intention: A, hand: {attack: 0}}, {character: guard, intention: B}]"
    )
    Path("first.yaml").write_text(f"name: First\ncast: {cast}")
    check("scenario,first\nround,who,1\n1,Orla,none\n,Guard,none", "--carry", "later/next.yaml")
    assert carried("later/next.yaml").fighters[0].character.hand["attack"]


def test_no_file_of_the_users_is_replaced(check):
    assert check(SKIRMISH, "--carry", "next.yaml").exit_code == 0
    assert check(SKIRMISH.replace("4,3,Hold", "4,5,Hold"), "--carry", "next.yaml").exit_code == 0
    before = Path("next.yaml").read_text()
    result = check(
        "scenario,next\nround,who,1\n1,Orla,none\n,Witch,none x\n,Mob,none", "--carry", "next.yaml"
    )
    assert (result.exit_code, Path("next.yaml").read_text()) == (2, before)
    assert "The log itself uses this file" in result.output

    Path("next.yaml").write_text(mine := before + "# mine")
    assert (check(SKIRMISH, "--carry", "next.yaml").exit_code, Path("next.yaml").read_text()) == (2, mine)
    Path("out").mkdir()
    Path("out/next-orla.yaml").write_text("name: Mine")
    assert check(SKIRMISH, "--carry", "out/next.yaml").exit_code == 2
    assert [each.name for each in Path("out").iterdir()] == ["next-orla.yaml"]


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        (SKIRMISH, ["--carry", "next.csv"], "ends in .yaml"),
        (SKIRMISH, ["log.csv", "--carry", "next.yaml"], "2 logs are given"),
        ("scenario,nowhere\nwho,round\n", ["--carry", "next.yaml"], "cannot be read"),
    ],
)
def test_what_cannot_be_carried_is_refused(check, text, options, said):
    result = check(text, *options)
    assert (result.exit_code, list(Path().glob("next*"))) == (2, [])
    assert said in result.output


def test_a_fight_printed_for_a_party_carries_its_heroes_and_not_their_copies(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("characters.csv").write_text("name,melee,grit\nDame Hilde,70,60\n")
    Path("pip.yaml").write_text("name: Pip\nskills: {melee: 40}")
    Path("rite.yaml").write_text(
        "name: The Chapel\nplaces: {rite: {name: Rite, steps: 4, by: [endure]}}\ncast:\n"
        "- {character: Dame Hilde, side: party, intention: Finish, goal: {work: rite}, hurt: 1}\n"
        "- {character: pip.yaml, side: party, intention: Watch}\n"
        "- {character: guard, name: Cultist, intention: Stop them, gm: true}"
    )
    assert cli("build", "--scenario", "rite.yaml", "--only", "fight").exit_code == 0
    first_page = PdfDocument("output/scenario-rite.pdf")[0].get_textpage().get_text_range()
    assert re.search(r"party · Wounds\s1", first_page) and "Guard" not in first_page
    Path("output/log.csv").write_text(
        "scenario,rite-scenario.yaml\nround,who,1\n1,Dame Hilde,End>Ri\n,Pip,none\n,Cultist,none"
    )
    assert "Rite: step 1 of 4, by party" in cli("check", "output/log.csv", "--carry", "next.yaml").output
    Path("characters.csv").write_text("name,melee,grit\nDame Hilde,80,60\n")
    Path("pip.yaml").write_text("name: Pip\nskills: {melee: 50}")
    game, scenario = find_scenario(load_game("fog-of-war"), "next.yaml")
    assert [game.characters[role.character].skills["melee"] for role in scenario.cast[:2]] == [80, 50]
    assert "Did you mean “Dame Hilde”" in cli("library", "Hilde").output


def test_a_log_that_stops_at_the_winning_beat_names_the_winner(check):
    Path("door.yaml").write_text(
        "name: The Door\nplaces: {door: {steps: 1}}\ncast:\n"
        "- {character: knight, intention: Open it, goal: {work: door}, decisive: true}\n"
        "- {character: guard, intention: Stop them}"
    )
    log = "scenario,door.yaml\nround,who,1\n1,Knight,{}\n,Guard,none"
    assert "Knight has won by a decisive goal. Only the rest" in check(log.format("Obs>door")).output
    assert "not over yet" in check(log.format("none")).output


@pytest.fixture
def printed(cli, tmp_path, monkeypatch):
    """Prints a fight for a hero's file, and checks a log of it in the output folder."""
    monkeypatch.chdir(tmp_path)

    def run(file, text, *options, role="", carry="next.yaml"):
        Path(file).parent.mkdir(exist_ok=True)
        Path(file).write_text(f"name: Hilde\n{text}")
        cast = f"[{{character: {file}, intention: A, {role}}}, {{character: guard, intention: B}}]"
        Path("yard.yaml").write_text(f"name: Yard\ncast: {cast}")
        assert cli("build", "--scenario", "yard.yaml", "--only", "fight", *options).exit_code == 0
        Path("output/log.csv").write_text(
            "scenario,yard-scenario.yaml\nround,who,1\n1,Hilde,none\n,Guard,none"
        )
        result = cli("check", "output/log.csv", "--carry", carry, *options)
        assert result.exit_code == 0, result.output

    return run


def test_a_copy_gives_way_to_its_original_and_not_to_a_namesake(printed, tmp_path):
    (tmp_path / "hilde.yaml").write_text("name: Hilde\nskills: {melee: 10}")
    printed("heroes/dame.yaml", "skills: {melee: 70}", "--game", GAME)
    assert "character: heroes/dame.yaml" in Path("next.yaml").read_text()


def test_a_copy_stands_in_for_an_original_out_of_reach_with_the_whole_hand(printed):
    printed("dame.yaml", "extends: knight", "--game", GAME, role="hand: {attack: 0}", carry="far/next.yaml")
    assert carried("far/next.yaml").fighters[0].character.hand["attack"] == 2


def test_a_users_file_is_no_copy_whatever_it_is_called(check):
    Path("heroes/orla.yaml").rename("player-character-1.yaml")
    check(SKIRMISH.replace("heroes/orla", "player-character-1"), "--carry", "next.yaml")
    assert "character: player-character-1.yaml" in Path("next.yaml").read_text()


def test_a_hero_without_power_is_copied_without(printed, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/game.yaml").write_text("name: Mine\nextends: fog-of-war\npower: 2")
    printed("dame.yaml", "skills: {melee: 70}\npower: 0", "--game", "game", carry="far/next.yaml")
    game, scenario = find_scenario(load_game("game"), "far/next.yaml")
    assert game.characters[scenario.cast[0].character].power == 0


def test_sides_that_differ_only_by_a_sign_stay_apart(check):
    check(SKIRMISH.replace("The Crew", "🔴").replace("watch", "🔵"), "--carry", "next.yaml")
    assert len({each.side for each in carried("next.yaml").fighters}) == 2
