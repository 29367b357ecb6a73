"""The scenario that a log names: the setup that it supplies, and the log's words for its parts."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from deckgen.files import exists, find_file
from deckgen.game import Character, Fighter, Game, GoalCondition, Log, Role, Scenario, System
from deckgen.loading.folders import YAML
from deckgen.loading.language import Choices, Language
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.setups import scenario_log
from deckgen.loading.words import words_for
from deckgen.logs.copies import original_of
from deckgen.logs.reading.names import Names, Spellings
from deckgen.words import LANGS, Lang, Text


def scenario_named(game: Game, folder: Path, word: str) -> tuple[Game, Scenario]:
    """One of the game's, or a file in the log's `folder`. The game comes back with its dice and guests."""
    if Path(word).suffix.lower() not in YAML:
        own = Choices("scenario", {key: _spellings(each.name) for key, each in game.scenarios.items()})
        if own.find(word) or not exists(folder / f"{word}.yaml"):
            scenario = game.scenarios[own.resolve(word)]
            return game.for_scenario(scenario), scenario
        word += ".yaml"
    return find_scenario(game, str(find_file([folder], word)))


def language_of(scenario: Scenario, written: Iterable[str], otherwise: Lang) -> Lang:
    """The one in which the play names the cast, so that findings speak of them as the log does."""
    langs = dict.fromkeys(
        [*LANGS, otherwise, *(lang for role in scenario.cast for lang in role.name.by_lang)]
    )
    names = {lang: Names("fighter", {role.name.of(lang): () for role in scenario.cast}) for lang in langs}
    votes = Counter(lang for word in written for lang in langs if names[lang].find(word))
    return max(langs, key=lambda lang: (votes[lang], lang == otherwise))


class Scene:
    """A scenario as a log of some system starts from it. `line` is that of the setting."""

    def __init__(self, game: Game, scenario: Scenario, system: System, lang: Lang, line: int) -> None:
        self._game = game
        self.setup = _in_system(game, scenario, system, lang)
        self._roles = {each.name: role for each, role in zip(self.setup.fighters, scenario.cast, strict=True)}
        played = {name: game.characters[role.character] for name, role in self._roles.items()}
        self.fighters = {
            each.name: replace(each, line=line, whole_hand=played[each.name].hand)
            for each in self.setup.fighters
        }
        # A copy's id is of our making, and would only make the beginning of some name ambiguous.
        players = Counter(each.id for each in played.values() if original_of(each) is None)
        self.names: Spellings = {
            name: _spellings(role.name, *[role.character] * (players[role.character] == 1))
            for name, role in self._roles.items()
        }
        self.places: Spellings = {
            scenario.place_name(key).of(lang): _spellings(place.name, key)
            for key, place in scenario.places.items()
        }
        self.sides: Spellings = {
            role.side or name: _spellings(scenario.sides.get(role.side, Text()) if role.side else role.name)
            for name, role in self._roles.items()
        }
        self.intentions = {word: role.intention.of(lang) for role in scenario.cast for word in role.intention}
        zones = {str(number): zone.name for number, zone in enumerate(scenario.zones, 1)}
        self.zones = Names("zone", {number: _spellings(name) for number, name in zones.items()})
        self.zones.shown = zones.__getitem__

    def in_role(self, name: str, character: Character) -> Character:
        """Whoever takes a role goes without the cards that the scenario takes out of its hand."""
        role = self._roles[name]
        if not role.hand:
            return character
        whole = self._game.characters[role.character].hand
        kept = {key: role.hand.get(key, 0) for key, held in whole.items() if role.hand.get(key) != held}
        hand = {key: n for key, held in character.hand.items() if (n := min(held, kept.get(key, held)))}
        return character.model_copy(update={"hand": hand})

    def with_cast(self, listed: Mapping[str, Fighter]) -> tuple[Fighter, ...]:
        """The cast as the fighters' table has adjusted it, and then those whom it adds."""
        fighters = [*{**self.fighters, **listed}.values()]
        return tuple(
            replace(each, goal=self._goal(each, self._roles[each.name], fighters)) if each.goal else each
            for each in fighters
        )

    def _goal(self, fighter: Fighter, role: Role, fighters: list[Fighter]) -> tuple[GoalCondition, ...]:
        """A goal that names a side means all who are on it now; or those who were, if it is left empty."""
        roles = self._roles.values()
        sides = {each.side for each in roles} - {each.name.of("en") for each in roles}
        goal = []
        for condition, written in zip(fighter.goal, role.goal, strict=True):
            now = tuple(each.name for each in fighters if each.side == written.what)
            of_a_side = condition.who and written.what in sides
            goal.append(condition._replace(who=now) if of_a_side and now else condition)
        return tuple(goal)


def _in_system(game: Game, scenario: Scenario, system: System, lang: Lang) -> Log:
    """A log may fight a scenario in another system, which takes only what it has rules for."""
    changes: dict[str, object] = {"system": system, "rules": tuple({*scenario.rules} & {*system.options})}
    if not system.has_cards:
        bare = {"goal": (), "decisive": False, "intention": Text(), "zone": None, "count": 1, "hurt": 0}
        changes |= {"places": {}, "cast": tuple(role.model_copy(update=bare) for role in scenario.cast)}
    played = scenario if system is scenario.system else scenario.model_copy(update=changes)
    return replace(scenario_log(game, words_for(game, lang), played), scenario=scenario)


def _spellings(name: Text, *ids: str) -> list[str]:
    """In both languages, and then without an article: “The city gate” is also “city gate”."""
    articles = Language().spellings("article")
    parts = (each.partition(" ") for each in name)
    bare = [rest for first, _, rest in parts if rest and first.lower() in articles]
    return [*filter(None, name), *ids, *bare]
