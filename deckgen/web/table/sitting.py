"""A fight in play: its match, who sits where, and the taps that have made it so."""

import asyncio
import hashlib
import time
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from deckgen.engine.match import Match, Move, Overruling
from deckgen.engine.systems import MATCHES
from deckgen.game import NO_CARD, Game, Setup
from deckgen.live import LiveMatch
from deckgen.loading.words import words_for
from deckgen.web.table.journal import Entry, Journal
from deckgen.web.table.shown import Choice, Presenter
from deckgen.web.table.systems import ON_THE_PAGE, Bots
from deckgen.words import InputError, Lang, Where

Seat = Literal["here", "phone", "bot"]

MOST_BOT_MOVES = 2000  # after one tap. Bots that are left to themselves then wait to be told to go on


class Plan(NamedTuple):
    """The journal's first line."""

    scenario: str
    title: str
    lang: Lang
    seats: dict[str, Seat]
    salt: str  # of the seats' keys
    numbers: str  # `digest` when it began
    teach: bool = False


def digest(game: Game, setup: Setup) -> str:
    """Of all that decides a fight, to notice that its files have changed."""
    records = [each.character for each in setup.fighters if each.character]
    said = [(each.skills, each.wounds, each.armour, each.power, each.hand) for each in records]
    cards = [each.model_dump(exclude={"where"}) for each in (*game.tactics.values(), *game.tokens.values())]
    cast = [(each.name, each.zone, each.hurt, each.count, each.goal) for each in setup.fighters]
    return hashlib.sha256(repr((said, cards, cast, setup.dice, sorted(setup.rules))).encode()).hexdigest()


