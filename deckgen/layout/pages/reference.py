"""The sheets that explain play with cards. The reference, the rulebook and the first game share them."""

from deckgen.content.grades import chance_table, grade_strip, grade_table
from deckgen.content.log_sheets.shorthand import Shorthand
from deckgen.content.mechanics import token_key
from deckgen.content.table import Table
from deckgen.layout.drawing import Page
from deckgen.layout.figures.keys import effect_key, legend
from deckgen.layout.figures.matrix import matrix_strips
from deckgen.layout.figures.round import beat_strips, example, volleys
from deckgen.layout.pages.log_sheets import filled_example
from deckgen.layout.press import Press
from deckgen.layout.sheets.blocks import Figure
from deckgen.layout.sheets.sheet import Sheet
from deckgen.model.paper import MM


def matrix_sheet(press: Press) -> Sheet:
    tokens = token_key(press.game, press.words)
    below = (19 + 5.5 * -(-len(tokens) // 3)) * MM  # for the two keys
    figures: dict[str, Figure] = {
        "matrix": lambda width: matrix_strips(press, width, sheet.frame.body.height - below),
        "effects": lambda width: legend(press, effect_key(press), width, across=3),
        "tokens": lambda width: legend(press, tokens, width, across=3),
    }
    sheet = Sheet(press, "matrix", {}, figures)
    return sheet


def round_sheet(press: Press) -> Sheet:
    game, words = press.game, press.words

    def allowing(talk: str) -> str:
        names = [each.name for each in game.maneuvers.values() if talk in each.allows]
        return words("reference.any-of", names=names) if names else ""

    data = {
        "instructs": allowing("instructs"),
        "informs": allowing("informs"),
        "defender_wins": "defender-wins-ties" in game.rules and game.dice != "roll-high",
        "free_change": "free-change" in game.rules,
    }
    return Sheet(press, "round", data, {"volleys": lambda width: volleys(press, width)})


def worked_round_sheet(press: Press) -> Sheet:
    game, words = press.game, press.words
    log, shown = example(press).log, filled_example(press, "volley", None)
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
        "grades": grade_strip(game, words),
    }
    figures: dict[str, Figure] = {
        "beats": lambda width: beat_strips(press, width),
        "tokens": lambda width: legend(press, token_key(game, words), width, across=2, size=7.3),
    }
    return Sheet(press, "worked-round", data, figures)


def grades_sheet(press: Press) -> Sheet:
    game, words = press.game, press.words
    if game.dice == "roll-high":
        return Sheet(press, "chances", {"chances": chance_table(game, words)})
    tables = {"brp": grade_table(words, "d100-brp"), "runequest": grade_table(words, "d100-runequest")}
    return Sheet(press, "grades", {**tables, "uses_brp": game.dice == "d100-brp"})


def reference_pages(press: Press) -> list[Page]:
    sheets = [matrix_sheet, round_sheet] if "volley" in press.game.systems else []
    return [page for sheet in [*sheets, grades_sheet] for page in press.once(sheet).pages()]
