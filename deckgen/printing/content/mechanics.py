"""Mechanics in words. Every sentence about what a card does is made here, from its data."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deckgen.game import Character, Consequence, Game, Maneuver, Meeting, Tactic, Token, Wounds
from deckgen.game.cards import WOUND_GRADES
from deckgen.words import Markup, Message, Term, Text, Words, capital, escape, signed

LONGEST_TRACK = 20  # more wounds than these are written in a box


class Line(NamedTuple):
    """One item of a list on a card."""

    text: str
    label: str = ""
    icon: str = ""
    color: str = "accent-text"
    mark: str = ""


def with_icon(icon: str | None, name: str) -> Markup:
    return Markup(f":{icon}:\xa0{escape(name)}" if icon else escape(name))


def emblem(maneuver: Maneuver) -> Markup | Text:
    """Its icon, or its name if it has none."""
    return Markup(f":{maneuver.icon}:") if maneuver.icon else maneuver.name


def roll_change(words: Words, source: Token | Meeting) -> str:
    """What it does to a roll: `+20`, “boon”, or nothing."""
    if source.boons:
        return words("cards.boon" if source.boons > 0 else "cards.bane")
    return signed(source.modifier) if source.modifier else ""


def token_worth(token: Token) -> int:
    """1 if its holder is glad of it, −1 if not, and 0 if it is mixed or does nothing."""
    effects = token.modifier, token.boons, token.wounds
    return (max(effects) > 0) - (min(effects) < 0)


def token_rule(game: Game, words: Words, token: Token, brief: bool = False) -> Markup:
    """What spending it does; if `brief`, with emblems for the Maneuvers that have one."""
    effects = [change] if (change := roll_change(words, token)) else []
    if token.wounds and game.wounds != "off":
        effects.append(words("cards.more-wounds", amount=signed(token.wounds)))
    on = [game.maneuvers[key] for key in token.on]
    names = [emblem(each) if brief else each.name for each in on]
    key = "cards.token-on" if on else "cards.token-any"
    rule = words.marked(key, maneuvers=names, effects=effects or "—")
    return words.marked("cards.token-stacks", rule=rule, most=token.max) if token.max > 1 else rule


def token_reminders(game: Game, words: Words, does: Consequence) -> tuple[Line, ...]:
    tokens = [game.tokens[key] for key in dict.fromkeys(does.gain + does.give)]
    rules = [(token.name, token_rule(game, words, token, brief=True)) for token in tokens]
    return tuple(Line(words.marked("cards.token-reminder", name=name, rule=rule)) for name, rule in rules)


def wound_unit(words: Words, amount: object) -> str:
    """“wound” or “wounds”. A game's own word for them also serves for one, unless it names `wound` too."""
    stock = words.topic("terms")
    renamed = {key for key in ("wound", "wounds") if words.term(key) != stock[key].of(words.lang)}
    return words.term("wound" if amount == 1 and renamed != {"wounds"} else "wounds")


def wounds_dealt(game: Game, words: Words, wounds: Wounds) -> str:
    """`1`, `1d8+3`, “your margin”, or `1/2/3`: an amount for each rank of success that the dice have."""
    if wounds.dice or wounds.margin:
        return wounds.dice.written if wounds.dice else words("cards.margin")
    amounts = [str(wounds.at(grade)) for grade in game.dice.successes]
    return "/".join(amounts) if len(set(amounts)) > 1 else amounts[0]


def _by_grade(game: Game, words: Words, key: str, wounds: Wounds) -> Markup:
    """The phrase `wounds` or `heals`, and then what each better grade makes of it."""
    if game.wounds == "off":
        return words.marked("cards.host-harm" if key == "wounds" else "cards.host-help")
    if wounds.margin:
        return words.marked(f"cards.{key}-margin", unit=words.term("wounds"))
    least, *better = game.dice.successes
    amount = wounds.dice.written if wounds.dice else wounds.at(least)
    unit = wound_unit(words, amount)
    usual_grades = tuple(grade.word for grade in (least, *better)) == WOUND_GRADES
    if key == "wounds" and usual_grades and wounds.special != wounds.success:
        return words.marked("cards.wounds-graded", unit=unit, **wounds._asdict())
    more = [
        words.marked("cards.wounds-at", grade=grade.label, amount=wounds.at(grade))
        for grade in better
        if wounds.at(grade) != wounds.at(least)
    ]
    return Markup(" · ".join([words.marked(f"cards.{key}", amount=amount, unit=unit), *more]))


