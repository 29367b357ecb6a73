"""The campaign's fights in play, and the keys of their seats."""

import asyncio
import hashlib
import hmac
import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException

from deckgen.files.disk import exists, listing
from deckgen.game import Game, Setup
from deckgen.live import set_up
from deckgen.web.campaign import LOGS, PRIVATE, Campaign
from deckgen.web.guard import same
from deckgen.web.table.journal import Journal
from deckgen.web.table.sitting import Plan, Seat, Sitting, digest
from deckgen.words import InputError, Lang, Where, slug

_FIGHTS = f"{PRIVATE}/fights"


class Listed(NamedTuple):
    name: str
    plan: Plan


class Tables:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._open: dict[str, Sitting] = {}
        self._opening = asyncio.Lock()

    def listed(self) -> list[Listed]:
        """The latest first."""
        paths = sorted(listing(self._campaign.path(_FIGHTS)), key=lambda path: -path.stat().st_mtime_ns)
        return [Listed(path.stem, plan) for path in paths if (plan := self._plan(path.stem))]

    def set_up(self, scenario: str, lang: Lang | None = None) -> tuple[Game, Setup]:
        """Only the game's own scenarios, since a name from a form must not lead to any file."""
        game = self._campaign.game()
        if scenario not in game.scenarios:
            raise InputError.at(Where.file(scenario[:60]), "table.no-such-scenario")
        return set_up(game.model_copy(update={"lang": lang or self._campaign.words().lang}), scenario)

    def begin(self, scenario: str, seats: Mapping[str, Seat], *, teach: bool = False) -> str:
        """Gives the new fight's name. Whoever has no seat is played here."""
        game, setup = self.set_up(scenario)
        names = (f"{slug(scenario)}-{number}" for number in count(1))
        name = next(each for each in names if not (exists(self._journal(each)) or exists(self._log(each))))
        seated = {each.name: seats.get(each.name, "here") for each in setup.fighters}
        title = game.scenarios[scenario].name.of(game.lang)
        plan = Plan(scenario, title, game.lang, seated, secrets.token_hex(8), digest(game, setup), teach)
        Journal(self._journal(name)).append(plan._asdict())
        return name

    async def sitting(self, name: str) -> Sitting:
        if name not in self._open:
            async with self._opening:
                if name not in self._open:
                    self._open[name] = await asyncio.to_thread(self._resume, name)
        return self._open[name]

    def seat_key(self, plan: Plan, who: str) -> str:
        """Worked out from the host's, so that it outlives a restart and is stored nowhere."""
        return hmac.new(
            self._campaign.key.encode(), f"{plan.salt} {who}".encode(), hashlib.sha256
        ).hexdigest()[:24]

    def seated(self, name: str, key: str) -> str:
        """Whose seat the key opens."""
        plan = self._open[name].plan if name in self._open else self._plan(name)
        for who, seat in plan.seats.items() if plan else ():
            if plan and seat == "phone" and same(key, self.seat_key(plan, who)):
                return who
        raise HTTPException(404)

    def kept_in(self, name: str) -> tuple[Plan, str]:
        """A fight's plan, and its journal's name within the campaign."""
        if (plan := self._plan(name)) is None:
            raise HTTPException(404)
        return plan, self._journal(name).relative_to(self._campaign.folder).as_posix()

    def forget(self, name: str) -> None:
        if sitting := self._open.pop(name, None):
            sitting.close()

    def close(self) -> None:
        for sitting in self._open.values():
            sitting.close()

    def _resume(self, name: str) -> Sitting:
        plan, _ = self.kept_in(name)
        game, setup = self.set_up(plan.scenario, plan.lang)
        if [each.name for each in setup.fighters] != list(plan.seats):
            raise InputError.at(Where.file(plan.title), "table.no-longer-fits", log=self._log(name).name)
        return Sitting(Journal(self._journal(name)), self._log(name), game, setup)

    def _plan(self, name: str) -> Plan | None:
        with (
            suppress(InputError, OSError, ValueError, TypeError),
            self._journal(slug(name)).open("rb") as file,
        ):
            return Plan(**json.loads(file.readline())) if name == slug(name) else None
        return None

    def _journal(self, name: str) -> Path:
        return self._campaign.path(_FIGHTS, f"{name}.jsonl")

    def _log(self, name: str) -> Path:
        return self._campaign.path(LOGS, f"{name}.csv")
