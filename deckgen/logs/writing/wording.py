"""The words in which a log is written."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from deckgen.dice import Grade
from deckgen.game import UNARMED, Fighter, Game, Log, Payment
from deckgen.loading.characters import reference_to
from deckgen.loading.language import Choices, language_for, named
from deckgen.loading.words import stock_phrases, words_for
from deckgen.logs.reading.gear import GearNames
from deckgen.words import LANGS, Lang, Words, fold

Rows = list[list[str]]

_LAST_LABELS = {"wounds": "wounds", "zone": "zone", "damage": "dmg"}


class Wording:
    """Writes printed names, but an id where the name would be read as something else."""

    def __init__(self, game: Game, log: Log, lang: Lang) -> None:
        self.game = game
        self.log = log
        self.words = words_for(game, lang)
        # The reader knows the game's terms, and its translation, but not how it rewords ours.
        self._readable = Words(lang, stock_phrases, game.terms) if lang in LANGS else self.words
        self.language = language_for(game, lang)
        self._gear_names = GearNames(game, self.language, ())
        self.word = cache(self._word)
        self.item = cache(self._item)
        self.label = cache(self._label)

    def _word(self, key: str) -> str:
        if key == "game" and self.words.lang not in LANGS:
            return key  # it is read before the game's words are known
        return self._readable.say(named(key)).lower()

    def _item(self, key: str) -> str:
        name = self._readable.term(key)
        return name if self._gear_names.item(name) == key else key

    def _label(self, column: str) -> str:
        """The fewest letters for `wounds`, `zone` or `damage` in a grid, whatever the game calls them."""
        rivals, word = self.language.choices("word", ("wounds", "zone", column)), self.word(column)
        starts = filter(str.isalpha, (word[:length] for length in range(1, len(word) + 1)))
        return next(
            (start for start in starts if list(rivals.begun_by(start)) == [column]), _LAST_LABELS[column]
        )

    def maneuver(self, key: str) -> str:
        return self._card(self.language.maneuvers, key)

    def tactic(self, key: str) -> str:
        return self._card(self.language.tactics, key)

    def _card(self, cards: Choices, key: str) -> str:
        name = self.words.say(cards.shown(key))
        return name if cards.find(name) == key else key

    def grade(self, grade: Grade) -> str:
        return self._readable.say(grade.own_name) or self.word(grade.word)

    def target(self, name: str) -> str:
        """In full. The examples that we print shorten it."""
        return name

    def skill(self, skill: int | str) -> str:
        return self._readable.term(skill) if isinstance(skill, str) else str(skill)

    def payment(self, pays: Payment) -> str:
        return f"{self.word('next')} {pays.action}" if pays.next_turn else str(pays.action)

    def several(self, keys: Iterable[str]) -> str:
        return listing(map(self.word, sorted(keys)))

    def gear(self, items: frozenset[str]) -> str:
        return listing(map(self.item, sorted(items or {UNARMED})))

    def scenario(self) -> str:
        """The `scenario` setting. Blank if the log lacks a fighter or a rule that naming it would add."""
        scenario, log = self.log.scenario, self.log
        if scenario is None or len(log.fighters) < len(scenario.cast):
            return ""
        if not log.rules >= {*self.game.rules, *scenario.rules}.intersection(log.system.options):
            return ""
        own, path = self.game.scenarios.get(scenario.id), scenario.where.source.path
        return scenario.id if own and own.where.source.path == path else Path(path).name

    def character(self, fighter: Fighter) -> str:
        """The `character` cell; blank for a fighter whose name is their character's id."""
        character = fighter.character
        if character is None:
            return ""
        own = self.game.characters.get(character.id)
        if own is None or own.where.source.path != character.where.source.path:
            return reference_to(character, Path(character.where.source.path).name) or character.id
        implied = fold(fighter.name) == fold(character.id) and character.id in self.game.original_characters
        return "" if implied else character.id


def listing(items: Iterable[str]) -> str:
    items = list(items)
    if not any(" " in item for item in items):
        return " ".join(items)
    return ", ".join(items) + ("," if len(items) == 1 else "")
