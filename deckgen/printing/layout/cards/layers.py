"""A card template as written: named layers in fixed boxes, in drawing order."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from deckgen.files.fields import Entry, Flag, Id, Prose, Record, one_of, read_with, scalar, whole
from deckgen.files.located import Map, Node, locate, merge
from deckgen.files.records import Problems, validate, validate_each
from deckgen.game.framing import CENTRE, Fit, Focus
from deckgen.game.paper import CARD_SIZES, MM, Size, as_card_size, as_length
from deckgen.loading.templates import read_template
from deckgen.printing.layout.text.fitting import Valign
from deckgen.printing.layout.theme import Lettering, number
from deckgen.words import NOWHERE, Refusal, Text, Where, hint

MOST_LAYERS = 100
# A top layer with none of these keys is taken for a change to a layer whose name was misspelt.
_STANDS_ALONE = {"box", "points", "fill", "stroke", "image"}
SMALL = Size(52 * MM, 70 * MM)  # a card narrower or lower than this takes a template's `small` changes


class Measure(NamedTuple):
    """A length, or a share of the box that holds it."""

    points: float
    share: float = 0

    def of(self, whole: float, stretch: float) -> float:
        return self.points * stretch + self.share * whole


def _as_measure(value: object) -> Measure:
    written = scalar(value)
    return (
        Measure(0, as_length(written[:-1], "pt") / 100)
        if written.endswith("%")
        else Measure(as_length(written))
    )


def _as_box(value: object) -> tuple[Measure, ...]:
    if not isinstance(value, list) or len(value) != 4:
        raise Refusal("printing.need-box")
    box = tuple(map(_as_measure, value))
    if min(sum(side) for side in box[2:]) < 0:
        raise Refusal("printing.need-box")
    return box


def _as_points(value: object) -> tuple[tuple[Measure, Measure], ...]:
    pairs: list[Any] = value if isinstance(value, list) and 2 <= len(value) <= 200 else [None]
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        raise Refusal("printing.need-points")
    return tuple((_as_measure(x), _as_measure(y)) for x, y in pairs)


def _as_opacity(value: object) -> float:
    written = scalar(value)
    with suppress(ValueError):
        if (
            0
            <= (share := float(written.rstrip(" %").replace(",", ".")) / (100 if "%" in written else 1))
            <= 1
        ):
            return share
    raise Refusal("printing.need-opacity", word=written[:40])


def _as_degrees(value: object) -> float:
    with suppress(ValueError):
        if abs(degrees := float(scalar(value).rstrip("°").replace(",", ".").replace("−", "-"))) <= 360:
            return degrees
    raise Refusal("printing.need-number", word=value, least=-360, most=360)


Length = Annotated[float, read_with(as_length, {})]
_WHOLE_BOX = (Measure(0), Measure(0), Measure(0, 1), Measure(0, 1))


class LayerText(Entry, Lettering):
    """A paragraph of a layer, or the layer's only text."""

    text: Prose = Text()
    style: Id | None = None
    bullet: str = ""
    bullet_color: str = "accent-text"
    space: Annotated[float, number(0, 10)] = 0  # above it, in ems
    when: str = ""
    each: str = ""


class Layer(LayerText):
    box: Annotated[tuple[Measure, ...], read_with(_as_box, {})] = _WHOLE_BOX
    before: str = ""
    bleed: Flag = False  # the sides that reach the trim go on past it
    shape: Annotated[str, one_of("rect", "ellipse", "star", "arch", "plaque")] = "rect"
    rays: Annotated[int, whole(2, 90)] = 24
    points: Annotated[tuple[tuple[Measure, Measure], ...], read_with(_as_points, {})] = ()
    fill: str = "none"
    stroke: str = "none"
    line: Annotated[float, number(0.25, 20)] = 0.5
    radius: Length = 0
    pattern: str = ""
    icon: str = ""
    image: str = ""
    fit: Fit = "cover"
    focus: Focus = CENTRE
    opacity: Annotated[float, read_with(_as_opacity, {})] = 1
    rotate: Annotated[float, read_with(_as_degrees, {})] = 0  # clockwise, about the centre of its box
    valign: Annotated[Valign, one_of("top", "middle", "bottom")] = "top"
    paragraphs: tuple[LayerText, ...] = ()
    layers: tuple["Layer", ...] = ()
    # How `each` shares out the box.
    across: Annotated[int, whole(0, 40)] = 1  # cells to a row; 0 puts all in one
    gap: Length = 0
    most: Length | None = None  # the longest that a cell may be
    tall: str = ""  # the condition for a row to be twice as high, or its height in rows, as a decimal
    clip: Flag = False
    # When the text of a layer that may `grow` does not fit, its top moves up, and the others make way.
    crowded: Annotated[str, one_of("stay", "shrink", "rise", "grow")] = "stay"


