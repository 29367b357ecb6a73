"""Walking a log's beats: who is in, whether every beat is there, and when play should have stopped."""

from collections.abc import Iterator
from typing import Self

from deckgen.engine import few
from deckgen.engine.volley.conflict import contested
from deckgen.engine.volley.goals import RESULTS
from deckgen.engine.volley.record import opening_row
from deckgen.engine.volley.standing import Moment
from deckgen.game import Game, Log
from deckgen.referee.verdict import Finding, Ruling
from deckgen.referee.volley import consequences, intentions
from deckgen.referee.volley.beats import play_beat, play_results
from deckgen.referee.volley.logged import LoggedCard, LoggedConflict, LoggedStanding
from deckgen.referee.volley.schedule import BeatRows, moment, schedule
from deckgen.words import Message


def _is_unplayed(log: Log) -> bool:
    """As a match writes it before the first beat."""
    return all(row == opening_row(row.who)._replace(line=row.line, column=row.column) for row in log.plays)


class Replay:
    def __init__(self, game: Game, log: Log) -> None:
        self.log, self.conflict = log, LoggedConflict(game, log)
        self._check_fighters()
        self.groups = [] if _is_unplayed(log) else schedule(log.plays, self.conflict.notes)
        self.last_card = {
            who: group.time for group in self.groups if group.time[1] != RESULTS for who in group.who
        }
        self.arrivals: list[tuple[Moment, str]] = []
        self.told_over = False
        self._find_arrivals()

    def beats(self) -> Iterator[list[LoggedCard]]:
        """Plays the log, and yields the cards of each beat and of each Results."""
        for cards in self._play():
            for card in cards:
                card.after = card.holder.snapshot
            yield cards

    def _play(self) -> Iterator[list[LoggedCard]]:
        conflict = self.conflict
        previous: BeatRows | None = None
        for group in self.groups:
            if previous and group.time[0] > previous.time[0]:
                self._pass_unwritten_results(previous)
            while self.arrivals and self.arrivals[-1][0] <= group.time:
                conflict.admit(conflict.fighters[self.arrivals.pop()[1]])
            if previous is None or group.stray or group.time[0] != previous.time[0]:
                intentions.remind(conflict)
                conflict.open_round()
            self._check_time(group, previous)
            previous, conflict.now = group, group.time
            if group.rows[0].beat is None:
                yield play_results(conflict, group.rows)
            elif not conflict.over or self._resumes(group):
                self._excuse_absences(group)
                yield play_beat(conflict, group.rows)
        conflict.remove(
            [each for each in conflict.present if each.plays_on]
        )  # they play no more, so they fall
        if previous and previous.time[1] >= self.log.volley:
            self._pass_unwritten_results(previous)
        intentions.check_winner(conflict, self.log)

    def _pass_unwritten_results(self, last: BeatRows) -> None:
        """Goals are judged at the end of a Round, whether or not the log has rows for its Results."""
        if self.conflict.goals.owners and last.time[1] != RESULTS:
            if last.time[1] < self.log.volley and not self.conflict.over:
                self._forget(zones=True)  # before a goal is judged by where they stood too early
            play_results(self.conflict, [])

    def play_through(self) -> Self:
        for _ in self._play():
            pass
        return self

    def ruling(self) -> Ruling:
        return Ruling(self.conflict.notes.findings, self.conflict.notes.unchecked, self.conflict.outcome())

    def _check_fighters(self) -> None:
        notes = self.conflict.notes
        for fighter in self.log.fighters:
            if not fighter.intention:
                message = Message("volley.no-intention", who=fighter.name)
                notes.add(Finding(fighter.line, "no-intention", message))
            if fighter.character is None:
                known = few(list(self.conflict.game.characters))
                message = Message("volley.unknown-character", who=fighter.name, known=known)
                notes.add(Finding(fighter.line, "unknown-character", message, "warning"))
                notes.skip("character", fighter.name)

    def _find_arrivals(self) -> None:
        """Whoever joins waits outside until that Round, unless they are coming back."""
        seen: set[str] = set()
        waiting = []
        for group in self.groups:
            for row in group.rows:
                if "joins" in row.status:
                    self.arrivals.append((group.time if row.beat is None else (group.time[0], 0), row.who))
                    if row.who not in seen:
                        waiting.append(self.conflict.fighters[row.who])
                if row.status and row.status & {"joins", "out", "leaves"}:
                    seen.add(row.who)
        self.arrivals.sort(reverse=True)
        self.conflict.seat(waiting, present=False)

    def _check_time(self, group: BeatRows, previous: BeatRows | None) -> None:
        conflict, size, (round_, beat) = self.conflict, self.log.volley, group.time
        if previous is None and (round_ > 1 or beat == RESULTS):
            self._forget(zones=False)
            conflict.notes.skip("late-start", round_)
        if conflict.over or group.stray or (previous and previous.stray):
            return
        if beat != RESULTS and not 1 <= beat <= size:
            conflict.notes.error(group.rows[0], "volley-size", "extra-beat", beat=beat, size=size)
        if previous is None:
            due = group.time if beat == RESULTS else (round_, 1)
        else:
            was_round, was_beat = previous.time
            due = (was_round + 1, 1) if was_beat >= size else (was_round, was_beat + 1)
        # Where someone may have fallen unrecorded, the Results may rightly come early.
        if group.time > due and (beat != RESULTS or contested(self._still_up(group))):
            conflict.notes.error(group.rows[0], "volley-size", "beat-missing", due=moment(due), size=size)
            self._forget(zones=True)

    def _forget(self, *, zones: bool) -> None:
        self.conflict.steps_in_doubt = True
        for fighter in self.conflict.present:
            consequences.forget(self.conflict, fighter, zone=zones)

    def _resumes(self, group: BeatRows) -> bool:
        """A card after the end. Whoever plays is back in, and play goes on if that makes two sides."""
        conflict = self.conflict
        if not self.told_over:
            self.told_over = True
            side, _, by_goal = conflict.ending or (None, {}, False)
            phrase = ("over-by-goal" if by_goal else "over") + ("" if side else "-for-all")
            conflict.notes.error(group.rows[0], "conflict-over", phrase, side=side)
        playing = [conflict.fighters[row.who] for row in group.rows]
        if contested([*conflict.present, *playing]):
            conflict.over = False
            for fighter in playing:
                conflict.admit(fighter)
        return not conflict.over

    def _still_up(self, group: BeatRows) -> list[LoggedStanding]:
        """A fighter who may have fallen, and never plays again, did fall."""
        return [
            each
            for each in self.conflict.present
            if self.last_card.get(each.name, (-1, 0)) >= group.time or not each.may_be_out
        ]

    def _excuse_absences(self, group: BeatRows) -> None:
        conflict = self.conflict
        absent = [each for each in conflict.present if each.name not in group.who]
        if absent and contested(up := self._still_up(group)):
            conflict.remove(gone := [each for each in absent if each not in up])
            for fighter in gone:
                conflict.notes.skip("fall", fighter.name)
        if group.stray:
            for fighter in absent:
                fighter.missing = True
