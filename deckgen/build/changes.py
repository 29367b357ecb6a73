"""Which cards differ from those of an earlier build."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckgen.build.manifest import Entry


class CardKey(NamedTuple):
    owner: str
    kind: str
    id: str
    hash: str
    name: str


def key_of(entry: Entry) -> CardKey:
    return CardKey(*(entry[field] for field in CardKey._fields))


def _held(entries: Iterable[Entry]) -> Counter[CardKey]:
    """A card that two files print, such as a library and a scenario, is still one card on the table."""
    by_file: defaultdict[str, Counter[CardKey]] = defaultdict(Counter)
    for entry in entries:
        by_file[entry["file"]][key_of(entry)] += 1
    held: Counter[CardKey] = Counter()
    for counts in by_file.values():
        held |= counts
    return held


def compare(before: Sequence[Entry], after: Sequence[Entry]) -> tuple[Counter[CardKey], Counter[CardKey]]:
    """The cards to print, and the cards to take out."""
    old, new = _held(before), _held(after)
    return new - old, old - new
