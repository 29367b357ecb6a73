"""A designer's own decks, their boxes, and other papers, read back from real files."""

import csv
import json
import re
import shutil
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfReader

from deckgen.game.paper import MM
from tests.editing import append, replace
from tests.pdf import card_text, image_of, manifest, page_sizes, page_texts, text_of

LOOT = """name,count,Sell price,text,back
Potion,3,25,Heal **2** wounds.,
Sword,1,120,"Sharp, and {{ heavy }}",
Crown,2,900,,cursed
Unused,0,1,,
"""


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "hoard"
    append(folder / "game.yaml", "name: Hoard\n")
    append(folder / "decks/loot.csv", LOOT)
    append(
        folder / "templates/cards/cursed.yaml",
        "extends: deck-back\nlayers: {name: {paragraphs: {deck: {text: Cursed}}}}",
    )
    return folder


@pytest.fixture
def build(cli, game, tmp_path):
    def run(*args, code=0, command="build"):
        result = cli(*command.split(), "--game", game, "-o", tmp_path / "out", *args)
        assert result.exit_code == code, result.output
        return result.output

    return run


@pytest.fixture
def faces(tmp_path):
    """The text of each printed card of a deck, by its id."""

    def read(kind, side="front"):
        cards = (card for card in manifest(tmp_path / "out")["cards"] if card["kind"] == kind)
        return {card["id"]: card_text(tmp_path / "out", card, side) for card in cards}

    return read


def test_a_spreadsheet_alone_prints_with_its_counts_columns_numbers_and_backs(build, faces, tmp_path):
    assert "warning" not in build()
    made = manifest(tmp_path / "out")
    assert Counter(card["id"] for card in made["cards"]) == {"potion": 3, "sword": 1, "crown": 2}
    assert made["files"]["loot.pdf"]["part"] == "loot"
    assert re.search(r"Sword.*SELL PRICE 120 Sharp, and \{\{ heavy \}\} Loot 2$", faces("loot")["sword"])
    assert "Heal 2 wounds." in faces("loot")["potion"]
    backs = faces("loot", "back")
    assert backs["potion"] == backs["sword"] != backs["crown"]
    assert "Cursed" in backs["crown"]


def test_a_template_reads_and_compares_columns(build, faces, game):
    rich = '{box: [5mm, 30mm, 50mm, 9mm], text: "{{ card.sell_price }} gp {{ card.number }}/{{ card.total }}"'
    append(game / "templates/cards/loot.yaml", f"layers:\n  rich: {rich}, when: card.sell_price > 100}}\n")
    append(
        game / "templates/cards/loot-back.yaml",
        'layers: {n: {box: [5mm, 5mm, 50mm, 9mm], text: "{{ card.name }}"}}',
    )
    assert "warning" not in build("--only", "loot")
    assert faces("loot") == {"potion": "", "sword": "120 gp 2/4", "crown": "900 gp 3/4"}
    assert faces("loot", "back")["sword"] == "Sword"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("spells.yaml", "- {name: {en: Fire, es: Fuego}, count: 2, level: 3}\n- {name: Ice, level: 1}\n"),
        ("spells.yaml", "fire: {nombre: Fuego, cantidad: 2, level: 3}\nice: {nombre: Ice, level: 1}\n"),
        (
            "Spells.csv",
            "\ufeffMis hechizos\r\n#;Name (en);Nombre ES;Copias;Level\r\n1;Fire;Fuego;2;3\r\n2;Ice;;;1\r\n",
        ),
        ("spells.tsv", "title\tid\tqty\tlevel\nFuego\tfire\t2\t3\n#Off\toff\t1\t1\nIce\tice\t\t1\n"),
    ],
)
def test_a_deck_is_the_same_however_it_is_saved(build, faces, game, tmp_path, name, text):
    (game / "decks" / name).write_bytes(text.replace("Name (en);Nombre", "Name (en);Name").encode())
    build("--only", "spells", "--lang", "es")
    assert Counter(card["id"] for card in manifest(tmp_path / "out")["cards"]) == {"fire": 2, "ice": 1}
    assert re.search("Fuego.*LEVEL 3 Spells 1$", faces("spells")["fire"])


def test_no_column_and_no_namesake_is_lost(build, faces, game):
    append(
        game / "decks/folk.csv",
        "title,name,text,description,notes\nSir,Bo,Brave,Tall,secret\nLady,Bo,Wise,Short,\n",
    )
    build("--only", "folk")
    first, second = faces("folk").values()
    assert all(said in first for said in ("Sir", "Bo", "Brave", "Tall")) and "secret" not in first
    assert "Lady" in second


def test_each_tab_of_a_workbook_is_a_deck(build, faces, game):
    book = openpyxl.Workbook()
    book.active.append(["Ideas for later"])
    for tab, rows in {
        "Dark Spells": [["name", "count"], ["Fire", 2]],
        "Events": [["name"], ["Storm"]],
    }.items():
        sheet = book.create_sheet(tab)
        for row in rows:
            sheet.append(row)
    book.save(game / "decks/all.xlsx")
    build()
    assert "Dark Spells" in faces("dark-spells")["fire"]
    assert list(faces("events")) == ["storm"]


