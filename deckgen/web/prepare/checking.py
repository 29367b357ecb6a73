"""`/check`: a log dropped in, its verdict, and the fight drawn with each finding in place."""

from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote

from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from deckgen.check import Refereed, Unreadable
from deckgen.logs.summary import ending_of, ends_of, size_of
from deckgen.printing.fight_report import drawable_charts, report_pdf
from deckgen.printing.kit import set_up
from deckgen.printing.layout import stack
from deckgen.printing.layout.figures.charts import chart_strips
from deckgen.printing.layout.figures.remarks import chart_remarks
from deckgen.web.campaign import LOGS, Campaign
from deckgen.web.deleting import Unwanted, ask_and_delete
from deckgen.web.page import campaign_of, page, see
from deckgen.web.prepare import logbook
from deckgen.web.prepare.drawings import drawn, font_sheet
from deckgen.words import InputError

MOST_FILES = 20
_CHART_WIDTH = 540.0  # points, about that of the printed report


async def logs(request: Request, error: InputError | None = None) -> Response:
    paths = await campaign_of(request).slowly(lambda: logbook.listed(campaign_of(request)))
    listed = [(path.name, datetime.fromtimestamp(path.stat().st_mtime)) for path in paths]
    shown = {"logs": listed, "suffixes": logbook.SUFFIXES, "error": error}
    return page(request, "prepare/logs.html", 422 if error else 200, **shown)


async def upload(request: Request) -> Response:
    """A log may come with the scenario and characters that it names."""
    campaign = campaign_of(request)
    async with request.form(max_files=MOST_FILES) as form:
        files = [each for each in form.getlist("log") if isinstance(each, UploadFile) and each.filename]
        try:
            paths = [logbook.add(campaign, str(each.filename), await each.read()) for each in files]
        except InputError as error:
            return await logs(request, error)
    first = await campaign.slowly(lambda: next(filter(logbook.is_log, paths), None))
    return see(f"/check/{quote((first or paths[0]).name)}" if paths else "/check")


async def verdict(request: Request) -> Response:
    campaign = campaign_of(request)
    path = logbook.log_named(campaign, request.path_params["name"])
    shown = await campaign.slowly(lambda: _verdict(campaign, path))
    return page(request, "prepare/verdict.html" if "fight" in shown else "prepare/unreadable.html", **shown)


def _verdict(campaign: Campaign, path: Path) -> dict[str, Any]:
    if isinstance(fight := logbook.refereed(campaign, path), Unreadable):
        return {"name": path.name, "error": campaign.told(InputError(fight.problems))}
    _, _, game, log, ruling = fight
    try:
        charts, error = _charts(fight), None
    except InputError as too_much:
        charts, error = [], campaign.told(too_much)
    return {
        "name": path.name,
        "fight": fight,
        "checked": fight.checked(),
        "counts": sorted(Counter(each.severity for each in ruling.findings).items()),
        "size": size_of(log),
        "ending": ending_of(log, ruling.outcome),
        "ends": list(zip(log.fighters, ends_of(log, ruling.outcome), strict=True)),
        "charts": charts,
        "fonts": font_sheet(picture for picture, _ in charts if picture),
        "error": error,
        "can_go_on": game.folders[-1] == campaign.game().folders[-1],
    }


def _charts(fight: Refereed) -> list[tuple[Any, Any]]:
    """Each with its findings, which the page sets as text so that a phone can wrap them."""
    job, found = set_up(fight.game, fight.words.lang), []
    for chart in drawable_charts(fight.path, [fight])[0]:
        strips = chart_strips(job, chart._replace(findings=()), _CHART_WIDTH)
        strips += chart_remarks(job, chart, _CHART_WIDTH)
        found.append((drawn(*stack(strips)) if strips else None, chart.findings))
    return found


async def log_file(request: Request) -> Response:
    path = logbook.log_named(campaign_of(request), request.path_params["name"])
    return FileResponse(path, filename=path.name, media_type="application/octet-stream")


async def report(request: Request) -> Response:
    campaign = campaign_of(request)
    path = logbook.log_named(campaign, request.path_params["name"])

    def draw() -> bytes:
        if isinstance(fight := logbook.refereed(campaign, path), Unreadable):
            raise InputError(fight.problems)
        return report_pdf(path, [fight], {"paper": campaign.game().print.paper})

    saved_as = {"content-disposition": f"attachment; filename*=utf-8''{quote(path.stem)}.pdf"}
    return Response(await campaign.slowly(draw), media_type="application/pdf", headers=saved_as)


async def delete(request: Request) -> Response:
    name = logbook.log_named(campaign_of(request), request.path_params["name"]).name
    unwanted = Unwanted(name, f"{LOGS}/{name}", "web.without-log", f"/check/{quote(name)}", "/check")
    return await ask_and_delete(request, unwanted)


ROUTES = [
    Route("/check", logs),
    Route("/upload/log", upload, methods=["POST"]),
    Route("/check/{name}", verdict),
    Route("/check/{name}/log", log_file),
    Route("/check/{name}/report", report),
    Route("/check/{name}/delete", delete, methods=["GET", "POST"]),
]
