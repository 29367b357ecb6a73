"""The decks that are exported. The cards of one share a back, unless it is a designer's own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from deckgen.files import Problems
from deckgen.game import Character
from deckgen.printing.changes import CardKey, key_of
from deckgen.printing.content.cards import Card
from deckgen.printing.content.decks import all_tactics, character_deck, intentions, standard_hands
from deckgen.printing.kit import kit_deck_ids
from deckgen.printing.layout import Drawing, PrintJob
from deckgen.printing.layout.cards.painting import PrintedCard, check_count, paint_cards
from deckgen.printing.layout.emblems import has_rpg_emblem
from deckgen.words import InputError

_PILES = {"character": "character", "maneuver": "hand", "tactic": "library"}


class Deck(NamedTuple):
    id: str
    title: str
    cards: list[tuple[PrintedCard, int]]  # each different card, with its quantity

    @property
    def back(self) -> Drawing:
        return self.cards[0][0].back

    @property
    def backs(self) -> list[Drawing]:
        """Each different one, in the order of the cards."""
        return list({id(printed.back): printed.back for printed, _ in self.cards}.values())

    @property
    def owes_credit(self) -> bool:
        return any(
            has_rpg_emblem(face.shapes) for face in (*(each.front for each, _ in self.cards), *self.backs)
        )

    @property
    def size(self) -> int:
        return sum(quantity for _, quantity in self.cards)


def copies(cards: Sequence[tuple[PrintedCard, int]]) -> list[PrintedCard]:
    return [printed for printed, quantity in cards for _ in range(quantity)]


def only(decks: Sequence[Deck], wanted: Counter[CardKey]) -> list[Deck]:
    """The decks that hold any of these cards, with no others."""
    left, thinned = wanted.copy(), []
    for deck in decks:
        cards = []
        for printed, quantity in deck.cards:
            if taken := min(quantity, left[key := key_of(printed)]):
                left[key] -= taken
                cards.append((printed, taken))
        thinned.append(deck._replace(cards=cards))
    return [deck for deck in thinned if deck.cards]


def decks_of(job: PrintJob, characters: Sequence[Character], own: Sequence[str] = ()) -> list[Deck]:
    """The decks of `characters`, and those of the game's `own`; with none chosen, all that the game has."""
    everything = not characters and not own
    own = kit_deck_ids(job) if everything else own
    if not job.game.has_cards and (characters or not own):
        raise InputError.at(job.game.where, "export.no-cards")
    piles: dict[str, tuple[str, list[Card]]] = {}
    count, ours = 0, _piles(job, characters) if characters or (everything and job.game.has_cards) else ()
    for key, title, cards in chain(ours, _own_piles(job, own)):
        check_count(job, count := count + len(cards))
        piles[key] = title, cards
    problems = Problems()
    decks = []
    for key, (title, cards) in piles.items():
        with problems.caught(job.game.where):
            quantities = Counter(card.id for card in cards)
            different = paint_cards(job, list({card.id: card for card in cards}.values()))
            decks.append(Deck(key, title, [(each, quantities[each.card.id]) for each in different]))
    problems.settle()
    return [deck for deck in decks if deck.cards]


def _own_piles(job: PrintJob, own: Sequence[str]) -> Iterator[tuple[str, str, list[Card]]]:
    for key in own:
        from deckgen.printing.own_decks import titled_cards

        yield key, *titled_cards(job, key)


def _piles(job: PrintJob, characters: Sequence[Character]) -> Iterator[tuple[str, str, list[Card]]]:
    game, words = job.game, job.words
    if not characters:
        for owner, hand in groupby(standard_hands(game, words), lambda card: card.owner):
            yield owner.id, owner.name, list(hand)
        yield "tactics", words.label("tactics"), all_tactics(game, words)
        yield "intentions", words.label("intentions"), intentions(game, words)
    for character in characters or game.characters.values():
        cards = character_deck(game, words, character)
        for kind, pile in _PILES.items():
            title = words(f"export.{pile}", name=character.name)
            yield f"{character.id}-{pile}", title, [card for card in cards if card.kind == kind]
