"""From what was asked for to a simulation that is ready to run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from deckgen.bots import answer
from deckgen.bots.advice import summary as advice
from deckgen.bots.advice.grouping import regrouped
from deckgen.bots.advice.search import Change, Simulator, fights_for_a_figure, suggest
from deckgen.bots.deeds.study import study
from deckgen.bots.deeds.summary import summarize as summarize_study
from deckgen.bots.encounter import Encounter
from deckgen.bots.endings import Endings
from deckgen.bots.simulators import ByTurns, Keep, WithCards, arena_of, without_squads
from deckgen.bots.summary import Passage, Progress, Summary, no_progress
from deckgen.bots.volley.arena import Arena, arena
from deckgen.bots.volley.playtest import BOTS
from deckgen.bots.volley.printed import PRINTED
from deckgen.bots.volley.summary import summarize
from deckgen.bots.workers import Workers
from deckgen.game import VOLLEY, Fighter, Game, System
from deckgen.game.systems import MOST_FIGHTERS
from deckgen.loading.cast import read_cast, scenario_cast
from deckgen.loading.scenarios import find_scenario
from deckgen.words import NOWHERE, InputError, Problem, Refusal, Vocabulary, Where, Words


class Plan(NamedTuple):
    characters: Sequence[str] = ()
    scenario: str | None = None
    system: System | None = None
    games: int = 1000
    seed: int = 1
    bots: Sequence[str] = ()
    training: int | None = None
    suggest: bool = True


class Audience(NamedTuple):
    progress: Progress = no_progress
    tell: Callable[[Passage], object] = lambda passage: None  # is given each as soon as it is known
    keep: Keep = None


Run = Callable[[Audience], Summary]


def prepare(game: Game, words: Words, plan: Plan) -> tuple[Run, tuple[Problem, ...]]:
    """Refuses what it can before any time is spent. Also gives the warnings about the cast."""
    if bool(plan.characters) == bool(plan.scenario) or len(plan.characters) == 1:
        raise InputError.at(NOWHERE, "simulate.need-cast", known=list(game.characters))
    if plan.scenario:
        encounter = _encounter(game, words, plan.scenario, plan.system)
        return prepare_encounter(encounter, words, plan), encounter.game.warnings
    system = plan.system or (VOLLEY if VOLLEY in game.systems else game.systems[0])
    fighters, warnings = read_cast(game, plan.characters, words.lang, system)
    if system.has_cards:
        return _prepare_cards(arena(game, fighters, words), None, words, plan), warnings
    return _prepare_study(game, fighters, system, words, plan), warnings


def prepare_encounter(encounter: Encounter, words: Words, plan: Plan) -> Run:
    game, scenario, lang = encounter
    if scenario.system.has_cards:
        return _prepare_cards(arena_of(encounter, words), encounter, words, plan)
    compare = _prepare_study(game, scenario_cast(game, scenario, lang), scenario.system, words, plan)
    is_pair = len(scenario.cast) == 2
    if obstacle := _obstacle(encounter):
        if is_pair:
            return compare  # in the study nobody falls, and nobody has a side
        raise obstacle
    return partial(_by_turns, encounter, compare if is_pair else None, words, plan)


def _prepare_cards(ground: Arena, encounter: Encounter | None, words: Words, plan: Plan) -> Run:
    return partial(
        _with_cards, ground, encounter, words, plan._replace(bots=_bots(plan.bots, ground.sides, words))
    )


def _prepare_study(game: Game, fighters: Sequence[Fighter], system: System, words: Words, plan: Plan) -> Run:
    for option, given in (("--bots", plan.bots), ("--training", plan.training)):
        if given:
            raise InputError.at(Where.file(option), "simulate.volley-only", system=system)
    return partial(_study, game, fighters, system, words, plan)


def _encounter(game: Game, words: Words, name: str, system: System | None) -> Encounter:
    game, scenario = find_scenario(game, name)
    if system and system != scenario.system:
        if system.has_cards != scenario.system.has_cards:
            raise InputError.at(Where.file("--system"), "simulate.other-system", own=scenario.system)
        for role in scenario.cast:
            for key in system.numbers_needed:
                if getattr(game.characters[role.character], key) is None:
                    raise InputError.at(
                        scenario.where, "problems.role-needs", name=role.name, word=key, system=system
                    )
        rules = tuple(rule for rule in scenario.rules if rule in system.options)
        scenario = scenario.model_copy(update={"system": system, "rules": rules})
    return Encounter(game, scenario, words.lang)


def _obstacle(encounter: Encounter) -> InputError | None:
    """What keeps a fight by turns from being played to its end."""
    game, scenario, _ = encounter
    if game.wounds == "off":
        return InputError.at(game.where, "simulate.no-wounds")
    if len(encounter.sides) < 2:
        return InputError.at(scenario.where, "simulate.one-side")
    if sum(role.count for role in scenario.cast) > MOST_FIGHTERS:
        return InputError.at(scenario.where, "simulate.too-many", most=MOST_FIGHTERS)
    return None


def _bots(written: Sequence[str], sides: list[str], words: Words) -> list[str]:
    """One for each side, or none."""
    known = Vocabulary("bot", {bot: words.topic("simulate")[f"bot-{bot}"] for bot in (*BOTS, PRINTED)})
    try:
        bots = [known.resolve(word) for each in written for word in each.split(",") if word]
    except Refusal as refusal:
        raise refusal.at(Where.file("--bots")) from None
    if len(bots) <= 1:
        return bots * len(sides)
    if len(bots) != len(sides):
        raise InputError.at(Where.file("--bots"), "simulate.bot-count", n=len(bots), sides=sides)
    return bots


def _with_cards(
    ground: Arena, encounter: Encounter | None, words: Words, plan: Plan, audience: Audience
) -> Summary:
    with Workers() as workers:
        simulator = WithCards(words, plan.bots, plan.training, plan.seed, workers)
        playtest = simulator.train(ground, audience.progress)
        with audience.progress(words("simulate.playing"), plan.games) as advance:
            tally = simulator.play(playtest, plan.games, advance, audience.keep)
        summary = summarize(playtest, tally, words)
        if encounter is None:
            return summary
        summary = _told(summary, answer.answer(encounter, tally, words), audience)
        summary = summary.with_data(verdict=answer.verdict(encounter, tally))
        return _advised(summary, encounter, tally, simulator, words, audience) if plan.suggest else summary


def _by_turns(
    encounter: Encounter, compare: Run | None, words: Words, plan: Plan, audience: Audience
) -> Summary:
    """A fight of two also gets the study of turn order."""
    with Workers() as workers:
        simulator, played = ByTurns(words, plan.seed, workers), without_squads(encounter)
        with audience.progress(words("simulate.playing"), plan.games) as advance:
            endings = simulator.play(encounter, plan.games, advance, audience.keep)
        fighters = [(played.name(role), None) for role in played.scenario.cast]
        data = {"system": encounter.scenario.system, "seed": plan.seed}
        summary = Summary(words("answer.by-turns", games=plan.games, seed=plan.seed), [], data)
        summary = summary.with_data(
            **answer.wins_data(played, endings), **answer.endings_data(fighters, endings)
        )
        summary = _told(summary, answer.answer(played, endings, words), audience)
        if plan.suggest:
            summary = _advised(summary, encounter, endings, simulator, words, audience)
    if compare is None:
        return summary
    studied = compare(audience)
    introduction = f"{summary.introduction}\n{studied.introduction}"
    return summary._replace(introduction=introduction, sections=studied.sections).with_data(**studied.data)


def _study(
    game: Game, fighters: Sequence[Fighter], system: System, words: Words, plan: Plan, audience: Audience
) -> Summary:
    with audience.progress(words("simulate.playing"), plan.games) as advance:
        done = study(game, fighters, system, plan.games, plan.seed, advance, audience.keep)
    return summarize_study(done, words)


def _advised(
    summary: Summary,
    encounter: Encounter,
    endings: Endings,
    simulate: Simulator,
    words: Words,
    audience: Audience,
) -> Summary:
    written = Change((), encounter, endings)
    is_even = answer.verdict(encounter, endings) == "even"
    changes = [] if is_even else suggest(written, simulate, audience.progress, words)
    summary = _told(summary, advice.suggestions(written, changes, words), audience)
    summary = summary.with_data(suggestions=advice.suggestions_data(written, changes, words), grouping=None)
    if other := regrouped(encounter):
        games = fights_for_a_figure(other.encounter, endings)
        with audience.progress(words("answer.regrouping"), games) as advance:
            found = simulate(other.encounter, games, advance, fresh=True)
        summary = _told(summary, advice.grouping(written, other, found, words), audience)
        summary = summary.with_data(grouping=advice.grouping_data(other, found))
    return summary


def _told(summary: Summary, passage: Passage, audience: Audience) -> Summary:
    audience.tell(passage)
    return summary._replace(passages=(*summary.passages, passage))
