"""Checking a marked sheet: its photographs read, transcribed as an ordinary log, and refereed like one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, NamedTuple

from deckgen.check import Refereed, Unreadable, refereed
from deckgen.files import Problems
from deckgen.files.disk import read_bytes, shown
from deckgen.game import Game
from deckgen.loading.game import load_game
from deckgen.loading.words import checked_words, words_for
from deckgen.logs.marked.marks import MarkedPage
from deckgen.logs.marked.pages import in_order
from deckgen.logs.marked.setup import game_of_sheet, printed_setup
from deckgen.logs.marked.transcript import play_rows, question
from deckgen.logs.reading.file import landmarks, split_log_text
from deckgen.logs.reading.games import game_setting
from deckgen.logs.writing import as_csv
from deckgen.logs.writing.guests import Guests
from deckgen.logs.writing.tables import fighters_table, settings_rows
from deckgen.logs.writing.wording import Wording
from deckgen.printing.staging import staged_with_ledger
from deckgen.words import NOWHERE, InputError, Lang, Message, Problem, Where, slug

if TYPE_CHECKING:
    from deckgen.logs.marked.reading import Photographed

MOST_BYTES = 60_000_000
MOST_PAGES = 24

_LIBRARIES = ("numpy", "zxingcpp", "pi_heif")
_OUTPUT = "output"  # where `build` leaves its copy of a scenario's file


class Transcript(NamedTuple):
    wording: Wording
    text: str
    beside: dict[str, bytes]  # the files that it names
    doubts: list[Problem]
    changed: list[str]  # the fighters whose files are no longer as they were printed


def examine_photos(
    paths: Sequence[Path], game: Game | str | Path | None, lang: Lang | None, save_as: Path | None = None
) -> tuple[Refereed | Unreadable, bool]:
    """The pages of one fight, in any order. Also gives whether the transcript was saved."""
    words, saved = words_for(None, lang), False
    try:
        if game is not None:
            game = game if isinstance(game, Game) else load_game(game)
            words = checked_words(game, lang)
        files = ((shown(path), read_bytes(path, MOST_BYTES)) for path in paths)
        pages = in_order([each.page for each in read_photos(files)])
        game = game or game_of_sheet(pages[0], paths[0].parent, load_game)
        words = checked_words(game, lang)
        folders = [*(path.parent for path in paths), Path(), Path(_OUTPUT)]
        transcript = transcribe(pages, game, words.lang, folders, save_as or paths[0])
        if save_as:
            save(transcript, save_as)
            saved = True
        if transcript.doubts:
            raise InputError(transcript.doubts)
        with TemporaryDirectory() as scratch:
            for name, data in transcript.beside.items():
                Path(scratch, name).write_bytes(data)
            file = split_log_text(transcript.text, shown(save_as or paths[0]), landmarks(game, words.lang))
            folder = save_as.parent if save_as else Path(scratch)
            fight = refereed(paths[0], file, game, folder, words, lang or pages[0].plan.lang)
    except InputError as error:
        return Unreadable(paths[0], words, error.problems), saved
    notes = [Message("photos.as-printed", names=transcript.changed)] if transcript.changed else []
    notes += [] if fight.ruling.outcome.finished else [Message("photos.more-pages")]
    return fight._replace(ruling=replace(fight.ruling, unchecked=(*fight.ruling.unchecked, *notes))), saved


def require_libraries() -> None:
    if not all(map(find_spec, _LIBRARIES)):
        raise InputError.at(NOWHERE, "photos.not-installed")


def read_photos(files: Iterable[tuple[str, bytes]]) -> list["Photographed"]:
    """Every page of the named files. Raises `InputError` with all those that must be taken again."""
    require_libraries()
    from deckgen.logs.marked.pictures import pictures_in
    from deckgen.logs.marked.reading import read_page

    problems, read = Problems(), []
    waiting: list[tuple[str, Callable[[], Any]]] = []
    for name, data in files:
        with problems.caught(Where.file(name)):
            pictures = pictures_in(data, MOST_PAGES)
            names = [f"{name}#{number}" for number in range(1, len(pictures) + 1)]
            waiting += zip(names if len(names) > 1 else [name], pictures, strict=False)
        if len(waiting) > MOST_PAGES:
            raise InputError.at(Where.file(name), "photos.too-many-pages", most=MOST_PAGES)
    problems.settle()
    for name, picture in waiting:
        with problems.caught(where := Where.file(name)):
            read.append(read_page(picture(), where))
    problems.settle()
    return read


def transcribe(
    pages: Sequence[MarkedPage], game: Game, lang: Lang, folders: Sequence[Path], path: Path
) -> Transcript:
    """Of pages in order, as it is to be saved at `path`. A scenario's file is looked for in `folders`."""
    game, log, changed = printed_setup(game, pages, folders)
    beside: dict[str, bytes] = {}
    log = Guests(game, slug(path.stem), beside.__setitem__).in_files(log)
    wording = Wording(game, replace(log, game=game_setting(game, path)), lang)
    fighters = [*fighters_table(wording), []] if changed else []
    text = as_csv([*settings_rows(wording), [], *fighters, *play_rows(wording, pages)])
    doubts = [
        Problem(page.where, question(wording, page, field, doubt))
        for page in pages
        for field, doubt in page.doubts().items()
    ]
    return Transcript(wording, text, beside, doubts, changed)


def save(transcript: Transcript, path: Path) -> None:
    """With the mark by which Excel knows UTF-8, since doubts are settled by editing it."""
    with staged_with_ledger(path.parent) as staging:
        for name, data in {**transcript.beside, path.name: transcript.text.encode("utf-8-sig")}.items():
            if not staging.write(name, data):
                raise InputError.at(Where.file(shown(path.with_name(name))), "building.not-ours")
