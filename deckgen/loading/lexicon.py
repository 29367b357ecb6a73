"""The words that one file of a game may use to name things in the others."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from deckgen.files import Map, find_file
from deckgen.files.fields import as_id, as_list, as_text, split_items
from deckgen.game import Tactic
from deckgen.loading.icons import icon_beside, icon_name, own_icons
from deckgen.loading.language import split_list
from deckgen.words import Refusal, Term, Text, Vocabulary, fold

Resolver = Callable[[str], str]


def name_of(entry: object) -> Text:
    """The name of a record, or of a map that may yet fail to be one. A term is its own name."""
    with suppress(Refusal):
        return as_text(entry.get("name", entry) if isinstance(entry, Map) else getattr(entry, "name", entry))
    return Text()


def defined(kind: str, entries: Mapping[str, object]) -> Resolver:
    """Accepts the id or the printed name of one of `entries`."""
    vocabulary = cache(lambda: Vocabulary(kind, {key: name_of(each) for key, each in entries.items()}))
    return lambda word: word if word in entries else vocabulary().resolve(word)


def names_in(*catalogues: Mapping[str, object]) -> set[str]:
    """Every id and printed name of their entries, folded."""
    entries = (entry for catalogue in catalogues for entry in catalogue.items())
    return {fold(word) for key, entry in entries for word in (key, *name_of(entry)) if word}


def with_commas(*catalogues: Mapping[str, object]) -> Resolver:
    """Turns `sword dagger` into `sword, dagger`, if each part names an entry and the whole does not."""
    names = cache(lambda: names_in(*catalogues))

    def separated(item: str) -> str:
        parts = list(split_list(item, lambda words: fold(words) in names()))
        return ",".join(parts) if names().issuperset(map(fold, parts)) else item

    return lambda text: ",".join(
        separated(item) if " " in item.strip() else item for item in split_items(text)
    )


def assets(folders: Sequence[Path], beside: Path | None = None) -> dict[str, Resolver]:
    """`beside` is the folder of a file kept outside the game. It may hold art, but icons are the game's."""
    own = own_icons(folders)
    icon = partial(icon_beside, own=own, folder=beside) if beside else partial(icon_name, own=own)
    pictures = [beside, *folders] if beside else folders
    return {"icon": cache(icon), "art": lambda name: str(find_file(pictures, name).absolute())}


class Traits:
    """The skills, the training or the gear of a game: what its Tactics ask for, and what `terms` names."""

    def __init__(self, kind: str, used: Iterable[str], terms: Mapping[str, object]) -> None:
        self.kind = kind
        self.wanted = wanted = dict.fromkeys(used, Text())
        names = {key: name_of(name) for key, name in terms.items()}
        self._known = Vocabulary(kind, wanted | names)
        self._wanted = Vocabulary(kind, {key: names.get(key, Text()) for key in wanted})

    def knows(self, word: str) -> bool:
        return self._known.find(word) is not None

    def lenient(self, word: str) -> str:
        """Gives the id of any word, since the host game has skills and gear that no Tactic names."""
        return self._wanted.find(word) or self._known.find(word) or as_id(word)

    def mistaken_for(self, word: str, cutoff: float) -> str | None:
        return None if self.knows(word) else self._wanted.near(word, cutoff)

    def strict(self, word: str) -> str:
        """Like `lenient`, but refuses what looks like a misspelling of a word that a Tactic asks for."""
        if near := self.mistaken_for(word, 0.65):
            raise Refusal("problems.misspelt-trait", word=word, kind=Term(self.kind), near=near)
        return self.lenient(word)


def held_by(characters: Mapping[str, object], key: str, tidy: Resolver) -> Iterator[str]:
    """Gives the words under `key` in characters that are not yet validated, and skips their faults."""
    for character in characters.values():
        with suppress(Refusal):
            words = as_list(character.get(key)) if isinstance(character, Map) else None
            if isinstance(words, list | dict):
                yield from (tidy(word) for word in words if isinstance(word, str))


def asked_by(tactic: Tactic) -> dict[str, Iterable[str]]:
    requires = tactic.requires
    skills = (tactic.skill, *requires.skills) if tactic.skill else requires.skills
    if tactic.difficulty_of:
        skills = (*skills, tactic.difficulty_of)
    return {"skill": skills, "training": requires.training, "gear": requires.gear}


def traits(tactics: Iterable[Tactic], terms: Mapping[str, object]) -> dict[str, Traits]:
    asked = [asked_by(tactic) for tactic in tactics]
    return {
        kind: Traits(kind, (word for each in asked for word in each[kind]), terms)
        for kind in ("skill", "training", "gear")
    }
