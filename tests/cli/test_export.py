import csv
import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from tests.editing import append, replace
from tests.pdf import image_of, manifest, page_texts, text_of

COLORS = {"red": (200, 0, 0), "blue": (0, 0, 200)}


@pytest.fixture
def swatches(tmp_path):
    """A game whose every face is one flat colour, so that a picture tells which card it is."""
    folder = tmp_path / "swatches"
    (folder / "templates" / "cards").mkdir(parents=True)
    (folder / "characters").mkdir()
    files = {
        "game": "name: Swatches\nvolley: 2\nplayers: 1\nblank_intentions: 0\nhand: {red: 2, blue: 1}",
        "maneuvers": "red: {name: Red, color: c80000, basic: t0}\n"
        "blue: {name: Blue, color: 0000c8, basic: t1}",
        "matrix": "red: {red: parallel, blue: parallel}\nblue: {blue: parallel}",
        "characters/ana": "name: Ana",
        "templates/cards/maneuver": "layers: {all: {fill: accent, bleed: true}}",
        "templates/cards/tactic": 'layers: {all: {fill: "{{ card.text }}", bleed: true}}',
        "templates/cards/character": 'layers: {all: {fill: "#00c800", bleed: true}}',
        "templates/cards/maneuver-back": 'layers: {all: {fill: "#101010", bleed: true}}',
        "templates/cards/back": 'layers: {all: {fill: "#808080", bleed: true}}',
    }
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text)
    write_tactics(folder, 2)
    return folder


def write_tactics(folder, count):
    lines = [
        f't{n}: {{name: T{n}, maneuver: {"blue" if n % 2 else "red"}, text: "#{3 * n:02x}ff00"}}'
        for n in range(count)
    ]
    (folder / "tactics.yaml").write_text("\n".join(lines))


@pytest.fixture
def export(cli, tmp_path):
    def run(*args):
        result = cli("export", *args, "-o", tmp_path / "out")
        assert result.exit_code == 0, result.output
        return tmp_path / "out"

    return run


def picture(path):
    with Image.open(path) as image:
        image.load()
        return image


def only_color(image):
    ((_, color),) = image.getcolors()
    return color


def listed(folder):
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("options", "pixels", "dpi"),
    [
        ("png", (750, 1050), 300),
        ("png --dpi 100 --bleed 0.125in", (275, 375), 100),
        ("png --dpi 127 --card-size tcg", (315, 440), 127),
        ("tgc", (825, 1125), 300),
        ("tgc --card-size tcg", (825, 1125), 300),
        ("tgc --card-size bridge", (750, 1125), 300),
        ("tgc --card-size tarot", (900, 1500), 300),
        ("tgc --card-size 1.75x2.5in", (600, 825), 300),
        ("mpc", (822, 1122), 300),
        ("mpc --card-size tarot", (897, 1497), 300),
    ],
)
def test_images_have_their_exact_size_and_ink_to_every_edge(export, swatches, options, pixels, dpi):
    out = export(*options.split(), "ana", "--game", swatches)
    for name, color in (("ana-hand/01-red.png", COLORS["red"]), ("ana-hand/back.png", (16, 16, 16))):
        image = picture(out / name)
        assert (image.size, image.mode, round(image.info["dpi"][0])) == (pixels, "RGB", dpi)
        assert only_color(image) == color


def test_a_shops_image_is_the_printed_card_in_the_middle_of_its_bleed(export, game_dir):
    out = export("mpc", "guard", "--game", game_dir)
    trims = [picture(path).crop((36, 36, 786, 1086)) for path in sorted(out.glob("guard-library/0[12]*"))]
    pages = export("pages", "guard", "--game", game_dir, "--bleed", "0") / "guard-library-pages.pdf"
    printed = image_of(pages, dpi=300).crop((0, 0, 750, 1050))
    same, other = (max(ImageStat.Stat(ImageChops.difference(trim, printed)).mean) for trim in trims)
    assert same < 0.5 < 2 < other


def test_the_list_of_quantities_names_every_image(export, swatches):
    out = export("tgc", "--game", swatches)
    rows = listed(out)
    assert [(row["card"], row["quantity"]) for row in rows if row["deck"] == "player-1"] == [
        ("Red", "2"),
        ("Blue", "1"),
    ]
    assert {row["deck"] for row in rows} == {
        "player-1",
        "tactics",
        "ana-character",
        "ana-hand",
        "ana-library",
    }
    assert {out / row[side] for row in rows for side in ("front", "back")} == set(out.rglob("*.png"))
    for row in rows:
        if row["card"].lower() in COLORS:
            assert only_color(picture(out / row["front"])) == COLORS[row["card"].lower()]


def test_without_backs_there_are_none(export, swatches):
    out = export("png", "ana", "--game", swatches, "--backs", "none", "--dpi", 36)
    assert not list(out.rglob("back*"))
    assert {row["back"] for row in listed(out)} == {""}


