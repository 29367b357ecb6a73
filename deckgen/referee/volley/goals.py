"""Goals as logged: the steps that a log leaves in doubt, and a table whose word differs from the rules'."""

from collections.abc import Sequence
from copy import copy

from deckgen.engine.outcome import FateStatus
from deckgen.engine.volley import goals, intentions, work
from deckgen.referee.volley.logged import LoggedCard, LoggedConflict, LoggedStanding
from deckgen.words import Message, Term

Fates = dict[LoggedStanding, FateStatus]


def mark_steps(conflict: LoggedConflict, cards: Sequence[LoggedCard]) -> None:
    for card in cards:
        if card.site and (card.works is not False or card.in_dispute):
            if card.works and card.wounded is False and not card.faulty:
                work.mark_step(conflict, card, card.site)
            elif not card.wounded:
                conflict.steps_in_doubt = True
        elif card.lost and conflict.setup.worksites:
            conflict.steps_in_doubt = True


def take_the_tables_word(conflict: LoggedConflict, cards: Sequence[LoggedCard]) -> Fates:
    """Once the Results have judged the goals. Returns the fates that rows count on their close to bring."""
    coming: Fates = {}
    # The fate of a `prevent` follows from the others', as the table has them.
    for card in sorted(cards, key=lambda card: _prevents(card.holder)):
        owner = card.holder
        if not intentions.has_goal(owner):
            continue
        stated, now = intentions.stated_fate(card), goals.status(owner)
        if stated == now or not (stated or card.intention):
            continue
        after = _after_the_results(conflict, cards, owner, coming) if now == "open" else "open"
        if after != "open" and stated in (None, after):
            coming[owner] = after
        elif stated:
            _overrule(conflict, card, stated)
    return coming


def _prevents(owner: LoggedStanding) -> bool:
    return owner.goal is not None and owner.goal.next.kind == "prevent"


def _after_the_results(
    conflict: LoggedConflict, cards: Sequence[LoggedCard], owner: LoggedStanding, coming: Fates
) -> FateStatus:
    """The fate that the rules give a goal once these rows have been played, tried on a copy."""
    trial = conflict.copy()
    trial.close_results()
    twins = [copy(card) for card in cards]
    for twin in twins:
        waits = twin.holder is owner or twin.holder in coming
        twin.holder = trial.fighters[twin.holder.name]
        if twin.intention and not waits and intentions.is_new(twin.holder, twin.intention):
            intentions.take(twin.holder, twin.intention)
    trial.dismiss(twins)
    trial.close_results()
    return goals.status(trial.fighters[owner.name])


def _overrule(conflict: LoggedConflict, card: LoggedCard, fate: FateStatus) -> None:
    owner, (round_, _) = card.holder, conflict.now
    goal, was = conflict.goals.owners[owner], goals.status(owner)
    if conflict.goals_in_doubt:
        conflict.notes.skip("goal", owner.name)
    elif not goal.overruled:
        values = {"intention": owner.intentions[0].intention, "written": Term(fate), "fate": Term(was)}
        conflict.notes.warn(card.row, "wrong-fate", "wrong-fate", why=_progress(conflict, owner), **values)
    if was == "achieved" and goal.settled_at and goal.settled_at[0] < round_:
        return  # an Intention once achieved stays so
    goals.settle(owner, fate)
    in_a_beat = goal.next.kind in ("work", "fell", "capture")
    goal.settled_at = (round_, conflict.setup.volley) if in_a_beat and fate != "open" else None
    goal.overruled = True
    if not conflict.over:
        _reopen_prevents(conflict)
        conflict.goals.judge(conflict.now)


def _reopen_prevents(conflict: LoggedConflict) -> None:
    """Those that were settled in this Round may have hung on a fate that the table has changed."""
    for owner, goal in conflict.goals.owners.items():
        lately = goal.settled_at and goal.settled_at[0] == conflict.now[0]
        if lately and goal.next.kind == "prevent" and not goal.overruled and intentions.has_goal(owner):
            goals.settle(owner, "open")
            goal.met, goal.settled_at = min(goal.met, len(goal.conditions) - 1), None


def _progress(conflict: LoggedConflict, owner: LoggedStanding) -> Message:
    """How things stand with the condition that decides the goal."""
    kind, what, names = conflict.goals.owners[owner].next
    if owner.gone and kind != "protect" and goals.status(owner) == "impossible":
        return Message(f"volley.goal-owner-{owner.gone}", who=owner.name)
    if kind == "work":
        marked, steps = (
            conflict.goals.steps.get((owner.side, str(what)), 0),
            conflict.setup.worksites[str(what)].steps,
        )
        return Message("volley.goal-work", place=what, marked=marked, of=steps)
    if kind in ("reach", "last"):
        return Message(f"volley.goal-{kind}", who=owner.name, n=what, here=owner.zone, now=conflict.now[0])
    party = [conflict.fighters[name] for name in names]
    if kind == "prevent":
        fates = [
            Message("volley.goal-is", who=each.name, fate=Term(goals.status(each)))
            for each in party
            if each.goal
        ]
        return Message("volley.goal-prevent", fates=fates)
    states = [Message(f"volley.is-{each.gone or 'in'}", who=each.name) for each in party]
    return Message(f"volley.goal-{kind}", what=what, states=states)
