"""Tabletop Simulator: sheets of faces, and the saved object that cuts them into decks."""

import json
from collections.abc import Iterator, Mapping
from itertools import count
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from deckgen.game.paper import INCH, Size
from deckgen.printing.export.decks import Deck, copies
from deckgen.printing.export.images import PRINT_DPI, centred
from deckgen.printing.files import PngFile
from deckgen.printing.layout import Box, Drawing, Page
from deckgen.printing.layout.cards.painting import PrintedCard
from deckgen.printing.staging import fingerprint
from deckgen.words import Words

MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096

_FACES_A_SHEET = MOST_COLUMNS * MOST_ROWS - 1  # the last cell is what a hidden card shows
_DECKS_A_ROW = 9

Json = dict[str, Any]


class FaceSheet(NamedTuple):
    faces: PngFile
    back: PngFile
    columns: int
    rows: int
    cards: list[tuple[PrintedCard, int]]


def sheets_of(deck: Deck) -> Iterator[FaceSheet]:
    card = Size(deck.back.width, deck.back.height)
    # A sheet has one back, so cards with another start a sheet of their own.
    alike = [[each for each in deck.cards if each[0].back is back] for back in deck.backs]
    batches = [own[at : at + _FACES_A_SHEET] for own in alike for at in range(0, len(own), _FACES_A_SHEET)]
    for number, cards in enumerate(batches, 1):
        columns, rows = _grid(card, len(cards) + 1)
        faces = {cell: printed.front for cell, (printed, _) in enumerate(cards)}
        faces[columns * rows - 1] = cards[0][0].back
        # The program caches an image by its address, so a changed one needs a new name.
        version = fingerprint(repr([card, *(printed.hash for printed, _ in cards)]).encode())[:8]
        name = f"{number}-{version}.png"
        sheet = PngFile(
            f"{deck.id}/faces-{name}", _page(card, faces, columns, rows), PRINT_DPI, copies(cards)
        )
        back = PngFile(f"{deck.id}/back-{name}", _page(card, {0: cards[0][0].back}, 1, 1), PRINT_DPI)
        yield FaceSheet(sheet, back, columns, rows, cards)


def _grid(card: Size, cells: int) -> tuple[int, int]:
    """The columns and rows that give the sharpest cards, then the fewest cells; at least 2 by 2."""
    grids = [(columns, max(2, ceil(cells / columns))) for columns in range(2, MOST_COLUMNS + 1)]
    allowed = [(columns, rows) for columns, rows in grids if rows <= MOST_ROWS]
    return max(allowed, key=lambda grid: (_scale(card, *grid), -grid[0] * grid[1]))


def _scale(card: Size, columns: int, rows: int) -> float:
    return min(PRINT_DPI / INCH, MOST_PIXELS // columns / card.width, MOST_PIXELS // rows / card.height)


def _page(card: Size, faces: Mapping[int, Drawing], columns: int, rows: int) -> Page:
    scale = _scale(card, columns, rows)
    width, height = (round(side * scale) for side in card)
    shapes = [
        centred(face, Box(cell % columns * width, cell // columns * height, width, height), scale)
        for cell, face in faces.items()
    ]
    return Page(Size(columns * width, rows * height), shapes)


def saved_object(name: str, states: list[Json]) -> bytes:
    return json.dumps({"SaveName": name, "ObjectStates": states}, indent=2).encode()


def nickname(name: str) -> str:
    """The program would read square brackets as markup."""
    return name.translate(str.maketrans("[]", "()"))


def deck_states(words: Words, decks: list[tuple[Deck, list[FaceSheet]]], base: str | Path) -> list[Json]:
    """The decks lie face down, side by side. `base` is the export's folder, or its web address."""
    numbers = count(1)  # the program confuses sheets of one number, even in different decks
    objects = []
    for place, (deck, sheets) in enumerate(decks):
        row, column = divmod(place, _DECKS_A_ROW)
        transform = {"posX": 3 * column, "posY": 1, "posZ": -4 * row, "rotX": 0, "rotY": 180, "rotZ": 180}
        transform |= {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
        cards = [card for sheet in sheets for card in _cards(sheet, next(numbers), base, transform)]
        # A saved object is passed around without its folder.
        credit = {"Description": nickname(words("cards.emblem-credit"))} if deck.owes_credit else {}
        objects.append((_deck(deck.title, cards) if len(cards) > 1 else cards[0]) | credit)
    return objects


def _cards(sheet: FaceSheet, number: int, base: str | Path, transform: Json) -> Iterator[Json]:
    source = {
        "FaceURL": address(base, sheet.faces.name),
        "BackURL": address(base, sheet.back.name),
        "NumWidth": sheet.columns,
        "NumHeight": sheet.rows,
        "BackIsHidden": True,
        "UniqueBack": False,
    }
    for cell, (printed, quantity) in enumerate(sheet.cards):
        card = {
            "Name": "Card",
            "Nickname": nickname(printed.card.name),
            "CardID": number * 100 + cell,
            "Transform": transform,
            "Hands": True,
            "HideWhenFaceDown": True,  # else its tooltip gives a Volley away
            "CustomDeck": {str(number): source},
        }
        yield from [card] * quantity


def address(base: str | Path, name: str) -> str:
    """The program opens a local file by its plain path, and decodes no `%20` in it."""
    if isinstance(base, Path):
        return str(base.absolute() / name)
    return f"{base.rstrip('/')}/{quote(name)}"


def _deck(title: str, cards: list[Json]) -> Json:
    return {
        "Name": "DeckCustom",
        "Nickname": nickname(title),
        "Transform": cards[0]["Transform"],
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {number: source for card in cards for number, source in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
