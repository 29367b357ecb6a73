"""What looks meant for us is read, or named in a warning."""

import pytest
from openpyxl import Workbook

from deckgen.loading.characters import load_character
from deckgen.loading.game import load_game
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.template_slips import template_slips
from deckgen.loading.words import words_for
from deckgen.words.problems import InputError

CUT = "name,maneuver,skill\nLow Cut,attack,melee\n"


def said(problems):
    return [f"{each.where.line}: {words_for(None).say(each.message)}" for each in problems]


@pytest.fixture
def house(tmp_path):
    """Loads a game that extends Fog of War with these files."""

    def load(files):
        for name, text in {"game.yaml": "extends: fog-of-war\nname: House\n", **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_game(tmp_path)

    return load


@pytest.fixture
def hero(fog, tmp_path):
    def load(text):
        (tmp_path / "hero.yaml").write_text(f"name: Hero\n{text}\n", encoding="utf-8")
        character, warnings = load_character(fog, tmp_path / "hero.yaml")
        return character, said(warnings)

    return load


def test_a_tactic_may_start_with_a_hash(house, fog):
    rows = '"#1 Rule",attack,melee\n# Old Cut,attack,melee\n#2 of my notes, in short\n#Feint,attack,melee\n'
    game = house({"tactics.csv": CUT + rows})
    assert [game.tactics[key].name.en for key in game.tactics if key not in fog.tactics] == [
        "Low Cut",
        "#1 Rule",
    ]
    [warning] = said(game.warnings)
    assert warning.startswith("6: The row “#Feint” is skipped")


@pytest.mark.parametrize(
    ("text", "cut"),
    [
        ("Trade card #2 for the next.", "#2 for the next."),
        ("#1 choice", "#1 choice"),
        ("Shout\n    your #slogan", "#slogan"),
        ('"Trade card #2"', None),
        ("Trade a card.  #2 was too strong", None),
        ("Trade a card. # reword", None),
    ],
)
def test_text_cut_at_a_hash_gets_a_warning(house, text, cut):
    game = house({"tactics.yaml": f"strike:\n  text: {text}\n"})
    line = 2 + text.count("\n")
    assert [each.partition(" for a")[0] for each in said(game.warnings)] == [
        f"{line}: YAML takes “{cut}”"
    ] * bool(cut)


def test_a_template_or_a_character_cut_at_a_hash_gets_a_warning(house, hero, tmp_path):
    house({"templates/words/cards.yaml": "blank: Card #0\n", "templates/theme.yaml.txt": ""})
    assert [each.message.key for each in template_slips(tmp_path)] == [
        "problems.stray-file",
        "problems.cut-at-hash",
    ]
    assert "2: YAML takes “#3”" in hero("text: Guard #3")[1][0]


@pytest.mark.parametrize(
    ("table", "warns"),
    [
        ("name,modifier\nStrike+,30", True),
        ("name,modifier\nstrike,30", False),
        ("id,name\nstrike,Hit", False),
    ],
)
def test_a_row_that_changes_another_card_by_chance_gets_a_warning(house, table, warns):
    warnings = said(house({"tactics.csv": table}).warnings)
    assert ["2: “Strike+” gets the id strike" in each for each in warnings] == [True] * warns


def test_two_characters_of_one_id_do_not_become_one(fog, tmp_path):
    (tmp_path / "Antonino.yaml").write_text("name: Impostor")
    (tmp_path / "s.yaml").write_text("name: S\ncast: [{character: antonino}, {character: Antonino.yaml}]")
    with pytest.raises(InputError) as caught:
        find_scenario(fog, str(tmp_path / "s.yaml"))
    assert "Give it another id" in said(caught.value.problems)[0]


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("tactics - Sheet1.csv", "named tactics.csv?"),
        ("Mis cartas - Hoja 1.csv", "named tactics.csv?"),
        ("Tácticas (1).xlsx", "named tactics.xlsx?"),
        ("tactics.csv.txt", "named tactics.csv?"),
        ("tactics.xls", "in tactics.yaml."),
        ("tactics/more.yaml", "in tactics.yaml."),
        ("intentions.csv", "in intentions.yaml."),
        ("maneuvers.json", "in maneuvers.yaml."),
        ("tokens.yaml", "in game.yaml."),
        ("personajes.xlsx", "named characters.xlsx?"),
        ("characters/ana.json", "in characters/ana.yaml."),
        ("scenarios/dock", "named scenarios/dock.yaml?"),
    ],
)
def test_a_file_that_is_not_read_is_named(house, name, remedy):
    [warning] = said(house({name: CUT}).warnings)
    assert warning.endswith(remedy)


