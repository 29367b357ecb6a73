"""Random legal play of random scenarios with goals, through the public calls."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from deckgen import InputError, check_log, start_match
from deckgen.engine.match import Overruling
from deckgen.referee.systems import referee
from tests.engine.play import random_move
from tests.reading import load_log


def random_scenario(scenario, rng):
    cast = ["antonino", "knight", *rng.sample(["witch", "guard"], rng.randrange(3))]
    roles = {}
    for key in cast:
        foe, foes = ("knight", "blue") if key in ("antonino", "witch") else ("antonino", "red")
        conditions = [{"work": "winch"}, {"reach": rng.randint(1, 3)}, {"last": rng.randint(1, 3)}]
        conditions += [{"fell": foe}, {"capture": foes}, {"protect": rng.choice(cast)}, {"prevent": foes}]
        roles[key] = {"zone": rng.randint(1, 3), "hurt": rng.randrange(3), "count": rng.choice([1, 1, 2])}
        if key in cast[:2] or rng.random() < 0.5:
            roles[key] |= {
                "goal": rng.sample(conditions, rng.choice([1, 1, 2])),
                "decisive": rng.random() < 0.5,
            }
    places = {"winch": {"zone": 2, "steps": 1, "skill": rng.choice(["grit", None])}}
    return scenario(places, [rule for rule in ("close-in", "aimed-modifier") if rng.random() < 0.7], **roles)


def played(game, scenario, seed, path):
    rng = Random(seed)
    match, moves = start_match(random_scenario(scenario, rng), game, seed=seed), []
    for _ in range(rng.choice([30, 300, 300])):
        if match.waiting:
            who, move = random_move(match, rng)
            moves.append(move)
            match.play(who, move)
    match.write_log(path)
    return match, moves


def test_the_referee_passes_every_match_and_agrees_on_how_it_stands(game, scenario, tmp_path):
    seen = Counter()
    for seed in range(120):
        match, moves = played(game, scenario, seed, path := tmp_path / f"{seed}.csv")
        checked, view = check_log(path, game), match.view("Antonino")
        assert {each.rule for each in checked.findings} <= {"intention-spent"}, path.read_text("utf-8")
        outcome, fates = checked.outcome, {fate.who: fate.status for fate in checked.outcome.intentions}
        assert (outcome.finished, outcome.winner) == (match.over, view["winner"]), seed
        assert [
            (end.wounds, end.zone, not (end.out or end.left), fates[end.who]) for end in outcome.fighters
        ] == [(each["wounds"], each["zone"], each["in"], each["fate"]) for each in view["fighters"]], seed
        seen.update([*{key for move in moves for key in move}, *{move.get("tactic") for move in moves}])
        seen.update({"by goal": outcome.by_goal, "steps": bool(view["steps"])})
    assert (
        min(seen[each] for each in ("work", "close_in", "mend", "blast", "cleave", "by goal", "steps")) >= 5
    )


@pytest.mark.parametrize("lost", [("roll", "grade"), ("roll", "grade", "works", "wounds"), ("damage",)])
def test_leaving_cells_blank_never_makes_a_legal_log_illegal(game, scenario, tmp_path, lost):
    for seed in range(40):
        played(game, scenario, seed, path := tmp_path / f"{seed}.csv")
        log, rng = load_log(path, game), Random(seed)
        blanks = {key: "" if key == "damage" else None for key in lost}
        rows = [row._replace(**blanks) if rng.random() < 0.3 else row for row in log.plays]
        ruling = referee(game, replace(log, plays=tuple(rows)))
        assert [each for each in ruling.findings if each.severity == "error"] == [], seed


def test_a_match_judges_the_goal_and_asks_for_the_damage(game, scenario):
    match = start_match(scenario({}, antonino={"goal": {"last": 1}}, knight={}), game)
    for who, card in [("Antonino", "attack"), *[("Antonino", "none")] * 3, *[("Knight", "none")] * 4]:
        match.play(who, {"lay": card})
    for who, move in [("Antonino", {"target": "Knight"}), ("Knight", {"target": None})]:
        match.play(who, move)
    match.play("Antonino", {"tactic": "cleave"})
    match.play("Antonino", {"roll": 50})
    assert match.view("Knight")["asked"] == "damage"
    assert match.moves("Antonino") == [{"roll": total} for total in (2, 3, 4, 5)]
    match.play("Antonino", {"roll": 4})
    while match.view("Knight")["asked"] == "target":
        match.play(match.waiting[0], {"target": None})
    me, foe = match.view("Antonino")["fighters"]
    assert (me["fate"], me["goal"]["met"], foe["wounds"]) == ("achieved", 1, 3)
    with pytest.raises(InputError, match="the rules give its fate: achieved"):
        match.play("Antonino", {"fate": "open", "next": "stay"})


def test_a_log_written_before_the_first_beat_has_met_no_goal(game, scenario, tmp_path):
    match = start_match(scenario(antonino={"goal": {"reach": 2}, "decisive": True}, knight={}), game)
    match.write_log(path := tmp_path / "log.csv")
    checked = check_log(path, game)
    assert (checked.findings, checked.outcome.finished) == ((), False)


def test_the_table_may_put_a_fighter_in_zone_0(game, tmp_path):
    cast = "[{character: antonino, zone: 1}, {character: knight, zone: 0}]"
    (path := tmp_path / "pit.yaml").write_text(f"name: Pit\ncast: {cast}")
    match = start_match(path, game)
    while not match.view("Knight")["play"]:
        match.play(who := match.waiting[0], match.moves(who)[-1])
    match._match.overrule("Antonino", Overruling(wounds=1))
    match._match.overrule("Antonino", Overruling(zone=0))
    assert match.view("Knight")["fighters"][0]["zone"] == 0
