"""The measurable side of the cards' look, in every bundled game."""

import math
import subprocess
import sys
from collections import Counter
from itertools import combinations, groupby, pairwise

import pytest
from PIL import ImageStat

import deckgen
from deckgen.dice import bundled_dice
from deckgen.files.bundle import GAMES
from deckgen.loading.game import load_game
from deckgen.printing.content import decks
from deckgen.printing.content.cards import CardWriter
from deckgen.printing.kit import set_up
from deckgen.printing.layout.cards.painting import paint_cards
from deckgen.printing.layout.colors import Palette
from tests.editing import add_tactic, append
from tests.pdf import MM, card_text, image_of, letters_of, manifest, page_texts

BUNDLED = sorted(path.parent.name for path in GAMES.glob("*/game.yaml"))
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
DEUTERANOPIA = ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969))
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))  # white is 1, 1, 1


@pytest.fixture(scope="module", params=BUNDLED)
def printed(request, tmp_path_factory):
    """A game, and a folder with its decks and one library in Spanish, the longer language."""
    game, folder = load_game(request.param), tmp_path_factory.mktemp("look")
    deckgen.build_kit(game, folder, only=["tactics", "intentions"], lang="es", backs="needed")
    deckgen.build_library(next(iter(game.characters)), game, folder, lang="es", backs="needed")
    return game, folder


def distinct(folder):
    return {(card["file"], card["id"], card["kind"]): card for card in manifest(folder)["cards"]}.values()


def test_text_is_large_enough_and_clear_of_the_trim(printed):
    game, folder = printed
    for card in distinct(folder):
        x, y, width, height = card["front"]["box"]
        letters = letters_of(folder, card)
        for _, points, (left, bottom, right, top) in letters:
            assert points >= 6.5, card["id"]
            assert min(left - x, bottom - y, x + width - right, y + height - top) >= 3 * MM, card["id"]
        if card["kind"] != "tactic" or card["id"] not in game.tactics:
            continue
        # Below 8 pt there are only labels, so the card's own prose is all in what is left.
        tactic = game.tactics[card["id"]]
        large = "".join(letter for letter, points, _ in letters if points >= 8)
        assert "".join(tactic.drawback.of("es").replace("*", "").split()) in large, card["id"]
        if tactic.skill and not tactic.automatic:
            largest = max(points for letter, points, _ in letters if letter.isalnum())
            assert largest >= 24, card["id"]
            assert any(letter.isdigit() and points == largest for letter, points, _ in letters), card["id"]


def test_no_sheet_of_faces_or_backs_takes_a_tenth_of_a_black_page(printed):
    _, folder = printed
    sides = {
        (card["file"], card[side]["page"])
        for card in distinct(folder)
        for side in ("front", "back")
        if card[side]
    }
    for file, page in sides:
        if page <= 3:
            grey = image_of(folder / file, page, dpi=200).convert("L")
            assert 1 - ImageStat.Stat(grey).mean[0] / 255 < 0.1, (file, page)


def test_only_maneuvers_need_backs_and_every_sheet_keeps_its_two_pages(printed):
    _, folder = printed
    cards = manifest(folder)["cards"]
    assert all(bool(card["back"]) == (card["kind"] == "maneuver") for card in cards)
    for file, own in groupby(cards, lambda card: card["file"]):
        pages = sorted({card["front"]["page"] for card in own})
        step = 2 if file.startswith("characters/") else 1
        assert pages == list(range(1, step * len(pages) + 1, step))
    assert "game-icons.net" in page_texts(folder / "tactics.pdf")[0]


def test_each_emblem_has_one_meaning(printed):
    game, _ = printed
    things = game.maneuvers, game.tactics, game.intentions, game.characters, game.tokens
    icons = Counter(each.icon for kind in things for each in kind.values())
    assert [icon for icon, count in icons.items() if count > 1 or not icon] == []
    assert not any(each.color for kind in (game.characters, game.tokens) for each in kind.values())


def as_a_deuteranope_sees(color):
    """In CIELAB."""
    values = [((level / 255 + 0.055) / 1.055) ** 2.4 for level in bytes.fromhex(color[1:])]
    for matrix in (DEUTERANOPIA, TO_XYZ):
        values = [max(sum(a * b for a, b in zip(row, values, strict=True)), 0) for row in matrix]
    x, y, z = map(math.cbrt, values)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def test_a_deuteranope_tells_the_maneuvers_apart(printed):
    game, _ = printed
    seen = [as_a_deuteranope_sees(each.color) for each in game.maneuvers.values()]
    assert min(math.dist(*pair) for pair in combinations(seen, 2)) >= 18
    assert (
        math.dist(*map(as_a_deuteranope_sees, ("#1f5f9e", "#6c3a8e"))) < 10
    )  # a blue and a purple that merge


def test_a_hand_has_one_back_and_no_two_fighters_share_one(printed):
    job = set_up(printed[0], "en")
    hands = [
        decks.hand(CardWriter(job.game, job.words, each), each.hand) for each in job.game.characters.values()
    ]
    backs = [{card.hash[-4:] for card in paint_cards(job, hand)} for hand in hands]
    assert all(len(each) == 1 for each in backs)
    assert len(set().union(*backs)) == len(hands)


@pytest.mark.parametrize("dice", bundled_dice())
def test_the_smallest_card_holds_its_spanish_on_any_dice(fog, dice):
    game = fog.on_dice(dice)
    job = set_up(game, "es", {"card_size": "mini"})
    cards = decks.character_deck(game, job.words, game.characters["dorotea"])
    assert len(paint_cards(job, cards)) == len(cards)


