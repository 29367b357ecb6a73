"""What bots do about goals, harm and help, in the game of the goal cases."""

from collections import Counter
from dataclasses import replace

import pytest

from deckgen import load_game
from deckgen.bots.endings import LAST_SIDE
from deckgen.bots.volley.arena import arena
from deckgen.bots.volley.playtest import BOTS, Playtest
from deckgen.bots.volley.prospects import CLOSE_IN
from deckgen.game.goals import WORK
from deckgen.loading.cast import scenario_cast
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.words import words_for
from deckgen.referee.systems import referee
from tests.goals.conftest import CASES, PLACES, folder, game, scenario  # noqa: F401

FIGHTS = 40
LAST = {"goal": {"last": 2}, "decisive": True}
WORKER = {"goal": {"work": "winch"}, "decisive": True}


@pytest.fixture(scope="module")
def plain():
    return load_game(CASES / "game")


@pytest.fixture
def trained(plain, game, scenario):  # noqa: F811
    """With `every_key`, the game also has Tactics with rolled and margin wounds, and tokens."""

    def train(*bots, cards=500, every_key=False, **setup):
        for key in setup.keys() & plain.characters.keys():
            setup[key] = setup[key] | {"intention": f"What {key} wants"}
        played, written = find_scenario(game if every_key else plain, str(scenario(**setup)))
        test = Playtest(arena(played, scenario_cast(played, written, "en"), words_for(played), written), 1)
        for bot in bots or ["learner"]:
            test.train(cards, bot=bot)
        return test

    return train


def fought(test, *bots, fights=FIGHTS):
    """The tally, and every row of every log. The referee must pass them all."""
    logs = []
    tally = test.play(bots or ["learner"] * 2, fights, keep=logs.append)
    rulings = [referee(test.arena.game, log) for log in logs]
    assert [each.findings for each in rulings if each.findings] == []
    assert Counter(each.outcome.winner for each in rulings if each.outcome.finished) == tally.wins
    assert sum(each.outcome.by_goal for each in rulings) == tally.by_goal
    assert Counter(end.who for each in rulings for end in each.outcome.fighters if end.out) == tally.falls
    return tally, [row for log in logs for row in log.plays]


def with_characters(test, **changes):
    setup = test.arena.setup
    fighters = [replace(each, character=each.character.model_copy(update=changes)) for each in setup.fighters]
    return Playtest(test.arena._replace(setup=replace(setup, fighters=tuple(fighters))), 1)


def aims_of(rows, who, *maneuvers):
    return Counter(row.target for row in rows if row.who == who and row.maneuver in maneuvers)


@pytest.mark.parametrize(
    ("goal", "kind"),
    [({"work": "winch"}, "work"), ({"reach": 3}, "reach"), ([{"work": "winch"}, {"reach": 1}], "reach")],
)
def test_the_learner_goes_after_its_goal_and_the_wounder_does_not(trained, goal, kind):
    places = {"winch": PLACES["winch"] | {"steps": 1}}
    runner = {"goal": goal, "decisive": True, "zone": 1}
    test = trained("learner", "wounder", cards=2000, places=places, bonifacio=runner, antonino={"zone": 1})
    pursuing, _ = fought(test, "learner", "random")
    wounding, _ = fought(test, "wounder", "random")
    assert pursuing.won_by["blue", kind] > FIGHTS / 2 > 2 * wounding.won_by["blue", kind]
    assert pursuing.goals["Bonifacio"] == pursuing.wins["blue"] > wounding.wins["blue"]
    assert not wounding.tactics["Bonifacio", WORK]


def test_whoever_must_last_takes_fewer_wounds_for_it(trained):
    test = trained("learner", "wounder", cards=1000, bonifacio=LAST | {"hurt": 1}, antonino={})
    lasting, wounding = (fought(test, bot, "attack-first", fights=150)[0] for bot in ("learner", "wounder"))
    assert lasting.won_by["blue", "last"] > wounding.won_by["blue", "last"]
    assert lasting.falls["Bonifacio"] < wounding.falls["Bonifacio"]


