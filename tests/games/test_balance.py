"""The balance of Fog of War. docs/balance.md has the figures for every character."""

from itertools import permutations

from benchmarks.balance import Study, Target, span
from deckgen.bots.volley.arena import arena
from deckgen.bots.volley.playtest import Playtest, Tally
from deckgen.bots.workers import Workers
from deckgen.game.systems import VOLLEY
from deckgen.loading.cast import read_cast
from deckgen.loading.words import words_for


def at_least(more, less):
    """At each grade, and whatever their dice roll."""
    lows = [min(more.dice.totals)] * 3 if more.dice else more.by_grade
    highs = [max(less.dice.totals)] * 3 if less.dice else less.by_grade
    return more == less or all(low >= high for low, high in zip(lows, highs, strict=True))


def no_better(game, worse, better):
    """Whether `better` is open to all who have `worse`, and matches it in every mechanic."""
    good = {key for key, token in game.tokens.items() if token.modifier > 0 or token.wounds > 0}

    def boons(tactic):
        """Its tokens that help its player, and those that harm them."""
        own = {("gain", each): each in good for each in tactic.gain}
        own |= {("give", each): each not in good for each in tactic.give}
        own |= {("clear", each): each not in good for each in tactic.clear}
        return {key for key in own if own[key]}, {key for key in own if not own[key]}

    (near, far), (nearer, farther) = worse.range or (0, 99), better.range or (0, 99)
    asks, more = better.requires, worse.requires
    mirrors = "mirror" in (worse.move, better.move)
    return all(
        [
            better.maneuver == worse.maneuver,
            all(level <= more.skills.get(skill, 0) for skill, level in asks.skills.items()),
            set(asks.training) <= set(more.training) and set(asks.gear) <= set(more.gear),
            worse.skill in (None, better.skill) and better.modifier >= worse.modifier,
            better.automatic >= worse.automatic,
            set(better.against or game.maneuvers) >= set(worse.against or game.maneuvers),
            nearer <= near and farther >= far,
            at_least(better.wounds, worse.wounds) and at_least(better.heals, worse.heals),
            better.target == worse.target and better.area >= worse.area and better.pierces >= worse.pierces,
            better.cost <= worse.cost and asks.power <= more.power,
            worse.move in (0, better.move) if mirrors else better.move >= worse.move,
            boons(better)[0] >= boons(worse)[0] and boons(better)[1] <= boons(worse)[1],
        ]
    )


def test_no_tactic_is_strictly_worse_than_one_as_easy_to_get(fog):
    pairs = permutations(fog.tactics.values(), 2)
    assert [(worse.id, better.id) for worse, better in pairs if no_better(fog, worse, better)] == []


def test_a_worse_tactic_would_be_noticed(fog):
    strike, lunge = fog.tactics["strike"], fog.tactics["lunge"]
    assert no_better(fog, lunge.model_copy(update={"range": (0, 0)}), strike)
    assert no_better(fog, strike.model_copy(update={"gain": ("stagger",)}), strike)


def test_antoninos_mirror_match_meets_its_targets(fog):
    cast, _ = read_cast(fog, ["antonino", "antonino"], "en", VOLLEY)
    attacked, random, mirror = (Tally({}, {}) for _ in range(3))
    for seed in (1, 2, 3):  # the luck of one training can leave a Maneuver a few points short
        test = Playtest(arena(fog, cast, words_for(fog)), seed)
        test.train()
        for tally, bot in ((attacked, "attack-first"), (random, "random"), (mirror, "learner")):
            tally.add(test.play(["learner", bot], 200))
    assert attacked.wins["Antonino 2"] < 0.45 * 600
    assert random.wins["Antonino 1"] > 0.65 * 600
    assert 2 <= sum(mirror.rounds) / 600 <= 4
    for maneuver in fog.maneuvers.keys() - {"communicate"}:
        played = mirror.maneuvers["Antonino 1", maneuver] + mirror.maneuvers["Antonino 2", maneuver]
        assert 0.05 <= played / mirror.maneuvers.total() <= 0.45


def test_the_first_game_meets_its_targets(fog):
    study = Study(
        fog.model_copy(update={"scenarios": {"bridge": fog.scenarios["bridge"]}}), [4], 400, Workers(1)
    )
    _, figures = study.scenarios()
    assert figures[0] == "`bridge`" and "**" not in "".join(figures)


def test_a_missed_target_would_be_marked():
    assert (span([40, 60], Target(35, 65)), span([34.9, 60], Target(35, 65))) == ("40–60", "**35–60**")
