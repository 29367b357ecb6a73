"""The table's addresses: `/play` to begin, `/table` for the game master, and `/seat` for a phone."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, cast, get_args

import segno
from markupsafe import Markup as Html
from starlette.background import BackgroundTask
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from deckgen.engine.match import Move, Overruling
from deckgen.files.fields import MOST_WOUNDS, as_whole
from deckgen.game import Status
from deckgen.web.deleting import Unwanted, ask_and_delete
from deckgen.web.page import campaign_of, html, page, see
from deckgen.web.table.screen import plays_for, screen
from deckgen.web.table.sitting import Seat, Sitting
from deckgen.web.table.tables import Tables
from deckgen.words import InputError, Refusal

HEARTBEAT = 15  # seconds, so that a phone can tell a quiet table from a lost one

Form = Mapping[str, Any]


class Viewer(NamedTuple):
    sitting: Sitting
    seat: str | None  # None for the game master
    address: str


def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


async def _viewer(request: Request) -> Viewer:
    tables, name, key = _tables(request), request.path_params["name"], request.path_params.get("key")
    seat = None if key is None else tables.seated(name, key)
    return Viewer(await tables.sitting(name), seat, f"/seat/{name}/{key}" if seat else f"/table/{name}")


async def lobby(request: Request) -> Response:
    return page(
        request, "table/lobby.html", game=campaign_of(request).game(), begun=_tables(request).listed()
    )


async def seating(request: Request) -> Response:
    tables, scenario = _tables(request), request.path_params["scenario"]
    _, setup = tables.set_up(scenario)
    if request.method == "GET":
        return page(request, "table/seating.html", setup=setup, lan=request.app.state.lan_address)
    form = await request.form()
    chosen = {each.name: form.get(f"seat-{at}") for at, each in enumerate(setup.fighters)}
    seats = {who: cast(Seat, seat) for who, seat in chosen.items() if seat in get_args(Seat)}
    return see(f"/table/{tables.begin(scenario, seats)}")


async def learn(request: Request) -> Response:
    """The first game: its first fighter against bots, with each step explained."""
    tables, game = _tables(request), campaign_of(request).game()
    scenario = game.first_game or next(iter(game.scenarios), "")
    _, *others = tables.set_up(scenario)[1].fighters
    return see(
        f"/table/{tables.begin(scenario, dict.fromkeys([each.name for each in others], 'bot'), teach=True)}"
    )


async def delete(request: Request) -> Response:
    tables, name = _tables(request), request.path_params["name"]
    plan, file = tables.kept_in(name)
    unwanted = Unwanted(f"{plan.title} ({name})", file, "web.without-sitting", "/play", "/play")
    return await ask_and_delete(request, unwanted, forget=lambda: tables.forget(name))


async def show(request: Request) -> Response:
    sitting, seat, address = await _viewer(request)
    shown = {"sitting": sitting, "address": address, "screen": Html(screen(sitting, seat))}
    if seat:
        return HTMLResponse(html("table/seat.html", sitting.words, seat=seat, **shown))
    return HTMLResponse(
        html("table/host.html", sitting.words, here="/play", codes=_codes(request, sitting), **shown)
    )


def _codes(request: Request, sitting: Sitting) -> list[tuple[str, str, str]]:
    """For each seat on a phone: whose it is, its address, and that as a QR code."""
    base = request.app.state.lan_address or str(request.base_url).rstrip("/")
    phones = [who for who, seat in sitting.plan.seats.items() if seat == "phone"]
    links = {
        who: f"{base}/seat/{sitting.name}/{_tables(request).seat_key(sitting.plan, who)}" for who in phones
    }
    return [
        (who, link, segno.make(link, error="m").svg_data_uri(scale=5, light="white"))
        for who, link in links.items()
    ]


async def events(request: Request) -> Response:
    """The whole screen, at once and after every change. So a page that reconnects has missed nothing."""
    sitting, seat, _ = await _viewer(request)

    async def stream() -> AsyncIterator[str]:
        while not sitting.closed:
            changed = sitting.changed
            yield f"retry: 1000\ndata: {json.dumps(screen(sitting, seat))}\n\n"
            while not changed.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), HEARTBEAT)
                if not changed.is_set():
                    yield "event: alive\ndata:\n\n"

    return StreamingResponse(stream(), media_type="text/event-stream")


async def tap(request: Request) -> Response:
    """Nothing is awaited between testing a ticket and spending it, so racing taps play once."""
    (sitting, seat, address), form = await _viewer(request), await request.form(max_files=0)
    if sitting.closed:
        raise HTTPException(404)
    try:
        if "who" in form and "overrule" not in form:
            _move(sitting, seat, form)
        elif seat is not None:
            raise HTTPException(403)
        elif form.get("version") == str(sitting.version):
            _direct(sitting, form)
    except (InputError, Refusal) as error:
        message = error.problems[0].message if isinstance(error, InputError) else error.message
        return PlainTextResponse(sitting.words.say(message), 422)

    async def save_log() -> None:
        sitting.save_log()

    if sitting.match.question is None:  # its log is linked at once
        sitting.save_log()
    answer = Response(status_code=204) if "x-script" in request.headers else see(address)
    answer.background = BackgroundTask(save_log)
    return answer


def _move(sitting: Sitting, seat: str | None, form: Form) -> None:
    if not plays_for(sitting, seat, who := form["who"]):
        raise HTTPException(403)
    if form.get("ticket") != sitting.ticket(who) or who not in sitting.match.waiting:
        return
    if "chance" in form:
        sitting.roll(who)
    elif "move" in form:
        try:
            move = json.loads(form["move"])
        except (ValueError, RecursionError):
            move = None
        sitting.play((who, move if isinstance(move, dict) else {}))
    elif sitting.match.wants_roll:
        sitting.play((who, _typed_roll(sitting, who, form)))
    else:
        sitting.play((who, {"intention": form.get("intention", "")}))


def _typed_roll(sitting: Sitting, who: str, form: Form) -> Move:
    match, written = sitting.match, form.get("roll", "")
    number = match.setup.dice.read(written) if match.asked == "roll" else as_whole(written, -999, 9999)
    moves = match.moves(who)
    if not (fitting := [move for move in moves if move["roll"] == number]):
        raise Refusal("table.impossible-roll", roll=number, least=moves[0]["roll"], most=moves[-1]["roll"])
    return next((move for move in fitting if move.get("grade", "") == form.get("grade", "")), fitting[0])


def _direct(sitting: Sitting, form: Form) -> None:
    """What only the game master may do."""
    if "undo" in form:
        sitting.undo()
    elif "clock" in form:
        sitting.start_clock()
    elif "go-on" in form:
        sitting.play()
    elif form.get("who") in sitting.plan.seats and sitting.match.settled[0]:
        sitting.overrule(form["who"], _overruling(sitting, form))


def _overruling(sitting: Sitting, form: Form) -> Overruling:
    """Only what differs from how the fighter stands."""
    now = next(each for each in sitting.presenter.statuses() if each.fighter.name == form["who"])
    zones = sitting.setup.zones
    wounds = as_whole(form["wounds"], 0, 20 * MOST_WOUNDS) if form.get("wounds") else now.wounds
    zone = as_whole(form["zone"], zones[0], zones[-1]) if form.get("zone") else now.zone
    status: list[Status] = [each for each in ("out", "achieved", "impossible") if each == form.get("status")]
    return Overruling(
        None if wounds == now.wounds else wounds, None if zone == now.zone else zone, frozenset(status)
    )


ROUTES = [
    Route("/play", lobby),
    Route("/learn", learn, methods=["POST"]),
    Route("/play/{scenario}", seating, methods=["GET", "POST"]),
    Route("/table/{name}/delete", delete, methods=["GET", "POST"]),
    *(
        route
        for address in ("/table/{name}", "/seat/{name}/{key}")
        for route in (
            Route(address, show),
            Route(address, tap, methods=["POST"]),
            Route(f"{address}/events", events),
        )
    ),
]
