"""The `deckgen` program."""

import gc
import importlib
import io
import os
import pkgutil
import signal
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from deckgen.cli import commands
from deckgen.version import __version__

_LISTED_FIRST = ("build", "library", "order", "check", "explain", "init", "validate")


class _Commands(TyperGroup):
    """Imports a command only when it is asked for, so that each starts with just what it needs."""

    def list_commands(self, ctx: Any) -> list[str]:
        names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
        return [name for name in _LISTED_FIRST if name in names] + sorted(set(names) - set(_LISTED_FIRST))

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        known = self.list_commands(ctx)
        # For a name that is not there, typer suggests the nearest of those loaded.
        for name in [cmd_name] if cmd_name in known else known:
            one = typer.Typer(add_completion=False, rich_markup_mode=None)
            one.command(name)(importlib.import_module(f"{commands.__name__}.{name}").command)
            self.commands[name] = typer.main.get_command(one)
        return self.commands.get(cmd_name)


app = typer.Typer(
    cls=_Commands,
    name="deckgen",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"deckgen {__version__}")
        raise typer.Exit


@app.callback()
def _deckgen(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Print cards and boards for tabletop role-playing fights, and referee the paper log.

    Exit 0: done, or legal. Exit 1: a log breaks a rule. Exit 2: input that cannot be used.

    \b
    Examples:
      deckgen build                   print the whole kit into output/
      deckgen build --lang es --paper letter
      deckgen library antonino        one character's cards
      deckgen check fight.csv         referee a log
    """


def main() -> None:
    # A console that lacks a letter of somebody's name must not stop the program.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # So that being told to stop tidies up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Looking for pydantic's plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # A run makes many small objects and few cycles, so Python's usual pace of collecting is wasted on it.
    gc.set_threshold(1_000_000)
    try:
        app(prog_name="deckgen")
    finally:
        gc.freeze()  # nor is there any need to sweep up before leaving
