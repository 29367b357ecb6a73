"""Deleting one of the campaign's files: the page asks first, and even then only moves it aside."""

from collections.abc import Callable
from os.path import lexists
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from deckgen.files.disk import MB, read_bytes
from deckgen.printing.staging import fingerprint
from deckgen.web.campaign import PRIVATE, Campaign, numbered
from deckgen.web.page import campaign_of, page, see
from deckgen.words import InputError, Where

DELETED = f"{PRIVATE}/deleted"
_LARGEST = 100 * MB


class Unwanted(NamedTuple):
    title: str
    file: str  # within the campaign
    note: str  # the phrase that says what else follows
    if_kept: str  # the address to go on to
    if_deleted: str


async def ask_and_delete(
    request: Request,
    unwanted: Unwanted,
    *,
    try_without: Callable[[], None] = lambda: None,
    forget: Callable[[], None] = lambda: None,
) -> Response:
    """A GET asks, and a POST answers. `try_without` raises `InputError` if the file is still needed."""
    campaign, needed, error = campaign_of(request), None, None
    answer = await request.form(max_files=0) if request.method == "POST" else None
    try:
        await campaign.slowly(try_without)
    except InputError as problems:
        needed = problems
    # Nothing is awaited from here on, so no save or tap falls between the test and the move.
    checksum = fingerprint(read_bytes(campaign.path(unwanted.file), _LARGEST))
    if answer is not None and not needed:
        if answer.get("checksum") == checksum:
            _move_aside(campaign, unwanted.file)
            forget()
            return see(unwanted.if_deleted)
        error = InputError.at(Where.file(unwanted.file), "web.changed-meanwhile")
    shown = {"unwanted": unwanted, "checksum": checksum, "needed": needed, "error": error, "bin": DELETED}
    return page(request, "delete.html", 200 if answer is None else 409, **shown)


def _move_aside(campaign: Campaign, name: str) -> None:
    file = Path(name)
    places = (campaign.path(DELETED, file.parent.name, stem + file.suffix) for stem in numbered(file.stem))
    free = next(each for each in places if not lexists(each))
    try:
        free.parent.mkdir(parents=True, exist_ok=True)
        campaign.path(name).rename(free)
    except OSError as error:
        raise InputError.at(Where.file(name), "problems.cannot-write", reason=error.strerror) from None
