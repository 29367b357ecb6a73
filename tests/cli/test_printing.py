import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from tests.conftest import CASES
from tests.editing import append, replace

LOG = CASES / "duel" / "better-grade.csv"
FLAGS = (
    "--paper letter --card-size bridge --bleed 1mm --margin 6 --backs none --flip short --back-offset -1,1"
)


@pytest.mark.parametrize(
    "command",
    [
        ["build", "--only", "tactics"],
        ["library", "guard"],
        ["export", "pages", "guard"],
        ["order", "--order", "joc", "antonino", "guard", "-o", "order"],
        ["check", LOG, "--report", "report.pdf"],
    ],
    ids=lambda command: command[0],
)
def test_every_command_that_prints_takes_every_print_option(cli, game_dir, monkeypatch, command):
    monkeypatch.chdir(game_dir)
    append(game_dir / "kept.json", '{"cards": []}')
    result = cli(*command, *FLAGS.split(), "--ink", "low", "--changed", "--since", "kept.json", "--game", ".")
    assert result.exit_code == 0, result.output
    assert list(game_dir.rglob("*.pdf"))


def test_a_new_id_alone_costs_no_reprint(cli, game_dir, monkeypatch):
    monkeypatch.chdir(game_dir)
    cli("build", "--only", "tactics")
    replace(game_dir / "tactics.yaml", "lunge:", "thrust:")
    assert "Nothing changed" in cli("build", "--only", "tactics", "--changed").output


def test_a_file_in_place_of_the_output_folder_is_named(cli, game_dir):
    result = cli("build", "--game", game_dir, "--only", "tactics", "-o", game_dir / "game.yaml")
    assert result.exit_code == 2
    assert "a file is in the way" in result.output


def test_a_character_file_named_without_its_ending_is_pointed_out(cli, game_dir):
    assert "guard.yaml" in cli("library", game_dir / "characters/guard").output


def check_into(stdout):
    command = [sys.executable, "-m", "deckgen", "check", LOG, "--game", CASES / "game"]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False)


def test_a_closed_pipe_does_not_make_a_legal_log_illegal():
    read, write = os.pipe()
    os.close(read)
    with os.fdopen(write, "w") as pipe:
        result = check_into(pipe)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_closed_pipe_is_known_as_windows_reports_it():
    program = """
import errno, sys, typer
from deckgen.cli import console

def closed(*_, **__):
    raise OSError(errno.EINVAL, "Invalid argument")

sys.platform, typer.secho = "win32", closed
console.say("legal")
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(("name", "file"), [("con", "con+"), ("com1", "com1+"), ("conan", "conan")])
def test_no_file_has_a_name_that_windows_reserves(cli, game_dir, tmp_path, name, file):
    append(tmp_path / f"{name}.yaml", "extends: guard")
    for sheet in ([], ["--sheet"]):
        cli("library", tmp_path / f"{name}.yaml", "--game", game_dir, "-o", tmp_path, *sheet)
    assert {path.name for path in (tmp_path / "characters").iterdir()} == {f"{file}.pdf", f"{file}.sheet.pdf"}


@pytest.mark.parametrize(
    ("command", "file", "duplex"),
    [
        ("build --only maneuvers", "maneuvers.pdf", "/DuplexFlipLongEdge"),
        ("build --only tactics --backs needed", "tactics.pdf", "/Simplex"),
        ("build --only calibration --flip short", "calibration.pdf", "/DuplexFlipShortEdge"),
        ("build --only tactics --backs fold", "tactics.pdf", "/Simplex"),
        ("library guard", "characters/guard.pdf", "/DuplexFlipLongEdge"),
        ("build --only first-game", "first-game.pdf", "/DuplexFlipLongEdge"),
        ("export pages guard", "guard-hand-pages.pdf", None),
    ],
)
def test_a_pdf_presets_the_print_dialog_in_a_version_that_allows_it(cli, tmp_path, command, file, duplex):
    assert cli(*command.split(), "-o", tmp_path).exit_code == 0
    pdf = PdfReader(tmp_path / file)
    preferences = pdf.trailer["/Root"]["/ViewerPreferences"]
    assert pdf.pdf_header == "%PDF-1.7"
    assert (preferences["/PrintScaling"], preferences.get("/Duplex")) == ("/None", duplex)


def test_output_that_cannot_be_written_is_a_message():
    with LOG.open() as read_only:
        result = check_into(read_only)
    assert result.returncode == 2
    assert result.stderr.startswith("stdout: error: Cannot write")
