"""A game's files as written, before any of them is validated."""

from collections.abc import Collection, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from deckgen.files import Map, read_map, shown
from deckgen.files.bundle import is_bundled
from deckgen.files.fields import MOST_KEYS, split_items
from deckgen.files.records import Problems, Resolvers, by_id
from deckgen.game import SYSTEMS, Character, Scenario
from deckgen.game.cards import COLUMNS, MOST_CARDS, NO_CARD, NO_TACTIC, Intention, Maneuver, Tactic, column_id
from deckgen.game.game import FORMAT, MOST_MANEUVERS, Settings
from deckgen.game.matrix import Cell
from deckgen.loading.dice import dice_in_a_file
from deckgen.loading.editions import Editions
from deckgen.loading.folders import (
    TABLES,
    UNREADABLE,
    YAML,
    ancestry,
    game_file,
    has_decks,
    inherited,
    party_file,
    party_files,
    read_subfolders,
    tactics_file,
)
from deckgen.loading.formats import format_of
from deckgen.loading.lexicon import assets, defined, name_of, traits, with_commas
from deckgen.loading.removals import Removals
from deckgen.loading.spellings import Spellings
from deckgen.words import NOWHERE, InputError, Vocabulary, Where, fold, hint

_SHAPES: dict[str, Any] = {
    "maneuver": dict[str, Maneuver],
    "tactic": dict[str, Tactic],
    "intention": dict[str, Intention],
    "matrix": dict[str, dict[str, Cell]],
    "character": dict[str, Character],
    "scenario": dict[str, Scenario],
}


def read_settings(folder: Path, problems: Problems) -> tuple[dict[Path, Map], Spellings]:
    """Reads the `game.yaml` of a game and of those that it extends, whose terms any file may use."""
    stock = Spellings({}, problems)
    games = ancestry(folder, problems, lambda node: stock.standard(node, Settings))
    terms = inherited(list(games.values())).get("terms")
    spellings = Spellings(terms if isinstance(terms, Map) else {}, problems)
    games = {path: spellings.standard(node, Settings) for path, node in games.items()}
    for node in games.values():
        if isinstance(skills := node.get("skills"), Map) and isinstance(terms, Map):
            node["skills"] = _by_term(skills, terms)
    return games, spellings


def _by_term(entries: Map, terms: Map) -> Map:
    """With ids for printed names, so that a game's entry is laid over the one that it inherits."""
    known, tidy = Vocabulary("skill", {key: name_of(name) for key, name in terms.items()}), Map(entries.where)
    for written, node in entries.items():
        key = known.find(written) or written
        tidy.put(written if key in tidy or key in entries else key, node, entries.places[written])
    return tidy


def _holds_only_decks(folders: Sequence[Path]) -> bool:
    """A game of nothing but its own decks needs no fight."""
    (folder, *extended), stems = folders, ("maneuvers", "matrix")
    if extended or not has_decks(folders):
        return False
    return not (tactics_file(folder) or any(game_file(folder, stem) for stem in stems))


def _declared_columns(settings: Map, problems: Problems) -> dict[str, str]:
    """The headings of `tactic_columns`, by the names that a template reads them under."""
    listed = settings.get("tactic_columns")
    headings = split_items(listed) if isinstance(listed, str) else listed or ()
    columns = {column_id(each): each.strip() for each in headings if isinstance(each, str)}
    for key in [key for key in columns if key in Tactic.model_fields]:
        problems.add(settings.places["tactic_columns"], "decks.taken-column", word=columns.pop(key))
    return columns


def _gather_columns(tactics: Map, columns: Collection[str]) -> None:
    """Moves each Tactic's declared columns under one key, so that any other unknown key stays an error."""
    for tactic in (each for each in tactics.values() if isinstance(each, Map)):
        own = tactic.get(COLUMNS)
        gathered = own if isinstance(own, Map) else Map(tactic.where)
        for written in [each for each in tactic if each != COLUMNS and column_id(each) in columns]:
            gathered.put(column_id(written), tactic.pop(written), tactic.places[written])
        tactic.put(COLUMNS, gathered, tactic.where)


