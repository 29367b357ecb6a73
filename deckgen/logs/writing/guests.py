"""Files for what a log names and the game does not have: its fighters' characters, and its scenario."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from deckgen.game import Character, Fighter, Game, Log, Role, Scenario
from deckgen.logs import copies
from deckgen.logs.writing.records import as_yaml, character_file, keys_of
from deckgen.words import Where


class Guests:
    """Copies each once, under a name that begins with `prefix`, to stand beside the logs."""

    def __init__(self, game: Game, prefix: str, write: Callable[[str, bytes], object]) -> None:
        self._game, self._prefix, self._write = game, prefix, write
        self._characters: dict[tuple[str, str], Character] = {}  # by the file and id that they came with
        self._scenarios: list[tuple[Scenario, Scenario]] = []  # as given, and as the logs name it

    def in_files(self, log: Log) -> Log:
        fighters = tuple(self._in_a_file(each, log) for each in log.fighters)
        whole_cast = log.scenario and len(fighters) >= len(log.scenario.cast)
        scenario = self._scenario(log.scenario) if log.scenario and whole_cast else None
        return replace(log, fighters=fighters, scenario=scenario)

    def _in_a_file(self, fighter: Fighter, log: Log) -> Fighter:
        game, character = self._game, fighter.character
        if character is None or copies.is_the_games(game, character):
            return fighter
        if (origin := _origin(character)) not in self._characters:
            hand: Counter[str] = Counter()  # a scenario may trim it otherwise for each who plays them
            for each in (game.characters.get(character.id), *(other.character for other in log.fighters)):
                if each and _origin(each) == origin:
                    hand |= Counter(each.hand)
            file = copies.character_copy(self._prefix, len(self._characters) + 1)
            where = copies.place_of_copy(file, game, character, log.scenario)
            copy = character.model_copy(update={"id": Path(file).stem, "where": where, "hand": dict(hand)})
            self._characters[origin] = copy
            self._write(file, where.source.text.encode() + character_file(copy, game.power))
        return replace(
            fighter, character=self._characters[origin].model_copy(update={"hand": character.hand})
        )

    def _scenario(self, scenario: Scenario) -> Scenario:
        if scenario == self._game.scenarios.get(scenario.id):
            return scenario
        if known := next((named for given, named in self._scenarios if given == scenario), None):
            return known
        name = copies.scenario_copy(self._prefix, len(self._scenarios) + 1)
        cast = [self._role(role, scenario) for role in scenario.cast]
        self._write(name, as_yaml(keys_of(scenario) | {"cast": cast}).encode())
        self._scenarios.append((scenario, scenario.model_copy(update={"where": Where.file(name)})))
        return self._scenarios[-1][1]

    def _role(self, role: Role, scenario: Scenario) -> Role:
        """As its file says it: guests go by their copies, in goals too, and `hand` has only what changes."""
        guests = {key: guest for (_, key), guest in self._characters.items()}
        guest = guests.get(role.character)
        whole = (guest or self._game.characters[role.character]).hand
        others = {word for each in scenario.cast for word in (each.name.of("en"), each.side)}
        renamed: dict[object, str] = {key: each.id for key, each in guests.items() if key not in others}
        goal = [c if c.kind == "work" else c._replace(what=renamed.get(c.what, c.what)) for c in role.goal]
        hand = {key: n for key, held in whole.items() if role.hand and (n := role.hand.get(key, 0)) != held}
        character = guest.where.source.path if guest else role.character
        return role.model_copy(update={"character": character, "goal": tuple(goal), "hand": hand})


def _origin(character: Character) -> tuple[str, str]:
    return character.where.source.path, character.id