class Sitting:
    """A tap is journalled with every move that follows from it, so replaying needs no bot and no dice."""

    match: Match
    presenter: Presenter

    def __init__(self, journal: Journal, log: Path, game: Game, setup: Setup) -> None:
        """Takes a second or so if there are bots to train. Raises `InputError` if the moves no longer fit."""
        head, *entries = journal.read()
        self.plan, self.name, self.log = Plan(**head), journal.path.stem, log
        self.game, self.setup, self.words = game, setup, words_for(game)
        self.files_changed = digest(game, setup) != self.plan.numbers
        self.version = len(entries)  # goes up with every change
        self.deadline: float | None = None  # for laying the Volleys, by `time.monotonic`
        self.changed, self.closed = asyncio.Event(), False
        self._journal, self._luck = journal, Random()
        self._taps: list[Entry] = []
        self._corrections = 0
        self._logged: object = None
        for entry in entries:
            self._note(entry)
        self._replay()
        self.bot_seats = bots = [who for who, seat in self.plan.seats.items() if seat == "bot"]
        self._bots: Bots | None = (
            ON_THE_PAGE[setup.system].bots(game, setup, bots, self._luck) if bots else None
        )
        if not entries:
            self.play()

    @property
    def real_cards(self) -> bool:
        return set(self.plan.seats.values()) == {"here"}

    @property
    def can_undo(self) -> bool:
        return len(self._taps) > 1  # the first is the bots' opening

    def ticket(self, who: str) -> str:
        """Names a fighter's next decision. A tap that brings an old one is a double, and is dropped."""
        return f"{self._corrections}.{self.match.settled[0]}.{self._moves_by[who]}"

    def last_tap(self, names: Collection[str]) -> str | None:
        """The moment of the fight at which one of these fighters last had a say."""
        taps = (tap.get("tapped", {}) for tap in reversed(self._taps))
        return next((when for tap in taps for who, when in tap.items() if who in names), None)

    def play(self, *moves: tuple[str, Move]) -> None:
        """Makes the moves, and all that needs no person after them. An illegal one changes nothing."""
        match, before, aims = self.match, len(self.match.history), dict(self._aims)
        tapped = dict.fromkeys([who for who, _ in moves], self.presenter.when())
        for who, move in moves:
            if move.keys() == {"lay", "target"} and any(move == each.move for each in self._offered(who)):
                aims[who], move = move["target"], {"lay": move["lay"]}
            match.play(who, move)
        self._play_on(aims)
        self._commit({"moves": match.history[before:], "aims": aims, "tapped": tapped})

    def roll(self, who: str) -> None:
        """For someone with no dice at hand."""
        question = self.match.question
        if question and question.by_chance and who in self.match.waiting:
            self.play((who, question.by_chance(who, self._luck.random())))

    def undo(self) -> None:
        if self.can_undo:
            self._commit({"undo": True})

    def overrule(self, who: str, word: Overruling) -> None:
        self.match.overrule(who, word)
        before, aims = len(self.match.history), dict(self._aims)
        self._play_on(aims)
        said = [who, word.wounds, word.zone, sorted(word.status)]
        self._commit({"overrule": said, "moves": self.match.history[before:], "aims": aims})

    def start_clock(self) -> None:
        """When it runs out, places left empty stay so. A restart stops it, so that nobody loses a Volley."""
        if self.match.asked == "lay" and not self.real_cards and self.deadline is None:
            seconds = self.game.seconds_per_card * self.setup.volley
            self.deadline = time.monotonic() + seconds
            asyncio.get_running_loop().call_later(seconds, self._time_is_up, self.deadline)
            self.announce()

    def announce(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    def close(self) -> None:
        """Stops its clock, and ends the streams to its screens."""
        self.closed, self.deadline = True, None
        self.announce()

    def save_log(self) -> None:
        """A log that its owner has edited is theirs, and is left alone."""
        if (state := (self.match.settled, self._corrections, self.match.asked)) != self._logged:
            with suppress(InputError):
                LiveMatch(self.match, None).write_log(self.log)
            self._logged = state

    def _offered(self, who: str) -> list[Choice]:
        return self.presenter.choices(who) if self.match.asked == "lay" and who in self.match.waiting else []

    def _time_is_up(self, deadline: float) -> None:
        if deadline == self.deadline:
            size, laid = self.setup.volley, self.presenter.face_down
            self.play(
                *((who, {"lay": NO_CARD}) for who in self.match.waiting for _ in range(size - len(laid(who))))
            )

    def _play_on(self, aims: dict[str, str | None]) -> None:
        match, limit = self.match, len(self.match.history) + MOST_BOT_MOVES
        while len(match.history) < limit and (found := self._needs_nobody(aims)):
            who, moves = found
            for move in moves:
                match.play(who, move)
            if match.asked not in ("lay", "target"):
                aims.clear()

    def _needs_nobody(self, aims: dict[str, str | None]) -> tuple[str, list[Move]] | None:
        match, seats = self.match, self.plan.seats
        for who in match.waiting:
            if self._bots and seats[who] == "bot" and match.asked != "out":  # which is the table's to say
                by_chance = match.question and match.question.by_chance
                return who, [by_chance(who, self._luck.random())] if by_chance else self._bots(match, who)
            if move := self.presenter.forced(who, aims, secretly="phone" in seats.values()):
                return who, [move]
        return None

    def _commit(self, entry: Entry) -> None:
        try:
            self._journal.append(entry)
        except InputError:
            self._replay()  # what is not on the disk has not happened
            raise
        self._note(entry)
        if "undo" in entry:
            self._replay()
        self._take_stock()
        if self.match.asked != "lay" or "undo" in entry:
            self.deadline = None
        self.version += 1
        self.announce()

    def _note(self, entry: Entry) -> None:
        self._corrections += "undo" in entry or "overrule" in entry
        if "undo" in entry:
            self._taps.pop()
        else:
            self._taps.append(entry)

    def _replay(self) -> None:
        system = ON_THE_PAGE[self.setup.system]
        match = (system.beside_real_cards if self.real_cards else MATCHES[self.setup.system])(
            self.game, self.setup
        )
        try:
            for tap in self._taps:
                if "overrule" in tap:
                    who, wounds, zone, status = tap["overrule"]
                    match.overrule(who, Overruling(wounds, zone, frozenset(status)))
                for who, move in tap["moves"]:
                    (match.play if self.files_changed else match.push)(who, move)
        except InputError:
            raise InputError.at(
                Where.file(self.plan.title), "table.no-longer-fits", log=self.log.name
            ) from None
        self.match, self.presenter = match, system.presenter(match, self.words)
        self._take_stock()

    def _take_stock(self) -> None:
        self._aims: dict[str, str | None] = self._taps[-1]["aims"] if self._taps else {}
        self._moves_by = Counter(who for who, _ in self.match.history)
