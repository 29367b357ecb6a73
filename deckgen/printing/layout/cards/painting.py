"""Paints the front and the back of each card."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from deckgen.files import Problems
from deckgen.game.cards import MOST_CARDS
from deckgen.loading.formats import first_look
from deckgen.printing.content.cards import Card, Fields, OwnBack, Owner, back_of
from deckgen.printing.layout import Box, Drawing, Group, PrintJob
from deckgen.printing.layout.cards.faces import FacePainter, Unprintable
from deckgen.words import InputError, Where


class PrintedCard(NamedTuple):
    """Each face has the card's trim size, and runs on past it: clip it to the bleed that you want."""

    card: Card
    front: Drawing
    back: Drawing
    hash: str  # of all that the card shows, on both faces


def paint_cards(job: PrintJob, cards: Sequence[Card]) -> list[PrintedCard]:
    """Raises `InputError` naming every card that cannot be printed."""
    check_count(job, len(cards))
    problems = Problems()
    printed: list[PrintedCard] = []
    for _, same in groupby(cards, id):
        card, *copies = same
        try:
            front, front_digest = _front(job, card, shared=bool(copies))
            back, back_digest = (
                _own_back(job, card.back) if card.back else job.once(_back, card.kind, card.owner)
            )
        except Unprintable as fault:
            problems.add(card.where, "printing.on-card", name=card.name, layer=fault.layer, cause=fault.cause)
        else:
            printed += [PrintedCard(card, front, back, front_digest[:12] + back_digest[:4])] * (
                1 + len(copies)
            )
    problems.settle()
    return printed


def check_count(job: PrintJob, count: int) -> None:
    if count > MOST_CARDS:
        raise InputError.at(job.game.where, "printing.too-many-cards", count=count, most=MOST_CARDS)


def trimmed(face: Drawing, bleed: float = 0) -> Drawing:
    """The face cut out, with `bleed` on every side."""
    clip = Box(0, 0, face.width, face.height).inset(-bleed)
    return Drawing(clip.width, clip.height, [face.at(bleed, bleed, clip=clip)])


def _front(job: PrintJob, card: Card, shared: bool) -> tuple[Drawing, str]:
    if card.template:
        return _face(job, card.template, card.front, shared)
    return _stock_face(job, card.kind, card.front, shared, card.where, card.name)


def _stock_face(
    job: PrintJob, template: str, fields: Fields, shared: bool, where: Where, name: str
) -> tuple[Drawing, str]:
    """The texts of a game of format 1 were cut to the faces of that time, which had room in other places."""
    try:
        return _face(job, template, fields, shared)
    except Unprintable as fault:
        if job.game.format > 1:
            raise
        with suppress(Unprintable):
            face = _face(job, template, fields, shared, first_look(job.game.folders))
            job.warn(where, "printing.on-first-face", name=name, layer=fault.layer)
            return face
        raise


def _face(
    job: PrintJob, template: str, fields: Fields, shared: bool, folders: tuple[Path, ...] = ()
) -> tuple[Drawing, str]:
    painter = job.once(FacePainter, template, folders or job.theme.template_folders)
    shapes, digest = painter.paint({**fields, "art": ""} if job.low_ink else fields)
    return Drawing(*job.options.card_size, [Group(shapes, shared=True)] if shared else shapes), digest


def _back(job: PrintJob, kind: str, owner: Owner) -> tuple[Drawing, str]:
    template = "maneuver-back" if kind == "maneuver" else "back"
    game, fields = job.game, back_of(job.game, job.words, kind, owner)
    return _stock_face(job, template, fields, True, game.where, job.words.say(game.name))


def _own_back(job: PrintJob, back: OwnBack) -> tuple[Drawing, str]:
    """Backs that look alike are one drawing, which is stored once."""
    drawing, digest = _face(job, *back, shared=True)
    return job.once(_own_backs).setdefault(digest, drawing), digest


def _own_backs(_: PrintJob) -> dict[str, Drawing]:
    return {}
