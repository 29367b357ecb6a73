"""Finding a template: a game's own first, then those of the games that it extends, then ours."""

from collections.abc import Sequence
from pathlib import Path

from deckgen.files import TEMPLATES, listing, own_file, read_map
from deckgen.files.fields import as_id
from deckgen.files.located import Map, Node, merge
from deckgen.loading.folders import YAML, game_file, inherited, with_ancestors
from deckgen.words import InputError, Refusal, hint


def _versions(folders: Sequence[Path], name: str) -> list[Path]:
    found = [game_file(folder, f"templates/{name}") for folder in folders]
    return list(filter(None, [*found, game_file(TEMPLATES, name)]))


def own_templates(folders: Sequence[Path], subfolder: str) -> dict[str, Path]:
    """Those that the games have in that subfolder, by name."""
    found = (path for folder in folders[::-1] for path in listing(own_file(folder, f"templates/{subfolder}")))
    return {path.stem.lower(): path for path in found if path.suffix.lower() in YAML}


def read_theme(folders: Sequence[Path]) -> Map:
    """Reads each game's theme over the stock one. A theme needs no `extends`."""
    layers = [read_map(path).without("extends") for path in _versions(folders, "theme")]
    # A style's own keys may be dropped, and so may what low ink changes; the names themselves are in use.
    for layer in layers[:-1]:
        _refuse_removals(layer, layers[-1])
        for key in ("colors", "fonts", "icons", "styles"):
            _refuse_removals(layer.get(key), layers[-1][key])
    return inherited(layers)


def _refuse_removals(own: Node, stock: Node) -> None:
    if isinstance(own, Map) and isinstance(stock, Map):
        for key, value in own.items():
            if value is None and key in stock:
                raise InputError.at(own.places[key], "printing.theme-needs", word=key)


def read_template(folders: Sequence[Path], subfolder: str, name: str) -> Map:
    """Reads a template over what it `extends`. There, its own name means the next version down."""
    read: list[Path] = []

    def next_version(written: str) -> Map:
        parent = as_id(Path(written).stem)
        if not (versions := _versions(folders, f"{subfolder}/{parent}")):
            known = sorted(path.stem for path in (TEMPLATES / subfolder).glob("*.yaml"))
            raise Refusal("problems.file-not-found", name=written, hint=hint(parent, known))
        read.append(next((path for path in versions if path not in read), versions[0]))
        return read_map(read[-1])

    *heirs, merged = with_ancestors(next_version(name), next_version)
    for heir, path in reversed(list(zip(heirs, read, strict=False))):
        if path.is_relative_to(TEMPLATES) and not all(each.is_relative_to(TEMPLATES) for each in read):
            heir = _fitted(heir, merged, path, replaced=not read[-1].is_relative_to(TEMPLATES))
        merged = merge(merged, heir)
    return merged.without("extends")


def _fitted(stock: Map, parent: Map, path: Path, replaced: bool) -> Map:
    """Fits a stock template to a game's version of its parent, which may lack layers that it changes.

    Those that the game removed stay removed. If it `replaced` the whole parent, they come from ours.
    """
    changes, present = stock.get("layers"), parent.get("layers")
    ours = read_map(path.with_stem(str(stock["extends"]))).get("layers")
    if not (isinstance(changes, Map) and isinstance(present, Map) and isinstance(ours, Map)):
        return stock
    lacking = [key for key in changes if key in ours and key not in present]
    others = [key for key in ours if key not in lacking]
    fitted = stock.without()
    fitted["layers"] = merge(ours.without(*others), changes) if replaced else changes.without(*lacking)
    return fitted
