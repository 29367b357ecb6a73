"""Making the parts of a kit."""

import importlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from deckgen.build import parts
from deckgen.build.files import Document, KitFile
from deckgen.build.publish import Published, publish
from deckgen.layout.press import Press
from deckgen.load.located import Map
from deckgen.load.records import Problems, validate
from deckgen.load.scenarios import find_scenario
from deckgen.load.words import checked_words
from deckgen.model.game import Game
from deckgen.model.paper import PrintOptions
from deckgen.model.problems import NOWHERE, InputError, Refusal, Where
from deckgen.model.text import Lang
from deckgen.model.vocabulary import Vocabulary

PARTS = (
    "first-game",
    "rulebook",
    "reference",
    "maneuvers",
    "tactics",
    "intentions",
    "characters",
    "turn-order",
    "boards",
    "tokens",
    "log-sheets",
    "calibration",
)


def set_up(game: Game, lang: Lang | None = None, flags: Mapping[str, object] | None = None) -> Press:
    """A print run with the game's print options, and over them `flags` as they would be typed."""
    problems = Problems()
    given = Map(NOWHERE)
    for key, value in (flags or {}).items():
        given.put(key, str(value), Where.file("--" + key.replace("_", "-")))
    options = validate(PrintOptions, given, NOWHERE, {}, problems)
    problems.settle()
    chosen = game.print.model_copy(update={key: getattr(options, key) for key in given})
    return Press(game, checked_words(game, lang), chosen)


def choose_parts(names: Iterable[str]) -> list[str]:
    """Those named, perhaps several to a name with commas; all, if none is."""
    known = Vocabulary.of("part", PARTS)
    try:
        chosen = [known.resolve(each.removesuffix(".pdf")) for name in names for each in name.split(",")]
    except Refusal as refusal:
        raise refusal.at(Where.file("--only")) from None
    return list(dict.fromkeys(chosen or PARTS))


def make_kit(press: Press, names: Iterable[str]) -> dict[str, list[KitFile]]:
    """Lays out the parts and writes nothing. Raises `InputError` with all that cannot be printed."""
    problems = Problems()
    kit = {}
    for name in names:
        part = importlib.import_module(f"{parts.__name__}.{name.replace('-', '_')}")
        with problems.caught(press.game.where):
            kit[name] = [file for file in part.make(press) if not isinstance(file, Document) or file.pages]
    problems.settle()
    return kit


def build(
    press: Press,
    folder: Path,
    only: Sequence[str] = (),
    scenario: str | None = None,
    changed: bool = False,
    since: Path | None = None,
) -> Published:
    """The parts in `only`, by default all; or else one scenario."""
    if scenario is None:
        kit = make_kit(press, choose_parts(only))
        return publish(press, folder, kit, whole=kit, changed=changed, since=since)
    if only:
        raise InputError.at(Where.file("--only"), "building.scenario-or-parts")
    from deckgen.build.scenarios import scenario_document

    # Its cast may bring characters that the game lacks.
    game, fight = find_scenario(press.game, scenario)
    press = Press(game, press.words, press.options)
    return publish(
        press, folder, {"scenario": [scenario_document(press, fight)]}, changed=changed, since=since
    )
