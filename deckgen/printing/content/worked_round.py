"""A Round to learn from, and its story. The engine plays it, so it is true whatever the game's data says."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from deckgen.engine.match import Move
from deckgen.engine.volley import execution, record, tactics, work
from deckgen.engine.volley.card import Card, Modifier
from deckgen.engine.volley.library import check_for
from deckgen.engine.volley.match import VolleyMatch
from deckgen.game import NO_CARD, NO_TACTIC, VOLLEY, Fighter, Game, Log, Setup, Tactic, Token, Worksite
from deckgen.loading.setups import blank_log
from deckgen.printing.content.first_game import example_fighters
from deckgen.printing.content.mechanics import counted, roll_change, with_icon, wound_unit
from deckgen.words import Markup, Message, Words, signed

T = TypeVar("T")

Deal = dict[str, list[str]]  # each fighter's Volley

_DEALS, _TRIES = 80, 20
_ZONES = range(1, 4)  # both start in the middle one
_BELOW_THE_TOP = 0.99  # of the dice's range, since a d100's top roll is written "00"


class WorkedRound(NamedTuple):
    log: Log
    beats: list[list[Card]]


def worked_round(game: Game, words: Words) -> WorkedRound:
    """The most instructive of a few seeded Rounds between the first game's two fighters."""
    blank = replace(blank_log(game, VOLLEY), fighters=example_fighters(game, words), zones=_ZONES)
    luck = random.Random(0)
    # Dealing is cheap and playing is not, so only the deals whose cards meet in most ways are played.
    deals = sorted((_deal(blank, luck) for _ in range(_DEALS)), key=partial(_variety, game), reverse=True)
    return _best(game, blank, deals[:_TRIES], luck)