@pytest.mark.parametrize("kind", ["fell", "capture"])
def test_it_strikes_whom_its_goal_names(trained, kind):
    hunter = {"goal": {kind: "knight"}, "decisive": True}
    test = trained(antonino=hunter, bonifacio={"hurt": 2}, knight={})
    _, rows = fought(test, "learner", "random")
    struck = aims_of([row for row in rows if row.round == 1], "Antonino", "attack")
    assert struck["Knight"] > 2 * struck["Bonifacio"]


def test_it_goes_for_the_worker_whom_it_must_prevent(trained):
    test = trained(antonino={"goal": {"prevent": "bonifacio"}}, guard={"hurt": 1}, bonifacio=WORKER)
    _, rows = fought(test)
    struck = aims_of([row for row in rows if row.round == 1], "Antonino", "attack", "deceive", "react")
    assert struck["Bonifacio"] > 2 * struck["Guard"]


def test_it_stops_more_work_than_the_wounder_does(trained):
    """Armour leaves it little but React, which settles both of the cards that work."""
    test = trained("learner", "wounder", cards=800, knight=WORKER, bonifacio=LAST | {"side": "red"})
    hindered, ignored = (fought(test, "learner", bot, fights=80)[0] for bot in ("learner", "wounder"))
    assert hindered.won_by["blue", "work"] < 0.8 * ignored.won_by["blue", "work"]


def test_it_chases_a_runner_past_a_nearer_foe(trained):
    places = {"winch": PLACES["winch"] | {"zone": 3, "steps": 3}}
    setup = {"knight": {"zone": 1, "side": "red"}, "guard": {"zone": 1}, "bonifacio": WORKER}
    test = trained("learner", "wounder", places=places, rules=["close-in"], **setup)
    chasing, staying = (
        sum(row.who == "Knight" and row.zone == 3 for row in fought(test, bot, "learner")[1])
        for bot in ("learner", "wounder")
    )
    assert chasing > max(FIGHTS / 2, 2 * staying)


def test_it_covers_whom_it_must_protect(trained):
    ward = {"goal": {"protect": "guard"}, "decisive": True, "hand": {"attack": 0}}
    hunter = {"goal": {"fell": "guard"}, "decisive": True}
    _, rows = fought(trained(bonifacio=ward, guard={"hurt": 2}, knight={}, antonino=hunter))
    covered = aims_of(rows, "Bonifacio", "react")
    assert covered["Guard"] > max(FIGHTS / 4, 3 * covered["Knight"])


def test_it_heals_the_hurt_while_its_power_lasts(trained):
    witch = {"hand": {"attack": 0}}
    test = trained(antonino={"hurt": 3}, witch=witch, bonifacio={})
    tally, rows = fought(test, "learner", "random")
    assert FIGHTS < tally.tactics["Witch", "mend"] <= 3 * FIGHTS
    first = Counter(row.target for row in rows if row.tactic == "mend" and (row.round, row.beat) == (1, 1))
    assert set(first) == {"Antonino"}


def test_it_picks_by_armour_area_and_cost(trained):
    def opening(**foes):
        witch = {"zone": 1}
        test = trained(cards=1, every_key=True, witch=witch, **foes)
        test = with_characters(test, barred=("thrust", "cleave"))
        _, rows = fought(test, "attack-first", "attack-first", fights=3)
        return {row.tactic for row in rows if (row.who, row.round, row.beat) == ("Witch", 1, 1)}

    assert opening(guard={}) == {"drain"}  # as good as Blast, and free
    assert opening(guard={}, bonifacio={}, knight={}) == {"blast"}  # it strikes all three
    assert opening(knight={"hurt": 3}) == {"blast"}  # only it pierces


