"""The playbook's ruler, which turns a roll into its grade, and what is left of a hopeless roll."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, takewhile

from deckgen.dice import Check, Dice, Grade, notation, tables
from deckgen.printing.content.playbook import Playbook
from deckgen.words import Table, Words


def ratings(book: Playbook) -> list[int]:
    """Every number that the fighter may roll against: each cell's, with any of the tokens that it spends."""
    found: set[int] = set()
    for group in book.groups:
        sums = {cell.check.rating for row in group.rows for cell in row.cells if cell and cell.check}
        for token in group.tokens:
            sums = {each + held * token.modifier for each in sums for held in range(token.max + 1)}
        found |= sums
    return sorted(found)


def grade_ruler(dice: Dice, words: Words, numbers: Iterable[int]) -> Table:
    """A row a grade. Neighbouring `numbers` that grade alike share a column, headed by the highest."""
    if dice.adds_skill:
        margins = notation.grade_margins(dice, Check(dice.ordinary_skill), words)
        shown = [grade for grade in reversed(dice.grades) if grade in margins and grade != Grade.FAILURE]
        head = [words.label("grade"), *(grade.title(words) for grade in shown)]
        return Table(head, [[words("playbook.what-it-needs"), *map(margins.__getitem__, shown)]])
    # The plain success is whatever else succeeds.
    shown = [grade for grade in tables.looked_up(dice) if grade != dice.successes[0]]
    if _lower_is_better(dice):
        labels = [words(f"playbook.{'up-to' if g.succeeds else 'from'}", grade=g.title(words)) for g in shown]
        columns = {each: [_limit(dice, each, grade) for grade in shown] for each in numbers}
    else:
        labels = [grade.title(words) for grade in shown]
        spans = {each: notation.grade_spans(dice, Check(each), words) for each in numbers}
        columns = {each: [found[grade] for grade in shown] for each, found in spans.items()}
    runs = [(notation.minus(max(run)), cells) for cells, run in groupby(columns, columns.__getitem__)]
    rows = [[label, *(cells[index] for _, cells in runs)] for index, label in enumerate(labels)]
    return Table([words("playbook.your-number"), *(highest for highest, _ in runs)], rows)


def last_chance(dice: Dice, check: Check) -> int | None:
    """If the number is so low that it no longer says what succeeds: the highest roll that does, or 0."""
    if dice.adds_skill or not dice.numbers or not _lower_is_better(dice):
        return None
    is_low = check.rating < max(dice.numbers[0], _highest_success(dice, 0))
    return _highest_success(dice, check.rating) if is_low else None


@lru_cache(maxsize=1024)
def _highest_success(dice: Dice, rating: int) -> int:
    return max(takewhile(lambda roll: dice.grade(roll, rating).succeeds, dice.numbers or ()), default=0)


def has_last_chance(dice: Dice, book: Playbook) -> bool:
    checks = (cell.check for group in book.groups for row in group.rows for cell in row.cells if cell)
    return any(check and last_chance(dice, check) is not None for check in checks)


@lru_cache(maxsize=64)
def _lower_is_better(dice: Dice) -> bool:
    """Tried at the lowest, an ordinary and the highest skill."""
    if not dice.numbers or any(map(dice.needs_writing, dice.grades)):
        return False
    skills = dice.levels[0], dice.ordinary_skill, dice.levels[-1]
    graded = ([dice.grade(roll, skill) for roll in dice.numbers] for skill in skills)
    return all(grades == sorted(grades, reverse=True) for grades in graded)


@lru_cache(maxsize=1024)
def _limit(dice: Dice, rating: int, grade: Grade) -> str:
    """The highest roll of a good grade, or the lowest of a bad one."""
    rolls = dice.numbers or ()
    if grade.succeeds:
        at = bisect_left(rolls, True, key=lambda roll: dice.grade(roll, rating) < grade) - 1
    else:
        at = bisect_left(rolls, True, key=lambda roll: dice.grade(roll, rating) <= grade)
    if not 0 <= at < len(rolls) or dice.grade(rolls[at], rating) != grade:
        return notation.NONE
    return f"{rolls[at] % 100:02d}" if dice.is_percentile else notation.minus(rolls[at])
