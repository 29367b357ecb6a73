"""`/check/photos`: marked pages photographed one by one, questions about their doubts, and the transcript."""

import io
from dataclasses import dataclass
from datetime import date
from functools import partial
from os.path import lexists
from pathlib import Path, PureWindowsPath
from secrets import token_hex
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

import segno
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from deckgen.game import Game
from deckgen.logs.marked.geometry import ACROSS, BOX, DOWN, Field
from deckgen.logs.marked.marks import Doubt, MarkedPage
from deckgen.logs.marked.names import box_name
from deckgen.logs.marked.pages import in_order, title
from deckgen.logs.marked.transcript import line_name, seen
from deckgen.photos import MOST_PAGES, read_photos, require_libraries, save, transcribe
from deckgen.web.campaign import LOGS, Campaign, numbered
from deckgen.web.page import campaign_of, page, see
from deckgen.words import InputError, Message, Problem, Where, Words, slug

if TYPE_CHECKING:
    from deckgen.logs.marked.reading import Photographed

_ADDRESS = "/check/photos"
_NONE = "-"  # the answer that no box is marked; the others are the boxes' places
_AROUND = 1.6  # boxes that a crop shows on each side of its own
_NARROWEST_CROP = 12  # boxes


@dataclass
class Shot:
    """A page as it was read, with the answers given so far. Lengths are millimetres of the flattened page."""

    page: MarkedPage
    jpeg: bytes
    size: tuple[float, float]
    boxes: dict[Field, list[tuple[float, float]]]

    @classmethod
    def of(cls, read: "Photographed") -> "Shot":
        from PIL import ImageOps

        from deckgen.logs.marked.locating import SCALE

        ImageOps.autocontrast(read.picture, 0.5).save(saved := io.BytesIO(), "JPEG", quality=80)
        boxes = {field: [(x / SCALE, y / SCALE) for x, y in own] for field, own in read.boxes.items()}
        size = read.picture.width / SCALE, read.picture.height / SCALE
        return cls(read.page, saved.getvalue(), size, boxes)

    def around(self, field: Field, value: str | None = None) -> tuple[float, float, float, float]:
        """The left, top, width and height of its boxes, or of one."""
        centres = self.boxes[field]
        xs, ys = zip(*(centres if value is None else [centres[field.group.values.index(value)]]), strict=True)
        return min(xs) - BOX / 2, min(ys) - BOX / 2, max(xs) - min(xs) + BOX, max(ys) - min(ys) + BOX

    def crop(self, field: Field) -> tuple[float, float, float, float]:
        left, top, width, height = self.around(field)
        wide = max(width + 2 * _AROUND * ACROSS, _NARROWEST_CROP * ACROSS)
        left = min(max(left - (wide - width) / 2, 0), self.size[0] - wide)
        return left, top - _AROUND * DOWN, wide, height + 2 * _AROUND * DOWN

    def questions(self) -> dict[int, tuple[Field, Doubt]]:
        """By the place of each field on the page."""
        places = {field: at for at, field in enumerate(self.boxes)}
        return {places[field]: (field, doubt) for field, doubt in self.page.doubts().items()}


class Question(NamedTuple):
    key: str  # of its shot
    name: str  # in the form
    field: Field
    line: Message
    seen: Message
    answers: list[tuple[str, object]]


def _shots(request: Request) -> dict[str, Shot]:
    """The pages that wait for a verdict. Every one of the host's devices sees the same."""
    if not hasattr(request.app.state, "shots"):
        request.app.state.shots = {}
    shots: dict[str, Shot] = request.app.state.shots
    return shots


async def photos(request: Request, error: InputError | None = None) -> Response:
    require_libraries()
    campaign, shots = campaign_of(request), _shots(request)
    lan, words = request.app.state.lan_address, campaign.words()
    questions = [each for key, shot in shots.items() for each in _questions(campaign, words, key, shot)]
    return page(
        request,
        "photos.html",
        422 if error else 200,
        error=error and campaign.told(error),
        pending=None if error else _wrong_with([each.page for each in shots.values()]),
        shots=dict(sorted(shots.items(), key=lambda each: each[1].page.number)),
        title=title,
        questions=questions,
        code=lan
        and segno.make_qr(f"{lan}{_ADDRESS}?key={campaign.key}").svg_data_uri(scale=5, light="white"),
    )


