"""A game's folder to a `Game`, or to every problem in it at once."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from deckgen.load.characters import CharacterReader
from deckgen.load.files import shown
from deckgen.load.folders import YAML, ancestry, find_game, game_file, inherited, shelf, strays
from deckgen.load.lexicon import Traits, asked_by, assets, defined, traits
from deckgen.load.located import Map, locate
from deckgen.load.matrix import load_matrix
from deckgen.load.records import Problems, Resolvers, by_id, validate, validate_each
from deckgen.load.scenarios import settle_cast
from deckgen.load.yaml import read_map
from deckgen.model.cards import MOST_CARDS, NO_CARD, NO_TACTIC, Intention, Maneuver, Tactic, Token
from deckgen.model.fields import MOST_KEYS
from deckgen.model.game import MOST_MANEUVERS, Game, Settings
from deckgen.model.problems import NOWHERE, InputError, Where
from deckgen.model.scenario import Scenario
from deckgen.model.text import LANGS, Term, Text
from deckgen.model.vocabulary import hint

_TABLES = (".csv", ".xlsx")


def load_game(game: str | Path | None = None) -> Game:
    """`game` is as `--game` takes it. Raises `InputError` with every problem found."""
    problems = Problems()
    written = _Written(find_game(game), problems)
    resolvers = written.resolvers()
    settings = validate(
        Settings, written.settings.without("tokens"), written.settings.where, resolvers, problems
    )
    maneuvers = validate_each(Maneuver, written.maneuvers, resolvers, problems)
    # Faulty settings must not hide the faults of the other files.
    values = dict(settings or Settings.model_construct(name=Text(), volley=1))
    values["hand"] = {key: count for key, count in values["hand"].items() if count}
    if values["hand"] and (held := sum(values["hand"].values())) < values["volley"]:
        problems.add(
            written.settings.places["hand"], "problems.small-hand", held=held, volley=values["volley"]
        )
    size = max(values["volley"], len(written.maneuvers))
    values["hand"] = values["hand"] or dict(Counter(islice(cycle(written.maneuvers), size)))
    values["tokens"] = {
        key: token if token.name else token.model_copy(update={"name": _token_name(key, values["terms"])})
        for key, token in validate_each(Token, written.tokens, resolvers, problems).items()
    }
    loaded = Game.model_construct(
        **values,
        folders=written.folders,
        maneuvers=maneuvers,
        matrix=load_matrix(written.matrices, written.maneuvers, resolvers, problems),
        tactics=validate_each(Tactic, written.tactics, resolvers, problems),
        intentions=validate_each(Intention, written.intentions, resolvers, problems),
        characters={},
        scenarios={},
        warnings=(),
    )
    _add_cast(loaded, written, resolvers, problems)
    _check_basics(loaded, written, problems)
    _check_tactics(loaded, problems)
    return loaded.model_copy(update={"warnings": problems.settle()})


class _Written:
    """A game's files as written, merged with those that it extends."""

    def __init__(self, folder: Path, problems: Problems) -> None:
        games = ancestry(folder, problems)
        self.folders, self.problems = tuple(games), problems
        self.settings = inherited(list(games.values()))
        self.unreadable = False
        self.maneuvers = self._catalogue("maneuvers", MOST_MANEUVERS)
        self.characters = shelf(self.folders, "characters", problems)
        self.tactics = self._catalogue("tactics", MOST_CARDS)
        self.intentions = self._catalogue("intentions", MOST_CARDS)
        self.matrices = self._layers("matrix")
        self.scenarios = shelf(self.folders, "scenarios", problems)
        self.tokens = by_id(self._section("tokens"), problems)
        self.terms = by_id(self._section("terms"), Problems())
        problems += strays(folder)
        # Without a file, every reference to it would be reported too.
        if self.unreadable:
            problems.settle()

    def resolvers(self) -> Resolvers:
        return {
            **assets(self.folders),
            **{kind: cache(each.lenient) for kind, each in traits((), self.terms).items()},
            "maneuver": defined("maneuver", self.maneuvers),
            "tactic": defined("tactic", self.tactics),
            "token": defined("token", self.tokens),
            "character": defined("character", self.characters),
            "scenario": defined("scenario", self.scenarios),
        }

    def _section(self, key: str) -> Map:
        node = self.settings.get(key)
        if node is not None and not isinstance(node, Map):
            self.problems.add(self.settings.places[key], "problems.need-map")
        elif node and len(node) > MOST_KEYS:
            raise InputError.at(self.settings.places[key], "problems.too-many", word=key, most=MOST_KEYS)
        return node if isinstance(node, Map) else Map(NOWHERE)

    def _layers(self, stem: str) -> list[Map]:
        suffixes = YAML + _TABLES if stem == "tactics" else YAML
        paths = [game_file(folder, stem, suffixes) for folder in self.folders]
        absent = Where.file(shown(self.folders[0] / f"{stem}.yaml"))
        if (
            not any(paths)
            and stem != "intentions"
            and "volley" in str(self.settings.get("systems") or "volley").lower()
        ):
            self.problems.add(absent, "problems.missing-file")
            self.unreadable = True
        return [self._read(path) if path else Map(absent) for path in paths]

    def _read(self, path: Path) -> Map:
        with self.problems.caught(Where.file(shown(path))):
            if path.suffix in YAML:
                return read_map(path, self.problems)
            from deckgen.load.tactic_table import read_tactics

            return read_tactics(path, self.settings, self.maneuvers, self.characters)
        self.unreadable = True
        return Map(NOWHERE)

    def _catalogue(self, stem: str, most: int) -> Map:
        layers = [by_id(layer, self.problems) for layer in self._layers(stem)]
        entries = inherited(layers)
        for key in [key for key, node in entries.items() if node is None and len(layers) > 1]:
            self.problems.add(
                entries.places[key], "problems.nothing-to-remove", word=key, hint=hint(key, layers[-1])
            )
            del entries[key]
        if len(entries) > most:
            self.problems.add(entries.where, "problems.too-many", word=stem, most=most)
            self.unreadable = True
        for word in (NO_CARD, NO_TACTIC):
            if word in entries and stem != "intentions":
                self.problems.add(entries.places[word], "problems.reserved-id", word=word)
        return entries


