"""`templates/theme.yaml`: the colours, fonts, icons and text styles of everything printed."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Annotated, Any

from pydantic import Field

from deckgen.files import Problems, locate, validate
from deckgen.files.fields import Flag, IconName, Id, Keyed, Record, Several, one_of, read_with, scalar
from deckgen.game import Game
from deckgen.game.paper import as_length
from deckgen.loading.formats import template_folders
from deckgen.loading.icons import glyph, icon_name, own_icons
from deckgen.loading.templates import read_theme
from deckgen.printing.layout.colors import BLACK, Palette
from deckgen.printing.layout.text.fitting import Align, Style
from deckgen.printing.layout.text.fonts import Font, Typeface, stock_font
from deckgen.words import Message, Problem, Refusal, Where, hint

TEXT_FLOOR = 6.5
_FULL_TEXT = 8.0
_REGULAR, _BOLD = 400, 700  # a variable font's weights, unless others are asked for


def number(least: float, most: float) -> Any:
    def read(value: object) -> float:
        try:
            if least <= (found := as_length(value, "pt")) <= most:
                return found
        except Refusal:
            pass
        raise Refusal("printing.need-number", word=value, least=least, most=most)

    return read_with(read, {"type": ["number", "string"]})


class Lettering(Record):
    """A text style, or changes to one."""

    font: Id | None = None
    size: Annotated[float, number(3, 200)] | None = None
    min: Annotated[float, number(3, 200)] | None = None
    leading: Annotated[float, number(0.8, 3)] | None = None
    color: str | None = None
    align: Annotated[Align, one_of("left", "center", "right")] | None = None
    bold: Flag | None = None
    italic: Flag | None = None
    caps: Flag | None = None
    tracking: Annotated[float, number(-0.1, 1)] | None = None

    def changes(self) -> dict[str, Any]:
        return {key: value for key in Lettering.model_fields if (value := getattr(self, key)) is not None}


def _as_family(value: object) -> dict[str, str]:
    """One file serves every weight."""
    if not isinstance(value, dict):
        return {"regular": scalar(value)}
    known = ("regular", "bold", "italic", "bold-italic")
    for key in value:
        if key not in known:
            raise Refusal("problems.unknown-key", word=key, hint=hint(key, known))
    if "regular" not in value:
        raise Refusal("problems.missing-key", word="regular")
    return {key: scalar(name) for key, name in value.items()}


class _ThemeFile(Record):
    accent: str
    colors: Keyed[Id, str]
    low_ink: Keyed[Id, str] = Field(default_factory=dict)
    fonts: Keyed[Id, Annotated[dict[str, str], read_with(_as_family, {})]]
    fallback: Several[Id] = ()
    icons: Keyed[Id, IconName]
    styles: Keyed[Id, Lettering]


class Theme:
    def __init__(self, game: Game, low_ink: bool) -> None:
        problems = Problems()
        self.template_folders = template_folders(game)
        self._node, self._own_icons = read_theme(self.template_folders), own_icons(game.folders)
        file = validate(
            _ThemeFile,
            self._node,
            self._node.where,
            {"icon": partial(icon_name, own=self._own_icons)},
            problems,
        )
        problems.settle()
        assert file is not None
        self._file = file
        self.warnings: list[Problem] = []
        self._folders, self._format = game.folders, game.format
        self._colors = {**file.colors, **(file.low_ink if low_ink else {})}
        self.palette = cache(self._palette)
        self.glyph = cache(self._glyph)
        self.style = cache(self._style)
        self._faces = cache(self._family)
        self._own_fonts: dict[str, Font] = {}
        self._font = cache(self._open_font)
        self.accent = BLACK
        with problems.caught(self._at("accent")):
            self.accent = game.color or Palette(self._colors, BLACK)[file.accent] or BLACK
        self._check(problems)
        problems.settle()

    def _at(self, *path: str) -> Where:
        return locate(self._node, path, self._node.where)

    def _check(self, problems: Problems) -> None:
        # Each colour alone first, or a faulty one would be blamed on all that are mixed from it.
        for palette in (Palette(dict.fromkeys(self._colors, BLACK), BLACK), self.palette()):
            for section in ("colors", "low_ink"):
                for name, written in getattr(self._file, section).items():
                    with problems.caught(self._at(section, name)):
                        palette[written]
            problems.settle()
        for family, weights in self._file.fonts.items():
            for weight, name in weights.items():
                with problems.caught(self._at("fonts", family, weight)):
                    self._font(name, "bold" in weight)
        problems.settle()
        for family in self._file.fallback:
            with problems.caught(self._at("fallback")):
                self._weights(family)
        problems.settle()
        for name in self._file.styles:
            with problems.caught(self._at("styles", name)):
                self.style(name)

    def _palette(self, accent: str | None = None) -> Palette:
        return Palette(self._colors, accent or self.accent)

    def _glyph(self, name: str) -> str:
        if (name := self._file.icons.get(name, name)) not in self._own_icons:
            return glyph(name, self._own_icons)
        if self._format == 1:  # in which `icons/sword.png` was only art, and `sword` always ours
            with suppress(Refusal):
                return glyph(name)
        from deckgen.printing.layout.own_icons import own_glyph

        return own_glyph(self._own_icons[name], self._folders)

    def _open_font(self, name: str, is_bold: bool) -> Font:
        if font := stock_font(name):
            return font
        from deckgen.printing.layout.text.own_fonts import own_font

        font = own_font(self._folders, name, _BOLD if is_bold else _REGULAR, self.warnings)
        return self._own_fonts.setdefault(font.name, font)  # a PDF can hold only one of each name

    def _weights(self, family: str) -> list[Font]:
        if family not in self._file.fonts:
            raise Refusal("printing.unknown-font", word=family, hint=hint(family, self._file.fonts))
        names = self._file.fonts[family]
        regular = names["regular"]
        bold, italic = names.get("bold", regular), names.get("italic", regular)
        return [
            self._font(name, at % 2 == 1)
            for at, name in enumerate((regular, bold, italic, names.get("bold-italic", bold)))
        ]

    def _family(self, family: str) -> tuple[Typeface, ...]:
        # Every family is a fallback, so that bringing a font is all it takes to print its letters.
        families = dict.fromkeys([family, *self._file.fallback, *self._file.fonts])
        return tuple(Typeface(fonts, self._warn) for fonts in zip(*map(self._weights, families), strict=True))

    def _warn(self, message: Message) -> None:
        if (warning := Problem(self._at("fonts"), message, "warning")) not in self.warnings:
            self.warnings.append(warning)

    def _style(self, name: str, accent: str | None = None, scale: float = 1, **changes: Any) -> Style:
        """A named style with `changes`. Scaling takes no size below 8 pt, and no floor below 6.5."""
        if name not in self._file.styles:
            raise Refusal("printing.unknown-style", word=name, hint=hint(name, self._file.styles))
        given: Mapping[str, Any] = {**self._file.styles[name].changes(), **changes}
        size = given.get("size", _FULL_TEXT)
        floor = min(given.get("min", TEXT_FLOOR), size)
        return Style(
            self._faces(given.get("font", "text")),
            self.glyph,
            max(size * scale, min(size, _FULL_TEXT)),
            max(floor * min(scale, 1), min(floor, TEXT_FLOOR)),
            self.palette(accent)[given.get("color", "ink")] or BLACK,
            self._format == 1,
            **{key: given[key] for key in Style._field_defaults if key in given},
        )
