"""Putting a kit's files, and their manifest, into the output folder."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from deckgen.build import manifest
from deckgen.build.changes import CardKey, compare, key_of
from deckgen.build.files import Document, KitFile, imposed
from deckgen.build.manifest import Made, Manifest, entries, fingerprint, read_manifest
from deckgen.build.staging import refuse_planted_link, staged
from deckgen.layout.press import Press
from deckgen.load.files import exists, inside
from deckgen.model.problems import Refusal
from deckgen.render.pdf import to_pdf

CHANGED = "changed.pdf"

Kit = Mapping[str, Sequence[KitFile]]  # by the part that made them


class Written(NamedTuple):
    name: str
    pages: int = 0
    sheets: int = 0
    cards: int = 0
    two_sided: int = 0


@dataclass(frozen=True)
class Published:
    folder: Path
    files: list[Written]
    kept: list[str]  # forms that somebody has typed into, and that were left alone
    removed: list[str]
    altered: list[str]  # files whose bytes differ from the earlier build's
    new_cards: Counter[CardKey]
    old_cards: Counter[CardKey]


def render(press: Press, file: KitFile) -> bytes:
    if not isinstance(file, Document):
        return file.data
    return to_pdf(file.pages, f"{press.words.say(press.game.name)} · {file.title}", press.words.lang)


def publish(
    press: Press,
    folder: Path,
    kit: Kit,
    *,
    whole: Collection[str] = (),
    changed: bool = False,
    since: Path | None = None,
) -> Published:
    """`whole` names the parts that were made in full: files that they made earlier and not now are removed.

    With `changed`, the cards that differ from the last build there, or from `since`, get a file of their own.
    """
    refuse_planted_link(folder, press.game.folders[0])
    earlier = read_manifest(folder / manifest.NAME) if exists(folder / manifest.NAME) else Manifest([], {})
    files = {file.name: (part, file) for part, made in kit.items() for file in made}
    documents = [file for _, file in files.values() if isinstance(file, Document)]
    cards = [entry for document in documents for entry in entries(document)]
    baseline = read_manifest(since) if since else earlier
    rebuilt = {*files, *(name for name, made in baseline.files.items() if made.part in whole)}
    new_cards, old_cards = compare([card for card in baseline.cards if card["file"] in rebuilt], cards)
    if (changed or since) and new_cards:
        files[CHANGED] = ("changed", reprint := _reprint(press, documents, cards, new_cards))
        cards += entries(reprint)

    stale = [
        name for name, made in earlier.files.items() if name not in files and made.part in (*whole, "changed")
    ]
    removed = [name for name in stale if _is_untouched(folder, name, earlier)]
    kept = [
        name
        for name, (_, file) in files.items()
        if not isinstance(file, Document) and _was_typed_into(folder, name, earlier)
    ]
    record = {
        name: made
        for name, made in earlier.files.items()
        if name not in stale and (name in files or exists(folder / name))
    }
    with staged(folder) as staging:
        for name, (part, file) in files.items():
            if name not in kept:
                staging.write(name, data := render(press, file))
                record[name] = Made(part, fingerprint(data))
        for name in removed:
            staging.remove(name)
        cards += [card for card in earlier.cards if card["file"] in record and card["file"] not in files]
        staging.write(manifest.NAME, Manifest(cards, record).encode())
    written = [_describe(file) for name, (_, file) in files.items() if name not in kept]
    altered = [each.name for each in written if record[each.name] != earlier.files.get(each.name)]
    return Published(folder, written, kept, removed, altered, new_cards, old_cards)


def _reprint(
    press: Press, documents: list[Document], cards: list[manifest.Entry], wanted: Counter[CardKey]
) -> Document:
    printed = [placed.printed for document in documents for placed in document.placed]
    by_key = dict(zip(map(key_of, cards), printed, strict=True))
    title = press.words("building.changed-title")
    return imposed(press, CHANGED, title, [by_key[key] for key in wanted.elements()])


def _is_untouched(folder: Path, name: str, earlier: Manifest) -> bool:
    """Whether the file is just as a build left it."""
    try:
        path = inside(folder, name)
        return (
            name in earlier.files
            and path.is_file()
            and fingerprint(path.read_bytes()) == earlier.files[name].sha256
        )
    except (Refusal, OSError):
        return False


def _was_typed_into(folder: Path, name: str, earlier: Manifest) -> bool:
    return exists(folder / name) and not _is_untouched(folder, name, earlier)


def _describe(file: KitFile) -> Written:
    if isinstance(file, Document):
        return Written(file.name, len(file.pages), file.sheets, len(file.placed), file.two_sided)
    return Written(file.name)
