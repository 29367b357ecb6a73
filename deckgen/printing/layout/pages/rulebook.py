"""The rulebook: a cover, then a sheet a chapter. The reference and the first game share its sheets."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from deckgen.engine.volley.library import library
from deckgen.game import MM, VOLLEY
from deckgen.printing.content.cards import Card, CardWriter
from deckgen.printing.content.log_sheets.shorthand import Shorthand
from deckgen.printing.content.rulings import conditions_table, ruling_lines, rulings_used
from deckgen.printing.layout import Box, Drawing, Page, Pen, PrintJob, ornaments
from deckgen.printing.layout.boards.map import place_panel
from deckgen.printing.layout.figures.keys import effect_legend, token_legend
from deckgen.printing.layout.figures.log_keys import text_columns
from deckgen.printing.layout.figures.matrix import matrix_strips
from deckgen.printing.layout.figures.round import beat_strips, fan, miniature, volleys, worked_example
from deckgen.printing.layout.pages.log_sheets import filled_example
from deckgen.printing.layout.sheets.blocks import Figure
from deckgen.printing.layout.sheets.sheet import Sheet
from deckgen.words import Markup, Table


def rulebook_pages(job: PrintJob, chapters: Sequence[Sheet]) -> list[Page]:
    pages: list[Page] = []
    contents = []
    for sheet in [*chapters, Sheet(job, "rulebook-host")]:
        contents.append((sheet.frame.title, len(pages) + 2))
        for index, body in enumerate(sheet.bodies):
            pages.append(sheet.frame.page(body, str(len(pages) + 2), bookmark=not index))
    return [_cover(job, contents), *pages]


def cards_chapter(job: PrintJob) -> Sheet:
    """Shows the cards of the worked Round's first fighter, with the Tactic that has most on it."""
    game, first = job.game, job.once(worked_example).beats[0][0]
    character = first.holder.character
    assert character is not None
    writer = CardWriter(game, job.words, character)
    tactics = library(game, character) or game.tactics
    tactic = max(tactics.values(), key=lambda each: bool(each.against) + bool(each.wounds) + bool(each.range))
    cards = [
        writer.maneuver(game.maneuvers[tactic.maneuver]),
        writer.tactic(tactic),
        writer.intention(next(iter(game.intentions.values()), None)),
        writer.sheet_of(character),
    ]
    return Sheet(job, "rulebook-cards", {}, {card.kind: partial(_specimen, job, card) for card in cards})


def _specimen(job: PrintJob, card: Card, width: float) -> Drawing:
    size = job.options.card_size
    return miniature(job, card, min(width * size.height / size.width, 56 * MM))


def matrix_sheet(job: PrintJob) -> Sheet:
    below = (19 + 5.5 * ceil(len(job.game.tokens) / 3)) * MM  # for the two keys
    figures: dict[str, Figure] = {
        "matrix": lambda width: matrix_strips(job, width, sheet.frame.body.height - below),
        "effects": partial(effect_legend, job),
        "tokens": partial(token_legend, job, across=3),
    }
    sheet = Sheet(job, "matrix", {}, figures)
    return sheet


def round_sheet(job: PrintJob) -> Sheet:
    game, words = job.game, job.words

    def allowing(talk: str) -> str:
        names = [each.name for each in game.maneuvers.values() if talk in each.allows]
        return words("reference.any-of", names=names) if names else ""

    data = {
        "instructs": allowing("instructs"),
        "informs": allowing("informs"),
        "defender_wins": "defender-wins-ties" in game.rules,
        "free_change": "free-change" in game.rules,
        "fumbles": any(grade.word == "fumble" for grade in game.dice.grades),
        "goals": bool(rulings_used(game).conditions),
    }
    return Sheet(job, "round", data, {"volleys": partial(volleys, job)})


def goals_sheet(job: PrintJob) -> Sheet | None:
    """Goals, harm and help, and closing in: those that the game uses, if any."""
    game, words = job.game, job.words
    if not any(used := rulings_used(game)):
        return None
    sites = [
        (each, key) for each in game.scenarios.values() for key, place in each.places.items() if place.steps
    ]
    data = {
        "goals": bool(used.conditions),
        "conditions": conditions_table(words, used.conditions),
        "protect": "protect" in used.conditions,
        "prevent": "prevent" in used.conditions,
        "work": used.work,
        "sample_place": bool(sites),
        "harm": bool(used.harm),
        "options": bool(used.options),
        "standing": set(used.options) <= set(game.rules),
    }
    figures: dict[str, Figure] = {
        "place": lambda width: place_panel(job, *sites[0], width),
        "harm": partial(text_columns, job, ruling_lines(words, used.harm)),
        "options": partial(text_columns, job, ruling_lines(words, used.options)),
    }
    return Sheet(job, "rulebook-goals", data, figures)


