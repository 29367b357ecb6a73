"""What each kind of card says."""

import re
import zlib
from collections.abc import Collection, Mapping
from operator import attrgetter
from typing import NamedTuple

from deckgen.dice import Check
from deckgen.engine.volley.library import check_for
from deckgen.game import Character, Game
from deckgen.game.cards import NO_TACTIC, Face, Intention, Maneuver, NothingCard, Tactic, column_id
from deckgen.game.matrix import EFFECTS
from deckgen.printing.content import mechanics, meetings, rolls
from deckgen.printing.content.mechanics import Line
from deckgen.words import InputError, Markup, Message, Term, Text, Where, Words, capital, escape

Fields = Mapping[str, object]

_MOST_BOXED = 8  # skills or wounds on a character card; more are set closer
_LONGEST_IN_A_BOX = 18  # letters, in the name of the target's number
_MOST_PIPS = 10  # points of power that get a pip each
_STEPS = 6  # on the track of an Intention's usual goal
_NAME_BLANK, _NUMBER_BLANK = "_" * 12, "___"
_PATTERNS = ("waves", "lattice", "sunburst", "bricks", "scales", "chevrons", "rings", "stripes")
_MECHANICS = attrgetter(
    *sorted(Tactic.model_fields.keys() - {*Face.model_fields, "advantage", "drawback", "requires", "columns"})
)


class Owner(NamedTuple):
    """Whose deck a card is in."""

    id: str = ""
    name: str = ""
    color: str | None = None
    icon: str | None = None
    number: int = 0  # picks the pattern on their backs


class OwnBack(NamedTuple):
    template: str
    fields: Fields


class Card(NamedTuple):
    """`front` fills `templates/cards/<kind>.yaml`, and `back_of` gives what fills its back."""

    kind: str  # maneuver, tactic, intention, character, or the id of a designer's own deck
    id: str
    name: str
    owner: Owner
    where: Where
    front: Fields
    template: str = ""  # in place of its kind's
    back: OwnBack | None = None  # in place of `back_of`

    @property
    def is_hidden(self) -> bool:
        """Whether it is ever held or laid face down."""
        return self.kind == "maneuver" or self.back is not None


