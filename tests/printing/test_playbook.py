"""The playbook, held against the engine and read back from its PDF."""

import re
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from deckgen.dice import Check, bundled_dice, dice_named
from deckgen.engine.volley import execution
from deckgen.engine.volley.match import VolleyMatch
from deckgen.files.bundle import bundled_games
from deckgen.game import MM, VOLLEY, Fighter, Setup
from deckgen.game.goals import WORK
from deckgen.loading.cast import character_in
from deckgen.loading.game import load_game
from deckgen.loading.setups import scenario_log
from deckgen.loading.words import words_for
from deckgen.printing.content.grade_ruler import grade_ruler, ratings
from deckgen.printing.content.playbook import playbook, surroundings
from deckgen.printing.kit import set_up
from deckgen.printing.layout import Group, Page
from deckgen.printing.layout.drawing import Ellipse, Run
from deckgen.printing.layout.figures.playbook_parts import token_places
from deckgen.printing.layout.pages.playbook import playbook_pages, role_playbook
from deckgen.printing.render.pdf import to_pdf
from deckgen.printing.scenarios import under_rules_of
from tests.editing import append
from tests.pdf import page_letters, page_texts, text_of

GAMES = [load_game(name) for name in bundled_games()]
GOALS = Path(__file__).parents[1] / "goal-cases/game"


def offered(game, setup, mine, theirs):
    """What the first fighter may do wherever they point, each with its roll, by playing the beat."""
    me, them = (each.name for each in setup.fighters)

    def turned(aim):
        match = VolleyMatch(game, setup, lay_ahead=False)
        match.play(me, {"lay": mine})
        match.play(them, {"lay": theirs.id if theirs else "none"})
        aims = match.moves(me) if match.asked == "target" else []
        if aims:
            match.play(me, aims[aim])
            match.play(them, match.moves(them)[0])
        return match, len(aims)

    found = {}
    for aim in range(turned(0)[1] or 1):
        match, _ = turned(aim)
        card = match.cards[me]
        for move in match.moves(me):
            tactic = (
                setup.worksites[card.aimed_at].tactic
                if "work" in move
                else game.tactics.get(move.get("tactic"))
            )
            if tactic:
                rolls = execution.needs_roll(tactic, opposed=card.opposed)
                found[tactic.id] = execution.check(game, card, tactic) if rolls else None
            elif "close_in" in move:
                found[None] = None
    return found


def printed(group, column):
    return {row.tactic and row.tactic.id: cell.check for row in group.rows if (cell := row.cells[column])}


@pytest.mark.parametrize("name", bundled_games())
def test_it_offers_what_a_match_offers_at_the_number_that_it_rolls(name):
    game = load_game(name).model_copy(update={"rules": ()})
    for character in game.characters.values():
        foe = character.model_copy(update={"hand": dict.fromkeys(game.maneuvers, 1)})
        fighters = (
            Fighter("A", character=character, intention="Win"),
            Fighter("B", character=foe, intention="Win"),
        )
        setup, book = (
            Setup(VOLLEY, fighters, dice=game.dice, volley=1),
            playbook(game, words_for(game), character),
        )
        for group, (column, theirs) in product(book.groups, enumerate(book.columns)):
            assert printed(group, column) == offered(game, setup, group.maneuver.id, theirs)


def test_working_and_closing_in_are_rows_just_where_a_match_offers_them(fog):
    scenario = fog.scenarios["bridge"]
    job = under_rules_of(set_up(fog, "en"), scenario)
    game, role, setup = job.game, scenario.cast[0], scenario_log(job.game, job.words, scenario)
    book = playbook(game, job.words, character_in(game, role), surroundings(game, job.words, scenario, role))
    (site,) = setup.worksites.values()
    assert {WORK, None} <= {key for group in book.groups for key in printed(group, 0)}
    for group, (column, theirs) in product(book.groups, enumerate(book.columns)):
        anywhere = {}
        for distance in range(len(scenario.zones)):
            zones = zip(setup.fighters, (site.zone, site.zone - distance), strict=True)
            placed = replace(setup, fighters=tuple(replace(each, zone=zone) for each, zone in zones))
            anywhere |= offered(game, placed, group.maneuver.id, theirs)
        assert printed(group, column) == anywhere


def test_a_role_s_page_has_its_goal_and_only_what_the_foe_can_bring(fog):
    scenario = fog.scenarios["bridge"]
    job = under_rules_of(set_up(fog, "en"), scenario)
    crosser, keeper = (text_of(to_pdf(role_playbook(job, scenario, role))) for role in scenario.cast)
    assert all(said in crosser for said in ("Break Through", "Work: Gate", "Close in", "Fear −10"))
    assert "Hold the Line" in keeper
    assert not any(said in keeper for said in ("Work:", "Fear −10", "Communicate", "No card"))


def test_armour_power_and_earlier_wounds_are_shown():
    game = load_game(GOALS)
    job, scenario = set_up(game, "en"), game.scenarios["melee"]
    _, witch, knight, _ = (role_playbook(job, scenario, role) for role in scenario.cast)
    assert f"Power {game.characters['witch'].power}:" in text_of(to_pdf(witch))
    assert f"deals you {game.characters['knight'].armour} less" in text_of(to_pdf(knight))
    assert sum(run.text == job.theme.glyph("close") for run in runs(witch[0].shapes)) == scenario.cast[1].hurt


