"""`simulate --scenario`: the plain answer, the suggested changes and grouping."""

import json

import pytest
import yaml

from tests.pdf import text_of

HEROES = [{"character": "antonino", "side": "heroes"}, {"character": "bonifacio", "side": "heroes"}]
GUARD = {"character": "guard", "side": "watch", "gm": True}
UNTRAINED = ("--bots", "printed")  # nobody has to learn, which keeps these quick


@pytest.fixture
def simulate(cli, tmp_path):
    def run(scenario, *more):
        (path := tmp_path / "yard.yaml").write_text(yaml.safe_dump({"name": "Yard", **scenario}), "utf-8")
        result = cli("simulate", "--scenario", path, *more)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if "json" in more else result.stdout

    return run


def wins(report, side):
    return next(each["wins"] for each in report["sides"] if each["side"] == side)


def assert_legal(cli, folder, count):
    checked = json.loads(cli("check", *sorted(folder.glob("*.csv")), "--format", "json").stdout)["logs"]
    assert [(log["verdict"], log["findings"]) for log in checked] == [("legal", [])] * count
    return [log["outcome"] for log in checked]


@pytest.mark.parametrize(
    "rules",
    [
        {"system": "slots", "order": "chaosium"},
        {"system": "slots", "rules": ["link-actions", "link-turns", "usurp"]},
        {"system": "slots", "rules": ["usurp"], "dice": "2d6"},
        {"system": "duel"},
    ],
)
def test_a_group_fight_by_turns_is_played_to_its_end_and_the_referee_agrees(cli, simulate, tmp_path, rules):
    cast = [*HEROES, {**GUARD, "count": 2}, {"character": "veteran-guard", "hurt": 1, "gm": True}]
    more = ("--games", 12, "--no-suggestions", "--logs", tmp_path / "logs", "--format", "json")
    report = simulate({**rules, "cast": cast}, *more)
    winners = [outcome["winner"] for outcome in assert_legal(cli, tmp_path / "logs", 12)]
    assert {each["side"]: each["wins"]["count"] for each in report["sides"]} == {
        side: winners.count(side) for side in ("heroes", "watch", "Veteran Guard")
    }
    assert [each["who"] for each in report["falls"]][2:] == ["Guard 1", "Guard 2", "Veteran Guard"]
    assert report["unfinished"]["count"] == 0


def test_armour_that_no_blow_can_pass_is_told_as_such(simulate, tmp_path):
    (tmp_path / "golem.yaml").write_text("extends: guard\nname: Golem\narmour: 3", "utf-8")
    cast = [{"character": "golem.yaml", "side": side} for side in ("a", "a", "b")]
    said = simulate({"system": "duel", "cast": cast}, "--games", 3)
    assert "Most of these fights have no winner" in said
    assert "unfinished 100 %" in said


def test_a_pair_by_turns_keeps_its_study(cli, simulate):
    pair = {"system": "slots", "cast": [{"character": "antonino"}, {"character": "guard"}]}
    report = simulate(pair, "--games", 4, "--format", "json")
    alone = cli("simulate", "antonino", "guard", "--system", "slots", "--games", 4, "--format", "json")
    assert json.loads(alone.stdout).items() <= report.items()
    assert wins(report, "Antonino")["count"] == 4


def test_without_wounds_a_pair_still_gets_its_study_and_a_group_is_refused(cli, tmp_path):
    (tmp_path / "game.yaml").write_text("extends: fog-of-war\nwounds: off", "utf-8")
    (tmp_path / "scenarios").mkdir()
    pair = "name: Pair\nsystem: duel\ncast: [{character: antonino}, {character: guard}]"
    (tmp_path / "scenarios" / "pair.yaml").write_text(pair, "utf-8")
    assert "Blows landed" in cli("simulate", "--scenario", "pair", "--games", 2, "--game", tmp_path).stdout
    refused = cli("simulate", "--scenario", "nephilim", "--game", tmp_path)
    assert (refused.exit_code, "wounds: off" in refused.stderr) == (2, True)


def test_goals_and_falls_are_those_that_the_referee_finds(cli, tmp_path):
    more = ("--games", 25, *UNTRAINED, "--no-suggestions", "--logs", tmp_path, "--format", "json")
    report = json.loads(cli("simulate", "--scenario", "alarm", *more).stdout)
    outcomes = assert_legal(cli, tmp_path, 25)
    fates = [each for outcome in outcomes for each in outcome["intentions"] if each["status"] == "achieved"]
    assert len(report["goals"]) == len(report["falls"]) == 5
    for goal in report["goals"]:
        same = [
            each for each in fates if (each["who"], each["intention"]) == (goal["who"], goal["intention"])
        ]
        assert goal["achieved"]["count"] == len(same)
    out = [each["who"] for outcome in outcomes for each in outcome["fighters"] if each["out"]]
    assert {each["who"]: each["count"] for each in report["falls"] if each["count"]} == {
        who: out.count(who) for who in out
    }
    assert sum(each["count"] for each in report["won_by"]) == sum(
        each["wins"]["count"] for each in report["sides"]
    )
    assert 0 < report["ended_by_goal"]["count"] <= 25
    assert 0 <= report["idle_beats"]["value"] < 0.5


def test_the_game_master_plays_from_the_page_unless_bots_are_named(simulate):
    def bots(*more):
        report = simulate(
            {"cast": [*HEROES, GUARD]}, "--games", 2, "--no-suggestions", "--format", "json", *more
        )
        return [each["bot"] for each in report["sides"]], report["training"]

    assert bots("--training", 50) == (["learner", "printed"], 50)
    assert bots("--bots", "random") == (["random", "random"], 0)


