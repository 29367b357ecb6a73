from random import Random

import pytest

from deckgen import check_log
from tests.web.campaigns import frozen
from tests.web.conftest import PHONE, fits


def changing(page, action):
    before = page.locator("#screen").inner_html()
    action()
    while page.locator("#screen").inner_html() == before:
        page.wait_for_timeout(20)


def tap(page, who, name):
    button = page.get_by_role("form", name=who).get_by_role("button", name=name).first
    changing(page, button.click)


def tap_any(page, rng):
    buttons = page.locator(".prompt").first.locator("> .choices button, button[name=chance]")
    changing(page, buttons.nth(rng.randrange(buttons.count())).click)


@pytest.mark.parametrize(
    ("lang", "start", "taught", "end"),
    [
        ("en", "Learn against a bot", "You are Antonino", "The fight is over"),
        ("es", "Aprender contra un bot", "Eres Antonino", "El combate ha terminado"),
    ],
)
def test_one_click_starts_a_first_game_that_can_be_played_to_its_end(serve, visit, lang, start, taught, end):
    page, rng = visit((served := serve("--lang", lang)).address, PHONE), Random(1)
    page.get_by_role("button", name=start).click()
    page.get_by_text(taught).wait_for()
    assert "key" not in page.url
    while page.locator(".prompt").count():
        assert fits(page) and len(page.locator(".hint").inner_text()) > 60
        tap_any(page, rng)
    assert page.locator("#when").inner_text() == end
    assert page.locator(".ending .verdict").count() >= 2
    checked = check_log(served.folder / "logs/bridge-1.csv")
    assert (checked.verdict, checked.outcome.finished) == ("legal", True)


def test_a_beat_beside_real_cards_is_played_by_keyboard_alone(serve, visit, tmp_path):
    frozen(tmp_path)
    page = visit((served := serve()).address)
    page.goto(f"{served.base}/play/gate")
    page.get_by_role("button", name="Begin").click()

    def press(name):
        while name not in " ".join(
            page.evaluate(
                "document.activeElement.matches('button') ? document.activeElement.innerText : ''"
            ).split()
        ):
            page.keyboard.press("Tab")
        changing(page, lambda: page.keyboard.press("Enter"))

    page.locator(".prompt").first.wait_for()
    for name in ("Observe → Winch", "Attack", "Strike"):
        press(name)
    page.keyboard.type("300")
    page.keyboard.press("Enter")
    page.locator("[name=roll][aria-invalid]:focus").wait_for()  # and selected, to be typed over
    for roll in ("30", "90"):
        page.keyboard.type(roll)
        changing(page, lambda: page.keyboard.press("Enter"))
    assert "Marks a step" in page.locator(".moment").first.inner_text()
    assert page.get_by_role("img", name="1 / 2").count() == 1
    press("Undo")
    assert page.get_by_role("form", name="Bonifacio").get_by_label("Roll").is_visible()


def test_two_phones_play_one_match_and_outlive_a_restart(serve, visit, tmp_path):
    frozen(tmp_path)
    host = visit((served := serve("--lan")).address)
    host.goto(f"{served.base}/play/gate")
    for seat in host.get_by_label("On their own phone").all():
        seat.check()
    host.get_by_role("button", name="Begin").click()
    host.locator(".codes img").first.wait_for()
    links = [each.get_attribute("href") for each in host.locator(".codes a").all()]
    one, two = (visit(f"{served.base}/seat/{link.partition('/seat/')[2]}", PHONE) for link in links)

    host.get_by_role("button", name="Start the clock").click()
    two.get_by_role("timer").wait_for()
    one.get_by_role("button", name="Attack").dblclick()
    one.locator(".places .small-card").wait_for()
    served.kill()
    two.get_by_text("The connection is lost").wait_for()
    served.start()
    two.get_by_text("The connection is lost").wait_for(state="hidden")
    one.reload()
    assert one.locator(".places .small-card").count() == 1

    for page, who, cards in (
        (one, "Antonino", "Attack Attack React"),
        (two, "Bonifacio", "React " * 3 + "Attack"),
    ):
        assert host.locator(".small-card, .moment").count() == 0
        for card in cards.split():
            tap(page, who, card)
    for page, who, choice in ((one, "Antonino", "Bonifacio"), (two, "Bonifacio", "Antonino")):
        page.locator(".prompt.target").wait_for()
        tap(page, who, choice)
    tap(one, "Antonino", "Strike")
    tap(two, "Bonifacio", "Dodge")
    two.get_by_label("Roll").fill("99")
    one.get_by_label("Roll").fill("2")
    tap(one, "Antonino", "OK")
    assert two.get_by_label("Roll").input_value() == "99"
    tap(two, "Bonifacio", "OK")
    for page in (host, one, two):
        page.get_by_text("Takes 3 wounds").first.wait_for()
    assert fits(one) and fits(two)


@pytest.mark.parametrize("system", ["slots", "duel"])
def test_the_live_board_follows_a_blow_and_the_table_may_overrule_it(serve, visit, tmp_path, system):
    frozen(tmp_path)
    page = visit((served := serve()).address, PHONE)
    page.goto(f"{served.base}/play/{system}")
    page.get_by_role("button", name="Begin").click()
    assert page.locator(".to-move th").inner_text() == "Antonino"
    tap(page, "Antonino", "Attack → Bonifacio (sword)")
    page.get_by_label("Roll").fill("200")
    page.keyboard.press("Enter")
    page.get_by_role("alert").get_by_text("100").wait_for()
    page.get_by_label("Roll").fill("50")
    tap(page, "Antonino", "OK")
    assert page.locator(".to-move th").inner_text() == "Bonifacio"
    tap(page, "Bonifacio", "No defence")
    status = page.get_by_role("region", name="Bonifacio")
    assert status.get_by_role("img", name="1 / 4").count() == 1
    status.get_by_text("Overrule").click()
    status.get_by_label("Wounds").fill("4")
    changing(page, status.get_by_role("button", name="Apply").click)
    assert "Victory: Antonino" in page.locator(".ending").inner_text() and fits(page)
