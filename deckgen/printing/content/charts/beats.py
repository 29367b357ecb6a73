"""Charts of `volley`, read off the engine as it plays the log."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain

from deckgen.engine import FATES
from deckgen.engine.volley.standing import Snapshot
from deckgen.game import NO_CARD, NO_TACTIC, Game, Log, Play
from deckgen.printing.content.charts.chart import Chart, ChartCell, FindingCounter, Lane, Mark, remarks_of
from deckgen.printing.content.mechanics import counted
from deckgen.referee.verdict import Finding, Ruling
from deckgen.referee.volley.logged import LoggedCard
from deckgen.referee.volley.replay import Replay
from deckgen.words import Term, Words


class BeatCharts:
    def __init__(self, game: Game, log: Log, words: Words, told: Ruling) -> None:
        self.game, self.log, self.words, self.counter = game, log, words, FindingCounter(words, told)
        replay = Replay(game, log)
        self._cards: dict[Play, LoggedCard] = {}
        self._steps: dict[Play, int] = {}  # that its side has on the place, after a card that marked one
        self._fates: dict[Play, str] = {}  # of their Intention, after a row of the Results
        for card in chain.from_iterable(replay.beats()):
            self._cards[card.row] = card
            if card.row.beat is None and card.holder.goal:
                self._fates[card.row] = card.holder.intentions[-1].status
            if card.marked and card.site:
                self._steps[card.row] = replay.conflict.goals.steps[card.holder.side, card.site.name]
        self._findings: defaultdict[tuple[int, str | None], list[Finding]] = defaultdict(list)
        for finding in replay.ruling().findings:
            self._findings[finding.line, finding.column].append(finding)
        self._before = {each.name: Snapshot(each.hurt, each.zone, (), present=True) for each in log.fighters}

    def turns(self) -> Iterator[Chart]:
        """A chart a Round. Findings about the settings or the fighters come first, with no grid."""
        on_rows = {(row.line, row.column) for row in self.log.plays}
        for place in sorted(self._findings.keys() - on_rows, key=lambda place: place[0]):
            self.counter.on(self._findings.pop(place))
        if general := self.counter.take():
            yield Chart("", (), (), general)
        rounds: defaultdict[int, list[Play]] = defaultdict(list)
        for row in self.log.plays:
            rounds[row.round].append(row)
        for number, rows in rounds.items():
            yield self._chart(number, rows)

    def _chart(self, number: int, rows: list[Play]) -> Chart:
        words, written = self.words, {row.beat for row in rows}
        numbered = sorted({*range(1, self.log.volley + 1), *(beat for beat in written if beat is not None)})
        beats = [*numbered, None] if None in written else numbered
        cells: defaultdict[str, dict[int | None, ChartCell]] = defaultdict(dict)
        for row in rows:
            mark = self._mark(row)._replace(remarks=remarks_of(row, words))
            cells[row.who].setdefault(row.beat, ChartCell()).marks.append(mark)
        vacant = ChartCell("vacant")
        lanes = [
            Lane(
                each.name,
                words.say(self.log.side_name(each.side or "")),
                [cells[each.name].get(beat, vacant) for beat in beats],
            )
            for each in self.log.fighters
            if each.name in cells
        ]
        columns = [words.label("results") if b is None else words("boards.beat", number=b) for b in beats]
        return Chart(words("charts.round", round=number), columns, lanes, self.counter.take(), wide=True)

    def _mark(self, row: Play) -> Mark:
        card, maneuver = self._cards.get(row), self.game.maneuvers.get(row.maneuver or NO_CARD)
        findings = self.counter.on(self._findings.pop((row.line, row.column), ()))
        named = card.named.holder.name if card and card.named and len(self.log.fighters) > 2 else None
        details = [self.words("charts.at", target=target)] if (target := row.target or named) else []
        details += self._execution(card) if card and maneuver else ()
        details += [self._status(status) for status in sorted(row.status)]
        details += [f"“{row.intention}”"] if row.intention else []
        changes = (
            " · ".join([*self._gains(card), *self._changes(row, card.after)]) if card and card.after else ""
        )
        if maneuver is None:
            text = "" if row.beat is None else self.words.term(NO_CARD)
            details = details or ([] if text else [self._status(self._fates.get(row, "open"))])
            return Mark(text, color="muted", details=details, stress=changes, findings=findings)
        name, icon = self.words.say(maneuver.name), maneuver.icon or "kind-maneuver"
        return Mark(name, icon, maneuver.color, details=details, stress=changes, findings=findings)

    def _execution(self, card: LoggedCard) -> Iterator[str]:
        words, row = self.words, card.row
        if card.settled:
            yield words.term(card.effect)
            return
        tactic = words.say(card.tactic.name if card.tactic else Term(NO_TACTIC))
        if card.site or card.closes_in:
            tactic = words("logs.works-on" if card.site else "logs.closes-in")
        yield f"{words.term(card.effect)} · {tactic}"
        outcome = [words.say(card.grade.label)] if card.grade else []
        if row.roll is not None and card.rolls:
            against = card.roll and card.roll.against
            outcome.insert(0, str(row.roll) if against is None else f"{row.roll}/{against}")
        # A failed roll that does not work says so already.
        if card.tactic and card.works is not None and (card.works or not card.grade or card.grade.succeeds):
            outcome.append(words("charts.works" if card.works else "charts.fails"))
        if outcome:
            yield " · ".join(outcome)

    def _gains(self, card: LoggedCard) -> Iterator[str]:
        if card.site and card.marked:
            yield self.words("logs.marks-step", n=self._steps[card.row], steps=card.site.steps)
        elif card.site and card.works and (card.taken or card.wounded):
            yield self.words("logs.step-spoiled")
        if card.healed:
            yield self.words("logs.healed", n=card.healed)

    def _changes(self, row: Play, after: Snapshot) -> Iterator[str]:
        words, before = self.words, self._before[row.who]
        self._before[row.who] = after
        for term, was, now in (("wounds", before.wounds, after.wounds), ("zone", before.zone, after.zone)):
            if now is not None and now != was:
                yield f"{words.label(term)}\xa0{now}"
        for token, count in (Counter(after.tokens) - Counter(before.tokens)).items():
            yield "+" + counted(words, self.game.tokens[token], count)
        if before.present and not after.present and not row.status & {"out", "leaves"}:
            yield self._status("out")

    def _status(self, status: str) -> str:
        return self.words.term(status) if status in FATES else self.words(f"charts.{status}")