def runs(shapes):
    for shape in shapes:
        yield from (
            runs(shape.shapes) if isinstance(shape, Group) else [shape] if isinstance(shape, Run) else []
        )


@pytest.mark.parametrize("dice", bundled_dice())
def test_every_bundled_character_takes_one_page_of_letter_in_spanish(dice):
    for game in GAMES:
        job = set_up(game.on_dice(dice), "es", {"paper": "letter"})
        foot = {job.words("printing.ruler"), job.words.say(game.name)}
        for character in job.game.characters.values():
            (page,) = playbook_pages(job, character)
            assert {run.text for run in runs(page.shapes) if run.size < 6.5} <= foot
            small = [run.text for run in runs(page.shapes) if run.size < 8 and run.text not in foot]
            assert [text for text in small if re.search("[a-z] [a-z]+ [a-z]", text)] == []


@pytest.mark.parametrize("name", ["d100-brp", "d100-runequest", "d100-halves", "3d6-under"])
def test_the_ruler_grades_every_number_that_can_come_up(fog, name):
    game, dice = fog.on_dice(name), dice_named(name)
    hero = game.characters["antonino"]
    odd = hero.model_copy(update={"skills": {key: n + at for at, (key, n) in enumerate(hero.skills.items())}})
    numbers = ratings(playbook(game, words_for(game), odd))
    assert max(numbers) >= odd.skills["melee"] + sum(max(each.modifier, 0) for each in game.tokens.values())
    head, rows, *_ = grade_ruler(dice, words_for(game), numbers)
    for number in numbers:
        column = next(at for at, top in enumerate(head) if at and number <= int(top.replace("−", "-")))
        for row in rows:
            label, cell = row[0], row[column]
            grade = label.split()[0].lower()
            rolls = [roll.number for roll in dice.outcomes(Check(number)) if roll.grade.word == grade]
            limit = (min if label.endswith("from") else max)(rolls, default=None)
            assert limit == (None if cell == "—" else int(cell) or 100)


@pytest.mark.parametrize(("name", "chance"), [("d100-brp", 5), ("d100-halves", 1), ("3d6-under", 4)])
def test_a_number_below_the_dice_shows_the_roll_that_still_succeeds(fog, name, chance):
    job = set_up(fog.on_dice(name), "en")
    hero, dice = job.game.characters["antonino"], job.game.dice
    novice = hero.model_copy(update={"skills": {}})
    groups = playbook(job.game, job.words, novice).groups
    checks = [cell.check for group in groups for row in group.rows for cell in row.cells if cell]
    lowest = min(filter(None, checks), key=lambda check: check.rating)
    assert max(roll.number for roll in dice.outcomes(lowest) if roll.grade.succeeds) == chance
    said = text_of(to_pdf(playbook_pages(job, novice)))
    assert f"{chance} (−{-lowest.rating})" in said and "in brackets" in said
    assert "in brackets" not in text_of(to_pdf(playbook_pages(job, hero)))


def test_a_penalty_to_add_is_printed_as_it_is(fog):
    job = set_up(fog.on_dice("d20"), "en")
    said = text_of(
        to_pdf(playbook_pages(job, job.game.characters["antonino"].model_copy(update={"skills": {}})))
    )
    assert "−4" in said and "(−" not in said


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_token_s_text_keeps_clear_of_the_next_place(fog, lang):
    job = set_up(fog, lang)
    (row,) = token_places(job, list(fog.tokens.values()), 190 * MM, 15 * MM)
    places = [each.box for each in row.shapes if isinstance(each, Ellipse)]
    texts = [each for each in row.shapes if isinstance(each, Group)]
    for token, text, place in zip(fog.tokens.values(), texts, places[1:], strict=False):
        letters = page_letters(to_pdf([Page(job.options.page, [text])]), 1)
        assert place.x - max(right for _, _, (_, _, right, _) in letters) >= 3.9 * MM, token.id


def test_a_large_library_runs_on_under_its_headings(cli, game_dir, tmp_path):
    more = "".join(
        f"cut-{n}: {{name: Cut {n}x, maneuver: attack, skill: melee, wounds: 1}}\n" for n in range(90)
    )
    append(game_dir / "tactics.yaml", more)
    assert cli("library", "antonino", "--sheet", "--game", game_dir, "-o", tmp_path).exit_code == 0
    pages = page_texts(tmp_path / "characters/antonino.sheet.pdf")
    assert len(pages) > 1
    assert all("THEY SHOW" in page for page in pages if "Cut" in page)
    assert sorted(map(int, re.findall(r"Cut (\d+)x", " ".join(pages)))) == list(range(90))


@pytest.mark.parametrize(
    "template",
    [
        "extends: chooser\nsubtitle: Ours\nblocks: {effects: null, wounds: {width: 20}}",
        "title: '{{ name }}'\nsubtitle: Ours\nblocks:\n"
        + "".join(f"  {key}: {{figure: {key}}}\n" for key in ("grid", "effects", "tokens", "wounds")),
    ],
)
def test_a_game_s_own_chooser_template_still_prints(cli, game_dir, tmp_path, template):
    append(game_dir / "templates/sheets/chooser.yaml", template)
    assert cli("library", "antonino", "--sheet", "--game", game_dir, "-o", tmp_path).exit_code == 0
    (page,) = page_texts(tmp_path / "characters/antonino.sheet.pdf")
    assert all(said in page for said in ("Antonino", "Ours", "Strike"))
