"""Breaking text into lines, and shrinking it until it fits."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from deckgen.printing.layout.drawing import Box, Run
from deckgen.printing.layout.text.fonts import IconFont, Piece, Typeface, Word, icon_font
from deckgen.printing.layout.text.markup import Span, parse
from deckgen.words import Markup, Refusal

Align = Literal["left", "center", "right"]
Valign = Literal["top", "middle", "bottom"]

_SHARE: dict[str, float] = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_GAP = re.compile(r"([ \t\r\n]+)")
_STEP = 0.03
_SLACK = 0.01
_HALF_CAP = 0.345  # capitals, not the em square, are centred in a line
_BULLET = 1.45  # ems


class Style(NamedTuple):
    faces: tuple[Typeface, ...]  # regular, bold, italic, bold italic
    glyph: Callable[[str], str]
    size: float
    floor: float
    color: str
    spaced_markup: bool  # see `parse`
    leading: float = 1.2
    align: Align = "left"
    bold: bool = False
    italic: bool = False
    caps: bool = False
    tracking: float = 0  # ems

    def face(self, bold: bool = False, italic: bool = False) -> Typeface:
        return self.faces[(bold or self.bold) + 2 * (italic != self.italic)]


class Paragraph(NamedTuple):
    text: str
    style: Style
    bullet: str = ""  # an icon's name
    bullet_color: str | None = None
    space: float = 0  # above it, in ems


_BREAK = Word(-1, ())
_Line = tuple[float, list[Word]]


def fit(
    paragraphs: Sequence[Paragraph], box: Box, valign: Valign = "top", full_size: bool = False
) -> tuple[list[Run], float]:
    """The paragraphs at the largest size that fits `box`, and the height that they take.

    They shrink together, each no further than its floor. Past that they are refused, never clipped.
    With `full_size`, they are refused as soon as they are too tall.
    """
    shaped = [(each, _words(each.text, each.style)) for each in paragraphs if each.text]
    if not shaped:
        return [], 0
    factor = 1.0
    while True:
        blocks: list[tuple[Paragraph, float, list[_Line], float]] = []
        height, too_wide, can_shrink = 0.0, None, False
        for paragraph, words in shaped:
            style = paragraph.style
            size = max(round(style.size * factor, 2), style.floor)
            can_shrink |= size > style.floor
            room = (box.width + _SLACK) / size - (_BULLET if paragraph.bullet else 0)
            lines = _wrap(words, room, style)
            for width, line in lines:
                if width > room and line:
                    too_wide = line[0]
            height += paragraph.space * size if blocks else 0
            blocks.append((paragraph, size, lines, height))
            height += len(lines) * size * style.leading
        # As a last resort, the air above the first line and below the last may lie outside the box.
        air = 0 if can_shrink else min(size * max(each.style.leading - 0.9, 0) for each, size, _, _ in blocks)
        if not too_wide and height - air <= box.height + _SLACK:
            break
        if not can_shrink or (full_size and height > box.height):
            raise _refusal(too_wide, box.height / height, min(size for _, size, _, _ in blocks))
        factor -= _STEP
    top = box.y + (box.height - height) * (_SHARE[valign] if height <= box.height else 0.5)
    runs: list[Run] = []
    for paragraph, size, lines, offset in blocks:
        _set(paragraph, size, lines, box, top + offset, runs)
    return runs, height


def _refusal(too_wide: Word | None, share_that_fits: float, floor: float) -> Refusal:
    if too_wide:
        word = "".join(piece.text for piece in too_wide.pieces)
        return Refusal("printing.word-too-wide", word=word, size=f"{floor:g}")
    percent = min(max(round(100 * (1 - share_that_fits)), 1), 99)
    return Refusal("printing.text-too-long", percent=percent, size=f"{floor:g}")


def width_of(text: str, style: Style) -> float:
    """The width of the text's longest line, at full size."""
    lines = _wrap(_words(text, style), float("inf"), style)
    return max(width for width, _ in lines) * style.size


def icon(glyph: str, box: Box, color: str) -> Run:
    """The icon, as large as fits, in the middle of `box`."""
    x, y, side, _ = box.square()
    font = icon_font(glyph)
    return Run(x, y + side * font.ascent, glyph, font, side, color)


