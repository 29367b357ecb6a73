"""Files that a form would save: tried in a copy of the campaign, and saved only over what the form saw."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from deckgen.files import Map, Problems, exists, read_map
from deckgen.files.bundle import DEFAULT_GAME, GAMES
from deckgen.files.disk import read_bytes
from deckgen.files.fields import as_id
from deckgen.files.yaml import LARGEST_FILE
from deckgen.game import Game, Place, PrintOptions, Role, Zone
from deckgen.loading.editions import EDITIONS_FILE
from deckgen.loading.folders import TABLES, YAML, is_game
from deckgen.loading.game import load_game
from deckgen.loading.lexicon import traits
from deckgen.loading.spellings import Spellings
from deckgen.printing.staging import fingerprint, staged
from deckgen.web.campaign import PRIVATE, Campaign, files_of
from deckgen.web.prepare.yaml_edits import Meaning
from deckgen.words import NOWHERE, InputError, Vocabulary, Where, slug

GAME_FILE = "game.yaml"
_RECORDS: dict[str, Any] = {"cast": Role, "zones": Zone, "places": Place, "print": PrintOptions}


class Draft(NamedTuple):
    data: bytes
    replaces: str | None = None  # the checksum of the file that it was made from


Drafts = Mapping[str, Draft]  # by path within the campaign


def contents(campaign: Campaign, name: str) -> bytes:
    return read_bytes(campaign.path(name), LARGEST_FILE)


def own_yaml(campaign: Campaign, where: Where) -> str | None:
    """The file's name within the campaign, unless it is another game's or a table."""
    path = Path(where.source.path).absolute()
    is_own = path.parent.parent == campaign.folder and path.suffix.lower() in YAML
    return path.relative_to(campaign.folder).as_posix() if is_own else None


def newest_edition(bundled: str) -> int:
    path = GAMES / bundled / EDITIONS_FILE
    return 1 + (len(read_map(path)) if exists(path) else 0)


def first_settings(campaign: Campaign) -> bytes:
    """The `game.yaml` of a folder that has none yet."""
    lang = campaign.words().lang
    return f"extends: {DEFAULT_GAME}\nedition: {newest_edition(DEFAULT_GAME)}\nlang: {lang}\n".encode()


def meaning_in(game: Game, shape: Any) -> Meaning:
    """Reads the keys of a file that holds a `shape` as the loader does, in either language."""
    spellings = Spellings(game.terms, Problems())
    skills = traits(game.tactics.values(), game.terms)["skill"]
    hosts = {slug(word): key for key, name in game.host_skills.items() for word in name if word}
    maneuvers = Vocabulary("maneuver", {key: each.name for key, each in game.maneuvers.items()})

    def meaning(path: tuple[str, ...], written: str) -> str:
        if path == ("skills",):
            return (not skills.knows(written) and hosts.get(slug(written))) or skills.lenient(written)
        if path == ("hand",):
            return maneuvers.find(written) or written
        if path in (("sides",), ("places",)):
            return as_id(written)
        if path and path[0] not in _RECORDS:
            return written
        (node := Map(NOWHERE)).put(written, None, NOWHERE)
        return next(iter(spellings.standard(node, _RECORDS[path[0]] if path else shape)))

    return meaning


@contextmanager
def tried(campaign: Campaign, drafts: Drafts, without: str | None = None) -> Iterator[Game]:
    """The whole game as it would load, since a change to a hero may break a fight. Raises `InputError`."""
    if not (drafts or without):
        yield campaign.game()
        return
    drafts, game = _with_settings(campaign, drafts), campaign.game()
    with TemporaryDirectory(prefix="trial-", dir=campaign.path(PRIVATE)) as scratch:
        copy = Path(scratch, campaign.folder.resolve().name)
        for name, draft in drafts.items():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            (copy / name).write_bytes(draft.data)
        read = [path for folder in {campaign.folder, *game.folders} for path in files_of(folder)]
        needed = [
            each for each in read if each.suffix.lower() in (*YAML, *TABLES) or each.parent.name == "icons"
        ]
        for path in (*needed, *game.art):
            if path.is_relative_to(campaign.folder):
                name = path.relative_to(campaign.folder).as_posix()
                if name != without:
                    _lend(campaign.path(name), copy / name)
        try:
            yield load_game(copy)
        except InputError as error:
            raise campaign.told(error, copy) from None


def _lend(path: Path, copy: Path) -> None:
    if not exists(copy):
        copy.parent.mkdir(parents=True, exist_ok=True)
        try:
            os.link(path.resolve(), copy)
        except OSError:  # memory sticks have no links
            shutil.copyfile(path, copy)


def save(campaign: Campaign, drafts: Drafts) -> None:
    """All of them or none. Try them first."""
    drafts = _with_settings(campaign, drafts)
    seen = {name: draft.replaces for name, draft in drafts.items() if draft.replaces}
    with staged(campaign.folder, seen) as staging:
        for name, draft in drafts.items():
            if not staging.write(name, draft.data):
                raise stale(name)


def stale(name: str) -> InputError:
    return InputError.at(Where.file(name), "prepare.stale")


def redrafted(old: bytes, new: bytes) -> Draft:
    return Draft(new, fingerprint(old))


def _with_settings(campaign: Campaign, drafts: Drafts) -> Drafts:
    return drafts if is_game(campaign.folder) else {GAME_FILE: Draft(first_settings(campaign)), **drafts}
