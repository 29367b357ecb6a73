"""The bundled games grow, and what was saved against their first edition means what it did."""

import json
from pathlib import Path

import pytest

from deckgen.engine.volley.library import library
from deckgen.files.bundle import GAMES
from deckgen.loading.characters import load_character
from deckgen.loading.game import load_game
from deckgen.loading.lexicon import traits
from tests.editing import add_tactic, append
from tests.loading.test_game import faults

FIRST_EDITION = Path(__file__).parents[1] / "format-1" / "bundled"
LOOKS = {"where", "icon", "art", "color", "skills_at", "written_skills", "modifier_at"}


def rules_of(entry):
    return {key: value for key, value in entry if key not in LOOKS}


@pytest.fixture(scope="module", params=["fog-of-war", "war-of-words"])
def then_and_now(request):
    return load_game(FIRST_EDITION / request.param), load_game(request.param)


@pytest.fixture(scope="module")
def first_fog():
    return load_game(FIRST_EDITION / "fog-of-war")


@pytest.fixture
def heir(tmp_path):
    append(tmp_path / "game.yaml", "extends: fog-of-war\n")
    return tmp_path


def test_no_card_cell_token_or_character_has_changed(then_and_now):
    then, now = then_and_now
    for kind in ("maneuvers", "tactics", "tokens", "characters"):
        for key, entry in getattr(then, kind).items():
            assert rules_of(getattr(now, kind)[key]) == rules_of(entry), key
    for pair, cell in then.matrix.items():
        meeting = now.matrix[pair]
        assert (meeting.effect, meeting.modifier, meeting.does) == (cell.effect, cell.modifier, cell.does)


def test_all_that_is_new_is_listed_as_added(then_and_now):
    then, now = then_and_now
    new = {
        (kind, key)
        for kind in ("maneuver", "tactic", "token", "intention", "character", "scenario")
        for key in getattr(now, f"{kind}s").keys() - getattr(then, f"{kind}s")
    }
    assert new == now.added


def test_no_new_word_can_make_a_users_look_misspelt(then_and_now):
    def words(game):
        asked = traits(game.tactics.values(), game.terms)
        return game.terms, {kind: set(each.wanted) for kind, each in asked.items()}

    then, now = then_and_now
    assert words(now) == words(then)


def test_a_saved_character_who_has_everything_gains_no_tactic(first_fog, fog, tmp_path):
    asked = traits(fog.tactics.values(), fog.terms)
    hero = {
        "name": "Paragon",
        "skills": dict.fromkeys(asked["skill"].wanted, 99),
        **{kind: list(asked[kind].wanted) for kind in ("training", "gear")},
    }
    (path := tmp_path / "paragon.yaml").write_text(json.dumps(hero))
    assert set(library(fog, load_character(fog, path)[0])) == set(first_fog.tactics)
    path.write_text(json.dumps(hero | {"power": 2}))
    assert set(library(fog, load_character(fog, path)[0])) == set(fog.tactics)


def test_the_library_says_what_a_new_tactic_needs(cli):
    listed = json.loads(cli("library", "mage", "--format", "json").stdout)
    assert "power 2, has 0" in json.dumps(listed)


def test_an_heir_has_what_is_new(heir, fog):
    game = load_game(heir)
    assert game.added == fog.added
    assert rules_of(game.scenarios["bridge"]) == rules_of(fog.scenarios["bridge"])


@pytest.mark.parametrize(
    ("key", "name"),
    [("holy-fire", "Torch"), ("torch", "holy fire"), ("torch", "Fuego sagrado"), ("fuego-sagrado", "Torch")],
)
def test_a_users_tactic_keeps_the_id_or_name_of_a_new_one(heir, key, name):
    add_tactic(heir, key, name=name, wounds=1)
    game = load_game(heir)
    own = game.tactics[key]
    assert (own.name.en, own.cost, own.area, own.range, bool(own.requires)) == (name, 0, False, None, False)
    assert not any(each.area for each in game.tactics.values())
    assert key in library(game, game.characters["guard"])
    assert ("tactic", "holy-fire") not in game.added
    assert game.warnings == ()


def test_so_does_a_row_of_a_table(heir):
    append(heir / "tactics.csv", "name,maneuver,skill\nLay-on hands!,endure,grit\n")
    game = load_game(heir)
    own = game.tactics["lay-on-hands"]
    assert (own.maneuver, bool(own.heals), own.target, game.warnings) == ("endure", False, "opponent", ())


def test_a_users_character_keeps_the_id_of_a_new_one(heir):
    append(heir / "characters/dorotea.yaml", "name: Dot\nskills: {melee: 40}\n")
    own = load_game(heir).characters["dorotea"]
    assert (own.skills, own.armour, own.power, own.wounds, own.gear) == ({"melee": 40}, 0, 0, None, ())


def test_a_users_character_keeps_the_name_of_a_new_one(heir):
    append(heir / "characters/nun.yaml", "name: Dorotea\nskills: {melee: 40}\n")
    append(heir / "scenarios/own.yaml", "name: Own\ncast: [{character: Dorotea}, {character: guard}]\n")
    assert load_game(heir).scenarios["own"].cast[0].character == "nun"


