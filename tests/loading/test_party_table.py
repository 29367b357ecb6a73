"""A party in one table: in a game's folder, given to `library`, or beside a scenario or a log."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from deckgen.check import check_log
from deckgen.loading.characters import find_character, find_characters
from deckgen.loading.game import load_game
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.words import words_for
from deckgen.logs.reading import log_of_text
from deckgen.logs.writing import write_log
from deckgen.words import InputError
from tests.logs.formats import delimited, rows_of, workbook
from tests.pdf import page_texts
from tests.reading import load_log

PARTY = """\
name,dex,actions,wounds,armour,melee,agility,training,gear,hand,player
Inés,15,3,5,1,55,60,fencing,sword dagger,"attack 2, react 2, observe 1",Marta
Orla,11,2,,,70%,,,"shield, old lamp",,
"""
INES = """\
name: Inés
dex: 15
actions: 3
wounds: 5
armour: 1
skills: {melee: 55, agility: 60}
training: [fencing]
gear: [sword, dagger]
hand: {attack: 2, react: 2, observe: 1}
"""
SPANISH = """\
El grupo

Nombre;DES;Acciones;Heridas;Armadura;Cuerpo a cuerpo;Agilidad;Entrenamiento;Equipo;Atacar;React;mano observar
Inés;15;3,0;5;1;55;60;esgrima;espada, daga;2;2;1
"""
IN_CELLS = 'hero,DEX,actions,wounds,armor,skills,training,gear,hand\nInés,15,3,5,1,"Melee: 55; agility 60",'
IN_CELLS += 'fencing,"sword\ndagger",attack x2 react×2 observe 1'
PLAY = "round,who,1\n1,Inés,none\n,Orla,none\n"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(content, name="characters.csv"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def traits(character):
    return character.model_dump(exclude={"where", "skills_at", "written_skills"}, warnings=False)


def said(problems):
    english, spanish = words_for(None, "en"), words_for(None, "es")
    assert all(english.say(each.message) != spanish.say(each.message) for each in problems)
    return [f"{each.where.line}: {english.say(each.message)}" for each in problems]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("party.csv", PARTY),
        ("grupo.csv", SPANISH.encode("utf-8-sig")),
        ("cells.csv", IN_CELLS),
        ("party.tsv", delimited(rows_of(PARTY), "\t").encode("utf-16")),
        ("party.xlsx", workbook(rows_of(PARTY))),
    ],
    ids=range(5),
)
def test_a_row_is_as_good_as_a_file(fog, name, content):
    (ines, *_), warnings = find_characters(fog, [save(content, name)])
    assert (traits(ines), warnings) == (traits(find_character(fog, save(INES, "ines.yaml"))[0]), ())


def test_a_games_table_adds_to_its_characters(fog):
    save("format: 2\nextends: fog-of-war\nskills: {melee: [Espada, Hacha]}", "ours/game.yaml")
    save("nombre,extiende,Espada,Hacha\nOrla,,45,70\nBruno,orla,80,\nKnight,guard,,", "ours/characters.csv")
    save("name: Two\ncast: [{character: Orla}, {character: bruno}]", "ours/scenarios/two.yaml")
    game = load_game("ours")
    assert [game.characters[key].skills["melee"] for key in ("orla", "bruno")] == [70, 80]
    assert game.characters["knight"].skills == fog.characters["guard"].skills
    assert ([role.character for role in game.scenarios["two"].cast], game.warnings) == (["orla", "bruno"], ())
    heroes, _ = find_characters(game, [save(Path("ours/characters.csv").read_text("utf-8"), "loose.csv")])
    assert [each.skills["melee"] for each in heroes[:2]] == [70, 80]


@pytest.mark.parametrize(
    ("table", "warning"),
    [
        ("name,player,likes\nInés,Marta,cats", "1: This is not read"),
        ("name,dex\nAntonino,fast", "2: This row is not read, since characters/antonino.yaml"),
    ],
)
def test_a_table_that_is_no_party_or_repeats_a_file_changes_no_character(
    game_dir, cases_game, table, warning
):
    save(table, game_dir / "characters.csv")
    game = load_game(game_dir)
    assert list(map(traits, game.characters.values())) == list(map(traits, cases_game.characters.values()))
    assert [each for each in said(game.warnings) if each.startswith(warning)]


def test_a_table_under_its_spanish_name_is_pointed_out(game_dir):
    save(PARTY, game_dir / "personajes.csv")
    assert "0: This is not read. Should it be named characters.csv?" in said(load_game(game_dir).warnings)


def test_a_row_of_totals_is_no_hero(fog):
    heroes, warnings = find_characters(fog, [save("name,dex\nA,9\nB,8\nTotal,17")])
    assert [each.id for each in heroes] == ["a", "b"]
    assert said(warnings)[0].startswith("4: The row “Total” is skipped")


def test_a_skill_may_be_below_nothing(fog):
    table = save('name,skills,grit\nA,"melee -1, agility: +2",-2')
    assert find_character(fog.on_dice("2d6"), f"{table}#a")[0].skills == {
        "melee": -1,
        "agility": 2,
        "grit": -2,
    }


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ("name,dex,acions\nA,1,2\nB,1,2", "1: Unknown column “acions”. Did you mean “actions”?"),
        ("nmae,dex,actions\nA,1,2", "1: Unknown column “nmae”"),
        ("name,dex,meele\nA,1,50\nB,1,60", "1: "),
        ("name,dex,job\nA,1,thief", "2: The column “job” is taken for a skill"),
        ("name,dex\nA,1\nB,fast", "3: "),
        ("name,dex\nA,1\na,2", "3: “a” is already the id of the row on line 2"),
        ("name,dex\n,1", "2: This row has neither a name nor an id"),
        ("name,hand\nA,attack react", "2: “attack react” does not give each Maneuver"),
        ("name,skills,melee\nA,melee 4,5", "2: This row gives"),
        ("name,Inés,Orla\ndex,15,11", "1: This table has no heading row of a party"),
        ("name,extends\nA,a", "2: "),
        pytest.param("name,dex" + "\nA,1" * 1000, "0: This file has more than 1000 rows", id="too-many"),
    ],
)
def test_a_mistake_is_told_once_at_its_line(fog, table, problem):
    with pytest.raises(InputError) as caught:
        find_characters(fog, [save(table)])
    (told,) = said(caught.value.problems)
    assert told.startswith(problem)


def test_a_scenario_and_a_log_beside_the_table_name_its_heroes(fog):
    save(PARTY, "camp/characters.csv")
    save(PARTY.replace("Orla,11", "Bruno,9"), "camp/foes.csv")
    save("name: Raid\ncast:\n- {character: Inés}\n- {character: 'foes.csv#bruno'}", "camp/raid.yaml")
    game, scenario = find_scenario(fog, "camp/raid.yaml")
    assert [game.characters[role.character].dex for role in scenario.cast] == [15, 9]

    save(
        "system,volley\nname,character,intention\nInés,ines,Win\nOrla,foes.csv#Bruno,Hold\n" + PLAY,
        "camp/log.csv",
    )
    log = load_log(Path("camp/log.csv"), fog)
    assert [each.character.dex for each in log.fighters] == [15, 9]
    save(write_log(fog, log), "camp/again.csv")
    assert [each.character.dex for each in load_log(Path("camp/again.csv"), fog).fighters] == [15, 9]


def test_a_fighter_added_to_a_scenario_is_the_hero_of_that_name(fog):
    save(PARTY)
    log = log_of_text("scenario,bridge\nname,intention\nInés,Win\nround,who,1\n1,Inés,none\n", fog)
    assert log.fighters[-1].character.dex == 15
    assert log_of_text(write_log(fog, replace(log, scenario=None)), fog).fighters[-1].character.dex == 15


def test_the_games_character_comes_before_a_hero_of_that_name(fog):
    save(PARTY.replace("Orla", "Antonino"))
    fighters = "name,intention,character\nInés,Win,ines\nAntonino,Hold,\n"
    text = "system,volley\n" + fighters + PLAY.replace("Orla", "Antonino")
    assert log_of_text(text, fog).fighters[1].character is fog.characters["antonino"]
    (finding,) = check_log(save(text, "log.csv"), fog).findings
    assert (finding.line, finding.severity) == (4, "warning")
    assert "characters.csv#Antonino" in finding.message


def test_a_partys_changed_cards_share_sheets(cli):
    assert cli("library", save(PARTY)).exit_code == 0
    save(PARTY.replace("Inés,15", "Inés,16").replace("Orla,11", "Orla,12"))
    assert cli("library", "characters.csv", "--changed", "--backs", "none").exit_code == 0
    assert cli("library", "characters.csv", "--backs", "none").exit_code == 0
    save(PARTY)
    assert cli("library", "characters.csv", "--changed", "--backs", "none").exit_code == 0
    (page,) = page_texts(Path("output/changed.pdf"))
    assert "Inés" in page
    assert "Orla" in page
    listed = json.loads(cli("library", "orla", "characters.csv#Inés", "--format", "json").stdout)
    assert [each["id"] for each in listed["characters"]] == ["orla", "ines"]
    assert "as in “characters.csv#ines”" in cli("simulate", "characters.csv", "antonino").output
