"""Each condition, each way to end, and a table that says otherwise. The cases are model-labelled."""

import pytest

from deckgen import check_log

WORK = "observe target=winch roll=30"
TWO_STEPS = f"1.1 A {WORK}\n2.1 A {WORK}"


def goal(*conditions, decisive=False, **more):
    return {"goal": list(conditions), "decisive": decisive, **more}


def rules(checked):
    return " ".join(each.rule for each in checked.findings)


def fates(checked):
    return " ".join(fate.status for fate in checked.outcome.intentions)


def ending(checked):
    return checked.outcome.finished, checked.outcome.winner, checked.outcome.by_goal


@pytest.mark.parametrize(
    ("conditions", "text", "fate"),
    [
        ([{"work": "winch"}], f"1.1 A {WORK}", "open"),
        ([{"work": "winch"}], TWO_STEPS, "achieved"),
        ([{"work": "winch"}], f"1.1 A {WORK}\n2.1 A observe target=winch roll=51", "open"),
        ([{"work": "winch"}], f"1.1 A {WORK}\n2.1 A {WORK} tactic=study", "open"),
        ([{"work": "winch"}], f"1.1 A {WORK}\n2.1 B {WORK}", "open"),
        ([{"work": "winch"}], f"1.1 A {WORK}\n2.1 A observe target=winch\n2.1 B react target=A", "open"),
        ([{"work": "winch"}], f"1.1 A {WORK} status=out", "impossible"),
        ([{"work": "winch"}], f"{TWO_STEPS} status=out", "achieved"),
        ([{"reach": "Gate"}], "1.1 A reposition zone=3", "achieved"),
        ([{"reach": 3}], "1.1 A reposition zone=3 status=out", "impossible"),
        ([{"reach": 3}], "1.1 A reposition zone=3\n1.results A status=leaves", "achieved"),
        ([{"reach": 3}], "1.1 A none\n1.results A status=leaves", "impossible"),
        ([{"last": 2}], "1.1 A none", "open"),
        ([{"last": 2}], "1.1 A none\n2.1 A none", "achieved"),
        ([{"last": 2}], "1.1 A none\n2.1 A none status=out", "impossible"),
        ([{"fell": "guard"}], "1.1 G none status=out", "achieved"),
        ([{"fell": "guard"}], "1.1 G none\n1.results G status=leaves", "achieved"),
        ([{"fell": "guard"}], "1.1 G none status=out\n1.1 A none status=out", "achieved"),
        ([{"fell": "blue"}], "1.1 G none status=out", "open"),
        ([{"capture": "guard"}], "1.1 G none status=out", "achieved"),
        ([{"capture": "blue"}], "1.1 G none\n1.results G status=leaves", "impossible"),
        ([{"protect": "witch"}], "1.1 W none status=out", "impossible"),
        ([{"protect": "witch"}], "1.1 A none status=out", "open"),
        ([{"protect": "witch"}], "1.1 A none status=out\n2.1 W none\n2.results W status=leaves", "achieved"),
        ([{"prevent": "guard"}], "1.1 G none status=out", "achieved"),
        ([{"prevent": "blue"}], "1.1 G none status=out\n1.1 A none status=out", "achieved"),
        ([{"prevent": "guard"}], "1.1 G reposition zone=1", "impossible"),
        ([{"prevent": "guard"}], "1.1 G react tactic=nothing intention=Nap", "achieved"),
        ([{"prevent": "guard"}], "1.1 A none status=out", "impossible"),
        ([{"reach": 3}, {"reach": 2}], "1.1 A none", "open"),
        ([{"reach": 3}, {"reach": 2}], "1.1 A reposition zone=3\n2.1 A reposition zone=2", "achieved"),
        ([{"work": "winch"}, {"reach": 2}], TWO_STEPS, "achieved"),
        ([{"reach": 3}], "1.1 A reposition tactic=nothing intention=Nap\n2.1 A reposition zone=3", "open"),
    ],
)
def test_a_goal_is_met_or_lost_by_its_conditions(play, conditions, text, fate):
    checked = play(text, antonino=goal(*conditions), witch={}, bonifacio={}, guard=goal({"reach": 1}))
    assert set(rules(checked).split()) <= {"intention-spent"}
    assert checked.outcome.intentions[0].status == fate


