"""Starting a game of one's own, as a copy of the starter or of another game."""

import json
import os
from pathlib import Path

from deckgen.files import TEMPLATES
from deckgen.files.bundle import is_bundled
from deckgen.files.disk import MB, decode, own_file, read_bytes, shown
from deckgen.game.game import FORMAT
from deckgen.loading.editions import EDITIONS_FILE
from deckgen.loading.folders import find_game, game_file
from deckgen.printing.schemas import kind_of, schemas
from deckgen.printing.staging import staged
from deckgen.words import LANGS, InputError, Where, Words

LARGEST_COPIED = 50 * MB

_SCHEMAS = Path("schemas")
_NOT_COPIED = ("output", _SCHEMAS.name, EDITIONS_FILE)
_EDITOR_HINT = "# yaml-language-server: $schema="


def start_game(folder: Path, words: Words, source: str | None = None) -> list[Path]:
    """Writes a game into `folder`, whole or not at all, and returns its files. Overwrites nothing."""
    if game_file(folder, "game"):
        raise InputError.at(Where.file(shown(folder)), "init.already-a-game")
    if source is None and words.lang not in LANGS:
        raise InputError.at(Where.file("--lang"), "translating.no-starter", lang=words.lang)
    original = TEMPLATES / "starter" / words.lang if source is None else find_game(source)
    files = {name: _copy_of(original, name) for name in _files_in(original)}
    for kind, schema in schemas(words).items():
        files[_schema_file(kind)] = (json.dumps(schema, indent=2, ensure_ascii=False) + "\n").encode()
    for path in (folder / each for name in files for each in (name, *name.parents)):
        if os.path.lexists(path) and not path.is_dir():
            raise InputError.at(Where.file(shown(path)), "init.in-the-way")
    with staged(folder, {}) as staging:
        for name, data in files.items():
            staging.write(name.as_posix(), data)
    return [folder / name for name in files]


def _schema_file(kind: str) -> Path:
    return _SCHEMAS / f"{kind}.schema.json"


def _files_in(game: Path) -> list[Path]:
    names = (path.relative_to(game) for path in sorted(game.rglob("*")) if path.is_file())
    return [
        name
        for name in names
        if name.parts[0] not in _NOT_COPIED and not any(part.startswith(".") for part in name.parts)
    ]


def _copy_of(game: Path, name: Path) -> bytes:
    """The file, under a first line that tells editors where its schema is."""
    data = read_bytes(own_file(game, name), LARGEST_COPIED)
    if (kind := kind_of(name)) is None:
        return data
    lines = [line for line in decode(data).splitlines(keepends=True) if not line.startswith(_EDITOR_HINT)]
    if kind == "game" and is_bundled(game):  # always of the newest format, which a copy has to say
        lines = [f"format: {FORMAT}\n" if line.startswith("format:") else line for line in lines]
    schema = "../" * (len(name.parts) - 1) + _schema_file(kind).as_posix()
    return f"{_EDITOR_HINT}{schema}\n{''.join(lines)}".encode()