def test_pages_carry_their_boxes_and_every_copy(export, game_dir):
    path = export("pages", "guard", "--game", game_dir) / "guard-hand-pages.pdf"
    for page in PdfReader(path).pages:
        assert list(page.mediabox) == list(page.bleedbox) == [0, 0, 198, 270]
        assert list(page.trimbox) == [9, 9, 189, 261]
    texts = page_texts(path)
    assert len(texts) == 2 * 11
    assert sum("Change your ground" in front for front in texts[::2]) == 3
    assert len(set(texts[1::2])) == 1 and "RULE CASES" in texts[1]


def cell_of(sheet, source, cell):
    width, height = sheet.width // source["NumWidth"], sheet.height // source["NumHeight"]
    assert sheet.size == (width * source["NumWidth"], height * source["NumHeight"])
    assert width / height == pytest.approx(2.5 / 3.5, abs=0.002)
    row, column = divmod(cell, source["NumWidth"])
    return sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def test_every_card_id_points_at_its_own_picture(export, swatches):
    write_tactics(swatches, 72)
    (swatches / "characters" / "ana.yaml").write_text("name: Ana\nhand: {red: 2}")
    objects = json.loads((export("tts", "--game", swatches) / "swatches-tts.json").read_bytes())[
        "ObjectStates"
    ]
    assert [(each["Name"], each["Nickname"], len(each["CustomDeck"])) for each in objects] == [
        ("DeckCustom", "Player 1", 1),
        ("DeckCustom", "Tactics", 2),
        ("Card", "Ana", 1),
        ("DeckCustom", "Ana: hand", 1),
        ("DeckCustom", "Ana: library", 1),
    ]
    assert len({number for each in objects for number in each["CustomDeck"]}) == 6
    assert Counter(card["Nickname"] for card in objects[0]["ContainedObjects"]) == {"Red": 2, "Blue": 1}
    expected = {f"T{n}": (3 * n, 255, 0) for n in range(72)}
    expected |= {"Red": COLORS["red"], "Blue": COLORS["blue"], "Ana": (0, 200, 0)}
    for deck in objects:
        cards = deck.get("ContainedObjects", [deck])
        assert deck.get("DeckIDs", [deck.get("CardID")]) == [card["CardID"] for card in cards]
        for number, source in deck["CustomDeck"].items():
            sheet, back = (picture(source[key]) for key in ("FaceURL", "BackURL"))
            assert source["NumWidth"] <= 10 and source["NumHeight"] <= 7 and max(sheet.size) <= 4096
            last = cell_of(sheet, source, source["NumWidth"] * source["NumHeight"] - 1)
            assert only_color(last) == only_color(back)
            for card in cards:
                if card["CardID"] // 100 == int(number):
                    found = only_color(cell_of(sheet, source, card["CardID"] % 100))
                    assert found == expected[card["Nickname"]]
        assert {str(card["CardID"] // 100) for card in cards} == set(deck["CustomDeck"])


def test_local_images_are_named_by_plain_paths_and_hosted_ones_by_addresses(cli, swatches, tmp_path):
    (swatches / "characters/inés.yaml").write_text("name: Inés", "utf-8")
    out = tmp_path / "my cards"

    def back(*options):
        assert cli("export", "tts", "inés", "--game", swatches, "-o", out, *options).exit_code == 0
        card = json.loads((out / "swatches-tts.json").read_bytes())["ObjectStates"][0]
        return card["CustomDeck"]["1"]["BackURL"]

    assert back() == str(next((out / "inés-character").glob("back-*.png")))
    assert back("--base-url", "https://example.org").startswith("https://example.org/in%C3%A9s-character/")


def test_hosted_images_get_a_new_address_when_they_change(export, swatches):
    def addresses():
        out = export("tts", "ana", "--game", swatches, "--base-url", "https://example.org/g/")
        objects = json.loads((out / "swatches-tts.json").read_bytes())["ObjectStates"]
        urls = {
            source[key]
            for each in objects
            for source in each["CustomDeck"].values()
            for key in ("FaceURL", "BackURL")
        }
        assert {out / url.removeprefix("https://example.org/g/") for url in urls} == set(out.rglob("*-*.png"))
        return urls

    before = addresses()
    write_tactics(swatches, 3)
    assert {url.split("/")[-2] for url in addresses() - before} == {"ana-library"}


def test_exporting_again_removes_only_its_own_old_images(export, swatches):
    write_tactics(swatches, 3)
    out = export("png", "--game", swatches, "--dpi", 36)
    (out / "ana-library" / "mine.png").write_text("mine")
    write_tactics(swatches, 2)
    export("png", "ana", "--game", swatches, "--dpi", 36)
    assert sorted(path.name for path in (out / "ana-library").iterdir()) == [
        "01-t0.png",
        "02-t1.png",
        "back.png",
        "mine.png",
    ]
    assert (out / "tactics" / "03-t2.png").exists()
    assert "ana-library/03-t1.png" not in manifest(out)["files"]


def test_an_interrupted_export_leaves_the_earlier_one_whole(cli, export, swatches, monkeypatch):
    out = export("png", "--game", swatches, "--dpi", 36)
    before = {path: path.read_bytes() for path in out.rglob("*.*")}

    def interrupted(_, images, total):
        yield next(iter(images))
        raise KeyboardInterrupt

    monkeypatch.setattr("deckgen.cli.commands.export._with_progress", interrupted)
    assert cli("export", "png", "--game", swatches, "--dpi", 50, "-o", out).exit_code == 130
    assert {path: path.read_bytes() for path in out.rglob("*.*")} == before


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("mpc --card-size mini", "poker and tarot"),
        ("tgc --dpi 600", "--dpi: error"),
        ("tgc --bleed 5mm", "--bleed: error"),
        ("png --base-url https://example.org", "--base-url: error"),
        ("tts --base-url example.org", "web address"),
        ("png antonio", "“antonino”"),
        ("mpc --card-size mini --lang es", "poker y tarot"),
    ],
)
def test_what_cannot_be_exported_is_refused_and_nothing_is_written(cli, tmp_path, options, said):
    result = cli("export", *options.split(), "-o", tmp_path / "out")
    assert result.exit_code == 2
    assert said in result.output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("target", ["png", "tts", "pages"])
