"""`/`: the game, its dice, language and paper, and the ways into the rest."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deckgen.dice import bundled_dice
from deckgen.files import Map, Problems, read_map
from deckgen.files.bundle import GAMES, bundled_games, is_bundled
from deckgen.game import Character, Game
from deckgen.game.game import Settings
from deckgen.game.paper import PAPERS
from deckgen.loading.folders import game_file, party_file, tactics_file
from deckgen.loading.game_files import read_settings
from deckgen.loading.lexicon import name_of
from deckgen.printing.staging import fingerprint
from deckgen.web.campaign import Campaign
from deckgen.web.page import campaign_of, page, see
from deckgen.web.prepare import drafts
from deckgen.web.prepare.drafts import GAME_FILE, Draft, Drafts
from deckgen.web.prepare.editor import Values, posted
from deckgen.web.prepare.heroes import levels_of
from deckgen.web.prepare.yaml_edits import Edit, Keys
from deckgen.words import LANGS, NOWHERE, InputError, Where
from deckgen.words.problems import refusals_at

_NUMBERS = ("tokens", "squad_bonus", "difficulty", "die")  # the keys of `game.yaml` that depend on its dice


def dice_choices(game: Game) -> list[tuple[str, str]]:
    """Those to which the game's numbers can be converted."""
    every = map(game.dice_named, dict.fromkeys([*game.own_dice, *bundled_dice()]))
    fitting = [each for each in every if each is game.written.dice or not each.definition.takes_die]
    return [(each.name, each.name) for each in fitting]


class SettingsForm:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self.game = campaign, campaign.game()
        path = game_file(folder := campaign.folder, "game")
        self._name, self._is_saved = path.name if path else GAME_FILE, path is not None
        self._data = drafts.contents(campaign, self._name) if path else drafts.first_settings(campaign)
        own = next(iter(read_settings(folder, Problems())[0].values())) if path else Map(NOWHERE)
        # A form can convert a hero's skills to other dice, but not a designer's cards or a table's cells.
        self.is_fixed = bool(path) and bool(
            len(self.game.folders) != 2
            or not is_bundled(self.game.folders[-1])
            or any([tactics_file(folder), game_file(folder, "matrix"), party_file(folder)])
            or own.keys() & _NUMBERS
        )
        self.values = {
            "game": self.game.folders[-1].name,
            "dice": self.game.dice.name if "dice" in own else "",
            "lang": self.game.lang if path else campaign.words().lang,
            "paper": self.game.print.paper,
            "checksum": fingerprint(self._data),
        }

    def save(self, sent: Values) -> None:
        if sent.get("checksum") != self.values["checksum"]:
            raise drafts.stale(self._name)
        fixed = {key: self.values[key] for key in ("game", "dice") if self.is_fixed}
        chosen = self.values | sent | fixed
        if not (fixed or chosen["game"] in bundled_games()):
            raise InputError.at(NOWHERE, "web.bad-request")
        before, after = _keys(self.values), _keys(chosen)
        if before["extends"] != after["extends"]:
            after = {**after, "edition": drafts.newest_edition(chosen["game"])}
        with refusals_at(Where.file(self._name)):
            data = Edit(drafts.meaning_in(self.game, Settings), None).applied(self._data, before, after, {})
        changes = {self._name: drafts.redrafted(self._data, data) if self._is_saved else Draft(data)}
        with drafts.tried(self._campaign, changes) as game:
            changes |= self._converted_heroes(game)
        with drafts.tried(self._campaign, changes):
            drafts.save(self._campaign, changes)
        self._campaign.follow_game_language()

    def suspects(self, sent: Values) -> set[str]:
        """A refusal lies in the files that would no longer load, and only these two can cause one."""
        is_current = sent.get("checksum") == self.values["checksum"]
        return {
            key
            for key in ("game", "dice")
            if is_current and sent.get(key, self.values[key]) != self.values[key]
        }

    def _converted_heroes(self, following: Game) -> Drafts:
        """A hero's file is read in the folder's dice, so 55 on a d100 would become +55 on 2d6."""
        converted, changes = self.game.on_dice(following.dice.name), {}
        edit = Edit(drafts.meaning_in(self.game, Character), None)
        for key, hero in self.game.characters.items():
            if name := drafts.own_yaml(self._campaign, hero.where):
                before = {"skills": levels_of(self.game, hero)}
                after = {"skills": levels_of(converted, converted.characters[key])}
                old = drafts.contents(self._campaign, name)
                with refusals_at(Where.file(name)):
                    if hero.skills_at.source is hero.where.source and before != after:
                        changes[name] = drafts.redrafted(old, edit.applied(old, before, after, {}))
        return changes


def _keys(values: Values) -> Keys:
    keys = {"extends": values["game"], "dice": values["dice"] or None, "lang": values["lang"] or None}
    return {**keys, "print": {"paper": values["paper"]}}


async def home(request: Request) -> Response:
    campaign, sent = campaign_of(request), await posted(request)
    form, error = SettingsForm(campaign), None
    if sent is not None:
        try:
            await campaign.slowly(lambda: form.save(sent))
            return see("/?saved")
        except InputError as refused:
            error = campaign.told(refused)
    words = campaign.words()
    langs = dict.fromkeys([*LANGS, words.lang, form.game.lang])
    return page(
        request,
        "prepare/home.html",
        422 if error else 200,
        game=form.game,
        values=form.values | {"lang": words.lang} | (sent or {}),
        is_fixed=form.is_fixed,
        games=[(key, words.say(name_of(read_map(GAMES / key / GAME_FILE)))) for key in bundled_games()],
        dice=dice_choices(form.game),
        langs=[(key, words(f"prepare.lang-{key}") if key in LANGS else key) for key in langs],
        papers=[(key, words(f"prepare.paper-{key}") if key.isalpha() else key.upper()) for key in PAPERS],
        folder=campaign.folder,
        saved="saved" in request.query_params and not error,
        error=error,
        faulty=form.suspects(sent) if sent else (),
    )


ROUTES = [Route("/", home, methods=["GET", "POST"])]
