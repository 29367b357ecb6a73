"""Nothing in a log is passed over in silence, and one mistake is one problem, in every form of log."""

import json
from datetime import datetime
from io import BytesIO
from random import Random

import pytest
from openpyxl import Workbook

from deckgen.check import check_log
from deckgen.files.table import read_table
from deckgen.logs.writing import write_log
from deckgen.words.problems import Problem, Where
from deckgen.words.text import Message
from tests.conftest import CASES
from tests.logs.formats import DUEL, FORMATS, SLOTS, VOLLEY, bare, delimited, rows_of
from tests.pdf import text_of
from tests.reading import load_log

TABLES = [name for name in FORMATS if name != "log.yaml"]
PLAIN = ["plain.csv", "pipes.md", "book.xlsx"]
WON = (CASES / "volley/a-whole-fight.csv").read_text()
ROWS = {
    "duel": DUEL + "turn,who,deed,grade\n" + "1,Antonino,attack,miss\n1,Bonifacio,pass\n2,Antonino,pass\n",
    "slots": SLOTS
    + "turn,slot,who,deed,grade\n1,3,Antonino,attack,miss\n,,Bonifacio,pass\n,2,Antonino,pass\n",
    "volley": VOLLEY
    + "round,beat,who,maneuver,result\n1,1,Antonino,none\n,,Bonifacio,none\n,2,Antonino,none\n",
}
GRIDS = {
    "duel": DUEL + "who,1,2\nAntonino,f>Bon,p\nBonifacio,p,f>Antoni\n",
    "slots": SLOTS + "turn,who,3,2\n1,Antonino,f,p\n,Bonifacio,p,f>Antoni\n2,Antonino,p\n",
    "volley": VOLLEY + "round,who,1,results\n1,Antonino,none,open\n,Bonifacio,Obs>Antoni,open\n",
}
every_log = pytest.mark.parametrize("text", [*ROWS.values(), *GRIDS.values()])


@pytest.fixture
def found(cases_game, tmp_path):
    """The findings of a log saved in one of `FORMATS`, each as `line rule: message`."""

    def run(text, form="plain.csv"):
        (path := tmp_path / form).write_bytes(FORMATS[form](rows_of(text)))
        english, spanish = (check_log(path, cases_game, lang).findings for lang in ("en", "es"))
        assert all(one.message != other.message for one, other in zip(english, spanish, strict=True))
        return [f"{each.line} {each.rule}: {each.message}" for each in english]

    return run


@pytest.mark.parametrize("form", TABLES)
def test_a_fighter_may_be_called_number_three(found, form):
    top = "system,slots\norder,joc\nname,dex,actions\nAna,14,2\n#3,12,2\n#Eva,9,2\n# Ana, the swift\n"
    play = "who,turn,slot,deed,grade\nAna,1,2,pass\n#Ana,1,2,pass\n" + "#3,1,2,attack,failure\n" * 2
    assert [each.partition(":")[0] for each in found(top + play, form)] == ["12 action-spent"]


@pytest.mark.parametrize(
    "text",
    [
        "system,duel\nname,dex\nAna,9\n#3,8\nwho,1\nAna,f>#3\n#3,f",
        "system,volley\nname\nAna\n#3\nwho,round,1\nAna,1,none\n#3,,none",
        "system,duel\nside,name,dex\n#1,Ana,9\n#2,#3,8\nturn,who,deed\n1,Ana,pass\n1,#3,pass",
    ],
)
def test_rows_that_start_with_a_number_sign(read, text):
    assert [row.who for row in read(text).rows] == ["Ana", "#3"]


@pytest.mark.parametrize(
    ("fighter", "row", "line"), [("#7,8", "", 6), ("", "#7,1,pass", 9), ("#Eva,8", "#Eva,1,pass", 6)]
)
def test_a_comment_that_may_be_a_row_gets_a_warning(found, fighter, row, line):
    top = "system,duel\n\nname,dex\nAntonino\nBonifacio\n"
    (said,) = found(f"{top}{fighter}\nwho,turn,deed\nAntonino,1,pass\n{row}")
    assert said.startswith(f"{line} unclear-text: This row is taken for a comment")


@pytest.mark.parametrize("form", PLAIN)
@pytest.mark.parametrize(
    ("title", "system", "key"),
    [
        ("winer: Bonifacio", "volley", "winner"),
        ("Ganadr: nadie", "volley", "winner"),
        ("Winner Bonifacio", "volley", "winner"),
        ("wounds 6", "volley", "wounds"),
        ("voley = 3", "volley", "Volley"),
        ("palces: altar", "volley", "places"),
        ("Optional extras: usurp", "slots", "rules"),
        ("Optional extras,usurp", "slots", "rules"),
        ("link-actions", "slots", "rules"),
        ("dice - rq", "duel", "dice"),
        ("gmae: war-of-words", "duel", "game"),
    ],
)
def test_a_title_that_looks_like_a_setting_gets_a_warning(found, form, title, system, key):
    (said,) = [each for each in found(f"{title}\n{ROWS[system]}", form) if "unclear-text" in each]
    assert said.startswith("1 unclear-text: ")
    assert f"Did you mean “{key}”?" in said


