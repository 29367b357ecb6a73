"""`build --scenario`: the game master's page, the map, the log and its spreadsheet."""

import random
import re
import shutil
from collections import Counter

import pypdfium2
import pytest
from openpyxl import load_workbook

import deckgen
from deckgen.bots.volley.orders import orders_for
from deckgen.loading.game import load_game
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.setups import scenario_log
from deckgen.logs.reading import log_of_text
from deckgen.logs.writing import as_csv
from deckgen.logs.writing.wording import Wording
from deckgen.printing.content.log_sheets.examples import volley_example
from deckgen.printing.content.log_sheets.forms import scenario_form
from deckgen.printing.content.log_sheets.length import usual_length
from deckgen.printing.content.worked_round import opening_round
from deckgen.printing.kit import set_up
from deckgen.printing.layout.drawing import Group, Run
from deckgen.printing.layout.pages.briefing import briefing_pages
from deckgen.printing.layout.pages.log_sheets import scenario_form_sheet, short_log_sheet
from deckgen.printing.render.pdf import to_pdf
from deckgen.printing.scenarios import under_rules_of
from tests.conftest import CASES
from tests.editing import append
from tests.pdf import manifest, page_texts, text_of

GOALS = CASES.parent / "goal-cases" / "game"


@pytest.fixture(scope="module", params=["en a4", "es letter"])
def alarm(request, cli, tmp_path_factory):
    folder, (lang, paper) = tmp_path_factory.mktemp("alarm"), request.param.split()
    result = cli(
        "build", "--scenario", "alarm", "--only", "fight", "-o", folder, "--lang", lang, "--paper", paper
    )
    assert result.exit_code == 0, result.output
    return folder, lang, page_texts(folder / "scenario-alarm.pdf")


def job_for(game, name, lang="en", **flags):
    game, scenario = find_scenario(game, str(name))
    return under_rules_of(set_up(game, lang, flags), scenario), scenario


def fill_in(path, lines):
    """Types each (Round, beat, who, {heading: value}) into the row that the workbook has ready for it."""
    book = load_workbook(path)
    rows = {tuple(cell.value for cell in row[:3]): row for row in book.active.iter_rows()}
    heading = [cell.value for cell in next(row for key, row in rows.items() if key[2] in ("who", "quién"))]
    for *key, cells in lines:
        for column, value in cells.items():
            rows[tuple(key)][heading.index(column)].value = value
    book.save(path)


def test_the_alarm_takes_at_most_six_pages_and_no_cards(alarm):
    folder, _, pages = alarm
    assert len(pages) + len(pypdfium2.PdfDocument(folder / "scenario-alarm-marks.pdf")) <= 6
    assert manifest(folder)["cards"] == []
    assert {path.name for path in folder.iterdir()} == {
        "scenario-alarm.pdf",
        "scenario-alarm-marks.pdf",
        "scenario-alarm.xlsx",
        "manifest.json",
    }


def test_the_game_master_has_every_goal_and_each_tactic_of_their_fighters(alarm, fog):
    _, lang, pages = alarm
    own = " ".join(page for page in pages if "game master" in page or "director de juego" in page)
    scenario = fog.scenarios["alarm"]
    assert all(role.intention.of(lang) in own for role in scenario.cast)
    assert " ".join(map(str, range(1, scenario.places["rite"].steps + 1))) in own
    for role in (role for role in scenario.cast if role.gm):
        assert all(each.name in own for each in deckgen.list_library(role.character, fog, lang=lang).tactics)


def test_the_volleys_and_orders_that_are_printed_are_those_that_are_simulated(fog):
    job, scenario = job_for(fog, "alarm")
    pages, setup = briefing_pages(job, scenario), scenario_log(job.game, job.words, scenario)
    drawn = "".join(run.text for page in pages for run in runs(page.shapes))
    for role in (role for role in scenario.cast if role.gm):
        orders = orders_for(job.game, setup, role.name.en)
        icons = [
            [f"dice-{face}-outline", *(fog.maneuvers[key].icon for key in volley)]
            for face, volley in enumerate(orders.volleys, 1)
        ]
        assert "".join(job.theme.glyph(icon) for each in icons for icon in each) in drawn
        assert all(job.words.say(each) in text_of(to_pdf(pages)) for each in orders.instructions)


def test_the_map_has_each_zone_and_place_and_who_starts_where(alarm, fog):
    _, lang, pages = alarm
    scenario = fog.scenarios["alarm"]
    (said,) = (page for page in pages if f"1 · {scenario.zones[0].name.of(lang)}" in page)
    zones = re.split(r"(?<!×)\b\d · ", said)[1:]
    assert len(zones) == len(scenario.zones)
    for each in (*scenario.cast, *scenario.places.values()):
        assert each.name.of(lang) in zones[each.zone - 1]


