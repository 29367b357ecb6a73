"""Every rule case gives its findings, however it is written down."""

import csv

import pytest

from deckgen.check import check_log
from deckgen.logs.writing import write_log
from tests.conftest import CASES
from tests.logs.formats import FORMATS, rows_of
from tests.reading import load_log

EXPECTED = list(csv.DictReader((CASES / "expected.tsv").read_text().splitlines(), delimiter="\t"))
each_case = pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["log"])


def test_every_case_is_listed():
    listed = {case["log"] for case in EXPECTED}
    assert listed == {path.relative_to(CASES).as_posix() for path in CASES.glob("*/*.csv")}


@each_case
def test_in_every_format(case, cases_game, tmp_path):
    rows = rows_of((CASES / case["log"]).read_text())
    for name, save in FORMATS.items():
        (tmp_path / name).write_bytes(save(rows))
        checked = check_log(tmp_path / name, cases_game, "es" if "-es" in name else "en")
        found = " ".join(f"{each.line}:{each.rule}" for each in checked.findings)
        assert (name, checked.verdict, found) == (name, case["verdict"], case["findings"]), checked.findings


def test_a_guessed_encoding_is_told_but_is_no_finding(tmp_path):
    text = "system,duel\nname,dex\nIñigo,16\nBea,12\nturn,who,deed\n1,Iñigo,pass\n"
    (tmp_path / "log.csv").write_bytes(text.encode("mac-roman"))
    checked = check_log(tmp_path / "log.csv")
    assert checked.findings == ()
    assert "read as Windows-1252, which gives “I–igo”" in checked.unchecked[0]


@each_case
@pytest.mark.parametrize("lang", ["en", "es"])
def test_as_a_grid(case, lang, cases_game, tmp_path):
    log = load_log(CASES / case["log"], cases_game)
    (grid := tmp_path / "grid.csv").write_text(write_log(cases_game, log, lang, grid=True), encoding="utf-8")
    by_rows, by_grid = (check_log(path, cases_game) for path in (CASES / case["log"], grid))
    assert (by_grid.verdict, by_grid.outcome) == (case["verdict"], by_rows.outcome)
    assert sorted(each.rule for each in by_grid.findings) == sorted(each.rule for each in by_rows.findings)


def test_every_roll_of_both_d100_tables_gets_its_grade(cases_game, tmp_path):
    table = list(csv.DictReader((CASES / "d100.tsv").read_text().splitlines(), delimiter="\t"))
    for dice in ("brp", "runequest"):
        lines = [
            "system,duel",
            f"dice,d100-{dice}",
            "name",
            "Antonino",
            "Bonifacio",
            "turn,who,deed,skill,roll,grade",
        ]
        for row in table:
            skill = int(row["skill"])
            critical, special, fumble = (
                int(row[f"{dice}_{key}"]) for key in ("critical", "special", "fumble")
            )
            tops = {"critical": critical, "special": special, "success": min(max(skill, 5), 95)}
            tops |= {"failure": fumble - 1, "fumble": 100}
            for roll in range(1, 101):
                grade = next(grade for grade, top in tops.items() if roll <= top)
                lines.append(f"{len(lines)},Antonino,attack,{skill},{roll % 100:02},{grade}")
        (tmp_path / "rolls.csv").write_text("\n".join(lines))
        checked = check_log(tmp_path / "rolls.csv", cases_game)
        assert (checked.verdict, checked.findings) == ("legal", ())