@every_log
@pytest.mark.parametrize(
    "title",
    [
        "Winner takes all",
        "Scenario: The Bridge",
        "Players: Antonino",
        "Game night",
        "Valley: the ford",
        "# winer: Bonifacio",
        "The Bridge,2026-03-14",
        "14/03/26,,Crypt",
        "Crypt,14 de marzo de 2026",
        "The Bridge,The Bridge,The Bridge",
    ],
)
def test_titles_and_comments_change_nothing(found, text, title):
    assert found(f"{title}\n{text}") == found(f"\n{text}")


def test_a_workbooks_title_may_have_a_date_beside_it(read):
    book, data = Workbook(), BytesIO()
    for row in [["The Bridge", None, datetime(2026, 3, 14)], *rows_of(ROWS["slots"])]:
        book.active.append(row)
    book.save(data)
    assert bare(read(data.getvalue(), "log.xlsx")) == bare(read(ROWS["slots"]))


def test_a_title_of_several_cells_gets_a_warning_and_an_unknown_key_is_refused(found, refused):
    assert found("Wound limit,6\n" + ROWS["duel"])[0].startswith("1 unclear-text: “Wound limit, 6” is taken")
    assert found("Weather,rain\n" + ROWS["duel"])[0].startswith("1 unreadable: Unknown setting “Weather”")
    (said,) = refused("played on: 2026-03-14\nsystem: duel\nfighters: [{name: Antonino}]", "log.yaml")
    assert said.startswith("1: Unknown setting “played on”")


@pytest.mark.parametrize(
    "text",
    [
        "title,The Bridge,,winner,Bonifacio\n" + ROWS["volley"],
        "The Bridge,,Winner: Bonifacio\n" + ROWS["volley"],
        "winner,Bonifacio,Bonifacio\n" + ROWS["volley"],
        ROWS["volley"].replace("round,", "\nwinner: Bonifacio\nround,"),
        ROWS["volley"].replace("round,", "winner,Bonifacio\nround,"),
        ROWS["volley"] + "winner,Bonifacio",
        GRIDS["volley"] + "\nGanador: Boni",
    ],
)
def test_a_setting_is_read_beside_another_and_below_a_table(read, text):
    log = read(text)
    assert (log.winner, len(log.fighters)) == ("Bonifacio", 2)


def test_a_second_page_may_have_a_title(read):
    log = read(ROWS["duel"] + "Page two\nturn,who,deed\n3,Antonino,pass")
    assert [deed.turn for deed in log.deeds] == [1, 1, 2, 3]


def test_a_cells_note_and_its_lines_note_are_both_kept(read):
    assert read(DUEL + "who,1,note\nAntonino,p [waits],tired").deeds[0].note == "waits, tired"


@pytest.mark.parametrize(
    ("top", "cell", "roll", "skill"),
    [
        (VOLLEY, "At +15", 15, None),
        (VOLLEY, "At>Bo+15/+12", 15, 12),
        (VOLLEY, "At −2", -2, None),
        (SLOTS, "a +15", 15, None),
        (DUEL, "a+15", 15, None),
        (DUEL, "f –1/9", -1, 9),
    ],
)
def test_a_total_may_have_a_sign(read, top, cell, roll, skill):
    (row,) = read(f"dice,roll-high\n{top}who,1\nAntonino,{cell}").rows
    assert (row.roll, row.skill, row.grade) == (roll, skill, None)


def test_on_d100_a_plus_is_a_special(read):
    (row,) = read(DUEL + "who,1\nAntonino,a+15").rows
    assert (row.roll, row.grade.word) == (15, "special")


def test_columns_may_be_headed_as_the_key_of_roll_high_has_them(read, refused):
    play = "turn,who,deed,Dificultad,total\n1,Antonino,attack,12,+15"
    assert [(row.skill, row.roll) for row in read(f"dice,roll-high\n{DUEL}{play}").rows] == [(12, 15)]
    assert "Unknown column “Dificultad”" in refused(DUEL + play)[0]


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("text", ROWS.values())
def test_a_name_may_be_cut_short(found, text, form):
    top, heading, play = text.partition("who")
    short = top + heading + play.replace("Antonino", "Anto").replace("Bonifacio", "B")
    assert [each.lower() for each in found(short, form)] == [each.lower() for each in found(text, form)]


