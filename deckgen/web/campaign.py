"""The folder that is served. It is an ordinary game, read again whenever one of its files changes."""

import asyncio
import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from deckgen.files.bundle import DEFAULT_GAME, GAMES, bundled_games
from deckgen.files.disk import listing, own_file, shown
from deckgen.files.fields import Entry
from deckgen.game import Game
from deckgen.loading.folders import is_game
from deckgen.loading.game import declared_lang, load_game
from deckgen.loading.words import words_for
from deckgen.printing.kit import set_up
from deckgen.printing.layout import PrintJob
from deckgen.words import InputError, Lang, Where, Words, fold, hint

T = TypeVar("T")
E = TypeVar("E", bound=Entry)

PRIVATE = ".deckgen"  # holds the host's key and the fights in play
LOGS = "logs"
_READ = (
    "characters",
    "scenarios",
    "dice",
    "decks",
    "icons",
    "fonts",
    "templates",
    "templates/cards",
    "templates/sheets",
    "templates/words",
)


def files_of(game: Path) -> list[Path]:
    """Those that loading or printing it may read, but for art."""
    paths = (each for name in ("", *_READ) for each in listing(game / name))
    return [path for path in paths if os.path.isfile(path)]  # noqa: PTH113


def numbered(stem: str) -> Iterator[str]:
    """Names to try until one is free: `ines`, `ines-2`..."""
    return (f"{stem}-{number}" if number > 1 else stem for number in count(1))


class Campaign:
    def __init__(self, folder: Path, lang: Lang | None = None) -> None:
        self.folder, self._lang = folder.absolute(), lang
        self._loaded: tuple[object, Game] | None = None
        self._job: PrintJob | None = None
        self._slow, self._apart = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        try:
            self.key = self._own_key()
        except OSError as error:
            where = Where.file(shown(self.folder))
            raise InputError.at(where, "problems.cannot-write", reason=error.strerror) from None

    def path(self, *parts: str) -> Path:
        """Raises `InputError` if the name, or a link on the way, leads out of the folder."""
        return own_file(self.folder, Path(*parts))

    def game(self) -> Game:
        """The folder's game, or until it has a `game.yaml` the bundled one. Raises `InputError`."""
        stamp = self._stamp()
        if self._loaded is None or self._loaded[0] != stamp:
            self._loaded = stamp, load_game(self.folder if is_game(self.folder) else GAMES / DEFAULT_GAME)
        return self._loaded[1]

    def game_called(self, name: str, where: Where) -> Game:
        """This one or a bundled one, by folder or else by printed name. The page reads no other folder."""
        if fold(name) in (fold(self.folder.name), fold(self.folder.resolve().name)):
            return self.game()
        if fold(name) in bundled_games():
            return load_game(GAMES / fold(name))
        for game in chain([self.game()], (load_game(GAMES / each) for each in bundled_games())):
            if fold(name) in map(fold, game.name):
                return game
        remedy = hint(name, [self.folder.name, *bundled_games()])
        raise InputError.at(where, "prepare.foreign-game", word=name[:60], hint=remedy)

    def words(self) -> Words:
        """In the game's language, even while the game is faulty."""
        with suppress(InputError):
            return words_for(self.game(), self._lang)
        return words_for(None, self._lang or declared_lang(self.folder))

    def follow_game_language(self) -> None:
        """One that is chosen on the page comes before `--lang`."""
        self._lang = self._job = None

    def job(self) -> PrintJob:
        """Kept until the game changes, with all that it has laid out. Use it only within `slowly`."""
        if self._job is None or self._job.game is not self.game():
            self._job = set_up(self.game(), self._lang)
        return self._job

    def own_first(self, entries: Iterable[E]) -> tuple[list[E], list[E]]:
        """Those written in this folder, and the others."""
        own: list[E] = []
        others: list[E] = []
        for each in entries:
            is_own = Path(each.where.source.path).absolute().is_relative_to(self.folder)
            (own if is_own else others).append(each)
        return own, others

    def told(self, error: InputError, folder: Path | None = None) -> InputError:
        """With each file named from the campaign's folder, or from the `folder` that stood in for it."""

        def placed(where: Where) -> Where:
            path = Path(where.source.path).absolute()
            if not (where.source.path and path.is_relative_to(root := folder or self.folder)):
                return where
            return where._replace(source=replace(where.source, path=path.relative_to(root).as_posix()))

        return InputError(each._replace(where=placed(each.where)) for each in error.problems)

    async def slowly(self, work: Callable[[], T], *, prints: bool = True) -> T:
        """Works without holding up the table. Two print runs must not overlap; a simulation queues apart."""
        return await asyncio.wrap_future((self._slow if prints else self._apart).submit(work))

    def _stamp(self) -> object:
        found = []
        for path in files_of(self.folder):
            with suppress(OSError):
                found.append((path, (state := path.stat()).st_mtime_ns, state.st_size))
        return found

    def _own_key(self) -> str:
        """It is kept, so that a restart shuts nobody out. To change it, delete its file."""
        (private := self.path(PRIVATE)).mkdir(0o700, parents=True, exist_ok=True)
        if not (ignore := self.path(PRIVATE, ".gitignore")).exists():
            ignore.write_text("*\n")
        path = self.path(PRIVATE, "key")
        if not path.is_file() or len(key := path.read_text("ascii", "ignore").strip()) < 16:
            with os.fdopen(
                os.open(private / "key", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w"
            ) as file:
                file.write(key := secrets.token_urlsafe(18))
        return key
