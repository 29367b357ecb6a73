"""Boards and tokens as whole pages: for any fight of a game, or for one scenario."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from deckgen.content.tokens import Chit, chits, initials
from deckgen.layout.boards.duel import duel_board, duel_key, turn_track
from deckgen.layout.boards.mat import mat, mat_key
from deckgen.layout.boards.pieces import fighter_color, tinted
from deckgen.layout.boards.slots import slot_board, slot_key
from deckgen.layout.boards.tiles import GAP, Aside, lay_out
from deckgen.layout.boards.tokens import token_blocks, token_key
from deckgen.layout.boards.zones import Zone, zone_strip
from deckgen.layout.drawing import Drawing, Page
from deckgen.layout.press import Press
from deckgen.layout.sheets.frame import Frame
from deckgen.layout.text.names import as_title
from deckgen.load.cast import scenario_cast
from deckgen.model.log import Fighter
from deckgen.model.scenario import Scenario
from deckgen.model.systems import ORDERS, Order


def board_pages(press: Press) -> list[Page]:
    """Every board of the game's systems."""
    game, pages = press.game, []
    if "volley" in game.systems:
        pages += mat_pages(press, game.players)
        pages += zone_pages(press) if game.has_zones else []
    if "slots" in game.systems:
        pages += [page for order in ORDERS for page in slot_pages(press, [order])]
        for scenario in game.scenarios.values():
            cast = scenario_cast(game, scenario, press.words.lang)
            if all(each.dex is not None and each.actions for each in cast):
                pages += slot_pages(press, ORDERS, cast, press.words.say(scenario.name))
    return pages + (duel_pages(press) if "duel" in game.systems else [])


def token_pages(press: Press) -> list[Page]:
    """Enough tokens for any fight of the game, with their key."""
    frame = _frame(
        press, press.words("boards.tokens"), press.words("boards.tokens-text"), "kind-token", False
    )
    return lay_out(frame, *_tokens(frame, chits(press.game, press.words, press.game.systems)))


def scenario_pages(press: Press, scenario: Scenario, mats: bool = True) -> list[Page]:
    """A mat a player, then one sheet that holds the shared board and the tokens if they fit on it."""
    game, words = press.game, press.words
    cast, name = scenario_cast(game, scenario, words.lang), words.say(scenario.name)
    needed = chits(game, words, [scenario.system], cast)
    if scenario.system == "slots":
        return slot_pages(press, [scenario.order], cast, name, needed)
    if scenario.system == "duel":
        return duel_pages(press, cast if len(cast) == 2 else (), needed)
    pages = []
    for index, (role, fighter) in enumerate(zip(scenario.cast, cast, strict=True)):
        if mats and not role.gm:
            title = words("boards.mat-of", name=as_title(fighter.name), letter=initials(cast, 0)[index])
            pages += _mat(press, title, index, fighter, words.say(role.intention))
    if not game.has_zones:
        frame = _frame(press, words("boards.tokens"), words("boards.tokens-text"), "kind-token")
        return pages + lay_out(frame, *_tokens(frame, needed))
    return pages + zone_pages(press, _zones(press, scenario), needed)


def mat_pages(press: Press, players: int) -> list[Page]:
    name = press.words("boards.mat")
    titles = (press.words("boards.mat-of", name=name, letter=letter) for letter in initials((), players))
    return [page for index, title in enumerate(titles) for page in _mat(press, title, index)]


def zone_pages(press: Press, zones: Sequence[Zone] = (), tokens: Sequence[Chit] = ()) -> list[Page]:
    title = press.words("boards.zones-and-tokens" if tokens else "boards.zones")
    frame = _frame(press, title, press.words("boards.zones-text"), "kind-zone")
    below = _tokens(frame, tokens)
    room = frame.body._replace(height=frame.body.height - sum(each.height + GAP for each in below))
    return lay_out(frame, zone_strip(press, room, zones), *below)


def slot_pages(
    press: Press,
    orders: Sequence[Order],
    cast: Sequence[Fighter] = (),
    name: str = "",
    tokens: Sequence[Chit] = (),
) -> list[Page]:
    """A board in each of `orders`, blank if there is no cast."""
    words = press.words
    title = words("boards.slots-of" if name else f"boards.slots-{orders[0]}", name=as_title(name))
    text = words("boards.slots-cast" if cast else "boards.slots-blank")
    boards = [slot_board(press, order, cast) for order in orders]

    def pages(frame: Frame) -> list[Page]:
        aside = Aside(slot_key(press, frame.body.width))
        return lay_out(frame, *boards, aside, *token_blocks(press, tokens, frame.body))

    return _fewest(_frame(press, title, text, "kind-slots"), pages)


def duel_pages(press: Press, pair: Sequence[Fighter] = (), tokens: Sequence[Chit] = ()) -> list[Page]:
    frame = _frame(press, press.words("boards.duel"), press.words("boards.duel-text"), "kind-duel")
    track, aside = turn_track(press, frame.body.width), Aside(duel_key(press, frame.body.width))
    return lay_out(frame, duel_board(press, pair), track, aside, *token_blocks(press, tokens, frame.body))


def _frame(press: Press, title: str, subtitle: str, icon: str, landscape: bool = True) -> Frame:
    return Frame(press, title, subtitle, icon, landscape, compact=True)


def _mat(
    press: Press, title: str, index: int, fighter: Fighter | None = None, intention: str = ""
) -> list[Page]:
    game, color = press.game, fighter_color(index)
    text = press.words("boards.mat-text", cards=game.volley, seconds=game.volley * game.seconds_per_card)

    def pages(frame: Frame) -> list[Page]:
        board = mat(press, frame.body.width, color, fighter, intention)
        return lay_out(frame, board, Aside(mat_key(press, min(board.width, frame.body.width), color)))

    return _fewest(replace(_frame(press, title, text, game.icon), accent=tinted(press, color).accent), pages)


def _fewest(frame: Frame, pages: Callable[[Frame], list[Page]]) -> list[Page]:
    """Landscape, unless portrait takes fewer sheets."""
    landscape = pages(frame)
    return (
        landscape if len(landscape) == 1 else min(landscape, pages(replace(frame, landscape=False)), key=len)
    )


def _tokens(frame: Frame, tokens: Sequence[Chit]) -> list[Drawing]:
    """The key comes first, so that it stays on the sheet when the tokens are cut off."""
    press, body = frame.press, frame.body
    return [
        *token_key(press, tokens, body.width, 4 if frame.landscape else 3),
        *token_blocks(press, tokens, body),
    ]


def _zones(press: Press, scenario: Scenario) -> list[Zone]:
    say = press.words.say
    placed = [role.zone for role in scenario.cast if role.zone is not None]
    if not scenario.zones and not placed:
        return []
    names = [say(name) for name in scenario.zones] or [""] * (max(placed) + 1)
    zones = []
    for number, name in enumerate(names, 1):
        here = [role.name for role in scenario.cast if role.zone == number]
        zones.append(Zone(name, press.words("boards.starts", names=here) if here else ""))
    return zones