def counted(words: Words, token: Token, count: int) -> str:
    """“Edge”, or “Verse ×2”."""
    name = words.say(token.name) or words.label(token.id)
    return words("cards.several", count=count, name=name) if count > 1 else name


def _counted(game: Game, words: Words, tokens: Sequence[str]) -> list[str]:
    return [counted(words, game.tokens[key], count) for key, count in Counter(tokens).items()]


def _gained(game: Game, tokens: Sequence[str]) -> list[tuple[str, list[str]]]:
    """Each verb with its tokens: one gains those that help, and suffers those that harm."""
    harmful = [key for key in tokens if token_worth(game.tokens[key]) < 0]
    return [("gain", [key for key in tokens if key not in harmful]), ("suffer", harmful)]


def consequences(game: Game, words: Words, tactic: Tactic) -> list[Line]:
    """What a Tactic asks and does, as its card has it."""
    lines = []

    def add(key: str, icon: str, **values: object) -> None:
        lines.append(Line(words.marked(f"cards.{key}", **values), icon=f"rule-{icon}", color="ink"))

    if tactic.target == "ally":
        add("ally", "against")
    for key, amount in (("wounds", tactic.wounds), ("heals", tactic.heals)):
        if amount:
            lines.append(Line(_by_grade(game, words, key, amount), icon=f"rule-{key}", color="ink"))
    if tactic.pierces:
        add("pierces", "pierces", amount=tactic.pierces)
    if tactic.area:
        add("area", "area")
    if tactic.move:
        add("mirror" if tactic.move == "mirror" else "move", "move", zones=zones(words, tactic.move))
    for verb, keys in (*_gained(game, tactic.gain), ("give", tactic.give), ("clear", tactic.clear)):
        if keys:
            first = game.tokens[keys[0]]
            own = verb != "clear" and first.icon
            said = words.marked(f"cards.{verb}", tokens=_counted(game, words, keys))
            icon = own or ("rule-gain" if verb == "suffer" else f"rule-{verb}")
            lines.append(Line(said, icon=icon, color=(own and first.color) or "ink"))
    if tactic.cost:
        add("cost", "cost", amount=tactic.cost)
    return lines


def results(game: Game, words: Words, tactic: Tactic) -> list[str]:
    """`consequences` in the fewest words, as plain text: “Deal 1/2/3”, “Move 1”, “Gain Footing”."""
    said = [words("cards.on-ally")] if tactic.target == "ally" else []
    for key, uncounted, amount in (("deal", "hits", tactic.wounds), ("heal", "it-heals", tactic.heals)):
        if amount and game.wounds == "off":
            said.append(words(f"cards.{uncounted}").replace("**", ""))
        elif amount:
            said.append(words(f"cards.{key}", amount=wounds_dealt(game, words, amount)))
    if tactic.pierces:
        said.append(words("cards.pierce", amount=tactic.pierces))
    if tactic.area:
        said.append(words("cards.whole-zone"))
    said += _moves_and_tokens(game, words, "you", tactic)
    if tactic.target == "ally" and tactic.give:
        said.append(words("cards.you-give", tokens=_counted(game, words, tactic.give)))
    else:
        said += _token_notes(game, words, "they", _gained(game, tactic.give))
    return [*said, words("cards.pay", amount=tactic.cost)] if tactic.cost else said


def _token_notes(
    game: Game, words: Words, side: str, changes: Sequence[tuple[str, Sequence[str]]]
) -> list[str]:
    return [
        words(f"cards.{side}-{verb}", tokens=_counted(game, words, keys)) for verb, keys in changes if keys
    ]


def _moves_and_tokens(
    game: Game, words: Words, side: str, does: Consequence, given: tuple[str, ...] = ()
) -> list[str]:
    verb = "mirror" if does.move == "mirror" else "move"
    moves = [words(f"cards.{side}-{verb}", zones=does.move)] if does.move else []
    return moves + _token_notes(
        game, words, side, [*_gained(game, (*does.gain, *given)), ("clear", does.clear)]
    )


