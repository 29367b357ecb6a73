"""Card text: `**bold**`, `*italic*` and `:icon-name:`. A backslash keeps a sign as it is."""

import re
from typing import NamedTuple

from deckgen.printing.layout.text.fonts import FIRST_UNSPACED

_LETTER = "A-Za-zÀ-ÿ_"  # an icon may touch a number, or a script without spaces
_TOKEN = re.compile(rf"\\([\\*:])|(\*+)|(?<![{_LETTER}]):([a-z][a-z0-9-]+):(?![{_LETTER}0-9])")
_SPACED_TOKEN = re.compile(r"\\([\\*:])|(\*+)|(?<!\w):([a-z][a-z0-9-]+):(?!\w)")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False


def parse(markup: str, spaced: bool = False) -> list[Span]:
    """Stars that pair with no others are text, as in `2 * 3`, `2*3*4` or a footnote's.

    If `spaced`, as in format 1, so are signs that touch a number or any script, as in `1:head: 2:arm:`.
    """
    tokens = list((_SPACED_TOKEN if spaced else _TOKEN).finditer(markup))
    switches = _pair_stars(markup, tokens, spaced)
    spans: list[Span] = []
    bold = italic = position = 0
    for token in tokens:
        spans.append(Span(markup[position : token.start()], bold > 0, italic > 0))
        position = token.end()
        escaped, stars, icon = token.groups()
        if steps := switches.get(token.start()):
            bold += sum(step // 2 for step in steps if step % 2 == 0)
            italic += sum(step for step in steps if step % 2)
            stars = stars[sum(map(abs, steps)) :]
        spans.append(Span(escaped or stars or icon or "", bold > 0, italic > 0, icon is not None))
    spans.append(Span(markup[position:]))
    return [span for span in spans if span.text]


def _pair_stars(markup: str, tokens: list[re.Match[str]], spaced: bool) -> dict[int, list[int]]:
    """By position: 2 opens bold and 1 italic; their negatives close."""
    switches: dict[int, list[int]] = {}
    waiting: list[tuple[int, int]] = []
    for token in tokens:
        start, count = token.start(), len(token[2] or "")
        if not 0 < count <= 3:
            continue
        before, after = markup[start - 1 : start] or " ", markup[token.end() : token.end() + 1] or " "
        in_a_word = before.isalnum() and after.isalnum() and (spaced or max(before, after) < FIRST_UNSPACED)
        if count == 1 and in_a_word:
            continue
        while count and waiting and not before.isspace() and (waiting[-1][1] <= count or waiting[-1][1] == 3):
            opened, spare = waiting.pop()
            used = 2 if min(spare, count) > 1 else 1
            switches.setdefault(opened, []).append(used)
            switches.setdefault(start, []).append(-used)
            count -= used
            if spare > used:
                waiting.append((opened, spare - used))
        if count and not after.isspace():
            waiting.append((start, count))
    return switches