def test_changed_exports_just_what_differs_beside_the_whole(cli, swatches, tmp_path, target):
    out = tmp_path / "out"

    def changed():
        result = cli("export", target, "--game", swatches, "-o", out, "--changed")
        cards = [card for card in manifest(out)["cards"] if card["file"].startswith("changed/")]
        assert all((out / card["file"]).is_file() for card in cards)
        return result.output, sorted((card["owner"], card["id"]) for card in cards)

    assert len(changed()[1]) == len(manifest(out)["cards"]) // 2
    replace(swatches / "tactics.yaml", "#03ff00", "#ff00ff")
    said, cards = changed()
    assert cards == [("", "t1"), ("ana", "t1")]
    assert "2 old cards to take out" in said
    said, cards = changed()
    assert "Nothing changed" in said
    assert not list(out.glob("changed*"))


def test_an_export_since_a_build_holds_what_was_not_printed(cli, export, swatches, tmp_path):
    assert cli("build", "--game", swatches, "--only", "characters", "-o", tmp_path / "kit").exit_code == 0
    append(swatches / "characters/ana.yaml", "\nhand: {red: 4, blue: 1}")
    out = export("png", "ana", "--game", swatches, "--dpi", 36, "--since", tmp_path / "kit")
    with (out / "changed-quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["card"], row["quantity"]) == ("Red", "2")
    assert only_color(picture(out / row["front"])) == COLORS["red"]


def test_a_character_named_twice_is_exported_once(export):
    assert {path.name for path in export("pages", "guard", "Guardia").glob("*.pdf")} == {
        f"guard-{pile}-pages.pdf" for pile in ("character", "hand", "library")
    }


def test_the_whole_table_is_one_saved_object_whose_files_are_all_there(cli, tmp_path):
    assert cli("export", "tts", "guard", "-o", tmp_path).exit_code == 0
    states = json.loads((tmp_path / "fog-of-war-table.json").read_bytes())["ObjectStates"]
    named = {(each["Name"], each["Nickname"]): each for each in states}
    assert {("DeckCustom", "Guard: hand"), ("Custom_Tile", "Guard"), ("Infinite_Bag", "Edge")} <= named.keys()
    assert sum("mat" in name.lower() for _, name in named) == 4
    (book,) = (each["CustomPDF"]["PDFUrl"] for each in states if each["Name"] == "Custom_PDF")
    assert "Volley" in text_of(Path(book))
    tiles = [
        each.get("ContainedObjects", [each])[0] for each in states if each["Name"].endswith(("Tile", "Bag"))
    ]
    assert {Path(each["CustomImage"]["ImageURL"]) for each in tiles} == set(tmp_path.glob("table/*.png"))
    with Image.open(named["Custom_Tile", "Guard"]["CustomImage"]["ImageURL"]) as playbook:
        assert playbook.size == (1654, 2339) and playbook.convert("L").getextrema()[0] < 60
    assert len({(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in states}) == len(states)


@pytest.mark.parametrize(("target", "lang"), [("png", "en"), ("tgc", "es"), ("pages", "en"), ("tts", "es")])
def test_emblems_are_credited_and_only_where_there_are_any(export, tmp_path, target, lang):
    game = tmp_path / "hoard"
    append(game / "game.yaml", "name: Hoard\n")
    append(game / "decks/plain.csv", "name\nRope\n")
    append(game / "decks/arms.csv", "name,icon\nSword,ra-broadsword\nAxe,\n")
    options = "--game", game, "--lang", lang
    assert not (export(target, "plain", *options) / "credits.txt").exists()
    out = export(target, "arms", *options)
    if target == "tts":
        (deck,) = json.loads((out / "hoard-tts.json").read_text())["ObjectStates"]
        assert "CC BY 3.0" in deck["Description"]
    export(target, "plain", *options)  # the other deck's files are still there
    first, _, licence, *_ = (out / "credits.txt").read_text("utf-8").splitlines()
    assert "Lorc" in first and "creativecommons.org/licenses/by/3.0" in licence