def test_allies_share_their_steps(play):
    text = f"1.1 B {WORK}\n1.1 G {WORK}"
    checked = play(text, antonino={}, bonifacio=goal({"work": "winch"}, decisive=True), guard={})
    assert (rules(checked), ending(checked)) == ("", (True, "blue", True))


def test_a_zone_is_reached_only_at_the_results(play):
    there = "1.1 A reposition zone=3"
    cast = {"antonino": goal({"reach": 3}, decisive=True), "bonifacio": {}}
    assert fates(play(there, "volley,2", **cast)) == "open open"
    assert fates(play(f"{there}\n1.2 A reposition zone=2", "volley,2", **cast)) == "open open"
    assert fates(play(f"{there}\n1.2 A none", "volley,2", **cast)) == "achieved open"


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("1.1 A deceive target=winch roll=30", "takes Observe or Endure"),
        (f"1.1 A reposition zone=3\n2.1 A {WORK}", "from zone 3, but it is in zone 2"),
    ],
)
def test_work_takes_the_right_card_and_zone(play, text, phrase):
    (finding,) = play(text, antonino={}, bonifacio={}).findings
    assert finding.rule == "cannot-work" and phrase in finding.message


def test_a_place_without_a_skill_needs_a_roll_only_when_opposed(play):
    cast = {
        "places": {"door": {"steps": 1}},
        "antonino": goal({"work": "door"}, decisive=True),
        "bonifacio": {},
    }
    assert ending(play("1.1 A attack target=door", **cast)) == (True, "red", True)
    assert rules(play("1.1 A attack target=door\n1.1 B react roll=20", **cast)) == "roll-missing"


@pytest.mark.parametrize(
    ("red", "text", "end", "after"),
    [
        ({"work": "winch"}, TWO_STEPS, (True, "red", True), "achieved achieved"),
        ({"reach": 3}, "1.1 A none\n2.1 A reposition zone=3", (True, None, True), "achieved achieved"),
        ({"work": "winch"}, f"{TWO_STEPS} status=out", (True, "red", True), "achieved impossible"),
        ({"work": "winch"}, "1.1 A none status=out", (True, "blue", False), "impossible achieved"),
        ({"prevent": "blue"}, "1.1 A none\n2.1 A none", (True, "blue", True), "impossible achieved"),
    ],
)
def test_the_earlier_decisive_goal_wins(play, red, text, end, after):
    checked = play(text, antonino=goal(red, decisive=True), bonifacio=goal({"last": 2}, decisive=True))
    assert (rules(checked), ending(checked), fates(checked)) == ("", end, after)


def test_the_round_is_played_out_before_a_goal_ends_it(play):
    cast = {"antonino": goal({"fell": "guard"}, decisive=True), "bonifacio": {}, "guard": {}}
    assert ending(play("1.1 G none status=out", "volley,2", **cast)) == (False, None, False)
    checked = play("1.1 G none status=out\n1.2 A none", "volley,2", **cast)
    assert (rules(checked), ending(checked), fates(checked)) == (
        "",
        (True, "red", True),
        "achieved open open",
    )
    (finding,) = play("1.1 G none status=out\n2.1 A none\n3.1 A none", **cast).findings
    assert finding.rule == "conflict-over" and "red won it with a decisive goal" in finding.message


def test_open_goals_fail_at_the_end_before_prevent_and_protect_are_judged(play):
    red = {"antonino": goal({"reach": 2}, decisive=True), "witch": goal({"prevent": "guard"})}
    checked = play("1.1 A none", **red, bonifacio=goal({"protect": "guard"}), guard=goal({"last": 5}))
    assert fates(checked) == "achieved achieved achieved impossible"


def test_a_goal_that_is_not_decisive_is_replaced_like_any_intention(play):
    cast = {"antonino": goal({"reach": 2}), "bonifacio": {}}
    assert rules(play("1.1 A none\n2.1 A none\n3.1 A none", **cast)) == "intention-spent"
    checked = play("1.1 A none\n1.results A intention=Rest\n2.1 A none", **cast)
    assert (rules(checked), fates(checked)) == ("", "achieved open open")


def test_a_results_row_may_state_the_fate_that_the_end_brings(play):
    text = f"{TWO_STEPS}\n2.results A status=achieved\n2.results B status=impossible"
    checked = play(text, antonino=goal({"work": "winch"}, decisive=True), bonifacio=goal({"last": 3}))
    assert (rules(checked), fates(checked)) == ("", "achieved impossible")


