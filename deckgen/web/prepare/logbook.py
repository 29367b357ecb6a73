"""The campaign's `logs/`: what it holds, adding to it, and refereeing within the folder."""

import os
import re
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from starlette.exceptions import HTTPException

from deckgen.check import Refereed, Unreadable, examine
from deckgen.files.disk import MB, listing
from deckgen.files.table.rows import MOST_BYTES
from deckgen.game import Game
from deckgen.loading.folders import PARTY, TABLES, YAML
from deckgen.loading.language import Language
from deckgen.logs.reading.file import read_log_file
from deckgen.logs.reading.setting_rows import Setting, SettingRows
from deckgen.printing.staging import staged
from deckgen.web.campaign import LOGS, Campaign, numbered
from deckgen.words import LANGS, InputError, Where, slug

SUFFIXES = (*TABLES, ".txt", ".md", *YAML, ".json")
_PLAIN_NAME = re.compile(r"\w[\w .()-]{0,79}")


def listed(campaign: Campaign) -> list[Path]:
    """The latest first."""
    return sorted(filter(is_log, listing(campaign.path(LOGS))), key=lambda path: -path.stat().st_mtime_ns)


def is_log(path: Path) -> bool:
    """As against the characters and scenarios that lie beside logs."""
    if path.is_symlink() or not path.is_file() or path.name[0] in ".~" or path.stem.lower() == PARTY:
        return False
    if path.suffix.lower() in YAML:
        with suppress(InputError):
            return bool(read_log_file(path).play)
        return False
    return path.suffix.lower() in SUFFIXES


def log_named(campaign: Campaign, name: str) -> Path:
    if not (found := next((path for path in listing(campaign.path(LOGS)) if path.name == name), None)):
        raise HTTPException(404)
    return campaign.path(LOGS, found.name)


def add(campaign: Campaign, name: str, data: bytes) -> Path:
    """Under its own name if that is plain and free, since a log calls its characters' files by theirs."""
    given = PureWindowsPath(name)
    if given.suffix.lower() not in SUFFIXES:
        raise InputError.at(Where.file(given.name[:80]), "prepare.not-a-log", kinds=SUFFIXES)
    if len(data) > MOST_BYTES:
        raise InputError.at(Where.file(given.name[:80]), "problems.file-too-big", most=MOST_BYTES // MB)
    stem = given.stem if _PLAIN_NAME.fullmatch(given.stem) else slug(given.stem)[:60]
    names = (each + given.suffix for each in numbered(stem))
    with staged(campaign.path(LOGS), {}) as staging:
        free = next(each for each in names if staging.write(each, data))
    return staging.folder / free


def refereed(campaign: Campaign, path: Path) -> Refereed | Unreadable:
    words = campaign.words()
    try:
        game = _game_of(campaign, path)
        speaks = words.lang in LANGS or game.folders == campaign.game().folders
        return examine(path, game, words.lang if speaks else None)
    except InputError as error:
        return Unreadable(path, words, tuple(error.problems))


def _game_of(campaign: Campaign, path: Path) -> Game:
    """The campaign's or a bundled one. `deckgen check` would follow the log's word to any folder."""
    rows, file = SettingRows(Language()), read_log_file(path)
    settings = (each for each in rows.read(file) if isinstance(each, Setting))
    line, _, name = next((s for s in settings if s.value and rows.keys.find(s.word) == "game"), (0, "", ""))
    if not name or Path(os.path.normpath(path.parent / name)) == campaign.folder:
        return campaign.game()
    return campaign.game_called(name, Where(file.source, line))
