"""Characters: a game's own, and files kept anywhere."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from deckgen.engine.volley.library import can_use
from deckgen.files import Map, Node, exists, find_file, locate, read_map
from deckgen.files.bundle import is_bundled
from deckgen.files.fields import LONGEST_ID
from deckgen.files.records import Problems, Resolvers, validate
from deckgen.game import Game
from deckgen.game.character import MOST_HUMAN_ACTIONS, Character, WrittenSkill
from deckgen.loading.dice import written_in
from deckgen.loading.folders import TABLES, YAML, inherited, party_file, with_ancestors
from deckgen.loading.game_files import GameFiles
from deckgen.loading.lexicon import Traits, assets, defined, traits, with_commas
from deckgen.loading.spellings import Spellings
from deckgen.loading.visitors import in_game
from deckgen.words import NOWHERE, InputError, Message, Problem, Refusal, Term, Vocabulary, Where, fold, slug

if TYPE_CHECKING:
    from deckgen.loading.party import Party

_MOST_LISTED = 12
_HERO = re.compile(rf"(.+?\.(?:{'|'.join(each[1:] for each in TABLES)}))\s*(?:#\s*(.*))?", re.IGNORECASE)

Found = tuple[Character, tuple[Problem, ...]]  # with their warnings


@dataclass(frozen=True)
class CharacterReader:
    game: Game
    bases: Map  # the game's characters as written, for `extends`
    resolvers: Resolvers
    traits: Mapping[str, Traits]
    problems: Problems
    party: Map | None = None  # the rows of the table that they are in, if it is not the game's

    def read(self, key: str, node: Node, where: Where, folder: Path | None = None) -> Character | None:
        """Reads one character. A file kept outside the game may extend another in its `folder`."""
        with self.problems.caught(where):
            if not isinstance(node, Map):
                raise Refusal("problems.need-map")
            chain = with_ancestors(node, lambda name: self._parent(name, folder))
            node, visiting = in_game(self.game, inherited(chain), self.problems)
            resolvers = {**self.resolvers, **self._trait_resolvers(visiting), "list": self._lists}
            if character := validate(Character, node, where, resolvers, self.problems, key):
                hand = {maneuver: count for maneuver, count in character.hand.items() if count}
                skills = self._written_skills(character, node, chain if folder else ())
                update: dict[str, object] = {
                    "hand": hand if character.hand else self.game.hand,
                    "written_skills": skills,
                }
                update["skills_at"] = locate(node, ["skills"], where)
                character = self.game.fitted(character.model_copy(update=update))
                self._review(character, node, visiting)
            return character
        return None

    def _trait_resolvers(self, visiting: bool) -> Resolvers:
        """Another game's skills and training may well look like slips for this one's."""
        found = {
            kind: each.lenient if visiting or kind == "gear" else each.strict
            for kind, each in self.traits.items()
        }
        ours = found["skill"]
        return (
            found | {"skill": lambda word: self._host_skills.get(slug(word)) or ours(word)}
            if self.game.skills
            else found
        )

    @cached_property
    def _host_skills(self) -> dict[str, str]:
        """Their ids, by each spelling that is not a word of the game's own."""
        own = self.traits["skill"]
        return {
            slug(word): key
            for key, name in self.game.host_skills.items()
            for word in filter(None, name)
            if not (own.knows(word) and own.lenient(word) in own.wanted)
        }

    def _written_skills(
        self, character: Character, node: Map, loose: Iterable[Map]
    ) -> dict[str, WrittenSkill]:
        """Each skill with the dice of its file. `loose` are those of a hero kept outside the game."""
        of_game = (
            {each.where.source for each in self.bases.values() if isinstance(each, Map)} if loose else ()
        )
        own = {each.where.source for each in loose if each.where.source not in of_game}
        own -= {each for each in own if self._is_bundled_character(each.path)}
        places = (
            [skills.places[word] for word in skills] if isinstance(skills := node.get("skills"), Map) else ()
        )
        return {
            key: WrittenSkill(level, None if where.source in own else written_in(self.game, where))
            for (key, level), where in zip(character.skills.items(), places, strict=True)
        }

    def _is_bundled_character(self, path: str) -> bool:
        folder = Path(path).resolve().parent.parent
        return is_bundled(folder) and folder in map(Path.resolve, self.game.folders)

    @cached_property
    def _lists(self) -> Callable[[str], str]:
        return with_commas(
            self.game.terms, self.game.tactics, *(each.wanted for each in self.traits.values())
        )

    def _parent(self, name: str, folder: Path | None) -> Map:
        path = Path(name)
        if folder and path.suffix in YAML:
            return _read_file(self.game, find_file([folder], name), self.problems)
        row = self.party.get(slug(name)) if self.party else None
        # Either comes before one that a later edition added.
        beside = folder and (row or exists(folder / f"{name}.yaml"))
        bases = self.bases.without(*(key for kind, key in self.game.added if beside and kind == "character"))
        try:
            parent = bases[defined("character", bases)(path.stem if path.suffix in YAML else name)]
        except Refusal:
            if not (folder and beside):
                raise
            if isinstance(row, Map):
                return row
            return _read_file(self.game, find_file([folder], f"{name}.yaml"), self.problems)
        if not isinstance(parent, Map):
            raise Refusal("problems.need-map")
        return parent

    def _review(self, character: Character, node: Map, visiting: bool) -> None:
        def at(*path: str | int) -> Where:
            return locate(node, path, character.where)

        game, warn = self.game, self.problems.warn
        if game.maneuvers and (held := sum(character.hand.values())) < game.volley:
            self.problems.add(at("hand"), "problems.small-hand", held=held, volley=game.volley)
        if character.kind == "human" and (character.actions or 0) > MOST_HUMAN_ACTIONS:
            warn(at("actions"), "problems.fast-human", name=character.name, most=MOST_HUMAN_ACTIONS)
        for maneuver in character.hand:
            if maneuver in game.maneuvers and not can_use(game, character, maneuver):
                name = game.maneuvers[maneuver].name
                warn(at("hand", maneuver), "problems.idle-maneuver", name=character.name, maneuver=name)
        if visiting:
            return
        if game.tactics:
            self._review_traits(character, at)
        self._review_gear(character, node.get("gear"), at)

    def _review_traits(self, character: Character, at: Callable[..., Where]) -> None:
        """Warns of skills and training that no Tactic uses, unless `terms` names them as such."""
        for kind, key in (("skill", "skills"), ("training", "training")):
            own, held = self.traits[kind], getattr(character, key)
            used = list(map(Term, own.wanted))[:_MOST_LISTED]
            unused = [word for word in held if word not in own.wanted and word not in self.game.skills]
            for word in (word for word in unused if not own.knows(word)):
                self.problems.warn(
                    at(key, word), "problems.unused-trait", word=word, kind=Term(kind), used=used or ["—"]
                )
            # `terms` does not say what a word is: “sword” is there as gear.
            other_kinds = {*character.gear, *(word for each in self.traits.values() for word in each.wanted)}
            none_used = kind == "skill" and len(unused) == len(held)
            named = [Term(word) for word in unused if own.knows(word) and (none_used or word in other_kinds)]
            if named and own.wanted:
                self.problems.warn(at(key), "problems.other-traits", words=named, kind=Term(kind), used=used)

    def _review_gear(self, character: Character, written: Node, at: Callable[..., Where]) -> None:
        gear, warn = self.traits["gear"], self.problems.warn
        unmarked = isinstance(written, str) and not re.search("[,;+]", written)
        for index, item in enumerate(character.gear):
            wanted = [gear.lenient(part) in gear.wanted for part in item.split("-") if part.isalnum()]
            if not gear.knows(item) and any(wanted) and (unmarked or all(wanted)):
                warn(at("gear", index), "problems.one-item", word=item.replace("-", " "))
            elif near := gear.mistaken_for(item, 0.8):
                warn(at("gear", index), "problems.misspelt-trait", word=item, kind=Term("gear"), near=near)


