"""Tabletop Simulator: decks, playbooks, mats, tokens and the rulebook, as one saved object."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from deckgen.game import Character
from deckgen.game.paper import INCH, Size
from deckgen.printing import parts
from deckgen.printing.content.tokens import tokens_needed
from deckgen.printing.export import tabletop
from deckgen.printing.export.decks import Deck
from deckgen.printing.export.tabletop import Json
from deckgen.printing.files import DataFile, KitFile, PngFile, render
from deckgen.printing.layout import Group, Page, PrintJob
from deckgen.printing.layout.boards.pieces import TOKEN
from deckgen.printing.layout.boards.tokens import token_face
from deckgen.printing.layout.pages.playbook import playbook_pages
from deckgen.printing.render.pdf import to_pdf
from deckgen.printing.staging import fingerprint
from deckgen.printing.systems import PRINTOUTS

_PAGE_DPI, _TOKEN_DPI = 200, 400
_UNITS_AN_INCH = 0.88  # of the program's table, on which a card of scale 1 is a poker card
_TILE = 2  # units along a tile's shorter side, at scale 1
_WIDTH, _GAP = 46, 0.6  # units of the table
_BAG, _BOOK = Size(2.4, 2.4), Size(4.5, 6)


class Piece(NamedTuple):
    room: Size  # that it takes on the table
    state: Json
    file: KitFile


def whole_table(
    name: str, base: str | Path, job: PrintJob, decks: list[Deck], characters: Sequence[Character]
) -> list[KitFile]:
    """The decks lie in front, and the rest in rows behind them."""
    game, words = job.game, job.words
    heroes = characters or game.characters.values()
    books = [(words.say(each.name), page) for each in heroes for page in playbook_pages(job, each)]
    systems = [system for system in game.systems if system.has_cards]
    boards = [page for system in systems for page in PRINTOUTS[system].boards(job)]
    pieces = [
        _rulebook(base, job),
        *_tokens(base, job),
        *(_tile(base, page.bookmark, page, _PAGE_DPI) for page in boards),
        *(_tile(base, title, page, _PAGE_DPI) for title, page in books),
    ]
    states = tabletop.deck_states(words, [(deck, list(tabletop.sheets_of(deck))) for deck in decks], base)
    saved = tabletop.saved_object(words.say(game.name), [*states, *_laid_out(pieces)])
    return [DataFile(name, saved), *{each.file.name: each.file for each in pieces}.values()]


def _laid_out(pieces: Iterable[Piece]) -> Iterator[Json]:
    x, z, depth = 0.0, 3.0, 0.0
    for (width, height), state, _ in pieces:
        if x and x + width > _WIDTH:
            x, z, depth = 0, z + depth + _GAP, 0
        place = {"posX": round(x + width / 2, 2), "posZ": round(z + height / 2, 2)}
        yield state | {"Transform": state["Transform"] | place}
        x, depth = x + width + _GAP, max(depth, height)


def _state(kind: str, title: str, scale: float = 1) -> Json:
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    sized = {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}
    return {"Name": kind, "Nickname": tabletop.nickname(title), "Transform": transform | sized}


def _tile(base: str | Path, title: str, page: Page, dpi: int) -> Piece:
    """As large beside the cards as it is on paper."""
    pixels = Size(*(round(side * dpi / INCH) for side in page.size))
    drawn = Page(pixels, [Group(page.shapes, scale=dpi / INCH)])
    image = PngFile(f"table/{fingerprint(to_pdf([drawn]))[:12]}.png", drawn, dpi)
    room = Size(*(side / INCH * _UNITS_AN_INCH for side in page.size))
    address, shape = tabletop.address(base, image.name), {"Type": 0, "Thickness": 0.1, "Stretch": True}
    picture = {"ImageURL": address, "ImageSecondaryURL": address, "CustomTile": shape}
    return Piece(room, _state("Custom_Tile", title, min(room) / _TILE) | {"CustomImage": picture}, image)


def _tokens(base: str | Path, job: PrintJob) -> Iterator[Piece]:
    """A kind that is needed many times comes in a bag that never runs out."""
    for kind in tokens_needed(job.game, job.words, [each for each in job.game.systems if each.has_cards]):
        title = " ".join(filter(None, [kind.name, kind.letter]))
        tile = _tile(base, title, Page(Size(TOKEN, TOKEN), [token_face(job, kind)]), _TOKEN_DPI)
        bag = _state("Infinite_Bag", title, 0.7) | {"ContainedObjects": [tile.state]}
        yield tile if kind.copies == 1 else Piece(_BAG, bag, tile.file)


def _rulebook(base: str | Path, job: PrintJob) -> Piece:
    (book,) = parts.rulebook(job)
    data = render(job, book)
    file = DataFile(f"table/rulebook-{fingerprint(data)[:8]}.pdf", data)
    pdf = {"PDFUrl": tabletop.address(base, file.name), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return Piece(_BOOK, _state("Custom_PDF", book.title) | {"CustomPDF": pdf}, file)
