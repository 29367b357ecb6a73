"""Draws one face of a card from its template and the card's fields."""

import hashlib
import struct
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path as FilePath
from typing import Any, NamedTuple, TypeVar, cast

from deckgen.files import find_file, locate
from deckgen.game.framing import as_fit, as_focus
from deckgen.game.paper import INCH, MM
from deckgen.printing.layout import PrintJob, ornaments
from deckgen.printing.layout.cards.layers import Layer, LayerText, load_template
from deckgen.printing.layout.cards.stretch import Loan, Stretch
from deckgen.printing.layout.colors import BLACK
from deckgen.printing.layout.drawing import Box, Faded, Group, Hatching, Paint, Picture, Run, Shape
from deckgen.printing.layout.expressions import expression, item_scopes, listing, phrase
from deckgen.printing.layout.scope import Expression, Scope
from deckgen.printing.layout.text import fitting
from deckgen.printing.layout.text.fitting import Paragraph
from deckgen.words import InputError, Message, Refusal

T = TypeVar("T")

_ART_BLEED = INCH / 8
_LEAST_FOR_ART = 0.28  # of a box that it shares with text
_BELOW_ART = 1.2 * MM
_NOT_TEXT: dict[str, Callable[[str], Expression]] = {"when": expression, "tall": expression, "each": listing}
_VALUES = ("fill", "stroke", "color", "pattern", "icon", "image", "bullet", "bullet_color")
_FRAMING = {"fit", "focus"}  # go with a card's art
_OWN_FIELDS = {"id", "name", "text", "icon", "art", "advantage", "drawback"}  # few cards share these


class _Fit(NamedTuple):
    """One way to share a card between its picture and its text."""

    lent: float  # the share of its height that the picture gives up
    full_size: bool  # whether the text must then fit without shrinking


# In the order in which they are tried. There are few, so that cards of a deck look alike.
_FITS = (
    *(_Fit(eighths / 8, True) for eighths in range(5)),
    *(_Fit(eighths / 8, False) for eighths in (4, 6, 8)),
)
_Painted = tuple[list[Shape], bytes]


def _rows_high(tall: object) -> float:
    """A whole number counts as a condition, since templates may test a length by it."""
    return min(max(tall, 0.5), 4) if isinstance(tall, float) and tall else 2 if tall else 1


class Unprintable(Exception):
    """What a card says cannot be set in one of its layers."""

    def __init__(self, cause: Message) -> None:
        self.cause = cause
        self.layer = ""  # the id of the outermost layer that holds it


