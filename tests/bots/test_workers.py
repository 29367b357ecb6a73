"""Sharing a simulation between processes."""

import os
import signal
import subprocess
import sys
import time
from multiprocessing import get_all_start_methods

import pytest

from deckgen.bots.encounter import Encounter
from deckgen.bots.simulators import arena_of
from deckgen.bots.volley import batches
from deckgen.bots.volley.playtest import BATCH, Playtest
from deckgen.bots.workers import Workers
from deckgen.loading.scenarios import find_scenario
from deckgen.loading.words import words_for

# The command line, with a start method and a number of cores of the test's choosing.
WITH_WORKERS = """
import multiprocessing, signal, sys
from deckgen.__main__ import main
from deckgen.bots import workers
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell has its background jobs ignore it
multiprocessing.set_start_method(sys.argv.pop(1))
workers.cores = lambda count=int(sys.argv.pop(1)): count
main()
"""


def simulate(method, cores, *arguments, **how):
    command = [sys.executable, "-c", WITH_WORKERS, method, cores, "simulate", "antonino", "mage", *arguments]
    return subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.PIPE, **how)


def test_the_report_and_logs_are_the_same_with_any_cores_and_start_method(tmp_path):
    def run(method, cores):
        logs = tmp_path / f"{method}-{cores}"
        process = simulate(method, cores, "--games", BATCH + 1, "--training", 300, "--logs", logs)
        said, progress = process.communicate()
        assert process.returncode == 0
        assert b"Training" in progress and b"Playing" in progress
        return said, {path.name: path.read_bytes() for path in logs.glob("*.csv")}

    alone = run("spawn", 1)
    assert len(alone[1]) == BATCH + 1
    assert run("spawn", 3) == alone
    assert run(get_all_start_methods()[0], 2) == alone


def test_no_fight_depends_on_what_the_process_played_before(fog):
    game, alarm = find_scenario(fog, "alarm")
    test = Playtest(arena_of(Encounter(game, alarm, "en"), words_for(game)), 1)
    logs = [], []
    batches._ground.cache_clear()
    test.play(["learner", "random"], 5, keep=logs[0].append)
    batches._ground.cache_clear()
    Playtest(test.arena, 2).train(400)
    test.play(["learner", "random"], 5, keep=logs[1].append)
    assert logs[0] == logs[1]


def _process(job):
    return os.getpid()


def test_one_job_or_one_core_starts_no_process():
    with Workers(2) as two, Workers(1) as one:
        assert {*two.map(_process, [1]), *one.map(_process, [1, 2])} == {os.getpid()}


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("wait", [0.05, 1.5], ids=["as the workers start", "as they work"])
def test_ctrl_c_stops_every_process_without_a_traceback(wait):
    process = simulate("spawn", 2, "--training", 10_000_000, start_new_session=True)
    try:
        assert b"Training" in process.stderr.readline()
        time.sleep(wait)
        # As a terminal does, to the whole group. One that comes as a worker is being started is dropped.
        while process.poll() is None:
            os.killpg(process.pid, signal.SIGINT)
            time.sleep(1)
        _, said = process.communicate(timeout=60)  # which ends only once no worker holds the pipe
    finally:
        process.kill()
    assert process.returncode == 130
    assert b"Traceback" not in said and b"Warning" not in said
