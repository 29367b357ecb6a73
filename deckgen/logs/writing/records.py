"""Characters and scenarios written out again as YAML, with only what differs from the defaults."""

from collections.abc import Mapping
from typing import Any

import yaml

from deckgen.files.fields import Record
from deckgen.game import Character, GoalCondition
from deckgen.words import Text


def as_yaml(data: Mapping[str, object]) -> str:
    """A key a line, so that more can be added at the end."""
    plain = {key: _plain(value) for key, value in data.items()}
    flow = None if any(isinstance(value, dict | list) for value in plain.values()) else False
    return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, default_flow_style=flow, width=200)


def keys_of(record: Record) -> dict[str, Any]:
    """What its file would have to say."""
    fields = type(record).model_fields
    values = {key: getattr(record, key) for key in record.typed_fields()}
    return {
        key: value
        for key, value in values.items()
        if value != fields[key].get_default(call_default_factory=True)
    }


def character_file(character: Character, usual_power: int) -> bytes:
    """Whole, and with their skills in the dice in play. Their art stays where it is."""
    keys = keys_of(character.model_copy(update={"extends": None, "art": None}))
    if usual_power and "power" in character.model_fields_set:  # even 0, or the game would fill it in
        keys["power"] = character.power
    keys["skills"] = character.skills | character.host_skills
    return as_yaml({"name": character.name, **keys}).encode()


def _plain(value: object) -> object:
    if isinstance(value, Text):
        written = {lang: said for lang, said in value.by_lang.items() if said}
        return written if len(set(written.values())) > 1 else value.of("en")
    if isinstance(value, GoalCondition):
        return {value.kind: value.what}
    if isinstance(value, Record):
        return _plain(keys_of(value))
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return list(map(_plain, value))
    return str(value) if isinstance(value, str) else value  # a `System` is a subclass
