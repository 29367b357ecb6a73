"""The game of spirits and magic. docs/salt-and-candle.md has the figures for every character."""

import json
import re
from itertools import permutations

import pytest

from deckgen.bots.volley.arena import arena
from deckgen.bots.volley.playtest import Playtest
from deckgen.engine.volley.library import chance, library
from deckgen.files.bundle import GAMES
from deckgen.game.systems import VOLLEY
from deckgen.loading.cast import read_cast
from deckgen.loading.characters import load_character
from deckgen.loading.game import load_game
from deckgen.loading.words import words_for
from tests.games.test_balance import no_better
from tests.pdf import card_text, manifest, text_of

FOLDER = GAMES / "salt-and-candle"
LOG = FOLDER / "logs" / "the-mill.csv"
HEROES = GAMES / "fog-of-war" / "characters"
STOCK_WORDS = re.compile(r".{0,30}\b(wound\w*|armour|power|heridas?|armadura)\b.{0,30}", re.IGNORECASE)


@pytest.fixture(scope="module")
def game():
    return load_game(FOLDER)


def test_it_shares_no_card_or_token_with_fog_of_war(game, fog):
    for kind in ("maneuvers", "tactics", "tokens", "intentions"):
        assert not getattr(game, kind).keys() & getattr(fog, kind).keys()


@pytest.mark.parametrize(
    ("hero", "best", "at", "locked"),
    [("antonino", "cold-iron", 35, "witchlight"), ("mage", "witchlight", 60, "cold-iron")],
)
def test_a_hero_of_fog_of_war_enters_with_their_own_strengths(game, hero, best, at, locked):
    character, warnings = load_character(game, HEROES / f"{hero}.yaml")
    tactics = library(game, character)
    assert (warnings, character.hand) == ((), game.hand)
    assert chance(game, character, tactics[best]) == at and locked not in tactics
    assert min(chance(game, character, each) for each in tactics.values()) >= 35
    assert max(each.cost for each in tactics.values()) <= character.power


def test_a_hero_with_no_hand_brings_every_word_of_fog_of_war_without_a_warning(game, fog, tmp_path):
    skills = {each.skill: 50 for each in fog.tactics.values() if each.skill}
    training = sorted({word for each in fog.tactics.values() for word in each.requires.training})
    (hero := tmp_path / "hero.yaml").write_text(f"name: Hero\nskills: {skills}\ntraining: {training}\n")
    assert load_character(game, hero)[1] == ()


@pytest.mark.parametrize(("lang", "own"), [("en", "Strain Wax Salt"), ("es", "Quebranto Cera Sal")])
def test_its_cards_and_first_game_use_its_own_words(cli, tmp_path, lang, own):
    result = cli("build", "--game", FOLDER, "--only", "tactics,first-game", "--lang", lang, "-o", tmp_path)
    assert (result.exit_code, result.stderr) == (0, "")
    printed = text_of(tmp_path / "tactics.pdf") + text_of(tmp_path / "first-game.pdf")
    assert set(own.split()) <= set(re.findall(r"\w+", printed))
    assert [found[0] for found in STOCK_WORDS.finditer(printed)] == []


def test_a_card_says_that_a_cells_strain_needs_the_same_zone(cli, tmp_path):
    cli("build", "--game", FOLDER, "--only", "maneuvers", "-o", tmp_path)
    invoke = next(each for each in manifest(tmp_path)["cards"] if each["id"] == "invoke")
    assert "Take 1 (same zone) Shed Verse" in card_text(tmp_path, invoke)


def test_its_example_log_is_won_at_cockcrow(cli):
    (log,) = json.loads(cli("check", LOG, "--format", "json").stdout)["logs"]
    assert (log["verdict"], log["findings"], log["outcome"]["winner"]) == ("legal", [], "Sabela")
    assert [(each["wounds"], each["out"]) for each in log["outcome"]["fighters"]] == [(1, False), (5, False)]


def test_a_forgotten_verse_is_found(cli, tmp_path):
    (wrong := tmp_path / "wrong.csv").write_text(LOG.read_text().replace("12,works,3", "12,works,2"))
    finding = json.loads(cli("check", wrong, "--format", "json").stdout)["logs"][0]["findings"][0]
    assert finding["rule"] == "wrong-wounds" and "Strain" in finding["message"]


def test_no_tactic_is_strictly_worse_than_one_as_easy_to_get(game):
    pairs = permutations(game.tactics.values(), 2)
    assert [(worse.id, better.id) for worse, better in pairs if no_better(game, worse, better)] == []


def test_anselmos_mirror_match_meets_its_targets(game):
    cast, _ = read_cast(game, ["anselmo", "anselmo"], "en", VOLLEY)
    test = Playtest(arena(game, cast, words_for(game)), seed=1)
    test.train()
    assert test.play(["learner", "attack-first"], 300).wins["Anselmo 2"] < 0.45 * 300
    assert test.play(["learner", "random"], 300).wins["Anselmo 1"] > 0.65 * 300
    mirror = test.play(["learner", "learner"], 200)
    assert 2 <= sum(mirror.rounds) / 200 <= 4
    for maneuver in game.maneuvers:
        played = mirror.maneuvers["Anselmo 1", maneuver] + mirror.maneuvers["Anselmo 2", maneuver]
        assert 0.05 <= played / mirror.maneuvers.total() <= 0.45
