"""A scenario's goals and places: their words resolved and checked, and then named as a fight names them."""

from collections.abc import Callable

from deckgen.files.fields import as_whole, is_word
from deckgen.files.records import Problems
from deckgen.game import Game, Role, Scenario, Tactic
from deckgen.game.goals import WORK, GoalCondition, Worksite
from deckgen.loading.lexicon import traits
from deckgen.words import Lang, Refusal, Text, Vocabulary, Where, fold, text_from

MOST_ROUNDS = 99

Locator = Callable[..., Where]  # from a path within the scenario's file


def check_places(game: Game, scenario: Scenario, at: Locator, problems: Problems) -> None:
    for key, place in scenario.places.items():
        if scenario.zones and place.zone is not None and not 1 <= place.zone <= len(scenario.zones):
            most = len(scenario.zones)
            problems.add(at("places", key, "zone"), "problems.no-such-zone", zone=place.zone, most=most)
        if place.skill and place.skill not in game.rolled_skills:
            with problems.caught(at("places", key, "skill")):
                traits(game.tactics.values(), game.terms)["skill"].strict(place.skill)
        if not place.steps and (place.skill or place.by):
            problems.add(at("places", key), "goals.no-steps", name=scenario.place_name(key))


def settle_goals(game: Game, scenario: Scenario, at: Locator, problems: Problems) -> Scenario:
    """Fills in usual goals, and turns what each condition names into an id or a number."""
    cast = list(scenario.cast)
    for index, role in enumerate(cast):
        if role.decisive and not role.goal:
            problems.add(at("cast", index, "decisive"), "goals.decisive-without-goal", name=role.name)
        if role.goal:
            with problems.caught(at("cast", index, "goal")):
                if not scenario.system.has_cards:
                    raise Refusal("goals.volley-only", system=scenario.system)
                if not role.intention:
                    raise Refusal("goals.no-intention", name=role.name)
                goal = tuple(_resolved(game, scenario, role, each) for each in _filled_in(game, role))
                cast[index] = role.model_copy(update={"goal": goal})
    return scenario.model_copy(update={"cast": tuple(cast)})


def _filled_in(game: Game, role: Role) -> tuple[GoalCondition, ...]:
    if all(each.kind for each in role.goal):
        return role.goal
    cards = Vocabulary("intention", {key: card.name for key, card in game.intentions.items()})
    key = next(filter(None, map(cards.find, role.intention)), None)
    if not (usual := game.intentions[key].goal if key else ()):
        raise Refusal("goals.no-usual-goal", intention=role.intention)
    if len(usual) != len(role.goal):
        raise Refusal("goals.other-blanks", intention=role.intention, kinds=list(usual), n=len(role.goal))
    return tuple(each._replace(kind=each.kind or kind) for each, kind in zip(role.goal, usual, strict=True))


def _resolved(game: Game, scenario: Scenario, role: Role, condition: GoalCondition) -> GoalCondition:
    kind, word = condition.kind, str(condition.what)
    if kind == "last":
        return GoalCondition(kind, as_whole(word, 1, MOST_ROUNDS))
    if kind == "reach":
        if not scenario.zones:
            raise Refusal("goals.no-zones")
        zone = zone_names(scenario).resolve(word) if is_word(word) else word
        return GoalCondition(kind, as_whole(zone, 1, len(scenario.zones)))
    if kind == "work":
        key = Vocabulary("place", {key: place.name for key, place in scenario.places.items()}).resolve(word)
        if not (place := scenario.places[key]).steps:
            raise Refusal("goals.no-steps", name=scenario.place_name(key))
        hands = [each.hand or game.characters[each.character].hand for each in _side_of(scenario, role)]
        if place.by and not any(maneuver in hand for hand in hands for maneuver in place.by):
            raise Refusal("goals.nobody-can-work", name=scenario.place_name(key), by=list(place.by))
        return GoalCondition(kind, key)
    key = _parties(scenario).resolve(word)
    party = _party(scenario, key)
    if kind != "protect" and role in party:
        raise Refusal("goals.against-self", name=role.name, kind=kind, word=word)
    if kind == "prevent" and not any(each.goal for each in party):
        raise Refusal("goals.nothing-to-prevent", word=word)
    return GoalCondition(kind, key)


def zone_names(scenario: Scenario) -> Vocabulary:
    return Vocabulary("zone", {str(n): zone.name for n, zone in enumerate(scenario.zones, 1)})


def _side_of(scenario: Scenario, role: Role) -> list[Role]:
    return [each for each in scenario.cast if each is role or (role.side and each.side == role.side)]


def _parties(scenario: Scenario) -> Vocabulary:
    """A fighter's name comes before a side's, and that before a character's id."""
    names: dict[str, Text] = {}
    fighters = {role.name.of("en"): role.name for role in scenario.cast}
    sides = {role.side: scenario.sides.get(role.side, Text()) for role in scenario.cast if role.side}
    for group in (fighters, sides, {role.character: Text() for role in scenario.cast}):
        taken = set(map(fold, names))
        names |= {key: name for key, name in group.items() if fold(key) not in taken}
    return Vocabulary("fighter", names)


def _party(scenario: Scenario, key: str) -> list[Role]:
    return (
        [role for role in scenario.cast if role.name.of("en") == key]
        or [role for role in scenario.cast if role.side == key]
        or [role for role in scenario.cast if role.character == key]
    )


def party_name(scenario: Scenario, key: str) -> Text:
    """What to print for the fighter or side that a condition names."""
    party = _party(scenario, key)
    if party[0].side == key and party[0].name.of("en") != key:
        return scenario.side_name(key)
    names = [role.name for role in party]
    return text_from(lambda lang: ", ".join(name.of(lang) for name in names), *names)


def goal_in_a_fight(scenario: Scenario, role: Role, lang: Lang) -> tuple[GoalCondition, ...]:
    def named(kind: str, what: str | int) -> GoalCondition:
        if isinstance(what, int):
            return GoalCondition(kind, what)
        if kind == "work":
            return GoalCondition(kind, scenario.place_name(what).of(lang))
        who = tuple(each.name.of(lang) for each in _party(scenario, what))
        return GoalCondition(kind, party_name(scenario, what).of(lang), who)

    return tuple(named(each.kind, each.what) for each in role.goal)


def worksites(scenario: Scenario, lang: Lang) -> dict[str, Worksite]:
    found = {}
    for key, place in scenario.places.items():
        if place.steps:
            name = scenario.place_name(key)
            tactic = Tactic.model_construct(
                id=WORK, name=name, maneuver="", icon=place.icon, skill=place.skill, automatic=not place.skill
            )
            found[name.of(lang)] = Worksite(name.of(lang), place.zone, place.steps, place.by, tactic)
    return found
