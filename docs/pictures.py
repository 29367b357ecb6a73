"""Remakes the manual's pictures from real output: `python docs/pictures.py`."""

import json
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

import deckgen

IMAGES = Path(__file__).parent / "images"
TABLE = "#d9d5ca"
GAP = 24


def page(pdf: Path, number: int, dpi: int) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as pages:
        return pages[(number - 1) % len(pages)].render(scale=dpi / 72).to_pil().convert("RGB")


def card(folder: Path, key: str, side: str = "front") -> Image.Image:
    """One of Antonino's, cut out with round corners."""
    cards = json.loads((folder / "manifest.json").read_bytes())["cards"]
    entry = next(each for each in cards if (each["owner"], each["id"]) == ("antonino", key))
    sheet = page(folder / entry["file"], entry[side]["page"], 144)
    x, y, width, height = (round(2 * length) for length in entry[side]["box"])
    face = sheet.crop((x + 2, sheet.height - y - height + 2, x + width - 2, sheet.height - y - 2))
    mask = Image.new("L", (face.width * 4, face.height * 4))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 72, fill=255)
    return Image.composite(face, Image.new("RGB", face.size, TABLE), mask.resize(face.size))


def save(name: str, *pictures: Image.Image) -> None:
    width = sum(each.width + GAP for each in pictures) + GAP
    row = Image.new("RGB", (width, max(each.height for each in pictures) + 2 * GAP), TABLE)
    x = GAP
    for each in pictures:
        row.paste(each, (x, GAP))
        x += each.width + GAP
    row.quantize(dither=Image.Dither.NONE, method=Image.Quantize.MAXCOVERAGE, kmeans=4).save(
        IMAGES / name, optimize=True
    )


def main(kit: Path) -> None:
    deckgen.build_kit("fog-of-war", kit)
    fronts = [card(kit, key) for key in ("react", "counterattack", "lunge", "antonino")]
    save("cards.png", *fronts, card(kit, "react", "back"))
    save(
        "sheets.png",
        *(
            page(kit / name, number, 60)
            for name, number in (("maneuvers.pdf", 1), ("maneuvers.pdf", 2), ("rulebook.pdf", 1))
        ),
    )
    save("library.png", *(page(kit / "characters/antonino.pdf", number, 80) for number in (3, 0)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