class FacePainter:
    """Paints faces from `templates/cards/<name>.yaml`, stretched to the run's card size."""

    def __init__(self, job: PrintJob, name: str, folders: Sequence[FilePath]) -> None:
        self.job = job
        size = job.options.card_size
        self.template = load_template(folders, name, size)
        self.stretch = Stretch(self.template.size, size)
        self.trim = self.stretch.trim
        self._values: dict[tuple[int, str], Callable[[Scope], Any]] = {}
        self._styles: dict[tuple[int, str | None], fitting.Style] = {}
        self._blank = repr(self.trim).encode()
        self._fields = {layer.id: self._compile(layer, repeated=False) for layer in self.template.layers}
        self._growing = {layer.id for layer in self.template.layers if layer.crowded == "grow"}
        self._lender = self.stretch.picture(self.template.layers)
        self._painters = cache(self._painters_for)
        self._loan, self._full_size = Loan(), False  # for the layer that is being painted

    def paint(self, fields: Mapping[str, object]) -> tuple[list[Shape], str]:
        """The face's shapes, and a digest that changes whenever they do."""
        scope = {**self.job.scope, "card": fields}
        for fit in _FITS[:-1]:
            try:
                return self._paint(fit, scope)
            except Unprintable as fault:
                if fault.layer not in self._growing:
                    raise
        return self._paint(_FITS[-1], scope)

    def _paint(self, fit: _Fit, scope: Scope) -> tuple[list[Shape], str]:
        shapes, digests = _joined(self._painters(fit), scope)
        return shapes, hashlib.sha256(self._blank + digests).hexdigest()

    def _painters_for(self, fit: _Fit) -> list[Callable[[Scope], _Painted]]:
        """One for each layer that is a card's own. Neighbours that many cards share are stored once."""
        painters: list[Callable[[Scope], _Painted]] = []
        for is_shared, run in groupby(
            self.template.layers, lambda each: not self._fields[each.id] & _OWN_FIELDS
        ):
            fields = [(layer, self._fields[layer.id]) for layer in run]
            each = [_remembered(partial(self._paint_layer, layer, fit), read) for layer, read in fields]
            if is_shared and len(each) > 1:
                each = [_remembered(partial(_stored_once, each), set().union(*(read for _, read in fields)))]
            painters += each
        return painters

    def _paint_layer(self, layer: Layer, fit: _Fit, scope: Scope) -> _Painted:
        self._loan = Loan(self._lender, fit.lent)
        self._full_size = fit.full_size and layer.crowded == "grow"
        try:
            shapes = list(self._layer(layer, self.trim, scope))
        except Unprintable as fault:
            fault.layer = layer.id
            raise
        return ([Group(shapes)], _digest(shapes)) if shapes else ([], b"")

    def _compile(self, part: LayerText, repeated: bool) -> set[str]:
        """Compiles every value of a layer, and returns the card's fields that they read."""
        words = self.job.words
        fields: set[str] = set()
        for key in (*_NOT_TEXT, "text", *_VALUES):
            if not (source := words.say(getattr(part, key, None) or "")):
                continue
            try:
                if key == "each" and repeated:
                    raise Refusal("printing.nested-each")
                if key in _NOT_TEXT:
                    value = _NOT_TEXT[key](source)
                else:
                    value = phrase(source, words, markup=key == "text")
            except Refusal as refusal:
                raise self._fault(part, key, refusal) from None
            reads_item = repeated or (part.each and key != "each")
            self._values[id(part), key] = (
                value.evaluate if reads_item else _remembered(value.evaluate, value.card_fields)
            )
            fields |= value.card_fields | (
                _FRAMING if key == "image" and "art" in value.card_fields else set()
            )
        for inner in (*part.paragraphs, *part.layers) if isinstance(part, Layer) else ():
            fields |= self._compile(inner, repeated or bool(part.each))
        return fields

    def _fault(self, part: LayerText, key: str, refusal: Refusal) -> InputError:
        return refusal.at(locate(self.template.nodes.get(part.where), [key], part.where))

    def _get(self, part: LayerText, key: str, scope: Scope, read: Callable[[Any], Any] | None = None) -> Any:
        if (value := self._values.get((id(part), key))) is None:
            return None
        try:
            return read(value(scope)) if read else value(scope)
        except Refusal as refusal:
            raise self._fault(part, key, refusal) from None

    def _color(self, part: LayerText, key: str, scope: Scope) -> str | None:
        palette = self.job.theme.palette(scope["card"]["color"])
        return cast("str | None", self._get(part, key, scope, palette.__getitem__))

    def _repeats(self, part: LayerText, scope: Scope) -> list[Scope]:
        return item_scopes(self._get(part, "each", scope), scope) if part.each else [scope]

    def _layer(self, layer: Layer, parent: Box, scope: Scope) -> Iterator[Shape]:
        if layer.when and not layer.each and not self._get(layer, "when", scope):
            return
        if (box := self._loan.moved(layer, self.stretch.box(layer, parent))) is None:
            return
        scopes = self._repeats(layer, scope)
        cells = self._cells(layer, box, scopes) if layer.each else [box]
        for cell, each in zip(cells, scopes, strict=False):
            if layer.each and layer.when and not self._get(layer, "when", each):
                continue
            shapes = list(self._contents(layer, cell, each))
            if layer.clip and shapes:
                shapes = [Group(shapes, clip=self.stretch.bled(layer, cell))]
            if layer.rotate and shapes:
                x, y = cell.centre
                shapes = [Group([Group(shapes, -x, -y)], x, y, -layer.rotate)]
            yield from [Faded(shapes, opacity=layer.opacity)] if layer.opacity < 1 and shapes else shapes

    def _cells(self, layer: Layer, box: Box, scopes: list[Scope]) -> list[Box]:
        if layer.tall and layer.across == 1:
            return self.stretch.rows(
                layer, box, [self._get(layer, "tall", each, _rows_high) for each in scopes]
            )
        return self.stretch.cells(layer, box, len(scopes))

    def _contents(self, layer: Layer, box: Box, scope: Scope) -> Iterator[Shape]:
        if layer.fill != "none" or layer.stroke != "none":
            paint = Paint(self._color(layer, "fill", scope), self._color(layer, "stroke", scope), layer.line)
            if paint.fill or paint.stroke:
                yield self.stretch.shape(layer, box, paint)
        if layer.pattern:
            yield from self._pattern(layer, box, scope)
        has_text = layer.text or layer.paragraphs
        image = self._get(layer, "image", scope) if layer.image else None
        if image and not has_text:
            yield self._picture(layer, box, image, scope, self.stretch.bled(layer, box, _ART_BLEED))
        if layer.icon and (
            glyph := self._get(layer, "icon", scope, lambda name: name and self.job.theme.glyph(name))
        ):
            color = self._color(layer, "color", scope) if layer.color else self.job.theme.palette()["ink"]
            yield from [fitting.icon(glyph, box, color)] if color else []
        if has_text:
            yield from (
                self._illustrated(layer, box, image, scope) if image else self._text(layer, box, scope)[0]
            )
        for inner in layer.layers:
            yield from self._layer(inner, box, scope)

    def _pattern(self, layer: Layer, box: Box, scope: Scope) -> Iterator[Shape]:
        area = self.stretch.bled(layer, box)
        strokes = self._get(layer, "pattern", scope, lambda name: name and ornaments.pattern(name, area))
        color = self._color(layer, "color", scope) if layer.color else self.job.theme.palette()["ink"]
        if strokes and color:
            yield Hatching(strokes, Paint(None, color, layer.line), self.stretch.outline(layer, box))

    def _picture(self, layer: Layer, box: Box, name: str, scope: Scope, bled: Box | None = None) -> Shape:
        """It is shown whole, or else covers the box and is cropped around its focus."""
        is_own = name == scope["card"].get("art")
        card = scope["card"] if is_own else {}
        try:
            path = FilePath(name) if is_own else find_file(self.job.game.folders, name)
            art = self.job.art[path]
            fit, (across, down) = (
                as_fit(card.get("fit") or layer.fit),
                as_focus(card.get("focus") or layer.focus),
            )
        except Refusal as refusal:
            raise (Unprintable(refusal.message) if is_own else self._fault(layer, "image", refusal)) from None
        box, pick = (bled or box, max) if fit == "cover" else (box, min)
        zoom = pick(box.width / art.width, box.height / art.height)
        whole = box.inset((box.width - art.width * zoom) / 2, (box.height - art.height * zoom) / 2)
        whole = whole.moved(_shift(whole.width, box.width, across), _shift(whole.height, box.height, down))
        self.job.art.printed(path, whole.width)
        return Group([Picture(whole, art)], clip=box)

    def _illustrated(self, layer: Layer, box: Box, image: str, scope: Scope) -> list[Shape]:
        """The picture stands above the text, and takes all the room that the text leaves."""
        room = box._replace(height=box.height * (1 - _LEAST_FOR_ART))
        runs, height = self._text(layer, room, scope, "top")
        above = box._replace(height=box.height - height)
        picture = above._replace(height=above.height - _BELOW_ART * bool(runs))
        return [self._picture(layer, picture, image, scope), Group(runs, y=above.height)]

    def _text(
        self, layer: Layer, box: Box, scope: Scope, valign: fitting.Valign | None = None
    ) -> tuple[list[Run], float]:
        paragraphs = [self._paragraph(layer, layer, scope)] if layer.text else []
        for part in layer.paragraphs:
            for each in self._repeats(part, scope):
                if not part.when or self._get(part, "when", each):
                    paragraphs.append(self._paragraph(layer, part, each))
        margin = min(box.x, box.y, self.trim.right - box.right, self.trim.bottom - box.bottom)
        if any(paragraphs) and margin < -0.1:
            raise self._fault(layer, "box", Refusal("printing.text-off-card"))
        try:
            return fitting.fit(list(filter(None, paragraphs)), box, valign or layer.valign, self._full_size)
        except Refusal as refusal:
            raise Unprintable(refusal.message) from None

    def _paragraph(self, layer: Layer, part: LayerText, scope: Scope) -> Paragraph | None:
        if not (text := self._get(part, "text", scope)):
            return None
        colored = part if part.color else layer
        style = self._style(layer, part, scope["card"]["color"])
        if colored.color:
            style = style._replace(color=self._color(colored, "color", scope) or BLACK)
        bullet = self._get(part, "bullet", scope)
        tint = self._color(part, "bullet_color", scope) if bullet else None
        return Paragraph(text, style, bullet or "", tint, part.space)

    def _style(self, layer: Layer, part: LayerText, accent: str | None) -> fitting.Style:
        if (key := (id(part), accent)) not in self._styles:
            changes = {**layer.changes(), **part.changes()}
            changes.pop("color", None)
            try:
                name = part.style or layer.style or "card-text"
                self._styles[key] = self.job.theme.style(name, accent, self.stretch.scale, **changes)
            except Refusal as refusal:
                blamed = "font" if "font" in refusal.message.key else "style"
                raise self._fault(part, blamed, refusal) from None
        return self._styles[key]


