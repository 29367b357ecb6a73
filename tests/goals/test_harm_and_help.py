"""Each key of harm and help, and the options `close-in` and `aimed-modifier`. Model-labelled."""

import pytest

CAST = {"antonino": {"hurt": 2}, "witch": {"zone": 1, "hurt": 3}, "knight": {}, "guard": {"count": 2}}
STRIKE = "attack tactic=strike"
BLAST = "W attack target=K tactic=blast"
MEND = "W communicate tactic=mend"


def rules(checked):
    return " ".join(each.rule for each in checked.findings)


@pytest.mark.parametrize(
    ("text", "wounds"),
    [
        ("1.1 A none", [2, 3, 0, 0]),
        (f"1.1 A {STRIKE} target=K roll=50", [2, 3, 0, 0]),
        (f"1.1 A {STRIKE} target=K roll=2", [2, 3, 2, 0]),
        (f"1.1 A endure target=A tactic=ward roll=30\n2.1 A {STRIKE} target=K roll=50", [2, 3, 1, 0]),
        ("1.1 A deceive target=K\n1.1 K react target=A", [2, 3, 1, 0]),
        (f"1.1 {BLAST} roll=30", [2, 3, 1, 1]),
        (f"1.1 G reposition zone=3\n2.1 {BLAST} roll=30", [2, 3, 1, 0]),
        (f"1.1 G reposition zone=3\n1.1 {BLAST} roll=30", [2, 3, 1, 1]),
        (f"1.1 {MEND} target=W roll=30", [2, 1, 0, 0]),
        (f"1.1 {MEND} target=W roll=90", [2, 3, 0, 0]),
        (f"1.1 {MEND} target=W roll=30\n1.1 G attack target=W tactic=shoot roll=10", [2, 3, 0, 0]),
        ("1.1 W attack target=G tactic=drain roll=10", [2, 1, 0, 1]),
        ("1.1 A attack target=K tactic=cleave roll=50 damage=4", [2, 3, 3, 0]),
        ("1.1 A attack target=K tactic=cleave roll=50 damage=2+1=3", [2, 3, 2, 0]),
        ("1.1 A attack target=K tactic=cleave roll=90", [2, 3, 0, 0]),
        ("1.1 A attack target=G tactic=thrust roll=65", [2, 3, 0, 5]),
        (
            "1.1 A attack target=G tactic=thrust roll=65\n2.1 G endure tactic=rest roll=9 damage=2",
            [2, 3, 0, 4],
        ),
        (f"1.1 A {STRIKE} target=G roll=50 damage=a_graze", [2, 3, 0, 1]),
    ],
)
def test_wounds_come_to_what_the_keys_say(play, text, wounds):
    checked = play(text, **CAST)
    assert (rules(checked), [end.wounds for end in checked.outcome.fighters]) == ("", wounds)
    assert not any(end.out for end in checked.outcome.fighters)


@pytest.mark.parametrize(
    ("text", "rule", "phrase"),
    [
        (f"1.1 {MEND} roll=30", "bad-target", "needs an ally or Witch"),
        (f"1.1 {MEND} target=A roll=30", "out-of-range", "at distance 1"),
        ("1.1 W communicate target=W tactic=call-out", "bad-target", "helps an ally"),
        ("1.1 A react target=A tactic=dodge roll=30", "bad-target", "both the player and the target"),
        ("1.1 K communicate target=K tactic=mend roll=3", "not-in-library", "arcana"),
        ("1.1 A attack target=K tactic=drain roll=90", "not-in-library", "power 1 (has 0)"),
        ("1.1 A attack target=winch tactic=roar roll=90", "bad-target", "needs an opponent"),
        (f"1.1 {BLAST} roll=90\n2.1 {BLAST} roll=90", "cannot-pay", "costs 2, with power 1 left"),
        (f"1.1 A {STRIKE} target=K roll=10\n1.1 K none wounds=2", "wrong-wounds", "counting −1 armour"),
        (f"1.1 {MEND} target=W roll=30 wounds=3", "wrong-wounds", "0 more now, and 2 healed"),
        ("1.1 A attack target=G tactic=cleave roll=50 damage=7", "impossible-roll", "gives 2 to 5"),
        ("1.1 A attack target=G tactic=cleave roll=50\n1.1 G none wounds=4", "roll-missing", "rolls 1d4+1"),
        (f"1.1 {MEND} target=W wounds=1", "roll-missing", "must roll for Mend"),
    ],
)
def test_a_mistake_is_one_finding_with_its_working(play, text, rule, phrase):
    (finding,) = play(text, **CAST).findings
    assert finding.rule == rule and phrase in finding.message


