"""A game from a careless or hostile stranger is safe to build."""

import csv
import socket
import struct
import zlib

import openpyxl
import pytest
from PIL import Image

from tests.editing import add_tactic
from tests.pdf import text_of

TACTIC = "templates/cards/tactic.yaml"
FORMULA = "=1+1"


def tactic(keys):
    return {"tactics.yaml": f"odd: {{name: Odd, maneuver: attack, {keys}}}\n"}


def layer(keys):
    return {TACTIC: f"extends: tactic\nlayers:\n  odd: {{box: [0, 0, 50mm, 50mm], {keys}}}\n"}


def png_of_size(width, height):
    """Only its header, which is all that may be read of it."""
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )


@pytest.fixture
def add(game_dir):
    """Adds to the game's files."""

    def write(files):
        for name, content in files.items():
            (game_dir / name).parent.mkdir(parents=True, exist_ok=True)
            with (game_dir / name).open("ab") as file:
                file.write(content if isinstance(content, bytes) else content.encode())

    return write


@pytest.fixture
def refusal(cli, add, game_dir, tmp_path):
    """What a build says of the game with these additions, having written nothing."""

    def build(files, parts="tactics"):
        add(files)
        result = cli("build", "--game", game_dir, "--only", parts, "-o", tmp_path / "out")
        assert result.exit_code == 2, result.output
        assert not list((tmp_path / "out").rglob("*"))
        return result.output

    return build


@pytest.fixture
def private(tmp_path):
    """Files beside the game that would serve it well, were it allowed to read them."""
    folder = tmp_path / "private"
    folder.mkdir()
    Image.new("RGB", (4, 4)).save(folder / "photo.png")
    (folder / "game.yaml").write_text("name: Secret\nsystems: [duel]")
    (folder / "notes.yaml").write_text("secret: Secret")
    (folder / "font.ttf").write_text("Secret")
    return folder


@pytest.mark.parametrize(
    "text",
    [
        "{{ card.name.__class__ }}",
        "{{ card.name.upper() }}",
        "{{ card['name'] }}",
        "{{ card.name | attr('__class__') }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ 'a' * 999999999999 }}",
        "{{ '%999999999999d' % 1 }}",
        "{{ card.name | center(999999999999) }}",
        "{% for n in range(999999999) %}{% endfor %}",
        "{% include 'game.yaml' %}",
        "{{ " + "(" * 90 + "1" + ")" * 89 + " }}",
    ],
)
def test_a_template_runs_no_code_and_is_refused_at_its_line(refusal, text):
    assert "tactic.yaml:3: error" in refusal(layer(f'text: "{text}"'))


def test_a_cards_own_text_is_never_evaluated(cli, add, game_dir, tmp_path):
    add(tactic('text: "{{ 6 ~ 7 }} {$wounds} <img src=x>"'))
    assert cli("build", "--game", game_dir, "--only", "tactics", "-o", tmp_path).exit_code == 0
    assert "{{ 6 ~ 7 }} {$wounds} <img src=x>" in text_of(tmp_path / "tactics.pdf")


@pytest.mark.parametrize("whole_path", [False, True])
@pytest.mark.parametrize(
    "files",
    [
        tactic("art: PRIVATE/photo.png"),
        layer("image: PRIVATE/photo.png"),
        {"templates/theme.yaml": "fonts: {own: PRIVATE/font.ttf}"},
        {"game.yaml": "extends: PRIVATE"},
    ],
    ids=["art", "image", "font", "extends"],
)
def test_no_path_leads_out_of_the_game(refusal, private, files, whole_path):
    path = str(private) if whole_path else "../private"
    said = refusal({name: text.replace("PRIVATE", path) for name, text in files.items()})
    assert "nothing outside is read" in said


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("intentions.yaml", "notes.yaml"),
        ("characters/spy.yaml", "notes.yaml"),
        ("scenarios", "."),
        ("templates/theme.yaml", "notes.yaml"),
        (TACTIC, "notes.yaml"),
        ("templates/words/cards.yaml", "notes.yaml"),
    ],
)
def test_no_link_leads_out_of_the_game(refusal, game_dir, private, link, target):
    (game_dir / link).parent.mkdir(parents=True, exist_ok=True)
    (game_dir / link).symlink_to(private / target)
    said = refusal({})
    assert "nothing outside is read" in said
    assert "Secret" not in said


def test_nothing_is_fetched(refusal):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        said = refusal(layer(f'image: "http://127.0.0.1:{server.getsockname()[1]}/a.png"'))
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "There is no file" in said


@pytest.mark.parametrize("key", ["../../up", "/tmp/up", "a/b", r"a\\b", "..", "C:up"])
def test_an_id_is_never_a_path(refusal, key):
    assert "cannot be an id" in refusal({"tactics.yaml": f'"{key}": {{name: Up, maneuver: attack}}\n'})


def test_a_name_is_never_a_path(cli, add, game_dir, tmp_path):
    settings = game_dir / "game.yaml"
    settings.write_text(settings.read_text().replace("Rule Cases", "../../up"))
    add({"characters/up.yaml": "name: ../../up\nhand: {attack: 4}\nbarred: [strike]"})
    before, out = set(tmp_path.rglob("*")), tmp_path / "out"
    for command in (["library"], ["export", "tts"], ["export", "pages"], ["export", "png", "--dpi", 36]):
        assert cli(*command, "up", "--game", game_dir, "-o", out).exit_code == 0
    assert all(path.is_relative_to(out) for path in set(tmp_path.rglob("*")) - before)


