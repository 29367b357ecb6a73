"""A Volley match on the page: how everyone stands, and what each beat came to."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from deckgen.engine.match import Match, Move
from deckgen.engine.volley import execution, intentions
from deckgen.engine.volley.card import Card
from deckgen.engine.volley.conflict import opponents
from deckgen.engine.volley.match import VolleyMatch
from deckgen.engine.volley.record import Beat
from deckgen.engine.volley.standing import Standing
from deckgen.game import NO_TACTIC, Fighter, Worksite
from deckgen.printing.content import mechanics
from deckgen.printing.content.goals import goal_of, worksite_rule
from deckgen.web.table import volley_choices
from deckgen.web.table.shown import Choice, Line, Moment, Presenter, Status, Track
from deckgen.words import Term, Words, capital


class VolleyPresenter(Presenter):
    match: VolleyMatch
    board = "zones.html"

    def __init__(self, match: Match, words: Words) -> None:
        super().__init__(match, words)
        # A beat that is over stays as it is, until an overruling replays the conflict.
        self._told = lru_cache(maxsize=32)(lambda conflict, at: self._moment(self.match.played[at]))
        self._meets = cache(self._card_against)

    def when(self) -> str:
        return self._when(self.match.round, self.match.beat)

    def statuses(self) -> list[Status]:
        return [self._status(at, each) for at, each in enumerate(self.match.setup.fighters)]

    def story(self, most: int) -> list[Moment]:
        match = self.match
        told = [self._told(match.conflict, at) for at in range(len(match.played))[-most:]]
        turned = self._moment(Beat(match.round, match.beat, list(match.cards.values())))
        return [each for each in reversed([*told, turned]) if each.lines]

    def choices(self, who: str) -> list[Choice]:
        match = self.match
        if match.asked == "out":
            return self._who_falls()
        offer, holder = volley_choices.BY_QUESTION[match.asked or ""], match.conflict.fighters[who]
        return [choice for move in match.moves(who) for choice in offer(match, self.words, holder, move)]

    def roll(self, who: str) -> Choice:
        card = self.match.cards[who]
        assert card.tactic, "only a card with a Tactic rolls"
        name, color = self.words.say(card.tactic.name), card.maneuver.color if card.maneuver else None
        if self.match.asked == "damage" and card.damage_dice:
            return Choice({}, name, self.words("table.damage-roll"), card.damage_dice.written, color=color)
        found = self._to_roll(
            name, self.match.checks[who], execution.working(card, card.tactic, card.modifiers)
        )
        if rivals := [each.holder.name for each in card.rivals]:
            found = found._replace(detail=self.words("table.and-beat", roll=found.detail, rivals=rivals))
        return found._replace(icon=card.tactic.icon, color=color)

    def forced(self, who: str, aims: Mapping[str, str | None], *, secretly: bool) -> Move | None:
        match = self.match
        if match.asked == "target":
            if who in aims:
                return {"target": aims[who]}
            holder, own = match.conflict.fighters[who], match.face_down[who][0]
            cards = [own, *(holder.character.hand if secretly else ())]
            targets = [
                volley_choices.useful_targets(match, holder, match.game.maneuvers.get(key)) for key in cards
            ]
            return {"target": targets[0][0]} if all(len(each) == 1 for each in targets) else None
        if match.asked == "tactic":
            first = match.moves(who)[0]  # work, for a card aimed at a place; `nothing`, if there is no more
            return first if "work" in first or first == {"tactic": NO_TACTIC} else None
        return None

    def face_down(self, who: str) -> list[Line]:
        cards = map(self.match.game.maneuvers.get, self.match.face_down[who])
        none = Line(who, capital(self.words.term("none")))
        return [
            Line(who, self.words.say(each.name), (), each.icon, each.color) if each else none
            for each in cards
        ]

    def meetings(self, who: str) -> Moment:
        me = self.match.conflict.fighters[who]
        theirs = frozenset(
            key for foe in opponents(me, self.match.conflict.present) for key in foe.character.hand
        )
        return Moment(
            "",
            tuple(self._meets(key, theirs) for key in self.match.game.maneuvers if key in me.character.hand),
        )

    def how_to_work(self, site: Worksite) -> str:
        return worksite_rule(self.match.game, self.words, site)

    def _when(self, round_: int, beat: int | None) -> str:
        return self.words("volley.at-results" if beat is None else "volley.at-beat", round=round_, beat=beat)

    def _card_against(self, key: str, theirs: frozenset[str]) -> Line:
        game, words = self.match.game, self.words
        notes = (
            words.marked(
                "table.against", card=other.name, does=mechanics.meeting_phrase(game, words, key, other.id)
            )
            for other in game.maneuvers.values()
            if other.id in theirs
        )
        mine = game.maneuvers[key]
        return Line("", words.say(mine.name), tuple(notes), mine.icon, mine.color)

    def _moment(self, beat: Beat) -> Moment:
        return Moment(
            self._when(beat.round, beat.number), tuple(self._line(beat, card) for card in beat.cards)
        )

    def _status(self, index: int, fighter: Fighter) -> Status:
        match, words = self.match, self.words
        standing, game = match.conflict.fighters[fighter.name], match.game
        marks = [
            Line(
                "",
                mechanics.counted(words, token, standing.tokens.count(token.id)),
                (mechanics.token_rule(game, words, token),),
                token.icon,
                token.color,
            )
            for token in map(game.tokens.__getitem__, dict.fromkeys(standing.tokens))
        ]
        if armour := standing.character.armour:
            marks.append(Line("", f"{words.label('armour')} {armour}", icon="rule-armour"))
        if power := standing.character.power:
            marks.append(Line("", f"{words.label('power')} {standing.power}/{power}", icon="rule-cost"))
        _, intention, fate = match.conflict.fate(standing, len(standing.intentions) - 1)
        harm = standing.snapshot.wounds, standing.limit and standing.falls_at
        tracks = list(self._tracks(index, standing))
        return Status(fighter, *harm, standing.gone, marks, intention, fate, tracks, standing.zone)

    def _tracks(self, index: int, owner: Standing) -> Iterator[Track]:
        match, scenario = self.match, self.match.setup.scenario
        if not (scenario and owner.goal and intentions.has_goal(owner)):
            return
        for at, (text, boxes) in enumerate(goal_of(self.words, scenario, scenario.cast[index]).conditions):
            kind, what, _ = owner.goal.conditions[at]
            progress = {
                "work": match.conflict.goals.steps.get((owner.side, str(what)), 0),
                "last": min(match.round - (match.beat is not None), boxes - 1),
            }
            yield Track(text, boxes if at < owner.goal.met else progress.get(kind, 0), boxes)

    def _line(self, beat: Beat, card: Card) -> Line:
        words, who, maneuver = self.words, card.holder.name, card.maneuver
        if beat.number is None:
            return Line(who, words.label("results"), tuple(self._declared(card)), "kind-intention")
        title = words.say(card.name) if maneuver else capital(words.term("none"))
        if aimed := card.aimed_at or (card.named and card.named.holder.name):
            title += f" → {aimed}"
        notes = [
            *self._meetings(card),
            *self._execution(card),
            *self._changes(beat, card),
            *self._declared(card),
        ]
        works = card.works if card.tactic and card.after else None
        icon, color = (maneuver.icon, maneuver.color) if maneuver else (None, None)
        return Line(who, title, tuple(notes), icon, color, works)

    def _meetings(self, card: Card) -> Iterator[str]:
        for other, cell in card.meetings.items():
            if card.maneuver and other.maneuver:
                notes = mechanics.meeting_notes(
                    self.match.game, self.words, card.face, other.face, modifiers=False
                )
                met = self.words(f"table.{cell.effect}", card=other.name, who=other.holder.name)
                yield " · ".join([met, *notes])

    def _execution(self, card: Card) -> Iterator[str]:
        words = self.words
        if card.closes_in:
            yield words("table.close-in")
        elif card.tactic:
            said = words("table.work-on", place=card.site.name) if card.site else words.say(card.tactic.name)
            if card.roll:
                working = words.say(execution.working(card, card.tactic, card.modifiers))
                said += f": {self._rolled(card.roll)} ({working})"
            yield said
            if card.after and card.roll and card.roll.grade.succeeds and not card.works:
                rivals = [each.holder.name for each in card.rivals]
                yield words("table.not-beaten", rivals=rivals, rule=mechanics.opposed_rule(self.match.game))
            if card.damage is not None:
                yield words("table.damage-was", n=card.damage)

    def _changes(self, beat: Beat, card: Card) -> Iterator[str]:
        words, after = self.words, card.after
        if after is None:
            return
        for key, amount in (("takes", card.taken), ("is-healed", card.healed)):
            if amount:
                yield words.marked(f"table.{key}", n=amount, unit=mechanics.wound_unit(words, amount))
        if card.site and card.works:
            yield words.marked("table.marks-step" if card.marked else "table.step-spoilt")
        if card.zone is not None:
            yield words.marked("table.moves-to", n=card.zone)
        had = Counter(self._tokens_before(beat, card.holder)) - Counter(token.id for token in card.spent)
        game = self.match.game
        for key, count in (Counter(after.tokens) - had).items():
            name = mechanics.counted(words, token := game.tokens[key], count)
            yield words.marked("table.gains", token=name, rule=mechanics.token_rule(game, words, token))
        if not after.present:
            yield words.marked("table.falls")

    def _tokens_before(self, beat: Beat, holder: Standing) -> tuple[str, ...]:
        played = self.match.played
        earlier = (card for each in reversed(played[: played.index(beat)]) for card in each.cards)
        return next((card.after.tokens for card in earlier if card.holder is holder and card.after), ())

    def _declared(self, card: Card) -> Iterator[str]:
        for fate in card.status & {"achieved", "impossible"}:
            yield self.words("table.intention-is", fate=Term(fate))
        if "leaves" in card.status:
            yield self.words("table.leaves")
        if card.intention:
            yield self.words("table.takes-intention", intention=card.intention)
