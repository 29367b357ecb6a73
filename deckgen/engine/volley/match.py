"""The order of play: lay a Volley, turn it a beat at a time, and close the Round with its Results."""

from collections.abc import Sequence
from typing import Any

from deckgen.dice import Check
from deckgen.engine import Outcome
from deckgen.engine.match import Flow, Match, Overruling
from deckgen.engine.volley import aim, consequences, execution, intentions, record, work
from deckgen.engine.volley.card import Card
from deckgen.engine.volley.conflict import Conflict
from deckgen.engine.volley.library import anyone
from deckgen.engine.volley.questions import Questions
from deckgen.engine.volley.record import Beat
from deckgen.engine.volley.standing import Standing
from deckgen.game import Game, Log, Setup, Status


class VolleyMatch(Match):
    conflict: Conflict
    round: int
    beat: int | None  # None in the Results
    cards: dict[str, Card]  # this beat's, by fighter, once they are turned
    played: list[Beat]
    face_down: dict[str, list[str]]  # the secret: by fighter, the Maneuvers still to be turned

    def __init__(self, game: Game, setup: Setup, *, lay_ahead: bool = True) -> None:
        """Without `lay_ahead` the Volleys are on a real table, and each card is asked for as it turns."""
        self.lay_ahead = lay_ahead
        super().__init__(game, setup)

    def outcome(self) -> Outcome:
        return self.conflict.outcome()

    def log(self) -> Log:
        plays = record.rows(self.played) or tuple(map(record.opening_row, self.conflict.fighters))
        return Log.of(self.setup, plays=plays, winner=self.outcome().winner)

    def _view(self, who: str) -> dict[str, Any]:
        turned = Beat(self.round, self.beat, list(self.cards.values()))
        return record.view(self.conflict, self.played, turned, self.face_down, who)

    def _flow(self) -> Flow[None]:
        game, setup = self.game, self.setup
        fighters = [Standing.of(each, each.character or anyone(game), setup) for each in setup.fighters]
        self.conflict = conflict = Conflict(game, setup, fighters)
        self.round, self.cards, self.played = 0, {}, []
        self.face_down = {each.name: [] for each in fighters}
        self._ask = Questions(conflict, self.face_down)
        while not conflict.over:
            self.round += 1
            conflict.open_round()
            for self.beat in range(1, setup.volley + 1):
                conflict.now = (self.round, self.beat)
                yield from self._lay(setup.volley - self.beat + 1 if self.lay_ahead else 1)
                yield from self._turn()
                yield from self._execute()
                yield from self._conclude()
                if conflict.over:
                    return
            yield from self._results()

    def _lay(self, size: int) -> Flow[None]:
        short = [each.name for each in self.conflict.present if len(self.face_down[each.name]) < size]
        question = self._ask.lay(short) if short else None
        while question and short:
            for who, move in (yield question).items():
                self.face_down[who].append(move["lay"])
                if len(self.face_down[who]) == size:
                    short.remove(who)

    def _turn(self) -> Flow[None]:
        """Everyone points at once, and then the cards turn."""
        conflict = self.conflict
        # Whether anyone is asked depends on nothing hidden.
        choice = (
            len(conflict.present) > 2 or self.setup.places or any(map(conflict.helps_with, conflict.present))
        )
        aims = (yield self._ask.target()) if choice else {}
        for holder in conflict.present:
            if maneuver := self.game.maneuvers.get(self.face_down[holder.name].pop(0)):
                conflict.take_from_hand(holder, maneuver)
            self.cards[holder.name] = Card(holder, maneuver, aims[holder.name]["target"] if aims else None)
        for card in self.cards.values():
            aim.point(conflict, card, self.cards)
        aim.engage(self.game, list(self.cards.values()))

    def _execute(self) -> Flow[None]:
        game, cards = self.game, self.cards
        picks = yield self._ask.tactic(cards)
        for who, move in picks.items():
            card = cards[who]
            if "tactic" in move:
                card.tactic, card.skill = game.tactics.get(move["tactic"]), move.get("skill")
            elif "work" in move:
                work.begin(card, self.setup.worksites[str(card.aimed_at)])
            else:
                card.closes_in = True
        if changing := [who for who, move in picks.items() if "change" in move]:
            yield from self._change_intentions(changing)
        execution.oppose(game, list(cards.values()))
        checks = {
            who: execution.check(game, card, card.tactic) or Check(0)
            for who, card in cards.items()
            if card.tactic and card.rolls
        }
        for who, roll in (yield from self._rolls(checks)).items():
            cards[who].roll = roll
        for card in cards.values():
            card.works = execution.works(self.conflict, card)
        if dice := {who: own for who, card in cards.items() if (own := card.damage_dice)}:
            for who, move in (yield self._ask.damage(dice)).items():
                cards[who].damage = move["roll"]

    def _conclude(self) -> Flow[None]:
        cards = list(self.cards.values())
        work.close_in(self.conflict, cards)
        movers = {who: card for who, card in self.cards.items() if consequences.moves(card)}
        while movers and (answers := (yield self._ask.zone(movers))):
            for who, move in answers.items():
                mover = movers.pop(who)
                stays = move["zone"] == mover.holder.zone and not mover.closes_in
                mover.zone = None if stays else move["zone"]
        consequences.apply(self.game, cards, consequences.dues(cards))
        consequences.move(cards)
        if self.setup.wounds == "off":
            for who in (yield from self._falls(card.holder.name for card in cards if card.taken)):
                self.cards[who].status = frozenset(["out"])
        for who, word in self._settle().items():
            if card := self.cards.get(who):
                _overrule(card, word)
        work.mark_steps(self.conflict, cards)
        self._close(cards)

    def _results(self) -> Flow[None]:
        self.beat, conflict = None, self.conflict
        conflict.open_results()
        conflict.close_results()  # with the conflict decided, nobody has anything to answer
        if conflict.over:
            return
        answers = yield self._ask.results()
        for who, holder in conflict.fighters.items():
            if (move := answers.get(who)) and (move["fate"], move["next"]) != ("open", "stay"):
                status: list[Status] = [move["fate"], "leaves"] if move["next"] == "leave" else [move["fate"]]
                self.cards[who] = Card(holder, None)
                self.cards[who].status = frozenset(status)
        yield from self._change_intentions([who for who in self.cards if answers[who]["next"] == "change"])
        self._close(list(self.cards.values()))
        conflict.close_results()

    def _change_intentions(self, names: Sequence[str]) -> Flow[None]:
        for who, move in (yield self._ask.intention(sorted(names))).items():
            self.cards[who].intention = " ".join(move["intention"].split())

    def _close(self, cards: list[Card]) -> None:
        for card in cards:
            if card.status:
                intentions.mark(card)
            if card.intention:
                intentions.take(card.holder, card.intention)
        self.conflict.dismiss(cards)
        for card in cards:
            card.after = card.holder.snapshot
        self.played.append(Beat(self.round, self.beat, cards))
        self.cards = {}


def _overrule(card: Card, word: Overruling) -> None:
    holder = card.holder
    if word.wounds is not None:
        card.taken, holder.wounds = max(card.taken + word.wounds - holder.wounds, 0), word.wounds
    if word.zone is not None:
        card.zone = holder.zone = word.zone
    card.status |= word.status
