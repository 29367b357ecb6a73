"""Prints the tables of docs/balance.md for a game, with each figure that misses its target in bold.

The fights are those that `deckgen simulate` plays with the same seed and bots.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import mean
from typing import NamedTuple

from deckgen.bots.encounter import Encounter
from deckgen.bots.simulators import WithCards, arena_of
from deckgen.bots.volley.arena import Arena, arena
from deckgen.bots.volley.playtest import LEARNERS, BotName, Playtest, Tally
from deckgen.bots.workers import Workers
from deckgen.dice import bundled_dice
from deckgen.game import VOLLEY, Game, Scenario
from deckgen.loading.cast import read_cast
from deckgen.loading.game import load_game
from deckgen.loading.words import words_for

TABLES = ("scenarios", "pursuit", "mirrors", "cards", "dice")
ERRANDS = ("work", "reach")

Row = list[str]


class Target(NamedTuple):
    least: float = float("-inf")
    most: float = float("inf")


ANY = Target()
BY_GOAL, BY_ERRAND, EVEN, IDLE = Target(least=60), Target(least=25), Target(35, 65), Target(most=25)
ROUNDS, SHARE, ATTACK_FIRST, OVER_RANDOM = Target(2, 4), Target(5, 45), Target(most=45), Target(least=65)


def span(values: Iterable[float], target: Target = ANY, digits: int = 0) -> str:
    """The lowest and highest of several runs."""
    ordered = sorted(values)
    text = "–".join(dict.fromkeys(f"{each:.{digits}f}" for each in (ordered[0], ordered[-1])))
    return text if target.least <= ordered[0] and ordered[-1] <= target.most else f"**{text}**"


def percent(tallies: Iterable[Tally], count: Callable[[Tally], int], target: Target = ANY) -> str:
    return span((100 * count(each) / each.games for each in tallies), target)


def wins(tallies: Iterable[Tally], side: str, target: Target = ANY) -> str:
    return percent(tallies, lambda each: each.wins[side], target)


def rounds(tallies: Iterable[Tally], target: Target = ANY) -> str:
    return span((mean(each.rounds) for each in tallies), target, digits=1)


def shares(tallies: Sequence[Tally], maneuver: str, target: Target = ANY) -> str:
    def share(tally: Tally) -> float:
        played = sum(n for (_, key), n in tally.maneuvers.items() if key == maneuver)
        return 100 * played / tally.maneuvers.total()

    return span(map(share, tallies), target)


def won_by_errand(tally: Tally) -> int:
    return sum(n for (_, kind), n in tally.won_by.items() if kind in ERRANDS)


class Runs:
    """One fight on each seed. Each bot is trained once, and each pairing played once."""

    def __init__(self, ground: Arena, study: "Study") -> None:
        self.sides, self._games = ground.sides, study.games
        self._playtests = [Playtest(ground, seed, workers=study.workers) for seed in study.seeds]
        self._trained: set[BotName] = set()
        self._played: dict[tuple[BotName, ...], list[Tally]] = {}

    def of(self, *bots: BotName) -> list[Tally]:
        if bots not in self._played:
            for bot in set(LEARNERS).intersection(bots) - self._trained:
                for playtest in self._playtests:
                    playtest.train(bot=bot)
                self._trained.add(bot)
            self._played[bots] = [each.play(bots, self._games) for each in self._playtests]
        return self._played[bots]


@dataclass
class Study:
    game: Game
    seeds: Sequence[int]
    games: int
    workers: Workers

    def scenarios(self) -> Iterator[Row]:
        yield [
            "Scenario",
            "Played by",
            "Wins, %",
            "Ended by a goal, %",
            "Won by work or reach, %",
            "Rounds",
            "Idle beats, %",
        ]
        for key, runs in self._scenarios.items():
            scenario = self.game.scenarios[key]
            if any(role.gm for role in scenario.cast):
                yield self._endings(scenario, "learners and printed Volleys", self._as_printed(scenario))
            yield self._endings(scenario, "learners", runs.of("learner", "learner"))

    def pursuit(self) -> Iterator[Row]:
        yield [
            "Scenario",
            "Side",
            "Learner against wounder",
            "Learner against learner",
            "Wounder against learner",
        ]
        for key, runs in self._scenarios.items():
            first_wounds, second_wounds = runs.of("wounder", "learner"), runs.of("learner", "wounder")
            seats = ((second_wounds, first_wounds), (first_wounds, second_wounds))
            for side, (pursuing, wounding) in zip(runs.sides, seats, strict=True):
                even = wins(runs.of("learner", "learner"), side)
                yield [f"`{key}`", side, wins(pursuing, side, Target(least=50)), even, wins(wounding, side)]

    def mirrors(self) -> Iterator[Row]:
        yield [
            "Character",
            "`attack-first` against the learner",
            "The learner against `attack-first`",
            "The learner against `random`",
            "Rounds, learner against learner",
        ]
        for key, runs in self._mirrors.items():
            (learner, other), attacked = runs.sides, runs.of("learner", "attack-first")
            yield [
                f"`{key}`",
                wins(attacked, other, ATTACK_FIRST),
                wins(attacked, learner),
                wins(runs.of("learner", "random"), learner, OVER_RANDOM),
                rounds(runs.of("learner", "learner"), ROUNDS),
            ]

    def cards(self) -> Iterator[Row]:
        """A Maneuver that lets its player instruct is for allies, so a duel need not use it."""
        maneuvers = self.game.maneuvers.values()
        yield ["Character", *(each.name.of("en") for each in maneuvers)]
        for key, runs in self._mirrors.items():
            row, hand = [f"`{key}`"], self.game.characters[key].hand
            for each in maneuvers:
                target = Target(most=SHARE.most) if "instructs" in each.allows else SHARE
                row.append(shares(runs.of("learner", "learner"), each.id, target) if each.id in hand else "")
            yield row

    def dice(self) -> Iterator[Row]:
        """The mirror match of the game's first character, on each kind of dice that it converts to."""
        character, attack = next(iter(self.game.characters)), next(iter(self.game.maneuvers.values()))
        yield [
            "Dice",
            "`attack-first` wins, %",
            "The learner wins, %",
            "Rounds",
            f"{attack.name.of('en')} among the learner's cards, %",
        ]
        for name in bundled_dice():
            if (game := self.game.on_dice(name)).numbers_fit_dice:
                runs = self._mirror(game, character)
                (learner, other), tallies = runs.sides, runs.of("learner", "attack-first")
                attacks = (
                    100 * each.maneuvers[learner, attack.id] / (each.maneuvers.total() / 2)
                    for each in tallies
                )
                won = wins(tallies, other, Target(most=50)), wins(tallies, learner)
                yield [f"`{name}`", *won, rounds(tallies), span(attacks)]

    def _endings(self, scenario: Scenario, players: str, tallies: list[Tally]) -> Row:
        has_errand = any(each.kind in ERRANDS for role in scenario.cast for each in role.goal)
        is_first = scenario.id == self.game.first_game
        return [
            f"`{scenario.id}`",
            players,
            ", ".join(f"{side} {wins(tallies, side, EVEN)}" for side in tallies[0].bots),
            percent(tallies, lambda each: each.by_goal, BY_GOAL),
            percent(tallies, won_by_errand, BY_ERRAND if has_errand else ANY),
            rounds(tallies, ROUNDS if is_first else ANY),
            span((100 * each.idle_beats / each.beats for each in tallies), IDLE if is_first else ANY),
        ]

    def _as_printed(self, scenario: Scenario) -> list[Tally]:
        words = words_for(self.game, "en")
        tables = [WithCards(words, (), None, seed, self.workers) for seed in self.seeds]
        return [each.play(each.train(self._arena(scenario)), self.games) for each in tables]

    @cached_property
    def _scenarios(self) -> dict[str, Runs]:
        """Those with cards and two sides."""
        arenas = {
            key: self._arena(each) for key, each in self.game.scenarios.items() if each.system.has_cards
        }
        return {key: Runs(ground, self) for key, ground in arenas.items() if len(ground.sides) == 2}

    @cached_property
    def _mirrors(self) -> dict[str, Runs]:
        return {key: self._mirror(self.game, key) for key in self.game.characters}

    def _arena(self, scenario: Scenario) -> Arena:
        game = self.game.for_scenario(scenario)
        return arena_of(Encounter(game, scenario, "en"), words_for(game, "en"))

    def _mirror(self, game: Game, character: str) -> Runs:
        cast, _ = read_cast(game, [character, character], "en", VOLLEY)
        return Runs(arena(game, cast, words_for(game, "en")), self)


def print_table(rows: Iterator[Row]) -> None:
    heading = next(rows)
    print("|", " | ".join(heading), "|")
    print("|---" * len(heading) + "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
    print()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.balance", description=__doc__)
    parser.add_argument("--game", default="fog-of-war")
    parser.add_argument("--only", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--seeds", nargs="+", type=int, default=[301, 302, 303], help="tune on others")
    parser.add_argument("--games", type=int, default=1000, help="fights a run")
    parser.add_argument("--cores", type=int, help="by default, all")
    options = parser.parse_args()
    with Workers(options.cores) as workers:
        study = Study(load_game(options.game), options.seeds, options.games, workers)
        for table in options.only:
            print_table(getattr(study, table)())


if __name__ == "__main__":
    main()
