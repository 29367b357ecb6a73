"""“Is this fight too hard?”, answered in words and as JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from deckgen.bots.encounter import Encounter
from deckgen.bots.endings import LAST_SIDE, Endings
from deckgen.bots.summary import Bar, Passage, mean, percent, rate, share
from deckgen.game import Role
from deckgen.words import Message, Words

EVEN = 0.1  # the widest gap of an even fight: 55 to 45
LOPSIDED = 0.5  # 75 to 25
LIKELY = 0.5
RARE = 0.01  # of the fights; anything less gets no words of its own


def gap(endings: Endings, sides: Iterable[str]) -> float:
    """From the side that wins most to the one that wins least, as a share of the fights that were won."""
    wins = [endings.wins[side] for side in sides]
    return (max(wins) - min(wins)) / sum(wins) if sum(wins) > LIKELY * endings.games else 1.0


def verdict(encounter: Encounter, endings: Endings) -> str:
    wins = {side: endings.wins[side] for side in encounter.sides}
    if sum(wins.values()) <= LIKELY * endings.games:
        return "undecided"
    if (apart := gap(endings, wins)) <= EVEN:
        return "even"
    if encounter.players is None:
        return "uneven"
    level = "easy" if wins[encounter.players] * len(wins) > sum(wins.values()) else "hard"
    return f"very-{level}" if apart > LOPSIDED and len(wins) == 2 else level


def chances(encounter: Encounter, endings: Endings) -> list[Message]:
    """Each side's, and what is left over."""
    counts: list[tuple[object, int]] = [(name, endings.wins[key]) for key, name in encounter.sides.items()]
    rest = (Message("answer.nobody"), endings.wins[None]), (Message("answer.unfinished"), endings.unfinished)
    counts += [each for each in rest if each[1]]
    return [Message("answer.chance", name=name, chance=percent(n, endings.games)) for name, n in counts]


def margin(endings: Endings) -> int:
    """The most, in points, by which luck may have moved a figure."""
    _, low, high = share(endings.games // 2, endings.games)
    return max(round(50 * (high - low)), 1)


def bar(label: str, count: int, endings: Endings) -> Bar:
    return Bar(label, share(count, endings.games), percent(count, endings.games))


def answer(encounter: Encounter, endings: Endings, words: Words) -> Passage:
    lines = [
        _headline(encounter, endings),
        Message("answer.wins", chances=chances(encounter, endings)),
        *_goals(encounter, endings),
        *_falls(encounter, endings),
        _length(encounter, endings),
        Message("answer.margin", games=endings.games, points=margin(endings)),
    ]
    bars = [bar(name, endings.wins[side], endings) for side, name in encounter.sides.items()]
    return Passage(words("answer.title", name=encounter.scenario.name), list(map(words.say, lines)), bars)


def _headline(encounter: Encounter, endings: Endings) -> Message:
    side = encounter.players or max(encounter.sides, key=endings.wins.__getitem__)
    chance = percent(endings.wins[side], endings.games)
    return Message(f"answer.{verdict(encounter, endings)}", name=encounter.sides[side], chance=chance)


def _goals(encounter: Encounter, endings: Endings) -> Iterator[Message]:
    yield from (_goal(role, encounter.name(role), endings) for role in encounter.scenario.cast if role.goal)
    if any(role.decisive for role in encounter.scenario.cast):
        key = "by-goal" if endings.games - endings.by_goal >= RARE * endings.games else "always-by-goal"
        yield Message(f"answer.{key}", chance=percent(endings.by_goal, endings.games))
    elif any(role.goal for role in encounter.scenario.cast):
        yield Message("answer.no-decisive-goal")


def _goal(role: Role, name: str, endings: Endings) -> Message:
    key = "decisive-goal" if role.decisive else "goal"
    if endings.too_late[name] >= RARE * endings.games:
        key = "late-goal"
    chance, late = (percent(each[name], endings.games) for each in (endings.goals, endings.too_late))
    return Message(f"answer.{key}", who=role.name, intention=role.intention, chance=chance, late=late)


def _falls(encounter: Encounter, endings: Endings) -> Iterator[Message]:
    likely: list[Message] = []
    others: list[Message] = []
    for name in sorted(map(encounter.name, encounter.scenario.cast), key=lambda name: -endings.falls[name]):
        said = Message("answer.chance", name=name, chance=percent(endings.falls[name], endings.games))
        (likely if endings.falls[name] >= LIKELY * endings.games else others).append(said)
    if likely:
        yield Message("answer.likely-to-fall", chances=likely)
    if others:
        yield Message(
            "answer.less-likely-to-fall" if likely else "answer.none-likely-to-fall", chances=others
        )


def _length(encounter: Encounter, endings: Endings) -> Message:
    lengths = sorted(endings.rounds)
    short, usual, long = (lengths[len(lengths) * tenths // 10] for tenths in (1, 5, 9))
    unit = "rounds" if encounter.scenario.system.has_cards else "turns"
    return Message(
        "answer.length" if short < long else "answer.fixed-length",
        usual=Message(f"answer.{unit}", n=usual),
        short=short,
        long=long,
    )


def wins_data(encounter: Encounter, endings: Endings) -> dict[str, Any]:
    games = endings.games
    return {
        "verdict": verdict(encounter, endings),
        "games": games,
        "sides": [{"side": side, "wins": rate(endings.wins[side], games)} for side in encounter.sides],
        "draws": rate(endings.wins[None], games),
        "unfinished": rate(endings.unfinished, games),
        "rounds": mean(endings.rounds).as_json(),
    }


def endings_data(fighters: Iterable[tuple[str, str | None]], endings: Endings) -> dict[str, Any]:
    """`fighters` has each one's name, and their Intention if it has a goal."""
    games, intentions = endings.games, dict(fighters)
    ways = sorted(endings.won_by.items(), key=lambda way: (way[0][0], way[0][1] == LAST_SIDE, way[0][1]))
    return {
        "goals": [
            {"who": who, "intention": intention, "achieved": rate(endings.goals[who], games)}
            for who, intention in intentions.items()
            if intention
        ],
        "falls": [{"who": who, **rate(endings.falls[who], games)} for who in intentions],
        "ended_by_goal": rate(endings.by_goal, games),
        "won_by": [{"side": side, "by": kind, **rate(count, games)} for (side, kind), count in ways],
    }
