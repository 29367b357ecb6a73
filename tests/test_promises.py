"""What was saved with a release, or written against one, keeps working."""

from pathlib import Path

import pytest

import deckgen
from deckgen.files.bundle import GAMES
from deckgen.loading.words import words_for
from tests.editing import append
from tests.pdf import card_text, image_of, manifest, text_of
from tests.release import names

KEPT = Path(__file__).parent / "format-1"


def test_a_saved_game_prints_whole(cli, tmp_path):
    options = ("--game", KEPT / "game", "-o", tmp_path)
    assert cli("build", "--only", "maneuvers,tactics,reference", *options).exit_code == 0
    assert cli("build", "--scenario", "gate", *options).exit_code == 0
    assert all(
        said in text_of(tmp_path / "tactics.pdf")
        for said in ("CABEZAZO", "No. headbutt", "Causas 1 daños", "Grip")
    )
    assert "Asiento 2" in text_of(tmp_path / "maneuvers.pdf")
    assert "No phones for 40 seconds." in text_of(tmp_path / "reference.pdf")
    assert "Sentry ×2" in text_of(tmp_path / "scenario-gate.pdf")


def test_a_saved_log_and_manifest_are_read(cli, tmp_path):
    assert cli("check", KEPT / "game/logs/gate.csv", "--game", KEPT / "game").exit_code == 0
    since = ("--only", "intentions", "--since", KEPT / "manifest.json", "--ink", "color", "--lang", "en")
    result = cli("build", "--game", KEPT / "game", "-o", tmp_path, *since)
    assert "13 old cards to take out" in result.output


@pytest.fixture
def saved(tmp_path):
    """Writes a game that names no format, with those files."""

    def write(files):
        for name, text in {"game.yaml": "extends: fog-of-war\n", **files}.items():
            append(tmp_path / "game" / name, text)
        return tmp_path / "game"

    return write


def upgrade(game):
    append(game / "game.yaml", "format: 2\n")


def printed(cli, game, part, card):
    """What the build said, and the text of that card."""
    result = cli("build", "--game", game, "--only", part, "-o", out := game.parent / "out")
    assert result.exit_code == 0, result.output
    return result.output, card_text(out, next(each for each in manifest(out)["cards"] if each["id"] == card))


def test_whatever_a_saved_game_keeps_in_decks_stops_nothing(cli, saved, tmp_path):
    lists = dict.fromkeys(("decks/tactics.csv", "decks/antonino.csv", "decks/loot.csv"), "name\nRope\n")
    game = saved({"game.yaml": "extends: war-of-words\n", "decks/notes.yaml": "a: [b", **lists})
    result = cli("build", "--game", game, "-o", tmp_path / "kit")
    assert result.exit_code == 0 and "decks: warning" in result.output and "format: 2" in result.output
    assert not (tmp_path / "kit/loot.pdf").exists()
    assert "Rope" in printed(cli, game, "loot", "rope")[1]
    upgrade(game)
    assert "not valid YAML" in cli("build", "--game", game, "-o", tmp_path / "kit").output


def test_a_list_named_after_a_character_does_not_take_their_export(cli, saved, tmp_path):
    game = saved({"decks/antonino.csv": "name\nRope\n"})
    assert cli("export", "pages", "antonino", "--game", game, "-o", tmp_path / "shop").exit_code == 0
    assert "maneuver" in {card["kind"] for card in manifest(tmp_path / "shop")["cards"]}


@pytest.mark.parametrize(
    "files",
    [
        {"characters.csv": "name,dex,actions\nAntonino,9,1\nOrla,12,3\n"},
        {"characters.csv": "name,dex,actions\nOrla,quick,3\n"},
        {"characters.xlsx": "PK\x03\x04 cut short"},
        {"characters.csv": "name,dex\nOrla,12\n", "characters.xlsx": "its original"},
    ],
)
def test_a_saved_games_table_of_characters_changes_nobody(saved, fog, files):
    game = deckgen.load_game(saved(files))
    assert [(key, each.dex) for key, each in game.characters.items()] == [
        (key, each.dex) for key, each in fog.characters.items()
    ]
    assert [each.message.key for each in game.warnings].count("problems.needs-format") == len(files)


@pytest.mark.parametrize(
    "files",
    [
        {"characters.csv": 'name,dex,actions,melee,gear,hand\nOrla,3,1,5,lamp,"observe 4"\nGuard,1,1,5,,\n'},
        {"characters.csv": "name,dex,actions\nOrla,quick,3\n"},
        {"characters.xlsx": "PK\x03\x04 cut short"},
        {"characters.csv": "name,dex\nOrla,12\n", "characters.tsv": "name\tdex\nOrla\t12\n"},
    ],
)
@pytest.mark.parametrize(
    "log",
    [
        "system,volley\nname,intention\nOrla,Win\nGuard,Hold\nround,who,1\n1,Orla,Attack\n,Guard,none\n",
        "system,duel\nname,character,dex\nOrla,,18\nBo,guard,9\nturn,who,deed,with,grade\n1,Orla,attack,axe,failure",
    ],
)
def test_a_table_of_characters_beside_a_saved_log_leaves_its_verdict(fog, tmp_path, log, files):
    append(path := tmp_path / "log.csv", log)
    alone = deckgen.check_log(path, fog)
    for name, text in files.items():
        append(tmp_path / name, text)
    beside = deckgen.check_log(path, fog)
    assert (beside.verdict, beside.outcome, beside.unchecked) == ("legal", alone.outcome, alone.unchecked)


