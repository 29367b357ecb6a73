"""Which format a game is written in, and the look that a game of the first one keeps."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from deckgen.files import TEMPLATES, Map, Problems, read_map
from deckgen.files.bundle import is_bundled
from deckgen.game import Game
from deckgen.game.game import FORMAT, as_format
from deckgen.loading.folders import game_file
from deckgen.words import InputError, Refusal

_FIRST = TEMPLATES / "format-1"
_FACES = ("maneuver", "tactic", "intention", "character", "maneuver-back", "back")
_TOPICS = (  # the files of `templates/words/` that format 1 read
    *("boards", "building", "cards", "charts", "deeds", "duel", "explain", "export", "init", "keys"),
    *("library", "log-sheets", "log-synonyms", "log-words", "logs", "order", "printing", "problems"),
    *("reference", "scenario", "simulate", "slots", "study", "tables", "tactic-columns", "terms"),
    *("turn-order", "volley", "watch"),
)


def format_of(games: Mapping[Path, Map]) -> int:
    """The newest that the user's own games name. A bundled game is always of the newest."""
    own = [settings for folder, settings in games.items() if not is_bundled(folder)]
    return max(map(_named, own), default=FORMAT)


def _named(settings: Map) -> int:
    with suppress(Refusal):  # which is reported with the other settings
        if settings.get("format") is not None:
            return as_format(settings["format"])
    return 2 if "edition" in settings else 1  # format 1 had no such key


def predates_topic(game: Game, topic: str) -> bool:
    """Whether the game may have been saved when a file of that name in `templates/words/` meant nothing."""
    return game.format == 1 and topic not in _TOPICS


def template_folders(game: Game) -> tuple[Path, ...]:
    """Where its theme and card templates are looked for, before the stock ones."""
    return first_look(game.folders) if game.has_first_look else game.folders


def first_look(folders: Sequence[Path]) -> tuple[Path, ...]:
    """The user's folders, over the theme and card faces that deckgen had in format 1."""
    theirs = [_FIRST / folder.name if is_bundled(folder) else folder for folder in folders]
    return (*filter(Path.is_dir, theirs), _FIRST / "stock")


def keeps_first_look(folders: Sequence[Path], settings: Map, problems: Problems) -> bool:
    """For a game of format 1. Whoever names no format may be writing a new game, and is told."""
    if (is_restyled := _is_restyled(folders)) and "format" not in settings:
        problems.warn(settings.where, "problems.first-look")
    return is_restyled


def _is_restyled(folders: Sequence[Path]) -> bool:
    """Whether the user has chosen places or colours, which suit only the faces that they were chosen for."""
    for folder in (each for each in folders if not is_bundled(each)):
        with suppress(InputError):  # which is reported when something is printed
            if any(game_file(folder, f"templates/cards/{face}") for face in _FACES):
                return True
            if (theme := game_file(folder, "templates/theme")) and read_map(theme).keys() & {
                "colors",
                "styles",
            }:
                return True
    return False