def test_a_link_in_the_output_folder_leads_no_file_out_of_it(cli, game_dir, private, tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / "characters").symlink_to(private)
    (out / "tactics.pdf").symlink_to(private / "notes.yaml")
    before = {path: path.read_bytes() for path in private.iterdir()}
    assert cli("build", "--game", game_dir, "--only", "tactics", "-o", out).exit_code == 0
    assert cli("build", "--game", game_dir, "--only", "characters", "-o", out).exit_code == 2
    assert {path: path.read_bytes() for path in private.iterdir()} == before


@pytest.mark.parametrize("command", ["build --only tactics", "export pages guard"])
def test_a_game_cannot_choose_where_its_output_lands(cli, game_dir, private, monkeypatch, command):
    (game_dir / "output").symlink_to(private)
    before = set(private.rglob("*"))
    monkeypatch.chdir(game_dir)
    assert cli(*command.split()).exit_code == 2
    assert set(private.rglob("*")) == before


def test_no_cell_that_is_written_is_a_formula(cli, add, game_dir, tmp_path):
    add(
        {
            "tactics.yaml": f'odd: {{name: "{FORMULA}", maneuver: attack, skill: melee}}\n',
            "characters/odd.yaml": f'name: "{FORMULA}"\ndex: 9\nactions: 2\nskills: {{melee: 90}}',
        }
    )
    out = tmp_path / "out"
    for command in (
        ["build", "--only", "log-sheets", "-o", out],
        ["export", "png", "odd", "--dpi", 36, "-o", out / "png"],
        ["simulate", "odd", "guard", "--games", 1, "--bots", "random", "--logs", out / "logs"],
    ):
        assert cli(*command, "--game", game_dir).exit_code == 0
    cells = [
        cell.strip()
        for path in out.rglob("*.csv")
        for row in csv.reader(path.read_text("utf-8-sig").splitlines())
        for cell in row
    ]
    assert any(FORMULA in cell for cell in cells)
    assert not [cell for cell in cells if cell.startswith(("=", "@"))]
    books = [openpyxl.load_workbook(path) for path in out.rglob("*.xlsx")]
    kinds = {cell.data_type for book in books for sheet in book for row in sheet for cell in row}
    assert "s" in kinds and "f" not in kinds


def test_no_text_steers_the_terminal(refusal):
    assert "\x1b" not in refusal(tactic(r'text: "\e]0;title\a\e[2J"'))


RUNAWAYS = {
    "alias bomb": (
        {
            "tactics.yaml": "a0: &a0 x\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
        },
        "aliases",
    ),
    "deep nesting": ({"tactics.yaml": "odd:\n " + "- " * 100_000 + "x"}, "levels deep"),
    "python tag": (tactic("text: !!python/name:os.getcwd ''"), "tag"),
    "circular game": ({"game.yaml": "extends: ."}, "circle"),
    "circular characters": ({"characters/a.yaml": "extends: b", "characters/b.yaml": "extends: a"}, "circle"),
    "circular templates": (
        {TACTIC: "extends: one", "templates/cards/one.yaml": "extends: one"},
        "circle",
    ),
    "circular colours": ({"templates/theme.yaml": "colors: {a: b 50% b, b: a 50% a}"}, "by itself"),
    "nested repeats": (layer("each: card.rules, layers: {inner: {each: card.rules}}"), "inside another"),
    "made-up repeats": (layer('each: "[1, 1, 1]"'), "tactic.yaml:3: error"),
    "huge image": ({**tactic("art: a.png"), "a.png": png_of_size(50_000, 50_000)}, "million pixels"),
    "huge file": ({"tactics.yaml": "#" * 11_000_000}, "larger than"),
    "huge text": (tactic("text: " + "word " * 2000), "characters"),
    "many Tactics": ({"tactics.yaml": "".join(f"t{n}: x\n" for n in range(20_000))}, "at most 20000"),
    "many terms": ({"game.yaml": "".join(f"  t{n}: x\n" for n in range(20_000))}, "at most"),
}


@pytest.mark.parametrize(("files", "cause"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_what_would_run_away_is_refused(refusal, files, cause):
    assert cause in refusal(files)


def test_more_than_twenty_thousand_cards_are_refused(cli, add, refusal, game_dir, tmp_path):
    add({"game.yaml": "players: 100\nhand: {attack: 99, react: 99, observe: 99}"})
    assert "the limit is 20000" in refusal({}, parts="maneuvers")
    assert "the limit is 20000" in cli("export", "png", "--game", game_dir, "-o", tmp_path / "out").output


def test_too_much_art_is_refused_once_and_before_any_is_decoded(cli, game_dir):
    # They have no pixels behind their headers, so decoding one would be another error.
    for number in range(40):
        (game_dir / f"{number}.png").write_bytes(png_of_size(6000, 6000))
        add_tactic(game_dir, f"t{number}", art=f"{number}.png")
    result = cli("validate", "--game", game_dir)
    assert result.output.count("error:") == 1
    assert "600 million pixels in all" in result.output