@pytest.fixture(scope="module")
def dorotea(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dorotea")
    deckgen.build_library("dorotea", "fog-of-war", folder)
    return {card["id"]: card_text(folder, card) for card in distinct(folder)}


def test_a_maneuver_groups_its_row(dorotea):
    words = (
        "STRONG",
        "Attack",
        "WEAK",
        "Observe",
        "They gain Edge",
        "Deceive",
        "Take 1 wound in the same zone",
        "EVEN",
        "Endure",
    )
    places = [dorotea["react"].index(word) for word in words]
    assert places == sorted(places)


def test_a_crowded_maneuver_keeps_8_pt_and_air_between_its_rows(printed):
    game, folder = printed
    for card in (each for each in distinct(folder) if each["kind"] == "maneuver"):
        letters = letters_of(folder, card)
        assert not [letter for letter, points, _ in letters if letter.isalnum() and 6.5 < points < 8]
        edge = card["front"]["box"][0] + 8 * MM
        emblems = [box for letter, points, box in letters if letter >= "\ue000" and 8 < points < 11]
        middles = sorted((bottom + top) / 2 for left, bottom, _, top in emblems if left < edge)
        if len(middles) <= 6 and game.name.en == "Fog of War":
            assert min(high - low for low, high in pairwise(middles)) > 3.7 * MM, card["id"]


def test_harm_and_help_are_on_the_cards(dorotea, fog):
    hero = fog.characters["dorotea"]
    assert f"Armour {hero.armour} · Power {hero.power}" in dorotea["dorotea"]
    tactics = [fog.tactics[key] for key in dorotea if key in fog.tactics]
    for said, has in {
        "Heal ": lambda tactic: tactic.heals,
        "an ally or yourself": lambda tactic: tactic.target == "ally",
        "every foe": lambda tactic: tactic.area,
        "Ignore ": lambda tactic: tactic.pierces,
        "Pay ": lambda tactic: tactic.cost,
        "Deal 1d": lambda tactic: tactic.wounds.dice,
    }.items():
        assert {each.id for each in tactics if said in dorotea[each.id]} == {
            each.id for each in tactics if has(each)
        }
        assert any(map(has, tactics))


@pytest.fixture
def build(cli, game_dir, tmp_path):
    def run(part, *args):
        result = cli("build", "--game", game_dir, "-o", tmp_path, "--only", part, *args)
        assert result.exit_code == 0, result.output
        return manifest(tmp_path)["cards"]

    return run


def test_an_intention_has_its_usual_goal_to_fill_in(build, game_dir, tmp_path):
    append(game_dir / "intentions.yaml", "steal: {name: Steal, goal: [work, reach]}\nwin: {name: Win}\n")
    cards = {card["id"]: card_text(tmp_path, card) for card in build("intentions")}
    assert all(said in cards["steal"] for said in ("TO WIN", "mark ___ steps", "Then:"))
    assert "TO WIN" not in cards["win"]


def test_a_long_text_takes_room_from_the_picture_before_it_shrinks(build, game_dir, tmp_path):
    for key, count in (("terse", 3), ("wordy", 80)):
        add_tactic(game_dir, key, text=" ".join(["zone"] * count), icon="ra-anvil")
    terse, wordy = (letters_of(tmp_path, card) for card in build("tactics")[-2:])
    assert {points for letter, points, _ in wordy if letter == "z"} == {8}
    assert max(points for _, points, _ in wordy) < max(points for _, points, _ in terse)


def test_a_picture_that_gives_way_keeps_its_emblem(tmp_path):
    deckgen.build_library("dorotea", "fog-of-war", tmp_path, lang="es", card_size="mini")
    for card in distinct(tmp_path):
        if card["kind"] != "character":
            emblems = [
                box
                for letter, points, box in letters_of(tmp_path, card)
                if letter >= "\ue000" and points > 11
            ]
            assert len(emblems) >= 2, card["id"]  # beside the name, and in the picture


@pytest.mark.parametrize(("paper", "bleed"), [("white", "0"), ("black", "0"), ("black", "3mm")])
def test_a_cut_line_shows_on_any_ground(build, game_dir, tmp_path, paper, bleed):
    append(game_dir / "templates/theme.yaml", f"colors: {{paper: {paper}}}\n")
    x, y, width, height = build("tactics", "--bleed", bleed)[0]["front"]["box"]
    page = image_of(tmp_path / "tactics.pdf", dpi=360).convert("L")
    # Halfway along an edge that touches the next card or, with bleed, just past the corner.
    along = y + height / 2 if bleed == "0" else y - 2 * MM
    across, down = 5 * (x + width), page.height - 5 * along
    reach = 20 if bleed == "0" else 5
    darkest, lightest = page.crop((across - 8, down - reach, across + 8, down + reach)).getextrema()
    assert lightest - darkest > 150


def test_text_stays_legible_when_only_its_ground_is_restyled():
    def on(ground):
        return Palette({"band": ground}, "#27364d")["accent on band"]

    assert (on("none"), on("accent 15%"), on("accent")) == ("#27364d", "#27364d", "#ffffff")


def test_a_deck_without_emblems_or_expressions_loads_neither(game_dir, tmp_path):
    code = f"""
import sys, deckgen
deckgen.build_kit({str(game_dir)!r}, {str(tmp_path)!r}, only=["tactics"])
from deckgen.loading import icons
print("jinja2" in sys.modules, icons._rpg.cache_info().misses)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["False", "0"]
    assert b"RPGAwesome" not in (tmp_path / "tactics.pdf").read_bytes()
