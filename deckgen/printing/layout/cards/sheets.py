"""Lays cards out on sheets, with their backs and cut marks."""

from collections.abc import Sequence
from typing import NamedTuple

from deckgen.game import MM
from deckgen.loading.icons import RPG_PREFIX
from deckgen.printing.layout import Pen, PrintJob
from deckgen.printing.layout.cards.imposition import CardGrid, CardPlace, behind, grid_for
from deckgen.printing.layout.cards.painting import PrintedCard
from deckgen.printing.layout.drawing import Box, Drawing, Group, Page, Shape, Stroke
from deckgen.printing.layout.emblems import has_rpg_emblem
from deckgen.printing.layout.sheets.frame import SLUG_HEIGHT, slug

_MARK = 4 * MM
_CROSS = 1.4 * MM
_FLOOD = 3 * MM  # how far duplex printing drifts
_MARK_WIDTH = 0.3
_HALO_WIDTH = 1.0
_DOTS = (1.2, 2.4)


class Spot(NamedTuple):
    page: int  # from 0
    trim: Box


class Placed(NamedTuple):
    printed: PrintedCard
    front: Spot
    back: Spot | None


def impose(
    job: PrintJob, cards: Sequence[PrintedCard], title: str, first_page: int = 0
) -> tuple[list[Page], list[Placed]]:
    """The pages, and where each card is on them, counting from `first_page`."""
    options, words = job.options, job.words
    grid = grid_for(options)
    every_back = options.backs != "needed"
    has_back = [options.backs != "none" and (every_back or each.card.is_hidden) for each in cards]
    # A sheet without backs among others keeps its second page, or a printer would put the next sheet there.
    duplex = options.is_duplex and any(has_back)
    offset = options.back_offset if duplex else (0, 0)
    backs = [behind(place, options.page, grid.mirror, offset) for place in grid.places]
    size = len(grid.places)
    starts = range(0, len(cards), size)
    pages: list[Page] = []
    placed: list[Placed] = []
    for number, start in enumerate(starts, 1):
        batch, page = cards[start : start + size], first_page + len(pages)
        caption = words("printing.sheet", title=title, number=number, count=len(starts))
        backed = {at: backs[at] for at in range(len(batch)) if has_back[start + at]}
        for at, card in enumerate(batch):
            back_spot = Spot(page + duplex, backed[at].trim) if at in backed else None
            placed.append(Placed(card, Spot(page, grid.places[at].trim), back_spot))
        fronts = _side(job, grid, [card.front for card in batch], grid.places, is_back=False)
        reverse = _side(job, grid, [batch[at].back for at in backed], list(backed.values()), is_back=True)
        how = f"printing.sheet-{options.flip}" if duplex else None
        if options.backs == "fold":
            fronts += [*reverse, *_crease(job, grid)]
            how = "printing.sheet-fold"
        fronts.append(_slug(job, grid, words(how, sheet=caption) if how else caption))
        if any(map(_shows_rpg_emblems, batch)):
            fronts.append(job.once(_credit))
        pages.append(Page(options.page, fronts, title if number == 1 else ""))
        if duplex:
            label = words("printing.sheet-backs" if backed else "cards.no-backs", sheet=caption)
            pages.append(Page(options.page, [_slug(job, grid, label), *reverse]))
    return pages, placed


def _shows_rpg_emblems(printed: PrintedCard) -> bool:
    if printed.card.template:  # a designer's own, which may show any emblem or none
        return has_rpg_emblem([*printed.front.shapes, *printed.back.shapes])
    front = printed.card.front
    return str(front["icon"]).startswith(RPG_PREFIX) or str(front.get("emblem")).startswith(RPG_PREFIX)


