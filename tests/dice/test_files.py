"""A designer's own dice."""

import json
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckgen.dice import Check, bundled_dice, read_dice
from deckgen.files.bundle import GAMES
from deckgen.files.records import Problems
from deckgen.files.yaml import parse, read_map
from deckgen.loading.game import load_game
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.words import words_for
from deckgen.words.problems import Source
from tests.editing import append, line_of

OWN = """\
roll: 2d10 + skill
difficulty: 12
grades:
  bold: {when: roll >= difficulty + 5, rank: special, name: {en: bold, es: audaz}}
  success: roll >= difficulty
  failure: otherwise
opposed: margin
levels: -2 to 6
ten_points: 1
"""


def defined(text):
    node, problems = parse(Source("own.yaml", text)), Problems()
    return read_dice("own", node, node.where, 20, problems), problems


@pytest.fixture
def heir(tmp_path):
    append(tmp_path / "game.yaml", "extends: war-of-words\ndice: own\n")
    append(tmp_path / "dice/own.yaml", OWN)
    return tmp_path


@pytest.mark.parametrize("name", bundled_dice())
def test_a_bundled_file_passes_the_checks_of_a_games_own(name):
    node, problems = read_map(GAMES / "dice" / f"{name}.yaml"), Problems()
    assert read_dice(name, node, node.where, 20, problems)
    assert problems == []


@pytest.mark.parametrize(
    ("roll", "when", "faces", "holds"),
    [
        ("skill + 2D6", "natural >= 11", (6, 6), lambda a, b: a + b >= 11),
        ("d6 - d4 + skill * 2", "roll > 6", (6, 4), lambda a, b: a - b + 4 > 6),
        ("highest 2 of 3d4 + skill", "natural = 8", (4, 4, 4), lambda *n: sum(sorted(n)[1:]) == 8),
        ("lowest of d4, d6 − skill / 4", "roll ≥ 2", (4, 6), lambda *n: min(n) - 1 >= 2),
        ("count 1 to skill in 2d8", "roll != 1", (8, 8), lambda a, b: (a <= 2) == (b <= 2)),
        ("skill d6", "matching = 2 and roll > 4", (6, 6), lambda a, b: a == b > 2),
        (
            "count 5 to 6 in (skill + 1)d6",
            "showing(1) > roll",
            (6, 6, 6),
            lambda *n: n.count(1) > n.count(5) + n.count(6),
        ),
        (
            "d20 + if(level > 1, 1, 0)",
            "roll mod 7 == 0 or (roll < 4)",
            (20,),
            lambda a: a in (1, 2, 6, 13, 20),
        ),
    ],
)
def test_the_grammar_means_what_it_says(roll, when, faces, holds):
    grades = f"grades:\n  success: {when}\n  failure: otherwise"
    dice, problems = defined(f"roll: {roll}\n{grades}\ndifficulty: 1\nlevels: 1-3\nten_points: 0,5")
    assert problems == []
    ways = [holds(*shown) for shown in product(*(range(1, n + 1) for n in faces))]
    assert dice.chance(Check(2)) * len(ways) == sum(ways)