def _space(style: Style) -> float:
    return style.face()[" "].width + style.tracking


def _words(text: str, style: Style) -> list[Word]:
    marked = isinstance(text, Markup) and ("*" in text or ":" in text or "\\" in text)
    if not (marked or style.tracking or style.caps or "\n" in text or "\xa0" in text or "\u202f" in text):
        return list(map(style.face().__getitem__, text.split()))
    words: list[Word] = []
    joins = False
    for span in parse(text.strip(), style.spaced_markup) if marked else [Span(text.strip())]:
        # Odd parts are the gaps between the even ones.
        for index, part in enumerate(_GAP.split(span.text)):
            if index % 2:
                joins = False
                words += [_BREAK] * part.count("\n")
            elif part:
                word = _measured(part, span, style)
                words.append(words.pop().joined(word) if joins else word)
                joins = True
    return words


def _measured(text: str, span: Span, style: Style) -> Word:
    if span.icon:
        glyph = style.glyph(text)
        return Word(1 + style.tracking, (Piece(icon_font(glyph), glyph, 1),))
    face = style.face(span.bold, span.italic)
    width, pieces, plain, unspaced = word = face[text.upper() if style.caps else text]
    if face is style.face() and not style.tracking:
        return word
    width += style.tracking * sum(len(piece.text) for piece in pieces)
    return Word(width, pieces, plain if face is style.face() else None, unspaced)


def _wrap(words: list[Word], room: float, style: Style) -> list[_Line]:
    lines: list[_Line] = []
    space = _space(style)
    start, width = 0, -space
    for index, word in enumerate(words):
        longer = width + space + word[0]
        if word is _BREAK:
            lines.append((max(width, 0), words[start:index]))
            start, width = index + 1, -space
        elif longer <= room:
            width = longer
        elif word.unspaced:
            from deckgen.printing.layout.text import unspaced

            return lines + unspaced.wrap(words[start:], room, space, style.tracking)
        elif index > start:
            lines.append((width, words[start:index]))
            start, width = index, word[0]
        else:
            width = longer
    lines.append((max(width, 0), words[start:]))
    return lines


def _set(
    paragraph: Paragraph, size: float, lines: list[_Line], box: Box, top: float, runs: list[Run]
) -> None:
    style = paragraph.style
    indent = _BULLET * size if paragraph.bullet else 0
    y = top + (style.leading / 2 + _HALF_CAP) * size
    if paragraph.bullet:
        color = paragraph.bullet_color or style.color
        bullet = style.glyph(paragraph.bullet)
        runs.append(Run(box.x, y + 0.08 * size, bullet, icon_font(bullet), size * 1.15, color))
    own, color, tracking = style.face().fonts[0], style.color, style.tracking * size
    for width, line in lines:
        x = box.x + indent + (box.width - indent - width * size) * _SHARE[style.align]
        texts = [word.plain for word in line if word.plain]
        if texts and len(texts) == len(line) and 32 in own.widths:
            runs.append(Run(x, y, " ".join(texts), own, size, color, tracking))
        else:
            runs += [
                Run(x + at * size, y, text, font, size, color, tracking)
                for font, text, at in _merge(line, style)
            ]
        y += size * style.leading


def _merge(line: list[Word], style: Style) -> list[Piece]:
    """A line as the fewest runs; each piece's `width` is here where it starts."""
    merged: list[Piece] = []
    font, text, start, pen, gap = None, "", 0.0, 0.0, ""
    space = _space(style)
    for word in line:
        for piece in word.pieces:
            if piece.font is font and not (gap and (isinstance(font, IconFont) or 32 not in font.widths)):
                text += gap + piece.text
                pen += font.widths[32] / 1000 + style.tracking - space if gap else 0
            else:
                if font:
                    merged.append(Piece(font, text, start))
                font, text, start = piece.font, piece.text, pen
            pen += piece.width + style.tracking * len(piece.text)
            gap = ""
        pen, gap = pen + space, " "
    if font:
        merged.append(Piece(font, text, start))
    return merged
