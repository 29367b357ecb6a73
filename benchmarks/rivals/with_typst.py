"""The same plain cards, set by Typst."""

import json
import sys
from pathlib import Path

import typst

CARDS = b"""
#set page(paper: "a4", margin: (x: 27.6pt, y: 42.9pt))
#set text(font: "Fira Sans", size: 9pt)
#let card(it) = block(width: 180pt, height: 252pt, stroke: 1pt, {
  place(rect(width: 100%, height: 46pt, fill: rgb(it.color)))
  place(dx: 12pt, dy: 14pt, text(font: "Material Design Icons", size: 22pt, fill: white, it.icon))
  place(dx: 40pt, dy: 19pt, text(font: "Spectral", weight: "bold", size: 13pt, fill: white, it.name))
  place(dx: 12pt, dy: 60pt, block(width: 156pt, it.text))
  place(bottom, dx: 12pt, dy: -12pt, text(size: 7pt, it.footer))
})
#for sheet in json(bytes(sys.inputs.deck)).cards.chunks(9) { page(grid(columns: 3, ..sheet.map(card))) }
"""


def main(source: str, pdf: str) -> None:
    deck = Path(source).read_text()
    fonts = [str(Path(font).parent) for font in json.loads(deck)["fonts"].values()]
    typst.compile(CARDS, pdf, font_paths=fonts, ignore_system_fonts=True, sys_inputs={"deck": deck})


if __name__ == "__main__":
    main(*sys.argv[1:])
