"""The yardstick: a reportlab canvas with text objects and cached word widths, and no validation."""

import json
import sys
from functools import cache
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

PAGE = (595.28, 841.89)
WIDTH, HEIGHT, BAND, PAD, SIZE = 180, 252, 46, 12, 9
LEFT, TOP = (PAGE[0] - 3 * WIDTH) / 2, (PAGE[1] + 3 * HEIGHT) / 2

color = cache(HexColor)


@cache
def width_of(word: str) -> float:
    return float(stringWidth(word, "text", SIZE))


def wrapped(text: str) -> list[str]:
    lines: list[list[str]] = []
    room, space = 0.0, width_of(" ")
    for word in text.split():
        width = width_of(word)
        if width > room:
            lines.append([])
            room = WIDTH - 2 * PAD
        lines[-1].append(word)
        room -= width + space
    return [" ".join(line) for line in lines]


def draw(canvas: Canvas, card: dict[str, str], x: float, top: float) -> None:
    canvas.setFillColor(color(card["color"]))
    canvas.rect(x, top - BAND, WIDTH, BAND, stroke=0, fill=1)
    canvas.rect(x, top - HEIGHT, WIDTH, HEIGHT)
    text = canvas.beginText(x + PAD, top - 31)
    text.setFillGray(1)
    text.setFont("icons", 22)
    text.textOut(card["icon"])
    text.setTextOrigin(x + PAD + 28, top - 28)
    text.setFont("title", 13)
    text.textOut(card["name"])
    text.setFillGray(0)
    text.setTextOrigin(x + PAD, top - BAND - 20)
    text.setFont("text", SIZE, 12)
    text.textLines(wrapped(card["text"]))
    text.setTextOrigin(x + PAD, top - HEIGHT + PAD)
    text.setFont("text", 7)
    text.textOut(card["footer"])
    canvas.drawText(text)


def main(source: str, pdf: str) -> None:
    deck = json.loads(Path(source).read_bytes())
    rl_config.useA85 = 0
    for name, path in deck["fonts"].items():
        registerFont(TTFont(name, path))
    canvas = Canvas(pdf, PAGE, initialFontName="text")
    for index, card in enumerate(deck["cards"]):
        if index and index % 9 == 0:
            canvas.showPage()
        row, column = divmod(index % 9, 3)
        draw(canvas, card, LEFT + column * WIDTH, TOP - row * HEIGHT)
    canvas.save()


if __name__ == "__main__":
    main(*sys.argv[1:])
