"""A game's cards for somewhere other than a home printer: images, print shops, Tabletop Simulator."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from deckgen.build.changes import CardKey
from deckgen.build.export.decks import Deck, copies, only
from deckgen.build.export.images import PRINT_DPI, QUANTITIES, face_images, pixels_at, quantities, shop_pixels
from deckgen.build.export.tabletop import saved_object, sheets_of
from deckgen.build.files import DataFile, Document, KitFile
from deckgen.build.publish import Published, Track, publish
from deckgen.layout.cards.painting import trimmed
from deckgen.layout.cards.sheets import Placed, Spot
from deckgen.layout.drawing import Box, Drawing, Page
from deckgen.layout.press import Press
from deckgen.model.paper import INCH, Size
from deckgen.model.vocabulary import slug

SHOP_BLEED = INCH / 8

# The files of each deck, and under "" those about them all. Exporting a deck again replaces only its own.
Export = dict[str, list[KitFile]]


def publish_export(
    press: Press,
    folder: Path,
    target: str,
    decks: list[Deck],
    make: Callable[[Press, list[Deck]], Export],
    *,
    changed: bool,
    since: Path | None,
    track: Track,
) -> Published:
    def reprint(wanted: Counter[CardKey]) -> list[KitFile]:
        """A second export, in `changed/`, of just those cards."""
        export = make(press, [deck._replace(id=f"changed/{deck.id}") for deck in only(decks, wanted)])
        lists = [_renamed(file, f"changed-{file.name}") for file in export.pop("", [])]
        return [*(file for own in export.values() for file in own), *lists]

    kit = {f"{target}/{deck}": own for deck, own in make(press, decks).items()}
    return publish(press, folder, kit, whole=kit, changed=changed, since=since, reprint=reprint, track=track)


def list_name(press: Press, target: str) -> str:
    """The file that lists the decks of an export of images."""
    return f"{slug(press.words.say(press.game.name))[:64]}-tts.json" if target == "tts" else QUANTITIES


def _renamed(file: KitFile, name: str) -> KitFile:
    return replace(file, name=name) if isinstance(file, Document) else file._replace(name=name)


def as_png(dpi: int, press: Press, decks: list[Deck]) -> Export:
    return _as_faces(press, decks, pixels_at(dpi, press.options.card_size, press.options.bleed), dpi)


def for_shop(shop: str, press: Press, decks: list[Deck]) -> Export:
    return _as_faces(press, decks, shop_pixels(shop, press.options.card_size), PRINT_DPI)


def for_tabletop(base: str | Path, press: Press, decks: list[Deck]) -> Export:
    """`base` is the web address or the folder that will hold the export."""
    url = base.absolute().as_uri() if isinstance(base, Path) else base
    sheets = [(deck, list(sheets_of(deck))) for deck in decks]
    images: Export = {
        deck.id: [image for each in own for image in (each.faces, each.back)] for deck, own in sheets
    }
    name = press.words.say(press.game.name)
    saved = DataFile(list_name(press, "tts"), saved_object(name, sheets, url.rstrip("/")))
    return {**images, "": [saved]}


def as_pages(bleed: float, press: Press, decks: list[Deck]) -> Export:
    """A PDF a deck, with a page for every card's front and then one for its back."""
    trim = Box(bleed, bleed, *press.options.card_size)

    def page(face: Drawing) -> Page:
        cut = trimmed(face, bleed)
        return Page(Size(cut.width, cut.height), cut.shapes, trim=trim)

    export: Export = {}
    for deck in decks:
        back = [] if press.options.backs == "none" else [page(deck.back)]
        pages: list[Page] = []
        placed = []
        for printed in copies(deck.cards):
            placed.append(
                Placed(printed, Spot(len(pages), trim), Spot(len(pages) + 1, trim) if back else None)
            )
            pages += [page(printed.front), *back]
        export[deck.id] = [Document(f"{deck.id}-pages.pdf", deck.title, pages, placed)]
    return export


def _as_faces(press: Press, decks: list[Deck], pixels: Size, dpi: int) -> Export:
    images: Export = {deck.id: list(face_images(press, deck, pixels, dpi)) for deck in decks}
    return {**images, "": [quantities(press, decks)]}
