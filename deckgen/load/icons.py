"""The names of the Material Design Icons."""

import keyword

from deckgen.model.problems import Refusal
from deckgen.model.vocabulary import fold, hint


def glyph(name: str) -> str:
    """The icon's character in the icon font."""
    from fonticon_mdi7 import MDI7

    attribute = name.replace("-", "_")
    found = vars(MDI7).get(attribute + "_" * keyword.iskeyword(attribute))
    if isinstance(found, str) and not attribute.startswith("_"):
        return found[-1]
    known = [each.replace("_", "-").rstrip("-") for each in vars(MDI7) if each[0] != "_"]
    raise Refusal("problems.unknown-icon", word=name, hint=hint(name, known))


def icon_name(written: str) -> str:
    name = fold(written).removeprefix("mdi-")
    glyph(name)
    return name