def test_a_workbook_saved_by_libreoffice_gives_its_decks(build, faces, game, tmp_path):
    """Its tabs are notes, Dark Spells and Events. Ice's count is a formula, and Storm has two paragraphs."""
    shutil.copy(Path(__file__).with_name("decks.ods"), game / "decks")
    assert "warning" not in build()
    cards = (card for card in manifest(tmp_path / "out")["cards"] if card["kind"] != "loot")
    assert Counter(card["id"] for card in cards) == {"fire": 2, "ice": 3, "storm": 1}
    assert re.search("Fire.*LEVEL 2 CHANCE 25% Quema al dragón. Dark Spells 1$", faces("dark-spells")["fire"])
    assert "Rain falls. Nobody sails." in faces("events")["storm"]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("tactics.csv", "name\nA\n", "tactics.csv: error: A deck cannot be called “tactics”"),
        ("back.csv", "name\nA\n", "cannot be called “back”"),
        ("loot.yaml", "- name: A\n", "is also in"),
        ("x.csv", "name,count\nA,1\nB,many\n", "x.csv:3: error"),
        ("x.csv", "name,count\nA,1\n,2\n", "x.csv:3: error: This card has no name"),
        ("x.csv", "name,id\nA,a\nB,a\n", "x.csv:3: error"),
        ("x.csv", "name,Cost,cost\nA,1,2\n", "x.csv:1: error"),
        ("x.csv", "name,cost\nA,1,2\n", "x.csv:2: error"),
        ("x.csv", "name,back\nA,cursd\n", "“cursed”"),
        ("x.csv", "name,art\nA,../../secret.png\n", "x.csv:2: error"),
        ("x.csv", f"name,text\nA,{'word ' * 600}\n", "x.csv:2: error: Card “A”"),
        ("x.csv", "name,count\n" + "A,999\n" * 30, "29970"),
    ],
    ids=lambda each: each[:24],
)
def test_a_fault_is_told_at_its_line(build, game, name, text, said):
    append(game / "decks" / name, text)
    assert said in build(code=2)


def test_a_saved_game_s_other_things_in_decks_stop_nothing(cli, game_dir, tmp_path):
    append(game_dir / "decks/shopping.csv", "sleeves,100\ndice,4\n")
    append(game_dir / "decks/broken.yaml", "a: [")
    assert cli("build", "--game", game_dir, "--only", "intentions,tactics", "-o", tmp_path).exit_code == 0
    (game_dir / "decks/broken.yaml").unlink()
    result = cli("validate", "--game", game_dir, "--lang", "en")
    assert (result.exit_code, "shopping.csv: warning" in result.output) == (0, True)


def test_only_a_changed_card_is_reprinted_and_a_deck_that_is_gone_is_removed(build, game, tmp_path):
    build()
    replace(game / "decks/loot.csv", "900", "950")
    append(game / "decks/loot.csv", "Rope,1,2,,\n")
    assert "loot: Crown ×2, Rope" in build("--changed")
    assert "Potion" not in text_of(tmp_path / "out/changed.pdf")
    (game / "decks/loot.csv").rename(game / "decks/treasure.csv")
    build()
    assert not (tmp_path / "out/loot.pdf").exists()


def test_exports_give_each_card_its_own_back(build, tmp_path):
    out = tmp_path / "out"
    build("--dpi", "40", command="export png")
    rows = csv.DictReader((out / "quantities.csv").read_text("utf-8-sig").splitlines())
    listed = {row["card"]: (row["quantity"], row["back"]) for row in rows}
    assert listed == {
        "Potion": ("3", "loot/back.png"),
        "Sword": ("1", "loot/back.png"),
        "Crown": ("2", "loot/back-2.png"),
    }
    assert (out / "loot/back.png").read_bytes() != (out / "loot/back-2.png").read_bytes()
    build(command="export pages loot")
    assert ["Cursed" in page for page in page_texts(out / "loot-pages.pdf")[1::2]] == [False] * 4 + [True] * 2
    build(command="export tts")
    (deck,) = json.loads((out / "hoard-tts.json").read_text("utf-8"))["ObjectStates"]
    assert (len(deck["DeckIDs"]), len({each["BackURL"] for each in deck["CustomDeck"].values()})) == (6, 2)


def test_a_back_may_be_a_picture(build, game, tmp_path):
    append(
        game / "art/red.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><path d="M0 0h5v7H0z" fill="red"/></svg>',
    )
    append(game / "decks/x.csv", "name,back\nA,art/red.svg\n")
    build("--only", "x")
    x, y, width, height = manifest(tmp_path / "out")["cards"][0]["back"]["box"]
    page = image_of(tmp_path / "out/x.pdf", 2)
    red, green, _ = page.getpixel((x + width / 2, page.height - y - height / 2))
    assert (red > 240, green < 20) == (True, True)


