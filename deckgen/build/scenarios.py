"""One PDF of just what a fight needs; and the first game, which also teaches it."""

from collections.abc import Sequence

from deckgen.build.files import Document, imposed
from deckgen.content.decks import scenario_cards
from deckgen.content.table import Table
from deckgen.layout.boards.pages import scenario_pages
from deckgen.layout.cards.painting import paint_cards
from deckgen.layout.cards.sheets import page_count
from deckgen.layout.drawing import Page
from deckgen.layout.pages.briefing import briefing_pages, first_page
from deckgen.layout.pages.log_sheets import scenario_log_sheet
from deckgen.layout.pages.reference import grades_sheet, round_sheet, worked_round_sheet
from deckgen.layout.press import Press
from deckgen.model.scenario import Scenario


def scenario_document(press: Press, scenario: Scenario) -> Document:
    cards = paint_cards(press, scenario_cards(press.game, press.words, scenario))
    after = [
        *briefing_pages(press, scenario),
        *scenario_pages(press, scenario),
        *scenario_log_sheet(press, scenario),
    ]
    return imposed(press, f"scenario-{scenario.id}.pdf", press.words.say(scenario.name), cards, after)


def first_game_document(press: Press, scenario: Scenario) -> Document:
    cards = paint_cards(press, scenario_cards(press.game, press.words, scenario))
    rules = [page for sheet in (round_sheet, worked_round_sheet) for page in press.once(sheet).pages()]
    boards = briefing_pages(press, scenario) if any(role.gm for role in scenario.cast) else []
    boards += scenario_pages(press, scenario)
    log = scenario_log_sheet(press, scenario)

    def opening(own: int) -> list[Page]:
        """`own` is how many pages the opening itself takes, which its page numbers depend on."""
        # The cards must start on a new sheet, and the dice table is a better back than a blank.
        odd = press.options.backs == "duplex" and (own + len(rules)) % 2
        filler = press.once(grades_sheet).pages()[:1] if odd else []
        counts = own + len(rules) + len(filler), page_count(press, len(cards)), len(boards), len(log)
        pages = first_page(press, scenario, _what_to_print(press, counts, len(cards)))
        return [*pages, *rules, *filler] if len(pages) <= own else opening(len(pages))

    title = press.words("scenario.first-game")
    return imposed(press, "first-game.pdf", title, cards, [*boards, *log], before=opening(1))


def _what_to_print(press: Press, counts: Sequence[int], cards: int) -> Table:
    words, options = press.words, press.options
    edge = words(f"printing.{options.flip}-edge")
    sections = [
        (words("scenario.rules"), words.marked("scenario.rules-how")),
        (words("scenario.cards", n=cards), words.marked(f"scenario.cards-{options.backs}", edge=edge)),
        (words("scenario.boards"), words.marked("scenario.boards-how")),
        (words("scenario.log"), words.marked("scenario.log-how")),
    ]
    rows, first = [], 1
    for count, (what, how) in zip(counts, sections, strict=True):
        if count:
            rows.append([f"{first}–{first + count - 1}" if count > 1 else str(first), what, how])
        first += count
    return Table([words(f"scenario.{each}") for each in ("pages", "what", "how")], rows, (1.2, 3, 8))
