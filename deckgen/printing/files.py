"""The files of a kit, before they are written, and their bytes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from deckgen.printing.content.cards import Card
from deckgen.printing.layout import Page, PrintJob
from deckgen.printing.layout.cards.painting import PrintedCard, paint_cards
from deckgen.printing.layout.cards.sheets import Placed, impose
from deckgen.printing.render.pdf import Duplex, to_pdf


class Document(NamedTuple):
    """A PDF, with where each of its cards is."""

    name: str  # its path in the output folder
    title: str
    pages: Sequence[Page]
    placed: Sequence[Placed] = ()
    two_sided: int = 0  # how many of its first pages go on both sides of the paper

    @property
    def sheets(self) -> int:
        return len(self.pages) - self.two_sided // 2


class DataFile(NamedTuple):
    """Anything else, such as a spreadsheet to type a log into."""

    name: str
    data: bytes


class PngFile(NamedTuple):
    """A PNG, not yet drawn, with the cards that it stands for."""

    name: str
    page: Page  # measured in pixels
    dpi: int
    cards: Sequence[PrintedCard] = ()


KitFile = Document | DataFile | PngFile


def card_document(
    job: PrintJob, name: str, title: str, cards: Sequence[Card], after: Sequence[Page] = ()
) -> Document:
    return imposed(job, name, title, paint_cards(job, cards), after)


def imposed(
    job: PrintJob,
    name: str,
    title: str,
    cards: Sequence[PrintedCard],
    after: Sequence[Page] = (),
    before: Sequence[Page] = (),
) -> Document:
    """Sheets of `cards` between other pages. With duplex backs, `before` must be an even number of pages."""
    pages, placed = impose(job, cards, title, first_page=len(before))
    has_backs = job.options.is_duplex and any(each.back for each in placed)
    two_sided = len(before) + len(pages) if has_backs else 0
    return Document(name, title, [*before, *pages, *after], placed, two_sided)


def render(job: PrintJob, document: Document) -> bytes:
    title = f"{job.words.say(job.game.name)} · {document.title}"
    return to_pdf(document.pages, title, job.words.lang, _duplex(job, document))


def _duplex(job: PrintJob, document: Document) -> Duplex | None:
    """None where no one setting suits every page, and for a print shop."""
    if not document.two_sided:
        return None if any(page.trim for page in document.pages) else "Simplex"
    if len(document.pages) > document.two_sided + 1:  # one last page has a sheet to itself anyway
        return None
    return "DuplexFlipLongEdge" if job.options.flip == "long" else "DuplexFlipShortEdge"


def render_each(job: PrintJob, files: Iterable[KitFile]) -> Iterator[bytes]:
    """The bytes of each file, one at a time, so that a large export is never all in memory."""
    for dpi, run in groupby(files, lambda file: file.dpi if isinstance(file, PngFile) else None):
        if dpi:
            from deckgen.printing.render.raster import to_pngs

            # In one PDF, they share its fonts and art.
            yield from to_pngs(to_pdf([file.page for file in run if isinstance(file, PngFile)]), dpi)
        else:
            for file in run:
                assert not isinstance(file, PngFile)
                yield render(job, file) if isinstance(file, Document) else file.data
