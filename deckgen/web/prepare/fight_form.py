"""A scenario as a form's values, and those as a file's keys.

`cast` lists the ids of its rows, and `cast.ID.name` is a field of one; so too `sides`, `zones` and
`places`. Rows refer to each other by these ids, so that renaming one breaks nothing.
"""

from collections import Counter
from itertools import count
from typing import Any

from deckgen.game import SYSTEMS, VOLLEY, Game, GoalCondition, Role, Scenario
from deckgen.game.cards import CONDITIONS, MOST_CONDITIONS
from deckgen.web.prepare.editor import Values, free_id
from deckgen.web.prepare.faults import KeyPath
from deckgen.web.prepare.yaml_edits import Keys, Reference, Row
from deckgen.words import Words

GROUPS = ("sides", "zones", "places", "cast")
_ADDED = "+"  # begins the id of a row that the file does not have
_ROUNDS_LISTED = 8
# The field that mends a problem which the loader lays at a whole row.
_MENDED_IN = {
    "goals.too-hurt": "hurt",
    "goals.no-steps": "steps",
    "problems.role-needs": "character",
    "problems.unknown-side": "side",
    "problems.no-such-zone": "zone",
}


def usual_names(game: Game, words: Words, characters: list[str]) -> list[str]:
    """What the loader will call those who have no name of their own."""
    seen: Counter[str] = Counter()
    names = []
    for key in characters:
        seen[key] += 1
        name = words.say(game.characters[key].name) if key in game.characters else key
        names.append(f"{name} {seen[key]}" if characters.count(key) > 1 else name)
    return names


def unnamed(game: Game, words: Words, cast: tuple[Role, ...]) -> list[bool]:
    usual = usual_names(game, words, [role.character for role in cast])
    return [words.say(role.name) in ("", name) for role, name in zip(cast, usual, strict=True)]


def values_of(game: Game, words: Words, scenario: Scenario) -> Values:
    say, cast = words.say, scenario.cast
    sides = dict.fromkeys([*scenario.sides, *(role.side for role in cast if role.side)])
    rows: dict[str, dict[Any, dict[str, object]]] = {
        "sides": {key: {"name": say(scenario.side_name(key))} for key in sides},
        "zones": {n: {"name": say(zone.name), "icon": zone.icon} for n, zone in enumerate(scenario.zones, 1)},
        "places": {
            key: {"name": say(scenario.place_name(key)), "icon": place.icon, "zone": place.zone}
            | {"steps": place.steps, "skill": place.skill, **{f"by.{each}": True for each in place.by}}
            for key, place in scenario.places.items()
        },
        "cast": {
            n: {key: getattr(role, key) for key in ("character", "side", "zone", "hurt", "gm")}
            | {"name": "" if plain else say(role.name), "intention": _own_intention(words, role)}
            | {"decisive": role.decisive or not role.goal}  # ticked, ready for a goal
            | {"count": role.count > 1 and role.count}
            | {f"goal.{at}": _condition(scenario, each) for at, each in enumerate(role.goal)}
            for n, (role, plain) in enumerate(zip(cast, unnamed(game, words, cast), strict=True), 1)
        },
    }
    values: dict[str, object] = {
        "name": say(scenario.name),
        "text": say(scenario.text),
        "dice": scenario.dice,
    }
    values |= {"system": scenario.system, "order": scenario.order}
    values |= {f"rules.{rule}": True for rule in scenario.rules}
    for group, entries in rows.items():
        values[group] = " ".join(map(str, entries))
        values |= {f"{group}.{row}.{key}": each for row in entries for key, each in entries[row].items()}
    return {name: str(value) for name, value in values.items() if value}


def _own_intention(words: Words, role: Role) -> str:
    """The stock one is left blank, so that a goal can take its place."""
    said = words.say(role.intention)
    return "" if said == words("simulate.intention") and not role.goal else said