class _Top(Record):
    size: Annotated[Size, read_with(as_card_size, {})] = CARD_SIZES["poker"]


class CardTemplate(NamedTuple):
    size: Size  # that its lengths were written for
    layers: tuple[Layer, ...]
    nodes: dict[Where, Map]  # each layer as written, to place a fault at its very line


def load_template(folders: Sequence[Path], name: str, card: Size) -> CardTemplate:
    problems = Problems()
    node = read_template(folders, "cards", name)
    small = node.get("small")
    if (card.width < SMALL.width or card.height < SMALL.height) and isinstance(small, Map):
        node = _with_small(node, small)
    top = validate(_Top, node.without("layers", "small"), node.where, {}, problems)
    reader = _LayerReader(problems)
    layers = reader.layers(node.get("layers"), locate(node, ["layers"], node.where), depth=0)
    problems.settle()
    assert top is not None
    return CardTemplate(top.size, layers, reader.nodes)


def _with_small(node: Map, small: Map) -> Map:
    """A layer that a restyle has removed stays removed on small cards."""
    layers, changes = node.get("layers"), small.get("layers")
    if isinstance(layers, Map) and isinstance(changes, Map):
        gone = [key for key in changes if key not in layers]
        small = small.without()
        small["layers"] = changes.without(*gone)
    return merge(node, small)


class _LayerReader:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.nodes: dict[Where, Map] = {}
        self.count = 0

    def _entries(self, node: Node, where: Where) -> Map:
        if not isinstance(node, Map):
            self.problems.add(where, "problems.need-map")
            return Map(NOWHERE)
        self.count += len(node)
        if self.count > MOST_LAYERS:
            self.problems.add(where, "problems.too-many", word="layers", most=MOST_LAYERS)
            self.problems.settle()
        return node

    def layers(self, node: Node, where: Where, depth: int) -> tuple[Layer, ...]:
        entries = self._entries(node, where)
        ordered: list[Layer] = []
        for key, written in entries.items():
            where = entries.places[key]
            if not isinstance(written, Map) or not (depth or _STANDS_ALONE & written.keys()):
                others = [name for name in entries if name != key]
                self.problems.add(where, "printing.unknown-layer", word=key, hint=hint(key, others))
            elif layer := self._layer(key, written, where, depth):
                names = [each.id for each in ordered]
                if layer.before and layer.before not in names:
                    remedy = hint(layer.before, names)
                    self.problems.add(where, "printing.unknown-field", word=layer.before, hint=remedy)
                ordered.insert(names.index(layer.before) if layer.before in names else len(names), layer)
        return tuple(ordered)

    def _layer(self, key: str, written: Map, where: Where, depth: int) -> Layer | None:
        self.nodes[where] = written
        layer = validate(Layer, written.without("layers", "paragraphs"), where, {}, self.problems, key)
        inner: dict[str, object] = {}
        if "layers" in written:
            inner["layers"] = self.layers(written["layers"], written.places["layers"], depth + 1)
        if "paragraphs" in written:
            entries = self._entries(written["paragraphs"], written.places["paragraphs"])
            self.nodes |= {
                entries.places[name]: each for name, each in entries.items() if isinstance(each, Map)
            }
            inner["paragraphs"] = tuple(validate_each(LayerText, entries, {}, self.problems).values())
        return layer and layer.model_copy(update=inner)
