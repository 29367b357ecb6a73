"""What a Volley match asks: the legal moves of each step, and the rule against any other."""

from collections.abc import Mapping, Sequence

from deckgen.dice.damage import DamageDice
from deckgen.engine import FATES, Breach
from deckgen.engine.match import Move, Question
from deckgen.engine.volley import aim, consequences, execution, intentions, tactics, work
from deckgen.engine.volley.card import Card
from deckgen.engine.volley.conflict import Conflict
from deckgen.game import NO_CARD, NO_TACTIC
from deckgen.words import Message, Term

LONGEST_INTENTION = 200


class Questions:
    def __init__(self, conflict: Conflict, face_down: Mapping[str, Sequence[str]]) -> None:
        self._conflict, self._game, self._face_down = conflict, conflict.game, face_down

    def lay(self, names: Sequence[str]) -> Question:
        """A card a move. Everyone sees that it is laid, and only its holder what it is."""

        def moves(who: str) -> list[Move]:
            hand, laid = self._conflict.fighters[who].hand, self._face_down[who]
            return [{"lay": key} for key, left in {**hand, NO_CARD: 99}.items() if left > laid.count(key)]

        def objection(who: str, move: Move) -> Breach | None:
            holder, maneuver = self._conflict.fighters[who], self._game.maneuvers.get(move.get("lay", ""))
            return self._conflict.not_in_hand(holder, maneuver, self._face_down[who]) if maneuver else None

        return Question("lay", names, moves, objection, secret=False)

    def target(self) -> Question:
        conflict = self._conflict

        def moves(who: str) -> list[Move]:
            holder, maneuver = conflict.fighters[who], self._game.maneuvers.get(self._face_down[who][0])
            must_name = aim.implied(conflict, holder, maneuver) or aim.breach(
                conflict, holder, maneuver, None
            )
            named: list[Move] = [{"target": name} for name in aim.targets(conflict, holder, maneuver)]
            return named if must_name else [*named, {"target": None}]

        def objection(who: str, move: Move) -> Breach | None:
            maneuver = self._game.maneuvers.get(self._face_down[who][0])
            if move.get("target", "") not in (None, *conflict.fighters, *conflict.setup.places):
                return None
            return aim.breach(conflict, conflict.fighters[who], maneuver, move["target"])

        return Question("target", [each.name for each in conflict.present], moves, objection)

    def tactic(self, cards: Mapping[str, Card]) -> Question:
        """A settled card is asked too, since it may still buy a new Intention."""

        def moves(who: str) -> list[Move]:
            card = cards[who]
            found: list[Move] = []
            for tactic in tactics.allowed(self._game, card):
                rolls = execution.needs_roll(tactic, opposed=card.opposed)
                skills = card.holder.character.skills if rolls and not tactic.skill else ()
                found += [{"tactic": tactic.id, "skill": each} for each in skills] or [{"tactic": tactic.id}]
            site = None if card.settled else work.site_of(self._conflict, card)
            if site and work.can_work(site, card.face, card.holder.zone):
                found.insert(0, {"work": True})
            if not found and work.may_close_in(self._conflict, card):
                found.append({"close_in": True})
            change = [{"tactic": NO_TACTIC, "change": True}] if self._new_intentions(who) else []
            return [*found, {"tactic": NO_TACTIC}, *change]

        def objection(who: str, move: Move) -> Breach | None:
            card, tactic = cards[who], self._game.tactics.get(move.get("tactic", ""))
            if card.settled and (tactic or "work" in move):
                return Breach("settled", Message("match.settled", who=who, card=card.name))
            if "work" in move and (site := work.site_of(self._conflict, card)):
                return work.cannot_work(self._conflict, card, site)
            return tactics.breach(self._game, card, tactic) if tactic else None

        return Question("tactic", [who for who, card in cards.items() if card.maneuver], moves, objection)

    def damage(self, dice: Mapping[str, DamageDice]) -> Question:
        return Question(
            "damage",
            dice,
            lambda who: [{"roll": total} for total in dice[who].totals],
            by_chance=lambda who, luck: {"roll": dice[who].roll(luck)},
        )

    def zone(self, movers: Mapping[str, Card]) -> Question:
        """Steps are declared aloud in any order, but a mirror waits for those who do not mirror."""
        conflict, ways = self._conflict, {who: consequences.moves(card) for who, card in movers.items()}

        def moves(who: str) -> list[Move]:
            return [{"zone": zone} for zone in consequences.zones(conflict, movers[who], ways[who])]

        def objection(who: str, move: Move) -> Breach | None:
            if isinstance(zone := move.get("zone"), int):
                return consequences.illegal_move(conflict, movers[who], ways[who], zone)
            return None

        able = [who for who in movers if len(moves(who)) > 1]
        leaders = [who for who in able if all(way != "mirror" for way, _ in ways[who])]
        return Question("zone", leaders or able, moves, objection, secret=False)

    def results(self) -> Question:
        """The fate of each Intention, which the table gives unless it has a goal, and what its owner does."""
        conflict = self._conflict

        def moves(who: str) -> list[Move]:
            holder, found = conflict.fighters[who], []
            judged = intentions.has_goal(holder)
            for fate in [holder.intentions[0].status] if judged else reversed(FATES):
                may_change = intentions.free_to_change(conflict, fate) and self._new_intentions(who)
                if fate == "open" or (judged and not may_change):
                    found.append({"fate": fate, "next": "stay"})
                if may_change:
                    found.append({"fate": fate, "next": "change"})
                found.append({"fate": fate, "next": "leave"})
            return found

        def objection(who: str, move: Move) -> Breach | None:
            holder = conflict.fighters[who]
            _, intention, fate = holder.intentions[-1]
            if intentions.has_goal(holder) and move.get("fate") in FATES and move["fate"] != fate:
                values = {"who": who, "intention": intention, "fate": Term(fate)}
                return Breach("wrong-fate", Message("match.goal-judged", **values))
            if move != {"fate": "open", "next": "change"}:
                return None
            return intentions.locked_in_results(conflict, holder, "…")

        return Question("results", [each.name for each in conflict.present], moves, objection)

    def intention(self, names: Sequence[str]) -> Question:
        """The moves are the game's Intention cards, but any words will do."""

        def also_takes(who: str, move: Move) -> bool:
            text = move.get("intention")
            if len(move) != 1 or not isinstance(text, str) or len(text) > LONGEST_INTENTION:
                return False
            is_words = any(map(str.isalnum, text)) and "".join(text.split()).isprintable()
            return is_words and intentions.is_new(self._conflict.fighters[who], text)

        return Question("intention", names, self._new_intentions, also_takes=also_takes)

    def _new_intentions(self, who: str) -> list[Move]:
        names = [card.name.of(self._game.lang) for card in self._game.intentions.values()]
        names += [each.intention for each in self._conflict.setup.fighters if each.intention]
        holder = self._conflict.fighters[who]
        return [{"intention": name} for name in dict.fromkeys(names) if intentions.is_new(holder, name)]
