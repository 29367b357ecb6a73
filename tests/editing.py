"""Editing a scratch game."""

import json


def replace(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def append(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def add_tactic(game, key, **fields):
    entry = {"name": key, "maneuver": "attack", "skill": "melee", **fields}
    append(game / "tactics.yaml", f"{key}: {json.dumps(entry, ensure_ascii=False)}\n")


def line_of(path, text):
    lines = path.read_text("utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)
