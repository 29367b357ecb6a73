"""A game's files as written, before any of them is validated."""

from functools import cache
from pathlib import Path

from deckgen.load.files import shown
from deckgen.load.folders import YAML, ancestry, game_file, inherited, shelf, strays
from deckgen.load.lexicon import assets, defined, traits
from deckgen.load.located import Map
from deckgen.load.records import Problems, Resolvers, by_id
from deckgen.load.yaml import read_map
from deckgen.model.cards import MOST_CARDS, NO_CARD, NO_TACTIC
from deckgen.model.fields import MOST_KEYS
from deckgen.model.game import MOST_MANEUVERS
from deckgen.model.problems import NOWHERE, InputError, Where
from deckgen.model.vocabulary import hint

_TABLES = (".csv", ".xlsx")


class Written:
    """Each is merged over its namesake in the games that this one extends."""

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
            if path.suffix.lower() in YAML:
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