def test_it_weighs_rolled_and_margin_wounds(trained):
    def picks(**changes):
        test = trained(cards=1, every_key=True, bonifacio={}, knight={"side": "red"})
        _, rows = fought(with_characters(test, **changes), "attack-first", "attack-first", fights=3)
        return {row.tactic for row in rows if (row.round, row.beat) == (1, 1)}

    # Strike deals 1/2/3, Cleave 1d4+1, and Thrust what a d100 had to spare.
    assert picks(skills={"melee": 60}) == {"thrust"}
    assert picks(skills={"melee": 2}, armour=0, barred=("roar",)) == {"cleave"}


def test_it_closes_in_where_the_rules_allow(trained):
    setup = {"bonifacio": {"zone": 1, "hand": {"reposition": 0}}, "antonino": {"zone": 3}}
    closing, barred = (fought(trained(rules=rules, **setup), fights=5)[0] for rules in (["close-in"], []))
    assert closing.tactics["Bonifacio", CLOSE_IN.id] > 0 == barred.tactics["Bonifacio", CLOSE_IN.id]


def results_of(rows, who):
    return [row for row in rows if row.who == who and row.beat is None]


def test_it_leaves_once_its_goal_is_done_and_nobody_needs_it(trained):
    tally, rows = fought(trained(bonifacio={"goal": {"last": 1}}, antonino={}))
    assert {row.status for row in results_of(rows, "Bonifacio")} == {frozenset(["achieved", "leaves"])}
    assert max(tally.rounds) == 1
    assert tally.won_by["red", LAST_SIDE] > tally.falls["Bonifacio"]


def test_it_leaves_when_its_goal_is_hopeless(trained):
    setup = {"antonino": {"goal": {"prevent": "bonifacio"}}, "bonifacio": {"goal": {"last": 1}}, "knight": {}}
    _, rows = fought(trained(**setup))
    failed = [row.status for row in results_of(rows, "Antonino") if "impossible" in row.status]
    assert set(failed) == {frozenset(["impossible", "leaves"])}


def test_it_takes_a_new_intention_while_an_ally_fights_on(trained):
    _, rows = fought(trained(bonifacio={"goal": {"last": 1}}, knight=LAST, antonino={}))
    staying = [row for row in results_of(rows, "Bonifacio") if row.round == 1 and row.intention]
    assert len(staying) > FIGHTS / 4
    assert {row.status for row in staying} == {frozenset(["achieved"])}


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_plays_every_kind_of_goal_and_tactic_legally(trained, bot):
    test = trained(
        *{"learner", bot} & {"learner", "wounder"},
        cards=200,
        every_key=True,
        rules=["close-in", "aimed-modifier", "free-change", "defender-wins-ties"],
        antonino={"goal": [{"work": "winch"}, {"fell": "guard"}, {"reach": 3}], "decisive": True, "zone": 1},
        witch={"goal": [{"last": 1}, {"protect": "antonino"}], "hurt": 1},
        bonifacio={"goal": {"prevent": "antonino"}, "zone": 3},
        knight={"goal": {"capture": "red"}, "decisive": True},
        guard={"count": 3, "goal": {"work": "winch"}},
    )
    for bots in ([bot, "learner"], ["learner", bot]):
        assert fought(test, *bots, fights=10)[0].wins.total() == 10


def test_a_beat_that_changes_nothing_is_counted(trained):
    """Two who hold only React cancel each other, and two who hold only Observe leave each other to work."""

    def only(maneuver, **setup):
        test = trained(cards=1, places={"winch": PLACES["winch"] | {"steps": 1}}, **setup)
        test = with_characters(test, hand={maneuver: 4})
        test.train(200)
        return fought(test, fights=3)[0]

    still = only("react", bonifacio=LAST, antonino={})
    assert (still.beats, still.idle_beats, still.won_by) == (24, 24, {("blue", "last"): 3})
    working = only("observe", bonifacio=WORKER, antonino={})
    assert working.beats - working.idle_beats == 3  # the one step of each fight
