import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from typer.testing import CliRunner

from deckgen.cli.app import app
from deckgen.loading.game import load_game
from tests.editing import replace

CASES = Path(__file__).parent / "cases"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of every module imported so far, which would make a test's examples
# depend on the tests that ran before it.
providers._get_local_constants = providers.Constants


@pytest.fixture(scope="session")
def cases_game():
    """The frozen skeleton that the rule cases are written for."""
    return load_game(CASES / "game")


@pytest.fixture(scope="session")
def fog():
    return load_game("fog-of-war")


@pytest.fixture
def game_dir(tmp_path):
    """A copy of the skeleton to edit, as a game of today's format."""
    folder = Path(shutil.copytree(CASES / "game", tmp_path / "game"))
    replace(folder / "game.yaml", "format: 1", "format: 2")
    return folder


@pytest.fixture(scope="session")
def cli():
    """Runs the real command line. A traceback fails the test."""

    def run(*args):
        return CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False)

    return run
