"""The rules that both systems share."""

from dataclasses import replace
from pathlib import Path

import pytest

from deckgen.engine import FighterEnd, Outcome
from deckgen.referee.systems import referee
from deckgen.words.problems import InputError
from tests.reading import load_log

THREE = "A,16,4\nB,12,3\nC,9,3"


def test_a_row_gives_its_first_error_and_the_stated_grade_stands(fight):
    fight(
        """
        1,4,A,attack,B,axe,success,,50,80 !wrong-grade
        1,4,B,parry,A,shield,success
        1,3,A,attack,B,axe,failure
        """,
        columns=",skill,roll",
    )


def test_roll_high_meets_the_skill_cell_or_else_the_games_difficulty(fight):
    fight(
        """
        1,4,A,attack,B,,success,,,10
        1,3,A,attack,B,,success,,15,14 !wrong-grade
        1,2,A,attack,B,,critical,,,30 !wrong-grade
        """,
        "order,joc\ndice,roll-high",
        columns=",skill,roll",
    )


def test_a_fallen_fighter_who_plays_is_back_in(fight):
    played = fight("""
        1,4,B,,,,,out
        1,3,A,pass
        1,3,B,attack,A,,failure !out-of-fight
        1,2,A,attack,B,,failure
        1,2,B,attack,A,,failure
    """)
    assert replace(played.ruling().outcome, fighters=()) == Outcome()


def test_a_blow_at_the_fallen_and_its_parry_are_one_mistake(fight):
    fight("""
        1,4,B,,,,,out
        1,4,A,attack,,,success !out-of-fight
        1,4,B,parry,,,success
        1,3,A,attack,B,,failure
    """)


def test_whoever_falls_to_a_blow_cannot_then_parry_it(fight):
    fight("""
        1,4,A,attack,,,success
        1,4,B,,,,,out
        1,4,B,parry,,,success !out-of-fight
    """)


def test_a_latecomer_is_in_from_the_start_of_his_turn_and_may_leave_and_return(fight):
    fight(
        """
        1,4,A,attack,C,,failure !out-of-fight
        2,4,A,attack,C,,failure
        2,3,C,other,,,,joins out
        3,4,A,attack,C,,failure !out-of-fight
        4,4,A,attack,C,,failure
        4,3,C,other,,,,joins
        """,
        fighters=THREE,
    )


def test_someone_who_comes_too_early_brings_his_slots(fight):
    fight(
        """
        1,6,C,attack,A,,failure !out-of-fight
        1,5,C,attack,A,,failure
        2,6,C,attack,A,,failure,joins
        """,
        fighters="A,16,4\nB,12,3\nC,18,6",
    )


def test_a_blank_target_is_the_only_opponent(fight):
    played = fight("1,4,A,attack,,,failure", fighters="A,16,4,,red\nB,12,3,,red\nC,9,3,,blue")
    assert played.steps[0].target == "C"


@pytest.mark.parametrize(("target", "key"), [("", "deeds.which-target"), ("A", "deeds.own-target")])
def test_a_target_that_cannot_be_told_is_unreadable(fight, target, key):
    with pytest.raises(InputError) as error:
        fight(f"1,4,A,attack,{target},,failure", fighters=THREE)
    assert [(each.where.line, each.message.key) for each in error.value.problems] == [(8, key)]


@pytest.mark.parametrize(
    ("fallen", "outcome"),
    [
        ("A", Outcome()),
        ("C", Outcome(finished=True, winner="red")),
        ("AB", Outcome(finished=True, winner="C")),
        ("ABC", Outcome(finished=True)),
    ],
)
def test_the_fight_ends_with_one_side_left(fight, fallen, outcome):
    rows = "\n".join(["1,4,A,other", *(f"1,4,{who},,,,,out" for who in fallen)])
    ends = tuple(FighterEnd(who, None, None, out=who in fallen) for who in "ABC")
    ruling = fight(rows, fighters="A,16,4,,red\nB,12,3,,red\nC,9,3").ruling()
    assert ruling.outcome == replace(outcome, fighters=ends)


def test_what_the_log_leaves_out_is_listed(fight):
    played = fight("1,4,A,attack,B,axe,success,,40", fighters="A,16,4\nB,12,3", columns=",roll")
    assert played.unchecked[:2] == [
        "The items used by A, whose gear is not listed.",
        "The grade of rolls with no skill beside them (line 7).",
    ]


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("slots-legal", []),
        ("slots-faulty", ["action-spent", "cannot-usurp", "slot-taken"]),
        ("duel-legal", []),
        ("duel-faulty", ["no-initiative", "attack-on-attacker", "wrong-grade"]),
    ],
)
def test_the_bundled_logs_are_whole_fights(fog, name, rules):
    ruling = referee(fog, load_log(Path(fog.folders[0], "logs", f"{name}.csv"), fog))
    assert [finding.rule for finding in ruling.findings] == rules
    assert replace(ruling.outcome, fighters=()) == Outcome(finished=True, winner="Antonino")