def worked_round_sheet(job: PrintJob) -> Sheet:
    game, words = job.game, job.words
    log, shown = job.once(worked_example).log, filled_example(job, VOLLEY, None)
    head, *rows = shown.grid if log.volley <= 6 else shown.rows
    short = Shorthand(game, log, words.lang)
    first, second = log.fighters
    data = {
        "first": first.name,
        "second": second.name,
        "first_intention": first.intention,
        "second_intention": second.intention,
        "log": Table(head, rows, ruled=True, row_height=7 * MM),
        "wounds_mark": short.label("wounds"),
        "zone_mark": short.label("zone"),
        "grades": game.dice.grade_strip(words),
    }
    tokens = partial(token_legend, job, across=2)
    return Sheet(job, "worked-round", data, {"beats": partial(beat_strips, job), "tokens": tokens})


def dice_sheet(job: PrintJob) -> Sheet:
    return Sheet(job, *job.game.dice.sheet(job.words))


def _cover(job: PrintJob, contents: Sequence[tuple[str, int]]) -> Page:
    game, words, pen = job.game, job.words, Pen(job, where=job.game.where)
    page = Box(0, 0, *job.options.page).inset(max(job.options.margin, 13 * MM))
    picture = page._replace(height=page.height - 62 * MM)
    pen.rect(picture, "night", "edge")
    pen.rect(picture.inset(4 * MM), stroke="emblem", width=0.6)
    emblem = Box(page.x, page.y + 13 * MM, page.width, 30 * MM).square()
    for ray in ornaments.rays(emblem.inset(-min(60 * MM, emblem.x - page.x - 8 * MM), -2 * MM)):
        pen.line(*ray, color="night-ray", width=0.5)
    pen.ellipse(emblem.inset(-1.6 * MM), stroke="emblem", width=0.4)
    pen.ellipse(emblem, "night-disc", "emblem", width=1.3)
    pen.icon(game.icon, emblem.inset(5 * MM), "emblem")
    centred = partial(pen.paragraph, color="on-night", align="center")
    title = [
        centred(words.say(game.name), "sheet-title", size=44),
        centred(words("reference.rulebook"), "label", size=10, tracking=0.3, color="emblem", space=0.5),
        centred(Markup(words.say(game.text)), size=11.5, italic=True, space=1),
    ]
    pen.flow(Box(page.x + 18 * MM, emblem.bottom + 4 * MM, page.width - 36 * MM, 48 * MM), title, "middle")
    if game.has_cards:
        top, writer = emblem.bottom + 56 * MM, CardWriter(game, words)
        cards = [writer.maneuver(each) for each in game.maneuvers.values()][:7]
        hand = fan(job, cards, page.width - 20 * MM, picture.bottom - 7 * MM - top)
        pen.place(hand, page.centre[0] - hand.width / 2, (top + picture.bottom - 7 * MM - hand.height) / 2)

    listing, credits = Box(page.x, picture.bottom + 7 * MM, page.width, 55 * MM).columns(2, 12 * MM)
    count = len(contents) + 1
    heading, *lines = listing._replace(height=min(listing.height, 6.6 * MM * count)).rows(count)
    pen.text(heading, words("reference.contents"), "heading")
    for (name, number), line in zip(contents, lines, strict=True):
        pen.text(line._replace(width=line.width - 8 * MM), name, valign="middle")
        pen.text(line, str(number), "value", "middle", align="right")
        pen.line((line.x, line.y), (line.right, line.y), width=0.3)
    thanks = Markup(words.say(game.credits)) or words("reference.stock-credits")
    label = pen.paragraph(words("reference.credits"), "heading")
    pen.flow(credits, [label, pen.paragraph(thanks, space=0.5)])
    # In the gap under the picture, so that the game's own credits have all their box.
    gap = Box(page.x, picture.bottom + 1 * MM, page.width, 4 * MM)
    pen.text(gap, words("cards.emblem-credit"), "slug", align="right")
    return Page(job.options.page, pen.shapes, words("reference.rulebook"))
