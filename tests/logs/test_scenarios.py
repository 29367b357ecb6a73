"""A log that names its scenario."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from deckgen import start_match
from deckgen.check import check_log, examine
from deckgen.game import DUEL, SLOTS
from deckgen.loading.game import load_game
from deckgen.loading.setups import scenario_log
from deckgen.loading.words import words_for
from deckgen.logs.writing import write_log
from tests.conftest import CASES
from tests.logs.formats import FORMATS, bare, rows_of
from tests.reading import load_log

GOAL_CASES = CASES.parent / "goal-cases"

RAID = """\
name: {en: The Raid, es: La incursión}
dice: d100-plain
rules: [free-change]
sides: {red: {en: Raiders, es: Asaltantes}, blue: {en: The watch, es: La ronda}}
zones: [{en: The road, es: El camino}, {en: The city gate, es: La puerta}]
places:
  winch: {name: {en: Great winch, es: Torno}, zone: 2, steps: 2, skill: grit, by: [observe, endure]}
cast:
  - character: antonino
    side: red
    intention: {en: Get in, es: Entrar}
    zone: 1
    goal: [{fell: blue}, {work: winch}]
    hand: {deceive: 0}
  - character: guard
    name: {en: Sentries, es: Centinelas}
    count: 2
    side: blue
    intention: {en: Hold, es: Resistir}
    zone: 2
    hurt: 1
