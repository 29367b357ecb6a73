"""Reads a log's table of fighters, and completes each from the scenario and from their character."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from deckgen.files import exists
from deckgen.files.fields import as_whole
from deckgen.game import MOST_ACTIONS, Character, Fighter
from deckgen.game.systems import LONGEST_NAME, MOST_FIGHTERS
from deckgen.loading.characters import Neighbours
from deckgen.loading.language import Choices, is_slip, named
from deckgen.logs.reading.columns import Cells, Columns
from deckgen.logs.reading.context import Context
from deckgen.logs.reading.file import FIGHTER_COLUMNS
from deckgen.logs.reading.gear import GearNames
from deckgen.logs.reading.names import Names
from deckgen.words.problems import MOST_PROBLEMS, InputError, Refusal
from deckgen.words.vocabulary import fold, nearest

NUMBERS: dict[str, Callable[[str], int]] = {
    "dex": partial(as_whole, least=0, most=999),
    "actions": partial(as_whole, least=1, most=MOST_ACTIONS),
    "count": partial(as_whole, least=1, most=99),
    "zone": partial(as_whole, least=0, most=999),
    "hurt": partial(as_whole, least=0, most=9999),
}


def _first_spelling(known: Mapping[str, str]) -> Callable[[str], str]:
    """A reader of free text, which takes what differs only in case or accents for the same."""
    first = {fold(word): meant for word, meant in known.items()}
    return lambda text: first.setdefault(fold(text), " ".join(text.split()))


def _named(characters: Mapping[str, Character]) -> Choices:
    return Choices("character", {key: each.name for key, each in characters.items()})


class _FighterRow(NamedTuple):
    line: int
    cells: Cells
    lost_cell: bool  # under a faulty heading, or none


class FighterReader:
    """Reads the fighters, and keeps the spellings of their gear and Intentions for the play."""

    def __init__(self, context: Context) -> None:
        self.context, scene = context, context.scene
        self._cast = Choices("fighter", scene.names if scene else {})
        sides = (
            {word: side for side, words in scene.sides.items() for word in (*words, side)} if scene else {}
        )
        self.gear_names = GearNames(context.game, context.language, context.words_under("with"))
        self.names = Names("fighter", {})
        self.intentions = _first_spelling(scene.intentions if scene else {})
        self.characters = _named(context.game.original_characters)
        self._neighbours = Neighbours(context.game, context.folder)
        self._readers: dict[str, Callable[[str], Any]] = {
            **NUMBERS,
            "character": cache(self._character),
            "side": _first_spelling(sides),
            "zone": self.zone,
            "intention": self.intentions,
            "note": str,
            "gear": self.gear_names.listed,
        }

    def read(self) -> tuple[Fighter, ...]:
        """Raises `InputError` if there are none, or if the play has run into their table."""
        context = self.context
        if context.file.fighters:
            self._require_heading_of_play()
        rows = self._by_role(self._rows_by_name())
        added = {name: row.line for name, row in rows.items() if name not in self._cast.names}
        slips = self._slips(added)
        spellings = {name: [slips[name]] if name in slips else [] for name in added}
        self.names = Names("fighter", {**self._cast.names, **spellings})
        listed = {name: self._fighter(name, row, slips.get(name, name)) for name, row in rows.items()}
        fighters = context.scene.with_cast(listed) if context.scene else tuple(listed.values())
        for fighter in fighters:
            with context.problems.caught(context.at(fighter.line)):
                self.gear_names.equip(fighter.name, fighter.gear or ())
        self._refuse_near_sides(fighters)
        self._refuse_lacking([each for each in fighters if each.name not in rows])
        return fighters

    def zone(self, cell: str) -> int:
        """Its number, or the name that the scenario gives it."""
        zones = self.context.scene and self.context.scene.zones
        if zones and zones.names and any(map(str.isalpha, cell)):
            cell = zones.resolve(cell)
        return NUMBERS["zone"](cell)

    def _by_role(self, rows: dict[str, _FighterRow]) -> dict[str, _FighterRow]:
        """The rows of the scenario's cast go under the names that they have there."""
        context, cast = self.context, self._cast
        if not cast.names:
            return rows
        played = set(map(fold, context.words_under("who")))
        named_outright = {fold(name) for name in rows}
        found: dict[str, _FighterRow] = {}
        for name, row in rows.items():
            role = cast.find(name)
            if role and fold(role) != fold(name) and fold(role) in named_outright and fold(name) in played:
                role = None  # “Guard” beside “Guards” is one more
            if role in found:
                context.refuse(row.line, Refusal("logs.name-twice", word=role, line=found[role].line))
            elif not role and cast.slip_for(name) and fold(name) not in played:
                context.refuse(row.line, cast.unknown(name))
            elif len({*cast.names, *found, role or name}) > MOST_FIGHTERS:
                raise InputError.at(context.at(row.line), "logs.too-many-fighters", most=MOST_FIGHTERS)
            else:
                found[role or name] = row
        return found

    def _rows_by_name(self) -> dict[str, _FighterRow]:
        context, before = self.context, len(self.context.problems)
        columns = Columns(context, [*context.system.fighter_columns, "note"], FIGHTER_COLUMNS, "name")
        rows: dict[str, _FighterRow] = {}
        lines: dict[str, int] = {}
        for line, cells in columns.read(context.file.fighters):
            if columns.lost_cell:
                context.unread |= {"character", "side"}
            if columns.lost_cell and not cells.keys() & {"name", "character"}:
                context.unread.add("name")
                continue
            if not cells:
                continue
            if len(rows) == MOST_FIGHTERS:
                raise InputError.at(context.at(line), "logs.too-many-fighters", most=MOST_FIGHTERS)
            with context.problems.caught(context.at(line)):
                name = " ".join(self._name(cells).split())
                if not fold(name) or len(name) > LONGEST_NAME:
                    raise Refusal("logs.no-name", most=LONGEST_NAME)
                if fold(name) in lines:
                    raise Refusal("logs.name-twice", word=name, line=lines[fold(name)])
                rows[name], lines[fold(name)] = _FighterRow(line, cells, columns.lost_cell), line
                continue
            context.unread.add("name")
        if not rows and not context.scene:
            if len(context.problems) == before:
                context.refuse(context.file.fighters[0].heading.line, Refusal("logs.no-fighters"))
            context.settle()
        return rows

    def _require_heading_of_play(self) -> None:
        """Rows of play under no heading of their own would each be refused as a fighter."""
        context = self.context
        heading, rows = context.file.fighters[-1]
        column = context.language.choices("column", ["name"])
        at = next((at for at, cell in enumerate(heading.cells) if column.find(cell.rstrip(":"))), 0)
        names: set[str] = set()
        repeats: list[int] = []
        for line, cells, _ in rows[: 2 * MOST_FIGHTERS]:
            name = fold("".join(cells[at : at + 1]))
            # A row of play gives a listed fighter's name within its first three cells.
            if names.isdisjoint(map(fold, cells[:3])):
                names |= {name} - {""}
                continue
            timed = cells[0].isdecimal() and (name.isdecimal() or name in names) and len(cells) > 2
            repeats += [line] if timed or name in names else []
            if (timed and not context.file.play) or len(repeats) > 1:
                above = [n for n in context.file.commented_headings if heading.line < n < repeats[0]]
                key = "logs.commented-heading" if above else "logs.no-heading"
                context.refuse(above[-1] if above else repeats[0], Refusal(key))
                context.settle()

    def _slips(self, lines: dict[str, int]) -> dict[str, str]:
        """Refuses each name that the play always spells otherwise, and gives that spelling of it."""
        context, names = self.context, Names("fighter", {**self._cast.names, **dict.fromkeys(lines, ())})
        if not lines or len(used := context.words_under("who")) > MOST_PROBLEMS:
            return {}
        meant = {word: names.meant_by(word) for word in sorted(used)}
        unknown = [word for word, fighters in meant.items() if not fighters]
        slips = {}
        for name in lines:
            if [name] in meant.values() or not (word := nearest(name, unknown, 0.7)):
                continue
            unknown.remove(word)
            slips[name] = word
            first, *others = (line for line, cell in context.cells_under("who") if cell == word)
            if not self.characters.find(name) and (others or self.characters.find(word)):
                context.refuse(lines[name], Refusal("logs.name-differs", name=name, word=word, line=first))
            else:
                for line in (first, *others):
                    context.refuse(line, names.unknown(word), cause=("name", word))
        return slips

    def _name(self, cells: Cells) -> str:
        """By default what the row calls the character, or the name within a character's file."""
        word = cells.get("character", "")
        if "name" in cells or not word or self.characters.find(word) or self._cast.find(word):
            return cells.get("name", word)
        return self._character(word).name.of(self.context.game.lang)

    def _refuse_near_sides(self, fighters: Collection[Fighter]) -> None:
        """A slip would turn an ally into an opponent. But the only two sides are opponents, however alike."""
        if len({fighter.side or fighter.name for fighter in fighters}) < 3:
            return
        sides = list(self.context.scene.sides) if self.context.scene else []
        for fighter in fighters:
            if (side := fighter.side) and side not in sides:
                if near := next((each for each in sides if is_slip(side, each)), None):
                    self.context.refuse(fighter.line, Refusal("logs.near-side", word=side[:60], near=near))
                sides.append(side)

    def _fighter(self, name: str, row: _FighterRow, name_in_play: str) -> Fighter:
        line, cells, lost_cell = row
        values = self._values(line, cells)
        scene, fighter = self.context.scene, Fighter(name)
        if scene and name in scene.fighters:
            fighter = scene.fighters[name]
            if "character" in values:
                values["whole_hand"] = values["character"].hand
                values["character"] = scene.in_role(name, values["character"])
            if values.get("side") == name and not fighter.side:
                del values["side"]
        elif "character" not in cells:
            with self.context.problems.caught(self.context.at(line)):
                values["character"] = self._namesake(name) or self._namesake(name_in_play)
        if "character" in values and (shadowing := self._neighbours.shadowing(cells.get("character", name))):
            self.context.warn(line, shadowing.key, **shadowing.values)
        if character := values.get("character"):
            gear = frozenset(map(self.gear_names.item, character.gear)) or None
            values = {"dex": character.dex, "actions": character.actions, "gear": gear, **values}
        elif "character" in cells:
            self.context.unread.add("character")
            lost_cell = True  # what the row lacks may well be in that character
        fighter = replace(fighter, line=line, **values)
        if not lost_cell:
            self._refuse_lacking([fighter], cells)
        return fighter

    def _values(self, line: int, cells: Cells) -> dict[str, Any]:
        values = {}
        for column, cell in cells.items():
            if read := self._readers.get(column):
                try:
                    values[column] = read(cell)
                except Refusal as refusal:
                    self.context.refuse(line, refusal, column)
                except InputError as error:  # in a character's file
                    self.context.problems += error.problems
        return values

    def _refuse_lacking(self, fighters: Collection[Fighter], written: Collection[str] = ()) -> None:
        needed = [column for column in self.context.system.numbers_needed if column not in written]
        for each in fighters:
            if lacking := [named(column) for column in needed if getattr(each, column) is None]:
                key = "logs.fighter-lacks" if len(lacking) == 1 else "logs.fighter-lacks-both"
                self.context.refuse(
                    each.line, Refusal(key, who=each.name, column=lacking[0], other=lacking[-1])
                )

    def _character(self, word: str) -> Character:
        if found := self._neighbours.in_file(word):
            return found[0]
        if not self.characters.find(word) and exists(self.context.folder / f"{word}.yaml"):
            return self._character(f"{word}.yaml")
        characters = self.context.game.characters
        return self._of_the_game(word) or self._hero(word) or characters[_named(characters).resolve(word)]

    def _namesake(self, name: str) -> Character | None:
        """Only a log of a scenario looks in a table: any other may be older than such tables."""
        return self._of_the_game(name) or (self._hero(name) if self.context.scene else None)

    def _of_the_game(self, word: str) -> Character | None:
        key = self.characters.find(word)
        return self.context.game.characters[key] if key else None

    def _hero(self, word: str) -> Character | None:
        """One of the table beside the log."""
        found = self._neighbours.hero(word)
        return found[0] if found else None
