"""The fight that a sheet was printed for, with its fighters as they then were."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from deckgen.engine.volley.library import library
from deckgen.files import exists
from deckgen.game import SYSTEMS, Fighter, Game, Log, Scenario
from deckgen.loading.dice import on_chosen_dice
from deckgen.loading.folders import YAML
from deckgen.logs import copies
from deckgen.logs.marked.marks import MarkedPage
from deckgen.logs.marked.plan import Block, Numbers, Plan, Volleys
from deckgen.logs.reading.file import SCENARIO, split_log_text
from deckgen.logs.reading.games import game_of
from deckgen.logs.reading.scene import Scene, scenario_named
from deckgen.logs.writing import as_csv
from deckgen.words import InputError, Refusal
from deckgen.words.problems import refusals_at


def game_of_sheet(page: MarkedPage, folder: Path, load: Callable[[Path | None], Game]) -> Game:
    """As for a log in `folder`."""
    settings = as_csv([["game", page.plan.game], [SCENARIO, page.plan.scenario]])
    try:
        return game_of(split_log_text(settings), folder, load)
    except InputError as error:
        if error.problems[0].message.key != "logs.no-such-game":
            raise
        raise InputError.at(page.where, "photos.no-such-game", name=page.plan.game) from None


def printed_setup(
    game: Game, pages: Sequence[MarkedPage], folders: Sequence[Path]
) -> tuple[Game, Log, list[str]]:
    """The game on the sheet's dice, the log without its play, and who has changed since it was printed.

    A scenario's file is looked for in `folders`.
    """
    plan = pages[0].plan
    with refusals_at(pages[0].where):
        if plan.system not in SYSTEMS:
            raise Refusal("photos.bad-codes")
        game, scenario = scenario_named(
            on_chosen_dice(game, plan.dice), *_scenario_place(plan, game, folders)
        )
        log = Scene(game, scenario, SYSTEMS[plan.system], plan.lang, 0).setup
        if {*(cast := [each.name for each in log.fighters])} != {*plan.fighters}:
            raise Refusal("photos.other-cast", scenario=plan.scenario, printed=plan.fighters, now=cast)
    if isinstance(plan.play, Volleys):
        plays = (page.plan.play for page in reversed(pages))
        blocks = {each.who: each for play in plays if isinstance(play, Volleys) for each in play.blocks}
        fighters = [_as_printed(game, scenario, each, blocks.get(each.name)) for each in log.fighters]
        log = replace(log, volley=plan.play.beats)
    else:
        speeds = dict(zip(plan.fighters, plan.play.speeds, strict=False))
        fighters = [_as_quick(each, *speeds.get(each.name, (None, None))) for each in log.fighters]
    changed = [now.name for now, then in zip(log.fighters, fighters, strict=True) if now is not then]
    return game, replace(log, fighters=tuple(fighters)), changed


def _scenario_place(plan: Plan, game: Game, folders: Sequence[Path]) -> tuple[Path, str]:
    """A scenario from a file is its copy beside the printed sheet, or else the file itself."""
    name = Path(plan.scenario)
    if plan.scenario in game.scenarios:
        return folders[0], plan.scenario
    if name.suffix in YAML:
        for each in copies.scenario_files(name):
            for folder in folders:
                if exists(folder / each):
                    return folder, each
        raise Refusal("photos.no-scenario-file", name=name.name)
    raise Refusal("photos.no-scenario", name=plan.scenario, game=game.name)


def _as_quick(fighter: Fighter, dex: int | None, actions: int | None) -> Fighter:
    same = (fighter.dex, fighter.actions) == (dex, actions)
    return fighter if same else replace(fighter, dex=dex, actions=actions)


def _as_printed(game: Game, scenario: Scenario, fighter: Fighter, block: Block | None) -> Fighter:
    """With the numbers, cards and Tactics that they played with, where those are no longer theirs."""
    character = fighter.character
    if character is None or block is None:
        return fighter
    tactics = [key for own in block.tactics.values() for key in own if key in game.tactics]
    known = library(game, character)
    hand = {key: held for key, held in zip(block.tactics, block.held, strict=False) if key in game.maneuvers}
    same_hand = hand == {key: held for key, held in character.hand.items() if held}
    if Numbers.of(character) == block.numbers and {*known} == {*tactics} and same_hand:
        return fighter
    where = copies.place_of_copy(block.who, game, character, scenario)  # so they go beside the transcript
    bare = {"hand": hand, "host_skills": {}, "learned": (), "barred": (), "where": where}
    then = character.model_copy(update=block.numbers._asdict() | bare)
    allowed = library(game, then)
    learned = tuple(key for key in tactics if key not in allowed)
    barred = tuple(key for key in allowed if key not in tactics)
    return replace(fighter, character=then.model_copy(update={"learned": learned, "barred": barred}))
