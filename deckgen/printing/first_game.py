"""The first game: one page of rules, a log, the Maneuvers, a playbook each and a mat."""

from collections.abc import Sequence

from deckgen.game import Scenario
from deckgen.loading.cast import character_in
from deckgen.printing.content.cards import Card, CardWriter
from deckgen.printing.content.decks import hand
from deckgen.printing.files import Document, imposed
from deckgen.printing.layout import Page, PrintJob
from deckgen.printing.layout.boards.shared_mat import shared_mat
from deckgen.printing.layout.cards.painting import paint_cards
from deckgen.printing.layout.cards.sheets import page_count
from deckgen.printing.layout.pages.briefing import briefing_pages
from deckgen.printing.layout.pages.first_rules import Contents, rules_pages
from deckgen.printing.layout.pages.log_sheets import short_log_sheet
from deckgen.printing.layout.pages.playbook import role_playbook
from deckgen.printing.scenarios import under_rules_of
from deckgen.printing.systems import PRINTOUTS


def first_game_document(job: PrintJob, scenario: Scenario) -> Document:
    """Duplex, it is all one print job, so the pages that lie on the table have blank backs."""
    job = under_rules_of(job, scenario)
    duplex, players = job.options.is_duplex, [role for role in scenario.cast if not role.gm]
    hands = _hands(job, scenario)
    cards = paint_cards(job, hands)
    log = short_log_sheet(job, scenario)
    playbooks = [page for role in players for page in role_playbook(job, scenario, role)]
    playbooks += briefing_pages(job, scenario) if len(players) < len(scenario.cast) else []
    mat = shared_mat(job, scenario)
    boards = [mat] if mat else PRINTOUTS[scenario.system].scenario_boards(job, scenario, True)
    table = _on_their_own_sheets([*playbooks, *boards]) if duplex else [*playbooks, *boards]

    def opening(own: int) -> list[Page]:
        """`own` is how many pages the rules take, which the page numbers in them depend on."""
        spare = [Page(job.options.page, ())] * (duplex and (own + len(log)) % 2)
        first_card, step = own + len(log) + len(spare) + 1, 1 + duplex
        after = first_card + page_count(job, len(cards))
        contents = Contents(
            log=range(own + 1, own + len(log) + 1),
            cards=range(first_card, after),
            playbooks=range(after, after + step * len(playbooks), step),
            boards=range(after + step * len(playbooks), after + len(table), step),
            sheets=(after - 1 + len(table) + duplex) // step,
            has_mat=mat is not None,
        )
        rules = rules_pages(job, scenario, hands, contents)
        return [*rules, *log, *spare] if len(rules) == own else opening(len(rules))

    document = imposed(job, "first-game.pdf", job.words("first-game.title"), cards, table, before=opening(1))
    return document._replace(two_sided=len(document.pages) if duplex else 0)


def _hands(job: PrintJob, scenario: Scenario) -> list[Card]:
    cast = [character_in(job.game, role).model_copy(update={"name": role.name}) for role in scenario.cast]
    held = {key for each in cast for key, count in each.hand.items() if count} if len(cast) == 2 else None
    cards = []
    for role, character in zip(scenario.cast, cast, strict=True):
        if not role.gm:
            cards += hand(CardWriter(job.game, job.words, character), character.hand, held)
    return cards


def _on_their_own_sheets(pages: Sequence[Page]) -> list[Page]:
    return [each for page in pages for each in (page, Page(page.size, ()))][:-1]