class CardWriter:
    """Writes the cards of one owner. A character's bear their numbers or, with `write_in`, boxes."""

    def __init__(
        self, game: Game, words: Words, owner: Character | Owner | None = None, write_in: bool = False
    ) -> None:
        self.game, self.words, self.write_in = game, words, write_in
        self.character = owner if isinstance(owner, Character) else None
        if isinstance(owner, Character):
            # By name, so that it stays the same whoever else joins the game.
            number = zlib.crc32(owner.name.of("en").encode())
            owner = Owner(
                owner.id, words.say(owner.name), owner.color, owner.icon or "kind-character", number
            )
        self.owner = owner or Owner()
        self._phrases: dict[object, Fields] = {}

    def _card(self, kind: str, face: Face | Character, /, **fields: object) -> Card:
        name = face.name.of(self.words.lang)
        front = {
            "id": face.id,
            "name": name,
            "text": self._prose(face.text),
            "icon": face.icon or f"kind-{kind}",
            "art": face.art or "",
            "fit": face.fit,
            "focus": face.focus,
            "color": None,
            "owner": self.owner.name,
            **fields,
        }
        if kind == "tactic" and self.game.tactic_columns:
            front |= self._columns(dict(getattr(face, "columns", ())), front)
        return Card(kind, face.id, name, self.owner, face.where, front)

    def _columns(self, given: Mapping[str, Text], ours: Fields) -> Fields:
        keys = list(map(column_id, self.game.tactic_columns))
        if taken := next((key for key in keys if key in ours), None):
            raise InputError.at(self.game.where, "decks.taken-column", word=taken)
        return {key: column_value(self.words.say(given.get(key, Text()))) for key in keys}

    def own(self, deck: str, face: Face, columns: Fields, icon: str) -> Card:
        """A card of a designer's own deck. `icon` serves if it has none."""
        card = self._card(deck, face, icon=face.icon or icon)
        return card._replace(front={**columns, **card.front, "color": columns["color"]})

    def _prose(self, text: Text) -> Markup:
        return Markup(text.of(self.words.lang))

    def maneuver(self, maneuver: Maneuver, among: Collection[str] | None = None) -> Card:
        """`among` are the only Maneuvers in a fight of two, whose cards need not say whom they aim at."""
        game, words = self.game, self.words
        others = [each for each in game.maneuvers.values() if among is None or each.id in among]
        notes = [words(f"cards.aim-{maneuver.aim}"), *(words(f"cards.{talk}") for talk in maneuver.allows)]
        groups = meetings.grouped(game, words, maneuver, others)
        cells = [game.matrix[maneuver.id, other.id] for other in others]
        counted = self.character and not self.write_in and any(cell.modifier for cell in cells)
        met = {cell.effect for cell in cells}
        # The faces of format 1 have room only for the Effects' names.
        said = {
            each: words.label(each) if game.has_first_look else words(f"cards.key-{each}") for each in met
        }
        key = [
            mechanics.with_icon(f"effect-{each}", said[each].replace(" ", "\xa0"))
            for each in EFFECTS
            if each in met
        ]
        return self._card(
            "maneuver",
            maneuver,
            color=maneuver.color,
            kind=words.label("maneuver"),
            aim=" · ".join(notes) if among is None else "",
            row=meetings.row(game, words, maneuver, others),
            groups=groups,
            note=words("cards.counted") if counted else "",
            all_even=not groups[0].label,
            key=Markup("\xa0\xa0 ".join(key)),
        )

    def tactic(self, tactic: Tactic) -> Card:
        # A large deck repeats few mechanics, and wording them is most of the work.
        key = _MECHANICS(tactic)
        if key not in self._phrases:
            self._phrases[key] = self._mechanics(tactic)
        return self._card(
            "tactic",
            tactic,
            advantage=self._prose(tactic.advantage),
            drawback=self._prose(tactic.drawback),
            needs=self._needs(tactic),
            **self._phrases[key],
        )

    def _mechanics(self, tactic: Tactic) -> Fields:
        game, words = self.game, self.words
        maneuver = game.maneuvers[tactic.maneuver]
        answered = [game.maneuvers[key] for key in tactic.against]
        against = [mechanics.with_icon(each.icon, words.say(each.name)) for each in answered]
        rules = [_rule(words.marked("cards.against", names=against), "against")] if against else []
        if self.character:
            roll = rolls.owned(game, words, tactic, self.character, self.write_in)
        else:
            roll = rolls.unowned(game, words, tactic)
        rules += roll.more
        if tactic.automatic:
            key = "cards.automatic" if mechanics.may_be_opposed(game, tactic) else "cards.certain"
            rules.append(_rule(words.marked(key), "roll"))
        if game.has_zones:
            second = Line(mechanics.reach(words, tactic), words.label("range"))
        else:
            second = Line(words.say(maneuver.name), words.label("maneuver"))
        if game.dice.adds_skill:
            if tactic.range:
                rules.append(_rule(words.marked("cards.reach", reach=second.text), "range"))
            second, *more = self._difficulty(tactic)
            rules += more
        check = check_for(self.character, tactic) if self.character else None
        foot = game.dice.open_foot if tactic.difficulty_of else game.dice.card_foot
        odds = foot(check, words) if check else {}
        blank = self.write_in and not tactic.difficulty_of
        boxes = tuple(Line("" if blank else text, label) for label, text in odds.items())
        return {
            "color": maneuver.color,
            "emblem": maneuver.icon or "kind-maneuver",
            "maneuver": words.say(maneuver.name),
            "kind": words("cards.tactic-of", maneuver=maneuver.name),
            "roll": self._roll(tactic, check),
            "number": roll.number,
            "skill": roll.skill,
            "sum": roll.sum,
            "versus": roll.versus,
            "stat": second,
            "rules": (*rules, *mechanics.consequences(game, words, tactic)),
            "tokens": mechanics.token_reminders(game, words, tactic),
            "odds": boxes,
            "small_odds": boxes[: len(game.dice.small_foot(odds))],
            "write_in": blank,
        }

    def _difficulty(self, tactic: Tactic) -> list[Line]:
        """Its box, then a line of the rules for a name that is too long for that."""
        dice, words = self.game.dice, self.words
        if not tactic.difficulty_of:
            text, label = dice.needed(Check(dice.ordinary_skill, 0, tactic.difficulty), words)
            return [Line(text, label, mark="number" if text.isdigit() else "")]
        name, label = words.term(tactic.difficulty_of), words("cards.vs-their")
        if len(name) <= _LONGEST_IN_A_BOX:
            return [Line(name, label)]
        rule = _rule(words.marked("cards.difficulty-of", skill=name), "roll")
        return [Line(words("cards.their-number"), label), rule]

    def _roll(self, tactic: Tactic, check: Check | None) -> Line:
        dice, words = self.game.dice, self.words
        skill = mechanics.roll_label(words, tactic, self.character)
        if check and not self.write_in:
            return Line(dice.describe(check, words).roll, skill)
        if not skill:
            return Line("—" if tactic.automatic else words("cards.open-roll"), words.label("roll"))
        return Line(skill, words.say(dice.phrase("card_label")))

    def _needs(self, tactic: Tactic) -> str:
        if self.game.maneuvers[tactic.maneuver].basic == tactic.id:
            return self.words("cards.basic")
        if self.character or not tactic.requires:
            return ""
        needs = tactic.requires
        skills = [
            Message("cards.skill-level", skill=Term(key), level=self.game.dice.level_text(level))
            for key, level in needs.skills.items()
        ]
        power = [Message("cards.skill-level", skill=Term("power"), level=needs.power)] if needs.power else []
        return self.words("cards.needs", needs=[*skills, *map(Term, needs.training + needs.gear), *power])

    def nothing(self, nothing: NothingCard) -> Card:
        words = self.words
        name = capital(words("cards.nothing"))
        face = Face.model_construct(id=NO_TACTIC, name=Text(name, name), where=self.game.where)
        return self._card(
            "tactic",
            face,
            text=self._prose(nothing.text),
            icon="kind-nothing",
            emblem="kind-maneuver",
            maneuver="",
            kind=words("cards.any-maneuver"),
            roll=Line("—", words.label("roll")),
            number=Line("—", words("cards.no-roll")),
            skill="",
            sum="",
            versus=(),
            stat=Line("—", words.label("target")),
            rules=(),
            tokens=(),
            odds=(),
            small_odds=(),
            write_in=False,
            advantage=self._prose(nothing.advantage),
            drawback=self._prose(nothing.drawback),
            needs="",
        )

    def intention(self, intention: Intention | None) -> Card:
        """None gives a blank one, to write on."""
        face = intention or Intention.model_construct(id="blank", name=Text(), where=self.game.where)
        states = tuple(Line(self.words.label(state)) for state in ("achieved", "impossible"))
        goal = self._goal(face)
        steps = _STEPS if {"work", "last"} & set(face.goal) else 0
        card = self._card(
            "intention",
            face,
            kind=self.words.label("final-intention"),
            states=states,
            goal_heading=self.words("goal-tracks.decisive") if goal else "",
            goal=goal,
            track=tuple(Line(str(step)) for step in range(1, steps + 1)),
        )
        return card if intention else card._replace(name=self.words("cards.blank"))

    def _goal(self, intention: Intention) -> tuple[Line, ...]:
        """Its usual goal in a playbook's words, with blanks for what a scenario decides."""
        lines: list[Line] = []
        for kind in intention.goal:
            what = _NUMBER_BLANK if kind == "last" else _NAME_BLANK
            count = _NUMBER_BLANK if kind in ("work", "reach") else 1
            said = Message(f"goal-tracks.{kind}", what=what, n=count, steps=Term("steps"))
            said = Message("goal-tracks.then", condition=said) if lines else said
            lines.append(Line(self.words.marked(said.key, **said.values)))
        return tuple(lines)

    def sheet_of(self, character: Character) -> Card:
        """The character card."""
        game, words = self.game, self.words
        limit = game.wound_limit(character)
        numbers = [f"{label}\xa0{n}" for label, n in mechanics.turn_numbers(game, words, character)]
        kept = ("armour", character.armour), ("power", character.power)
        about = (
            [words.label(character.kind), *numbers],
            [f"{words.label(key)}\xa0{n}" for key, n in kept if n],
        )
        pips = character.power if character.power <= _MOST_PIPS else 0
        lists = ("training", character.training), ("gear", character.gear)
        levels = mechanics.skill_levels(game, words, character)
        skills = tuple(each._replace(text="") if self.write_in else each for each in levels)
        listed = [f"{escape(each.label)}\xa0**{each.text or '____'}**" for each in skills]
        held = [(game.maneuvers[key], count) for key, count in character.hand.items()]
        hand = [Line(f"×{n}", icon=each.icon or "kind-maneuver", color=each.color) for each, n in held]
        owned = [Line(", ".join(map(words.term, ids)), words.label(key)) for key, ids in lists if ids]
        return self._card(
            "character",
            character,
            color=character.color,
            kind="\n".join(" · ".join(line) for line in about if line),
            skills=skills if len(skills) <= _MOST_BOXED else (),
            more_skills=Markup(" · ".join(listed)) if len(skills) > _MOST_BOXED else "",
            wide_levels=any(len(each.text) > 3 for each in skills),
            write_in=self.write_in,
            lists=tuple(owned),
            hand=tuple(hand),
            power=tuple(Line(str(pip)) for pip in range(1, pips + 1)),
            track=tuple(Line(str(box)) for box in range(1, (limit or 0) + 1)),
            long_track=(limit or 0) > _MOST_BOXED,
            out_at=words("cards.out-at", limit=limit) if (limit or 0) > mechanics.LONGEST_TRACK else "",
        )


def column_value(text: str) -> int | Markup:
    """A whole number is one to a template too, so that it can be compared."""
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text) else Markup(text)


def back_of(game: Game, words: Words, kind: str, owner: Owner) -> Fields:
    """Nothing here depends on the card itself, or a Volley would not be secret."""
    return {
        "kind": words.label(kind),
        "icon": f"kind-{kind}",
        "color": owner.color,
        "owner": owner.name,
        "portrait": owner.icon or game.icon,
        "pattern": _PATTERNS[owner.number % len(_PATTERNS)],
    }


def _rule(text: Markup, icon: str) -> Line:
    return Line(text, icon=f"rule-{icon}", color="ink")