def page_count(job: PrintJob, cards: int) -> int:
    """For cards with a Maneuver among them."""
    sheets = -(-cards // len(grid_for(job.options).places))
    return 2 * sheets if job.options.is_duplex else sheets


def _side(
    job: PrintJob, grid: CardGrid, faces: list[Drawing], places: list[CardPlace], is_back: bool
) -> list[Shape]:
    if not faces:
        return []
    places = places[: len(faces)]
    flood = job.options.bleed
    if is_back and job.options.is_duplex:
        # Where no card is next to a back, its ground runs on, so that drift shows no white edge.
        flood = max(flood, min(_FLOOD, _clearance(job, grid) - 0.4 * MM))
    clips = job.once(_clips, tuple(places), flood)
    shapes: list[Shape] = [
        Group([face.at(place.trim.x, place.trim.y, place.turn)], clip=clip)
        for face, place, clip in zip(faces, places, clips, strict=True)
    ]
    return [*shapes, job.once(_marks, tuple(places), _clearance(job, grid), is_back)]


def _open_sides(trim: Box, trims: Sequence[Box]) -> tuple[bool, bool, bool, bool]:
    """Whether no card lies to its left, above it, to its right, and below it."""
    row = [each.x for each in trims if abs(each.y - trim.y) < 1]
    column = [each.y for each in trims if abs(each.x - trim.x) < 1]
    return trim.x <= min(row), trim.y <= min(column), trim.x >= max(row), trim.y >= max(column)


def _clips(job: PrintJob, places: tuple[CardPlace, ...], flood: float) -> list[Box]:
    trims = [place.trim for place in places]
    clips = []
    for trim in trims:
        left, top, right, bottom = (flood if free else job.options.bleed for free in _open_sides(trim, trims))
        clips.append(Box(trim.x - left, trim.y - top, trim.width + left + right, trim.height + top + bottom))
    return clips


def _marks(job: PrintJob, places: tuple[CardPlace, ...], clearance: float, is_back: bool) -> Group:
    """Ticks around the block; on fronts also a cross at each corner, which outlasts the first cuts.

    Cards that touch get a dotted line between them too. Each line lies on a white one, to show on any ground.
    """
    pen, bleed = Pen(job), job.options.bleed
    trims = [place.trim for place in places]
    lines = set()
    for trim in trims:
        left, top, right, bottom = _open_sides(trim, trims)
        for x, out_x, free_x in ((trim.x, -1, left), (trim.right, 1, right)):
            for y, out_y, free_y in ((trim.y, -1, top), (trim.bottom, 1, bottom)):
                for dx, dy, free in ((out_x, 0, free_x), (0, out_y, free_y)):
                    if is_back and (not free or job.options.backs == "fold"):
                        continue
                    near = min(bleed / 3, MM) if not is_back else bleed + 0.5 * MM
                    far = bleed + min(_MARK, clearance - 0.3 * MM) if free else max(bleed, _CROSS)
                    ends = near, max(far, near)
                    lines.add(tuple((round(x + dx * d, 3), round(y + dy * d, 3)) for d in ends))
    edges = set() if is_back or bleed else {edge for trim in trims for edge in _edges(trim)}
    strokes = [(line, _DOTS) for line in sorted(edges)] + [(line, ()) for line in sorted(lines)]
    for line, dash in () if is_back else strokes:
        pen.line(*line, color="white", width=_HALO_WIDTH, dash=dash)
    for line, dash in strokes:
        pen.line(*line, color="#8a8a8a" if is_back else "#3c3c3c", width=_MARK_WIDTH, dash=dash)
    return Group(pen.shapes, shared=True)


def _edges(trim: Box) -> list[Stroke]:
    left, top, right, bottom = (round(edge, 3) for edge in (trim.x, trim.y, trim.right, trim.bottom))
    return [
        *(((left, y), (right, y)) for y in (top, bottom)),
        *(((x, top), (x, bottom)) for x in (left, right)),
    ]


def _crease(job: PrintJob, grid: CardGrid) -> list[Shape]:
    pen = Pen(job)
    (x, y), block = grid.block.centre, grid.block
    down, across = [(x, block.y), (x, block.bottom)], [(block.x, y), (block.right, y)]
    pen.line(*(down if grid.mirror == "sideways" else across), color="muted", dash=(4, 2.5))
    return pen.shapes


def _clearance(job: PrintJob, grid: CardGrid) -> float:
    """Between the block and the slug, which stays inside the printer's margin wherever it can."""
    room = max(grid.block.x, grid.block.y) - SLUG_HEIGHT
    return min(max(room - job.options.margin, min(1.5 * MM, room)), _MARK + 0.6 * MM)


def _slug(job: PrintJob, grid: CardGrid, caption: str) -> Group:
    """The caption and ruler, on the roomier of the top and left edges. Printers may leave 17 mm below."""
    page, block, gap = job.options.page, grid.block, _clearance(job, grid) + SLUG_HEIGHT
    if block.y >= block.x:
        width = max(block.width, _slug_length(job, page.width))
        return slug(job, caption, width).at((page.width - width) / 2, block.y - gap)
    height = min(max(block.height, 160 * MM), page.height - 40 * MM)
    return slug(job, caption, height).at(block.x - gap, (page.height - height) / 2, 90)


def _slug_length(job: PrintJob, side: float) -> float:
    return min(160 * MM, side - 2 * job.options.margin)


def _credit(job: PrintJob) -> Group:
    """The credit that the emblems' terms ask for, across the cards from the slug."""
    grid, page = grid_for(job.options), job.options.page
    gap, credit = _clearance(job, grid), job.words("cards.emblem-credit")
    is_below = grid.block.y >= grid.block.x
    strip = slug(job, credit, _slug_length(job, page.width if is_below else page.height), ruler=False)
    if is_below:
        return strip.at(
            (page.width + max(grid.block.width, strip.width)) / 2 - strip.width, grid.block.bottom + gap
        )
    return strip.at(grid.block.right + gap, (page.height - strip.width) / 2, 90)
