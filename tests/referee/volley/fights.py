"""Short logs for tests, and random legal play."""

from dataclasses import replace
from random import Random

from deckgen.game.systems import VOLLEY
from deckgen.loading.words import words_for
from deckgen.referee.systems import referee
from tests.engine.play import random_match, random_setup
from tests.reading import load_log

DUEL = """name,side,intention,zone
Antonino,red,Win,2
Bonifacio,blue,Hold,2"""
THREE = """name,character,side,intention,zone
Antonino,,red,Win,2
Bonifacio,,red,Hold,2
Castor,guard,blue,Ring,2"""
COLUMNS = ["round", "beat", "who", "maneuver"]
NAMES = {"A": "Antonino", "B": "Bonifacio", "C": "Castor"}


def written(path, game, play, fighters=DUEL, settings=""):
    """A row of `play` is `1.2 A attack roll=30 status=out`; `_` stands for a space."""
    rows = []
    for line in play.strip().splitlines():
        time, who, *words = line.split()
        row = dict(zip(COLUMNS, [*time.split("."), NAMES[who]], strict=False))
        for key, _, value in (word.rpartition("=") for word in words):
            row[key or "maneuver"] = NAMES.get(value, value).replace("_", " ")
        rows.append(row)
    columns = list(dict.fromkeys([*COLUMNS, *(key for row in rows for key in row)]))
    table = [",".join(columns), *(",".join(row.get(key, "") for key in columns) for row in rows)]
    path.write_text("\n".join(["system,volley", settings, fighters, *table]), encoding="utf-8")
    return load_log(path, game)


def found(game, log):
    """Findings as `row:rule`, counting play rows from 1; others as the bare rule. All must have words."""
    ruling = referee(game, log)
    for lang in ("en", "es"):
        words = words_for(game, lang)
        for message in [*(finding.message for finding in ruling.findings), *ruling.unchecked]:
            assert not {"{", "}"} & set(said := words.say(message)) and "None" not in said
    rows = {row.line: number for number, row in enumerate(log.plays, 1)}
    return " ".join(f"{rows[f.line]}:{f.rule}" if f.line in rows else f.rule for f in ruling.findings)


def random_fight(game, seed):
    """Legal play with every claim filled in, and the talk that its cards allow."""
    rng = Random(seed)
    setup = random_setup(game, VOLLEY, rng)
    log = random_match(game, replace(setup, wounds=4, places=("gate",)), rng).log()
    plays = []
    for line, row in enumerate(log.plays, 1):
        talks = row.maneuver in game.maneuvers and rng.random() < 0.3
        plays.append(
            row._replace(
                line=line, status=row.status.union(game.maneuvers[row.maneuver].allows if talks else ())
            )
        )
    return replace(log, plays=tuple(plays))
