"""One PDF a character: his cards, then his chooser."""

from collections.abc import Sequence
from pathlib import Path

from deckgen.build.files import Document, card_document
from deckgen.build.publish import Published, publish
from deckgen.content.chooser import chooser
from deckgen.content.decks import character_deck
from deckgen.content.mechanics import token_key
from deckgen.layout.drawing import Page
from deckgen.layout.figures.chooser import ChooserGrid
from deckgen.layout.figures.keys import effect_key, legend, wound_track
from deckgen.layout.press import Press
from deckgen.layout.sheets.blocks import Figure
from deckgen.layout.sheets.sheet import Sheet
from deckgen.load.records import Problems
from deckgen.model.character import Character
from deckgen.model.paper import MM
from deckgen.model.problems import InputError, Where

_PITCHES = (10.5, 9.5, 8.5, 7.6, 6.8, 6.2, 5, 4, 3.4)  # of a row, in mm
_AROUND = 44 * MM  # roughly what the rest of the page takes


def publish_libraries(
    press: Press,
    cast: Sequence[Character],
    folder: Path,
    *,
    sheet: bool = False,
    write_in: bool = False,
    changed: bool = False,
    since: Path | None = None,
) -> Published:
    changed = changed or since is not None
    if sheet and (changed or not press.game.maneuvers):
        raise InputError.at(
            Where.file("--sheet"), "library.sheet-has-no-cards" if changed else "library.no-chooser"
        )
    problems = Problems()
    documents = []
    for character in cast:
        with problems.caught(character.where):
            documents.append((chooser_document if sheet else library_document)(press, character, write_in))
    problems.settle()
    return publish(press, folder, {"library": documents}, changed=changed, since=since)


def library_document(press: Press, character: Character, write_in: bool = False) -> Document:
    cards = character_deck(press.game, press.words, character, write_in)
    after = chooser_pages(press, character, write_in) if press.game.maneuvers else []
    return card_document(
        press, f"characters/{character.id}.pdf", press.words.say(character.name), cards, after
    )


def chooser_document(press: Press, character: Character, write_in: bool = False) -> Document:
    # No id has a dot, so this is never another character's file.
    name = f"characters/{character.id}.sheet.pdf"
    return Document(name, press.words.say(character.name), chooser_pages(press, character, write_in))


def chooser_pages(press: Press, character: Character, write_in: bool = False) -> list[Page]:
    """With the tallest rows that keep it to one page; a library too large for that runs on."""
    game, words = press.game, press.words
    groups = chooser(game, words, character)
    limit = game.wound_limit(character)
    data = {
        "name": words.say(character.name),
        "icon": character.icon or "kind-character",
        "wounds": limit,
        "write_in": write_in,
    }

    def sheet(pitch: float) -> Sheet:
        figures: dict[str, Figure] = {
            "grid": lambda width: ChooserGrid(press, width, pitch, write_in).strips(groups),
            "effects": lambda width: legend(press, effect_key(press), width, across=3),
            "tokens": lambda width: legend(press, token_key(game, words), width, across=2, size=7.2),
            "wounds": lambda width: wound_track(press, limit or 1, width)._replace(width=width),
        }
        return Sheet(press, "chooser", data, figures, character.color)

    room = sheet(0).frame.body.height - _AROUND
    rows = sum(len(group.choices) for group in groups)
    likely = [mm * MM for mm in _PITCHES if (rows * mm + len(groups) * min(mm, 6.4)) * MM <= room]
    for pitch in likely or [_PITCHES[-1] * MM]:
        if len(pages := sheet(pitch).pages()) == 1:
            break
    return pages
