"""What stands around the playbook's grid: its key, the tracks, the tokens' places and the grades' ruler."""

from collections.abc import Sequence
from math import ceil, fsum

from deckgen.dice import Check
from deckgen.game import MM, Character, Token
from deckgen.printing.content import mechanics
from deckgen.printing.content.goals import Goal
from deckgen.printing.layout import Box, Drawing, Pen, PrintJob, beside, stack
from deckgen.printing.layout.boards.pieces import DASH
from deckgen.printing.layout.figures.goals import goal_panel, goal_track
from deckgen.printing.layout.figures.keys import wound_track
from deckgen.printing.layout.figures.playbook_grid import SHADE, ring
from deckgen.printing.layout.text.names import broken
from deckgen.words import Markup, Table, signed

HEADER = 23 * MM

_SAMPLE = 13.5 * MM
_GAP = 2 * MM
_KEY_IN_A_ROW = 140 * MM
_MOST_TOKENS_ACROSS = 5
_BETWEEN_TOKENS = 4 * MM  # so that a text plainly goes with the place on its left
_TOKEN_TITLE = 10.5  # points
_BLANK_STEPS = 6
_RULER_ROW = 3.5 * MM


def cell_key(job: PrintJob, width: float) -> Drawing:
    """Each kind of cell beside what it means: in a row if `width` allows, and else in a column."""
    game, words = job.game, job.words
    means = {
        "parallel": words.marked("playbook.key-parallel"),
        "opposed": words.marked("playbook.key-opposed", rule=mechanics.opposed_rule(game)),
        "immediate": words.marked("playbook.key-immediate"),
    }
    if width < _KEY_IN_A_ROW:
        return stack([_key_entry(job, effect, text, width) for effect, text in means.items()], MM)
    # Shared by the length of their texts, so that all three come out about as tall.
    unit = (width - 3 * _SAMPLE - 2 * _GAP) / sum(map(len, means.values()))
    return beside(
        [_key_entry(job, key, text, _SAMPLE + unit * len(text)) for key, text in means.items()], _GAP
    )


def _key_entry(job: PrintJob, effect: str, means: Markup, width: float) -> Drawing:
    pen, dice = Pen(job), job.game.dice
    text = pen.text_block(means, width - _SAMPLE, "small", leading=1.12)
    height = max(text.height, 6.8 * MM)
    cell = Box(0, (height - 6.4 * MM) / 2, _SAMPLE - 1.5 * MM, 6.4 * MM)
    if effect == "opposed":
        ring(pen, cell)
    else:
        pen.rect(cell, SHADE if effect == "immediate" else "none", "line", width=0.3)
    pen.centred(
        cell, "…" if effect == "immediate" else dice.skill_text(Check(dice.ordinary_skill)), "value", size=11
    )
    pen.place(text, _SAMPLE, (height - text.height) / 2)
    return pen.drawing(width, height)


def tracks(job: PrintJob, character: Character, width: float, members: int = 1, hurt: int = 0) -> Drawing:
    """Wounds for each member, with those already taken crossed off; then any armour and power."""
    game, words, pen = job.game, job.words, Pen(job, where=character.where)
    parts = []
    if limit := game.wound_limit(character):
        side = max(min((width + 0.7 * MM) / limit - 0.71 * MM, 7 * MM), 4.5 * MM)
        each = [wound_track(job, limit, width, side, hurt - index * limit) for index in range(members)]
        parts += [beside(each, _GAP, width)]
    lines = [words.marked("playbook.squad", bonus=signed(game.squad_bonus))] if members > 1 else []
    if limit and limit <= mechanics.LONGEST_TRACK and not (lines or character.armour or character.power):
        lines.append(words.marked("playbook.out"))
    lines += [words.marked("playbook.armour", n=character.armour)] if character.armour else []
    lines += [words.marked("playbook.power", n=character.power)] if character.power else []
    parts += [pen.text_block(line, width, "small", leading=1.05) for line in lines]
    if character.power > mechanics.LONGEST_TRACK:
        pen.rect(Box(0, 0, width, 5 * MM), "white", "accent-text", radius=2, width=0.6)
        parts.append(pen.drawing(width, 5 * MM))
    elif character.power:
        parts.append(goal_track(job, character.power, width, 4.5 * MM))
    return stack(parts, 0.8 * MM)._replace(width=width)


def goal_box(job: PrintJob, goal: Goal | None, width: float, accent: str | None) -> Drawing:
    """With no goal given, a line and a track to write one in."""
    if goal and goal.title:
        return goal_panel(job, goal, width, accent, HEADER)
    pen = Pen(job, accent)
    pen.place(goal_panel(job, Goal(job.words.label("goal"), "", ()), width, accent, HEADER), 0, 0)
    pen.line((2.4 * MM, 12.5 * MM), (width - 2.4 * MM, 12.5 * MM), width=0.4)
    side = min((width - 4.8 * MM) / _BLANK_STEPS - MM, 6.5 * MM)
    pen.place(goal_track(job, _BLANK_STEPS, width, side, accent), 2.4 * MM, 14.3 * MM)
    return pen.drawing(width, HEADER)