def runs(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            assert shape.scale >= 1
            yield from runs(shape.shapes)
        elif isinstance(shape, Run):
            yield shape


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("name", ["alarm", "nephilim"])
def test_the_game_masters_rules_are_8_points_or_more(fog, lang, name):
    job, scenario = job_for(fog, name, lang, paper="letter")
    found = [run for page in briefing_pages(job, scenario) for run in runs(page.shapes)]
    foot = (job.words("printing.ruler"), fog.name.of(lang))
    small = {run.text for run in found if run.size < 8 and not run.text.startswith(foot)}
    assert len(found) > 100
    assert [text for text in small if len(text.split()) > 3 and "·" not in text] == []  # the rest are labels
    assert min(run.size for run in found if run.text in small) >= 6.5


def test_the_game_master_sees_armour_power_and_wounds_already_taken(tmp_path):
    cast = (
        "- {character: antonino}\n- {character: knight, gm: true, hurt: 2}\n- {character: witch, gm: true}\n"
    )
    append(tmp_path / "lair.yaml", f"name: Lair\ncast:\n{cast}")
    job, scenario = job_for(load_game(GOALS), tmp_path / "lair.yaml")
    knight, witch = (job.game.characters[key] for key in ("knight", "witch"))
    pages = briefing_pages(job, scenario)
    assert all(said in text_of(to_pdf(pages)) for said in (f"Armour {knight.armour}", f"Power {witch.power}"))
    healthy = [role.model_copy(update={"hurt": 0}) for role in scenario.cast]
    others = briefing_pages(job, scenario.model_copy(update={"cast": healthy}))
    cross = job.theme.glyph("close")
    assert [sum(run.text == cross for run in runs(each[0].shapes)) for each in (pages, others)] == [2, 0]


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ("--only fight", "Name one with --scenario"),
        ("--only tactics --scenario alarm", "Write --only fight"),
        ("--only fight,tactics --scenario alarm", "Write --only fight"),
        ("--only fihgt --scenario alarm", "fight"),
        ("--only fight --scenario alarm --changed", "no cards to compare"),
    ],
)
def test_only_fight_goes_with_a_scenario_and_nothing_else(cli, tmp_path, args, said):
    result = cli("build", "-o", tmp_path / "out", *args.split())
    assert (result.exit_code, said in " ".join(result.output.split())) == (2, True)
    assert not (tmp_path / "out").exists()


def test_a_spreadsheet_checks_when_only_its_first_beat_is_filled_in(alarm, cli, tmp_path):
    folder, lang, _ = alarm
    (path := tmp_path / "log.xlsx").write_bytes((folder / "scenario-alarm.xlsx").read_bytes())
    assert deckgen.check_log(path).verdict == "unreadable"
    names = [row[2] for row in load_workbook(path).active.values if row[:2] == (1, 1)]
    maneuver, target, none, attack = {
        "en": ("maneuver", "target", "none", "Attack"),
        "es": ("maniobra", "objetivo", "sin carta", "Atacar"),
    }[lang]
    fill_in(path, [(1, 1, who, {maneuver: none}) for who in names])
    assert (len(names), cli("check", path).exit_code) == (5, 0)
    fill_in(path, [(1, 1, names[0], {maneuver: attack, target: names[1]})])
    assert [each.rule for each in deckgen.check_log(path).findings if each.severity == "error"] == [
        "bad-target"
    ]


def test_a_fight_typed_into_the_spreadsheet_ends_as_it_did(alarm, tmp_path):
    """With no rows for the Results, and with those of the fallen and of later Rounds left as they are."""
    folder, lang, _ = alarm
    game, luck = load_game("fog-of-war"), random.Random(3)
    match = deckgen.start_match("alarm", game, seed=3)
    while not match.over and match.view(match.waiting[0])["round"] <= 6:
        moves = match.moves(who := match.waiting[0])
        match.play(
            who,
            luck.choice(
                [each for each in moves if "change" not in each and each.get("next", "stay") == "stay"]
                or moves
            ),
        )
    match.write_log(tmp_path / "played.csv")
    played = log_of_text((tmp_path / "played.csv").read_text("utf-8"), game)
    names = {role.name.en: role.name.of(lang) for role in game.scenarios["alarm"].cast}
    word = Wording(game, played, lang).word
    lines = [
        (
            row.round,
            row.beat,
            names[row.who],
            {
                word(key): getattr(row, key)
                for key in ("maneuver", "target", "tactic", "roll", "wounds", "zone")
            },
        )
        for row in played.plays
        if row.beat
    ]
    (path := tmp_path / "log.xlsx").write_bytes((folder / "scenario-alarm.xlsx").read_bytes())
    fill_in(path, lines)
    typed, written = (deckgen.check_log(each, game, "en") for each in (path, tmp_path / "played.csv"))
    assert (typed.verdict, typed.outcome.finished) == ("legal", written.outcome.finished)
    assert any(each.wounds for each in typed.outcome.fighters)
    assert [each.wounds for each in typed.outcome.fighters] == [
        each.wounds for each in written.outcome.fighters
    ]