def opening_round(game: Game, log: Log) -> WorkedRound:
    """A Round of that fight, with some work on a place if its fighters can do any."""
    luck, tries = random.Random(0), max(_TRIES // len(log.fighters), 1)
    deals = [{each.name: _purposeful(game, log, each, luck) for each in log.fighters} for _ in range(tries)]
    return _best(game, log, deals, luck)


def _deal(setup: Setup, luck: random.Random) -> Deal:
    return {each.name: _shuffled(setup, each, luck)[: setup.volley] for each in setup.fighters}


def _shuffled(setup: Setup, fighter: Fighter, luck: random.Random) -> list[str]:
    """Their hand, then enough empty places for one that is too small."""
    hand = Counter(fighter.character.hand if fighter.character else {}).elements()
    return [*sorted(hand, key=lambda _: luck.random()), *[NO_CARD] * setup.volley]


def _purposeful(game: Game, setup: Setup, fighter: Fighter, luck: random.Random) -> list[str]:
    """Whoever has a place to work on first lays a card that takes them there, and then one that works."""
    cards = _shuffled(setup, fighter, luck)
    if site := _site_of(setup, fighter):
        movers = [
            key for key, each in game.maneuvers.items() if (t := game.tactics.get(each.basic)) and t.move
        ]
        workers = [key for key in site.by if key not in movers]
        for wanted in (workers, [] if site.zone in (None, fighter.zone) else movers):
            if found := next((key for key in cards if key in wanted), None):
                cards.insert(0, cards.pop(cards.index(found)))
    return cards[: setup.volley]


def _site_of(setup: Setup, fighter: Fighter) -> Worksite | None:
    return next((setup.worksites[str(each.what)] for each in fighter.goal if each.kind == "work"), None)


def _variety(game: Game, deal: Deal) -> tuple[int, int]:
    pairs = [pair for pair in zip(*deal.values(), strict=True) if pair in game.matrix and len(set(pair)) > 1]
    return len({game.matrix[pair].effect for pair in pairs}), len(pairs)


def _best(game: Game, blank: Log, deals: Sequence[Deal], luck: random.Random) -> WorkedRound:
    rounds = (_play(game, blank, deal, luck) for deal in deals)
    best = max(rounds, key=lambda beats: _lessons([beat.cards for beat in beats]))
    rows = tuple(record.row(beat, card) for beat in best for card in beat.cards)
    return WorkedRound(replace(blank, plays=rows), [beat.cards for beat in best])


def _play(game: Game, setup: Setup, deal: Deal, luck: random.Random) -> list[record.Beat]:
    match = VolleyMatch(game, setup, lay_ahead=False)
    while match.asked not in (None, "results"):
        who = match.waiting[0]
        laid = deal[who][(match.beat or 1) - 1]
        if match.asked == "lay":
            match.push(who, {"lay": laid})
        elif match.asked == "target":
            match.push(who, _aim(match, who, laid))
        elif match.asked == "tactic":
            match.push(who, _tactic(match, who, luck))
        elif match.asked == "roll":
            match.roll(who, luck.random() * _BELOW_THE_TOP)
        elif match.asked == "zone":
            here = match.cards[who].holder.zone
            match.push(who, [move for move in match.moves(who) if move["zone"] != here][-1])
        else:
            match.push(who, match.moves(who)[0])
    return match.played


def _aim(match: VolleyMatch, who: str, laid: str) -> Move:
    """At a place that their goal has them work on, if this card can; else at the nearest foe, or nobody."""
    fighters, moves = match.conflict.fighters, match.moves(who)
    site = _site_of(match.setup, next(each for each in match.setup.fighters if each.name == who))
    wanted = [site.name] if site and work.can_work(site, laid, fighters[who].zone) else []
    foes = [other for other in fighters.values() if other.side != fighters[who].side]
    wanted += [foe.name for foe in sorted(foes, key=lambda foe: fighters[who].distance(foe) or 0)]
    return next((move for name in (*wanted, None) if (move := {"target": name}) in moves), moves[0])


def _tactic(match: VolleyMatch, who: str, luck: random.Random) -> Move:
    card = match.cards[who]
    if work.site_of(match.conflict, card) or work.is_apart(match.conflict, card):
        return match.moves(who)[0]
    plain = list(filter(_is_plain, tactics.allowed(match.game, card)))
    tactic = _pick(luck, [each for each in plain if each.wounds or each.move] or plain)
    return {"tactic": tactic.id if tactic else NO_TACTIC}


def _is_plain(tactic: Tactic) -> bool:
    """It names its skill and needs no further rule, which keeps the example short."""
    further = tactic.heals, tactic.area, tactic.cost, tactic.damage_dice, tactic.wounds.margin
    return bool(tactic.skill) and tactic.target != "ally" and not any(further)


def _pick(luck: random.Random, options: Sequence[T]) -> T | None:
    # `random()` alone is promised to give the same numbers in every Python.
    return options[int(luck.random() * len(options))] if options else None


def _lessons(beats: list[list[Card]]) -> tuple[int, ...]:
    """How much a Round shows."""
    cards = [card for beat in beats for card in beat]
    shown = [
        4 * any(card.site for card in cards),
        any(card.taken for card in cards),
        2 * any(card.works and card.tactic and card.tactic.wounds for card in cards),
        any(card.spent for card in cards),
        2 * any(card.zone for card in cards),
        any(card.rivals and card.grade and card.grade.succeeds and not card.works for card in cards),
        any(card.effect == "parallel" and card.works for card in cards),
    ]
    dull = 3 * sum(not (card.tactic or card.settled or card.closes_in) for card in cards)
    dull += sum(bool(card.works and card.tactic and card.tactic.clear) for card in cards)
    dull += sum(one.maneuver is other.maneuver for one, other, *_ in beats)
    everyone_in = all(card.after and card.after.present for card in cards)
    effects, maneuvers = {card.effect for card in cards}, {card.face for card in cards}
    return everyone_in, len(effects), sum(shown) - dull, len(maneuvers)


def narrate(game: Game, words: Words, card: Card, held: tuple[str, ...]) -> list[Markup]:
    """What the fighter chose and rolled, then what came of it. `held` are their tokens before the beat."""
    after = []
    if card.taken and card.after:
        unit = wound_unit(words, card.taken)
        after.append(words.marked("reference.takes", taken=card.taken, unit=unit, total=card.after.wounds))
    if card.zone is not None:
        after.append(words.marked("reference.moves", number=card.zone))
    kept = Counter(held) - Counter(token.id for token in card.spent)
    new = Counter(card.after.tokens if card.after else ()) - kept
    got = [(game.tokens[key], count) for key, count in new.items()]
    if names := [with_icon(token.icon, counted(words, token, count)) for token, count in got]:
        after.append(words.marked("reference.gets", tokens=names))
    return [*_attempt(game, words, card), Markup(" ".join(after))]


def _change(words: Words, card: Card, modifier: Modifier) -> str:
    source = modifier.source
    if isinstance(source, int):
        return signed(modifier.amount) if modifier.amount else ""
    giver = source if isinstance(source, Token) else card.meetings[source]
    return ("+\xa0" if giver.boons else "") + roll_change(words, giver)


def _attempt(game: Game, words: Words, card: Card) -> list[Markup]:
    if card.settled:
        text = next(iter(card.meetings.values())).text
        return [words.marked("reference.settled"), Markup(words.say(text))]
    if card.tactic is None:
        return [words.marked("reference.closes-in" if card.closes_in else "reference.idle")]
    if card.roll is None or (own := check_for(card.holder.character, card.tactic)) is None:
        return [words.marked("reference.automatic", tactic=card.tactic.name)]
    dice, check = game.dice, execution.check(game, card, card.tactic) or own
    check = check._replace(difficulty=card.roll.against) if dice.adds_skill else check
    changes = [(_change(words, card, each), each) for each in card.modifiers]
    terms = [f"{text}\xa0({words.say(each.label)})" for text, each in changes if text]
    verdict = "works" if card.works else "beaten" if card.roll.grade.succeeds else "fails"
    values = {
        "tactic": card.tactic.name,
        "sum": " ".join([dice.sum_text(own), *terms]),
        "total": dice.sum_text(check),
        "needed": dice.needed(check, words)[0],
        "number": card.roll.against,
        "roll": card.roll.number,
        "grade": card.roll.grade.label,
        "verdict": Message(f"reference.{verdict}"),
    }
    roles = ("picks_summed" if terms else "picks", "rolls")
    return [words.marked(game.dice.phrases[role], **values) for role in roles]
