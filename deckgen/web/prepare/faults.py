"""Finding the value of a drafted file that a problem is about, so that its field can be marked."""

import json
from collections.abc import Iterator

from deckgen.files import Map, Node, Seq
from deckgen.files.disk import decode
from deckgen.files.yaml import parse
from deckgen.web.prepare.yaml_edits import Meaning
from deckgen.words.problems import Source

KeyPath = tuple[str | int, ...]


def one_value_a_line(data: bytes, meaning: Meaning) -> tuple[bytes, dict[int, KeyPath]]:
    """The same file, and the path of each of its lines. A problem names only a line, which may hold many."""
    lines = list(_lines(parse(Source("", decode(data)), []), (), "", meaning))
    paths = {number: path for number, (_, path) in enumerate(lines, 1)}
    return "\n".join(text for text, _ in lines).encode(), paths


def _lines(node: Node, path: KeyPath, start: str, meaning: Meaning) -> Iterator[tuple[str, KeyPath]]:
    """As JSON, each comma at the start of a line."""
    if isinstance(node, Map):
        keys = tuple(step for step in path if isinstance(step, str))
        yield start + "{", path
        for at, (key, value) in enumerate(node.items()):
            named = f"{',' if at else ''}{json.dumps(key, ensure_ascii=False)}: "
            yield from _lines(value, (*path, meaning(keys, key)), named, meaning)
        yield "}", path
    elif isinstance(node, Seq):
        yield start + "[", path
        for at, value in enumerate(node):
            yield from _lines(value, (*path, at), "," if at else "", meaning)
        yield "]", path
    else:
        yield start + json.dumps(node, ensure_ascii=False), path
