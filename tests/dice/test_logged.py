"""What a log's numbers and words mean on each kind."""

import pytest

from deckgen import check_log
from deckgen.dice import Check, Roll, dice_named
from deckgen.logs.writing.grid import play_grid
from deckgen.logs.writing.wording import Wording
from tests.reading import load_log


@pytest.mark.parametrize(
    ("name", "number", "against", "check", "possible"),
    [
        ("d20", 25, 15, None, "success critical fumble"),
        ("d20", 12, 15, None, "failure critical fumble"),
        ("d20", 25, 15, Check(5), "critical"),
        ("d20", 24, 15, Check(5), "success"),
        ("d20", 6, 5, Check(3, 2), "fumble"),
        ("d20", 40, 15, Check(5), "success critical fumble"),
        ("wild-die", 3, 4, None, "failure fumble"),
        ("wild-die", 3, 4, Check(8, 2), "fumble"),
        ("wild-die", 9, 4, Check(8), "raise"),
        ("d100-halves", 97, 49, None, "fumble"),
        ("2d6", 10, 7, None, "strong"),
    ],
)
def test_the_grades_that_a_number_allows(name, number, against, check, possible):
    dice = dice_named(name)
    meant, *others = possible.split()
    assert dice.grade(number, against, check).word == meant
    assert {grade.word for grade in dice.possible_grades(number, against, check)} == {meant, *others}


@pytest.mark.parametrize(
    ("name", "check", "can", "cannot"),
    [
        ("roll-high", Check(5), [6, 25], [5, 26, 99, -40]),
        ("d20", None, [-3, 99], []),
        ("3d6-under", None, [3, 18], [2, 19]),
        ("4df", Check(1), [-3, 5], [-4, 6]),
        ("d6-pool", Check(3, 1), [0, 4], [-1, 5]),
        ("d6-sixes", None, [0, 15], [-1]),
        ("wild-die", Check(6), [1, 7, 47], [0, 6, 12]),
    ],
)
def test_the_numbers_that_can_come_up(name, check, can, cannot):
    assert [n for n in (*can, *cannot) if dice_named(name).can_come_up(n, check)] == can


def test_an_opposed_roll_with_numbers_left_out():
    dice = dice_named("d100-halves")
    hard, regular = dice.grade_words["hard"], dice.grade_words["regular"]
    assert dice.beats(Roll(hard), Roll(regular)) is True
    assert dice.beats(Roll(hard, against=60), Roll(hard, against=50)) is True
    assert dice.beats(Roll(hard, 20), Roll(hard, 10, 50)) is None
    assert dice.beats(Roll(hard), Roll(hard)) is None
    under = dice_named("3d6-under")
    critical, success = under.grades[:2]
    assert under.beats(Roll(critical, 4), Roll(success, 9, 20)) is None
    assert under.beats(Roll(critical, 4, 14), Roll(success, 9, 20)) is False
    assert under.beats(Roll(critical), Roll(success)) is True
    assert under.beats(Roll(success), Roll(success)) is False


@pytest.fixture
def read(fog, tmp_path):
    def log(setting, play, system="duel"):
        path = tmp_path / "log.csv"
        fighters = "name,intention\nAna,Win\nBo,Win" if system == "volley" else "name,dex\nAna,12\nBo,10"
        path.write_text(f"system,{system}\n{setting}\n{fighters}\n{play}\n", "utf-8")
        return load_log(path, fog)

    return log


@pytest.mark.parametrize(
    ("setting", "word", "meant"),
    [
        ("dice,d100-halves", "hard", "hard"),
        ("dados: d100-halves", "Difícil", "hard"),
        ("dice,d100-halves", "special", "extreme"),
        ("dice,d100-halves", "hit", "regular"),
        ("dice 2d6", "éxito pleno", "strong"),
        ("dice,4dF", "success", "success"),
        ("dice,4dF", "empate", "tie"),
        ("dice,wild-die", "two raises", "two-raises"),
        ("dice,d100", "special", "special"),
    ],
)
def test_a_log_may_write_the_dices_own_grades(fog, read, setting, word, meant):
    in_rows = read(setting, f"turn,who,deed,grade\n1,Ana,attack,{word}")
    in_grid = read(setting, f"who,1\nAna,a {word}")
    assert [log.rows[0].grade.word for log in (in_rows, in_grid)] == [meant, meant]
    for lang in ("en", "es"):
        written = "\n".join(map(",".join, play_grid(Wording(fog, in_rows, lang))))
        assert read(setting, written).rows[0].grade.word == meant


def test_the_beginning_of_a_tactic_comes_before_that_of_a_grade(read):
    log = read("dice,2d6", "round,who,1,2\n1,Ana,Att str 9,Att stro", "volley")
    assert [(row.tactic, row.grade and row.grade.word) for row in log.rows] == [
        ("strike", None),
        (None, "strong"),
    ]


@pytest.mark.parametrize(
    ("who", "roll", "rules"),
    [
        ("Ana", "12 critical", []),
        ("Ana", "12 fumble", []),
        ("Ana", "12 special", ["wrong-grade"]),
        ("Hero", "25 critical", []),
        ("Hero", "24 critical", ["wrong-grade"]),
    ],
)
def test_a_grade_beside_a_total_stands_if_the_dice_allow_it(fog, tmp_path, who, roll, rules):
    (tmp_path / "hero.yaml").write_text("name: Hero\nskills: {melee: 5}\n")
    fighters = f"name,character,intention\n{who},{'hero.yaml' * (who == 'Hero')},Win\nBo,,Win"
    path = tmp_path / "log.csv"
    path.write_text(f"system,volley\ndice,d20\n{fighters}\nround,who,1\n1,{who},Att {roll}\n,Bo,none\n")
    assert [finding.rule for finding in check_log(path, fog).findings if finding.severity == "error"] == rules
