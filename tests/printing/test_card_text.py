"""What goes wrong with text in other deck generators."""

import io

import pypdf
import pytest
from PIL import ImageStat

from deckgen.loading.game import load_game
from deckgen.loading.words import words_for
from deckgen.printing.content import mechanics
from tests.editing import add_tactic, append, line_of
from tests.pdf import MM, card_text, image_of, letters_of, manifest


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def build(cli, game_dir, out):
    return lambda *args: cli("build", "--game", game_dir, "-o", out, "--only", "tactics", *args)


def sizes_of(out, card, letter):
    return {size for each, size, _ in letters_of(out, card) if each == letter}


def test_a_long_text_shrinks_its_own_card_only(build, game_dir, out):
    add_tactic(game_dir, "wordy", text=" ".join(["zigzag", "over", "each", "zone"] * 30))
    add_tactic(game_dir, "terse", text="zig a it zone zag")
    assert build().exit_code == 0
    *_, wordy, terse = manifest(out)["cards"]
    assert card_text(out, wordy).count("zone") == 30
    assert 6.5 <= max(sizes_of(out, wordy, "z")) < min(sizes_of(out, terse, "z"))
    assert min(sizes_of(out, terse, "z")) >= 8


def test_twelve_short_lines_stay_twelve(build, game_dir, out):
    add_tactic(game_dir, "listed", text="\n".join(f"z{n}" for n in range(12)))
    assert build().exit_code == 0
    letters = letters_of(out, manifest(out)["cards"][-1])
    assert len({round(box[1]) for letter, _, box in letters if letter == "z"}) == 12


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"text": "interminable " * 120}, "does not fit, even at 6.5 pt"),
        ({"name": "W" * 40}, "does not fit its line"),
        ({"text": "Cross ⚔ blades"}, "U+2694 Crossed Swords"),
        ({"name": "Fire 🔥"}, "U+1F525 Fire"),
        ({"text": "שלום"}, "right to left"),
        ({"text": "A :swrod: here"}, "“sword”"),
    ],
)
def test_what_cannot_be_printed_stops_the_build_and_names_the_card(cli, build, game_dir, out, fields, cause):
    add_tactic(game_dir, "culprit", **fields)
    for result in (build(), cli("validate", "--game", game_dir)):
        assert result.exit_code == 2
        assert f"tactics.yaml:{line_of(game_dir / 'tactics.yaml', 'culprit')}: error: Card “" in result.output
        assert cause in result.output
    assert not out.exists()


def test_text_prints_as_typed(build, game_dir, out):
    typed = [
        "Łucja",
        "Ωμέγα",
        "Щит",
        "cafe\u0301",
        "R&D",
        "STR<DEX",
        "<target>",
        "{{ x }}",
        "a * b",
        "<img src='x'/>",
        "{$wounds}",
        "(a\\b)",
    ]
    for index, text in enumerate(typed):
        add_tactic(game_dir, f"t{index}", name=text, text=f"Say {text} now")
    add_tactic(game_dir, "starred", name="**Bold** :eye:")
    assert build().exit_code == 0
    *cards, starred = manifest(out)["cards"][-len(typed) - 1 :]
    for text, card in zip(typed, cards, strict=True):
        assert card_text(out, card).count(text.replace("e\u0301", "é")) == 2
    assert "**Bold** :eye:" in card_text(out, starred)


def test_fonts_are_embedded_and_viewers_told_not_to_scale(build, out):
    build()
    reader = pypdf.PdfReader(io.BytesIO((out / "tactics.pdf").read_bytes()))
    fonts = [font.get_object() for font in reader.pages[0]["/Resources"]["/Font"].values()]
    assert {font["/BaseFont"].split("+")[1] for font in fonts} >= {"FiraSans-Regular", "Spectral-Bold"}
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert not reader.pages[0].images


@pytest.mark.parametrize(
    ("size", "lang"), [("poker", "en"), ("mini", "es"), ("tarot", "es"), ("bridge", "es")]
)
def test_the_bundled_cards_are_legible_and_clear_of_the_trim(cli, out, size, lang):
    options = ("-o", out, "--card-size", size, "--lang", lang)
    assert cli("build", "--only", "maneuvers,tactics,intentions", *options).exit_code == 0
    assert cli("library", "mage", *options).exit_code == 0
    for card in {(each["file"], each["id"]): each for each in manifest(out)["cards"]}.values():
        x, y, width, height = card["front"]["box"]
        letters = letters_of(out, card)
        assert letters
        for letter, points, (left, bottom, right, top) in letters:
            if letter.isalnum():
                assert points >= 6, card["id"]
                assert min(left - x, bottom - y, x + width - right, y + height - top) >= 2.95 * MM, card["id"]


def test_a_maneuver_words_its_row_from_its_holders_side(cli, game_dir, out):
    cli("build", "--game", game_dir, "-o", out, "--only", "maneuvers")
    cards = {card["id"]: card for card in manifest(out)["cards"]}
    assert "Take 1 wound" in card_text(out, cards["react"])
    assert "Deal 1 wound" in card_text(out, cards["deceive"])
    assert "Both cancel" in card_text(out, cards["react"])


def test_mechanics_are_worded_from_the_data(build, game_dir, out):
    append(game_dir / "game.yaml", "tokens: {edge: {on: attack, modifier: 20}}\n")
    add_tactic(
        game_dir,
        "full",
        modifier=-15,
        range=[1, 2],
        wounds="2/3/5",
        move=2,
        gain="edge",
        against=["react"],
        requires={"gear": ["sword"]},
    )
    build("--lang", "es")
    text = card_text(out, manifest(out)["cards"][-1])
    for said in (
        "−15",
        "1–2 zonas",
        "Causas 2 heridas",
        "crítico 5",
        "hasta 2 zonas",
        "Ganas Edge",
        "Reaccionar",
        "Requiere espada",
    ):
        assert said in text


def test_cards_take_little_ink_and_low_ink_less(build, out):
    def ink(*args):
        build("--backs", "duplex", *args)
        pages = [image_of(out / "tactics.pdf", page, dpi=200).convert("L") for page in (1, 2)]
        return max(1 - ImageStat.Stat(page).mean[0] / 255 for page in pages)

    assert ink("--ink", "low") < ink() < 0.1


@pytest.mark.parametrize(("lang", "gained"), [("en", "Gain Verse ×2"), ("es", "Ganas Verso ×2")])
def test_a_repeated_token_is_counted_and_needs_no_plural(lang, gained):
    game = load_game("salt-and-candle")
    words = words_for(game, lang)
    twice = next(each for each in game.tactics.values() if each.gain.count("verse") == 2)
    assert f"**{gained}**" in [line.text for line in mechanics.consequences(game, words, twice)]
    assert gained in mechanics.results(game, words, twice)
