"""A game's folder to a `Game`, or to every problem in it at once."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import TypeVar

from deckgen.files import Map, Node
from deckgen.files.bundle import is_bundled
from deckgen.files.records import Problems, Resolvers, validate, validate_each
from deckgen.game import Character, Intention, Maneuver, PrintOptions, Scenario, Tactic, Token
from deckgen.game.game import Game, Settings
from deckgen.loading.characters import CharacterReader
from deckgen.loading.consistency import check_basics, check_hands, check_tactics, checked_traits
from deckgen.loading.dice import dice_of_each, own_dice, with_numbers
from deckgen.loading.folders import find_game, inherited
from deckgen.loading.formats import keeps_first_look
from deckgen.loading.game_files import GameFiles, read_settings
from deckgen.loading.matrix import load_matrix
from deckgen.loading.scenarios import read_scenario, settle_cast
from deckgen.loading.strays import strays
from deckgen.words import InputError, Lang, Text, fold, is_lang

T = TypeVar("T")

_ELSEWHERE = {
    **{key: f"{key}.yaml" for key in ("maneuvers", "matrix", "tactics", "intentions")},
    **{key: f"{key}/ID.yaml" for key in ("characters", "scenarios")},
    **dict.fromkeys(("theme", "colors", "fonts", "styles"), "templates/theme.yaml"),
}


def load_game(game: str | Path | None = None) -> Game:
    """Loads a game named as `--game` names it. Raises `InputError` with every problem found."""
    folder = find_game(game)
    unread = strays(folder)
    problems = Problems(unread)
    try:
        return _load(folder, problems)
    except InputError as error:
        # Warnings wait until the errors are mended, but a file that is not read may be their cause.
        unread += [each for each in problems if each.message.key == "problems.needs-format"]
        raise InputError([*error.problems, *unread]) from None


def _load(folder: Path, problems: Problems) -> Game:
    files = GameFiles(folder, problems)
    resolvers = files.resolvers()
    own = files.settings.without("tokens", *_misplaced(files.settings, problems))
    settings = validate(Settings, own, own.where, resolvers, problems)
    maneuvers = validate_each(Maneuver, files.maneuvers, resolvers, problems)
    # Faulty settings must not hide the faults of the other files.
    values = dict(settings or Settings.model_construct(name=Text(), volley=1))
    values["format"] = files.format
    if files.format == 1:
        values["has_first_look"] = keeps_first_look(files.folders, files.settings_layers[0], problems)
    values["systems"] = () if files.only_decks else values["systems"]
    values["hand"] = {key: count for key, count in values["hand"].items() if count}
    if values["hand"] and (held := sum(values["hand"].values())) < values["volley"]:
        problems.add(own.places["hand"], "problems.small-hand", held=held, volley=values["volley"])
    size = max(values["volley"], len(files.maneuvers))
    values["hand"] = values["hand"] or dict(Counter(islice(cycle(files.maneuvers), size)))
    values["tokens"] = {
        key: token if token.name else token.model_copy(update={"name": _token_name(key, values["terms"])})
        for key, token in validate_each(Token, files.tokens, resolvers, problems).items()
    }
    values["own_dice"] = own_dice(files.dice, values["die"], problems)
    values["folder_dice"] = dice_of_each(files.settings_layers, values["own_dice"], resolvers)
    values["dice"] = values["folder_dice"][0]
    values["skills_for_visitors"] = _bundled_entries(files.settings.get("skills"))
    loaded = Game.model_construct(
        **values,
        folders=files.folders,
        maneuvers=maneuvers,
        matrix={}
        if {"maneuver", "matrix"} & files.unreadable
        else load_matrix(files.matrices, files.maneuvers, resolvers, problems),
        tactics=validate_each(Tactic, files.tactics, resolvers, problems),
        intentions=validate_each(Intention, files.intentions, resolvers, problems),
        characters={},
        scenarios={},
        warnings=(),
    )
    loaded = with_numbers(loaded, files.settings, files.tactics, files.tokens)
    _add_characters(loaded, files, resolvers, problems)
    _add_scenarios(loaded, files, resolvers, problems)
    check_basics(loaded, files, problems)
    check_tactics(loaded, problems)
    check_hands(loaded, problems)
    return loaded.model_copy(update={"added": frozenset(files.editions.added), "warnings": problems.settle()})


def _bundled_entries(skills: Node) -> frozenset[str]:
    """Those of `skills` that a bundled game wrote. They must not change a character made for that game."""
    places = skills.places if isinstance(skills, Map) else {}
    return frozenset(key for key, where in places.items() if is_bundled(Path(where.source.path)))


def declared_lang(game: str | Path | None) -> Lang | None:
    """The language of a game that may not load, in which to say why."""
    with suppress(InputError):
        games, _ = read_settings(find_game(game), Problems())
        named = fold(str(inherited(list(games.values())).get("lang")))
        return named if is_lang(named) else None
    return None


def _misplaced(settings: Map, problems: Problems) -> list[str]:
    """Reports, and returns, the keys of `game.yaml` that belong somewhere else."""
    keys = [
        key for key in settings if key in _ELSEWHERE or key.replace("-", "_") in PrintOptions.model_fields
    ]
    for key in keys:
        if key in _ELSEWHERE:
            problems.add(settings.places[key], "problems.belongs-in", word=key, file=_ELSEWHERE[key])
        else:
            problems.add(settings.places[key], "problems.belongs-under-print", word=key)
    return keys


def _token_name(key: str, terms: dict[str, Text]) -> Text:
    plain = key.replace("-", " ").capitalize()
    return terms.get(key, Text()).over(Text(plain, plain))


def _add_characters(game: Game, files: GameFiles, resolvers: Resolvers, problems: Problems) -> None:
    """One that a later edition added is left out if they do not fit a game that extends ours."""
    wanted = checked_traits(game, files, problems)
    reader = CharacterReader(game, files.characters, resolvers, wanted, problems)

    def read(key: str, problems: Problems) -> Character | None:
        own = reader if problems is reader.problems else replace(reader, problems=problems)
        return own.read(key, files.characters[key], files.characters.places[key])

    for key, node in list(files.characters.items()):
        if "character" in files.unreadable and isinstance(node, Map) and "extends" in node:
            continue  # the broken file may be the one that it extends
        if not files.editions.may_not_fit("character", key):
            character = read(key, problems)
        elif not (character := _if_sound(partial(read, key))):
            files.editions.leave_out("character", key, files.characters)
        if character:
            game.characters[key] = character


def _add_scenarios(game: Game, files: GameFiles, resolvers: Resolvers, problems: Problems) -> None:
    """One that a later edition changed stays as it was if it does not fit a game that extends ours."""

    def read(key: str, node: Node, problems: Problems) -> Scenario | None:
        scenario = read_scenario(key, node, files.scenarios.places[key], resolvers, problems)
        return scenario and settle_cast(game, scenario, node, problems)

    for key, node in files.scenarios.items():
        if files.editions.may_not_fit("scenario", key):
            first_form = files.editions.first_form("scenario", key, node)
            scenario = _if_sound(partial(read, key, node)) or read(key, first_form, problems)
        else:
            scenario = read(key, node, problems)
        if scenario:
            game.scenarios[key] = scenario


def _if_sound(read: Callable[[Problems], T | None]) -> T | None:
    """None if it has an error. Nothing is reported, since its file is not the user's to mend."""
    trial = Problems()
    with suppress(InputError):
        found = read(trial)
        trial.settle()
        return found
    return None
