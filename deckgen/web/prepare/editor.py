"""What the hero's and the fight's editors share: a form over one file, shown, tried, saved and deleted."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from functools import cache, cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from deckgen.files import exists
from deckgen.files.bundle import is_bundled
from deckgen.game import Game
from deckgen.loading.game import load_game
from deckgen.printing.staging import fingerprint
from deckgen.web.campaign import Campaign, numbered
from deckgen.web.deleting import Unwanted, ask_and_delete
from deckgen.web.page import campaign_of, page, see
from deckgen.web.prepare import drafts
from deckgen.web.prepare.drafts import Draft, Drafts
from deckgen.web.prepare.faults import KeyPath, one_value_a_line
from deckgen.web.prepare.yaml_edits import Edit, Keys
from deckgen.words import NOWHERE, InputError, Where, fold, slug
from deckgen.words.problems import refusals_at

NEW = "+new"  # in an address; no id has a plus sign
MOST_FIELDS = 5000

Values = dict[str, str]  # a form's, by the names of its fields


_load_once = cache(load_game)


class Start(NamedTuple):
    """What a form opens with."""

    data: bytes
    values: Values
    beside: Drafts = MappingProxyType({})  # other files that a new one needs


async def posted(request: Request) -> Values | None:
    if request.method != "POST":
        return None
    form = await request.form(max_files=0, max_fields=MOST_FIELDS)
    return {name: str(value).replace("\r\n", "\n").strip() for name, value in form.items()}


def free_id(name: str, taken: Iterable[str]) -> str:
    stem, used = slug(name)[:50].strip("-"), set(map(fold, taken))
    return next(each for each in numbered(stem) if fold(each) not in used)


class Editor(ABC):
    """One request's work."""

    address: ClassVar[str]
    template: ClassVar[str]
    folder: ClassVar[str]
    shape: ClassVar[Any]
    simulations: ClassVar[tuple[str, ...]] = ()  # the buttons whose preview is long, and lays out nothing

    def __init__(self, campaign: Campaign, key: str, query: Mapping[str, str]) -> None:
        self.campaign, self.key, self.query = campaign, key, query
        self.game, self.words = campaign.game(), campaign.words()
        self.entry = self.entries(self.game).get(query.get("from", "") if key == NEW else key)
        if self.entry is None and (key != NEW or "from" in query):
            raise HTTPException(404)
        self.file = drafts.own_yaml(campaign, self.entry.where) if self.entry and key != NEW else None

    @abstractmethod
    def entries(self, game: Game) -> Mapping[str, Any]: ...

    @abstractmethod
    def values_of(self, entry: Any) -> Values: ...

    @abstractmethod
    def keys_of(self, values: Values) -> Keys:
        """What the file would say. Only the keys that differ from those of the opened form are written."""

    @abstractmethod
    def fields_at(self, path: KeyPath, problem: str, values: Values) -> Iterable[str]:
        """Those that wrote the value at `path`, of which the loader says the phrase `problem`."""

    @abstractmethod
    def fresh(self) -> Start:
        """A new file: a copy of `self.entry`, if there is one."""

    @abstractmethod
    def choices(self, values: Values) -> dict[str, Any]:
        """What the form offers."""

    @abstractmethod
    def preview(self, game: Game, key: str, deed: str) -> dict[str, Any]: ...

    def rearranged(self, values: Values, deed: str) -> Values:
        return values

    def parent(self) -> Any:
        """The entry that the file is laid over."""
        if not (extended := self.game.folders[1:]):
            return None
        load = _load_once if is_bundled(extended[0]) else load_game
        return self.entries(load(extended[0])).get(self.key)

    def tried(self, key: str, changes: Drafts, deed: str) -> AbstractContextManager[Game]:
        return drafts.tried(self.campaign, changes)

    def inherited(self) -> Keys:
        parent = self.parent() if self.file else None
        return self.keys_of(self.values_of(parent)) if parent else {}

    @classmethod
    async def respond(cls, request: Request) -> Response:
        campaign, sent = campaign_of(request), await posted(request)

        def work() -> Response:
            return cls(campaign, request.path_params["key"], request.query_params)._respond(request, sent)

        return await campaign.slowly(work, prints=(sent or {}).get("do") not in cls.simulations)

    @classmethod
    async def delete(cls, request: Request) -> Response:
        campaign, key = campaign_of(request), request.path_params["key"]
        editor = await campaign.slowly(lambda: cls(campaign, key, {}))
        if not (editor.file and editor.entry):
            raise HTTPException(404)

        def try_without() -> None:
            with drafts.tried(campaign, {}, without=editor.file):
                pass

        name, note = editor.words.say(editor.entry.name), f"web.without-{cls.folder}"
        unwanted = Unwanted(name, editor.file, note, f"{cls.address}/{quote(key)}", cls.address)
        return await ask_and_delete(request, unwanted, try_without=try_without)

    @cached_property
    def _start(self) -> Start:
        if self.key == NEW:
            return self.fresh()
        data = drafts.contents(self.campaign, self.file) if self.file else b""
        return Start(data, self.values_of(self.entry))

    def _respond(self, request: Request, sent: Values | None) -> Response:
        locked = self.key != NEW and not self.file
        if locked and sent is not None:  # only its buttons work
            sent = self._opened() | {"do": "" if sent.get("do") == "save" else sent.get("do", "")}
        deed = (sent or {}).get("do", "")
        values = self._opened() if sent is None else self.rearranged(sent, deed)
        shown: dict[str, Any] = {"error": None, "preview": None, "unsaved": True, "warnings": None}
        key, faulty = self.key, set[str]()
        changes: Drafts = {}
        try:
            key, changes = self._drafted(values)
            with self.tried(key, changes, deed) as game:
                if deed == "save":
                    drafts.save(self.campaign, changes)
                    return see(f"{self.address}/{quote(key)}")
                shown |= {"unsaved": bool(changes), "warnings": self._warnings(game, key)}
                shown["preview"] = self.preview(game, key, deed)
        except InputError as error:
            shown["error"] = self.campaign.told(error)
            faulty = self._faulty(key, changes, deed, values)
        shown |= {"key": self.key, "is_new": self.key == NEW, "file": self.file, "locked": locked}
        shown |= {"game": self.game, "entry": self.entry, "values": values, "deed": deed, "faulty": faulty}
        return page(request, self.template, 422 if deed == "save" else 200, **shown, **self.choices(values))

    def _opened(self) -> Values:
        return self._start.values | {"checksum": fingerprint(self._start.data)}

    def _drafted(self, values: Values) -> tuple[str, Drafts]:
        start, key = self._start, self.key
        if self._has_lost_its_name(values):
            raise InputError.at(NOWHERE, "prepare.needs-a-name")
        if key == NEW:
            key = self._free_id(values.get("name", ""))
        name = self._file_for(key)
        if values.get("checksum") != fingerprint(start.data):
            raise drafts.stale(name)
        before, after = self.keys_of(start.values), self.keys_of(values)
        if self.key != NEW and before == after:
            return key, {}
        edit = Edit(drafts.meaning_in(self.game, self.shape), self.words.lang if self.file else None)
        with refusals_at(Where.file(name)):
            data = edit.applied(start.data, before, after, self.inherited())
        return key, {**start.beside, name: drafts.redrafted(start.data, data) if self.file else Draft(data)}

    def _has_lost_its_name(self, values: Values) -> bool:
        """A browser lets spaces pass for one."""
        return not values.get("name") and bool(self._start.values.get("name"))

    def _file_for(self, key: str) -> str:
        return self.file or f"{self.folder}/{key}.yaml"

    def _faulty(self, key: str, changes: Drafts, deed: str, values: Values) -> set[str]:
        """The fields to mark. The draft is tried once more, laid out so that a line means one value."""
        if self._has_lost_its_name(values):
            return {"name"}
        if (name := self._file_for(key)) not in changes:
            return set()
        paths: dict[int, KeyPath] = {}
        try:
            data, paths = one_value_a_line(changes[name].data, drafts.meaning_in(self.game, self.shape))
            with self.tried(key, {**changes, name: Draft(data)}, deed):
                return set()
        except InputError as error:
            return {
                field
                for where, message, _ in error.problems
                if Path(where.source.path).as_posix().endswith(name) and (path := paths.get(where.line))
                for field in self.fields_at(path, message.key, values)
            }

    def _free_id(self, name: str) -> str:
        """Nor that of an empty file, which takes away a bundled entry."""
        taken = [*self.entries(self.game)]
        while exists(self.campaign.path(self.folder, f"{(key := free_id(name, taken))}.yaml")):
            taken.append(key)
        return key

    def _warnings(self, game: Game, key: str) -> InputError | None:
        source = self.entries(game)[key].where.source
        own = [each for each in game.warnings if each.where.source.path == source.path]
        folder = game.folders[0] if game.folders != self.game.folders else None
        return self.campaign.told(InputError(own), folder) if own else None
