"""A scenario's cast with their goals, for the game master and for the middle of the table."""

from deckgen.game import MM, Role, Scenario
from deckgen.printing.content.goals import goal_of
from deckgen.printing.content.opposition import role_name, starting_point
from deckgen.printing.layout import UNBOUNDED, Box, Drawing, Pen, PrintJob, beside
from deckgen.printing.layout.emblems import portrait
from deckgen.printing.layout.figures.goals import goal_conditions
from deckgen.words import Markup

_PORTRAIT = 8.5 * MM
_PAD = 1.1 * MM
_GAP = 3 * MM
_NARROWEST = 50 * MM  # of a goal on the map


def goal_rows(job: PrintJob, scenario: Scenario, width: float) -> list[Drawing]:
    """A row a fighter: who they are, their Intention, and each condition with its track."""
    return [_goal_row(job, scenario, role, width) for role in scenario.cast]


def _goal_row(job: PrintJob, scenario: Scenario, role: Role, width: float) -> Drawing:
    words, pen = job.words, Pen(job, where=scenario.where)
    goal, edges = goal_of(words, scenario, role), (_PORTRAIT + 2 * MM, width * 0.31, width * 0.54)
    hurt = f"{words.label('wounds')}\xa0{role.hurt}" if role.hurt and job.game.wounds != "off" else ""
    start = [words.say(scenario.side_name(role.side or "")), starting_point(words, scenario, role), hurt]
    about = " · ".join(filter(None, start))
    ruled = pen.text_block(words("scenario.no-goal"), width - edges[2], "small", color="muted")
    cells = [
        _titled(pen, role_name(words, role), about, edges[1] - edges[0] - _GAP),
        _titled(pen, goal.title, words("scenario.decisive") * role.decisive, edges[2] - edges[1] - _GAP),
        goal_conditions(job, goal, width - edges[2], 5.5 * MM) if goal.conditions else ruled,
    ]
    height = max(_PORTRAIT, *(each.height for each in cells)) + 2 * _PAD
    portrait(pen, Box(0, _PAD, _PORTRAIT, height - 2 * _PAD), job.game.characters[role.character].icon)
    for x, cell in zip(edges, cells, strict=True):
        pen.place(cell, x, (height - cell.height) / 2)
    pen.line((0, height), (width, height), width=0.4)
    return pen.drawing(width, height)


def _titled(pen: Pen, title: str, note: str, width: float) -> Drawing:
    own = Pen(pen.job, where=pen.where)
    height = own.name(Box(0, 0, width, 14 * MM), title, "name", "top", size=11)
    height += own.name(Box(0, height, width, 14 * MM), note, "small", "top", min=8, color="muted")
    return own.drawing(width, height)


def goal_notes(job: PrintJob, scenario: Scenario, width: float) -> list[Drawing]:
    """Everyone's goal in words, side by side. The tracks are on the map and the game master's page."""
    roles = [role for role in scenario.cast if role.goal]
    across = min(len(roles), int(width // _NARROWEST)) or 1
    notes = [_goal_note(job, scenario, role, (width + _GAP) / across - _GAP) for role in roles]
    return [beside(notes[start : start + across], _GAP) for start in range(0, len(notes), across)]


def _goal_note(job: PrintJob, scenario: Scenario, role: Role, width: float) -> Drawing:
    words, pen = job.words, Pen(job, where=scenario.where)
    goal, left = goal_of(words, scenario, role), _PORTRAIT + 1.5 * MM
    portrait(pen, Box(0, 0, _PORTRAIT, _PORTRAIT), job.game.characters[role.character].icon)
    who, room = f"{role_name(words, role)} · {goal.label}", width - left
    y = pen.name(Box(left, 0, room, 9 * MM), who, "label", "top", size=6.5)
    y += pen.name(Box(left, y, room, 14 * MM), goal.title, "name", "top", size=11)
    y += pen.text(
        Box(left, y, room, UNBOUNDED), Markup(" ".join(each.text for each in goal.conditions)), "small"
    )
    return pen.drawing(width, max(y, _PORTRAIT))
