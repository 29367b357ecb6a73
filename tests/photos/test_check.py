"""`deckgen check PHOTO...`."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageFilter

from benchmarks.photos.__main__ import case, outcome
from benchmarks.photos.fights import blank_page, play, printed
from benchmarks.photos.hands import draw, marked
from deckgen.logs.marked import geometry
from deckgen.logs.marked.locating import find_page
from deckgen.referee.systems import referee
from tests.photos.conftest import NEAT, PEN, STRIKE, bridge_page, field, saved, scans
from tests.reading import load_log


def checked(cli, *args):
    (log,) = json.loads(cli("check", *args, "--format", "json").stdout)["logs"]
    return log


def refusal(cli, *args):
    result = cli("check", *args)
    assert result.exit_code == 2
    return result.stderr


def choices(log):
    keys = ("turn", "slot", "round", "beat", "who", "deed", "item", "maneuver", "tactic", "target", "zone")
    return [[getattr(row, key, None) for key in keys] for row in log.rows if getattr(row, "beat", 1)]


def test_pages_in_any_order_and_any_way_up_give_the_bots_fight(cli, alarm, tmp_path):
    sheet, log, pages = alarm
    paths = saved(tmp_path, [page.rotate(90 * at, expand=True) for at, page in enumerate(pages)])
    found = checked(cli, *paths[::-1], "--transcript", tmp_path / "log.csv")
    read = load_log(tmp_path / "log.csv", sheet.game)
    assert (len(paths), found["verdict"], found["path"]) == (4, "legal", str(paths[-1]))
    assert choices(read) == choices(log)
    assert referee(sheet.game, read).outcome.fighters == referee(sheet.game, log).outcome.fighters
    assert checked(cli, tmp_path / "log.csv")["outcome"] == found["outcome"]


@pytest.mark.parametrize("which", [("fog-of-war", "nephilim", "2d6", "es"), ("fog-of-war", "bridge", "d20")])
def test_a_scanners_pdf_on_other_dice(cli, tmp_path, which):
    sheet = printed(*which)
    log = min(play(sheet, 2, 6), key=lambda each: len(each.rows))
    first, *others = scans(sheet, log, PEN._replace(style="tick"))
    first.save(tmp_path / "scan.pdf", save_all=True, append_images=others, resolution=254)
    found = checked(cli, tmp_path / "scan.pdf", "--transcript", tmp_path / "log.csv")
    read = load_log(tmp_path / "log.csv", sheet.game)
    assert (found["verdict"], read.dice.name) == ("legal", which[2])
    assert choices(read) == choices(log)
    assert found["outcome"]["winner"] == referee(sheet.game, log).outcome.winner


def test_rolled_damage_and_lines_too_long_for_one_table(cli, tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "game.yaml").write_text("extends: fog-of-war\n")
    places = ", ".join(f"{name}: {name}" for name in ("altar", "door", "font", "pew", "pulpit", "tomb"))
    cast = "[{character: dorotea, intention: Win, zone: 1}, {character: guard, intention: Live, zone: 1}]"
    (tmp_path / "scenarios/nave.yaml").write_text(f"name: Nave\nplaces: {{{places}}}\ncast: {cast}\n")
    sheet = printed(tmp_path, "nave")
    assert len(geometry.tables(sheet.plans[0])) > len(sheet.plans[0].play.blocks)
    rolled = (log for log in play(sheet, 1, 20) if any(row.damage for row in log.plays))
    log = min(rolled, key=lambda each: len(each.plays))
    found = checked(cli, *saved(tmp_path, scans(sheet, log)), "--transcript", tmp_path / "log.csv")
    read = load_log(tmp_path / "log.csv", sheet.game)
    assert (found["verdict"], choices(read)) == ("legal", choices(log))
    assert [row.damage for row in read.plays if row.beat] == [row.damage for row in log.plays if row.beat]


def test_a_broken_rule_is_found_on_its_line(cli, tmp_path):
    _, page = bridge_page(
        {("Antonino", 3): {"maneuver": "observe", "roll tens": "0", "roll units": "0", "zone": "3"}}
    )
    result = cli("check", *saved(tmp_path, [page], "png"))
    assert result.exit_code == 1
    assert "error[illegal-move]" in result.stdout
    assert "| 1,3,Antonino,Observe,00,3" in result.stdout
    assert "The fight is not over on these pages" in result.stdout


@pytest.mark.parametrize("number", [0, 1, 2])
def test_a_few_of_the_benchmarks_pages(number):
    """The marks change with the bots, so an ordinary page may come to raise a question."""
    assert outcome(*case("ordinary", 1, number))[0] in ("read", "asked")
    assert outcome(*case("harsh", 1, number))[0] != "misread"


def test_doubts_name_their_fighter_and_beat_and_are_settled_in_the_transcript(cli, tmp_path):
    plan, page = bridge_page({**STRIKE, ("Bonifacio", 3): {"roll tens": "2"}})
    draw(page, plan, field(plan, "Antonino", 1, 2, "roll", "units"), "7", PEN, Random(1))
    draw(
        page, plan, field(plan, "Antonino", 1, 4, "intention"), "yes", PEN._replace(darkness=0.25), Random(1)
    )
    found = checked(cli, *saved(tmp_path, [page]), "--transcript", log := tmp_path / "log.csv")
    assert (found["verdict"], {each["rule"] for each in found["findings"]}) == (
        "unreadable",
        {"unclear-mark"},
    )
    assert [each["message"].removeprefix("Unclear mark for ") for each in found["findings"]] == [
        "Antonino, Round 1, beat 2. Roll: units: “1” and “7” are marked together.",
        "Antonino, Round 1, beat 4. New Intention: a mark is faint or half erased, at “New Intention”.",
        "Bonifacio, Round 1, beat 3. Maneuver: nothing is marked, and the rest of the line needs it.",
        "Bonifacio, Round 1, beat 3. Roll: units: nothing is marked, and the rest of the line needs it.",
    ]
    assert [each["rule"] for each in checked(cli, log)["findings"]] == ["unclear-mark"] * 4
    text = (
        log.read_text("utf-8").replace("Attack,[?]", "Attack,41").replace("Bonifacio,[?]", "Bonifacio,none")
    )
    log.write_text(text.replace("[?]", ""), "utf-8")
    assert checked(cli, log)["verdict"] == "legal"


def test_a_box_that_is_blacked_out_is_taken_back(cli, tmp_path):
    plan, page = bridge_page(STRIKE)
    for wrong, value in ((("roll", "tens"), "9"), (("zone",), "3")):
        for seed in (1, 2):
            blot = PEN._replace(style="fill", size=1)
            draw(page, plan, field(plan, "Antonino", 1, 2, *wrong), value, blot, Random(seed))
    assert checked(cli, *saved(tmp_path, [page]), "--transcript", tmp_path / "log.csv")["verdict"] == "legal"
    assert "1,2,Antonino,Attack,41\n" in (tmp_path / "log.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda page: page.filter(ImageFilter.BoxBlur(8)), "it is blurred, dark or too small. Take it again"),
        (lambda page: page.crop((0, 0, 2100, 2700)), "bottom left and bottom right codes are cut off"),
        (lambda page: page.paste(250, (700, 500, 1000, 700)) or page, "Some boxes cannot be made out"),
    ],
)
def test_a_bad_photograph_says_what_to_do(cli, tmp_path, spoil, told):
    assert told in refusal(cli, *saved(tmp_path, [spoil(bridge_page(STRIKE)[1])]))


def test_pages_that_do_not_make_one_fight(cli, alarm, tmp_path):
    sheet, _, pages = alarm
    one, _, three, other, blank = saved(
        tmp_path, [*pages[:3], bridge_page(STRIKE)[1], blank_page(sheet.pdf, 0)]
    )
    assert "The fight lacks page 2 and page 4." in refusal(cli, one, three)
    told = refusal(cli, one, one, other)
    assert f"This is page 1, and so is {one}." in told
    assert f"{other}: error: This page is of “bridge”, but {one} is of “alarm”." in told
    assert "No box is marked" in refusal(cli, blank)


def test_a_fight_goes_on_in_another_copy(cli, tmp_path):
    sheet = printed("fog-of-war", "bridge")
    (plan,) = sheet.plans
    copy = next(each for each in geometry.fields(plan) if each.group.column == "copy")
    crossed = {copy: "2", field(plan, "Antonino", 1, 1, "maneuver"): "react"}
    paths = saved(
        tmp_path, [marked(blank_page(sheet.pdf, 0), plan, crossed, Random(1), NEAT, PEN), bridge_page({})[1]]
    )
    cli("check", *paths, "--transcript", tmp_path / "log.csv")
    assert (tmp_path / "log.csv").read_text("utf-8").endswith(f"\n{plan.play.rounds + 1},1,Antonino,React\n")


def test_a_hero_who_has_improved_is_judged_as_printed(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hero = tmp_path / "ines.yaml"
    hero.write_text("name: Inés\nskills: {melee: 40}\ngear: [sword]\n", "utf-8")
    cast = "[{character: ines.yaml, intention: Win}, {character: guard, intention: Live}]"
    (tmp_path / "yard.yaml").write_text(f"name: Yard\ndice: d100-plain\ncast: {cast}\n")
    assert cli("build", "--scenario", "yard.yaml", "--only", "fight").exit_code == 0
    blank = blank_page((tmp_path / "output/scenario-yard-marks.pdf").read_bytes(), 0)
    plan = find_page(blank).plan
    marks = {("Inés", "maneuver"): "attack", ("Inés", "roll", "tens"): "5", ("Inés", "roll", "units"): "5"}
    crossed = {field(plan, who, 1, 1, *rest): value for (who, *rest), value in marks.items()}
    crossed[field(plan, plan.fighters[1], 1, 1, "maneuver")] = "none"
    paths = saved(tmp_path, [marked(blank, plan, crossed, Random(1), NEAT, PEN)])
    before = checked(cli, *paths)
    assert (before["verdict"], before["outcome"]["fighters"][1]["wounds"]) == ("legal", 0)

    hero.write_text("name: Inés\nskills: {melee: 90, agility: 80}\ngear: [sword, shield]\n", "utf-8")
    cli("build", "--scenario", "yard.yaml", "--only", "fight")
    after = checked(cli, *paths, "--transcript", "logs/yard.csv")
    assert after["outcome"] == before["outcome"] == checked(cli, "logs/yard.csv")["outcome"]
    assert "Inés has changed since the sheet was printed, and is judged as printed." in after["unchecked"]
    assert checked(cli, *paths)["outcome"] == before["outcome"]
    assert cli("check", *paths, "--carry", "next.yaml").exit_code == 0
    assert "character: ines.yaml" in (tmp_path / "next.yaml").read_text("utf-8")


def test_files_that_are_no_photographs_or_past_the_limits(cli, tmp_path):
    (tmp_path / "text.jpg").write_text("round,who\n")
    (tmp_path / "text.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(50))
    (tmp_path / "cut.pdf").write_bytes(b"%PDF-1.4\n")
    Image.new("1", (9000, 8000)).save(tmp_path / "huge.png")
    dot = Image.new("L", (9, 9))
    dot.save(tmp_path / "book.pdf", save_all=True, append_images=[dot] * 24)
    (whole,) = saved(tmp_path, [bridge_page({})[1]])
    (tmp_path / "half.jpg").write_bytes(whole.read_bytes()[:9000])
    for name, told in {
        "text.jpg": "no JPEG, PNG, HEIC or PDF",
        "text.heic": "no JPEG, PNG, HEIC or PDF",
        "cut.pdf": "damaged",
        "half.jpg": "damaged",
        "huge.png": "at most 64 million pixels",
        "book.pdf": "At most 24 pages",
    }.items():
        assert told in refusal(cli, tmp_path / name), name
    assert "No sheet's codes" in refusal(cli, Path(__file__).with_name("grey.heic"))
    assert "ends in .csv" in refusal(cli, whole, "--transcript", tmp_path / "log.xlsx")
    assert "Only a marked sheet" in refusal(cli, tmp_path / "log.csv", "--transcript", tmp_path / "to.csv")
    (tmp_path / "mine.csv").write_text("mine")
    refusal(cli, whole, "--transcript", tmp_path / "mine.csv")
    assert (tmp_path / "mine.csv").read_text() == "mine"


def test_without_its_libraries_it_gives_the_command(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "zxingcpp", None)
    assert 'pip install "deckgen[photo]"' in refusal(cli, "page.jpg")


def test_a_typed_log_imports_none_of_it(tmp_path):
    (tmp_path / "log.csv").write_text("scenario,bridge\n\nround,who,1\n1,Antonino,Rea\n,Bonifacio,Rea\n")
    command = [sys.executable, "-X", "importtime", "-m", "deckgen", "check", tmp_path / "log.csv"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "deckgen.check" in imported
    assert not [
        each for each in ("numpy", "zxingcpp", "PIL", "deckgen.photos", "logs.marked") if each in imported
    ]
