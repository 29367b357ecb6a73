"""A log's table of play, as full rows or as the grid."""

from collections.abc import Iterator
from itertools import groupby

from deckgen.load.log.columns import Columns
from deckgen.load.log.grid import Grid
from deckgen.load.log.rows import RowReader
from deckgen.load.log.sheet import Block
from deckgen.model.log import PLAY_COLUMNS, REMARKS, Deed, Play


def read_play(blocks: list[Block], reader: RowReader) -> Iterator[Deed | Play]:
    others = [column for columns in PLAY_COLUMNS.values() for column in columns]
    columns = Columns(reader.context, [*PLAY_COLUMNS[reader.log.system], *REMARKS], others, "who")
    grid = Grid(reader)
    first = reader.clock[0]
    headed = (columns.own.find(cell.rstrip(":")) for block in blocks for cell in block.heading.cells)
    if reader.log.system != "duel" and first not in headed:
        reader.now[first] = 1  # a log of one turn or Round may leave that column out
    for is_grid, alike in groupby(blocks, lambda block: grid.columns.is_grid(block.heading)):
        if is_grid:
            yield from grid.read(list(alike))
        else:
            yield from filter(None, (reader.row(line, cells) for line, cells in columns.read(alike)))