def test_a_counted_die_that_explodes_may_count_again():
    grades = "grades: {success: roll >= difficulty, failure: otherwise}"
    dice, _ = defined(
        f"roll: count 8 to 10 in (skill)d10!\ndifficulty: 1\n{grades}\nlevels: 1 to 20\nten_points: 1"
    )
    assert [1000 * dice.chance(Check(1, difficulty=n)) for n in (1, 2, 3)] == [300, 30, 3]


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("2d10 + skill", "2d10 + skil", "roll:", "Did you mean “skill”?"),
        ("2d10 + skill", "2d10 +", "roll:", "is not complete. Write a number"),
        ("2d10 + skill", "2d10kh1 + skill", "roll:", "from “kh1 + skill” on. A roll is written like"),
        ("2d10 + skill", "2d1 + skill", "roll:", "a whole number from 2"),
        ("2d10 + skill", "skill + 3", "roll:", "rolls no dice"),
        ("2d10 + skill", "2d10", "roll:", "Add “+ skill”"),
        ("2d10 + skill", "9999d9999 + skill", "roll:", "over 40 dice, or over 1000 faces"),
        ("2d10 + skill", "(skill * 9)d6", "roll:", "over 40 dice"),
        ("2d10 + skill", "20d6! + skill", "roll:", "an exploding die counts"),
        ("2d10 + skill", "d2 + d3 + d4 + d5 + d6 + skill", "roll:", "at most 4 groups"),
        ("2d10 + skill", "highest of d8 + d6 + skill", "roll:", "Join the dice with “and”"),
        ("2d10 + skill", "d20 with 2 tens + skill", "roll:", "lowest of d100 with 2 tens"),
        ("2d10 + skill", "2d10 + " + "(" * 9 + "skill" + ")" * 9, "roll:", "more than 8 deep"),
        ("2d10 + skill", "2d10" + " + skill" * 30, "roll:", "over 200 characters"),
        ("difficulty: 12\n", "", "roll:", "Add the usual one"),
        ("ten_points: 1\n", "", "roll:", "need `ten_points`"),
        ("ten_points: 1", "ten_points: 0", "ten_points", "from 0.1 to 100"),
        ("ten_points: 1", "ten_points: 1\nboon: 3d10 + skill", "boon", "Add the other"),
        ("-2 to 6", "0 to 900", "levels", "from 2 to 200 levels"),
        ("margin", "margen", "opposed", "Did you mean “margin”?"),
        ("margin", "higher skill", "opposed", "does not show the skill"),
        ("rank: special, ", "", "bold", "add a `rank`"),
        ("es: audaz", "es: success", "bold", "two grades or ranks"),
        ("roll >= difficulty\n", "roll\n", "  success", "Compare two numbers"),
        ("roll >= difficulty\n", "7 <= roll <= 9\n", "  success", "Join two of them"),
        ("roll >= difficulty\n", "roll / 0 > 1\n", "  success", "Divide only by"),
        ("roll >= difficulty\n", "roll >= skill\n", "  success", "already in the roll"),
        (
            "roll >= difficulty\n",
            "roll >= difficulty + 6\n",
            "  success",
            "put the narrower conditions first",
        ),
        ("otherwise", "roll < 12", "failure", "Write “otherwise” for the last"),
        ("failure: otherwise", "critical: otherwise", "grades", "all succeed"),
    ],
)
def test_a_fault_is_told_once_at_its_line(cli, heir, old, new, line, said):
    path = heir / "dice/own.yaml"
    path.write_text(OWN.replace(old, new, 1), "utf-8")
    english, spanish = (cli("odds", 1, "--game", heir, "--lang", lang) for lang in ("en", "es"))
    assert (english.exit_code, spanish.exit_code) == (2, 2)
    assert english.output.count("error") == 1
    assert f"own.yaml:{line_of(path, line)}: error" in english.output
    assert said in english.output


PIECES = (
    *(
        "d",
        "d6",
        "2d4",
        "4dF",
        "d100",
        "!",
        "(",
        ")",
        "+",
        "-",
        "*",
        "/",
        ",",
        "0",
        "2",
        "skill",
        "level",
        "max",
    ),
    *("highest of", "lowest 2 of", "and", "count 2 in", "with 2 tens", "natural", ">=", "or", "showing(1)"),
)
FORMULAS = st.lists(st.sampled_from(PIECES), max_size=4).map(" ".join)


@settings(max_examples=300)
@given(FORMULAS, st.sampled_from(("{} + skill", "{} (skill)d6")), st.just("") | FORMULAS)
def test_any_formula_is_refused_or_can_be_rolled_and_printed(formula, roll, more):
    text = OWN.replace("2d10 + skill", json.dumps(roll.format(formula))).replace(
        "difficulty: 12", "difficulty: 1"
    )
    dice, problems = defined(
        text.replace("roll >= difficulty\n", json.dumps(f"roll >= difficulty {more}") + "\n")
    )
    words = words_for(None, "es")
    assert all(words.say(problem.message) for problem in problems)
    assert bool(dice) != bool(problems)
    if dice:
        assert sum(dice.chances(Check(-99, 3)).values()) == 1
        assert dice.in_words(Check(0), words)
        assert dice.sheet(words)[1]["skills"].rows


def test_a_game_plays_its_own_dice_at_their_own_difficulty(cli, heir):
    assert "2d10+1, 12 o más\n\n  Audaz " in cli("odds", 1, "--game", heir, "--lang", "es").output
    (heir / "game.yaml").write_text("extends: war-of-words\ndice: 2d6\nformat: 2\n")
    assert load_game(heir).dice.difficulty == 7
    append(heir / "game.yaml", "difficulty: 8\n")
    game = load_game(heir)
    assert [game.dice_named(name).difficulty for name in ("2d6", "own", "d20")] == [8, 12, 10]


def test_a_scenario_may_name_dice(heir):
    cast = "name: Row\ncast: [{character: duchess}, {character: advocate}]\n"
    append(heir / "scenarios/row.yaml", cast + "dice: 4dF\n")
    append(heir / "loose.yaml", cast + "dice: D100 BRP\n")
    names = ("row", str(heir / "loose.yaml"), "the-will")
    assert [find_scenario(load_game(heir), name)[0].dice.name for name in names] == ["4df", "d100-brp", "own"]


def test_unknown_dice_are_told_at_their_line(cli, heir):
    (heir / "game.yaml").write_text("extends: war-of-words\ndice: owm\nformat: 2\n")
    assert (
        "game.yaml:2: error: Unknown dice “owm”. Did you mean “own”?" in cli("odds", 1, "--game", heir).output
    )
