"""A game's cards for somewhere other than a home printer: images, print shops, Tabletop Simulator."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from deckgen.build.export.decks import Deck
from deckgen.build.export.images import PRINT_DPI, Image, face_images, pixels_at, quantities, shop_pixels
from deckgen.build.export.tabletop import saved_object, sheets_of
from deckgen.build.files import DataFile, Document, KitFile
from deckgen.layout.cards.painting import trimmed
from deckgen.layout.drawing import Box, Drawing, Page
from deckgen.layout.press import Press
from deckgen.model.paper import INCH, Size
from deckgen.model.vocabulary import slug
from deckgen.render.pdf import to_pdf
from deckgen.render.raster import to_pngs

SHOP_BLEED = INCH / 8

# The files of each deck, and under "" those about them all. Exporting a deck again replaces only its own.
Export = dict[str, list[KitFile]]
Track = Callable[[Iterable[bytes], int], Iterable[bytes]]  # passes the images on, told how many will come


def as_png(press: Press, decks: list[Deck], dpi: int, track: Track) -> Export:
    return _as_faces(press, decks, pixels_at(dpi, press.options.card_size, press.options.bleed), dpi, track)


def for_shop(press: Press, decks: list[Deck], shop: str, track: Track) -> Export:
    return _as_faces(press, decks, shop_pixels(shop, press.options.card_size), PRINT_DPI, track)


def for_tabletop(press: Press, decks: list[Deck], base: str | Path, track: Track) -> Export:
    """`base` is the web address or the folder that will hold the export."""
    url = base.absolute().as_uri() if isinstance(base, Path) else base
    sheets = [(deck, list(sheets_of(deck))) for deck in decks]
    images = {deck.id: [image for each in own for image in (each.faces, each.back)] for deck, own in sheets}
    name = press.words.say(press.game.name)
    saved = DataFile(f"{slug(name)[:64]}-tts.json", saved_object(name, sheets, url.rstrip("/")))
    return {**_rendered(images, PRINT_DPI, track), "": [saved]}


def as_pages(press: Press, decks: list[Deck], bleed: float) -> Export:
    """A PDF a deck, with a page for every card's front and then one for its back."""

    def page(face: Drawing) -> Page:
        cut = trimmed(face, bleed)
        return Page(Size(cut.width, cut.height), cut.shapes, trim=Box(bleed, bleed, face.width, face.height))

    export: Export = {}
    for deck in decks:
        back = [] if press.options.backs == "none" else [page(deck.back)]
        pages = [each for printed, quantity in deck.cards for each in [page(printed.front), *back] * quantity]
        export[deck.id] = [Document(f"{deck.id}-pages.pdf", deck.title, pages)]
    return export


def _as_faces(press: Press, decks: list[Deck], pixels: Size, dpi: int, track: Track) -> Export:
    images = {deck.id: list(face_images(press, deck, pixels, dpi)) for deck in decks}
    return {**_rendered(images, dpi, track), "": [quantities(press, decks)]}


def _rendered(images: Mapping[str, list[Image]], dpi: int, track: Track) -> Export:
    pages = [image.page for own in images.values() for image in own]
    pngs = iter(list(track(to_pngs(to_pdf(pages), dpi), len(pages))))
    return {deck: [DataFile(image.name, next(pngs)) for image in own] for deck, own in images.items()}
