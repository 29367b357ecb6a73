"""`/heroes`: a character's form, beside their real cards and playbook."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deckgen.files import Map, Problems
from deckgen.files.disk import source_of
from deckgen.files.fields import split_items
from deckgen.files.yaml import parse
from deckgen.game import Character, Game
from deckgen.loading.characters import loose_reader
from deckgen.loading.lexicon import defined, traits
from deckgen.loading.spellings import Spellings
from deckgen.logs.writing.records import as_yaml, character_file
from deckgen.printing.content.decks import character_deck
from deckgen.printing.content.library import describe_library
from deckgen.printing.layout.cards.painting import paint_cards, trimmed
from deckgen.printing.layout.pages.playbook import playbook_pages
from deckgen.web.page import campaign_of, page
from deckgen.web.prepare.drafts import Drafts
from deckgen.web.prepare.drawings import drawn, emblems, font_sheet
from deckgen.web.prepare.editor import Editor, Start, Values
from deckgen.web.prepare.faults import KeyPath
from deckgen.web.prepare.yaml_edits import Keys
from deckgen.words import Text

NUMBERS = ("wounds", "armour", "power", "dex", "actions")
_LISTS = ("training", "gear")
_MOST_LEVELS_LISTED = 25
_USUAL = {"dex": 10, "actions": 2}  # so that a new hero can fight in every system


def levels_of(game: Game, character: Character) -> dict[str, int]:
    """The skills that their file gives, in the dice in play."""
    written = character.written_skills.items()
    return {
        key: each.level if each.dice in (None, game.dice) else character.level(key) for key, each in written
    }


class HeroEditor(Editor):
    address, template, folder, shape = "/heroes", "prepare/hero.html", "characters", Character

    def entries(self, game: Game) -> Mapping[str, Character]:
        return game.characters

    def fresh(self) -> Start:
        if self.entry:
            fitted = self.entry.model_copy(
                update={"skills": levels_of(self.game, self.entry), "host_skills": {}}
            )
            return Start(character_file(fitted, self.game.power), self.values_of(self.entry))
        name = self.words("prepare.new-hero")
        usual: dict[str, Any] = {"name": Text(name, name), **_USUAL}
        blank = Character.model_construct(**usual, hand=self.game.hand, power=self.game.power)
        return Start(as_yaml(usual).encode(), self.values_of(blank))

    def parent(self) -> Character | None:
        if self.entry and self.entry.extends:
            known = self.game.characters
            return known.get(defined("character", known)(Path(self.entry.extends).stem))
        parent: Character | None = super().parent()
        return parent

    def inherited(self) -> Keys:
        """A hand is written whole, since the parent's may be only the game's standard one."""
        return {**super().inherited(), "hand": None}

    def tried(self, key: str, changes: Drafts, deed: str) -> AbstractContextManager[Game]:
        """Between keystrokes only the hero is read: loading the whole game would double the wait."""
        if deed == "save" or not changes or (self.file and self.parent()):
            return super().tried(key, changes, deed)
        game, problems, [(name, draft)] = self.game, Problems(), changes.items()
        node = parse(source_of(self.campaign.path(name), draft.data), problems)
        assert isinstance(node, Map)
        node = Spellings(game.terms, problems).standard(node, Character)
        hero = loose_reader(game, self.campaign.folder, False, problems).read(key, node, node.where)
        return nullcontext(game.model_copy(update={"warnings": problems.settle(), "characters": {key: hero}}))

    def values_of(self, entry: Character) -> Values:
        say, usual = self.words.say, {"armour": 0, "power": self.game.power}
        values = {"name": say(entry.name), "text": say(entry.text), "icon": entry.icon or ""}
        numbers = {key: getattr(entry, key) for key in NUMBERS}
        values |= {key: str(n) for key, n in numbers.items() if n not in (None, usual.get(key))}
        values |= {f"skill.{key}": str(level) for key, level in levels_of(self.game, entry).items()}
        values |= {f"hand.{key}": str(entry.hand.get(key, 0)) for key in self.game.maneuvers}
        for kind in _LISTS:
            held, wanted = getattr(entry, kind), self._wanted(kind)
            values |= {f"{kind}.{key}": "on" for key in held if key in wanted}
            values[kind] = ", ".join(self.words.term(key) for key in held if key not in wanted)
        return values

    def keys_of(self, values: Values) -> Keys:
        skills = _under("skill", values)
        if values.get("other-skill") and values.get("other-level"):
            skills[values["other-skill"]] = values["other-level"]
        keys: dict[str, Any] = {key: values.get(key) for key in ("name", "text", "icon", *NUMBERS)}
        keys["skills"] = skills
        for kind in _LISTS:
            others = map(str.strip, split_items(values.get(kind, "")))
            keys[kind] = [*(key for key in self._wanted(kind) if values.get(f"{kind}.{key}")), *others]
        keys["hand"] = {key: values.get(f"hand.{key}") or "0" for key in self.game.maneuvers}
        return {key: value or None for key, value in keys.items()}

    def fields_at(self, path: KeyPath, problem: str, values: Values) -> list[str]:
        match path:
            case ("skills", skill, *_):
                return [f"skill.{skill}"] if values.get(f"skill.{skill}") else ["other-skill", "other-level"]
            case ("hand", maneuver, *_):
                return [f"hand.{maneuver}"]
            case ("hand",):
                return [f"hand.{maneuver}" for maneuver in self.game.maneuvers]
        return [str(path[0])]

    def choices(self, values: Values) -> dict[str, Any]:
        game, words, dice = self.game, self.words, self.game.dice
        skills = {key: words.label(key) for key in self._wanted("skill")}
        hosts = {key: words.say(name) for key, name in game.host_skills.items() if key not in skills}
        skills |= {key: words.label(key) for key in _under("skill", values) if key not in hosts}
        levels = dice.levels if len(dice.levels) <= _MOST_LEVELS_LISTED else ()
        return {
            "skills": skills,
            "host_skills": hosts,
            "has_host_skills": any(values.get(f"skill.{key}") for key in hosts),
            "levels": [(str(level), dice.level_text(level)) for level in levels],
            "lists": {kind: self._wanted(kind) for kind in _LISTS},
            "usual": {"wounds": game.wound_limit(None) or "", "armour": 0, "power": game.power},
            "numbers": NUMBERS,
            "emblems": emblems(),
        }

    def preview(self, game: Game, key: str, deed: str) -> dict[str, Any]:
        """Drawn by the campaign's own print job, which remembers every layer that has not changed."""
        job, hero = self.campaign.job(), game.characters[key]
        if hero.art and self.entry:
            hero = hero.model_copy(update={"art": self.entry.art})
        # An edit seldom changes a Maneuver, so those come last.
        deck = sorted(character_deck(job.game, job.words, hero), key=lambda card: card.kind == "maneuver")
        printed = paint_cards(job, deck)
        cards = [drawn(*trimmed(each.front)) for each in {each.hash: each for each in printed}.values()]
        pages = playbook_pages(job, hero) if game.maneuvers else []
        playbook = [drawn(*each.size, each.shapes) for each in pages]
        library = describe_library(job.game, job.words, hero)
        return {
            "cards": cards,
            "playbook": playbook,
            "library": library,
            "fonts": font_sheet(cards + playbook),
        }

    def _wanted(self, kind: str) -> list[str]:
        return list(traits(self.game.tactics.values(), self.game.terms)[kind].wanted)


def _under(prefix: str, values: Values) -> Values:
    named = ((name.partition("."), value) for name, value in values.items() if value)
    return {key: value for (start, _, key), value in named if start == prefix and key}


async def heroes(request: Request) -> Response:
    campaign = campaign_of(request)
    own, others = campaign.own_first(campaign.game().characters.values())
    return page(request, "prepare/heroes.html", own=own, others=others)


ROUTES = [
    Route("/heroes", heroes),
    Route("/heroes/{key}", HeroEditor.respond, methods=["GET", "POST"]),
    Route("/heroes/{key}/delete", HeroEditor.delete, methods=["GET", "POST"]),
]