def test_short_names_in_a_grid_a_target_and_the_winner(read, refused):
    top = "system,volley\nwinner,Ruy\nplaces,altar\nname\nRuy el Tuerto\nMorvan\nMorgana\nGuard 2\n"
    log = read(top + "who,1\nRuy,Obs>Morv\nbeat,who,maneuver,target\n1,G2,observe,alt")
    assert log.winner == "Ruy el Tuerto"
    assert [(row.who, row.target) for row in log.rows] == [("Ruy el Tuerto", "Morvan"), ("Guard 2", "altar")]
    assert refused(top + "who,1\nMor,none") == [
        "10: “Mor” could be Morgana or Morvan. Write more of the word."
    ]
    assert "Unknown fighter “Guard”" in refused(top + "who,1\nGuard,none\nGuard 2,none")[0]


@pytest.mark.parametrize("form", [*PLAIN, "log.yaml"])
@pytest.mark.parametrize("text", ROWS.values())
def test_any_misspelt_heading_is_one_problem_that_offers_the_word(found, text, form):
    rows = rows_of(text)
    for line in (2, 5):
        for at, word in enumerate(rows[line]):
            if form == "log.yaml" and word in ("name", "who", "result"):
                continue  # `yaml_log` finds its tables by the first two, and leaves out empty columns
            if rows[line] != ["name"]:
                slip = word[1] + word[0] + word[2:]
                changed = [*rows[:line], [*rows[line][:at], slip, *rows[line][at + 1 :]], *rows[line + 1 :]]
                (said,) = found(delimited(changed), form)
                assert f"“{slip}”. Did you mean “{word}”?" in said


@pytest.mark.parametrize("form", PLAIN)
@every_log
def test_a_missing_heading_row_is_one_problem(found, text, form):
    lines = text.splitlines()
    for line, start in ((2, "0 unreadable: This is not a log"), (5, "7 unreadable: The play seems to start")):
        (said,) = found("\n".join([*lines[:line], "", *lines[line + 1 :]]), form)
        assert said.startswith(start)


def test_a_heading_that_starts_with_a_number_sign_is_named(found):
    (said,) = found(DUEL + "#,turn,who,deed\n1,1,Antonino,pass\n2,1,Bonifacio,pass")
    assert said.startswith("6 unreadable: This heading starts with “#”")


@every_log
@pytest.mark.parametrize("form", [*PLAIN, "log.yaml"])
def test_a_slip_in_the_table_of_fighters_is_one_problem(found, text, form):
    (said,) = found(text.replace("Antonino", "Atnonino", 1), form)
    assert said.startswith("4 unreadable: This fighter is “Atnonino” here, but “Antonino” in the play")


def test_a_fighter_who_is_not_listed_is_one_problem_with_its_lines(found):
    (said,) = found(DUEL + "who,1\nCarmen,p\nAntonino,f>Car\nwho,2\nCarmen,p")
    assert said.startswith("7 unreadable: Unknown fighter “Carmen”")
    assert said.endswith("The same goes for lines 8 and 10.")


@pytest.mark.parametrize(
    "text",
    [
        ROWS["slots"].replace("order", "ordre"),
        ROWS["duel"].replace("system", "sytem"),
        "dice,rol-hi\n" + DUEL + "turn,who,deed,roll\n1,Antonino,attack,120\n1,Bonifacio,dodge,3",
        VOLLEY + "round,beat,who\n1,1,Antonino\n1,1,Bonifacio",
        VOLLEY + "round,beat,who,,roll\n1,1,Antonino,attack\n1,1,Bonifacio,attack",
        VOLLEY + "round,beat,who,deed\n1,1,Antonino,attack\n1,1,Bonifacio,attack",
        VOLLEY + "round,who,1,2\n1,,none,none",
        VOLLEY + "round,,1,2,3\n1,Antonino,none\n,Bonifacio,none",
        "system,slots\norder,joc\n,dex,actions\nAna,9,2\nEva,8,2",
        ROWS["slots"].replace("order", "sequence"),
        VOLLEY + "round,who,1,200\n1,Antonino,none,none\n,Bonifacio,none,none",
        "system,slots\norder,joc\nname\nStranger",
        "system,duel\nname,character\nAna,gaurd\nturn,who,deed,skill,roll\n1,Ana,attack,melee,4",
        "system,duel\nname,dex\n,9\nEva,8\nturn,who,deed\n1,Ana,pass",
        ROWS["duel"] + "turn,hwo,deed,grade\n3,Antonino,pass",
    ],
)
def test_what_follows_from_a_mistake_is_not_told(refused, text):
    assert len(refused(text)) == 1


