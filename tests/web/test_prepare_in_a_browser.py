"""Each job of Prepare and Check, in a real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from deckgen import load_game
from deckgen.files.bundle import GAMES
from tests.pdf import page_sizes, text_of
from tests.web.conftest import PHONE, Served, fits

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    yield (served := Served(tmp_path_factory.mktemp("prepare") / "campaign"))
    served.kill()


def press(page, name):
    page.get_by_role("button", name=name, exact=False).first.click()


def download(page, name):
    with page.expect_download() as started:
        page.locator("a, button").filter(has_text=name).first.click()
    return started.value.path().read_bytes()


def test_the_first_page_sets_the_table_and_prints_the_first_game(serve, visit):
    page = visit((served := serve()).address, PHONE)
    for name, value in {"game": "war-of-words", "dice": "d20", "lang": "es", "paper": "letter"}.items():
        page.select_option(f"[name={name}]", value)
    press(page, "Save")
    pdf = download(page, "La primera partida")
    game = load_game(served.folder)
    assert (game.folders[1].name, game.dice.name, game.lang, game.edition) == ("war-of-words", "d20", "es", 2)
    assert sorted(page_sizes(pdf)[0]) == [612, 792] and "Ronda" in text_of(pdf) and fits(page)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_first_page_cuts_no_choice_short(serve, visit, lang):
    page = visit(serve("--lang", lang).address)
    cut = """all => all.filter(each => {
        const given = each.offsetWidth;
        each.style.cssText = "width: max-content; max-width: none";
        const needed = each.offsetWidth;
        each.style.cssText = "";
        return needed > given;
    }).map(each => each.name)"""
    page.evaluate("document.fonts.ready")
    for width in (360, 768, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator("select").evaluate_all(cut) == [], width


def test_what_is_typed_before_the_script_comes_reaches_the_cards(served, visit):
    page, held = visit(served.address), []
    page.route("**/prepare.js", lambda route: held.append(route))
    with page.expect_request("**/prepare.js"):
        page.goto(f"{served.base}/heroes/+new?from=bonifacio", wait_until="commit")
    page.locator("[name=name]").fill("Inés")
    held.pop().continue_()
    expect(page.locator("#cards .sheet").first).to_contain_text("Inés")


def test_a_hero_is_made_and_advanced_and_only_the_new_cards_are_printed(served, visit):
    page = visit(served.address)
    page.goto(f"{served.base}/heroes/bonifacio")
    page.get_by_role("link", name="Start from a copy").click()
    page.locator("[name=name]").fill("Inés")
    expect(page.locator("#cards .sheet").first).to_contain_text("Inés")
    expect(page.locator("#next")).to_contain_text("Counterattack")
    page.locator("[name=name]").press("Enter")
    page.wait_for_url("**/heroes/ines")
    assert "Counterattack" not in page.locator("#cards").text_content()
    whole = download(page, "Cards and playbook")

    page.get_by_label("Wounds").fill("0")
    expect(page.locator("#problems")).to_contain_text("from 1 to 999")
    page.get_by_label("Wounds").fill("")
    page.get_by_label("Melee").fill("60")
    expect(page.locator("#cards")).to_contain_text("Counterattack")
    expect(page.locator("#playbook")).to_contain_text("Counterattack")
    expect(page.locator("#next")).not_to_contain_text("Counterattack")
    assert load_game(served.folder).characters["ines"].skills["melee"] == 55
    press(page, "Save")
    expect(page.locator("#state")).to_have_text("Saved in characters/ines.yaml")
    changed = text_of(download(page, "Only what changed"))
    assert "Counterattack" in changed and "Study" not in changed and "Study" in text_of(whole)
    page.set_viewport_size(PHONE)
    assert fits(page)


def test_a_hero_is_made_mended_printed_and_deleted_by_keyboard_alone(serve, visit):
    page = visit((served := serve()).address, PHONE)
    keys, file = page.keyboard, served.folder / "characters/marta.yaml"

    def reach(target):
        target.wait_for()
        for _ in range(150):
            if target.evaluate("each => each === document.activeElement"):
                assert target.evaluate("each => getComputedStyle(each).outlineStyle") != "none"
                return
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    def follow(role, name):
        reach(page.get_by_role(role, name=name).first)
        with page.expect_navigation():
            keys.press("Enter")

    follow("link", "Heroes")
    follow("link", "New hero")
    for label, typed in (("Name", "Marta"), ("Melee", "60"), ("Wounds", "0")):
        reach(field := page.get_by_label(label, exact=True).first)
        keys.type(typed)
    expect(field).to_have_attribute("aria-invalid", "true")
    follow("button", "Save")
    expect(field).to_be_focused()
    assert (
        0 < (box := field.bounding_box())["y"] < page.locator(".saving").bounding_box()["y"] - box["height"]
    )
    expect(field).to_have_accessible_description(re.compile("from 1 to 999"))
    keys.press("Control+A")
    keys.type("4")
    expect(page.locator("[aria-invalid]")).to_have_count(0)
    follow("button", "Save")
    hero = load_game(served.folder).characters["marta"]
    assert (hero.skills, hero.wounds) == ({"melee": 60}, 4)

    reach(page.get_by_role("button", name="Cards and playbook"))
    with page.expect_download() as started:
        keys.press("Enter")
    assert "Marta" in text_of(started.value.path().read_bytes())

    follow("link", "Delete")
    expect(page.get_by_role("link", name="keep it")).to_be_focused()
    with page.expect_navigation():
        keys.press("Enter")  # as a slip would
    assert file.exists()
    follow("link", "Delete")
    follow("button", "Delete")
    assert page.url.endswith("/heroes") and not file.exists()


def test_a_fight_is_built_with_a_goal_printed_and_begun(served, visit):
    page = visit(served.address, PHONE)
    page.goto(f"{served.base}/fights/+new")
    page.locator("[name=name]").fill("The Cellar")
    for button, name in [("Zone", "Stairs"), ("Zone", "Vault"), ("Place", "Chest")]:
        with page.expect_navigation():
            page.get_by_role("button", name=button, exact=True).click()
        expect(page.locator("[autofocus]")).to_be_focused()
        page.keyboard.type(name)
    page.get_by_label("Steps").fill("2")
    page.locator("[name^=places][name$=zone]").select_option(label="Vault")
    page.locator("[name='cast.1.goal.0']").select_option(label="Work on Chest")
    expect(page.locator("#pages")).to_contain_text("Wins the fight")
    press(page, "Save")
    page.wait_for_url("**/fights/the-cellar")
    fight = load_game(served.folder).scenarios["the-cellar"]
    assert (fight.cast[0].goal[0][:2], fight.places["chest"].zone, fits(page)) == (("work", "chest"), 2, True)
    assert fight.cast[0].intention.en == "Work on Chest"
    assert "Chest" in text_of(download(page, "Only the fight"))
    page.locator("#printing").get_by_role("link", name="Play").click()
    expect(page.locator("h1")).to_have_text("The Cellar")
    assert page.url.endswith("/play/the-cellar")


def test_the_odds_are_those_of_the_command_and_suggestions_follow(served, visit, cli):
    page = visit(served.address)
    page.goto(f"{served.base}/heroes/+new?from=antonino")
    page.get_by_label("Wounds").fill("1")  # so that fights are short
    press(page, "Save")
    page.wait_for_url("**/heroes/antonino-2")
    page.goto(f"{served.base}/fights/+new")
    page.get_by_label("Duel").check()
    for row in "12":
        page.select_option(f"[name='cast.{row}.character']", "antonino-2")
    expect(page.get_by_role("button", name="Zone", exact=True)).to_be_hidden()
    press(page, "Save")
    page.wait_for_url("**/fights/new-fight")
    press(page, "See the odds")
    expect(page.locator("#odds h2")).to_have_count(1)
    said = cli("simulate", "--game", served.folder, "--scenario", "new-fight", "--no-suggestions").stdout
    assert said.splitlines()[1].strip() in page.locator("#odds").text_content()
    press(page, "Suggest changes")
    expect(page.locator("#odds h2").nth(1)).to_be_visible()


def test_a_log_is_checked_and_leads_to_the_next_fight(served, visit):
    page = visit(served.address, PHONE)
    page.goto(f"{served.base}/check")
    page.set_input_files("#log", GAMES / "fog-of-war/logs/volley-faulty.csv")
    press(page, "Check")
    expect(page.locator(".ruling")).to_contain_text("Breaks the rules")
    first_round = page.locator("section", has=page.locator(".chart")).first
    expect(first_round.locator("svg")).to_contain_text("Counterattack")
    expect(first_round.locator(".finding")).to_contain_text("not-in-library")
    assert "not-in-library" in text_of(download(page, "Report")) and fits(page)
    page.get_by_role("link", name="Next fight").click()
    press(page, "Save")
    page.wait_for_url("**/fights/after-*")
    survivor, foe = load_game(served.folder).scenarios[page.url.rpartition("/")[2]].cast
    assert (survivor.character, survivor.hurt, foe.gm) == ("antonino", 3, True)
