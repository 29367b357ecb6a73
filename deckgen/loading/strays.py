"""Files that look meant for a game but will not be read, such as Notepad's `tactics.yaml.txt`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from deckgen.files.disk import MB, exists, listing, own_file, read_source, shown
from deckgen.loading.folders import PARTY, TABLES, YAML, party_files, tactics_file
from deckgen.words import InputError, Message, Problem, Where
from deckgen.words.vocabulary import fold, nearest

_FILES = ("game", "maneuvers", "matrix", "tactics", "intentions")
_SUBFOLDERS = ("characters", "scenarios", "dice")
_OTHER_FOLDERS = ("templates", "art", "decks", "icons", "fonts", "logs", "output", "schemas")
_DATA = {*YAML, *TABLES, ".json", ".toml", ".xls", ".xlsm", ".numbers", ".yam", ".ymal"}
_MOST_OPENED = 30
# By a word in the name of a file or folder, the place where such things are read.
_PLACES = {
    **dict.fromkeys(("game", "juego", "tokens", "fichas", "terms", "terminos"), "game.yaml"),
    **dict.fromkeys(("maneuvers", "maniobras"), "maneuvers.yaml"),
    **dict.fromkeys(("matrix", "matriz"), "matrix.yaml"),
    **dict.fromkeys(("tactics", "tacticas"), "tactics.yaml"),
    **dict.fromkeys(("intentions", "intenciones"), "intentions.yaml"),
    **dict.fromkeys(("theme", "tema"), "templates/theme.yaml"),
    **dict.fromkeys(("characters", "personajes"), "characters/"),
    **dict.fromkeys(("scenarios", "escenarios"), "scenarios/"),
    **dict.fromkeys(("dice", "dados"), "dice/"),
    **dict.fromkeys(("templates", "plantillas"), "templates/"),
}


def strays(folder: Path) -> list[Problem]:
    found = (*_at_top(folder), *_in_subfolders(folder))
    return [Problem(Where.file(shown(path)), remedy, "warning") for path, remedy in found]


def _at_top(folder: Path) -> Iterator[tuple[Path, Message]]:
    tactics, parties = tactics_file(folder), party_files(folder)
    party = min(parties, key=lambda path: TABLES.index(path.suffix.lower()), default=None)
    read = {stem + suffix for stem in _FILES for suffix in YAML}
    read |= {table.name.lower() for table in (tactics, party) if table}
    opened = 0
    for path in _visible(folder):
        if path.name.lower() in read or path.name in _SUBFOLDERS + _OTHER_FOLDERS:
            continue
        suffix = _suffix(path)
        place = _place(path) if suffix in _DATA or suffix in ("", ".txt") else None
        if not place and suffix in (".csv", ".tsv") and (opened := opened + 1) <= _MOST_OPENED:
            place = "tactics.yaml" if _has_tactic_heading(folder, path) else None
        if not place:
            continue
        if place == "tactics.yaml" and (tactics or suffix in TABLES):
            place = tactics.name if tactics else f"tactics{suffix}"
        if place == "characters/" and suffix in TABLES:
            place = party.name if party else PARTY + suffix
        if path.is_dir():
            if place.endswith("/") and not exists(folder / place):
                yield path, Message("problems.stray-file", word=place)
            elif any(each.suffix in YAML for each in listing(path)) and not exists(path / "game.yaml"):
                yield path, Message("problems.stray-content", word=place)
        else:
            renamed = place.endswith(suffix.replace(".yml", ".yaml") or ".yaml") and not exists(
                folder / place
            )
            yield path, Message("problems.stray-file" if renamed else "problems.stray-content", word=place)


def _in_subfolders(folder: Path) -> Iterator[tuple[Path, Message]]:
    for name in _SUBFOLDERS:
        for entry in (each for each in _visible(own_file(folder, name)) if each.suffix.lower() not in YAML):
            unread = [entry] if entry.is_file() and _suffix(entry) in (*_DATA, "") else entry.glob("*.y*ml")
            for path in sorted(unread):
                key = "problems.stray-file" if _suffix(path) in (*YAML, "") else "problems.stray-content"
                yield path, Message(key, word=f"{name}/{path.name.partition('.')[0]}.yaml")


def _visible(folder: Path) -> list[Path]:
    """Leaves out what editors, spreadsheets and macOS keep beside a file."""
    return [path for path in listing(folder) if path.name[0] not in ".~#"]


def _suffix(path: Path) -> str:
    """The one that its author meant: Notepad adds `.txt` to it."""
    hidden = Path(path.stem).suffix.lower()
    return hidden if path.suffix.lower() == ".txt" and hidden in _DATA else path.suffix.lower()


def _place(path: Path) -> str | None:
    """Where the file's name says that its content belongs."""
    words = re.findall("[a-z]+", fold(path.name.partition(".")[0]))
    place = next(filter(None, map(_place_named, words)), None)
    if place in ("game.yaml", "templates/theme.yaml") or _suffix(path) in ("", ".txt"):
        # `game 3.csv` is a log, `first-game.yaml` a scenario, and `tactics ideas.txt` a note.
        alone = len(words) == 1 and not re.search(r"\d", path.name)
        return place if alone and _suffix(path) not in TABLES else None
    return place


@cache
def _place_named(word: str) -> str | None:
    return _PLACES.get(nearest(word, _PLACES, 0.85) or "")


def _has_tactic_heading(folder: Path, path: Path) -> bool:
    with suppress(InputError):
        for line in read_source(own_file(folder, path.name), MB).text[:2000].splitlines():
            cells = {fold(cell.strip('" ')) for cell in re.split("[,;\t]", line)}
            if cells & {"name", "nombre"} and cells & {"maneuver", "maniobra"}:
                return True
    return False