def test_a_missing_damage_roll_still_deals_its_least(play):
    checked = play("1.1 A attack target=G tactic=cleave roll=50\n1.1 G none wounds=1", **CAST)
    assert checked.findings[-1].rule == "wrong-wounds" and "at least 2" in checked.findings[-1].message


def test_a_token_falls_on_the_whole_area(play):
    text = f"1.1 A attack target=K tactic=roar roll=30\n2.1 G {STRIKE} target=A roll=50 result="
    assert rules(play(text + "fails", **CAST)) == ""
    assert rules(play(text.replace("roll=30", "roll=90") + "fails", **CAST)) == "wrong-result"


@pytest.mark.parametrize(
    ("text", "apart", "rule", "zones"),
    [
        ("1.1 A deceive", 3, "", [2, 3]),
        ("1.1 A deceive zone=3", 3, "illegal-move", [3, 3]),
        ("1.1 A deceive zone=1", 3, "illegal-move", [1, 3]),
        ("1.1 A deceive tactic=nothing", 3, "", [1, 3]),
        ("1.1 A deceive intention=Rest", 3, "intention-locked", [2, 3]),
        ("1.1 A deceive\n1.1 B react", 3, "", [1, 3]),
        ("1.1 A attack roll=90", 2, "out-of-range", [1, 2]),
        ("1.1 A attack\n1.1 B reposition", 3, "", [2, 3]),
        ("1.1 A attack\n1.1 B attack", 3, "", [2, 2]),
        ("1.1 B attack\n1.1 A deceive", 2, "", [2, 2]),
        ("1.1 A deceive\n1.1 B attack zone=1", 2, "", [1, 1]),
        ("1.1 A deceive zone=2\n1.1 B attack zone=1", 2, "", [2, 1]),
    ],
)
def test_a_card_with_nothing_in_range_closes_in(play, text, apart, rule, zones):
    checked = play(text, rules=["close-in"], antonino={"zone": 1}, bonifacio={"zone": apart})
    assert (rules(checked), [end.zone for end in checked.outcome.fighters]) == (rule, zones)


def test_nobody_closes_in_without_the_option(play):
    assert "out-of-range" in rules(play("1.1 A deceive zone=2", antonino={"zone": 1}, bonifacio={"zone": 3}))


@pytest.mark.parametrize(("options", "result"), [([], "works"), (["aimed-modifier"], "fails")])
def test_aimed_modifier_keeps_an_onlooker_from_lifting_a_penalty(play, options, result):
    text = f"1.1 A {STRIKE} target=B roll=60 result={result}\n1.1 B react target=A roll=90\n"
    checked = play(
        text + "1.1 G observe target=A roll=90", rules=options, antonino={}, bonifacio={}, guard={}
    )
    assert rules(checked) == ""


def test_rounds_that_the_log_lacks_may_have_spent_the_power_for_a_spell(play, tmp_path):
    (tmp_path / "caster.yaml").write_text("extends: witch\nbarred: [drain]")
    cast = {"witch": {"character": "caster.yaml", "name": "Witch", "zone": 1}, "knight": {"zone": 3}}
    assert rules(play("3.1 W attack zone=2", rules=["close-in"], **cast)) == ""
