"""What the editors and the Check page promise of the user's files."""

import re
import shutil

import pytest
import yaml

from deckgen import load_game
from deckgen.files.bundle import GAMES, bundled_games
from deckgen.files.table.rows import MOST_BYTES
from deckgen.logs.writing.records import keys_of
from tests.pdf import text_of
from tests.web.conftest import Served
from tests.web.forms import Form

HOSTILE = "../<img src=x onerror=alert(1)>: #1 '\" {a, b} *c"
LOG = (GAMES / "fog-of-war/logs/volley-legal.csv").read_text("utf-8")
INES = """\
# Inés, of the Tuesday table
nombre: {en: Agnes, es: Inés}   # as she signs
color: #a01020
tipo: no
habilidades:
  cuerpo a cuerpo: 055   # raised in May
  agilidad: 40
  # Ask about riding.
  astucia: 30
equipo: [espada]
aprendidas: [lunge]
"""
YARD = """\
# The yard
nombre: Yard
zonas: [Gate, Well, Stable]
lugares:
  bell: {nombre: Bell, zona: Stable, pasos: 2}   # it is cracked
reparto:
  - personaje: antonino   # Ana's
    zona: Well
    mano: {deceive: 1}
    intención: Ring it
    goal: {trabajar: Bell}
  - {personaje: casilda, zona: Gate}
  # The watch
  - {personaje: guard, nombre: Watch, zona: 3}
  - {personaje: mage, zona: 3, intención: Help, goal: {proteger: Watch}}
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    yield (served := Served(tmp_path_factory.mktemp("prepare") / "campaign"))
    served.kill()


@pytest.fixture
def folder(served):
    for path in served.folder.iterdir():
        if path.name != ".deckgen":
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    return served.folder


@pytest.fixture
def host(served, folder):
    with served.client() as client:
        yield client


def write(folder, files):
    for name, text in ({"game.yaml": "extends: fog-of-war\nedition: 2\n"} | files).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())


def everything(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def upload(host, name, text):
    return host.post("/upload/log", files={"log": (name, text.encode())})


def test_an_edited_sheet_template_shows_at_the_next_reload(host, folder):
    write(folder, {})
    (sheets := folder / "templates/sheets").mkdir(parents=True)
    for said in ("Formerly", "Nowadays!"):
        (sheets / "chooser.yaml").write_text(f"extends: chooser\nsubtitle: {said}\n")
        assert said in host.get("/heroes/antonino").text


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_hand_written_hero_changes_only_where_the_form_did(host, folder, line_end):
    write(folder, {"characters/ines.yaml": INES.replace("\n", line_end)})
    form = Form(host, "/heroes/ines")
    assert (form.values["skill.melee"], form.values["gear.sword"]) == ("55", "on")
    assert form.send({"name": "Agnes Grey", "skill.agility": "45", "armour": "1"}).status_code == 303
    wanted = (
        INES.replace("Agnes, es: Inés}   #", "Agnes Grey, es: Inés} #").replace("40", "45") + "armour: 1\n"
    )
    assert (folder / "characters/ines.yaml").read_bytes().decode() == wanted.replace("\n", line_end)

    Form(host, "/heroes/ines").send({"skill.agility": ""})
    assert "# Ask about riding." in (folder / "characters/ines.yaml").read_text("utf-8")
    assert load_game(folder).characters["ines"].skills == {"melee": 55, "guile": 30}


def test_a_hand_written_fight_keeps_its_references_when_rows_are_renamed_and_removed(host, folder):
    write(folder, {"scenarios/yard.yaml": YARD})
    changes = {"zones": "2 3", "zones.3.name": "Barn", "places.bell.name": "Gong", "cast": "1 3 4"}
    assert Form(host, "/fights/yard").send(changes | {"cast.3.name": "Porter"}).status_code == 303
    yard = load_game(folder).scenarios["yard"]
    assert [(role.name.en, role.zone, [each[:2] for each in role.goal]) for role in yard.cast] == [
        ("Antonino", 1, [("work", "bell")]),
        ("Porter", 2, []),
        ("Mage", 2, [("protect", "Porter")]),
    ]
    assert (yard.places["bell"].zone, yard.cast[0].hand["deceive"]) == (2, 1)
    text = (folder / "scenarios/yard.yaml").read_text("utf-8")
    assert all(
        each in text for each in ("# The yard", "# it is cracked", "# Ana's", "# The watch", "reparto:")
    )


def test_a_copy_of_a_hero_without_power_gets_none_from_the_game(host, folder):
    files = {"game.yaml": "extends: salt-and-candle\n", "characters/mute.yaml": "name: Mute\npower: 0\n"}
    write(folder, files)
    assert Form(host, "/heroes/+new?from=mute").send({"name": "Twin"}).status_code == 303
    game = load_game(folder)
    assert game.power and game.characters["twin"].power == 0


def test_an_heir_can_lose_what_it_inherits_and_inherits_the_rest(host, folder):
    write(folder, {"characters/heir.yaml": "extends: dorotea\nname: Heir\n"})
    changes = {"skill.sorcery": "", "armour": "", "gear.staff": "", "hand.attack": "3"}
    assert Form(host, "/heroes/heir").send(changes).status_code == 303
    heir, parent = (load_game(folder).characters[key] for key in ("heir", "dorotea"))
    assert (heir.armour, heir.gear, heir.hand) == (0, (), parent.hand | {"attack": 3})
    assert heir.skills == {key: level for key, level in parent.skills.items() if key != "sorcery"}
    assert "melee" not in (folder / "characters/heir.yaml").read_text("utf-8")


@pytest.mark.parametrize("name", bundled_games())
def test_a_copy_of_a_bundled_fight_is_the_same_fight(host, folder, name):
    write(folder, {"game.yaml": f"extends: {name}\n"})
    for key, scenario in load_game(folder).scenarios.items():
        saved = Form(host, f"/fights/+new?from={key}").send({})
        copy = load_game(folder).scenarios[saved.headers["location"].rpartition("/")[2]]
        assert copy.id != key and keys_of(copy) == keys_of(scenario)


@pytest.mark.parametrize(
    ("address", "file"),
    [("/heroes/ines", "characters/ines.yaml"), ("/fights/yard", "scenarios/yard.yaml"), ("/", "game.yaml")],
)
def test_a_stale_form_overwrites_nothing(host, folder, address, file):
    write(folder, {"characters/ines.yaml": INES, "scenarios/yard.yaml": YARD})
    form = Form(host, address)
    (folder / file).write_bytes((folder / file).read_bytes() + b"# Edited meanwhile\n")
    before, answer = everything(folder), form.send({"name": "Other", "paper": "letter"})
    assert (answer.status_code, "has changed since" in answer.text) == (422, True)
    assert everything(folder) == before


def test_a_hero_who_would_break_a_fight_is_not_saved(host, folder):
    duel = "name: Duel\nsystem: duel\ncast: [{character: ines}, {character: guard}]\n"
    write(folder, {"characters/ines.yaml": INES + "dex: 12\n", "scenarios/duel.yaml": duel})
    before, answer = everything(folder), Form(host, "/heroes/ines").send({"dex": ""})
    assert (answer.status_code, "<code>scenarios/duel.yaml:3</code>" in answer.text) == (422, True)
    assert everything(folder) == before


@pytest.mark.parametrize("name", [HOSTILE, "null", "no", "=1+1", "! a: b"])
def test_a_name_stays_text_in_the_file_and_on_the_page(host, folder, name):
    address = Form(host, "/heroes/+new").send({"name": name}).headers["location"]
    (path,) = (folder / "characters").iterdir()
    assert (
        yaml.safe_load(path.read_bytes())["name"] == load_game(folder).characters[path.stem].name.en == name
    )
    assert (form := Form(host, address)).values["name"] == name
    assert "<img src=x" not in form.html + host.get("/heroes").text + Form(host, "/fights/+new").html


def test_other_dice_convert_the_heroes_skills(host, folder):
    write(folder, {"characters/ines.yaml": INES})
    wanted = load_game(folder).on_dice("2d6").characters["ines"].skills
    assert Form(host, "/").send({"dice": "2d6"}).status_code == 303
    assert load_game(folder).characters["ines"].skills == wanted != {"melee": 55, "agility": 40, "guile": 30}
    assert "# raised in May" in (folder / "characters/ines.yaml").read_text("utf-8")


def test_the_next_fight_brings_a_logs_guest_into_the_campaign_on_its_dice(host, folder):
    log = LOG.replace("system,", "dice,d100-brp\nsystem,").replace(
        "name,intention", "name,character,intention"
    )
    log = log.replace("o,Break", "o,tono.yaml,Break").replace("o,Hold", "o,bonifacio,Hold")
    guest = (GAMES / "fog-of-war/characters/antonino.yaml").read_text("utf-8")
    write(
        folder, {"game.yaml": "extends: fog-of-war\ndice: 2d6\n", "logs/a.csv": log, "logs/tono.yaml": guest}
    )
    saved = Form(host, "/fights/+new?after=a.csv").send({})
    game = load_game(folder)
    role = game.scenarios[saved.headers["location"].rpartition("/")[2]].cast[0]
    assert (role.hurt, role.character != "antonino") == (3, True)
    assert game.characters[role.character].skills == game.characters["antonino"].skills


def test_a_game_of_decks_alone_says_why_it_has_no_fights_and_prints_its_kit(host, folder):
    write(folder, {"game.yaml": "name: Mine\n", "decks/loot.csv": "name,text\nRope,Long\n"})
    assert "has only decks" in host.get("/fights/+new").text
    (link,) = re.findall(r'href="(/output/[^"]*loot.pdf)"', host.post("/print", data={"what": "kit"}).text)
    assert "Rope" in text_of(host.get(link).content)


def test_looking_changes_nothing_and_neither_does_a_form_for_a_party_or_a_bundled_hero(host, folder):
    write(folder, {"characters.csv": "name,melee\nOrla,70\n", "logs/a.csv": LOG})
    before = everything(folder)
    for address in ("/", "/heroes/+new?from=orla", "/fights/+new?after=a.csv"):
        Form(host, address)
    assert host.get("/check/a.csv/report").content.startswith(b"%PDF")
    assert "a row of your party" in Form(host, "/heroes/orla").html
    for hero in ("orla", "guard"):
        Form(host, f"/heroes/{hero}").send({"skill.melee": "5"})
    assert everything(folder) == before


def test_an_upload_stays_in_logs_and_replaces_nothing(host, folder):
    names = ["a.csv", "a.csv", "../../game.csv", "..\\<b>.csv", ".hidden.csv"]
    found = [upload(host, name, f"{LOG}# {n}\n").headers["location"] for n, name in enumerate(names)]
    assert found == [f"/check/{each}.csv" for each in ("a", "a-2", "game", "b", "hidden")]
    assert (folder / "logs/a.csv").read_text("utf-8") == f"{LOG}# 0\n"
    before = everything(folder)
    refused = [upload(host, "page.html", LOG), upload(host, "big.csv", "x" * (MOST_BYTES + 1))]
    assert ([each.status_code for each in refused], everything(folder)) == ([422, 422], before)


@pytest.mark.parametrize(
    "row",
    [
        "game,../../other",
        "game,{other}",
        "scenario,../../other/scenarios/yard.yaml",
        "scenario,{other}/scenarios/yard.yaml",
    ],
)
def test_a_log_cannot_name_a_file_outside_the_folder(host, folder, row):
    (other := folder.parent / "other").mkdir(exist_ok=True)
    write(other, {"scenarios/yard.yaml": YARD})
    page = host.get(upload(host, "a.csv", row.format(other=other) + "\n" + LOG).headers["location"]).text
    assert "cannot be read" in page and ("no other folder" in page or "outside" in page)


def test_no_address_or_cell_leads_out_of_the_folder(host, folder):
    (secret := folder.parent / "secret.yaml").write_text("name: Unseen\nUnseen: 1\n")
    text = LOG.replace("name,intention", "name,character,intention").replace(
        "o,Break", "o,../../secret.yaml,Break"
    )
    write(folder, {"logs/a.csv": text.replace("o,Hold", "o,bonifacio,Hold")})
    (folder / "logs/link.csv").symlink_to(secret)
    addresses = ["a.csv", "link.csv", "link.csv/log", "..%2Fgame.yaml/log", "%2E%2E/log"]
    answers = [host.get(f"/check/{each}") for each in addresses] + [host.get("/output/..%2Fgame.yaml")]
    answers.append(host.post("/print", data={"fight": str(secret)}))
    assert "outside" in answers[0].text and [each.status_code for each in answers[1:]] == [
        422,
        422,
        404,
        404,
        404,
        404,
    ]
    assert not any("Unseen" in each.text for each in answers)
