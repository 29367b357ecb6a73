"""What the game master needs to run a scenario's opposition without cards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckgen.dice import Check
from deckgen.game import Character, Game, GoalCondition, Place, Role, Scenario, Setup, System
from deckgen.loading.cast import character_in
from deckgen.loading.goals import worksites
from deckgen.loading.setups import scenario_log
from deckgen.printing.content.goals import worksite_rule
from deckgen.printing.content.mechanics import skill_levels, with_icon
from deckgen.printing.content.playbook import Playbook, playbook, surroundings
from deckgen.words import Markup, Message, Table, Text, Words, escape

Volley = tuple[str, ...]


class Part(NamedTuple):
    """Roles of the game master's that are played alike, and how."""

    roles: Sequence[Role]
    volleys: Sequence[Volley] = ()  # one for each face of a d6
    orders: str = ""


class Foe(NamedTuple):
    """A character, and every role that the game master plays with it."""

    character: Character
    parts: Sequence[Part]
    book: Playbook | None  # in a fight with cards
    system: System

    @property
    def name(self) -> Text:
        """As the scenario calls them, if it has but one role for the character."""
        first, *others = (role for part in self.parts for role in part.roles)
        return self.character.name if others else first.name


def opposition(game: Game, words: Words, scenario: Scenario) -> list[Foe]:
    """Roles share a character's Tactics if they are on one side and have the same hand."""
    alike: dict[object, list[Role]] = {}
    for role in scenario.cast:
        if role.gm:
            alike.setdefault((role.character, role.side or role.name, *role.hand.items()), []).append(role)
    setup, foes = scenario_log(game, words, scenario), []
    for roles in alike.values():
        character = character_in(game, roles[0])
        if scenario.system.has_cards:
            parts, book = _parts(game, words, setup, roles), _book(game, words, scenario, roles)
            foes.append(Foe(character, parts, book, scenario.system))
        else:
            foes.append(Foe(character, [Part(roles)], None, scenario.system))
    return foes


def _book(game: Game, words: Words, scenario: Scenario, roles: Sequence[Role]) -> Playbook:
    """With only the places of their own goals, and without closing in, which the page explains once."""
    own = {
        words.say(scenario.place_name(str(c.what))) for role in roles for c in role.goal if c.kind == "work"
    }
    around = surroundings(game, words, scenario, roles[0])
    around = around._replace(sites=[site for site in around.sites if site.name in own or not own])
    book = playbook(game, words, character_in(game, roles[0]), around)
    groups = (each._replace(rows=tuple(row for row in each.rows if row.tactic)) for each in book.groups)
    return book._replace(groups=tuple(groups))


def _parts(game: Game, words: Words, setup: Setup, roles: Sequence[Role]) -> list[Part]:
    # Only a scenario has the game master's fighters, and the rest of a kit need not load the bots.
    from deckgen.bots.volley.orders import orders_for

    alike: dict[tuple[Sequence[Volley], str], list[Role]] = {}
    for role in roles:
        orders = orders_for(game, setup, words.say(role.name))
        alike.setdefault((orders.volleys, " ".join(map(words.say, orders.instructions))), []).append(role)
    return [Part(each, *orders) for orders, each in alike.items()]


def numbers_line(game: Game, words: Words, foe: Foe) -> str:
    """Armour, and power or the numbers of the turn order: those that this fight uses."""
    character = foe.character
    numbers = {"armour": character.armour if game.wounds != "off" else 0}
    numbers |= {"power": character.power} if foe.system.has_cards else {}
    numbers |= {key: getattr(character, key) for key in foe.system.numbers_needed}
    return " · ".join(f"{words.label(key)}\xa0{number}" for key, number in numbers.items() if number)


def skills_line(game: Game, words: Words, foe: Foe) -> Markup:
    character, said = foe.character, []
    for level, shown in zip(character.skills.values(), skill_levels(game, words, character), strict=True):
        # With no Tactics on the page, the skills are all that there is to roll against.
        graded = not foe.book and game.dice.phrase("skills_key")
        limits = f"\xa0({game.dice.describe(Check(level), words).detail})" if graded else ""
        said.append(f"{escape(shown.label)}\xa0**{shown.text}**{limits}")
    if character.gear:
        said.append(words.marked("scenario.gear", gear=[words.term(item) for item in character.gear]))
    return Markup(" · ".join(said))


def emblem_key(game: Game, words: Words, foes: Iterable[Foe]) -> Markup:
    """The ready Volleys are rows of emblems, and this names them."""
    laid = {key for foe in foes for part in foe.parts for volley in part.volleys for key in volley}
    cards = (each for key, each in game.maneuvers.items() if key in laid)
    return Markup(" · ".join(with_icon(each.icon, words.say(each.name)) for each in cards))


def place_lines(game: Game, words: Words, scenario: Scenario) -> list[Markup]:
    sites = worksites(scenario, words.lang)
    shared = {words.say(scenario.place_name(key)) for key in scenario.places if _is_shared(scenario, key)}
    lines = [
        words.marked(
            "scenario.shared-worksite" if name in shared else "scenario.worksite",
            name=name,
            rule=worksite_rule(game, words, site),
        )
        for name, site in sites.items()
    ]
    others = [scenario.place_name(key) for key, place in scenario.places.items() if not place.steps]
    return [*lines, words.marked("scenario.bare-places", names=others)] if others else lines


def cast_table(game: Game, words: Words, scenario: Scenario) -> Table:
    columns: dict[str, Sequence[str]] = {
        words.label("fighter"): [Markup(f"**{escape(role_name(words, role))}**") for role in scenario.cast],
        words.label("side"): [words.say(scenario.side_name(role.side or "")) for role in scenario.cast],
        words.label("final-intention"): [words.say(role.intention) for role in scenario.cast],
        words.label("zone"): [starting_point(words, scenario, role) for role in scenario.cast],
        words.label("wounds"): [str(role.hurt or "") for role in scenario.cast if game.wounds != "off"],
    }
    used = {head: cells for head, cells in columns.items() if any(cells)}
    return Table(list(used), list(zip(*used.values(), strict=True)))


def role_name(words: Words, role: Role) -> str:
    return words.say(role.name) + (f" ×{role.count}" if role.count > 1 else "")


def working_sides(words: Words, scenario: Scenario, place: str) -> list[str]:
    """Those whose goals take work on that place; if none do, one without a name."""
    roles = _workers(scenario, place)
    names = (words.say(scenario.side_name(role.side) if role.side else role.name) for role in roles)
    return list(dict.fromkeys(names)) or [""]


def _workers(scenario: Scenario, place: str) -> list[Role]:
    return [role for role in scenario.cast if GoalCondition("work", place) in role.goal]


def _is_shared(scenario: Scenario, place: str) -> bool:
    """Whether two of one side have goals that take work on it."""
    sides = [role.side for role in _workers(scenario, place) if role.side]
    return len(set(sides)) < len(sides)


def starting_point(words: Words, scenario: Scenario, role: Role) -> str:
    if role.zone is None:
        return ""
    name = words.say(scenario.zones[role.zone - 1].name) if scenario.zones else ""
    return f"{name} ({role.zone})" if name else words("boards.zone", number=role.zone)


def work_needs(game: Game, words: Words, place: Place) -> Markup:
    """In short: the cards that work on it, and what they roll."""
    cards = [with_icon(each.icon, words.say(each.name)) for each in map(game.maneuvers.__getitem__, place.by)]
    key = "scenario.work-rolled" if place.skill else "scenario.work-sure"
    return words.marked(
        key, cards=cards or Message("scenario.any-card"), skill=words.label(place.skill or "skill")
    )
