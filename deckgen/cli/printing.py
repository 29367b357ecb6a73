"""What the commands that print share: opening the game, and saying what was written."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from deckgen.cli.console import opened, say, say_problems
from deckgen.cli.options import PrintFlags
from deckgen.files import shown
from deckgen.loading.folders import DECKS, has_decks
from deckgen.loading.template_slips import template_slips
from deckgen.loading.words import unused_topics
from deckgen.printing.changes import CardKey
from deckgen.printing.files import Document
from deckgen.printing.kit import kit_has_decks, set_up
from deckgen.printing.layout import PrintJob
from deckgen.printing.publish import Published
from deckgen.words import Lang, Message, Problem, Where, Words


@contextmanager
def print_job(game: str | None, lang: Lang | None, dice: str | None, flags: PrintFlags) -> Iterator[PrintJob]:
    """Opens the game for printing. As with `opened`, unusable input in the block exits with its messages."""
    with opened(game, lang, dice) as (loaded, words):
        yield set_up(loaded, words.lang, flags)


def say_warnings(job: PrintJob, decks: bool = False) -> None:
    """With `decks`, those about the game's own decks too, which are read for that."""
    game = job.game
    say_problems([*game.warnings, *template_slips(game.folders[0]), *unused_topics(game)], job.words)
    if decks and kit_has_decks(job.game):
        from deckgen.printing.own_decks import own_decks

        say_problems(own_decks(job).warnings, job.words)
    elif decks and has_decks(own := job.game.folders[:1]):
        where = Where.file(shown(own[0] / DECKS))
        say_problems([Problem(where, Message("decks.needs-format"), "warning")], job.words)


def say_published(published: Published, words: Words, changed: bool = False) -> None:
    names = [shown(published.folder / file.name) for file in published.files]
    for name, file in zip(names, published.files, strict=True):
        contents = _contents(file, words) if isinstance(file, Document) else ""
        say(f"{name:<{max(map(len, names))}}  {contents}".rstrip())
    say_left_and_removed(published, words)
    if changed:
        say()
        say_changes(published, words)


def say_left_and_removed(published: Published, words: Words) -> None:
    say_left(published, words)
    for name in published.removed:
        say(words("building.removed", file=shown(published.folder / name)))


def say_left(published: Published, words: Words) -> None:
    """Names the files that the run would not harm, and the fonts and pictures that need care."""
    say_problems(published.warnings, words)
    for key, names in (("building.kept", published.kept), ("building.spared", published.spared)):
        for name in names:
            say(words(key, file=shown(published.folder / name)), color="yellow")
    if published.set_aside:
        say(words("building.set-aside", folder=shown(published.folder / published.set_aside)))


def _contents(document: Document, words: Words) -> str:
    counts = [words("building.cards", n=len(document.placed))] if document.placed else []
    counts.append(words("building.sheets", n=document.sheets))
    if last := document.two_sided:
        key = "building.all-two-sided" if last == len(document.pages) else "building.two-sided"
        counts.append(words(key, last=last))
    return ", ".join(counts)


def say_changes(published: Published, words: Words) -> None:
    if not published.new_cards and not published.old_cards:
        say(words("building.nothing-changed"), bold=True)
    for key, cards in (
        ("building.to-print", published.new_cards),
        ("building.to-take-out", published.old_cards),
    ):
        if cards:
            say(words(key, n=cards.total()), bold=True)
            _say_cards(cards, words)


def _say_cards(cards: Counter[CardKey], words: Words) -> None:
    by_owner: dict[str, list[str]] = {}
    for card, count in cards.items():
        name = words("building.character-card") if card.kind == "character" else card.name
        pile = card.owner or (
            "" if card.kind in ("tactic", "intention") else card.kind
        )  # a deck of one's own
        by_owner.setdefault(pile, []).append(name if count == 1 else f"{name} ×{count}")
    for owner, names in by_owner.items():
        say(f"  {owner or words('building.common-deck')}: {', '.join(names)}")