class GameFiles:
    """Reads each file of a game, and lays it over its namesake in the games that this one extends."""

    def __init__(self, folder: Path, problems: Problems) -> None:
        games, self._spellings = read_settings(folder, problems)
        self.folders, self.problems = tuple(games), problems
        self.removals = Removals(self.folders[1:])
        self.unreadable: set[str] = set()  # the kinds of thing of which a file is missing or broken
        self.settings = inherited(list(games.values()))
        self.editions = Editions(self.folders, self.settings, problems)
        named = str(self.settings.get("systems") or SYSTEMS).lower()
        self.systems = [system for system in SYSTEMS.values() if system in named]
        self.only_decks = "systems" not in self.settings and _holds_only_decks(self.folders)
        if self.only_decks:
            self.systems = []
        self.format = FORMAT if self.only_decks else format_of(games)
        self.columns = _declared_columns(self.settings, problems)
        self.needs_cards = any(system.has_cards for system in self.systems)
        self.maneuvers = self._catalogue("maneuver", MOST_MANEUVERS)
        self.characters = self._subfolder("character", "characters")
        self.tactics = self._catalogue("tactic", MOST_CARDS)
        self.intentions = self._catalogue("intention", MOST_CARDS)
        self.matrices = self._layers("matrix", "matrix")
        self.scenarios = self._subfolder("scenario", "scenarios")
        self.dice = self._own_dice()
        self.settings_layers = list(games.values())
        self.tokens = by_id(self._section("tokens"), problems)
        self.terms = by_id(self._section("terms"), Problems())
        if len(games) > 1:
            sections = [node for each in games.values() if isinstance(node := each.get("tokens"), Map)]
            self.removals.note("token", [by_id(each, Problems()) for each in sections], self.tokens)
            self._follow_removals()
            self.editions.leave_out_unrolled(self.tactics)
            self._prefer_own_dice()

    def resolvers(self) -> Resolvers:
        catalogues = {
            "maneuver": self.maneuvers,
            "tactic": self.tactics,
            "token": self.tokens,
            "character": self.characters,
            "scenario": self.scenarios,
        }
        return {
            **assets(self.folders),
            "dice": fold if "dice" in self.unreadable else partial(dice_in_a_file, self.dice),
            "list": with_commas(self.terms, self.tokens, self.maneuvers),
            **{kind: cache(each.lenient) for kind, each in traits((), self.terms).items()},
            # Without its file, every mention of a thing would be reported too.
            **{
                kind: fold if kind in self.unreadable else defined(kind, each)
                for kind, each in catalogues.items()
            },
        }

    def _follow_removals(self) -> None:
        self.removals.from_tokens(self.tokens)
        self.removals.from_tactics(self.tactics)
        for rows in self.matrices:
            self.removals.from_matrix(rows)
        self.removals.from_characters(self.characters)
        self.removals.from_scenarios(self.scenarios, self.systems)
        self.removals.from_settings(self.settings)

    def _prefer_own_dice(self) -> None:
        """The dice that a bundled scenario names give way to those of a game that extends it."""
        if (
            any("dice" in each for each in self.settings_layers[:-1])
            or str(self.settings.get("dice")) in self.dice
        ):
            for scenario in (each for each in self.scenarios.values() if isinstance(each, Map)):
                if "dice" in scenario and is_bundled(Path(scenario.places["dice"].source.path)):
                    del scenario["dice"]

    def _section(self, key: str) -> Map:
        node = self.settings.get(key)
        if node is not None and not isinstance(node, Map):
            self.problems.add(self.settings.places[key], "problems.need-map")
        elif node and len(node) > MOST_KEYS:
            raise InputError.at(self.settings.places[key], "problems.too-many", word=key, most=MOST_KEYS)
        return node if isinstance(node, Map) else Map(NOWHERE)

    def _subfolder(self, kind: str, name: str) -> Map:
        layers = read_subfolders(self.folders, name, self.problems)
        if kind in _SHAPES:
            layers = [self._spellings.standard(layer, _SHAPES[kind]) for layer in layers]
        if kind == "character":
            self._add_parties(layers)
        layers = self.editions.as_known(kind, layers)
        entries = inherited(layers)
        self.removals.note(kind, layers[1:], entries)
        if broken := [key for key, entry in entries.items() if entry == UNREADABLE]:
            self.unreadable.add(kind)
        return entries.without(*broken)

    def _pass_over(self, *paths: Path) -> None:
        """Format 1 never read these, so a saved game may keep anything in them."""
        for path in paths:
            self.problems.warn(Where.file(shown(path)), "problems.needs-format")

    def _own_dice(self) -> Map:
        paths = [path for folder in self.folders for path in sorted(folder.glob("dice/*.y*ml"))]
        if self.format > 1 or fold(str(self.settings.get("dice"))) in (fold(path.stem) for path in paths):
            return self._subfolder("dice", "dice")
        self._pass_over(*paths)
        return Map(NOWHERE)

    def _tactics_file(self, folder: Path) -> Path | None:
        path = tactics_file(folder)
        # A game that extends none needed another file in format 1, so this cannot be a stray.
        if path and self.format == 1 and path.suffix.lower() in TABLES[2:] and folder != self.folders[-1]:
            self._pass_over(path)
            return None
        return path

    def _add_parties(self, layers: list[Map]) -> None:
        """Each row of a folder's `characters.csv` is as good as a file in its `characters/`."""
        for folder, layer in zip(self.folders, layers, strict=True):
            if self.format == 1:
                self._pass_over(*party_files(folder))
            elif path := party_file(folder):
                from deckgen.loading.party_table import party_of_game

                with self.problems.caught(Where.file(shown(path))):
                    heroes = party_of_game(path, self.settings, self.maneuvers, layers, layer, self.problems)
                    for key, hero in self._spellings.standard(heroes, _SHAPES["character"]).items():
                        layer.put(key, hero, heroes.places[key])
                    continue
                self.unreadable.add("character")

    def _layers(self, kind: str, stem: str) -> list[Map]:
        paths = [
            self._tactics_file(each) if kind == "tactic" else game_file(each, stem) for each in self.folders
        ]
        absent = Where.file(shown(self.folders[0] / f"{stem}.yaml"))
        if not any(paths) and kind != "intention" and self.needs_cards:
            self.problems.add(absent, "problems.missing-file")
            self.unreadable.add(kind)
        layers: list[Map] = []
        for path in reversed(paths):
            layer = self._read(kind, path, layers) if path else Map(absent)
            if kind == "tactic" and self.columns:
                _gather_columns(layer, self.columns)
            layers.insert(0, self._spellings.standard(layer, _SHAPES[kind]))
        return layers

    def _read(self, kind: str, path: Path, below: list[Map]) -> Map:
        with self.problems.caught(Where.file(shown(path))):
            if path.suffix.lower() in YAML:
                return read_map(path, self.problems)
            from deckgen.loading.tactic_table import read_tactics

            extended = self.editions.without_added(kind, inherited(below)) if below else None
            return read_tactics(
                path, self.settings, self.maneuvers, self.characters, extended, self.problems, self.columns
            )
        self.unreadable.add(kind)
        return Map(NOWHERE)

    def _catalogue(self, kind: str, most: int) -> Map:
        layers = [by_id(layer, self.problems) for layer in self._layers(kind, f"{kind}s")]
        if kind in self.unreadable:
            return Map(NOWHERE)
        layers = self.editions.as_known(kind, layers)
        entries = inherited(layers)
        for key in [key for key, node in entries.items() if node is None and len(layers) > 1]:
            remedy = hint(key, layers[-1])
            self.problems.add(entries.places[key], "problems.nothing-to-remove", word=key, hint=remedy)
            del entries[key]
        if len(entries) > most:
            self.problems.add(entries.where, "problems.too-many", word=f"{kind}s", most=most)
            self.problems.settle()
        for word in (NO_CARD, NO_TACTIC):
            if word in entries and kind != "intention":
                self.problems.add(entries.places[word], "problems.reserved-id", word=word)
        self.removals.note(kind, layers[1:], entries)
        return entries
