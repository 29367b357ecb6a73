"""A refused form marks the fields that would mend it, and no others."""

import re

import pytest

from tests.web.conftest import Served
from tests.web.forms import Form

FILES = {
    "game.yaml": "extends: fog-of-war\nedition: 2\n",
    "characters/ines.yaml": "{nombre: Inés, heridas: 4, habilidades: {cuerpo a cuerpo: 55, agilidad: 40}}\n",
    "scenarios/yard.yaml": """\
nombre: Yard
zonas: [Gate, Well]
lugares: {bell: {nombre: Bell, zona: Well, pasos: 2}}
reparto: [{personaje: antonino, zona: 1}, {personaje: ines, zona: 2}, {personaje: guard, zona: 2}]
""",
}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faulty")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    served = Served(folder)
    with served.client() as client:
        yield client
    served.kill()


def marked(answer):
    return set(re.findall(r'name="([^"]+)" aria-invalid="true" aria-describedby="problems"', answer.text))


@pytest.mark.parametrize("do", ["preview", "save"])
@pytest.mark.parametrize(
    ("address", "changes", "faulty"),
    [
        ("/heroes/ines", {"wounds": "0", "dex": "12"}, "wounds"),
        ("/heroes/ines", {"skill.melee": "99999", "armour": "-1"}, "skill.melee armour"),
        ("/heroes/+new", {"hand.attack": "-1"}, "hand.attack"),
        ("/heroes/+new", {"other-skill": "Riding", "other-level": "99999"}, "other-skill other-level"),
        ("/heroes/+new", {"name": " "}, "name"),
        ("/fights/yard", {"cast.2.count": "0"}, "cast.2.count"),
        ("/fights/yard", {"cast": "2 3", "cast.3.hurt": "50"}, "cast.3.hurt"),
        ("/fights/yard", {"cast.3.name": "Antonino"}, "cast.3.name"),
        ("/fights/yard", {"cast.1.goal.0": "fell cast 1"}, "cast.1.goal.0"),
        ("/fights/yard", {"places.bell.steps": "", "places.bell.skill": "grit"}, "places.bell.steps"),
        (
            "/fights/+new",
            {"places": "+1", "places.+1.name": "Chest", "places.+1.steps": "-3"},
            "places.+1.steps",
        ),
        ("/", {"game": "war-of-words", "paper": "letter"}, "game"),
    ],
)
def test_the_faulty_fields_are_marked(host, address, changes, faulty, do):
    assert marked(Form(host, address).send(changes, do)) == set(faulty.split())


def test_a_hand_that_is_too_small_marks_all_of_it(host):
    form = Form(host, "/heroes/ines")
    hand = {name for name in form.values if name.startswith("hand.")}
    assert marked(form.send(dict.fromkeys(hand, "0") | {"hand.attack": "1"})) == hand


def test_a_form_that_is_only_out_of_date_marks_nothing(host):
    for address in ("/", "/heroes/ines"):
        answer = Form(host, address).send({"checksum": "old", "dice": "d20"})
        assert answer.status_code == 422 and not marked(answer)