def token_places(job: PrintJob, tokens: Sequence[Token], width: float, least: float) -> list[Drawing]:
    """For each token, what it does and a place for the coin that stands for it. A drawing a row."""
    if not tokens:
        return []
    across = ceil(len(tokens) / ceil(len(tokens) / _MOST_TOKENS_ACROSS))
    even = Box(0, 0, width, 0).columns(max(across, 3), _BETWEEN_TOKENS)[0].width
    coin, rows = min(even * 0.35, least - MM), []
    widths = _token_widths(job, tokens, across, even - coin - MM)
    for start in range(0, len(tokens), across):
        row = tokens[start : start + across]
        texts = [job.once(_token_text, token.id, room) for token, room in zip(row, widths, strict=False)]
        pen, x, height = Pen(job), 0.0, max(least, *(text.height for text in texts))
        for token, text in zip(row, texts, strict=True):
            place = Box(x, 0, coin, height).square()
            pen.ellipse(place, "none", "muted", width=0.7, dash=DASH)
            pen.icon(token.icon or "kind-token", place.square(coin * 0.55), token.color or "accent-text")
            pen.place(text, place.right + MM, (height - text.height) / 2)
            x = place.right + MM + text.width + _BETWEEN_TOKENS
        rows.append(pen.drawing(width, height + (_GAP if start + across < len(tokens) else 0)))
    return rows


def _token_widths(job: PrintJob, tokens: Sequence[Token], across: int, even: float) -> list[float]:
    """For the texts of each column. Short titles lend room to long ones, if then all fit on a line."""
    titles = [
        Pen(job, where=each.where).width_of(_token_title(job, each), "name", size=_TOKEN_TITLE)
        for each in tokens
    ]
    needed = [max(titles[column::across]) for column in range(across)]
    spare = even - fsum(needed) / across
    return [each + spare for each in needed] if max(needed) > even and spare >= 0 else [even] * across


def _token_title(job: PrintJob, token: Token) -> str:
    name = job.words.say(token.name) or job.words.label(token.id)
    return f"{broken(name, 14)} {mechanics.roll_change(job.words, token)}"


def _token_text(job: PrintJob, key: str, width: float) -> Drawing:
    token, words = job.game.tokens[key], job.words
    pen = Pen(job, token.color, token.where)
    on = [broken(words.say(job.game.maneuvers[each].name), 16) for each in token.on]
    said = [words.marked("playbook.token-on" if on else "playbook.token-any", cards=on)]
    if token.wounds and job.game.wounds != "off":
        said.append(
            words.marked(
                "playbook.token-more" if token.wounds > 0 else "playbook.token-less", n=abs(token.wounds)
            )
        )
    if token.max > 1:
        said.append(words.marked("playbook.token-stacks", most=token.max))
    title = pen.paragraph(_token_title(job, token), "name", size=_TOKEN_TITLE)
    return pen.block(width, title, pen.paragraph(Markup("\n".join(said)), "small", leading=1.05))


def ruler_strips(job: PrintJob, table: Table, width: float) -> list[Drawing]:
    """A table of few rows and many columns, in as many tiers as it needs."""
    pen, lines = Pen(job), [table.head, *table.rows]
    left = max(pen.width_of(line[0], "small") for line in lines) + 1.5 * MM
    longest = [max(line[1:], key=len, default="") for line in lines]
    needed = max(
        pen.width_of(longest[0], "value", size=7), *(pen.width_of(each, "small") for each in longest[1:])
    )
    count, most = len(table.head) - 1, max(int((width - left) // (needed + 2)), 1)
    across = ceil(count / ceil(count / most)) if count else 1
    step, tiers = (width - left) / across, []
    for start in range(1, count + 1, across):
        pen, height = Pen(job), _RULER_ROW * len(lines)
        for index in range(0, min(across, count + 1 - start), 2):
            pen.rect(Box(left + index * step, 0, step, height), "stripe", "line", width=0.3)
        for index, (label, *_) in enumerate(lines):
            y = index * _RULER_ROW
            pen.text(Box(0, y, left, _RULER_ROW), label, "small", "middle")
            for place, text in enumerate(lines[index][start : start + across]):
                pen.place(job.once(_ruler_cell, text, step, not index), left + place * step, y)
        pen.line((0, _RULER_ROW), (width, _RULER_ROW), color="ink", width=0.5)
        tiers.append(pen.drawing(width, height + 0.5 * MM))
    return tiers


def _ruler_cell(job: PrintJob, text: str, width: float, is_head: bool) -> Drawing:
    pen = Pen(job)
    pen.centred(Box(0, 0, width, _RULER_ROW), text, "value" if is_head else "small", size=7 if is_head else 8)
    return pen.drawing(width, _RULER_ROW)
