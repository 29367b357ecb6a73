"""The copies of characters and scenarios that stand beside a log: their names, and their originals.

A character's copy names its original in a comment on its first line. A key would pass to whoever extends it.
"""

from pathlib import Path

from deckgen.game import Character, Game, Scenario
from deckgen.loading.characters import reference_to
from deckgen.loading.folders import YAML
from deckgen.words import Source, Where

_ORIGINAL = "# original: "
_SCENARIO = "-scenario"


def character_copy(prefix: str, number: int) -> str:
    return f"{prefix}-character-{number}.yaml"


def scenario_copy(prefix: str, number: int) -> str:
    return f"{prefix}{_SCENARIO}{f'-{number}' if number > 1 else ''}.yaml"


def scenario_files(copy: Path) -> list[str]:
    """The name of a scenario's copy, and then those that its original may have."""
    return [copy.name, *(copy.stem.removesuffix(_SCENARIO) + suffix for suffix in YAML)]


def is_the_games(game: Game, character: Character) -> bool:
    """Whether their id finds them again. A game that came with a scenario's file has its guests too."""
    own = game.characters.get(character.id)
    if own is None or own.where.source.path != character.where.source.path:
        return False
    path, folders = Path(own.where.source.path).absolute(), set(map(Path.absolute, game.folders))
    in_subfolder = path.parent.name == "characters" and path.parent.parent in folders
    return in_subfolder or (path.parent in folders and path.suffix.lower() not in YAML)


def named_from(folder: Path, game: Game, character: Character) -> str | None:
    """What a scenario in that folder calls them. None if they are outside it, where it cannot read."""
    if is_the_games(game, character):
        return character.id
    file, folder = Path(character.where.source.path).resolve(), folder.resolve()
    if not file.is_relative_to(folder):
        return None
    return reference_to(character, file.relative_to(folder).as_posix())


def place_of_copy(file: str, game: Game, character: Character, scenario: Scenario | None) -> Where:
    """Its text is the line with which the copy begins."""
    folder = Path(scenario.where.source.path).parent if scenario else Path()
    original = original_of(character) or named_from(folder, game, character) or ""
    return Where(Source(file, f"{_ORIGINAL}{''.join(filter(str.isprintable, original))}\n"))


def original_of(character: Character) -> str | None:
    """As the scenario for which they were copied names them. None unless they are a copy."""
    first = character.where.source.lines[0]
    return first.removeprefix(_ORIGINAL).strip() if first.startswith(_ORIGINAL) else None