@pytest.mark.parametrize(
    ("text", "why", "end", "after"),
    [
        (f"1.1 A {WORK}\n1.results A status=achieved", "1 of its 2 steps", True, "achieved impossible"),
        (f"{TWO_STEPS}\n2.results A status=open\n3.1 A none", "2 of its 2 steps", False, "open open"),
        (f"{TWO_STEPS}\n2.results B status=open\n2.results A status=open", "2 of", False, "open open"),
        (
            f"1.1 A {WORK}\n1.results B status=achieved_leaves",
            "Antonino's is open",
            True,
            "achieved achieved",
        ),
    ],
)
def test_the_tables_word_stands_with_one_warning(play, text, why, end, after):
    checked = play(text, antonino=goal({"work": "winch"}, decisive=True), bonifacio=goal({"prevent": "red"}))
    (finding,) = checked.findings
    assert (finding.rule, finding.severity, checked.verdict) == ("wrong-fate", "warning", "legal")
    assert why in finding.message
    assert (checked.outcome.finished, fates(checked)) == (end, after)


def test_a_step_that_the_log_leaves_in_doubt_is_the_tables_to_judge(play):
    cast = {"antonino": goal({"work": "winch"}, decisive=True), "bonifacio": {}}
    text = f"1.1 A {WORK}\n2.1 A observe target=winch"
    assert ending(play(text, **cast)) == (False, None, False)
    assert ending(play(f"{text} result=works", **cast)) == (True, "red", True)
    checked = play(f"{text}\n2.results A status=achieved", **cast)
    assert (rules(checked), ending(checked)) == ("roll-missing", (True, "red", True))
    assert any("The goal of Antonino" in each for each in checked.unchecked)


def test_the_winner_setting_is_held_against_the_goals(play):
    cast = {"antonino": goal({"work": "winch"}, decisive=True), "bonifacio": goal({"last": 3})}
    assert rules(play(TWO_STEPS, "volley,1\nwinner,red", **cast)) == ""
    assert rules(play(TWO_STEPS, "volley,1\nwinner,blue", **cast)) == "wrong-winner"


def test_a_zone_outside_the_scenario_is_an_illegal_move(play):
    (finding,) = play("1.1 A reposition zone=4", antonino={"zone": 3}, bonifacio={}).findings
    assert finding.rule == "illegal-move" and "only zones 1 to 3" in finding.message


def test_a_winner_who_leaves_in_the_results_hands_nobody_a_goal(play):
    cast = {"antonino": goal({"reach": 3}, decisive=True), "bonifacio": goal({"fell": "red"}, decisive=True)}
    text = "1.1 A reposition zone=3\n1.results A status=achieved_leaves"
    for more in ("", "\n1.results B status=impossible"):
        checked = play(text + more, **cast)
        assert (rules(checked), ending(checked)) == ("", (True, "red", True))
        assert fates(checked) == "achieved impossible"


@pytest.mark.parametrize("status", ["", "status=achieved"])
def test_a_goal_that_is_met_by_a_leaving_is_replaced_for_free(play, status):
    cast = {"antonino": goal({"fell": "guard"}), "bonifacio": goal({"prevent": "red"}), "guard": {}}
    text = f"1.1 A none\n1.results G status=leaves\n1.results A {status} intention=Rest\n"
    checked = play(text + "1.results B status=impossible intention=Flee\n2.1 A none", **cast)
    assert (rules(checked), fates(checked)) == ("", "achieved open impossible open open")


def test_a_goal_against_a_side_that_the_log_renames_is_not_met_at_once(play):
    cast = {"antonino": goal({"fell": "blue"}, decisive=True), "bonifacio": {}}
    assert fates(play("1.1 A none", "volley,1\nname,side\nBonifacio,watch", **cast)) == "open open"


def test_a_zone_is_not_reached_in_a_round_whose_last_beat_is_missing(play):
    cast = {"antonino": goal({"reach": 2}, decisive=True), "bonifacio": {}}
    assert rules(play("1.1 A none\n2.1 A none", "volley,2", **cast)) == "volley-size"


def test_work_is_not_faulted_on_a_card_that_a_missing_one_may_have_settled(game, scenario, tmp_path):
    scenario(witch={}, antonino={"zone": 1}, bonifacio={})
    text = "scenario,fight.yaml\nround,who,1\n1,Witch,none\n,Antonino,Obs>Winch"
    (log := tmp_path / "log.csv").write_text(text)
    assert rules(check_log(log, game)) == "volley-size"
