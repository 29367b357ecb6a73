"""The options that commands share."""

import inspect
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from deckgen.words import LANGS, Lang, fold, is_lang


def language(typed: str) -> Lang:
    if not is_lang(lang := fold(typed)):
        from deckgen.loading.words import words_for

        words = words_for(None)
        raise typer.BadParameter(
            words("problems.unknown-language", word=typed, hint=words("problems.language-codes"))
        )
    return lang


def _languages(incomplete: str) -> list[Lang]:
    return [lang for lang in LANGS if lang.startswith(incomplete)]


GameOption = Annotated[str | None, typer.Option("--game", metavar="NAME|DIR")]
DiceOption = Annotated[str | None, typer.Option("--dice", metavar="NAME")]
LangOption = Annotated[
    Lang | None, typer.Option("--lang", metavar="<en|es>", parser=language, autocompletion=_languages)
]


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


FormatOption = Annotated[Format, typer.Option("--format", case_sensitive=False)]

PrintFlags = dict[str, str]  # the print options that were given, as typed

_FLAGS = {
    "paper": "NAME|WxH",
    "card_size": "NAME|WxH",
    "bleed": "LENGTH",
    "margin": "LENGTH",
    "backs": "duplex|needed|fold|none",
    "flip": "long|short",
    "back_offset": "X,Y",
    "ink": "color|low",
    "card_thickness": "LENGTH",
}

OutputOption = Annotated[Path, typer.Option("--output", "-o", metavar="DIR")]
ChangedOption = Annotated[bool, typer.Option("--changed")]
SinceOption = Annotated[Path | None, typer.Option("--since", metavar="MANIFEST")]
_UNLISTED: list[tuple[str, object, object]] = [
    ("changed", Annotated[bool, typer.Option("--changed", hidden=True)], False),
    ("since", Annotated[Path | None, typer.Option("--since", hidden=True)], None),
]


def with_print_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the print options, which reach it together as its `flags`.

    One that prints no cards accepts `--changed` and `--since` too, unlisted, so that one set serves all.
    """
    own = {name: each for name, each in inspect.signature(command).parameters.items() if name != "flags"}

    @wraps(command)
    def run(**arguments: Any) -> None:
        flags = {name: arguments[name] for name in _FLAGS if arguments[name] is not None}
        arguments["changed"] |= arguments["since"] is not None
        command(**{name: arguments[name] for name in own}, flags=flags)

    added = [(name, Annotated[str | None, typer.Option(metavar=form)], None) for name, form in _FLAGS.items()]
    idle = [] if "changed" in own else _UNLISTED
    parameters = [*own.values()] + [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        for name, annotation, default in [*added, *idle]
    ]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run