def test_a_suggested_edit_made_in_the_file_does_what_it_said(simulate, tmp_path):
    def scenario(last):
        holder = {
            "character": "guard",
            "gm": True,
            "intention": "Hold",
            "goal": {"last": last},
            "decisive": True,
        }
        return {"cast": [{"character": "antonino"}, holder]}

    written, run = scenario(4), ("--games", 200, *UNTRAINED, "--format", "json")
    report = simulate(written, *run)
    assert report["verdict"] == "very-easy"
    best = report["suggestions"][0]
    assert abs(wins(best, "Antonino")["value"] - 0.5) < wins(report, "Antonino")["value"] - 0.65

    guard = {"extends": "guard", "name": "Guard"}
    for edit in best["edits"]:
        assert edit["file"].endswith("yard.yaml" if edit["key"] == "last" else "guard.yaml")
        if edit["key"] == "last":
            written = scenario(edit["to"])
        else:
            guard[edit["key"]] = edit["to"]
    (tmp_path / "own.yaml").write_text(yaml.safe_dump(guard), "utf-8")
    written["cast"][1]["character"] = "own.yaml"
    again = simulate(written, *run, "--seed", 2, "--no-suggestions")
    assert wins(again, "Antonino")["value"] == pytest.approx(wins(best, "Antonino")["value"], abs=0.12)


def test_an_even_fight_needs_no_change(simulate):
    twins = [{"character": "guard", "side": "a"}, {"character": "guard", "side": "b", "gm": True}]
    said = simulate({"cast": twins}, "--games", 600, *UNTRAINED)
    assert "It is an even fight." in said
    assert "It is even already." in said


def test_grouping_is_measured_the_other_way(simulate):
    run = ("--games", 30, *UNTRAINED, "--format", "json")
    squad = simulate({"cast": [*HEROES, {**GUARD, "name": "Guards", "count": 4}]}, *run)
    singles = simulate({"cast": [*HEROES, *[GUARD] * 4]}, *run)
    assert (squad["grouping"]["as"], squad["grouping"]["fighters"]) == ("singly", ["Guards"])
    assert (singles["grouping"]["as"], len(singles["grouping"]["fighters"])) == ("squads", 4)
    for one, other in ((squad, singles), (singles, squad)):
        assert wins(one["grouping"], "heroes")["value"] == pytest.approx(
            wins(other, "heroes")["value"], abs=0.2
        )
    assert wins(squad, "heroes")["low"] > wins(singles, "heroes")["high"]


@pytest.mark.parametrize(
    ("lang", "phrases"),
    [
        (
            "en",
            [
                "Yard: is this fight too hard?",
                "for the players",
                "To make it even",
                "In yard.yaml",
                "grouping",
            ],
        ),
        (
            "es",
            ["¿es demasiado difícil", "para los jugadores", "Para igualarlo", "En yard.yaml", "al agrupar"],
        ),
    ],
)
def test_the_answer_comes_first_in_the_terminal_and_in_the_report(simulate, tmp_path, lang, phrases):
    cast = [HEROES[0], GUARD, GUARD, GUARD]
    said = simulate({"cast": cast}, "--games", 60, *UNTRAINED, "--lang", lang, "--report", tmp_path / "r.pdf")
    for text in (said, " ".join(text_of(tmp_path / "r.pdf").split())):
        places = [text.index(phrase) for phrase in phrases]
        assert places == sorted(places)
    assert phrases[0] in said.splitlines()[0]


def test_no_suggestions_skips_the_search_and_changes_no_figure(simulate):
    scenario, run = {"system": "duel", "cast": [*HEROES, GUARD]}, ("--games", 20, "--format", "json")
    whole, short = simulate(scenario, *run), simulate(scenario, *run, "--no-suggestions")
    assert whole.keys() - short.keys() == {"suggestions", "grouping"}
    assert short.items() <= whole.items()


@pytest.mark.parametrize("decisive", [False, True])
def test_the_answer_says_so_when_no_goal_can_win(simulate, decisive):
    hero = {**HEROES[0], "intention": "Hold on", "goal": {"last": 1}, "decisive": decisive}
    cast = [hero, {**GUARD, "intention": "Stop him"}]
    said = simulate({"cast": cast}, *UNTRAINED, "--games", 10, "--no-suggestions")
    assert ("No goal wins this fight" in said) is not decisive


def test_a_decisive_goal_that_came_second_is_told_as_too_late(cli, tmp_path):
    more = ("--games", 25, *UNTRAINED, "--no-suggestions", "--logs", tmp_path)
    said = cli("simulate", "--game", "salt-and-candle", "--scenario", "holy-company", *more).stdout
    late = sum(
        outcome["winner"] == "living" and fate["status"] == "achieved"
        for outcome in assert_legal(cli, tmp_path, 25)
        for fate in outcome["intentions"]
        if fate["who"] == "Lost Souls"
    )
    line = next(each for each in said.splitlines() if "Lost Souls, “Claim a Soul”" in each)
    assert late and line.endswith(f"but in {4 * late} % too late to win.")


def test_a_change_to_a_bundled_character_comes_with_the_way_to_make_it(simulate):
    said = simulate({"system": "duel", "cast": [*HEROES, GUARD, GUARD | {"name": "Sergeant"}]}, "--games", 60)
    assert "In guard.yaml" in said
    assert "“extends: guard”" in said and "“character: guard.yaml”" in said
    assert "The scenario comes with deckgen" not in said