def test_each_row_of_the_spreadsheet_offers_that_fighters_own_cards(alarm, fog):
    folder, lang, _ = alarm
    book = load_workbook(folder / "scenario-alarm.xlsx")

    def offered(cell):
        (rule,) = (
            each for each in book.active.data_validations.dataValidation if cell.coordinate in each.sqref
        )
        sheet, cells = rule.formula1.split("!")
        return {row[0].value for row in book[sheet][cells]}

    rows = [row for row in book.active.iter_rows() if (row[0].value, row[1].value) == (2, 3)]
    for role, row in zip(fog.scenarios["alarm"].cast, rows, strict=True):
        known = {each.name for each in deckgen.list_library(role.character, fog, lang=lang).tactics}
        assert (row[2].value, len(offered(row[5]) - known), known - offered(row[5])) == (
            role.name.of(lang),
            1,
            set(),
        )
        assert fog.scenarios["alarm"].places["bell"].name.of(lang) in offered(row[4])


def test_a_scenario_file_and_its_hero_are_copied_beside_the_spreadsheet(cli, tmp_path):
    append(tmp_path / "hero.yaml", "extends: antonino\nname: =Inés\n")
    append(
        tmp_path / "raid.yaml", "name: Raid\ncast: [{character: hero.yaml}, {character: guard, gm: true}]\n"
    )
    out = tmp_path / "out"
    result = cli("build", "--scenario", tmp_path / "raid.yaml", "--only", "fight", "--dice", "d20", "-o", out)
    assert result.exit_code == 0, result.output
    assert all(said in text_of(out / "scenario-raid.pdf") for said in ("raid-scenario.yaml", "DICE d20"))
    names = [row[2] for row in load_workbook(out / "scenario-raid.xlsx").active.values if row[:2] == (1, 1)]
    fill_in(out / "scenario-raid.xlsx", [(1, 1, who, {"maneuver": "React"}) for who in names])
    assert {each.rule for each in deckgen.check_log(out / "scenario-raid.xlsx").findings} == {"no-intention"}
    book = load_workbook(out / "scenario-raid.xlsx")
    for name, intention, *_ in book.active.iter_rows():
        intention.value = "Win" if name.value in names else intention.value
    book.save(out / "scenario-raid.xlsx")
    checked = deckgen.check_log(out / "scenario-raid.xlsx")
    assert (checked.verdict, [each.who for each in checked.outcome.fighters]) == ("legal", ["=Inés", "Guard"])
    # What has been typed into is never written over.
    typed = (out / "scenario-raid.xlsx").read_bytes()
    assert "Left" in cli("build", "--scenario", tmp_path / "raid.yaml", "--only", "fight", "-o", out).output
    assert (out / "scenario-raid.xlsx").read_bytes() == typed


@pytest.mark.parametrize(("system", "board"), [("slots", "Slot 4"), ("duel", "The duel")])
def test_a_fight_in_turns_gets_its_board_and_a_grid_to_type_into(cli, tmp_path, system, board):
    cast = "[{character: antonino}, {character: guard, gm: true}]"
    append(tmp_path / "inn.yaml", f"name: Inn\nsystem: {system}\ncast: {cast}\n")
    assert cli("build", "--scenario", tmp_path / "inn.yaml", "--only", "fight", "-o", tmp_path).exit_code == 0
    own, table, log, *_ = page_texts(tmp_path / "scenario-inn.pdf")
    assert ("A blow" in own, board in table, "Log: Inn" in log) == (True, True, True)
    book = load_workbook(tmp_path / "scenario-inn.xlsx")
    who = next(cell for row in book.active.iter_rows() for cell in row if cell.value == "Antonino")
    who.offset(column=1).value = "f"
    book.save(tmp_path / "scenario-inn.xlsx")
    assert deckgen.check_log(tmp_path / "scenario-inn.xlsx").verdict == "legal"


