"""Printing into the campaign's `output/`, as the commands do, and handing over what is there."""

from collections import Counter

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from deckgen.files.disk import exists, own_file
from deckgen.printing import kit
from deckgen.printing.changes import CardKey
from deckgen.printing.files import Document
from deckgen.printing.libraries import publish_libraries
from deckgen.printing.manifest import manifest_in
from deckgen.printing.names import FIGHT
from deckgen.printing.publish import Published
from deckgen.web.campaign import Campaign
from deckgen.web.page import campaign_of, page
from deckgen.web.prepare.editor import Values, posted
from deckgen.words import InputError, Words

OUTPUT = "output"


async def print_out(request: Request) -> Response:
    """A POST, since "only what changed" next time is counted from this run."""
    campaign, sent = campaign_of(request), await posted(request) or {}
    try:
        published = await campaign.slowly(lambda: _published(campaign, sent))
    except InputError as error:
        return page(request, "prepare/printed.html", 422, error=campaign.told(error))
    words, changed = campaign.words(), sent.get("what") == "changed"
    files = published.files
    if changed:  # such a run rewrites the whole files too, and adds their reprint last
        files = files[-1:] if published.new_cards else []
    return page(
        request,
        "prepare/printed.html",
        error=None,
        files=[(each.name, each if isinstance(each, Document) else None) for each in files],
        kept=published.kept,
        at_once=sent.get("what") != "kit",
        changed=changed,
        to_print=_cards(words, published.new_cards),
        to_take_out=_cards(words, published.old_cards),
    )


def _published(campaign: Campaign, sent: Values) -> Published:
    game, folder, what = campaign.game(), campaign.path(OUTPUT), sent.get("what")
    job, changed = kit.set_up(game, campaign.words().lang), what == "changed"
    if sent.get("hero") in game.characters:
        return publish_libraries(job, [game.characters[sent["hero"]]], folder, changed=changed)
    if sent.get("fight") in game.scenarios:  # since `build` would also take the path of any file
        return kit.build(job, folder, [FIGHT] if what == FIGHT else [], sent["fight"], changed)
    if what not in ("first-game", "kit"):
        raise HTTPException(404)
    return kit.build(job, folder, [] if what == "kit" else [what])


def _cards(words: Words, cards: Counter[CardKey]) -> list[str]:
    names = (words("building.character-card") if card.kind == "character" else card.name for card in cards)
    return [name if n == 1 else f"{name} ×{n}" for name, n in zip(names, cards.values(), strict=True)]


def printed_file(request: Request) -> Response:
    folder, name = campaign_of(request).path(OUTPUT), request.path_params["name"]
    if name not in manifest_in(folder).files or not exists(path := own_file(folder, name)):
        raise HTTPException(404)
    return FileResponse(path, filename=path.name)


ROUTES = [Route("/print", print_out, methods=["POST"]), Route("/output/{name:path}", printed_file)]