@pytest.mark.parametrize(
    ("name", "text"),
    [("tactics.yaml", "strike: {Sell price: 7}\n"), ("tactics.csv", "id,name,sell price\nstrike,Strike,7\n")],
)
def test_tactics_carry_declared_columns_and_no_others(build, faces, game, name, text):
    append(game / "game.yaml", "extends: fog-of-war\ntactic_columns: [Sell price]\n")
    append(game / name, text)
    price = '{box: [30mm, 1mm, 29mm, 4mm], text: "{{ card.sell_price }} gp", when: card.sell_price}'
    append(game / "templates/cards/tactic.yaml", f"extends: tactic\nlayers:\n  price: {price}\n")
    build("--only", "tactics")
    assert [key for key, said in faces("tactic").items() if "7 gp" in said] == ["strike"]
    replace(game / "game.yaml", "[Sell price]", "[rarity]")
    assert f"{name}:1: error" in build("--only", "tactics", code=2)


def creases(page):
    """Where the upright and the level dashed lines are, in mm."""
    lines = re.findall(
        rb"\[[\d.]+ [\d.]+\] 0 d (\S+) (\S+) m (\S+) (\S+) l S", page.get_contents().get_data()
    )
    points = [tuple(round(float(each) / MM, 2) for each in line) for line in lines]
    return sorted({x for x, _, other, _ in points if x == other}), sorted(
        {y for _, y, _, other in points if y == other}
    )


@pytest.mark.parametrize(
    ("args", "card", "thickness"),
    [("", (63.5, 88.9), 0.3), ("--card-size mini --card-thickness 0.5", (44.45, 63.5), 0.5)],
)
def test_the_box_s_panels_hold_the_deck_with_little_to_spare(build, game, tmp_path, args, card, thickness):
    replace(game / "decks/loot.csv", "Potion,3", "Potion,51")
    build("--only", "box", *args.split())
    (page,) = PdfReader(tmp_path / "out/box.pdf").pages
    (a, b, c, d), (e, f, g, h) = creases(page)
    for panel, deck in zip(
        (b - a, d - c, g - f, c - b, f - e, h - g),
        (card[0], card[0], card[1], *[54 * thickness] * 3),
        strict=True,
    ):
        assert deck + 1 <= panel <= deck + 2
    assert "54 cards" in text_of(tmp_path / "out/box.pdf")


def test_a_deep_deck_gets_several_boxes_and_small_paper_an_answer(build, game, tmp_path):
    replace(game / "decks/loot.csv", "Potion,3", "Potion,298")
    build("--only", "box")
    held = [int(re.search(r"Holds (\d+)", page)[1]) for page in page_texts(tmp_path / "out/box.pdf")]
    assert (len(held) > 1, sum(held)) == (True, 301)
    assert "Choose larger paper" in build("--only", "box", "--paper", "100x150", code=2)
    assert "print only cards" in build("--only", "calibration", "--paper", "100x150", code=2)


@pytest.mark.parametrize(
    ("paper", "size", "a_sheet"),
    [
        ("A3", (297, 420), 18),
        ("a5", (148, 210), 4),
        ("legal", (216, 356), 10),
        ("tabloid", (279, 432), 18),
        ("6x4in", (102, 152), 2),
    ],
)
def test_cards_fill_any_paper_and_nothing_runs_off_it(build, game, tmp_path, paper, size, a_sheet):
    replace(game / "decks/loot.csv", "Potion,3", "Potion,20")
    build("--only", "loot", "--paper", paper)
    pdf = tmp_path / "out/loot.pdf"
    assert {tuple(round(side / MM) for side in each) for each in page_sizes(pdf)} == {size}
    assert sum(card["front"]["page"] == 1 for card in manifest(tmp_path / "out")["cards"]) == a_sheet
    image = image_of(pdf).convert("L")
    left, top, right, bottom = image.point(lambda grey: grey < 200).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 2


def test_the_whole_kit_prints_on_a5(cli, tmp_path):
    assert cli("build", "--paper", "a5", "--lang", "es", "-o", tmp_path).exit_code == 0
    sizes = {size for path in tmp_path.rglob("*.pdf") for size in page_sizes(path)}
    assert {tuple(sorted(round(side / MM) for side in size)) for size in sizes} == {(148, 210)}


def test_a_template_with_nearly_a_deck_s_name_gets_a_warning(cli, game):
    append(game / "templates/cards/loots.yaml", "extends: deck-card\n")
    said = cli("validate", "--game", game).output
    assert re.search(r"loots.yaml: warning.*cards/loot.yaml", said)
    assert (said.count("warning"), "Decks of its own: loot." in said) == (1, True)


def test_emblems_are_credited_just_where_they_show(build, game, tmp_path):
    def credited():
        build("--only", "loot,box")
        return ["game-icons.net" in text_of(tmp_path / f"out/{name}.pdf") for name in ("loot", "box")]

    assert credited() == [False, False]
    append(game / "game.yaml", "icon: ra-gem\n")
    assert credited() == [True, True]
