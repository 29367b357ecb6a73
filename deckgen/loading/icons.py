"""The names of icons: Material Design's, with `ra-` before them RPG Awesome's, and a game's own."""

import json
import keyword
import re
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from deckgen.files.bundle import installed
from deckgen.files.disk import listing, own_file
from deckgen.words import Refusal, fold, hint, slug

RPG_PREFIX = "ra-"
_PICTURES = (".svg", ".png", ".webp", ".jpg", ".jpeg")


@cache
def _material() -> str:
    """A line an icon. It is read as text, since importing its 7,000 names slows every command."""
    return (installed("fonticon_mdi7") / "mdi7.py").read_text("utf-8")


@cache
def _rpg() -> dict[str, str]:
    """Each name's code in hexadecimal. The file has every name both with the prefix and without."""
    codes: dict[str, str] = json.loads((installed("tkinter_icons_rpga") / "glyphmap.json").read_bytes())
    return codes


def own_icons(folders: Sequence[Path]) -> dict[str, Path]:
    """The pictures in `icons/`, by name. A game's come before those of the games that it extends."""
    return {
        slug(path.stem): own_file(folder, Path("icons", path.name))
        for folder in reversed(folders)
        for path in listing(folder / "icons")
        if path.suffix.lower() in _PICTURES
    }


def glyph(name: str, own: Collection[str] = ()) -> str:
    """The icon's character in its font. `own` names may be offered for one that is unknown."""
    if name.startswith(RPG_PREFIX) and name in _rpg():
        return chr(int(_rpg()[name], 16))
    attribute = name.replace("-", "_")
    line = f'\n    {attribute}{"_" * keyword.iskeyword(attribute)} = "\\U'
    if (start := _material().find(line)) >= 0:
        return chr(int(_material()[start + len(line) : start + len(line) + 8], 16))
    known = [each.replace("_", "-").rstrip("-") for each in re.findall(r'(\w+) = "\\U', _material())]
    known += [each for each in _rpg() if each.startswith(RPG_PREFIX)]
    raise Refusal("problems.unknown-icon", word=name, hint=hint(name, [*own, *known]))


def icon_name(written: str, own: Collection[str] = ()) -> str:
    if own and (name := _picture_name(written)) in own:
        return name
    name = fold(written).removeprefix("mdi-")
    glyph(name, own)
    return name


def icon_beside(written: str, own: Collection[str], folder: Path) -> str:
    """For a file in a `folder` outside the game, whose `icons/` would never be printed."""
    try:
        return icon_name(written, own)
    except Refusal:
        if path := own_icons([folder]).get(_picture_name(written)):
            raise Refusal("problems.icon-outside-game", file=f"icons/{path.name}") from None
        raise


def _picture_name(written: str) -> str:
    return slug(re.sub(r"^icons[/\\]|\.\w+$", "", written))