def test_a_file_extends_the_one_beside_it_before_a_new_character(fog, tmp_path):
    append(tmp_path / "novice.yaml", "name: Novice\nextends: dorotea\n")
    assert load_character(fog, tmp_path / "novice.yaml")[0].armour == 1
    append(tmp_path / "dorotea.yaml", "name: Dot\nskills: {melee: 40}\n")
    assert load_character(fog, tmp_path / "novice.yaml")[0].armour == 0


def test_a_new_entry_can_be_changed_or_removed(heir):
    append(heir / "tactics.yaml", "holy-fire: {name: Sunburst, cost: 1}\ngive-heart: null\n")
    append(heir / "characters/dorotea.yaml", "")
    game = load_game(heir)
    assert (game.tactics["holy-fire"].cost, game.tactics["holy-fire"].area) == (1, True)
    assert "give-heart" not in game.tactics and "dorotea" not in game.characters


def test_what_is_laid_over_ours_starts_from_the_first_edition(then_and_now, tmp_path):
    then, now = then_and_now
    append(tmp_path / "game.yaml", f"extends: {now.folders[0].name}\n")
    for key in then.scenarios:
        append(tmp_path / f"scenarios/{key}.yaml", "order: joc\n")
    for key in then.intentions:
        append(tmp_path / "intentions.yaml", f"{key}: {{icon: star}}\n")
    game = load_game(tmp_path)
    for kind in ("scenarios", "intentions"):
        for key, entry in getattr(then, kind).items():
            assert rules_of(getattr(game, kind)[key]) == rules_of(entry), key


def test_a_saved_name_for_a_place_still_merges(heir):
    append(heir / "scenarios/alarm.yaml", "places: {bell: {es: Esquila}}\n")
    assert load_game(heir).scenarios["alarm"].places["bell"].name == ("Bell", "Esquila")


def test_an_heir_may_ask_for_the_new_edition(heir, fog):
    append(heir / "game.yaml", "edition: 2\n")
    append(heir / "scenarios/bridge.yaml", "places: {gate: {steps: 7}}\n")
    append(heir / "tactics.yaml", "holy-fire: {maneuver: deceive}\n")
    game = load_game(heir)
    bridge = game.scenarios["bridge"]
    assert (bridge.cast, bridge.dice) == (fog.scenarios["bridge"].cast, "d100-plain")
    assert bridge.places["gate"].steps == 7
    assert game.tactics["holy-fire"].area


def test_an_edition_that_is_yet_to_come_is_refused(heir):
    append(heir / "game.yaml", "edition: 3\n")
    [(file, line, message)] = faults(heir)
    assert (file, line) == ("game.yaml", 2)
    assert "whose newest here is 2" in message


def test_a_removed_maneuver_leaves_places_and_trimmed_hands(heir, fog):
    for gone in fog.maneuvers:
        (heir / "maneuvers.yaml").write_text(f"{gone}: null")
        game = load_game(heir)
        bridge = game.scenarios["bridge"]
        assert set(bridge.places["gate"].by) == set(fog.scenarios["bridge"].places["gate"].by) - {gone}
        assert all(role.goal and gone not in role.hand for role in bridge.cast)
        assert game.warnings == ()


def test_a_scenario_that_no_longer_fits_stays_as_it_was(heir, first_fog):
    hand = "hand: {attack: 0, observe: 0, reposition: 0}\n"
    append(heir / "characters/antonino.yaml", hand)
    assert rules_of(load_game(heir).scenarios["bridge"]) == rules_of(first_fog.scenarios["bridge"])


def test_a_game_without_magic_gets_none_back(heir, first_fog):
    append(heir / "game.yaml", "terms: {sorcery: null}\n")
    for key in (key for key, each in first_fog.tactics.items() if each.skill == "sorcery"):
        append(heir / "tactics.yaml", f"{key}: null\n")
    for key in ("mage", "water-nephilim"):
        append(heir / f"characters/{key}.yaml", "")
    add_tactic(heir, "bluster", skill="sorcerer")
    game = load_game(heir)
    assert "sorcery" not in game.rolled_skills and "smiting-blow" in game.tactics
    assert "dorotea" not in game.characters
    assert game.warnings == ()


@pytest.mark.parametrize("dice", ["2d6", "d100-brp"])
def test_a_bundled_scenarios_dice_give_way_to_an_heirs(heir, dice):
    append(heir / "game.yaml", f"dice: {dice}\n")
    append(heir / "scenarios/own.yaml", "name: Own\ndice: d20\ncast: [{character: mage}, {character: guard}]")
    game = load_game(heir)
    in_play = {key: game.for_scenario(game.scenarios[key]).dice.name for key in ("bridge", "own")}
    assert in_play == {"bridge": dice, "own": "d20"}


def test_a_copy_of_a_bundled_game_has_no_editions(cli, tmp_path):
    assert cli("init", tmp_path / "mine", "--from", "fog-of-war").exit_code == 0
    assert (GAMES / "fog-of-war/editions.yaml").exists() and not (tmp_path / "mine/editions.yaml").exists()
    assert "holy-fire" in load_game(tmp_path / "mine").tactics
