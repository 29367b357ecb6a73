import csv
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckgen.dice.grades import RANKS
from deckgen.game.log import Deed, Fighter, Log, Payment, Play
from deckgen.game.systems import SLOTS, VOLLEY
from deckgen.logs.reading import log_of_text
from deckgen.logs.writing import write_log
from tests.conftest import CASES
from tests.logs.formats import bare
from tests.reading import load_log

NAMES = ["Ana", "Guard 2", "Guard 21", '=Eva "la Roja" (izq.)']
each_way = pytest.mark.parametrize(
    ("lang", "grid"), [("en", False), ("es", False), ("en", True), ("es", True)]
)


def content(log):
    fighters = tuple(replace(each, line=0) for each in log.fighters)
    return replace(log, fighters=fighters, deeds=(), plays=(), winner_line=0, source=None), bare(log)


def maybe(*values):
    return st.sampled_from([None, *values])


@each_way
def test_every_case_reads_back_the_same(cases_game, lang, grid):
    for path in CASES.glob("*/*.csv"):
        log = load_log(path, cases_game)
        assert content(log_of_text(write_log(cases_game, log, lang, grid=grid), cases_game)) == content(log)


DEEDS = st.builds(
    Deed,
    turn=st.integers(1, 2),
    slot=st.integers(1, 2),
    who=st.sampled_from(NAMES),
    deed=st.sampled_from(["attack", "attack", "parry", "dodge", "pass", "other", "reload"]),
    target=maybe(*NAMES),
    item=maybe("sword", "old-lamp", "unarmed"),
    skill=maybe(-5, 60),
    roll=maybe(3, 100),
    grade=st.sampled_from(RANKS),
    pays=maybe(Payment(2), Payment(4, next_turn=True)),
    status=st.frozensets(st.sampled_from(["out", "joins", "usurps"]), max_size=1),
    actions=maybe(3),
    dex=maybe(0),
    line=st.just(0),
    column=st.none(),
    note=st.sampled_from(["", "@home, #1"]),
    damage=st.sampled_from(["", "-3"]),
    location=st.just(""),
)
PLAYS = st.builds(
    Play,
    round=st.integers(1, 2),
    beat=st.integers(1, 2),
    who=st.sampled_from(NAMES),
    maneuver=st.sampled_from(["attack", "react", "none"]),
    target=maybe(*NAMES, "north gate"),
    effect=maybe("parallel"),
    tactic=maybe("strike", "quick-strike", "parry", "nothing"),
    skill=maybe(-5, "melee"),
    roll=maybe(2, 100),
    grade=maybe(*RANKS[::-1]),
    works=maybe(True, False),
    wounds=maybe(0),
    zone=maybe(3),
    intention=maybe("+1: flee [now]"),
    status=st.frozensets(st.sampled_from(["out", "informs", "achieved"])),
    line=st.just(0),
    column=st.none(),
    damage=st.sampled_from(["", "7", "a scratch"]),
    **dict.fromkeys(("note", "location"), st.just("")),
)


@each_way
@settings(max_examples=60)
@given(deeds=st.lists(DEEDS, max_size=6))
def test_any_deeds_read_back_in_their_order(cases_game, lang, grid, deeds):
    fighters = tuple(Fighter(name, dex=9 - rank, actions=2) for rank, name in enumerate(NAMES))
    log = Log(SLOTS, fighters, tuple(deeds), order="joc", rules=frozenset({"usurp"}))
    assert content(log_of_text(write_log(cases_game, log, lang, grid=grid), cases_game)) == content(log)


@each_way
@settings(max_examples=40)
@given(plays=st.lists(PLAYS, max_size=5))
def test_any_cards_read_back(cases_game, lang, grid, plays):
    log = Log(
        VOLLEY,
        tuple(Fighter(name, hurt=n) for n, name in enumerate(NAMES)),
        plays=tuple(plays),
        places=("north gate",),
        wounds="off",
    )
    back = log_of_text(write_log(cases_game, log, lang, grid=grid), cases_game)
    assert content(back)[0] == content(log)[0]
    assert Counter(bare(back)) == Counter(plays)


@each_way
def test_no_cell_becomes_a_formula_or_a_comment(cases_game, lang, grid):
    names = ["=1+1", "+A", "-B", "@C", "#1", "'=D"]
    plays = tuple(Play(1, 1, name, "none", note="=HYPERLINK(1)") for name in names)
    log = Log(VOLLEY, tuple(Fighter(name, intention=name) for name in names), plays=plays, title="=cmd")
    text = write_log(cases_game, log, lang, grid=grid)
    assert not [cell for row in csv.reader(text.splitlines()) for cell in row if cell.startswith((*"=+-@#",))]
    assert content(log_of_text(text, cases_game)) == content(log)
