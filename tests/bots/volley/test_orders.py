"""The game master's printed Volleys, and the bot that plays them."""

from collections import Counter

import pytest
import yaml

from deckgen.bots.encounter import Encounter
from deckgen.bots.simulators import WithCards, arena_of
from deckgen.bots.volley.orders import orders_for
from deckgen.bots.workers import Workers
from deckgen.files import GAMES
from deckgen.loading.game import load_game
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.setups import scenario_log
from deckgen.loading.words import words_for

DICE = [path.stem for path in sorted((GAMES / "dice").glob("*.yaml"))]
WINCH = {"name": "Winch", "zone": 3, "steps": 2, "skill": "grit", "by": ["observe", "endure"]}
HERO = {"character": "antonino", "side": "heroes", "zone": 1}


@pytest.fixture
def fight(fog, tmp_path):
    def make(*cast):
        scenario = {"name": "Yard", "zones": ["Road", "Yard", "Gate"], "places": {"winch": WINCH}}
        scenario |= {"rules": ["close-in"], "cast": list(cast)}
        (tmp_path / "yard.yaml").write_text(yaml.safe_dump(scenario), "utf-8")
        return Encounter(*find_scenario(fog, str(tmp_path / "yard.yaml")), "en")

    return make


def gm(character, goal=None, **more):
    role = {"character": character, "side": "watch", "gm": True, "zone": 1, "intention": "Win", **more}
    return role | ({"goal": goal} if goal else {})


def orders(encounter, name):
    words = words_for(encounter.game)
    found = orders_for(encounter.game, scenario_log(encounter.game, words, encounter.scenario), name)
    return found, " ".join(map(words.say, found.instructions))


def logs(encounter, games=30):
    words, kept = words_for(encounter.game), []
    simulator = WithCards(words, ["attack-first", "printed"], 0, 1, Workers(1))
    simulator.play(simulator.train(arena_of(encounter, words)), games, keep=kept.append)
    return kept


def cards(log, name):
    return [each for each in log.plays if each.who == name and each.beat]


@pytest.mark.parametrize("dice", DICE)
def test_every_volley_fits_the_hand_on_every_kind_of_dice(fog, dice):
    game = fog.on_dice(dice)
    setup = scenario_log(game, words_for(game), game.scenarios["alarm"])
    for fighter in setup.fighters[3:]:
        volleys = orders_for(game, setup, fighter.name).volleys
        assert [len(each) for each in volleys] == [game.volley] * 6
        assert all(Counter(each) <= Counter(fighter.character.hand) for each in volleys)


@pytest.mark.parametrize("name", [path.parent.name for path in sorted(GAMES.glob("*/game.yaml"))])
def test_every_bundled_fighter_has_orders_in_both_languages(name):
    game = load_game(name)
    for scenario in (each for each in game.scenarios.values() if each.system.has_cards):
        said = {}
        for lang in ("en", "es"):
            words = words_for(game, lang)
            setup = scenario_log(game, words, scenario)
            found = [orders_for(game, setup, each.name) for each in setup.fighters]
            said[lang] = (
                [each.volleys for each in found],
                [words.say(list(each.instructions)) for each in found],
            )
        assert said["en"][0] == said["es"][0]
        assert all(english != spanish for english, spanish in zip(said["en"][1], said["es"][1], strict=True))


def test_a_fighter_with_no_goal_favours_attack(fight):
    found, said = orders(fight(HERO, gm("bonifacio")), "Bonifacio")
    assert sum(each.count("attack") for each in found.volleys) > 24 * 2 / 9  # their share of the hand
    assert len(set(found.volleys)) == 6
    assert said == "Aim every card at Antonino, and close in."


def test_a_worker_goes_there_and_works_with_just_the_printed_volleys(fight):
    encounter = fight(HERO, gm("veteran-guard", {"work": "winch"}, decisive=True))
    found, said = orders(encounter, "Veteran Guard")
    assert "make for Gate (3), and there work on Winch with Observe or Endure" in said
    assert all("reposition" in each and {"observe", "endure"} & set(each) for each in found.volleys)
    played, laid = logs(encounter), set()
    for log in played:
        zone, worked = 1, 0
        for card in cards(log, "Veteran Guard"):
            if worked < WINCH["steps"]:
                assert (card.target == "Winch") == (zone == 3 and card.maneuver in WINCH["by"])
                assert (card.zone or zone) >= zone
            zone, worked = card.zone or zone, worked + (card.target == "Winch" and bool(card.works))
        laid.add(tuple(each.maneuver for each in cards(log, "Veteran Guard") if each.round == 1))
    assert {each for each in laid if len(each) == 4} == set(found.volleys)
    assert any(log.winner == "watch" for log in played)


def test_a_defender_holds_the_cards_that_stop_the_work(fight):
    worker = {**HERO, "intention": "Open it", "goal": {"work": "winch"}, "decisive": True}
    found, said = orders(fight({**HERO, "character": "casilda"}, worker, gm("guard", {"last": 3})), "Guard")
    assert all(sum(key in ("react", "endure") for key in each) >= 2 for each in found.volleys)
    assert "at Antonino" in said


def test_a_bodyguard_covers_and_a_healer_heals(fight):
    encounter = fight(HERO, gm("mage", hurt=2), gm("bonifacio", {"protect": "mage"}), gm("dorotea"))
    (guard, to_guard), (healer, to_heal) = orders(encounter, "Bonifacio"), orders(encounter, "Dorotea")
    assert "at Mage, to cover them" in to_guard
    assert "to heal them" in to_heal
    opening = [card for log in logs(encounter) for card in log.plays if (card.round, card.beat) == (1, 1)]
    for who, maneuvers in (("Bonifacio", guard.covers), ("Dorotea", healer.heals)):
        assert {card.target for card in opening if card.who == who and card.maneuver in maneuvers} == {"Mage"}


def test_blows_fill_half_of_each_volley_even_against_armour(fight, tmp_path):
    (tmp_path / "knight.yaml").write_text("extends: antonino\narmour: 3\n")
    found, _ = orders(fight({**HERO, "character": "knight.yaml"}, gm("casilda")), "Casilda")
    assert all(sum(key in ("attack", "deceive") for key in each) >= 2 for each in found.volleys)


@pytest.mark.parametrize(
    ("goal", "order", "leaves"), [({"reach": 2}, "leave the fight", True), ({"last": 1}, "fight on", False)]
)
def test_the_page_says_what_follows_a_goal_and_the_bot_obeys(fight, goal, order, leaves):
    encounter = fight(HERO, gm("casilda", goal), gm("guard"))
    assert order in orders(encounter, "Casilda")[1]
    done = [
        row
        for log in logs(encounter)
        for row in log.plays
        if row.who == "Casilda" and "achieved" in row.status
    ]
    assert {"leaves" in row.status for row in done} == {leaves}