@pytest.mark.parametrize("name", ["dice/notes.yaml", "tactics.tsv", "tactics.ods", "icons/sword.png"])
def test_a_file_that_format_1_ignored_stops_nothing(cli, saved, name):
    game = saved({name: "a: [b", "intentions.yaml": "cut: {name: Cut, icon: sword}"})
    assert "Cut" in printed(cli, game, "intentions", "cut")[1]


@pytest.mark.parametrize(("topic", "text"), [("dice", "mine: Ours"), ("goals", "a: [b"), ("playbook", "- a")])
def test_a_faulty_file_on_a_later_topic_is_passed_over(cli, saved, topic, text):
    game = saved({f"templates/words/{topic}.yaml": text})
    said, _ = printed(cli, game, "tactics", "strike")
    assert f"{topic}.yaml:1: warning: This file is not used" in said
    assert deckgen.check_log(GAMES / "fog-of-war/logs/volley-legal.csv", game).verdict == "legal"
    upgrade(game)
    assert f"{topic}.yaml:1: error" in cli("validate", "--game", game).output


def test_a_game_of_format_1_may_reword_a_later_topic_and_must_get_an_old_one_right(cli, saved):
    game = saved({"templates/words/dice.yaml": "the-roll: the throw"})
    assert words_for(deckgen.load_game(game))("dice.the-roll") == "the throw"
    append(game / "templates/words/cards.yaml", "mine: Ours")
    assert "cards.yaml:1: error" in cli("validate", "--game", game).output


@pytest.mark.parametrize("bundled", ["fog-of-war", "war-of-words"])
def test_the_first_faces_hold_todays_words_on_the_smallest_card(saved, tmp_path, bundled):
    game = saved({"game.yaml": f"extends: {bundled}", "templates/theme.yaml": "colors: {gold: black}"})
    assert deckgen.build_kit(game, tmp_path / "out", only="maneuvers,tactics", card_size="mini", lang="es")


def test_a_hero_who_is_missed_for_want_of_a_format_says_so(cli, saved):
    cast = "{name: Two, cast: [{character: orla}, {character: guard}]}"
    game = saved({"characters.csv": "name,dex\nOrla,12\n", "scenarios/two.yaml": cast})
    assert "format: 2" in cli("library", "orla", "--game", game, "--format", "json").output
    upgrade(game)
    assert cli("library", "orla", "--game", game, "--format", "json").exit_code == 0


@pytest.mark.parametrize(
    ("part", "card", "key", "words"),
    [("intentions", "hold", "name", 50), ("maneuvers", "attack", "text", 28)],
)
def test_a_text_that_fitted_its_card_still_prints(cli, saved, part, card, key, words):
    game = saved({f"{part}.yaml": f"{card}: {{{key}: {'hold the ford again ' * (words // 4)}tonight}}"})
    said, text = printed(cli, game, part, card)
    assert "tonight" in text and f"{part}.yaml:1: warning" in said


def test_colons_after_numbers_stay_text(cli, saved):
    game = saved({"tactics.yaml": "strike: {text: 'Roll 1:head: 2:torso: or :sword: it.'}"})
    text = printed(cli, game, "tactics", "strike")[1]
    assert "1:head: 2:torso:" in text and "sword" not in text


def test_a_saved_restyle_keeps_the_face_that_it_was_placed_on(cli, saved, tmp_path):
    stamp = "{box: [45mm, 1mm, 14mm, 3.5mm], text: SET ONE, style: card-foot, color: white}"
    game = saved({"templates/cards/tactic.yaml": f"{{extends: tactic, layers: {{set: {stamp}}}}}"})

    def ground():
        said, text = printed(cli, game, "tactics", "strike")
        x, y, _, height = manifest(tmp_path / "out")["cards"][0]["front"]["box"]
        page = image_of(tmp_path / "out/tactics.pdf").convert("L")
        assert "SET ONE" in text
        return page.getpixel((x + 120, page.height - y - height + 8)), "format: 2" in said

    grey, warned = ground()
    assert grey < 100 and warned
    upgrade(game)
    assert ground() == (255, False)


@pytest.mark.parametrize("source", [(), ("--from", "war-of-words")])
def test_a_new_game_is_of_the_newest_format(cli, tmp_path, source):
    cli("init", tmp_path / "new", *source)
    assert deckgen.load_game(tmp_path / "new").format == 2


def test_every_card_in_a_manifest_has_a_back_unless_told_otherwise(tmp_path):
    deckgen.build_library("guard", "fog-of-war", tmp_path)
    assert all(card["back"]["page"] == card["front"]["page"] + 1 for card in manifest(tmp_path)["cards"])


def test_no_released_name_is_gone():
    lists = KEPT.parent.glob("format-*/names.txt")
    released = [name for each in lists for name in each.read_text("utf-8").splitlines()]
    assert len(released) > 450
    assert sorted(set(released) - set(names())) == []