def test_logs_notes_and_output_beside_a_game_get_no_warning(house):
    names = [
        "game 3.csv",
        "game-night.csv",
        "tactics ideas.txt",
        "tactics.pdf",
        "~$tactics.xlsx",
        "ines.yaml",
    ]
    names += ["manifest.json", "characters/README.md", "characters/ana.png", "first-game.yaml"]
    assert house(dict.fromkeys(names, "name,side\nround,who,maneuver\n")).warnings == ()


def test_a_tsv_is_read_unless_another_table_is(house):
    files = {"game.yaml": "extends: fog-of-war\nformat: 2\n", "tactics.tsv": CUT.replace(",", "\t")}
    assert "low-cut" in house(files).tactics
    game = house({"tactics.csv": CUT.replace("Low", "High")})
    assert "low-cut" not in game.tactics
    assert said(game.warnings)[0].endswith("in tactics.csv.")


@pytest.mark.parametrize("text", ["", "name,maneuver\n"])
def test_a_table_without_tactics_gets_a_warning(house, text):
    assert "holds no Tactic" in said(house({"tactics.csv": text}).warnings)[0]


def test_merged_cells_give_each_tactic_their_value(house, tmp_path):
    book = Workbook()
    for line in (["name", "maneuver", "skill"], ["One", "attack", "melee"], ["Two"], ["Three", "react"]):
        book.active.append(line)
    book.active.merge_cells("B2:B3")
    book.active.merge_cells("C2:C4")
    book.save(tmp_path / "tactics.xlsx")
    added = list(house({}).tactics.values())[-3:]
    assert [(each.maneuver, each.skill) for each in added] == [("attack", "melee")] * 2 + [("react", "melee")]


@pytest.mark.parametrize(
    ("name", "text"),
    [("tactics.csv", "name,maneuver\rPuñetazo,attack"), ("intentions.yaml", "a:\r name: Puñetazo")],
)
def test_a_file_that_is_not_utf8_says_how_it_was_read(house, name, text):
    [warning] = said(house({name: text.encode("mac-roman")}).warnings)
    assert warning.startswith(
        "2: This file is not UTF-8, so it was read as Windows-1252, which gives “Pu–etazo”"
    )
    assert house({name: text.encode("utf-16")}).warnings == ()


@pytest.mark.parametrize(
    ("written", "gear", "warns"),
    [
        ("sword dagger", ("sword", "dagger"), False),
        ("espada daga, lucky coin", ("sword", "dagger", "lucky-coin"), False),
        ("lucky coin", ("lucky-coin",), False),
        ("[rusty sword]", ("rusty-sword",), False),
        ("sword lantern", ("sword-lantern",), True),
        ("[sword dagger]", ("sword-dagger",), True),
    ],
)
def test_spaces_separate_known_gear(hero, written, gear, warns):
    character, warnings = hero(f"gear: {written}")
    assert character.gear == gear
    assert ["is read as one item" in each for each in warnings] == [True] * warns


def test_spaces_separate_the_known_names_of_any_list(house, hero):
    assert hero("learned: Quick Strike lunge")[0].learned == ("quick-strike", "lunge")
    strike = house(
        {"tactics.yaml": "strike: {against: react observe, requires: {gear: sword dagger}}"}
    ).tactics["strike"]
    assert (strike.against, strike.requires.gear) == (("react", "observe"), ("sword", "dagger"))


@pytest.mark.parametrize(
    ("skills", "unused"), [("{Espada: 75, Daga: 50}", "sword or dagger"), ("{melee: 50, sword: 75}", "sword")]
)
def test_weapons_as_skills_get_a_warning(hero, skills, unused):
    [warning] = hero(f"skills: {skills}")[1]
    assert warning.startswith(f"2: No Tactic uses {unused} as skill")


@pytest.mark.parametrize(
    ("right", "wrong", "meant"),
    [
        ("id", "idd", "id"),
        ("name", "nmae", "name"),
        ("maneuver", "manuver", "maneuver"),
        ("skill", "habilidda", "habilidad"),
        ("requires melee", "requires mele", "melee"),
        ("requires melee", "requries melee", "requires"),
    ],
)
def test_one_misspelt_heading_is_one_problem(house, right, wrong, meant):
    heading = "id,name,maneuver,skill,requires melee\n".replace(right, wrong)
    with pytest.raises(InputError) as caught:
        house({"tactics.csv": heading + "a,Cut,attack,melee,50\nb,Cut,react,melee,60\nc,Jab,attack,melee,70"})
    [problem] = said(caught.value.problems)
    assert problem.startswith("1: ") and f"Did you mean “{meant}" in problem


@pytest.mark.parametrize(
    "table", ["nmae,maneuver\nCut,attack\nJab,attack", CUT + "name,manuver,skill\nJab,attack"]
)
def test_a_slip_in_the_only_name_column_or_a_second_heading_is_one_problem(house, table):
    with pytest.raises(InputError) as caught:
        house({"tactics.csv": table})
    [problem] = said(caught.value.problems)
    assert "Did you mean" in problem
