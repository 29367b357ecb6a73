"""Deleting what was made on the page never loses a file."""

import pytest

from deckgen import load_game
from deckgen.files.bundle import GAMES
from tests.web.forms import Form


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture
def host(served):
    with served.client() as client:
        yield client


def make(host, kind, **values):
    return Form(host, f"/{kind}/+new").send(values).headers["location"]


def delete(host, address):
    return Form(host, f"{address}/delete").send({})


def test_a_hero_goes_only_after_the_question_and_can_be_moved_back(served, host):
    file, aside = served.folder / "characters/ines.yaml", served.folder / ".deckgen/deleted/characters"
    versions = []
    for text in ("The first", "The second"):
        address = make(host, "heroes", name="Inés", text=text)
        versions.append(file.read_bytes())
        assert f'href="{address}/delete"' in host.get(address).text
        assert "Delete “Inés”?" in host.get(f"{address}/delete").text
        assert host.post(f"{address}/delete").status_code == 409 and file.exists()
        assert delete(host, address).headers["location"] == "/heroes"
        assert host.get(address).status_code == host.post(f"{address}/delete").status_code == 404
    assert [(aside / name).read_bytes() for name in ("ines.yaml", "ines-2.yaml")] == versions
    (aside / "ines.yaml").rename(file)
    assert "The first" in host.get(address).text


def test_a_file_that_changed_after_the_question_stays(served, host):
    question = Form(host, make(host, "heroes", name="Inés") + "/delete")
    (file := served.folder / "characters/ines.yaml").write_text("name: Agnes\n")
    assert "has changed since" in question.send({}).text and file.exists()


def test_a_hero_stays_while_a_fight_needs_them(served, host):
    hero = make(host, "heroes", name="Inés")
    question = Form(host, f"{hero}/delete")
    fight = make(host, "fights", name="Cellar")
    refused = question.send({})
    assert refused.status_code == 409 and "scenarios/cellar.yaml" in refused.text
    assert "<button" not in host.get(f"{hero}/delete").text
    assert delete(host, fight).status_code == delete(host, hero).status_code == 303
    game = load_game(served.folder)
    assert "ines" not in game.characters and "cellar" not in game.scenarios


@pytest.mark.parametrize("address", ["/heroes/antonino", "/heroes/+new", "/fights/bridge"])
def test_what_is_not_the_campaign_s_cannot_be_deleted(host, address):
    assert "/delete" not in host.get(address).text
    assert host.get(f"{address}/delete").status_code == host.post(f"{address}/delete").status_code == 404


def test_a_log_is_deleted_whether_or_not_it_can_be_read(served, host):
    legal = (GAMES / "fog-of-war/logs/volley-legal.csv").read_bytes()
    for name, data in (("good one.csv", legal), ("bad.csv", b"nonsense")):
        address = host.post("/upload/log", files={"log": (name, data)}).headers["location"]
        assert f'href="{address}/delete"' in host.get("/check").text
        assert delete(host, address).status_code == 303
        assert (served.folder / ".deckgen/deleted/logs" / name).read_bytes() == data
    assert "/delete" not in host.get("/check").text


def test_a_fight_in_play_is_closed_on_every_screen(host):
    address = host.post("/play/bridge").headers["location"]
    with host.stream("GET", f"{address}/events") as screens:
        lines = screens.iter_lines()
        next(lines)
        assert f'href="{address}/delete"' in host.get("/play").text
        assert delete(host, address).status_code == 303
        assert "event: alive" not in list(lines)  # which ends, with no wait
    assert host.get(address).status_code == 404 and address not in host.get("/play").text
