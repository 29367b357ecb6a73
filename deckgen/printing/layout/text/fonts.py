"""Fonts, and which of them prints each letter."""

import io
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import groupby
from math import fsum
from typing import Any, NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from deckgen.files.bundle import installed
from deckgen.printing.layout.art import Art
from deckgen.printing.layout.text.truetype import InstalledFont
from deckgen.words import Message, Refusal

_STOCK = {"FiraSans": "fontpkg_fira_sans", "Spectral": "fontpkg_spectral"}
# Their letters join, stack or change places, so set one after another they may be misspelt.
_SHAPED_SCRIPTS = """
    Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Thai Lao Tibetan Myanmar
    Khmer Mongolian Balinese Javanese Sundanese Buginese Batak Cham Tai Limbu Lepcha Meetei Chakma Syloti
    Saurashtra Brahmi Grantha Kaithi Sharada Siddham Takri Tirhuta Modi Newa Ahom
"""
FIRST_UNSPACED = "\u2e80"  # no letter of Chinese or Japanese comes before it


class Font:
    """A TrueType file, parsed when first used."""

    picture: Callable[[str], Art] | None = None  # by colour, of a letter that is a picture instead

    def __init__(self, name: str, data: Callable[[], bytes], is_installed: bool = True) -> None:
        self.name = name
        self._data = data
        self._is_installed = is_installed

    def file(self) -> bytes:
        """The whole font, for a browser."""
        return self._data()

    @cached_property
    def ttf(self) -> Any:
        if self._is_installed:
            ttf: Any = InstalledFont(self.name, self._data())
        else:
            ttf = TTFont(self.name, io.BytesIO(self._data()), asciiReadable=False, shapable=False)
        # reportlab tells fonts apart by their inner name, which two files may share.
        ttf.face.name = ttf.face.filename = self.name.encode()
        return ttf

    @cached_property
    def widths(self) -> dict[int, float]:
        """In thousandths of an em, for each letter that the font has."""
        face = self.ttf.face
        return {code: face.charWidths[code] for code, glyph in face.charToGlyph.items() if glyph}

    def __repr__(self) -> str:
        return self.name


@cache
def stock_font(name: str) -> Font | None:
    """One of the installed fonts, such as `FiraSans-Bold` or `Spectral-Italic`."""
    family, _, weight = name.partition("-")
    if family not in _STOCK or not weight.isalpha():
        return None
    path = installed(_STOCK[family]) / "files" / f"{name}.ttf"
    return Font(name, path.read_bytes) if path.exists() else None


class IconFont(Font):
    """Each of its icons is an em square. `ascent` is the share of that above the baseline."""

    def __init__(self, name: str, package: str, file: str, ascent: float) -> None:
        super().__init__(name, lambda: (installed(package) / "fonts" / file).read_bytes())
        self.ascent = ascent


MATERIAL_ICONS = IconFont("MaterialDesignIcons", "fonticon_mdi7", "materialdesignicons-webfont.ttf", 0.875)
RPG_ICONS = IconFont("RPGAwesome", "tkinter_icons_rpga", "rpgawesome-webfont.ttf", 0.9375)


class OwnGlyph(str):
    """The letter of one of a game's own icons, which brings its font."""

    font: IconFont


def icon_font(glyph: str) -> IconFont:
    """The two installed sets lie in different planes of Unicode."""
    if isinstance(glyph, OwnGlyph):
        return glyph.font
    return RPG_ICONS if glyph <= "\uffff" else MATERIAL_ICONS


class Piece(NamedTuple):
    """Letters of one font."""

    font: Font
    text: str
    width: float  # at size 1


class Word(NamedTuple):
    """Measured text between spaces. No line breaks inside it, unless it is `unspaced`."""

    width: float
    pieces: tuple[Piece, ...]
    plain: str | None = None  # its text, if the typeface's first font has all of it
    unspaced: bool = False  # it has Chinese or Japanese

    def joined(self, other: "Word") -> "Word":
        unspaced = self.unspaced or other.unspaced
        return Word(self.width + other.width, self.pieces + other.pieces, None, unspaced)


def is_unspaced(letter: str) -> bool:
    """Whether it is Chinese or Japanese. Korean is as wide, but has spaces."""
    return (
        letter >= FIRST_UNSPACED
        and unicodedata.east_asian_width(letter) in ("W", "F", "H")
        and "HANGUL" not in unicodedata.name(letter, "")
    )


class Typeface(dict[str, Word]):
    """A font and its fallbacks. Looking up a word measures it, font by font, and remembers it."""

    def __init__(self, fonts: Sequence[Font], warn: Callable[[Message], None]) -> None:
        self.fonts, self._warn = fonts, warn

    def __missing__(self, text: str) -> Word:
        pieces = self._pieces(text)
        plain = pieces[0].text if len(pieces) == 1 and pieces[0].font is self.fonts[0] else None
        unspaced = not text.isascii() and any(map(is_unspaced, text))
        word = self[text] = Word(fsum([piece.width for piece in pieces]), pieces, plain, unspaced)
        return word

    def _pieces(self, text: str) -> tuple[Piece, ...]:
        if text.isascii():
            with suppress(KeyError):
                return (_piece(self.fonts[0], text),)
        letters = [each for each in unicodedata.normalize("NFC", text) if not _invisible(each)]
        spaced = "".join(" " if each.isspace() else each for each in letters).replace("\u2011", "-")
        return tuple(_piece(font, "".join(run)) for font, run in groupby(spaced, self._font_for))

    def _font_for(self, letter: str) -> Font:
        if unicodedata.bidirectional(letter) in ("R", "AL"):
            raise _unprintable("printing.right-to-left", letter)
        if letter >= "\u0900" and unicodedata.category(letter)[0] in "LM":
            script = unicodedata.name(letter, "").title().partition(" ")[0]
            if script in _SHAPED_SCRIPTS.split():
                self._warn(Message("printing.needs-shaping", script=script))
        for font in self.fonts:
            if ord(letter) in font.widths:
                return font
        raise _unprintable("printing.no-glyph", letter)


def _unprintable(key: str, letter: str) -> Refusal:
    name = f"U+{ord(letter):04X} {unicodedata.name(letter, '').title()}"
    return Refusal(key, letter=letter, name=name.strip())


def _piece(font: Font, text: str) -> Piece:
    return Piece(font, text, fsum(map(font.widths.__getitem__, map(ord, text))) / 1000)


def _invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