def _wrong_with(pages: list[MarkedPage]) -> InputError | None:
    """What keeps them from being one whole fight, but for what is asked about anyway."""
    try:
        if pages:
            in_order(pages)
    except InputError as error:
        problems = [each for each in error.problems if each.message.key != "photos.unclear-copy"]
        return InputError(problems) if problems else None
    return None


def _questions(campaign: Campaign, words: Words, key: str, shot: Shot) -> list[Question]:
    game, found = _game_of(campaign, shot.page), []
    for at, (field, doubt) in shot.questions().items():
        names = (box_name(game, words, field.group, value) for value in field.group.values)
        none = "none-marked" if doubt.kind != "lacking" else "no-number" if field.group.part else "no-line"
        answers: list[tuple[str, object]] = [(str(place), name) for place, name in enumerate(names)]
        answers.append((_NONE, Message(f"photos.{none}")))
        line = line_name(shot.page, field.line)
        found.append(Question(key, f"{key}-{at}", field, line, seen(game, words, field, doubt), answers))
    return found


def _game_of(campaign: Campaign, sheet: MarkedPage) -> Game:
    return campaign.game_called(sheet.plan.game, sheet.where)


async def upload(request: Request) -> Response:
    """The pages that can be read are kept, whatever is wrong with the others."""
    campaign, shots = campaign_of(request), _shots(request)
    problems: list[Problem] = []

    def read(name: str, data: bytes) -> list[Shot]:
        found = read_photos([(name, data)])
        for each in found:
            _game_of(campaign, each.page)
        return list(map(Shot.of, found))

    async with request.form(max_files=MOST_PAGES) as form:
        for file in form.getlist("photo"):
            if isinstance(file, UploadFile) and file.filename:
                name, data = PureWindowsPath(file.filename).name[:80], await file.read()
                try:
                    found = await campaign.slowly(partial(read, name, data))
                    if len(shots) + len(found) > MOST_PAGES:
                        raise InputError.at(Where.file(name), "photos.too-many-pages", most=MOST_PAGES)
                    shots |= {token_hex(6): each for each in found}
                except InputError as error:
                    problems += error.problems
    return await photos(request, InputError(problems)) if problems else see(_ADDRESS)


async def answer(request: Request) -> Response:
    """Takes the answers; and once no doubt is left, saves the transcript and goes to its verdict."""
    campaign, shots = campaign_of(request), _shots(request)
    async with request.form() as form:
        given = {key: value for key, value in form.items() if isinstance(value, str)}
    for key, shot in shots.items():
        for at, (field, _) in shot.questions().items():
            values = {_NONE: None, **{str(place): each for place, each in enumerate(field.group.values)}}
            if (said := given.get(f"{key}-{at}")) in values:
                shot.page = shot.page.answered(field, values[said])
    pages = {key: shot.page for key, shot in shots.items()}
    if "remove" in given:
        shots.pop(given["remove"], None)
    if "remove" in given or not pages or any(each.doubts() for each in pages.values()):
        return see(_ADDRESS)
    try:
        path = await campaign.slowly(lambda: _saved(campaign, in_order(list(pages.values()))))
    except InputError as error:
        return await photos(request, error)
    for key in pages:
        shots.pop(key, None)
    return see(f"/check/{quote(path.name)}")


def _saved(campaign: Campaign, pages: list[MarkedPage]) -> Path:
    stem = f"{slug(Path(pages[0].plan.scenario).stem)[:60]}-{date.today()}"
    paths = (campaign.path(LOGS, f"{each}.csv") for each in numbered(stem))
    path = next(each for each in paths if not lexists(each))
    folders = [campaign.path("output"), campaign.folder, path.parent]
    save(transcribe(pages, _game_of(campaign, pages[0]), campaign.words().lang, folders, path), path)
    return path


async def picture(request: Request) -> Response:
    if not (shot := _shots(request).get(request.path_params["key"])):
        raise HTTPException(404)
    return Response(shot.jpeg, media_type="image/jpeg", headers={"cache-control": "private, max-age=3600"})


# Before those of `/check/NAME`.
ROUTES = [
    Route(_ADDRESS, photos),
    Route(_ADDRESS, answer, methods=["POST"]),
    Route(_ADDRESS + "/{key}.jpg", picture),
    Route("/upload/photos", upload, methods=["POST"]),
]
