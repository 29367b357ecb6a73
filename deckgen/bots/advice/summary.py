"""Suggested changes and the other way of grouping, as JSON and in words."""

from collections.abc import Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

from deckgen.bots.advice.edits import CHARACTER_KEYS, Edit, edited, roles_of
from deckgen.bots.advice.grouping import Regrouping
from deckgen.bots.advice.search import Change
from deckgen.bots.answer import bar, chances, margin, verdict, wins_data
from deckgen.bots.encounter import Encounter
from deckgen.bots.endings import Endings
from deckgen.bots.summary import Bar, Passage
from deckgen.files.bundle import is_bundled
from deckgen.words import Message, Words


def suggestions(written: Change, changes: Sequence[Change], words: Words) -> Passage:
    title = words("answer.changes")
    if not changes:
        is_even = verdict(written.encounter, written.endings) == "even"
        return Passage(title, [words("answer.even-already" if is_even else "answer.no-change")])
    lines, bars = [], [_bar(words("answer.as-written"), written, words)]
    for number, change in enumerate(changes):
        steps = _steps(written.encounter, change)
        said = words("answer.edits", edits=[_phrase("what", *step) for step in steps])
        wins = chances(change.encounter, change.endings)
        lines.append(words("answer.or-change" if number else "answer.change", edits=said, chances=wins))
        lines += [
            "  " + words("answer.edit", file=_file(*step).name, how=_phrase("how", *step)) for step in steps
        ]
        bars.append(_bar(said, change, words))
    if verdict(changes[0].encounter, changes[0].endings) != "even":
        lines.append(words("answer.not-quite"))
    lines.append(words("answer.confirmed", games=changes[0].endings.games, points=margin(changes[0].endings)))
    return Passage(title, [*lines, *map(words.say, _copies_needed(written.encounter, changes))], bars)


def _copies_needed(written: Encounter, changes: Sequence[Change]) -> Iterator[Message]:
    """Bundled files are not the user's to edit."""
    if is_bundled(scenario := Path(written.scenario.where.source.path)):
        yield Message("answer.bundled-scenario", path=scenario.resolve())
    edits = [edit for change in changes for edit in change.edits if edit.key in CHARACTER_KEYS]
    for key, path in {edit.subject: _file(written, edit) for edit in edits}.items():
        if is_bundled(path):
            yield Message("answer.bundled-character", file=path.name, id=key)


def suggestions_data(written: Change, changes: Sequence[Change], words: Words) -> list[dict[str, Any]]:
    def edit_data(encounter: Encounter, edit: Edit) -> dict[str, Any]:
        numbers = {"key": edit.key, "of": edit.subject, "from": edit.old, "to": edit.new}
        return {
            "file": str(_file(encounter, edit)),
            **numbers,
            "text": words.say(_phrase("how", encounter, edit)),
        }

    return [
        {
            "edits": [edit_data(*step) for step in _steps(written.encounter, change)],
            **wins_data(change.encounter, change.endings),
        }
        for change in changes
    ]


def grouping(written: Change, other: Regrouping, endings: Endings, words: Words) -> Passage:
    way = "squads" if other.into_squads else "singly"
    names = [role.name for role in other.roles]
    lines = [
        words(f"answer.grouped-{way}", names=names, chances=chances(other.encounter, endings)),
        words(f"answer.written-not-{way}", chances=chances(written.encounter, written.endings)),
        words(f"answer.how-{way}"),
        words("answer.confirmed", games=endings.games, points=margin(endings)),
    ]
    regrouped = Change((), other.encounter, endings)
    bars = [_bar(words("answer.as-written"), written, words), _bar(words(f"answer.{way}"), regrouped, words)]
    return Passage(words("answer.grouping"), lines, bars)


def grouping_data(other: Regrouping, endings: Endings) -> dict[str, Any]:
    fighters = list(map(other.encounter.name, other.roles))
    way = "squads" if other.into_squads else "singly"
    return {"as": way, "fighters": fighters, **wins_data(other.encounter, endings)}


def _bar(label: str, change: Change, words: Words) -> Bar:
    """Of the players' wins, else of the first side's."""
    sides = change.encounter.sides
    side = change.encounter.players or next(iter(sides))
    return bar(words("answer.bar", label=label, side=sides[side]), change.endings.wins[side], change.endings)


def _steps(written: Encounter, change: Change) -> list[tuple[Encounter, Edit]]:
    """Each edit, with the encounter to which it is made."""
    return [(reduce(edited, change.edits[:done], written), edit) for done, edit in enumerate(change.edits)]


def _file(encounter: Encounter, edit: Edit) -> Path:
    entry = encounter.game.characters[edit.subject] if edit.key in CHARACTER_KEYS else encounter.scenario
    return Path(entry.where.source.path)


def _phrase(aspect: str, encounter: Encounter, edit: Edit) -> Message:
    """`what` the edit is, or `how` it is made."""
    if edit.key in CHARACTER_KEYS:
        names = [encounter.game.characters[edit.subject].name]
    elif edit.key == "steps":
        names = [encounter.scenario.place_name(edit.subject)]
    else:
        names = [role.name for role in roles_of(encounter, edit)]
    by_way = aspect == "what" or edit.key == "cast"
    way = ("-more" if edit.new > edit.old else "-fewer") if by_way else ""
    numbers = {"old": edit.old, "new": edit.new, "n": abs(edit.new - edit.old)}
    return Message(f"answer.{aspect}-{edit.key}{way}", names=names, **numbers)
