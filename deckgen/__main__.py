"""Starting and ending the process."""

import gc
import io
import os
import signal
import sys

_INTERRUPTED = 130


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
        from deckgen.cli.app import app

        app(prog_name="deckgen")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    finally:
        gc.freeze()  # nor is there any need to sweep up before leaving


if __name__ == "__main__":
    main()
