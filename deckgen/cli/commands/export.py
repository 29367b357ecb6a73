"""`deckgen export`."""

import re
import sys
from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckgen.cli.console import say, say_problems
from deckgen.cli.options import GameOption, LangOption
from deckgen.cli.printing import PrintFlags, pressed, say_warnings, with_print_flags
from deckgen.load.characters import find_character
from deckgen.load.files import shown
from deckgen.model.character import Character
from deckgen.model.problems import InputError, Where
from deckgen.model.words import Words

if TYPE_CHECKING:
    from deckgen.build.export.decks import Deck
    from deckgen.build.publish import Published
    from deckgen.layout.press import Press


class Target(StrEnum):
    PNG = "png"
    TTS = "tts"
    TGC = "tgc"
    MPC = "mpc"
    PAGES = "pages"


@with_print_flags
def command(
    target: Annotated[Target, typer.Argument(case_sensitive=False, metavar="png|tts|tgc|mpc|pages")],
    characters: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CHARACTER]...", help="Ids or YAML files. Default: the whole game."),
    ] = None,
    *,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Default: output/png, output/tts and so on."),
    ] = None,
    dpi: Annotated[int | None, typer.Option(min=36, max=1200, help="For png. Default: 300.")] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="For tts: where you will host the folder.")
    ] = None,
    game: GameOption = None,
    lang: LangOption = None,
    flags: PrintFlags,
) -> None:
    """Export cards as images, for a print shop or for a virtual table.

    \b
      png    an image a face
      tts    sheets and a saved object for Tabletop Simulator
      tgc    images for The Game Crafter, with bleed and a list of quantities
      mpc    the same for MakePlayingCards
      pages  PDFs of one card a page, with TrimBox and BleedBox

    \b
    Examples:
      deckgen export png antonino --dpi 150
      deckgen export tgc --card-size tarot
      deckgen export tts --base-url https://example.org/fog
    """
    from deckgen.build import export
    from deckgen.build.export.decks import decks_of
    from deckgen.build.export.images import PRINT_DPI
    from deckgen.build.publish import publish

    folder = output or Path("output", target)
    with pressed(game, lang, flags) as press:
        _check_options(target, dpi, base_url, flags)
        say_warnings(press)
        decks = decks_of(press, [_character(press, name) for name in dict.fromkeys(characters or ())])
        track = partial(_with_progress, press.words)
        match target:
            case Target.PNG:
                files = export.as_png(press, decks, dpi or PRINT_DPI, track)
            case Target.TGC | Target.MPC:
                files = export.for_shop(press, decks, target, track)
            case Target.TTS:
                files = export.for_tabletop(press, decks, base_url or folder, track)
            case Target.PAGES:
                bleed = press.options.bleed if "bleed" in flags else export.SHOP_BLEED
                files = export.as_pages(press, decks, bleed)
        parts = {f"{target}/{deck}": own for deck, own in files.items()}
        _say_exported(publish(press, folder, parts, whole=parts), decks, press.words)
        about_all = [shown(folder / file.name) for file in files.get("", ())]
        say(press.words(f"export.next-{target}", file=about_all))
        if target is Target.TTS:
            where = "export.hosted" if base_url else "export.local"
            say(press.words(where, folder=shown(folder), url=base_url))


def _check_options(target: Target, dpi: int | None, base_url: str | None, flags: PrintFlags) -> None:
    for option, value, targets in (
        ("--dpi", dpi, [Target.PNG]),
        ("--base-url", base_url, [Target.TTS]),
        ("--bleed", flags.get("bleed"), [Target.PNG, Target.PAGES]),
    ):
        if value is not None and target not in targets:
            raise InputError.at(Where.file(option), "export.not-for-target", targets=targets, target=target)
    if base_url is not None and not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", base_url, re.IGNORECASE):
        raise InputError.at(Where.file("--base-url"), "export.need-url")


def _character(press: "Press", name: str) -> Character:
    character, warnings = find_character(press.game, name)
    say_problems([each for each in warnings if each not in press.game.warnings], press.words)
    return character


def _with_progress(words: Words, images: Iterable[bytes], total: int) -> Iterable[bytes]:
    with typer.progressbar(images, total, words("export.drawing"), file=sys.stderr) as bar:
        yield from bar


def _say_exported(published: "Published", decks: list["Deck"], words: Words) -> None:
    for deck in decks:
        say(f"{deck.id:<{max(len(each.id) for each in decks)}}  {words('building.cards', n=deck.size)}")
    for name in published.kept:
        say(words("export.kept", file=shown(published.folder / name)), color="yellow")
    say(words("export.wrote", n=len(published.files), folder=shown(published.folder)), bold=True)
