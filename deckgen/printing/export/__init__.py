"""A game's cards for somewhere other than a home printer: images, print shops, Tabletop Simulator."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from deckgen.game.paper import INCH, Size
from deckgen.printing.changes import CardKey
from deckgen.printing.export.decks import Deck, copies, only
from deckgen.printing.export.images import QUANTITIES, face_images, quantities
from deckgen.printing.export.tabletop import deck_states, saved_object, sheets_of
from deckgen.printing.files import DataFile, Document, KitFile
from deckgen.printing.layout import Box, Drawing, Page, PrintJob
from deckgen.printing.layout.cards.painting import trimmed
from deckgen.printing.layout.cards.sheets import Placed, Spot
from deckgen.printing.publish import Published, Track, publish
from deckgen.words import Message, slug

SHOP_BLEED = INCH / 8
CREDITS = "credits.txt"

# The files of each deck, and under "" those about them all. Exporting a deck again replaces only its own.
Export = dict[str, list[KitFile]]


def publish_export(
    job: PrintJob,
    folder: Path,
    target: str,
    decks: list[Deck],
    make: Callable[[PrintJob, list[Deck]], Export],
    *,
    changed: bool,
    since: Path | None,
    track: Track,
    table: Sequence[KitFile] = (),
) -> Published:
    """`table` is what goes beside the decks, and is never part of a reprint."""

    def reprint(wanted: Counter[CardKey]) -> list[KitFile]:
        """A second export, in `changed/`, of just those cards."""
        export = make(job, [deck._replace(id=f"changed/{deck.id}") for deck in only(decks, wanted)])
        lists = [file._replace(name=f"changed-{file.name}") for file in export.pop("", [])]
        return [*(file for own in export.values() for file in own), *lists]

    kit = {f"{target}/{deck}": own for deck, own in make(job, decks).items()}
    kit |= {f"{target}-table": list(table)} if table else {}
    # A part of its own, so that it outlasts a later export of other decks into the same folder.
    kit |= {f"{target}-credits": [_credits(job)]} if table or any(deck.owes_credit for deck in decks) else {}
    return publish(job, folder, kit, whole=kit, changed=changed, since=since, reprint=reprint, track=track)


def _credits(job: PrintJob) -> DataFile:
    """A card has no margin for the credit that a printed sheet carries."""
    text = job.words("export.credits", credit=Message("cards.emblem-credit"))
    return DataFile(CREDITS, f"{text}\n".encode())


def list_name(job: PrintJob, target: str) -> str:
    """The file that lists the decks of an export of images."""
    return f"{slug(job.words.say(job.game.name))[:64]}-tts.json" if target == "tts" else QUANTITIES


def as_images(pixels: Size, dpi: int, job: PrintJob, decks: list[Deck]) -> Export:
    """A PNG of each face, and a list of how many of each to print."""
    images: Export = {deck.id: list(face_images(job, deck, pixels, dpi)) for deck in decks}
    return {**images, "": [quantities(job, decks)]}


def for_tabletop(base: str | Path, job: PrintJob, decks: list[Deck]) -> Export:
    """`base` is the web address or the folder that will hold the export."""
    sheets = [(deck, list(sheets_of(deck))) for deck in decks]
    images: Export = {
        deck.id: [image for each in own for image in (each.faces, each.back)] for deck, own in sheets
    }
    name = job.words.say(job.game.name)
    saved = DataFile(list_name(job, "tts"), saved_object(name, deck_states(job.words, sheets, base)))
    return {**images, "": [saved]}


def as_pages(bleed: float, job: PrintJob, decks: list[Deck]) -> Export:
    """A PDF a deck, with a page for every card's front and then one for its back."""
    trim = Box(bleed, bleed, *job.options.card_size)

    def page(face: Drawing) -> Page:
        cut = trimmed(face, bleed)
        return Page(Size(cut.width, cut.height), cut.shapes, trim=trim)

    export: Export = {}
    for deck in decks:
        backs = {id(each): [] if job.options.backs == "none" else [page(each)] for each in deck.backs}
        pages: list[Page] = []
        placed = []
        for printed in copies(deck.cards):
            back = backs[id(printed.back)]
            back_spot = Spot(len(pages) + 1, trim) if back else None
            placed.append(Placed(printed, Spot(len(pages), trim), back_spot))
            pages += [page(printed.front), *back]
        export[deck.id] = [Document(f"{deck.id}-pages.pdf", deck.title, pages, placed)]
    return export
