"""The host game's dice."""

from functools import lru_cache
from typing import NamedTuple

from deckgen.model.grades import DiceName, Grade


class Thresholds(NamedTuple):
    """The highest d100 roll of each good grade, and the lowest fumble."""

    critical: int
    special: int
    success: int
    fumble: int


@lru_cache(maxsize=1024)
def thresholds(dice: DiceName, skill: int) -> Thresholds:
    skill = max(skill, 1)
    if dice == "d100-runequest":
        critical, special = max(1, (skill + 10) // 20), max(1, (2 * skill + 5) // 10)
        fumble = 101 - (110 - skill) // 20
    else:
        critical, special = -(-skill // 20), -(-skill // 5)
        fumble = 95 + critical
    success = min(max(skill, 5), 95)
    return Thresholds(min(critical, success), min(special, success), success, min(fumble, 100))


def grade_of(dice: DiceName, roll: int, against: int) -> Grade:
    """`against` is the skill on d100, and the Difficulty on `roll-high`, where `roll` is the total."""
    if dice == "roll-high":
        return Grade.SUCCESS if roll >= against else Grade.FAILURE
    critical, special, success, fumble = thresholds(dice, against)
    if roll <= special:
        return Grade.CRITICAL if roll <= critical else Grade.SPECIAL
    if roll <= success:
        return Grade.SUCCESS
    return Grade.FUMBLE if roll >= fumble else Grade.FAILURE


def percent_to_reach(die: int, face: int) -> int:
    return round(100 * min(max(die - face + 1, 0), die) / die)