@pytest.mark.parametrize(("name", "rounds"), [("gate", 2), ("escape", 3), ("melee", 6)])
def test_the_usual_length_follows_from_the_goals(name, rounds):
    job, scenario = job_for(load_game(GOALS), name)
    assert usual_length(scenario_log(job.game, job.words, scenario)) == rounds


def test_the_log_has_room_until_the_clock_runs_out(fog):
    job, scenario = job_for(fog, "alarm")
    first, *rest = scenario.cast
    waiting = first.model_copy(
        update={"goal": (first.goal[0]._replace(kind="last", what=14),), "decisive": True}
    )
    said = text_of(to_pdf(scenario_form_sheet(job, scenario.model_copy(update={"cast": (waiting, *rest)}))))
    assert all(f" {number} Antonino" in said for number in range(1, 15))


def test_only_a_fight_with_rolled_damage_has_room_for_it(tmp_path):
    game = shutil.copytree(GOALS, tmp_path / "game")
    append(
        game / "tactics.yaml", "bolt: {name: Bolt, maneuver: attack, wounds: 1d8, requires: {gear: wand}}\n"
    )
    append(game / "characters/witch.yaml", "gear: [wand]\n")
    for name, rolled in (("melee", True), ("gate", False)):
        deckgen.build_kit(game, tmp_path, scenario=name, only="fight")
        cells = Counter(
            cell for row in load_workbook(tmp_path / f"scenario-{name}.xlsx").active.values for cell in row
        )
        assert ("damage7" in text_of(tmp_path / f"scenario-{name}.pdf"), bool(cells["damage"])) == (
            rolled,
            rolled,
        )


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize(("name", "short"), [("bridge", True), ("alarm", False)])
def test_a_scenarios_example_typed_under_its_name_is_legal(fog, tmp_path, lang, name, short):
    job, scenario = job_for(fog, name, lang)
    log = scenario_form(job.game, job.words, scenario)
    shown = volley_example(job.game, job.words, opening_round(job.game, log), short)
    (tmp_path / "log.csv").write_text(as_csv([["scenario", name], *shown.grid]), "utf-8")
    checked = deckgen.check_log(tmp_path / "log.csv")
    assert (checked.verdict, checked.findings) == ("legal", ())
    if short:
        (said,) = page_texts(to_pdf(short_log_sheet(job, scenario)))
        assert all(cell in said for row in shown.grid for cell in row)
        assert (
            said.count(f" {usual_length(log) + 1} Antonino")
            == 0
            < said.count(f" {usual_length(log)} Antonino")
        )
        assert any(play.target in log.worksites for play in shown.log.plays)
        assert not re.search(r"\b(count|side|places|Communicate|cantidad|bando|lugares|Comunicarse)\b", said)


def test_the_rulebook_teaches_only_the_rulings_that_a_game_uses(cases_game, tmp_path):
    def taught(game):
        deckgen.build_kit(game, tmp_path, only="reference")
        return next((page for page in page_texts(tmp_path / "reference.pdf") if "OUR RULING" in page), "")

    topics = (
        "Working on a place",
        "decisive",
        "Armour",
        "Healing",
        "only the one listed first",
        "Aimed modifier",
    )
    assert taught(cases_game) == ""
    assert [each in taught(load_game(GOALS)) for each in topics] == [True] * 4 + [False] * 2
    said = taught(cases_game.model_copy(update={"rules": ("close-in",)}))
    assert [each in said for each in topics] == [False] * 4 + [True, False]


def test_the_roster_gives_a_heros_starting_wounds(cli, tmp_path):
    cast = "[{character: antonino, hurt: 2}, {character: guard, gm: true}]"
    append(scenario := tmp_path / "yard.yaml", f"{{name: Yard, cast: {cast}}}")
    cli("build", "--scenario", scenario, "--only", "fight", "-o", tmp_path / "out")
    assert "Wounds Antonino 2 Guard" in " ".join(page_texts(tmp_path / "out/scenario-yard.pdf")[0].split())


def test_the_page_says_which_steps_allies_pool_and_names_the_emblems(cli, tmp_path):
    cli("build", "--game", "salt-and-candle", "--scenario", "holy-company", "--only", "fight", "-o", tmp_path)
    page = " ".join(page_texts(tmp_path / "scenario-holy-company.pdf")[0].split())
    assert page.count("Allies pool their steps") == 1
    assert page.index("Boy. From") < page.index("Allies pool") < page.index("Bell. From")
    assert re.search(r"still in\.\W+Banish\W+Bind\W+Possess\W+Ward\W+Invoke", page)
