"""Finding a game's folder, those of the games that it extends, and the files in them."""

import os
from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import Path

from deckgen.files import read_map
from deckgen.files.bundle import DEFAULT_GAME, GAMES, bundled_games
from deckgen.files.disk import exists, inside, listing, own_file, shown
from deckgen.files.fields import scalar
from deckgen.files.located import Map, merge
from deckgen.files.records import Problems, by_id
from deckgen.words import fold, hint
from deckgen.words.problems import InputError, Refusal, Where, refusals_at

YAML = (".yaml", ".yml")
TABLES = (".csv", ".xlsx", ".tsv", ".ods")
PARTY = "characters"
DECKS = "decks"
LONGEST_ANCESTRY = 8
MOST_FILES = 1000
UNREADABLE = "unreadable"


def game_file(folder: Path, stem: str, suffixes: Sequence[str] = YAML) -> Path | None:
    """Finds the file `stem` with one of `suffixes`, in upper or lower case."""
    place = own_file(folder, Path(stem).parent)
    wanted = {Path(stem).name + suffix for suffix in suffixes}
    names = [path.name for path in listing(place) if path.name.lower() in wanted]
    found = [own_file(folder, Path(stem).parent / name) for name in names]
    if len(found) > 1:
        raise InputError.at(Where.file(shown(found[1])), "problems.two-files", other=found[0].name)
    return found[0] if found else None


def tactics_file(folder: Path) -> Path | None:
    """A `.tsv` or `.ods` gives way to any other, which may have been exported from it."""
    return game_file(folder, "tactics", YAML + TABLES[:2]) or game_file(folder, "tactics", TABLES[2:])


def party_file(folder: Path) -> Path | None:
    """The `characters.csv` or workbook of any folder, which is not listed unless it has one."""
    if not any(exists(folder / (stem + suffix)) for stem in (PARTY, PARTY.title()) for suffix in TABLES):
        return None
    return game_file(folder, PARTY, TABLES[:2]) or game_file(folder, PARTY, TABLES[2:])


def party_files(folder: Path) -> list[Path]:
    """All that are named as a party's table is."""
    return [path for path in listing(folder) if path.name.lower() in (PARTY + suffix for suffix in TABLES)]


def has_decks(folders: Sequence[Path]) -> bool:
    return any((folder / DECKS).is_dir() for folder in folders)


def is_game(folder: Path) -> bool:
    """Says whether it has a `game.yaml`. Listing it for each of a thousand logs there would be slow."""
    endings = (*YAML, *map(str.upper, YAML))
    return any(exists(folder / (stem + ending)) for stem in ("game", "Game", "GAME") for ending in endings)


def _bundled(name: str) -> Path | None:
    return GAMES / fold(name) if fold(name) in bundled_games() else None


def find_game(name: str | Path | None) -> Path:
    """A folder, a bundled game's name, or by default the current folder if it is a game."""
    if name is None:
        return Path.cwd() if os.access(".", os.R_OK) and is_game(Path.cwd()) else GAMES / DEFAULT_GAME
    folder = Path(name)
    if folder.stem == "game" and folder.suffix in YAML:
        folder = folder.parent
    if is_game(folder):
        return folder.absolute()
    if bundled := _bundled(str(name)):
        return bundled
    where = Where.file(name)
    if exists(folder):
        raise InputError.at(where, "problems.no-game-file")
    raise InputError.at(where, "problems.no-such-game", hint=hint(str(name), bundled_games()))


def with_ancestors(node: Map, parent_named: Callable[[str], Map]) -> list[Map]:
    """Follows `extends`: gives `node`, then its parent, then its parent's parent, and so on."""
    chain = [node]
    while (name := chain[-1].get("extends")) is not None:
        with refusals_at(chain[-1].places["extends"]):
            chain.append(parent_named(scalar(name)))
            if len({(os.path.realpath(each.where.source.path), each.where.line) for each in chain}) < len(
                chain
            ):
                raise Refusal("problems.circular-extends", word=name)
            if len(chain) > LONGEST_ANCESTRY:
                raise Refusal("problems.long-extends", most=LONGEST_ANCESTRY)
    return chain


def ancestry(folder: Path, problems: Problems, standard: Callable[[Map], Map]) -> dict[Path, Map]:
    """Reads the `game.yaml` of `folder`, then of each game that it extends, through `standard`."""
    folders: list[Path] = []

    def read(game: Path) -> Map:
        folders.append(game)
        return standard(read_map(game_file(game, "game") or game / "game.yaml", problems))

    chain = with_ancestors(read(folder), lambda name: read(_bundled(name) or _parent(folders, name)))
    return dict(zip(folders, chain, strict=True))


def _parent(folders: list[Path], name: str) -> Path:
    try:
        parent = inside(folders[0], (folders[-1] / name).absolute())
    except Refusal:
        raise Refusal("problems.extends-outside", word=name, games=bundled_games()) from None
    if not is_game(parent):
        raise Refusal("problems.no-such-game", hint=hint(name, bundled_games()))
    return parent


def inherited(layers: Sequence[Map]) -> Map:
    """Lays the first map over the second, that over the third, and so on."""
    return reduce(merge, reversed(layers))


def read_subfolders(folders: Sequence[Path], name: str, problems: Problems) -> list[Map]:
    """The files of a subfolder such as `characters/`, by id, in each of `folders`.

    One that cannot be read is reported, and stands as `UNREADABLE`.
    """
    layers = []
    for folder in folders:
        place = own_file(folder, name)
        entries = Map(Where.file(shown(place)))
        # Editors and macOS leave hidden companions beside a file.
        paths = [path for path in listing(place) if path.suffix.lower() in YAML and path.name[0] not in ".~#"]
        if len(paths) > MOST_FILES:
            raise InputError.at(entries.where, "problems.too-many", word=name, most=MOST_FILES)
        for path in paths:
            where = Where.file(shown(path))
            if path.stem in entries:
                problems.add(where, "problems.two-files", other=entries.places[path.stem].source.path)
            entries.put(path.stem, UNREADABLE, where)
            with problems.caught(where):
                entry = read_map(own_file(folder, Path(name, path.name)), problems)
                # An empty file removes an extended game's namesake.
                entries.put(path.stem, entry if entry or folder == folders[-1] else None, entry.where)
        layers.append(by_id(entries, problems))
    return layers
