"""At a release, `python -m tests.release` records the names and phrases that users may now rely on."""

from itertools import chain
from pathlib import Path
from textwrap import wrap

import typer

from deckgen.cli.app import app
from deckgen.files.bundle import TEMPLATES
from deckgen.files.located import Map
from deckgen.files.yaml import read_map
from deckgen.loading.words import blanks_in, released_phrases, stock_phrases


def names():
    """What scripts and restyles can name: commands, flags, rules, layers, blocks and the theme's entries."""
    group = typer.main.get_command(app)
    for name in group.list_commands(None):
        yield from (
            f"{name} {flag}"
            for each in group.get_command(None, name).params
            for flag in each.opts
            if flag[0] == "-"
        )
    yield from (f"rule {rule}" for kind in read_map(TEMPLATES / "rules.yaml").values() for rule in kind)
    theme = read_map(TEMPLATES / "theme.yaml")
    yield from (
        f"theme {key} {name}" for key in ("colors", "fonts", "icons", "styles") for name in theme[key]
    )
    for path in TEMPLATES.glob("*/*.yaml"):
        yield from parts_of(read_map(path), f"{path.parent.name}/{path.stem}")


def parts_of(node, prefix):
    for key in ("layers", "paragraphs", "blocks"):
        for name, inner in node[key].items() if isinstance(node.get(key), Map) else ():
            yield f"{prefix} {name}"
            yield from parts_of(inner, f"{prefix} {name}") if isinstance(inner, Map) else ()


def new_names(lists):
    recorded = set(chain(*(each.read_text("utf-8").splitlines() for each in lists)))
    return sorted(set(names()) - recorded)


def new_phrases():
    for topic in sorted(path.stem for path in (TEMPLATES / "words").glob("*.yaml")):
        recorded, entries = released_phrases(topic), []
        for key, text in stock_phrases(topic).items():
            blanks = {*blanks_in(text), *recorded.get(key, ())}
            if key not in recorded or blanks != set(recorded[key]):
                entries.append(":".join([key, *sorted(blanks)]))
        yield from (f"{topic} {line}" for line in wrap(" ".join(entries), 140, break_on_hyphens=False))


def add(path, lines):
    with path.open("a", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)


if __name__ == "__main__":
    lists = sorted(Path(__file__).parent.glob("format-*/names.txt"))
    add(lists[-1], new_names(lists))
    add(TEMPLATES / "released-phrases.txt", list(new_phrases()))