"""
BRAWL = "name: Brawl\nsystem: slots\norder: chaosium\nrules: [usurp]\n" + (
    "cast: [{character: antonino}, {character: bonifacio}]\n"
)
HEADING = "round,beat,who,maneuver,target,zone,intention\n"
PLAY = HEADING + "1,1,Antonino,none\n"


@pytest.fixture(scope="module")
def game():
    return load_game(GOAL_CASES / "game")


@pytest.fixture
def cases_game(game, tmp_path):
    """What `read` and `refused` use here, with two scenarios beside the log."""
    (tmp_path / "raid.yaml").write_text(RAID, encoding="utf-8")
    (tmp_path / "brawl.yaml").write_text(BRAWL)
    return game


def cast(log):
    return [(f.name, f.side, f.count, f.zone, f.hurt, f.intention, f.goal, f.decisive) for f in log.fighters]


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_may_name_a_scenario(read, game, name):
    text = (GOAL_CASES / "free-then-flee.csv").read_text()
    log = read(FORMATS[name](rows_of(text)), name)
    written = scenario_log(game, words_for(game), game.scenarios["escape"])
    assert cast(log) == cast(written)
    assert (log.places, log.worksites["Winch"].steps, log.zones) == (("Winch",), 1, range(1, 4))
    assert bare(log) == bare(read(text))


def test_a_scenario_supplies_the_settings(read):
    log = read("scenario,raid.yaml\n" + PLAY)
    assert (log.system, log.dice.name, log.rules) == ("volley", "d100-plain", {"free-change"})
    assert [(each.name, each.count, each.hurt) for each in log.fighters] == [
        ("Antonino", 1, 0),
        ("Sentries", 2, 1),
    ]
    log = read("scenario,brawl\nturn,who,1,2\n1,Antonino,f,\n,Bonifacio,f,")
    assert (log.system, log.order, log.rules) == (SLOTS, "chaosium", {"usurp"})
    assert [each.who for each in log.deeds] == ["Antonino", "Bonifacio"]


def test_a_logs_rules_and_places_add_and_its_other_settings_win(read):
    log = read("scenario,raid\nrules,acercarse\ndice,d20\nplaces,torno well\nwinner,Asaltantes\n" + PLAY)
    assert (log.rules, log.dice.name, log.winner) == ({"free-change", "close-in"}, "d20", "red")
    assert log.places == ("Great winch", "well")
    play = "turn,slot,who,deed\n1,1,Antonino,pass"
    assert read("scenario,brawl\norder,joc\n" + play).order == "joc"
    log = read("scenario,brawl\nsystem,duel\nwho,deed,turn\nAntonino,pass,1")
    assert (log.system, log.order, log.rules) == (DUEL, None, set())
    log = read("scenario,gate\nsystem,slots\n" + play)
    assert (log.system, log.places, [each.goal for each in log.fighters]) == (SLOTS, (), [(), ()])


def test_dice_on_the_command_line_come_between_the_logs_and_the_scenarios(cases_game, tmp_path):
    path = tmp_path / "log.csv"
    for setting, chosen, played in (("", None, "d100-plain"), ("", "2d6", "2d6"), ("dice,d20", "2d6", "d20")):
        path.write_text(f"scenario,raid\n{setting}\n{PLAY}")
        assert examine(path, cases_game, None, dice=chosen).log.dice.name == played


def test_a_table_adjusts_the_cast_and_adds_to_it(read):
    table = "name,character,side,hurt,zone,count\nGuy,guard,La ronda,,road\n"
    table += "Centinelas,,,0,,3\nAntonino,knight,,2\n"
    antonino, sentries, guy = read("scenario,raid\n" + table + PLAY).fighters
    assert (antonino.character.id, antonino.hurt, antonino.intention, antonino.line) == (
        "knight",
        2,
        "Get in",
        5,
    )
    assert "deceive" not in antonino.character.hand
    assert antonino.goal[0].who == ("Sentries", "Guy")
    assert (sentries.count, sentries.hurt, sentries.zone) == (3, 0, 2)
    assert (guy.side, guy.zone, guy.goal) == ("blue", 1, ())


def test_names_are_read_in_either_language_in_rows_and_grids(read):
    rows = (
        HEADING
        + "1,1,Antonino,endure,torno,La puerta,Entrar\n"
        + ",,guard,observe,winch,road\n,2,Sent,none,,city gate"
    )
    grid = "round,who,1,2\n1,Antonino,End>Torno puerta: Entrar\n,guard,Obs>great winch the road,none z2"
    log = read("scenario,raid\n" + rows)
    assert [(p.who, p.target, p.zone, p.intention) for p in log.plays] == [
        ("Antonino", "Great winch", 2, "Get in"),
        ("Sentries", "Great winch", 1, None),
        ("Sentries", None, 2, None),
    ]
    assert bare(read("scenario,raid\n" + grid)) == bare(log)


def test_the_cast_is_named_as_the_play_names_it(read):
    log = read("escenario,raid\n" + PLAY + ",,Centinelas,observe,winch")
    assert [(each.name, each.intention) for each in log.fighters] == [
        ("Antonino", "Entrar"),
        ("Centinelas", "Resistir"),
    ]
    assert (log.plays[1].target, [*log.worksites], log.fighters[0].goal[1].what) == (
        "Torno",
        ["Torno"],
        "Torno",
    )


@pytest.mark.parametrize(
    "top",
    [
        "Scenario:,Gate",
        "scenario,gate,,,",
        "system,volley,scenario,gate",
        "title,Friday,scenario,GATE,date,2026-01-02",
        "My fight,scenario,gate",
        "scenario;gate",
    ],
)
def test_ways_to_write_the_setting(read, top):
    assert read(f"{top}\n{PLAY}").scenario.id == "gate"


def test_the_setting_may_stand_below_the_play(read):
    assert read(PLAY + "scenario,gate").scenario.id == "gate"


@pytest.mark.parametrize(
    "title",
    [
        "Scenario: Gate",
        "Scenario Gate",
        "Scenario,Gate,2024-03-01",
        "Scenario,The gate of 1920",
        "Scenario: Gate,part two",
        "title,Friday,scenario,The Gate",
    ],
)
def test_a_saved_title_stays_a_title(read, title):
    log = read(f"{title}\nsystem,volley\nname,intention\nAntonino,Win\nKnight,Hold\n{PLAY}")
    assert (log.scenario, [each.name for each in log.fighters]) == (None, ["Antonino", "Knight"])


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Scenario: Gate\n" + PLAY, "1: In one cell this is a title"),
        ("scenaro,gate\n" + PLAY, "1: Unknown setting “scenaro”. Did you mean “scenario”"),
        ("scenario,gaet\n" + PLAY, "1: Unknown scenario “gaet”"),
        ("scenario,rade.yaml\n" + PLAY, "1: "),
        ("scenario,../raid.yaml\n" + PLAY, "1: "),
        ("scenario,gate\nscenario,melee\n" + PLAY, "2: “scenario” is already set"),
        ("scenario,gate\n1,1,Antonino,none", "0: The log has no play"),
        ("scenario,gate\nname,hurt\nAntonio,1\n" + PLAY, "3: Unknown fighter “Antonio”"),
        ("scenario,gate\nname,hurt\nAntonino,40\n" + PLAY, "3: Antonino"),
        ("scenario,gate\nname,zone\nAntonino,4\n" + PLAY, "3: "),
        ("scenario,raid\nname,hurt\nSentries,1\nCentinelas,2\n" + PLAY, "4: “Sentries” is already"),
        ("scenario,gate\n" + HEADING + "1,1,Antonino,none,,Rood", "3: Unknown zone “Rood”"),
    ],
)
def test_a_mistake_is_told_once_at_its_line(refused, text, problem):
    (told,) = refused(text)
    assert told.startswith(problem)


def test_a_fault_in_the_scenarios_file_is_placed_there(cases_game, tmp_path):
    (tmp_path / "raid.yaml").write_text(RAID.replace("zone: 1", "zone: 7"), encoding="utf-8")
    (tmp_path / "log.csv").write_text("scenario,raid.yaml\n" + PLAY)
    (finding,) = check_log(tmp_path / "log.csv", cases_game).findings
    assert "raid.yaml:9" in finding.message


def test_the_log_may_name_the_game_of_its_scenario(tmp_path):
    path = tmp_path / "log.csv"
    path.write_text(f"game,{GOAL_CASES / 'game'}\nscenario,gate\n{PLAY},,Bonifacio,none")
    assert check_log(path).verdict == "legal"


def test_rows_of_a_form_that_have_only_a_name_are_passed_over(read):
    assert len(read("scenario,gate\n" + PLAY + "1,2,Antonino\n1,2,Bonifacio").plays) == 1


@pytest.mark.parametrize("mark", ["d7", "dmg7", "daño7", "[damage: 7]"])
def test_rolled_damage_in_a_grid(read, mark):
    (play,) = read(f"scenario,gate\nround,who,1\n1,Antonino,At>Bo 41 {mark} w1").plays
    assert (play.roll, play.damage, play.wounds) == (41, "7", 1)


def test_a_games_word_for_wounds_comes_before_damage(game_dir, tmp_path):
    (game_dir / "doubt").mkdir()
    (game_dir / "doubt/game.yaml").write_text("name: Doubt\nextends: fog-of-war\nterms: {wounds: doubts}")
    (path := tmp_path / "log.csv").write_text(
        "system,volley\nname\nAntonino\nround,who,1\n1,Antonino,At d2 da7"
    )
    (play,) = load_log(path, load_game(game_dir / "doubt")).plays
    assert (play.wounds, play.damage) == (2, "7")


def played(game, scenario, path, seed=1):
    """A random match of up to 150 moves, written to `path`."""
    match, chance = start_match(scenario, game, seed=seed), Random(seed)
    for _ in range(150):
        if not match.over:
            match.play(match.waiting[0], chance.choice(match.moves(match.waiting[0])))
    match.write_log(path)
    return match._match


@pytest.mark.parametrize("scenario", ["gate", "melee", "raid.yaml", "brawl.yaml"])
@pytest.mark.parametrize("seed", [1, 2])
def test_the_log_of_a_match_names_its_scenario(cases_game, tmp_path, monkeypatch, scenario, seed):
    monkeypatch.chdir(tmp_path)
    match = played(cases_game, scenario, path := tmp_path / "elsewhere/dawn.csv", seed)
    assert f"scenario,{'dawn-scenario.yaml' if '.' in scenario else scenario}\n" in path.read_text()
    assert check_log(path, cases_game).verdict == "legal"
    log = load_log(path, cases_game)
    assert (log.dice.name, log.rules, bare(log)) == (
        match.setup.dice.name,
        match.setup.rules,
        bare(match.log()),
    )
    assert not log.system.has_cards or cast(log) == cast(match.setup)
    for lang, grid in (("es", False), ("es", True), ("en", True)):
        path.write_text(write_log(cases_game, log, lang, grid=grid), encoding="utf-8")
        again = load_log(path, cases_game)
        assert (cast(again), Counter(bare(again))) == (cast(log), Counter(bare(log)))


def test_a_scenarios_guests_are_written_with_it(cases_game, tmp_path):
    (tmp_path / "hero.yaml").write_text("name: Orla\nextends: knight\npower: 3\ncolor: '#a03050'")
    text = RAID.replace("character: guard", "character: hero.yaml").replace("fell: blue", "fell: hero")
    text += "  - {character: hero.yaml, side: blue, intention: Hold, zone: 2, hand: {attack: 1}}\n"
    (tmp_path / "raid.yaml").write_text(text, encoding="utf-8")
    match = played(cases_game, tmp_path / "raid.yaml", path := tmp_path / "elsewhere/dawn.csv")
    assert sorted(each.name for each in path.parent.glob("*.yaml")) == [
        "dawn-character-1.yaml",
        "dawn-scenario.yaml",
    ]
    log = load_log(path, cases_game)
    assert cast(log) == cast(match.setup)
    for read, wrote in zip(log.fighters, match.setup.fighters, strict=True):
        for key in ("name", "hand", "armour", "power", "skills", "color"):
            assert getattr(read.character, key) == getattr(wrote.character, key)


def test_a_written_table_undoes_what_the_scenario_would_supply(read, cases_game):
    log = read("scenario,raid\ndice,d100-brp\nname,count,hurt\nSentries,1,0\n" + PLAY)
    again = read(write_log(cases_game, log))
    assert (cast(again), again.dice.name) == (cast(log), "d100-brp")
    assert "scenario" not in write_log(cases_game, replace(log, rules=frozenset()))


@pytest.mark.parametrize(("lang", "grid"), [("en", False), ("es", False), ("en", True), ("es", True)])
def test_work_and_closing_in_are_judged_the_same_once_written(game, tmp_path, lang, grid):
    for case in ("work-wins", "wound-spoils-step", "free-then-flee", "close-in", "heal"):
        path = GOAL_CASES / f"{case}.csv"
        text = write_log(game, load_log(path, game), lang, grid=grid)
        (again := tmp_path / "again.csv").write_text(text, encoding="utf-8")
        checked = check_log(again, game)
        assert (checked.verdict, checked.outcome) == ("legal", check_log(path, game).outcome)
