"""A Maneuver's row of the matrix, as its card lists it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from deckgen.game import Game, Maneuver, Meeting
from deckgen.printing.content import mechanics
from deckgen.printing.content.mechanics import Line
from deckgen.words import Words

_GROUPS = {1: "strong", -1: "weak", 0: "even"}
_ONE_LINE = 18  # letters


def row(game: Game, words: Words, mine: Maneuver, others: Sequence[Maneuver]) -> tuple[Line, ...]:
    return tuple(
        Line(
            _phrase(game, words, mine.id, other.id),
            words.say(other.name),
            other.icon or "kind-maneuver",
            other.color,
            f"effect-{game.matrix[mine.id, other.id].effect}",
        )
        for other in others
    )


def _phrase(game: Game, words: Words, mine: str, theirs: str) -> str:
    """Two notes that need two lines get one each."""
    notes = mechanics.meeting_notes(game, words, mine, theirs)
    cells = game.matrix[mine, theirs], game.matrix[theirs, mine]
    if game.has_zones and game.wounds != "off" and any(cell.does.wounds for cell in cells):
        if len(notes) == 1:
            notes.append(words("cards.if-same-zone"))
        else:  # the condition is the wounds' alone, and there is no line to spare for it
            notes = mechanics.meeting_notes(game, words, mine, theirs, unit=words("cards.same-zone-aside"))
    if len(notes) == 2 and len(" · ".join(notes)) > _ONE_LINE:
        return "\n".join(notes)
    return " · ".join(notes) or mechanics.meeting_phrase(game, words, mine, theirs)


def grouped(game: Game, words: Words, mine: Maneuver, others: Sequence[Maneuver]) -> tuple[Line, ...]:
    """`row` as strong, weak and even, each under a line with only a `label`: a blank one if all are even."""
    groups: dict[int, list[Maneuver]] = {lead: [] for lead in _GROUPS}
    for other in others:
        groups[lead_over(game, mine.id, other.id)].append(other)
    if not (groups[1] or groups[-1]):
        return Line(""), *row(game, words, mine, others)
    lines: list[Line] = []
    for lead, members in groups.items():
        if members:
            lines += [Line("", words(f"cards.{_GROUPS[lead]}")), *row(game, words, mine, members)]
    return tuple(lines)


def lead_over(game: Game, mine: str, theirs: str) -> int:
    """1 if their cell favours `mine`, −1 if it favours `theirs`, and else 0."""
    ours, others = _takings(game, game.matrix[mine, theirs]), _takings(game, game.matrix[theirs, mine])
    return (ours > others) - (ours < others)


def _takings(game: Game, cell: Meeting) -> tuple[int, int, Fraction | int, bool]:
    """What the cell brings one card, the weightiest first: wounds, tokens, a better roll, a free move."""
    does = cell.does

    def worth(tokens: Iterable[str]) -> int:
        return sum(mechanics.token_worth(game.tokens[key]) for key in tokens)

    return (
        0 if game.wounds == "off" else does.wounds.success,
        worth(does.gain) - worth(does.give) - worth(does.clear),
        game.dice.worth(cell.modifier, cell.boons),
        bool(does.move),
    )
