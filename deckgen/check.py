"""Checking a log: its game found, its file read, its play refereed, and the verdict put into words."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from deckgen.engine import Outcome
from deckgen.files.disk import encoding_warnings, shown
from deckgen.game import Game, Log
from deckgen.loading.dice import on_chosen_dice
from deckgen.loading.game import load_game
from deckgen.loading.words import checked_words, words_for
from deckgen.logs.reading import interpret
from deckgen.logs.reading.file import LogFile, landmarks, read_log_file
from deckgen.logs.reading.games import game_of
from deckgen.referee.echoes import told_once
from deckgen.referee.systems import referee
from deckgen.referee.verdict import Finding, Ruling, rule_of
from deckgen.words import LANGS, InputError, Lang, Problem, Severity, Where, Words

Verdict = Literal["legal", "illegal", "unreadable"]

_PICTURES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".pdf")


def is_photo(path: Path) -> bool:
    """Whether it is for `deckgen.photos` to read."""
    return path.suffix.lower() in _PICTURES


@dataclass(frozen=True, slots=True)
class WordedFinding:
    line: int  # 0 when it is about the whole file, or about another one
    rule: str
    severity: Severity
    message: str


@dataclass(frozen=True, slots=True)
class CheckedLog:
    """One log of `deckgen check --format json`."""

    path: str
    verdict: Verdict
    findings: tuple[WordedFinding, ...]
    unchecked: tuple[str, ...]
    outcome: Outcome

    def as_json(self) -> dict[str, Any]:
        """What is listed here is promised to programs."""
        outcome = self.outcome
        return {
            "path": self.path,
            "verdict": self.verdict,
            "findings": [asdict(finding) for finding in self.findings],
            "unchecked": list(self.unchecked),
            "outcome": {
                "finished": outcome.finished,
                "winner": outcome.winner,
                "intentions": [
                    {"who": fate.who, "intention": fate.intention, "status": fate.status}
                    for fate in outcome.intentions
                ],
                "fighters": [
                    {"who": end.who, "wounds": end.wounds, "zone": end.zone, "out": end.out}
                    for end in outcome.fighters
                ],
            },
        }


class Refereed(NamedTuple):
    """A log that could be read, with the referee's ruling."""

    path: Path
    words: Words
    game: Game
    log: Log
    ruling: Ruling

    def checked(self) -> CheckedLog:
        ordered = sorted(self.ruling.findings, key=lambda each: each.line)
        findings = tuple(WordedFinding(f.line, f.rule, f.severity, self._say(f)) for f in ordered)
        unchecked = tuple(map(self.words.say, self.ruling.unchecked))
        verdict: Verdict = "legal" if self.ruling.legal else "illegal"
        return CheckedLog(str(self.path), verdict, findings, unchecked, self.ruling.outcome)

    def _say(self, finding: Finding) -> str:
        if finding.column is None:
            return self.words.say(finding.message)
        return self.words("logs.in-column", column=finding.column, message=finding.message)


class Unreadable(NamedTuple):
    path: Path
    words: Words
    problems: tuple[Problem, ...]

    def checked(self) -> CheckedLog:
        findings = tuple(map(self._worded, self.problems))
        return CheckedLog(str(self.path), "unreadable", findings, (), Outcome())

    def _worded(self, problem: Problem) -> WordedFinding:
        where, message = problem.where, self.words.say(problem.message)
        rule = rule_of(problem)
        if where.source.path == shown(self.path):
            return WordedFinding(where.line, rule, problem.severity, message)
        return WordedFinding(0, rule, problem.severity, f"{where}: {message}")


def check_log(
    path: str | Path,
    game: Game | str | Path | None = None,
    lang: Lang | None = None,
    *,
    dice: str | None = None,
) -> CheckedLog:
    """Referees a log. Bad input raises nothing: its verdict is `unreadable`.

    `game` is a loaded game, a folder or a bundled game's name. By default it is the one that the log names,
    else the current folder if it holds a `game.yaml`, else `fog-of-war`.
    `dice` are for a log that names none.
    """
    return examine(Path(path), game, lang, dice=dice).checked()


def examine(
    path: Path,
    game: Game | str | Path | None,
    lang: Lang | None,
    load: Callable[[str | Path | None], Game] = load_game,
    dice: str | None = None,
) -> Refereed | Unreadable:
    """Reads and referees a log. A caller with many logs passes a `load` that remembers the games."""
    words, file = words_for(None, lang), None
    try:
        if game is not None:
            game = game if isinstance(game, Game) else load(game)
            words = checked_words(game, lang)
        file = read_log_file(path)
        if game is None:
            game = game_of(file, path.parent, load)
            words = checked_words(game, lang)
        if words.lang not in LANGS:  # its headings may be in the game's own words
            file = read_log_file(path, landmarks(game, lang))
        return refereed(path, file, on_chosen_dice(game, dice), path.parent, words, lang)
    except InputError as error:
        # A warning about the file, such as a guessed encoding, may be the cause of the problems.
        return Unreadable(path, words, (*error.problems, *(file.warnings if file else ())))


def refereed(
    path: Path, file: LogFile, game: Game, folder: Path, words: Words, lang: Lang | None
) -> Refereed:
    """`folder` holds the files that the log names. Raises `InputError` if it cannot be read."""
    log, ruling, warnings = interpret(file, game, folder, lang)
    game = game.on_dice(log.dice.name)
    if not log.rows:
        raise InputError.at(Where(file.source), "logs.no-play")
    ruling = told_once(game, log, ruling or referee(game, log))
    # Excel saves Spanish logs as Windows-1252, so that guess is told without counting as a finding.
    guesses = [each.message for each in encoding_warnings(file.source)]
    findings = (*(each for each in warnings if each.message not in guesses), *ruling.findings)
    return Refereed(path, words, game, log, Ruling(findings, (*guesses, *ruling.unchecked), ruling.outcome))
