"""Scales a template's lengths to a card of any size."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from deckgen.game.paper import MM, Size
from deckgen.printing.layout import ornaments
from deckgen.printing.layout.cards.layers import Layer, Measure
from deckgen.printing.layout.drawing import Box, Ellipse, Paint, Path, Point, Rect, Shape, Stroke

# Faces are always drawn this far past the trim, and clipped when placed, so bleed never changes a card.
OVERDRAW = 13 * MM
_LEAST_PICTURE = 5 * MM


class Loan(NamedTuple):
    """The room that a card's picture gives up to crowded text."""

    picture: Box = Box(0, 0, 0, 0)
    share: float = 0  # of its height

    def moved(self, layer: Layer, box: Box) -> Box | None:
        """Where the layer then stands; None if it is part of a picture that has become too small to see."""
        lent, kept = self.share * self.picture.height, 1 - self.share
        if not lent or layer.crowded == "stay":
            return box
        if layer.crowded != "shrink":
            return box._replace(y=box.y - lent, height=box.height + lent * (layer.crowded == "grow"))
        if self.picture.height - lent < _LEAST_PICTURE:
            return None
        return box._replace(y=self.picture.y + (box.y - self.picture.y) * kept, height=box.height * kept)


class Stretch:
    def __init__(self, written_for: Size, card: Size) -> None:
        self.trim = Box(0, 0, *card)
        self.wide, self.tall = card.width / written_for.width, card.height / written_for.height
        self.scale = min(self.wide, self.tall)

    def box(self, layer: Layer, parent: Box) -> Box:
        x, y, width, height = layer.box
        return Box(
            *self._point(x, y, parent), width.of(parent.width, self.wide), height.of(parent.height, self.tall)
        )

    def picture(self, layers: Iterable[Layer]) -> Box:
        """The tallest of the boxes that shrink for crowded text."""

        def shrinking(layers: Iterable[Layer], parent: Box) -> Iterator[Box]:
            for layer in layers:
                box = self.box(layer, parent)
                yield from [box] if layer.crowded == "shrink" else shrinking(layer.layers, box)

        return max(shrinking(layers, self.trim), key=lambda box: box.height, default=Box(0, 0, 0, 0))

    def _point(self, x: Measure, y: Measure, parent: Box) -> Point:
        return parent.x + x.of(parent.width, self.wide), parent.y + y.of(parent.height, self.tall)

    def cells(self, layer: Layer, box: Box, count: int) -> list[Box]:
        gap, across = layer.gap * self.scale, layer.across or count
        if not count:
            return []
        down = math.ceil(count / across)
        if layer.most and layer.across:
            box = box._replace(height=min(box.height, down * (layer.most * self.tall + gap) - gap))
        elif layer.most:
            box = box._replace(width=min(box.width, across * (layer.most * self.wide + gap) - gap))
        return [cell for row in box.rows(down, gap) for cell in row.columns(across, gap)]

    def rows(self, layer: Layer, box: Box, heights: Sequence[float]) -> list[Box]:
        """As `cells` in one column, where each row takes the room of so many ordinary ones."""
        gap, rows, y = layer.gap * self.scale, [], box.y
        step = (box.height + gap) / (math.fsum(heights) or 1)
        if layer.most:
            step = min(step, layer.most * self.tall + gap)
        for height in heights:
            rows.append(box._replace(y=y, height=height * step - gap))
            y += height * step
        return rows

    def bled(self, layer: Layer, box: Box, bleed: float = OVERDRAW) -> Box:
        if not layer.bleed:
            return box
        left, top = (edge - bleed if edge < 0.1 else edge for edge in box[:2])
        right = box.right + bleed if box.right > self.trim.right - 0.1 else box.right
        bottom = box.bottom + bleed if box.bottom > self.trim.bottom - 0.1 else box.bottom
        return Box(left, top, right - left, bottom - top)

    def shape(self, layer: Layer, box: Box, paint: Paint) -> Shape:
        if layer.points:
            return Path(self.outline(layer, box), paint, closed=len(layer.points) > 2)
        if layer.shape == "ellipse":
            return Ellipse(box.square(), paint)
        if layer.shape == "rect":
            return Rect(self.bled(layer, box), paint, layer.radius * self.scale)
        return Path(self.outline(layer, box), paint, closed=True)

    def outline(self, layer: Layer, box: Box) -> Stroke:
        """The layer's shape as a polygon."""
        radius = layer.radius * self.scale
        if layer.points:
            return tuple(self._point(x, y, box) for x, y in layer.points)
        if layer.shape == "star":
            return ornaments.star(box, layer.rays)
        if layer.shape == "ellipse":
            return ornaments.circle(box)
        if layer.shape == "rect":
            return ornaments.octagon(self.bled(layer, box), radius / 2)
        return (ornaments.arch if layer.shape == "arch" else ornaments.plaque)(box, radius)