def _shift(length: float, room: float, focus: float) -> float:
    """From centred. A cropped picture still fills the room, and a whole one moves toward that side."""
    spare = abs(length - room) / 2
    return max(min((0.5 - focus) * length, spare), -spare) if length > room else (2 * focus - 1) * spare


def _joined(painters: Iterable[Callable[[Scope], _Painted]], scope: Scope) -> _Painted:
    shapes, digests = [], b""
    for painter in painters:
        more, digest = painter(scope)
        shapes += more
        digests += digest
    return shapes, digests


def _stored_once(painters: Iterable[Callable[[Scope], _Painted]], scope: Scope) -> _Painted:
    shapes, digests = _joined(painters, scope)
    return [Group(shapes, shared=True)] if shapes else [], digests


def _remembered(work: Callable[[Scope], T], fields: Iterable[str]) -> Callable[[Scope], T]:
    """`work`, done once for all the cards that have the same colour and the same `fields`."""
    inputs, done = itemgetter("color", *fields), dict[object, T]()

    def recall(scope: Scope) -> T:
        try:
            key = inputs(scope["card"])
        except KeyError:  # `work` reports a field that the card lacks, if it comes to use it
            return work(scope)
        if (result := done.get(key)) is None:
            result = done[key] = work(scope)
        return result

    return recall


def _digest(shapes: list[Shape]) -> bytes:
    """Saved manifests hold these digests: a change here would mark every card as changed."""
    digest = hashlib.sha256()
    for shape in shapes:
        if isinstance(shape, Run):
            x, y, text, font, size, color, tracking = shape
            digest.update(struct.pack("<4f", x, y, size, tracking) + f"{font.name}{color}{text}".encode())
        else:
            digest.update(repr(shape).encode())
    return digest.digest()