def _read_file(game: Game, path: Path, problems: Problems) -> Map:
    return Spellings(game.terms, problems).standard(read_map(path, problems), Character)


def loose_reader(
    game: Game, folder: Path, extends: bool, problems: Problems, party: Map | None = None
) -> CharacterReader:
    """For characters kept outside the game. Its files are read again only if one `extends` another."""
    bases = GameFiles(game.folders[0], Problems()).characters if extends else Map(NOWHERE)
    resolvers = {
        **assets(game.folders, folder),
        "maneuver": defined("maneuver", game.maneuvers),
        "tactic": defined("tactic", game.tactics),
    }
    return CharacterReader(game, bases, resolvers, traits(game.tactics.values(), game.terms), problems, party)


def load_character(game: Game, path: Path) -> Found:
    """A character file kept anywhere. Its id is its file name."""
    problems = Problems()
    node = _read_file(game, path, problems)
    reader = loose_reader(game, path.parent, "extends" in node, problems)
    character = reader.read(slug(path.stem)[:LONGEST_ID], node, node.where, path.parent)
    warnings = problems.settle()
    assert character is not None
    return character, warnings


def reference_to(character: Character, file: str = "") -> str:
    """Their file, or `TABLE#ID` for a hero of a party. `file` stands in for the path that it was read by."""
    file = file or character.where.source.path
    return f"{file}#{character.id}" if _HERO.fullmatch(file) else file


