"""Goals: when each is achieved or impossible, and whom a decisive one makes the winner."""

from collections.abc import Collection, Mapping

from deckgen.engine.outcome import FateStatus
from deckgen.engine.volley.standing import Goal, Moment, Standing
from deckgen.game import GoalCondition, Setup

RESULTS = 10**12  # as a beat's number, later than any other
_THE_END = RESULTS + 1


def status(owner: Standing) -> FateStatus:
    """Of a fighter's goal, which belongs to their first Intention. One that was dropped cannot be met."""
    first = owner.intentions[0].status
    return "impossible" if first == "open" and len(owner.intentions) > 1 else first


def settle(owner: Standing, fate: FateStatus) -> None:
    owner.intentions[0] = owner.intentions[0]._replace(status=fate)


class Goals:
    def __init__(self, setup: Setup, fighters: Mapping[str, Standing]) -> None:
        self._worksites, self._fighters = setup.worksites, fighters
        self.owners: dict[Standing, Goal] = {each: each.goal for each in fighters.values() if each.goal}
        self.steps: dict[tuple[str, str], int] = {}  # marked, by side and place

    def mark_step(self, side: str, place: str) -> None:
        self.steps[side, place] = min(self.steps.get((side, place), 0) + 1, self._worksites[place].steps)

    def judge(self, now: Moment) -> None:
        """Settles all that can be. A condition that is met as its owner falls still counts."""
        self._meet_conditions(now)
        if any(owner.gone and status(owner) == "open" for owner in self.owners):
            # Whoever falls with the one whom they were to prevent has prevented them.
            self._fail_the_gone(now, sparing="prevent")
            self._fail_the_gone(now)
        for owner, goal in self.owners.items():
            if goal.settled_at is None and status(owner) != "open":
                goal.settled_at = now

    def conclude(self, round_: int, granted: Collection[Standing]) -> None:
        """At the end, open goals fail unless they are `granted`. Then `protect` and `prevent` are judged."""
        for waiting in (("protect", "prevent"), ()):
            for owner, goal in self._open(even_overruled=True):
                if goal.next.kind not in waiting:
                    settle(owner, "achieved" if owner in granted else "impossible")
            self.judge((round_, _THE_END))

    def first_to_decide(self) -> set[str]:
        """The sides that achieved a decisive goal at the earliest moment."""
        won = [
            (goal.settled_at, owner.side)
            for owner, goal in self.owners.items()
            if goal.decisive and goal.settled_at and status(owner) == "achieved"
        ]
        return {side for moment, side in won if moment == min(won)[0]}

    def _open(self, *, even_overruled: bool = False) -> list[tuple[Standing, Goal]]:
        return [
            (owner, goal)
            for owner, goal in self.owners.items()
            if status(owner) == "open" and (even_overruled or not goal.overruled)
        ]

    def _fail_the_gone(self, now: Moment, sparing: str | None = None) -> None:
        """Only `protect` outlasts an owner who is out or has left."""
        for owner, goal in self._open():
            only_protects = all(each.kind == "protect" for each in goal.conditions[goal.met :])
            if owner.gone and not only_protects and goal.next.kind != sparing:
                settle(owner, "impossible")
                self._meet_conditions(now)

    def _meet_conditions(self, now: Moment) -> None:
        """One goal's fate may settle another's, so this goes round until nothing changes."""
        changed = True
        while changed:
            changed = False
            for owner, goal in self._open():
                if (met := self._is_met(owner, goal.next, now)) is not None:
                    changed, goal.met = True, goal.met + met
                    if not met or goal.met == len(goal.conditions):
                        settle(owner, "achieved" if met else "impossible")

    def _is_met(self, owner: Standing, condition: GoalCondition, now: Moment) -> bool | None:
        """False once it is impossible, and None while it is open."""
        kind, what, names = condition
        if kind == "work":
            return self.steps.get((owner.side, str(what)), 0) >= self._worksites[str(what)].steps or None
        if kind in ("reach", "last"):
            there = owner.zone == what if kind == "reach" else now[0] >= int(what)
            return (there and owner.present and now[1] == RESULTS) or None
        party = [self._fighters[name] for name in names]
        if kind == "prevent":
            fates = {status(each) for each in party if each.goal}
            return False if "achieved" in fates else "open" not in fates or None
        gone = {each.gone for each in party}
        if kind == "protect":
            return False if "out" in gone else now[1] == _THE_END or None
        return False if kind == "capture" and "left" in gone else None not in gone or None