def summary(game: Game, words: Words, tactic: Tactic) -> Markup:
    """Its range and all that it does, on one line of a sheet."""
    said = [words("cards.vs-number-of", skill=Term(tactic.difficulty_of))] if tactic.difficulty_of else []
    said += [reach(words, tactic)] if tactic.range else []
    return Markup(escape(" · ".join([*said, *results(game, words, tactic)])))


def meeting_notes(
    game: Game, words: Words, mine: str, theirs: str, modifiers: bool = True, unit: str = ""
) -> list[str]:
    """What a cell adds to its Effect, for the holder of `mine`: “Take 1 wound”, “They gain Edge”.

    `unit` stands in place of the word for wounds.
    """
    ours, others = game.matrix[mine, theirs], game.matrix[theirs, mine]
    sides = [("both", ours, others)] if mine == theirs else [("you", ours, others), ("they", others, ours)]
    notes = []
    for side, own, other in sides:
        if modifiers and (change := roll_change(words, own)):
            notes.append(words(f"cards.{side}-{'boon' if own.boons else 'modifier'}", amount=change))
        if (amount := other.does.wounds.success) and game.wounds != "off":
            notes.append(words(f"cards.{side}-wounds", amount=amount, unit=unit or wound_unit(words, amount)))
        notes += _moves_and_tokens(game, words, side, own.does, tuple(other.does.give))
    return notes


def meeting_phrase(game: Game, words: Words, mine: str, theirs: str) -> str:
    """A cell in a few words: its mechanics, else an Immediate one's own text, else its Effect."""
    meeting = game.matrix[mine, theirs]
    if notes := meeting_notes(game, words, mine, theirs):
        return " · ".join(notes)
    if meeting.effect == "immediate" and meeting.text:
        return Markup(words.say(meeting.text).removesuffix("."))
    wins_ties = game.maneuvers[mine].wins_ties(game.maneuvers[theirs], game.rules)
    if meeting.effect == "opposed" and wins_ties is not None:
        return words("cards.ties-won" if wins_ties else "cards.ties-lost")
    return words(f"cards.{meeting.effect}")


def opposed_rule(game: Game) -> Message | Text:
    """Who wins an Opposed pair, by the game's dice and rules."""
    usual = game.dice.phrase("opposed")
    if "defender-wins-ties" in game.rules:
        return Message("reference.defender-wins", level=game.dice.phrase("level"), usual=usual)
    return usual


def may_be_opposed(game: Game, tactic: Tactic) -> bool:
    return any(game.matrix[tactic.maneuver, theirs].effect == "opposed" for theirs in game.maneuvers)


def turn_numbers(game: Game, words: Words, character: Character) -> list[tuple[str, int]]:
    """A character's DEX and Actions, labelled, in a game whose systems use them."""
    used = any(system.numbers_needed for system in game.systems)
    numbers = {"dex": character.dex, "actions": character.actions} if used else {}
    return [(words.label(key), number) for key, number in numbers.items() if number]


def skill_name(words: Words, character: Character | None, skill: str) -> str:
    """As the character's own sheet has it."""
    own = character.skill_names.get(skill) if character else None
    return capital(words.say(own)) if own else words.label(skill)


def skill_levels(game: Game, words: Words, character: Character) -> list[Line]:
    """Each skill as the dice write it. One that is only ever a Difficulty stays a plain number."""
    plain = game.target_numbers
    return [
        Line(str(level) if key in plain else game.dice.level_text(level), skill_name(words, character, key))
        for key, level in character.skills.items()
    ]


def roll_label(words: Words, tactic: Tactic, character: Character | None) -> str:
    """`Melee −10`."""
    modifier = signed(tactic.modifier) if tactic.modifier else ""
    skill = skill_name(words, character, tactic.skill) if tactic.skill else ""
    return "\xa0".join(filter(None, [skill, modifier]))


def reach(words: Words, tactic: Tactic) -> str:
    if tactic.range is None:
        return words("cards.any-range")
    near, far = tactic.range
    if far == 0:
        return words("cards.same-zone")
    return zones(words, far if near == far else f"{near}–{far}")


def zones(words: Words, count: int | str) -> str:
    return words("cards.one-zone" if count == 1 else "cards.zones", count=count)