def _condition(scenario: Scenario, condition: GoalCondition) -> str:
    kind, what = condition.kind, condition.what
    if kind in ("work", "reach"):
        return f"{kind} {'places' if kind == 'work' else 'zones'} {what}"
    named = [n for n, role in enumerate(scenario.cast, 1) if role.name.of("en") == what]
    if not named and any(role.side == what for role in scenario.cast):
        return f"{kind} sides {what}"
    named = named or [n for n, role in enumerate(scenario.cast, 1) if role.character == what]
    return f"{kind} cast {named[0]}" if len(named) == 1 else f"{kind} word {what}"


def with_row(values: Values, group: str, fields: Values) -> Values:
    """No id is used twice, or what referred to a row that has gone would refer to the new one."""
    used = " ".join(values.values()).split()
    row = next(each for n in count(1) if (each := f"{_ADDED}{n}") not in used)
    listed = {group: f"{values.get(group, '')} {row}".strip(), "last-added": f"{group}.{row}"}
    return values | listed | {f"{group}.{row}.{key}": value for key, value in fields.items()}


def without_row(values: Values, group: str, row: str) -> Values:
    return values | {group: " ".join(each for each in values.get(group, "").split() if each != row)}


class FightForm:
    def __init__(self, game: Game, words: Words, values: Values) -> None:
        self._game, self._words, self._values = game, words, values
        self.system = SYSTEMS.get(values.get("system", ""), VOLLEY)
        self.rows = {group: list(dict.fromkeys(values.get(group, "").split())) for group in GROUPS}
        self.names = {group: self._names(group) for group in GROUPS}
        self._written = {group: self._ids(group) for group in ("sides", "places")}
        self._written["zones"] = {row: str(n) for n, row in enumerate(self.rows["zones"], 1)}
        self._written["cast"] = self.names["cast"]

    def keys(self) -> Keys:
        values, system = self._values, self.system
        keys: dict[str, Any] = {key: values.get(key) for key in ("name", "text", "dice")}
        keys["system"], keys["order"] = str(system), system.has_slots and values.get("order")
        keys["rules"] = [rule for rule in system.options if values.get(f"rules.{rule}")]
        keys["sides"] = {self._written["sides"][row]: name for row, name in self.names["sides"].items()}
        if system.has_cards:
            keys["zones"] = [_row(row, self._named("zones", row)) for row in self.rows["zones"]]
            keys["places"] = {key: self._place(row) for row, key in self._written["places"].items()}
        keys["cast"] = [_row(row, self._role(row)) for row in self.rows["cast"]]
        return _filled(keys)

    def fields_at(self, path: KeyPath, problem: str) -> list[str]:
        """Those from which `keys` made the value at `path`."""
        if path[0] not in GROUPS or len(path) == 1:
            return [str(path[0])]
        group, entry, *within = path
        rows = enumerate(self._written[str(group)].items())
        row = next((row for at, (row, written) in rows if entry in (at, written)), None)
        key = within[0] if within and group != "sides" else _MENDED_IN.get(problem, "name")
        if row and key == "goal":
            return [
                f"cast.{row}.goal.{n}" for n in self.goal_fields(row) if self._field("cast", row, f"goal.{n}")
            ]
        return [f"{group}.{row}.{key}"] if row else []

    def conditions(self) -> list[tuple[str, str]]:
        """All that a goal might ask, each with its label. The loader says which make sense for whom."""
        parties = [
            (group, row, name) for group in ("cast", "sides") for row, name in self.names[group].items()
        ]
        things = {
            "work": [("places", *each) for each in self.names["places"].items()],
            "reach": [("zones", *each) for each in self.names["zones"].items()],
            "last": [("word", str(n), str(n)) for n in range(1, _ROUNDS_LISTED + 1)],
        }
        found = [(kind, *each) for kind in CONDITIONS for each in things.get(kind, parties)]
        for row in self.rows["cast"]:
            found += [(kind, group, what, what) for kind, group, what in self._goal(row) if group == "word"]
        labels = {
            f"{kind} {group} {row}": self._words(f"prepare.goal-{kind}", what=name)
            for kind, group, row, name in found
        }
        return list(labels.items())

    def goal_fields(self, row: str) -> range:
        """One to spare, and at least two."""
        used = [n for n in range(MOST_CONDITIONS) if self._field("cast", row, f"goal.{n}")]
        return range(min(max([0, *used]) + 2, MOST_CONDITIONS))

    def _field(self, group: str, row: str, key: str) -> str:
        return self._values.get(f"{group}.{row}.{key}", "")

    def _names(self, group: str) -> dict[str, str]:
        names = {row: self._field(group, row, "name") for row in self.rows[group]}
        blank = [row for row in names if not names[row]]
        if group == "cast":
            characters = [self._field(group, row, "character") for row in blank]
            return names | dict(zip(blank, usual_names(self._game, self._words, characters), strict=True))
        term = self._words.label(group.removesuffix("s"))
        return names | {row: f"{term} {n}" for n, row in enumerate(names, 1) if row in blank}

    def _ids(self, group: str) -> dict[str, str]:
        ids = {row: row for row in self.rows[group]}
        for row in (row for row in ids if row.startswith(_ADDED)):
            ids[row] = free_id(self.names[group][row], ids.values())
        return ids

    def _reference(self, group: str, row: str) -> Reference | None:
        return (
            Reference(self._written[group][row], self.names[group][row]) if row in self.rows[group] else None
        )

    def _zone(self, group: str, row: str) -> Reference | str | None:
        """A scenario that names no zones may still number them."""
        zone = self._field(group, row, "zone")
        return self._reference("zones", zone) if self.rows["zones"] or not zone.isdigit() else zone

    def _named(self, group: str, row: str) -> dict[str, Any]:
        return {"name": self.names[group][row], "icon": self._field(group, row, "icon") or None}

    def _place(self, row: str) -> dict[str, Any]:
        keys = self._named("places", row) | {"zone": self._zone("places", row)}
        keys |= {key: self._field("places", row, key) for key in ("steps", "skill")}
        return _filled(
            keys | {"by": [key for key in self._game.maneuvers if self._field("places", row, f"by.{key}")]}
        )

    def _role(self, row: str) -> dict[str, Any]:
        keys: dict[str, Any] = {key: self._field("cast", row, key) for key in ("character", "name", "count")}
        keys["side"] = self._reference("sides", self._field("cast", row, "side"))
        if self.system.has_cards:
            keys["intention"] = self._field("cast", row, "intention") or self._usual_intention(row)
            asked = [(kind, self._thing(group, what)) for kind, group, what in self._goal(row)]
            goal = [{kind: thing} for kind, thing in asked if thing]
            # A file may leave the kinds of condition to the Intention's usual goal.
            keys["goal"] = goal and Reference(goal if goal[1:] else goal[0], keys["intention"])
            keys["decisive"] = bool(goal and self._field("cast", row, "decisive"))
            keys["zone"] = self._zone("cast", row)
        keys |= {"hurt": self._field("cast", row, "hurt"), "gm": bool(self._field("cast", row, "gm"))}
        return _filled(keys)

    def _usual_intention(self, row: str) -> str:
        for kind, group, what in reversed(self._goal(row)):
            if name := self.names[group].get(what) if group in GROUPS else what:
                return self._words(f"prepare.goal-{kind}", what=name)
        return self._words("simulate.intention")

    def _goal(self, row: str) -> list[tuple[str, str, str]]:
        fields = (self._field("cast", row, f"goal.{n}").split(" ", 2) for n in range(MOST_CONDITIONS))
        return [(each[0], each[1], each[2]) for each in fields if len(each) == 3 and each[0] in CONDITIONS]

    def _thing(self, group: str, what: str) -> Reference | str | None:
        return self._reference(group, what) if group in GROUPS else what


def _row(row: str, keys: Keys) -> Row:
    return Row(int(row) - 1 if row.isdecimal() and len(row) < 4 else None, keys)


def _filled(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value or None for key, value in keys.items()}
