"""`deckgen check --carry`: those whom a fight left standing, as the start of the next scenario."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from deckgen.engine import FighterEnd, Outcome
from deckgen.files.fields import LONGEST_ID
from deckgen.game import VOLLEY, Character, Fighter, Game, Log
from deckgen.loading.characters import Neighbours
from deckgen.logs.copies import named_from, original_of
from deckgen.logs.summary import keeps_wounds, survivors
from deckgen.logs.writing.records import as_yaml, character_file
from deckgen.words import InputError, Message, Refusal, Text, Words, slug
from deckgen.words.phrases import capital


class NextScenario:
    """The files to write, by name, and what the user still has to do in them."""

    def __init__(self, game: Game, log: Log, outcome: Outcome, words: Words, path: Path) -> None:
        self._game, self._log, self._words, self._path = game, log, words, path
        self.files: dict[str, bytes] = {}
        self.to_do: list[Message] = []
        self._named: dict[str, str] = {}  # what the cast calls the character with each id
        standing = [pair for pair in zip(log.fighters, outcome.fighters, strict=True) if not pair[1].out]
        self.names = [fighter.name for fighter, _ in standing]
        self._sides = Counter(fighter.side or fighter.name for fighter, _ in standing)
        self._side_ids: dict[str, str] = {}
        for number, side in enumerate(self._sides, 1):  # names that differ only by signs have one slug
            taken = _id(side) in self._side_ids.values()
            self._side_ids[side] = _id(f"{number}-{side}" if taken else side)
        if not self.is_contested:
            example = self._line_of_a_foe()
            self.to_do.append(Message("carry.one-side" if standing else "carry.nobody", example=example))
        cast = [self._role(fighter, end) for fighter, end in standing]
        self.files[path.name] = self._text(cast).encode()

    @property
    def is_contested(self) -> bool:
        return len(self._sides) > 1

    def _line_of_a_foe(self) -> str:
        game, words = self._game, self._words
        foes = [role.character for each in game.scenarios.values() for role in each.cast if role.gm]
        keys = ("name", "side", "intention") if self._log.system.has_cards else ("name", "side")
        said = "".join(f", {key}: {words(f'carry.example-{key}')}" for key in keys)
        return f"- {{character: {[*foes, *game.characters, 'foe.yaml'][0]}{said}}}"

    def _text(self, cast: list[dict[str, Any]]) -> str:
        """With the cast last, so that a line at the end of the file adds to it."""
        log, words = self._log, self._words
        heading = Message("carry.heading", log=Path(log.source.path).name if log.source else "")
        remarks = [heading, *[Message("carry.new-ground")] * log.system.has_cards, *self.to_do]
        comments = "".join(f"# {' '.join(words.say(each).split())}\n" for each in remarks)
        return comments + as_yaml(self._settings()) + (as_yaml({"cast": cast}) if cast else "cast:\n")

    def _settings(self) -> dict[str, object]:
        game, log = self._game, self._log
        sides = {key: log.side_name(side) for side, key in self._side_ids.items()}
        # Once `sides` is there, it has to list the side of whoever is added.
        printed = log.scenario and any(map(log.scenario.sides.get, self._sides))
        settings = {
            "name": capital(self._path.stem.replace("-", " ").replace("_", " ").strip()) or self._path.name,
            "system": log.system is not VOLLEY and log.system,
            "order": log.order,
            "rules": sorted(log.rules.difference(game.rules)),
            "dice": log.dice.name != game.written.dice.name and log.dice.name,
            "sides": self.is_contested and printed and sides,
        }
        return {key: value for key, value in settings.items() if value}

    def _role(self, fighter: Fighter, end: FighterEnd) -> dict[str, Any]:
        log, side = self._log, fighter.side or fighter.name
        cast = log.scenario.cast if log.scenario else ()
        before = next((role for role in cast if fighter.name in role.name), None)
        count, hurt = fighter.count, 0
        if end.wounds is not None:
            count, hurt = survivors(log, fighter, end.wounds)
        elif keeps_wounds(log):
            self.to_do.append(
                Message("carry.squad-unknown" if count > 1 else "carry.unknown", who=fighter.name)
            )
        elif Message("carry.not-kept") not in self.to_do:
            self.to_do.append(Message("carry.not-kept"))
        role = {
            "character": self._character(fighter),
            "name": before.name if before else fighter.name,
            "count": count > 1 and count,
            "side": (fighter.side or self._sides[side] > 1) and self._side_ids[side],
            "intention": log.system.has_cards and self._words("simulate.intention"),
            "hurt": hurt,
            "gm": before and before.gm,
        }
        return {key: value for key, value in role.items() if value}

    def _character(self, fighter: Fighter) -> str:
        """Their id, or their file if the scenario can reach it. Failing that, a copy beside the scenario."""
        played = fighter.character
        if played is None:
            character = Character.model_construct(name=Text(fighter.name, fighter.name))
        else:
            character = played.model_copy(update={"hand": fighter.whole_hand or played.hand})
        changes = self._changes(fighter, character)
        if played and not changes and (word := self._reference(played)):
            return word
        data = character_file(character.model_copy(update=changes), self._game.power)
        if copied := next((name for name, each in self.files.items() if each == data), None):
            return copied
        name = f"{slug(self._path.stem)[:30]}-{_id(character.name.of(self._words.lang))[:28]}"
        name += f"-{len(self.files) + 1}.yaml" if f"{name}.yaml" in self.files else ".yaml"
        self.files[name] = data
        if played is None:
            self.to_do.append(Message("carry.no-character", who=fighter.name, file=name))
        return name

    def _reference(self, played: Character) -> str | None:
        """None if the scenario cannot reach them, or if its cast has another character with their id."""
        character = self._lasting(played)
        word = character and named_from(self._path.parent, self._game, character)
        return word if character and word and self._named.setdefault(character.id, word) == word else None

    def _lasting(self, played: Character) -> Character | None:
        """A copy gives way to its original, who is the one that will go on improving."""
        if (original := original_of(played)) is None:
            return played
        with suppress(InputError, Refusal):  # a missing or faulty file is no reason to lose the wounds
            found = Neighbours(self._game, self._path.parent).in_file(original)
            return found[0] if found else self._game.characters.get(original)
        return None

    def _changes(self, fighter: Fighter, character: Character) -> dict[str, object]:
        """What the log says of them and a scenario's cast cannot."""
        log = self._log
        changes: dict[str, object] = {
            key: value
            for key in log.system.numbers_needed
            if (value := getattr(fighter, key)) != getattr(character, key)
        }
        if (
            fighter.gear is not None
            and "gear" in log.system.fighter_columns
            and fighter.gear != {*character.gear}
        ):
            changes["gear"] = tuple(sorted(fighter.gear))
        if keeps_wounds(log) and log.wound_limit(fighter) != self._game.wound_limit(character):
            changes["wounds"] = log.wound_limit(fighter)
        return changes


def _id(name: str) -> str:
    return slug(name)[:LONGEST_ID]
