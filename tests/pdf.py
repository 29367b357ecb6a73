"""Reading real PDFs back."""

import json
from functools import lru_cache

import pypdfium2

MM = 72 / 25.4


def _read(source, look):
    document = pypdfium2.PdfDocument(source if isinstance(source, bytes) else source.read_bytes())
    try:
        return look(document)
    finally:
        document.close()


def _tidy(text):
    # pdfium writes U+FFFE or U+0002 for a hyphen that ends a line.
    return " ".join(text.replace("\ufffe", "-").replace("\x02", "-").split())


def page_texts(source):
    """The text of each page of a path or of bytes, with single spaces."""
    return _read(source, lambda pages: [_tidy(page.get_textpage().get_text_range()) for page in pages])


def text_of(source):
    return " ".join(page_texts(source))


def page_sizes(source):
    return _read(source, lambda pages: [page.get_size() for page in pages])


def image_of(source, page=1, dpi=72):
    return _read(source, lambda pages: pages[page - 1].render(scale=dpi / 72).to_pil().convert("RGB"))


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text("utf-8"))


def card_text(folder, card, side="front"):
    """The text inside the trim of a manifest's entry."""
    x, y, width, height = card[side]["box"]

    def look(pages):
        return pages[card[side]["page"] - 1].get_textpage().get_text_bounded(x, y, x + width, y + height)

    return _tidy(_read(folder / card["file"], look))


def letters_of(folder, card):
    """Each letter on a card's front, as (letter, size in points, (left, bottom, right, top))."""
    x, y, width, height = card["front"]["box"]
    letters = page_letters((folder / card["file"]).read_bytes(), card["front"]["page"])
    return [each for each in letters if x < each[2][0] < x + width and y < each[2][1] < y + height]


@lru_cache(maxsize=4)
def page_letters(data, page):
    def look(pages):
        text = pages[page - 1].get_textpage()
        return [
            (
                chr(pypdfium2.raw.FPDFText_GetUnicode(text, at)),
                pypdfium2.raw.FPDFText_GetFontSize(text, at),
                text.get_charbox(at),
            )
            for at in range(text.count_chars())
        ]

    return [each for each in _read(data, look) if not each[0].isspace()]