@pytest.mark.parametrize("grid", [False, True])
def test_one_unreadable_cell_is_at_most_one_problem(cases_game, tmp_path, grid):
    dice, path, refusals = Random(1), tmp_path / "log.csv", 0
    for case in sorted(CASES.glob("*/*.csv")):
        rows = rows_of(write_log(cases_game, load_log(case, cases_game), grid=grid))
        line, at = dice.choice([(n, at) for n, row in enumerate(rows) for at, cell in enumerate(row) if cell])
        rows[line][at] = "q" + rows[line][at]
        path.write_text(delimited(rows))
        if (checked := check_log(path, cases_game)).verdict == "unreadable":
            assert len(checked.findings) == 1, (path.read_text(), checked.findings)
            refusals += 1
    assert refusals > 50


@pytest.mark.parametrize("name", ["log.yaml", "log.json"])
def test_yaml_may_use_the_words_of_a_spanish_sheet(tmp_path, name):
    log = {
        "título": "El juicio",
        "juego": "war-of-words",
        "sistema": "volea",
        "Duda": 6,
        "contendientes": [{"nombre": "Ana", "intención": "Ganar"}, {"nombre": "Eva", "intención": "Irse"}],
        "jugadas": [
            {"ronda": 1, "intercambio": 1, "quién": "Ana", "maniobra": "Rebatir", "objetivo": "Eva"},
            {"quién": "Eva", "maniobra": "Rebatir", "nota": "calla"},
        ],
    }
    (path := tmp_path / name).write_text(json.dumps(log, indent=1))
    checked = check_log(path)
    assert (checked.verdict, checked.outcome.intentions[0]) == ("legal", ("Ana", "Ganar", "open"))


def test_a_grid_counts_its_lines(cli, tmp_path):
    (path := tmp_path / "log.csv").write_text(GRIDS["slots"] + ",Bonifacio\n3,Antonino\n,Bonifacio\n")
    assert "slots, 4 rows of play" in cli("check", path, "--game", CASES / "game").stdout


def test_the_last_side_only_holds_the_field_if_an_opponent_got_away(cli, tmp_path):
    play = "round,who,1,results\n1,Antonino,none,achieved leaves\n,Bonifacio,none,open"
    (path := tmp_path / "log.csv").write_text(f"volley,1\n{VOLLEY}{play}")
    assert cli("check", path, "--game", CASES / "game").stdout.splitlines()[1:4] == [
        "  Antonino, “Win”: achieved",
        "  Bonifacio, “Hold”: achieved",
        "  Outcome: over. Bonifacio holds the field.",
    ]
    assert check_log(path, CASES / "game").outcome.winner == "Bonifacio"


def test_a_warning_leaves_the_verdict_and_shows_in_text_and_json(cli, tmp_path):
    (path := tmp_path / "log.csv").write_text("winer: blue\n" + WON)
    text, data = (cli("check", path, "--game", CASES / "game", "--format", form) for form in ("text", "json"))
    assert (text.exit_code, data.exit_code) == (0, 0)
    assert "log.csv:1: warning[unclear-text]: " in text.stdout
    (finding,) = json.loads(data.stdout)["logs"][0]["findings"]
    assert (finding["line"], finding["rule"], finding["severity"]) == (1, "unclear-text", "warning")


@pytest.mark.parametrize(("text", "verdict"), [(WON, "legal"), (DUEL, "unreadable")])
def test_a_warning_about_the_file_is_shown_whatever_the_verdict(cli, tmp_path, monkeypatch, text, verdict):
    def read_with_a_warning(*args):
        table = read_table(*args)
        warning = Problem(Where(table.source, 1), Message("logs.unchecked"), "warning")
        return table._replace(warnings=(warning,))

    monkeypatch.setattr("deckgen.logs.reading.file.read_table", read_with_a_warning)
    (path := tmp_path / "log.csv").write_text(text)
    checked = check_log(path, CASES / "game")
    assert (checked.verdict, checked.findings[-1].rule) == (verdict, "unclear-text")
    assert "log.csv:1: warning" in cli("check", path, "--game", CASES / "game").output


def test_a_report_explains_a_warning_about_the_text(cli, tmp_path):
    (path := tmp_path / "log.csv").write_text("winer: blue\n" + WON)
    cli("check", path, "--game", CASES / "game", "--report", tmp_path / "fight.pdf")
    assert "Did you mean “winner”?" in text_of(tmp_path / "fight.pdf")


def test_a_remark_merged_across_the_play_is_no_row(tmp_path):
    sheet = (book := Workbook()).active
    text = "system,duel|name,dex|Ana,16|Bea,12|turn,who,deed|1,Ana,pass|We stop for dinner|2,Ana,pass"
    for line in text.split("|"):
        sheet.append(line.split(","))
    sheet.merge_cells("A7:C7")
    book.save(tmp_path / "log.xlsx")
    checked = check_log(tmp_path / "log.xlsx")
    assert (checked.verdict, checked.findings) == ("legal", ())
