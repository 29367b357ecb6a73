"""Choosing a Tactic and a zone, by looking one beat ahead. Everything is valued in wounds."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, TypeVar

from deckgen.bots.volley.arena import Arena
from deckgen.bots.volley.pace import Pace
from deckgen.bots.volley.prospects import CLOSE_IN, Prospect, Prospects, Rival
from deckgen.bots.volley.stakes import Errand, GoalStakes, Stakes
from deckgen.bots.volley.worth import Worth
from deckgen.engine.volley import consequences, execution
from deckgen.engine.volley.card import Card
from deckgen.engine.volley.conflict import Conflict, opponents
from deckgen.engine.volley.standing import Standing
from deckgen.game import Tactic, Wounds

T = TypeVar("T")

MOST_REMEMBERED = 50_000  # beats of a duel
_NONE = Wounds()


class _Offers(NamedTuple):
    prospects: Sequence[Prospect]
    values: list[float]  # of each, were it unopposed

    @property
    def best(self) -> Prospect | None:
        return self.prospects[self.values.index(max(self.values))] if self.values else None


class _Beat:
    """What has been worked out about the cards of one beat, real or supposed."""

    def __init__(self) -> None:
        self.offers: dict[Card, _Offers] = {}
        self.picks: dict[Card, Prospect | None] = {}


class Tactician:
    """One that is `blind` sees no goals, and only wounds."""

    def __init__(self, arena: Arena, *, blind: bool = False) -> None:
        self.blind = blind
        self.prospects = Prospects(arena)
        self.pace, self._worth = Pace(arena.setup, self.prospects), Worth(arena, self.prospects)
        self._stakes: Stakes | None = None
        # A duel's beats repeat often enough to be worth remembering.
        self._choices: dict[Hashable, Tactic | None] = {}
        self.duel_worths: dict[Hashable, list[float]] = {}

    def is_duel(self, conflict: Conflict) -> bool:
        """Whether a beat depends on nothing but what `as_seen` says of its two cards."""
        return len(conflict.present) == 2 and (self.blind or not conflict.goals.owners)

    def stakes(self, conflict: Conflict) -> Stakes:
        """Worked out once a beat."""
        stakes = self._stakes
        if stakes is None or stakes.conflict is not conflict or stakes.moment != conflict.now:
            sees_goals = conflict.goals.owners and not self.blind
            stakes = self._stakes = GoalStakes(conflict, self.pace) if sees_goals else Stakes(conflict)
            left = [(each, each.falls_at - each.wounds) for each in conflict.present]
            by_side = dict.fromkeys([each.side for each in conflict.present], 0)
            for each, wounds in left:
                by_side[each.side] += wounds
            everyone = sum(by_side.values())
            for me, mine in left:
                stakes.tokens[me] = self._worth.in_time(min(mine, everyone - by_side[me.side]))
        return stakes

    def errand(self, conflict: Conflict, me: Standing) -> Errand:
        return self.stakes(conflict).errand(me)

    def choose(self, conflict: Conflict, card: Card) -> Tactic | None:
        if card.settled:
            return None
        if not self.is_duel(conflict):
            return self._choose(conflict, card)
        (other,), me = card.meetings, card.holder
        key = (
            as_seen(me, card.face, card.aimed_at, other.holder),
            as_seen(other.holder, other.face, other.aimed_at, me),
        )
        if key not in self._choices:
            remember(self._choices, key, self._choose(conflict, card))
        return self._choices[key]

    def _choose(self, conflict: Conflict, card: Card) -> Tactic | None:
        best = self._pick(self.stakes(conflict), _Beat(), card)
        return best.tactic if best else None

    def move(self, conflict: Conflict, card: Card, zones: Sequence[int]) -> int:
        stakes, me = self.stakes(conflict), card.holder
        errand, here = stakes.errand(me), me.zone or 0
        declared = next((other.zone for other in card.meetings if other.holder is errand.quarry), None)
        there = (errand.quarry.zone or 0) if declared is None else declared
        return max(
            zones, key=lambda zone: (self._worth.ground(stakes, me, errand, zone, there), -abs(zone - here))
        )

    def worths(self, conflict: Conflict, cards: Sequence[Card]) -> list[float]:
        """What each card can expect to win for its side, with the Tactics that the tactician would pick."""
        stakes, beat, found = self.stakes(conflict), _Beat(), []
        for card in cards:
            worth = 0.0
            for other, meeting in card.meetings.items():
                if meeting.does_anything:
                    worth += self._of_cell(stakes, card, other)
            if card.settled:
                pass
            elif not (rivals := _rivals(card)):
                worth += max([0.0, *self._offers(stakes, beat, card).values])
            elif pick := self._best(stakes, beat, card):
                answers = [(other, self._best(stakes, beat, other)) for other in rivals]
                worth += self._expect(stakes, card, pick, _toughest(conflict, card, answers))
            found.append(worth)
        return found

    def _offers(self, stakes: Stakes, beat: _Beat, card: Card) -> _Offers:
        if (offers := beat.offers.get(card)) is None:
            prospects = self.prospects.of(stakes.conflict, card)
            values = [self._expect(stakes, card, each, None) for each in prospects]
            offers = beat.offers[card] = _Offers(prospects, values)
        return offers

    def _best(self, stakes: Stakes, beat: _Beat, card: Card) -> Prospect | None:
        if card not in beat.picks:
            beat.picks[card] = self._pick(stakes, beat, card)
        return beat.picks[card]

    def _pick(self, stakes: Stakes, beat: _Beat, card: Card) -> Prospect | None:
        """What wins most, less what it lets through. Each rival is expected to pick as if unopposed."""
        conflict, rivals, chance = stakes.conflict, _rivals(card), self.prospects.chance
        if not (prospects := self.prospects.of(conflict, card)):
            return None
        if prospects[0].tactic is CLOSE_IN:
            rivals = ()
        elif rivals and len(prospects) == 1:
            return prospects[0]
        answers = [(other, self._offers(stakes, beat, other).best) for other in rivals]
        toughest = _toughest(conflict, card, answers) if answers else None
        values = [self._expect(stakes, card, each, toughest) for each in prospects]
        if card.target and card.target not in rivals and (step := self._step(stakes, card.target)):
            for at, each in enumerate(prospects):
                values[at] += step * self._hurts(card, each, card.target)
        for other, answer in answers:
            if answer and answer.check and (unopposed := chance(answer.check, None)):
                lost, _ = self._worth.tokens(other.holder.name, other.holder.tokens, answer.spent, (), ())
                at_stake = (max(beat.offers[other].values) + lost * stakes.tokens[other.holder]) / unopposed
                ties = execution.wins_ties(conflict, other, card)
                for at, each in enumerate(prospects):
                    values[at] -= at_stake * chance(answer.check, each.check and (each.check, ties))
        best = max(values)
        return prospects[values.index(best)] if best >= 0 or rivals else None

    def _expect(self, stakes: Stakes, card: Card, prospect: Prospect, against: Rival | None) -> float:
        me, worth, (tactic, check, spent, _, place) = card.holder, self._worth, prospect
        if tactic is CLOSE_IN:
            return worth.moving(stakes, me, card.step_closer or 0, card.step_closer or 0)
        value = gain = 0.0
        if spent or tactic.gain or tactic.clear:
            coming: tuple[str, ...] = ()
            if tactic.gain:
                for meeting in card.meetings.values():
                    coming += meeting.does.gain
            lost, gain = worth.tokens(me.name, me.tokens, spent, tactic.gain, tactic.clear, coming)
            value, gain = -lost * stakes.tokens[me], gain * stakes.tokens[me]
        if place:
            gain += stakes.steps.get((me.side, place), 0.0) * self._unharmed(stakes, card)
        if (move := tactic.move) and (here := me.zone) is not None:
            if move == "mirror":
                gain += self._of_mirror(stakes, card, here)
            else:
                gain += worth.moving(stakes, me, here - move, here + move)
        if tactic.cost:
            value -= worth.power(me, tactic.cost) * stakes.tokens[me]
        if tactic.heals != _NONE:
            patient = card.patient.holder
            wounds = patient.wounds - (patient.count - patient.members()) * (patient.limit or 0)
            value += stakes.wounds[patient] * self.prospects.healing(tactic.id, check, against, wounds)
        if tactic.give or tactic.wounds != _NONE:
            value += self._to_others(stakes, card, prospect, against)
        return value + gain * self.prospects.chance(check, against) if gain else value

    def _to_others(self, stakes: Stakes, card: Card, prospect: Prospect, against: Rival | None) -> float:
        """The worth of the wounds and tokens that a Tactic deals."""
        (tactic, check, _, bonus, _), value = prospect, 0.0
        for other in consequences.struck(card, tactic, _foes(stakes.conflict, card) if tactic.area else ()):
            them = other.holder
            if tactic.give:
                _, given = self._worth.tokens(them.name, them.tokens, (), tactic.give, ())
                value -= given * stakes.tokens[them] * self.prospects.chance(check, against)
            if tactic.wounds != _NONE:
                left = them.falls_at - them.wounds
                dealt, _, fells = self.prospects.harm(tactic.id, check, bonus, against, them.name, left)
                value += stakes.wounds[them] * (dealt + self._worth.kill * fells)
        return value if card.target else -value

    def _step(self, stakes: Stakes, worker: Card) -> float:
        """What a wound would spoil."""
        prospects = self.prospects.of(stakes.conflict, worker) if worker.aimed_at and not worker.named else ()
        if not (prospects and (place := prospects[0].place)):
            return 0.0
        step = stakes.steps.get((worker.holder.side, place), 0.0)
        return step * self.prospects.chance(prospects[0].check, None)

    def _unharmed(self, stakes: Stakes, worker: Card) -> float:
        """The chance that no wound spoils a step. A rival whom the worker beats deals none."""
        chance, conflict = 1.0, stakes.conflict
        for other, meeting in worker.meetings.items():
            if consequences.wounds(conflict.game, other, other.meetings[worker].does, worker):
                return 0.0
            if other.target is worker and meeting.effect == "parallel":
                hurts = [self._hurts(other, each, worker) for each in self.prospects.of(conflict, other)]
                chance *= 1 - max(hurts, default=0.0)
        return chance

    def _hurts(self, card: Card, prospect: Prospect, victim: Card) -> float:
        """The chance of one wound or more."""
        tactic, check, _, bonus, _ = prospect
        if tactic.wounds == _NONE or card.spares(victim):
            return 0.0
        return self.prospects.harm(tactic.id, check, bonus, None, victim.holder.name, 1).any

    def _of_mirror(self, stakes: Stakes, card: Card, here: int) -> float:
        """It is of use against a quarry who has somewhere to go."""
        me = card.holder
        errand = stakes.errand(me)
        there, bound_for = errand.quarry.zone or 0, stakes.errand(errand.quarry).zone
        if bound_for is None or not (card.target and card.target.holder is errand.quarry):
            return 0.0
        step = (bound_for > there) - (bound_for < there)
        follows, stays = (
            self._worth.ground(stakes, me, errand, zone, there + step) for zone in (here + step, here)
        )
        return max(follows - stays, 0.0)

    def _of_cell(self, stakes: Stakes, card: Card, other: Card) -> float:
        does, me, foe = card.meetings[other].does, card.holder, other.holder
        _, value = self._worth.tokens(me.name, me.tokens, (), does.gain, does.clear)
        value *= stakes.tokens[me]
        if does.give:
            value -= self._worth.tokens(foe.name, foe.tokens, (), does.give, ())[1] * stakes.tokens[foe]
        if wounds := consequences.wounds(stakes.conflict.game, card, does, other):
            left = foe.falls_at - foe.wounds
            value += stakes.wounds[foe] * (wounds if wounds < left else left + self._worth.kill)
        return value


def as_seen(holder: Standing, face: str, aimed_at: str | None, foe: Standing) -> Hashable:
    """All that a card brings to a beat of a duel, in which to name the foe is the same as to name nobody."""
    aim = None if aimed_at == foe.name else aimed_at
    return holder.name, holder.wounds, holder.zone, holder.tokens, holder.power, face, aim


def remember(memory: dict[Hashable, T], key: Hashable, answer: T) -> None:
    if len(memory) >= MOST_REMEMBERED:
        memory.clear()
    memory[key] = answer


def rival(conflict: Conflict, card: Card, other: Card, theirs: Prospect | None) -> Rival | None:
    """What the card is up against, should the other pick that."""
    return (theirs.check, execution.wins_ties(conflict, card, other)) if theirs and theirs.check else None


def _rivals(card: Card) -> Sequence[Card]:
    if card.effect == "parallel":
        return ()
    return [other for other, meeting in card.meetings.items() if meeting.effect == "opposed"]


def _toughest(
    conflict: Conflict, card: Card, answers: Sequence[tuple[Card, Prospect | None]]
) -> Rival | None:
    if len(answers) == 1:
        return rival(conflict, card, *answers[0])
    rivals = [found for other, answer in answers if (found := rival(conflict, card, other, answer))]
    return max(rivals, key=lambda each: each[0].rating, default=None)


def _foes(conflict: Conflict, card: Card) -> list[Card]:
    """A card for each opponent: the one that this card meets, or else a blank."""
    met = {other.holder: other for other in card.meetings}
    return [met.get(each) or Card(each, None) for each in opponents(card.holder, conflict.present)]
