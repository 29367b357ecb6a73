"""`deckgen build`."""

from pathlib import Path
from typing import Annotated

import typer

from deckgen.cli.options import GameOption, LangOption
from deckgen.cli.printing import (
    ChangedOption,
    OutputOption,
    PrintFlags,
    SinceOption,
    pressed,
    say_published,
    say_warnings,
    with_print_flags,
)


@with_print_flags
def command(
    *,
    output: OutputOption = Path("output"),
    only: Annotated[
        list[str] | None, typer.Option("--only", metavar="PART", help="Just this part; may be repeated.")
    ] = None,
    changed: ChangedOption = False,
    since: SinceOption = None,
    game: GameOption = None,
    lang: LangOption = None,
    flags: PrintFlags,
) -> None:
    """Print the game: cards, boards, sheets and the rulebook."""
    from deckgen.build.kit import choose_parts, make_kit
    from deckgen.build.publish import publish

    changed = changed or since is not None
    with pressed(game, lang, flags) as press:
        say_warnings(press)
        kit = make_kit(press, choose_parts(only or ()))
        say_published(
            publish(press, output, kit, whole=kit, changed=changed, since=since), press.words, changed
        )
