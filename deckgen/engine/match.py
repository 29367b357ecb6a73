"""A fight played a move at a time: its setup and its moves. A roll is a move too."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Mapping
from functools import partial
from json import dumps
from typing import Any, NamedTuple, TypeVar

from deckgen.dice import Check, Roll
from deckgen.engine.breach import Breach
from deckgen.engine.outcome import Outcome
from deckgen.game import Game, Log, Setup, Status
from deckgen.words import NOWHERE, InputError, Message, Problem

Move = dict[str, Any]  # plain JSON data


class Overruling(NamedTuple):
    """The table's word on one fighter, in place of the rules'."""

    wounds: int | None = None
    zone: int | None = None
    status: frozenset[Status] = frozenset()


class Question(NamedTuple):
    """What some fighters must decide now."""

    kind: str
    who: Iterable[str]
    moves: Callable[[str], list[Move]]
    objection: Callable[[str, Move], Breach | None] | None = None  # the rule against a move not listed
    secret: bool = True  # play goes on once all have answered; otherwise after each answer
    also_takes: Callable[[str, Move], bool] | None = None  # where the moves are too many to list
    by_chance: Callable[[str, float], Move] | None = None  # for a roll: the move, from a number in [0, 1)


T = TypeVar("T")
Flow = Generator[Question, Mapping[str, Move], T]
"""A stretch of play. It yields each question, and is sent the answers by fighter."""


class Match(ABC):
    """Asks the questions of `_flow`, and keeps each answer secret until the question is closed."""

    question: Question | None  # None once it is over
    waiting: list[str]
    history: list[tuple[str, Move]]
    settled: tuple[int, int]  # how many beats or deeds have been settled, and after how many moves
    checks: Mapping[str, Check]  # the latest rolls to be asked for

    def __init__(self, game: Game, setup: Setup) -> None:
        self.game, self.setup = game, setup
        self._overrulings: dict[tuple[int, int], dict[str, Overruling]] = {}  # by `settled`
        self._replay([])

    @property
    def asked(self) -> str | None:
        return self.question.kind if self.question else None

    @property
    def wants_roll(self) -> bool:
        return bool(self.question and self.question.by_chance)

    def moves(self, who: str) -> list[Move]:
        return self.question.moves(who) if self.question and who in self.waiting else []

    def play(self, who: str, move: Move) -> None:
        """Makes a legal move. Any other raises `InputError` and changes nothing."""
        if objection := self._objection(who, move):
            raise InputError([Problem(NOWHERE, objection)])
        self.push(who, dict(move))

    def push(self, who: str, move: Move) -> None:
        """Makes a move that is known to be legal."""
        self.history.append((who, move))
        self._answers[who] = move
        self.waiting.remove(who)
        if not (self.waiting and self.question and self.question.secret):
            self._go_on(self._answers)

    def roll(self, who: str, luck: float) -> None:
        """Makes the roll that is asked for, from a random number between 0 and 1."""
        assert self.question and self.question.by_chance, "no roll is asked for"
        self.push(who, self.question.by_chance(who, luck))

    def undo(self, moves: int = 1) -> None:
        kept = self.history[:-moves]
        self._overrulings = {at: each for at, each in self._overrulings.items() if at[1] <= len(kept)}
        self._replay(kept)

    def overrule(self, who: str, word: Overruling) -> None:
        """Changes how the last beat or deed left a fighter. Later moves stand as far as they are legal."""
        said = self._overrulings.setdefault(self.settled, {})
        wounds, zone, status = said.get(who, word)
        said[who] = Overruling(
            wounds if word.wounds is None else word.wounds,
            zone if word.zone is None else word.zone,
            word.status or status,
        )
        before, since = self.history[: self.settled[1]], self.history[self.settled[1] :]
        self._replay(before)
        for move in since:
            if self._objection(*move):
                break
            self.push(*move)

    def view(self, who: str) -> dict[str, Any]:
        """All that this fighter may know, as plain JSON data."""
        answer = self._answers.get(who)
        return {
            "system": str(self.setup.system),
            "you": who,
            "asked": self.asked,
            "waiting": list(self.waiting),
            "answer": answer and dict(answer),
            "over": self.question is None,
            "winner": self.outcome().winner,
            "rolls": {name: self._to_roll(name) for name in self.checks} if self.asked == "roll" else {},
            **self._view(who),
        }

    @abstractmethod
    def outcome(self) -> Outcome: ...

    @abstractmethod
    def log(self) -> Log:
        """All that has been played in the open, with every claim filled in."""

    @abstractmethod
    def _flow(self) -> Flow[None]:
        """Sets the fight up and plays it to its end."""

    @abstractmethod
    def _view(self, who: str) -> dict[str, Any]: ...

    def _to_roll(self, who: str) -> dict[str, int]:
        check = self.checks[who]
        return {
            "skill": check.skill,
            "modifier": check.modifier,
            "boons": check.boons,
            "against": self.setup.dice.target(check),
        }

    def _rolls(self, checks: Mapping[str, Check]) -> Flow[dict[str, Roll]]:
        self.checks = checks
        answers = yield Question("roll", checks, self._roll_moves, by_chance=self._roll_by_chance)
        came_up = self.setup.dice.came_up
        return {who: came_up(checks[who], move["roll"], move.get("grade")) for who, move in answers.items()}

    def _roll_moves(self, who: str) -> list[Move]:
        return [self._as_move(who, roll) for roll in self.setup.dice.outcomes(self.checks[who])]

    def _roll_by_chance(self, who: str, luck: float) -> Move:
        return self._as_move(who, self.setup.dice.roll(self.checks[who], luck))

    def _as_move(self, who: str, roll: Roll) -> Move:
        """Its number, and beside it any grade that the number cannot show, such as a double."""
        plain = self.setup.dice.came_up(self.checks[who], roll.number or 0, None) == roll
        return {"roll": roll.number} if plain else {"roll": roll.number, "grade": roll.grade.word}

    def _settle(self) -> Mapping[str, Overruling]:
        """Counts a beat or a deed as settled, and gives what the table has said of it."""
        self.settled = (self.settled[0] + 1, len(self.history))
        return self._overrulings.get(self.settled, {})

    def _falls(self, struck: Iterable[str]) -> Flow[list[str]]:
        """Where harm is the host game's, the table says whom a blow puts out."""
        answers = yield Question("out", struck, lambda who: [{"out": False}, {"out": True}])
        return [who for who, move in answers.items() if move["out"]]

    def _replay(self, history: list[tuple[str, Move]]) -> None:
        self.history, self.settled, self._play = [], (0, 0), self._flow()
        self._go_on(None)
        for who, move in history:
            self.push(who, move)

    def _go_on(self, answers: Any) -> None:
        """Plays on to the next question that anyone has to answer."""
        self._answers: dict[str, Move] = {}
        try:
            self.question = self._play.send(answers)
            while not (waiting := list(self.question.who)):
                self.question = self._play.send({})
            self.waiting = waiting
        except StopIteration:
            self.question, self.waiting = None, []

    def _objection(self, who: str, move: Move) -> Message | None:
        if (question := self.question) is None:
            return Message("match.over")
        if who not in self.waiting:
            return Message("match.not-waiting", who=who, waiting=list(self.waiting))
        moves, why = question.moves(who), None
        if isinstance(move, dict) and all(isinstance(value, str | int | None) for value in move.values()):
            as_json = partial(dumps, sort_keys=True)  # since Python takes `True` for 1
            if move in moves and as_json(move) in map(as_json, moves):
                return None
            if question.also_takes and question.also_takes(who, move):
                return None
            why = question.objection and question.objection(who, move)
        listed = {"asked": Message(f"match.ask-{question.kind}", who=who), "count": len(moves)}
        return why.message if why else Message("match.no-such-move", first=dumps(moves[0]), **listed)
