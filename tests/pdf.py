"""Reading real PDFs back."""

import json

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
