"""The game that a log's `game` setting means."""

from collections.abc import Callable
from contextlib import suppress
from os.path import relpath
from pathlib import Path

from deckgen.files.bundle import GAMES, bundled_games
from deckgen.game import Game
from deckgen.loading.folders import is_game
from deckgen.loading.language import Language
from deckgen.logs.reading.file import LogFile
from deckgen.logs.reading.setting_rows import Setting, SettingRows
from deckgen.words import LANGS, InputError, Where, fold, hint


def game_of(file: LogFile, folder: Path, load: Callable[[Path | None], Game]) -> Game:
    """A folder, from the log's or the current one; else a nearby or bundled game, by id or name."""
    rows = SettingRows(Language())
    settings = [each for each in rows.read(file) if isinstance(each, Setting)]
    line, _, name = next((s for s in settings if s.value and rows.keys.find(s.word) == "game"), (0, "", ""))
    if name and (file.fighters or file.other_tables or any(rows.is_scenario(s.word) for s in settings)):
        return _named(name, Where(file.source, line), folder, load)
    if name:  # its tables may be headed in a language that only the game speaks
        with suppress(InputError):
            if (game := _named(name, Where(file.source, line), folder, load)).lang not in LANGS:
                return game
    return load(None)


def game_setting(game: Game, log: Path) -> str:
    """For a log saved there; blank for a bundled game. A log within its game's folder can move with it."""
    home, folder = game.folders[0].resolve(), log.resolve().parent
    if home.parent == GAMES.resolve():
        return ""
    return relpath(home, folder) if folder.is_relative_to(home) else str(home)


def _named(name: str, where: Where, folder: Path, load: Callable[[Path | None], Game]) -> Game:
    for place in (folder / name, Path(name)):
        if is_game(place):
            return load(place.resolve())
    folder = folder.resolve()
    nearby = filter(is_game, (folder, *folder.parents[:2], Path.cwd()))
    known = [*nearby, *(GAMES / each for each in bundled_games())]
    for place in known:
        if fold(place.name) == fold(name):
            return load(place)
    for game in map(load, known):
        if fold(name) in map(fold, game.name):
            return game
    remedy = hint(name, [place.name for place in known])
    raise InputError.at(where, "logs.no-such-game", word=name[:60], hint=remedy)
