"""`/fights`: a scenario's form, beside the game master's page and its odds."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deckgen.bots.run import Audience, Plan, prepare
from deckgen.check import Unreadable
from deckgen.dice import Dice
from deckgen.dice.conversion import convert_level
from deckgen.game import ORDERS, Game, Role, Scenario
from deckgen.loading.icons import RPG_PREFIX, glyph
from deckgen.logs.carry import NextScenario
from deckgen.logs.writing.records import as_yaml, keys_of
from deckgen.printing.layout import PrintJob
from deckgen.printing.layout.pages.briefing import briefing_pages
from deckgen.printing.scenarios import under_rules_of
from deckgen.web.page import campaign_of, page
from deckgen.web.prepare import fight_form, logbook
from deckgen.web.prepare.drafts import Draft
from deckgen.web.prepare.drawings import drawn, emblems, font_sheet
from deckgen.web.prepare.editor import Editor, Start, Values, free_id
from deckgen.web.prepare.faults import KeyPath
from deckgen.web.prepare.fight_form import GROUPS, FightForm
from deckgen.web.prepare.home import dice_choices
from deckgen.web.prepare.yaml_edits import Keys
from deckgen.words import NOWHERE, InputError, Message

_DONE_BY_THE_FORM = ("carry.one-side", "carry.nobody")


class FightEditor(Editor):
    address, template, folder, shape = "/fights", "prepare/fight.html", "scenarios", Scenario
    simulations = ("odds", "suggestions")
    to_do: tuple[Message, ...] = ()

    def entries(self, game: Game) -> Mapping[str, Scenario]:
        return game.scenarios

    def values_of(self, entry: Scenario) -> Values:
        return fight_form.values_of(self.game, self.words, entry)

    def keys_of(self, values: Values) -> Keys:
        return FightForm(self.game, self.words, values).keys()

    def fields_at(self, path: KeyPath, problem: str, values: Values) -> list[str]:
        return FightForm(self.game, self.words, values).fields_at(path, problem)

    def fresh(self) -> Start:
        if "after" in self.query:
            return self._following(self.query["after"])
        if self.entry:
            return self._start_of(self._as_written(self.entry))
        if not (self.game.systems and self.game.characters):
            raise InputError.at(
                NOWHERE, "prepare.nobody-to-fight" if self.game.systems else "prepare.no-fights"
            )
        own, others = self.campaign.own_first(self.game.characters.values())
        hero = [*own, *others][0].id
        first = {"character": hero, "side": self.words("prepare.heroes-id"), "intention": self._intention()}
        return self._with_foes(
            {
                "name": self.words("prepare.new-fight"),
                "system": self.game.systems[0],
                "cast": [first],
            }
        )

    def _following(self, log: str) -> Start:
        """Nothing is saved yet: those left standing may have nobody to fight."""
        path = logbook.log_named(self.campaign, log)
        if isinstance(fight := logbook.refereed(self.campaign, path), Unreadable):
            raise self.campaign.told(InputError(fight.problems))
        name = self.words("prepare.after", fight=fight.log.title or path.stem)
        file = self.campaign.path(self.folder, f"{free_id(name, self.game.scenarios)}.yaml")
        following = NextScenario(fight.game, fight.log, fight.ruling.outcome, self.words, file)
        self.to_do = tuple(each for each in following.to_do if each.key not in _DONE_BY_THE_FORM)
        keys = yaml.safe_load(following.files.pop(file.name)) | {"name": name}
        keys["cast"] = keys["cast"] or []
        # A game's scenario can name only the game's characters, so the log's guests join them.
        guests: dict[str, str] = {}
        for guest in following.files:
            guests[guest] = free_id(Path(guest).stem, [*self.game.characters, *guests.values()])
        for role in keys["cast"]:
            role["character"] = guests.get(role["character"], role["character"])
        start = self._start_of(keys) if following.is_contested else self._with_foes(keys)
        files = {
            key: self._on_own_dice(following.files[guest], fight.log.dice) for guest, key in guests.items()
        }
        return start._replace(beside={f"characters/{key}.yaml": Draft(data) for key, data in files.items()})

    def _on_own_dice(self, character: bytes, played: Dice) -> bytes:
        """A guest's skills are in the log's dice, and the folder's files are read in the folder's."""
        keys = yaml.safe_load(character)
        skills = {key: convert_level(level, played, self.game.dice) for key, level in keys["skills"].items()}
        return as_yaml(keys | {"skills": skills}).encode()

    def _with_foes(self, keys: dict[str, Any]) -> Start:
        side = free_id(self.words("prepare.foes"), [role.get("side", "") for role in keys["cast"]])
        foe = {"character": self._foe(), "side": side, "intention": self._intention(), "gm": True}
        cast: list[Any] = [*keys["cast"], foe]
        sides = {role["side"]: self.words.label(role["side"]) for role in cast if "side" in role}
        return self._start_of(
            {key: each for key, each in keys.items() if key != "cast"} | {"sides": sides, "cast": cast}
        )

    def _start_of(self, keys: dict[str, Any]) -> Start:
        """Read without the loader's checks, since it need not be a whole fight yet."""
        plain = yaml.safe_load(as_yaml(keys))
        cast = tuple(Role.model_validate(each) for each in plain["cast"])
        for role, is_usual in zip(
            plain["cast"], fight_form.unnamed(self.game, self.words, cast), strict=True
        ):
            if is_usual:  # or it would outlast a change of character
                role.pop("name", None)
        settings = Scenario.model_validate(plain | {"cast": [{"character": "x"}] * 2})
        return Start(as_yaml(plain).encode(), self.values_of(settings.model_copy(update={"cast": cast})))

    def _as_written(self, scenario: Scenario) -> dict[str, Any]:
        """A role's `hand` lists only what changes."""

        def written(role: Role) -> Role:
            whole = self.game.characters[role.character].hand if role.hand else {}
            changes = {key: n for key, held in whole.items() if (n := role.hand.get(key, 0)) != held}
            return role.model_copy(update={"hand": changes})

        return keys_of(scenario.model_copy(update={"cast": tuple(map(written, scenario.cast))}))

    def _foe(self) -> str:
        foes = [role.character for each in self.game.scenarios.values() for role in each.cast if role.gm]
        return [*foes, *self.game.characters, "foe"][0]

    def _intention(self) -> str:
        return self.words("simulate.intention") if self.game.has_cards else ""

    def rearranged(self, values: Values, deed: str) -> Values:
        verb, group, row = [*deed.split(), "", "", ""][:3]
        if verb == "remove" and group in GROUPS:
            return fight_form.without_row(values, group, row)
        if verb != "add" or group not in GROUPS:
            return values
        if group != "cast":
            return fight_form.with_row(values, group, {})
        sides, is_foe = values.get("sides", "").split() or [""], row == "foe"
        own, others = self.campaign.own_first(self.game.characters.values())
        absent = [each.id for each in (*own, *others) if each.id not in values.values()]
        if is_foe:
            role = {"character": self._foe(), "side": sides[-1], "gm": "on"}
        else:
            role = {"character": absent[0] if absent else self._foe(), "side": sides[0]}
        return fight_form.with_row(values, group, role | {"decisive": "on"})

    def choices(self, values: Values) -> dict[str, Any]:
        game, words = self.game, self.words
        own, others = self.campaign.own_first(game.characters.values())
        return {
            "form": FightForm(game, words, values),
            "characters": [(each.id, words.say(each.name)) for each in (*own, *others)],
            "skills": [(key, words.label(key)) for key in sorted(game.rolled_skills)],
            "orders": [(key, words(f"order.title-{key}")) for key in ORDERS],
            "dice": dice_choices(game),
            "emblems": [(name, f"{name.removeprefix(RPG_PREFIX)} {glyph(name)}") for name in emblems()],
            "to_do": self.to_do,
        }

    def preview(self, game: Game, key: str, deed: str) -> dict[str, Any]:
        if deed in self.simulations:
            run, _ = prepare(game, self.words, Plan(scenario=key, suggest=deed == "suggestions"))
            return {"pages": [], "fonts": font_sheet([]), "odds": run(Audience())}
        # The copy that it was tried in has no fonts or templates.
        game = self.game.model_copy(
            update={"characters": game.characters | self.game.characters, "scenarios": game.scenarios}
        )
        scenario = game.scenarios[key]
        job = under_rules_of(PrintJob(game, self.words), scenario)
        pages = [drawn(*each.size, each.shapes) for each in briefing_pages(job, scenario)]
        return {"pages": pages, "fonts": font_sheet(pages), "odds": None}


async def fights(request: Request) -> Response:
    game = (campaign := campaign_of(request)).game()
    own, others = campaign.own_first(game.scenarios.values())
    return page(request, "prepare/fights.html", game=game, own=own, others=others)


ROUTES = [
    Route("/fights", fights),
    Route("/fights/{key}", FightEditor.respond, methods=["GET", "POST"]),
    Route("/fights/{key}/delete", FightEditor.delete, methods=["GET", "POST"]),
]
