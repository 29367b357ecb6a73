"""Lengths, paper and card sizes, and the options of a print run. Lengths are points."""

import re
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import AliasChoices, AliasGenerator, ConfigDict

from deckgen.files.fields import Record, one_of, read_with, scalar
from deckgen.words import Refusal, fold, hint

INCH = 72.0
MM = INCH / 25.4

Backs = Literal["duplex", "needed", "fold", "none"]  # `needed` is duplex, for cards that lie face down

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_LENGTH = re.compile(r'([-+]?(?:\d{1,5}(?:[.,]\d{1,8})?|[.,]\d{1,8})) *(mm|cm|in|"|pt)?', re.ASCII)
_FRACTION = re.compile(r'(\d{1,2})/([1-9]\d?) *(?:in|")', re.ASCII)


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)


PAPERS = {
    "a3": Size(297 * MM, 420 * MM),
    "a4": Size(210 * MM, 297 * MM),
    "a5": Size(148 * MM, 210 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "tabloid": Size(11 * INCH, 17 * INCH),
}
CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "tcg": Size(63 * MM, 88 * MM),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "euro": Size(59 * MM, 92 * MM),
}


def as_length(value: object, unit: str = "mm") -> float:
    """`3mm`, `0.125in`, `1/8in`, `9pt`; a bare number is in `unit`."""
    written = scalar(value).lower().replace("−", "-")
    if match := _LENGTH.fullmatch(written):
        return float(match[1].replace(",", ".")) * _UNITS[match[2] or unit]
    if match := _FRACTION.fullmatch(written):
        return int(match[1]) / int(match[2]) * INCH
    raise Refusal("problems.need-length", word=value)


def _within(length: float, least_mm: float, most_mm: float, written: object) -> float:
    if not least_mm - 1e-6 <= length / MM <= most_mm + 1e-6:
        raise Refusal("problems.length-out-of-range", word=written, least=least_mm, most=most_mm)
    return length


def _pair(first: object, second: object) -> tuple[float, float]:
    """In `2.5x3.5in` the last unit serves both."""
    unit = next((unit for unit in _UNITS if scalar(second).lower().endswith(unit)), "mm")
    return as_length(first, unit), as_length(second)


def as_card_size(value: object) -> Size:
    written = scalar(value)
    if named := CARD_SIZES.get(fold(written)):
        return named
    sides = re.split(r"[xX×*]", written)
    if len(sides) != 2:
        raise Refusal("problems.need-card-size", word=written, hint=hint(written, CARD_SIZES))
    return Size(*(_within(side, 25, 300, written) for side in _pair(*sides)))


def as_paper(value: object) -> str:
    """A name, or `WxH` as it was written."""
    written = scalar(value)
    _paper_size(written)
    return fold(written) if fold(written) in PAPERS else written


@lru_cache(maxsize=16)
def _paper_size(written: str) -> Size:
    """Upright, whichever side was written first."""
    if named := PAPERS.get(fold(written)):
        return named
    sides = re.split(r"[xX×*]", written)
    if len(sides) != 2 or not all(each.strip()[:1].isdigit() for each in sides):
        raise Refusal("problems.need-paper", word=written, hint=hint(written, PAPERS))
    return Size(*sorted(_within(side, 90, 1200, written) for side in _pair(*sides)))


def _as_thickness(value: object) -> float:
    return _within(as_length(value), 0.05, 3, value)


def as_offset(value: object) -> tuple[float, float]:
    both = value if isinstance(value, list) else re.split(";" if ";" in scalar(value) else ",", scalar(value))
    if len(both) != 2:
        raise Refusal("problems.need-offset", word=value)
    right, up = (_within(length, -10, 10, value) for length in _pair(*both))
    return right, up


def _length(most_mm: float) -> object:
    return read_with(
        lambda value: _within(as_length(value), 0, most_mm, value), {"type": ["string", "number"]}
    )


_PAPER_SCHEMA = {"anyOf": [{"enum": list(PAPERS)}, {"type": "string", "pattern": r"^\d.*[xX×*]"}]}


class PrintOptions(Record):
    """A key may be spelt as its flag is, with a hyphen."""

    model_config = ConfigDict(
        alias_generator=AliasGenerator(validation_alias=lambda key: AliasChoices(key, key.replace("_", "-")))
    )

    paper: Annotated[str, read_with(as_paper, _PAPER_SCHEMA)] = "a4"
    card_size: Annotated[Size, read_with(as_card_size, {"type": "string"})] = CARD_SIZES["poker"]
    bleed: Annotated[float, _length(10)] = 0.0
    margin: Annotated[float, _length(30)] = 5 * MM
    backs: Annotated[Backs, one_of(*get_args(Backs))] = "duplex"
    flip: Annotated[Literal["long", "short"], one_of("long", "short")] = "long"
    back_offset: Annotated[tuple[float, float], read_with(as_offset, {"type": ["string", "array"]})] = (0, 0)
    ink: Annotated[Literal["color", "low"], one_of("color", "low")] = "color"
    card_thickness: Annotated[float, read_with(_as_thickness, {"type": ["string", "number"]})] = 0.3 * MM

    @property
    def is_duplex(self) -> bool:
        return self.backs in ("duplex", "needed")

    @property
    def page(self) -> Size:
        return _paper_size(self.paper)