def _token_name(key: str, terms: dict[str, Text]) -> Text:
    plain = key.replace("-", " ").capitalize()
    named = terms.get(key, Text())
    return Text(named.en or plain, named.es or plain)


def _add_cast(game: Game, written: _Written, resolvers: Resolvers, problems: Problems) -> None:
    wanted = traits(game.tactics.values(), written.terms)
    if sum(len(each.used) for each in wanted.values()) > MOST_KEYS:
        raise InputError.at(written.tactics.where, "problems.too-many-traits", most=MOST_KEYS)
    reader = CharacterReader(game, written.characters, resolvers, wanted, problems)
    for key, node in written.characters.items():
        if character := reader.read(key, node, written.characters.places[key]):
            game.characters[key] = character
    for key, scenario in validate_each(Scenario, written.scenarios, resolvers, problems).items():
        game.scenarios[key] = settle_cast(game, scenario, written.scenarios[key], problems)
    for kind, key in (("skill", "skills"), ("training", "training"), ("gear", "gear")):
        held = [word for character in game.characters.values() for word in getattr(character, key)]
        _check_spelling(game, written, Traits(kind, [*held, *written.terms], {}), wanted[kind].used, problems)


def _check_spelling(
    game: Game, written: _Written, held: Traits, asked: Iterable[str], problems: Problems
) -> None:
    """A Tactic that asks for `mele` would be in nobody's library, and nobody would be told."""
    slips = {word: near for word in asked if (near := held.mistaken_for(word, 0.8))}
    for tactic in game.tactics.values() if slips else ():
        for word in filter(slips.__contains__, asked_by(tactic)[held.kind]):
            path = (
                ["skill"]
                if word == tactic.skill
                else ["requires", {"skill": "skills"}.get(held.kind, held.kind)]
            )
            where = locate(written.tactics[tactic.id], path, tactic.where)
            report = problems.warn if held.kind == "gear" else problems.add
            report(where, "problems.misspelt-trait", word=word, kind=Term(held.kind), near=slips[word])


def _check_basics(game: Game, written: _Written, problems: Problems) -> None:
    for maneuver in game.maneuvers.values():
        basic = game.tactics.get(maneuver.basic)
        if basic and basic.maneuver != maneuver.id:
            where = locate(written.maneuvers[maneuver.id], ["basic"], maneuver.where)
            problems.add(
                where, "problems.foreign-basic", word=basic.id, owner=basic.maneuver, maneuver=maneuver.id
            )
    if "volley" in game.systems and not written.maneuvers:
        problems.add(written.maneuvers.where, "problems.too-few", word="maneuvers", least=1)


def _check_tactics(game: Game, problems: Problems) -> None:
    named: dict[tuple[str, str], str] = {}
    for tactic in game.tactics.values():
        for lang, name in zip(LANGS, tactic.name, strict=True):
            if name and (other := named.setdefault((lang, name.casefold()), tactic.id)) != tactic.id:
                problems.warn(tactic.where, "problems.same-tactic-name", word=name, other=other)
        maneuver = game.maneuvers.get(tactic.maneuver)
        if maneuver and maneuver.aim == "none" and (tactic.wounds or tactic.range or tactic.move == "mirror"):
            problems.warn(tactic.where, "problems.needs-target", name=tactic.name, maneuver=maneuver.name)
