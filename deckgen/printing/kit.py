"""Making the parts of a kit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from deckgen.files import Map, Problems, validate
from deckgen.game import Game, PrintOptions
from deckgen.loading.folders import has_decks
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.words import checked_words
from deckgen.printing.content import decks
from deckgen.printing.content.cards import Card
from deckgen.printing.files import Document, KitFile, card_document
from deckgen.printing.layout import PrintJob
from deckgen.printing.manifest import manifest_in
from deckgen.printing.names import BOX, FIGHT, PARTS
from deckgen.printing.publish import Published, publish
from deckgen.words import NOWHERE, InputError, Lang, Vocabulary, Where
from deckgen.words.problems import refusals_at

_ONLY = Where.file("--only")
_DECKS = {"maneuvers": decks.standard_hands, "tactics": decks.all_tactics, "intentions": decks.intentions}


def set_up(game: Game, lang: Lang | None = None, flags: Mapping[str, object] | None = None) -> PrintJob:
    """A print run with the game's print options, and over them `flags` as they would be typed."""
    problems = Problems()
    given = Map(NOWHERE)
    for key, value in (flags or {}).items():
        given.put(key, str(value), Where.file("--" + key.replace("_", "-")))
    options = validate(PrintOptions, given, NOWHERE, {}, problems)
    problems.settle()
    chosen = game.print.model_copy(update={key: getattr(options, key) for key in given})
    return PrintJob(game, checked_words(game, lang), chosen)


def choose_parts(job: PrintJob, names: Iterable[str] = ()) -> list[str]:
    """The parts that `--only` names, singly or with commas between; all but the box if it names none."""
    chosen = _named(job, names)
    if FIGHT in chosen:
        raise InputError.at(_ONLY, "building.fight-needs-scenario")
    return chosen or [*(PARTS if job.game.systems else ["calibration"]), *kit_deck_ids(job)]


def _named(job: PrintJob, names: Iterable[str]) -> list[str]:
    written = [each.removesuffix(".pdf") for name in names for each in name.split(",")]
    own = own_deck_ids(job) if reads_decks(written) and written else []
    known = Vocabulary.of("part", [*PARTS, FIGHT, BOX, *own])
    with refusals_at(_ONLY):
        return list(dict.fromkeys(map(known.resolve, written)))


def reads_decks(only: Sequence[str]) -> bool:
    """Whether a build of those parts has any use for the game's own decks."""
    return not only or not {*PARTS, FIGHT}.issuperset(each for name in only for each in name.split(","))


def own_deck_ids(job: PrintJob) -> list[str]:
    """With the faulty ones, so that naming one gives its faults."""
    if not has_decks(job.game.folders):
        return []
    from deckgen.printing.own_decks import deck_ids

    return deck_ids(job)


def kit_has_decks(game: Game) -> bool:
    """Format 1 never read `decks/`, so it may hold anything, and is printed only by name."""
    return game.format > 1 and has_decks(game.folders)


def kit_deck_ids(job: PrintJob) -> list[str]:
    """The game's own decks that are printed without being named. Raises `InputError` with their faults."""
    if not kit_has_decks(job.game):
        return []
    from deckgen.printing.own_decks import sound_decks

    return [deck.id for deck in sound_decks(job, own_deck_ids(job))]


def make_kit(job: PrintJob, names: Iterable[str]) -> dict[str, list[KitFile]]:
    """Lays out the parts and writes nothing. Raises `InputError` with all that cannot be printed."""
    problems, names = Problems(), list(names)
    kit = {}
    for name in names:
        with problems.caught(job.game.where):
            files = _box(job, names) if name == BOX else _make(job, name)
            kit[name] = [f for f in files if not isinstance(f, Document) or f.pages]
    problems.settle()
    return kit


def _make(job: PrintJob, part: str) -> Iterator[KitFile]:
    if part in PARTS and part not in _DECKS:
        # Printing a deck alone would take a third longer if it imported the sheets, boards and referee.
        from deckgen.printing import parts

        yield from getattr(parts, part.replace("-", "_"))(job)
    else:
        yield card_document(job, f"{part}.pdf", *_titled_cards(job, part))


def _titled_cards(job: PrintJob, deck: str) -> tuple[str, list[Card]]:
    if deck in _DECKS:
        return job.words.label(deck), _DECKS[deck](job.game, job.words) if job.game.has_cards else []
    from deckgen.printing.own_decks import titled_cards

    return titled_cards(job, deck)


def _box(job: PrintJob, beside: Sequence[str]) -> Iterator[KitFile]:
    """For each deck that is named beside it; else for each of the game's own; else for ours."""
    from deckgen.printing.boxes import box_document

    own = own_deck_ids(job)
    boxed = [part for part in beside if part in (*_DECKS, *own)] or own or list(_DECKS)
    yield box_document(job, [_titled_cards(job, deck) for deck in boxed])


def _former_decks(folder: Path) -> set[str]:
    """The decks of one's own that an earlier build printed there, which may be gone from the game."""
    return {card["kind"] for card in manifest_in(folder).cards if card["file"] == f"{card['kind']}.pdf"}


def build(
    job: PrintJob,
    folder: Path,
    only: Sequence[str] = (),
    scenario: str | None = None,
    changed: bool = False,
    since: Path | None = None,
) -> Published:
    """Prints into `folder` the parts in `only`, by default all, or else one scenario or just its fight."""
    if scenario is None:
        kit = make_kit(job, choose_parts(job, only))
        former = _former_decks(folder) if not only and kit_has_decks(job.game) else set()
        return publish(job, folder, kit, whole={*kit, *former}, changed=changed, since=since)
    if only and _named(job, only) != [FIGHT]:
        raise InputError.at(_ONLY, "building.scenario-or-parts")
    if only and (changed or since):
        raise InputError.at(_ONLY, "building.fight-has-no-cards")
    from deckgen.printing.scenarios import scenario_files

    # Its cast may bring characters that the game lacks.
    game, fight = find_scenario(job.game, scenario)
    job = PrintJob(game, job.words, job.options)
    kit = {"scenario": scenario_files(job, fight, whole=not only)}
    return publish(job, folder, kit, changed=changed, since=since)