class Neighbours:
    """The characters that a log, a scenario or a command finds in a folder, beside those of the game."""

    def __init__(self, game: Game, folder: Path, find: Callable[[str], Path] | None = None) -> None:
        """`find` gives the file with a name; by default, one within the folder."""
        self._game, self._folder = game, folder
        self._find = find or partial(find_file, [folder])
        self._party_in = cache(self._read_party)

    def in_file(self, word: str) -> Found | None:
        """None unless the word is a YAML file, or `TABLE#HERO`."""
        if fold(Path(word).suffix) in YAML:
            return load_character(self._game, self._find(word))
        if not (parts := _HERO.fullmatch(word)):
            return None
        party = self._party_in(parts[1])
        if not parts[2]:
            raise Refusal("party.which-hero", word=f"{parts[1]}#{next(iter(party.rows), 'ID')}")
        return party.hero(parts[2])

    def whole_party(self, word: str) -> tuple[list[Character], tuple[Problem, ...]] | None:
        """None unless the word is a table."""
        parts = _HERO.fullmatch(word)
        return self._party_in(parts[1]).everyone() if parts and not parts[2] else None

    def hero(self, word: str) -> Found | None:
        """One of the folder's `characters.csv`, unless the game has long had a character of that name."""
        if self._of_game.find(word) or not (self._party and self._party.names.find(word)):
            return None
        return self._party.hero(word)

    def of_the_game(self, word: str) -> Character:
        """A word that names nobody is offered the folder's heroes too."""
        characters = self._game.characters
        try:
            return characters[defined("character", characters)(word)]
        except Refusal:
            heroes = self._party.rows if self._party else {}
            defined("character", {**heroes, **characters})(word)
            raise

    def shadowing(self, word: str) -> Message | None:
        """The warning, if the game's character is taken for a name that the folder's table has too."""
        with suppress(InputError):  # its faults are told when one of its heroes is needed
            if self._party and self._of_game.find(word) and self._party.names.find(word):
                return Message("party.shadowed", word=word, file=self._party.path.name)
        return None

    @cached_property
    def _of_game(self) -> Vocabulary:
        return Vocabulary(
            "character", {key: each.name for key, each in self._game.original_characters.items()}
        )

    @cached_property
    def _party(self) -> "Party | None":
        path = party_file(self._folder)
        if path is None or any(map(self._folder.samefile, self._game.folders)):  # the game has those already
            return None
        from deckgen.loading.party import Party

        return Party.if_any(self._game, path)

    def _read_party(self, name: str) -> "Party":
        from deckgen.loading.party import Party

        return Party(self._game, self._find(name))


def find_character(game: Game, name: str) -> Found:
    """A character of the game, by id or name; a YAML file; or a hero of a table."""
    return _find(game, Neighbours(game, Path(), Path), name)


def _find(game: Game, here: Neighbours, name: str) -> Found:
    try:
        if found := here.in_file(name) or here.hero(name):
            return found
        character = here.of_the_game(name)
    except Refusal as refusal:
        as_file = Refusal("problems.name-the-file", word=f"{name}.yaml")
        raise (as_file if exists(f"{name}.yaml") else refusal).at(Where.file(name)) from None
    warnings = [each for each in game.warnings if each.where.source is character.where.source]
    if shadowing := here.shadowing(name):
        warnings.append(Problem(Where.file(name), shadowing, "warning"))
    return character, tuple(warnings)


def find_characters(game: Game, names: Iterable[str]) -> tuple[list[Character], tuple[Problem, ...]]:
    """Finds each character once, and all of a table. Reports the problems of all of them together."""
    problems, here = Problems(), Neighbours(game, Path(), Path)
    found: dict[str, Character] = {}
    for name in dict.fromkeys(names):
        with problems.caught(Where.file(name)):
            if not (party := here.whole_party(name)):
                one, warnings = _find(game, here, name)
                party = [one], warnings
            problems.extend(party[1])
            for character in party[0]:
                if found.setdefault(character.id, character) is not character:
                    problems.add(character.where, "library.same-file", file=f"{character.id}.pdf")
    return list(found.values()), problems.settle()
