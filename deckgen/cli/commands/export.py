"""`deckgen export`."""

import re
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from deckgen.cli.console import say, say_problems
from deckgen.cli.options import (
    ChangedOption,
    DiceOption,
    GameOption,
    LangOption,
    PrintFlags,
    SinceOption,
    with_print_flags,
)
from deckgen.cli.printing import print_job, say_changes, say_left, say_warnings
from deckgen.files import shown
from deckgen.loading.characters import find_characters
from deckgen.printing import export
from deckgen.printing.export.decks import Deck, decks_of
from deckgen.printing.export.images import PRINT_DPI, pixels_at, shop_pixels
from deckgen.printing.files import KitFile
from deckgen.printing.kit import own_deck_ids
from deckgen.printing.publish import Published
from deckgen.words import InputError, Where, Words

Target = Literal["png", "tts", "tgc", "mpc", "pages"]


@with_print_flags
def command(
    target: Annotated[Target, typer.Argument(case_sensitive=False, metavar="png|tts|tgc|mpc|pages")],
    characters: Annotated[list[str] | None, typer.Argument(metavar="[CHARACTER|DECK]...")] = None,
    *,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="DIR")] = None,
    dpi: Annotated[int | None, typer.Option(metavar="N", min=36, max=1200)] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL")] = None,
    changed: ChangedOption = False,
    since: SinceOption = None,
    dice: DiceOption = None,
    game: GameOption = None,
    lang: LangOption = None,
    flags: PrintFlags,
) -> None:
    folder = output or Path("output", target)
    with print_job(game, lang, dice, flags) as job:
        _check_options(target, dpi, base_url, flags)
        say_warnings(job, decks=True)
        named = [name for name in characters or () if name not in job.game.characters]
        own = [name for name in named if name in own_deck_ids(job)]
        cast, warnings = find_characters(job.game, [name for name in characters or () if name not in own])
        say_problems([each for each in warnings if each not in job.game.warnings], job.words)
        decks = decks_of(job, cast, own)
        table: list[KitFile] = []
        match target:
            case "png":
                dpi = dpi or PRINT_DPI
                make = partial(
                    export.as_images, pixels_at(dpi, job.options.card_size, job.options.bleed), dpi
                )
            case "tgc" | "mpc":
                make = partial(export.as_images, shop_pixels(target, job.options.card_size), PRINT_DPI)
            case "tts":
                from deckgen.printing.export.table import whole_table

                make = partial(export.for_tabletop, base_url or folder)
                name = export.list_name(job, target).removesuffix("tts.json") + "table.json"
                table = (
                    whole_table(name, base_url or folder, job, decks, cast)
                    if job.game.has_cards and (cast or not own)
                    else []
                )
            case "pages":
                make = partial(export.as_pages, job.options.bleed if "bleed" in flags else export.SHOP_BLEED)
        track = partial(_with_progress, job.words)
        published = export.publish_export(
            job, folder, target, decks, make, changed=changed, since=since, track=track, table=table
        )
        _say_exported(published, decks, job.words)
        listed = shown(folder / export.list_name(job, target))
        say(job.words(f"export.next-{target}", file=listed))
        if table:
            say(job.words("export.whole-table", file=shown(folder / table[0].name)))
        if target == "tts":
            where = "export.hosted" if base_url else "export.local"
            say(job.words(where, folder=shown(folder), url=base_url))
        if any(file.name == export.CREDITS for file in published.files):
            say(job.words("export.pass-on-credits", file=shown(folder / export.CREDITS)))
        if changed:
            say()
            say_changes(published, job.words)
            if published.new_cards:
                say(job.words("export.changed", folder=shown(folder / "changed")))


def _check_options(target: Target, dpi: int | None, base_url: str | None, flags: PrintFlags) -> None:
    for option, value, targets in (
        ("--dpi", dpi, ["png"]),
        ("--base-url", base_url, ["tts"]),
        ("--bleed", flags.get("bleed"), ["png", "pages"]),
    ):
        if value is not None and target not in targets:
            raise InputError.at(Where.file(option), "export.not-for-target", targets=targets, target=target)
    if base_url is not None and not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", base_url, re.IGNORECASE):
        raise InputError.at(Where.file("--base-url"), "export.need-url")


def _with_progress(words: Words, images: Iterable[bytes], total: int) -> Iterable[bytes]:
    with typer.progressbar(images, total, words("export.drawing"), file=sys.stderr) as bar:
        yield from bar


def _say_exported(published: Published, decks: list[Deck], words: Words) -> None:
    for deck in decks:
        say(f"{deck.id:<{max(len(each.id) for each in decks)}}  {words('building.cards', n=deck.size)}")
    say_left(published, words)
    say(words("export.wrote", n=len(published.files), folder=shown(published.folder)), bold=True)
