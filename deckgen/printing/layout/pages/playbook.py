"""The playbook: the one page that runs a fighter."""

from functools import cache, partial

from deckgen.game import MM, Character, Role, Scenario
from deckgen.loading.cast import character_in
from deckgen.printing.content.goals import Goal, goal_of
from deckgen.printing.content.grade_ruler import grade_ruler, has_last_chance, ratings
from deckgen.printing.content.playbook import Playbook, playbook, surroundings
from deckgen.printing.layout import Drawing, Page, PrintJob
from deckgen.printing.layout.figures import playbook_parts as parts
from deckgen.printing.layout.figures.playbook_grid import grid_strips
from deckgen.printing.layout.sheets.blocks import Figure
from deckgen.printing.layout.sheets.sheet import Sheet
from deckgen.printing.layout.text.markup import parse

_COIN = 22 * MM  # a token's place, on a page with room for that
_SMALL_PLACE = 15 * MM
_ROOMY = 8 * MM  # a row or a band, on such a page


def playbook_pages(job: PrintJob, character: Character, write_in: bool = False) -> list[Page]:
    """For any fight. With `write_in`, nothing on it depends on the level of a skill."""
    return _pages(job, character, playbook(job.game, job.words, character), write_in=write_in)


def role_playbook(job: PrintJob, scenario: Scenario, role: Role) -> list[Page]:
    """For one fight: with its goal and places, and only the cards and tokens that the others can bring."""
    game, words = job.game, job.words
    character = character_in(game, role).model_copy(update={"name": role.name})
    book = playbook(game, words, character, surroundings(game, words, scenario, role))
    return _pages(job, character, book, goal_of(words, scenario, role), role.count, role.hurt)


def _pages(
    job: PrintJob,
    character: Character,
    book: Playbook,
    goal: Goal | None = None,
    members: int = 1,
    hurt: int = 0,
    write_in: bool = False,
) -> list[Page]:
    game, words = job.game, job.words
    name, limit = words.say(character.name), game.wound_limit(character)
    data = {
        "name": name,
        "text": "".join(span.text for span in parse(words.say(character.text)) if not span.icon),
        "icon": character.icon or "kind-character",
        "wounds": limit,
        "tracks": bool(limit or character.armour or character.power),
        "graded": game.dice.is_graded,
        "group": None in book.columns,
        "aimed": "aimed-modifier" in game.rules,
        "write_in": write_in,
        "hopeless": not write_in and has_last_chance(game.dice, book),
    }
    lines = sum(len(group.rows) + 1 for group in book.groups)
    place = _COIN if lines * _ROOMY < job.options.page.height * 0.7 else _SMALL_PLACE

    def ruler(width: float) -> list[Drawing]:
        numbers = game.dice.levels if write_in else ratings(book)
        return parts.ruler_strips(job, grade_ruler(game.dice, words, numbers), width)

    around: dict[str, Figure] = {
        "wounds": cache(partial(parts.tracks, job, character, members=members, hurt=hurt)),
        "goal": cache(partial(parts.goal_box, job, goal, accent=character.color)),
        "effects": lambda width: job.once(parts.cell_key, width),
        "tokens": cache(partial(parts.token_places, job, book.tokens, least=place)),
        "grades": cache(ruler),
    }

    def sheet(grid: Figure) -> Sheet:
        return Sheet(job, "chooser", data, {**around, "grid": grid}, character.color)

    room = sheet(lambda width: Drawing(width, 0, ())).spare_height()
    return sheet(partial(grid_strips, job, book, room=room, write_in=write_in)).pages()
