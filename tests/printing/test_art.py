"""Pictures, a game's own icons, and faded or turned layers, as they come out on the real page."""

import pytest
from PIL import Image

from tests.pdf import image_of, manifest

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    viewBox="0 0 {}">{}</svg>"""
HALVES = SVG.format(
    "4 1", '<rect width="2" height="1" fill="red"/><rect x="2" width="2" height="1" fill="blue"/>'
)


@pytest.fixture
def card(cli, tmp_path):
    """Prints an Intention through the given layers, and gives its colour at shares of its size."""
    (folder := tmp_path / "game" / "templates" / "cards").mkdir(parents=True)
    (game := tmp_path / "game").joinpath("game.yaml").write_text("extends: war-of-words")
    (game / "halves.svg").write_text(HALVES)
    (game / "icons").mkdir()

    def build(layers, keys="", fails=False):
        (game / "intentions.yaml").write_text(f"mine: {{name: Mine, {keys}}}")
        (folder / "intention.yaml").write_text(f"layers:\n  ground: {{fill: white}}\n  {layers}")
        result = cli("build", "--only", "intentions", "--game", game, "-o", tmp_path / "out")
        assert result.exit_code == 2 * fails, result.output
        if fails:
            return " ".join(result.output.split())
        front = next(each["front"] for each in manifest(tmp_path / "out")["cards"] if each["id"] == "mine")
        page, (x, y, width, height) = (
            image_of(tmp_path / "out/intentions.pdf", front["page"]).convert("RGB"),
            front["box"],
        )
        face = page.crop((x, page.height - y - height, x + width, page.height - y))
        build.said, build.colors = result.output, {color for _, color in face.getcolors(10**6)}
        return lambda across, down: face.getpixel((across * face.width, down * face.height))

    build.game = game
    return build


ART = 'art: {image: "{{ card.art }}"%s}'


@pytest.mark.parametrize("name", ["halves.svg", "halves.webp"])
def test_svg_and_webp_print(card, name):
    image = Image.new("RGB", (2400, 600), "red")
    image.paste("blue", (1200, 0, 2400, 600))
    image.save(card.game / "halves.webp", lossless=True)
    at = card(ART % "", f"art: {name}")
    assert [at(0.2, 0.5), at(0.8, 0.5)] == [pytest.approx(each, abs=3) for each in (RED, BLUE)]


@pytest.mark.parametrize(
    ("layer", "keys", "corner", "left", "right"),
    [
        ("", "fit: contain", WHITE, RED, BLUE),
        (", fit: contain", "", WHITE, RED, BLUE),
        (", fit: contain", "focus: arriba", RED, WHITE, WHITE),
        ("", "focus: left", RED, RED, RED),
        (", focus: left", "focus: 80% 50%", BLUE, BLUE, BLUE),
    ],
)
def test_fit_and_focus_frame_the_picture(card, layer, keys, corner, left, right):
    at = card(ART % layer, f"art: halves.svg, {keys}")
    assert (at(0.1, 0.08), at(0.1, 0.5), at(0.9, 0.5)) == (corner, left, right)


def test_a_layer_fades_and_turns_with_all_that_is_in_it(card):
    end = "end: {box: [0, 0, 50%, 100%], fill: '#ff0000'}"
    bar = "bar: {box: [0, 45%, 100%, 10%], rotate: 90, opacity: 50%, layers: {" + end + "}}"
    at = card(bar + "\n  after: {box: [0, 90%, 100%, 10%], fill: '#0000ff'}")
    assert at(0.5, 0.3) == pytest.approx((255, 128, 128), abs=2)
    assert (at(0.1, 0.5), at(0.5, 0.7), at(0.5, 0.95)) == (WHITE, WHITE, BLUE)


def test_an_icon_beside_a_hero_is_refused_at_its_line_with_a_remedy_that_prints(cli, tmp_path):
    (tmp_path / "icons").mkdir()
    Image.new("RGB", (64, 64), "blue").save(tmp_path / "icons/crest.png")

    def library(line):
        (hero := tmp_path / "orla.yaml").write_text(f"name: Orla\n{line}\n")
        return cli("library", hero, "-o", tmp_path / "out")

    said = library("icon: crest").output
    assert "orla.yaml:2: error" in said and "`art: icons/crest.png`" in said
    assert library("art: icons/crest.png").exit_code == 0


def test_own_icons_print_alone_and_inside_text_and_a_black_one_takes_the_colour(card):
    (card.game / "icons/Mana Drop.svg").write_text(SVG.format("1 1", '<rect width="1" height="1"/>'))
    Image.new("RGB", (64, 64), "blue").save(card.game / "icons/coin.png")
    assert (
        card(
            "emblem: {box: [0, 0, 100%, 100%], icon: '{{ card.icon }}', color: '#ff0000'}", "icon: mana-drop"
        )(0.5, 0.5)
        == RED
    )
    card(
        "says: {box: [5mm, 5mm, 50mm, 50mm], size: 30, color: '#ff0000', text: '{{ card.text }}'}",
        "text: ':coin::coin:'",
    )
    assert BLUE in card.colors and RED not in card.colors
    assert "Did you mean “coin”" in card("a: {fill: white}", "icon: coins1", fails=True)


@pytest.mark.parametrize(("width", "warned"), [(370, True), (380, False)])
def test_art_under_150_dpi_as_printed_is_a_warning(card, width, warned):
    Image.new("RGB", (width, 100), "red").save(card.game / "small.png")
    card(ART % ", fit: contain", "art: small.png")
    assert ("small.png: warning: This picture prints at 148 dpi" in card.said) == warned
    assert ("small.png" in card.said) == warned


@pytest.mark.parametrize(
    "link", ["../secret.png", "{}/secret.png", "file://{}/secret.png", "link.png", "#/../../secret.png"]
)
@pytest.mark.parametrize(
    "element", ['<image width="1" height="1" xlink:href="%s"/>', '<filter><feImage href="%s"/></filter>']
)
def test_an_svg_reaches_nothing_outside_the_folder(card, tmp_path, element, link):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "secret.png")
    (card.game / "link.png").symlink_to(tmp_path / "secret.png")
    (card.game / "spy.svg").write_text(SVG.format("1 1", element % link.format(tmp_path)))
    assert "not a file in the game's folder" in card(ART % "", "art: spy.svg", fails=True)


def test_an_svg_shows_a_picture_beside_it_but_one_within_it_reaches_no_file(card, tmp_path):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "secret.png")
    Image.new("RGB", (9, 9), "blue").save(card.game / "own.png")
    image = '<image width="1" height="1" href="%s"/>'
    (card.game / "inner.svg").write_text(SVG.format("1 1", image % (tmp_path / "secret.png")))
    (card.game / "outer.svg").write_text(SVG.format("1 1", image % "own.png" + image % "inner.svg"))
    assert card(ART % "", "art: outer.svg")(0.5, 0.5) == BLUE


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("<svg", "not a whole PNG, JPEG, WebP or SVG"),
        ("<html/>", "not a whole PNG, JPEG, WebP or SVG"),
        (
            '<!DOCTYPE svg [<!ENTITY x SYSTEM "game.yaml">]>' + SVG.format("1 1", "<text>&x;</text>"),
            "not a whole",
        ),
        (SVG.format("1 1", "<g>" * 200 + "</g>" * 200), "over 100 deep"),
    ],
)
def test_a_faulty_svg_is_refused_in_words(card, text, said):
    (card.game / "bad.svg").write_text(text)
    assert said in card(ART % "", "art: bad.svg", fails=True)
