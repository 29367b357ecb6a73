"""One sheet that tests a printer's scale, its flip and the drift of its backs."""

from collections.abc import Iterator

from deckgen.build.files import Document
from deckgen.layout.pages.calibration import calibration_pages
from deckgen.layout.press import Press


def make(press: Press) -> Iterator[Document]:
    pages = calibration_pages(press)
    yield Document("calibration.pdf", pages[0].bookmark, pages, two_sided=len(pages))
