"""`spacetable simulate`, as a real process, on cores and on a cluster."""

import csv
import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

import spacetable
from tests.support.processes import read_to_end, read_until, running
from tests.support.server import SPACETABLE

MINE = """
def wander(random, state, seat):
    print(end=".")
    return random.choice(state.legal(seat)[-3:])
"""


@pytest.fixture
def simulate(tmp_path):
    def simulate(line, **environment):
        return subprocess.run(
            [*SPACETABLE, "simulate", *line.split()],
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env={**os.environ, **environment},
            timeout=120,
        )

    return simulate


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two workers on loopback, which cannot see the user's folder."""
    folder = tmp_path / "cluster"
    folder.mkdir()
    with ExitStack() as stack:

        def start(module, *flags):
            local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", f"distributed.cli.{module}", *local, *flags]
            return stack.enter_context(running(command, cwd=folder, stderr=subprocess.PIPE))

        def wait_for(process, pattern):
            return re.search(pattern, read_until(process.stderr, pattern))

        address = wait_for(start("dask_scheduler", "--port", "0"), r"Scheduler at: +(\S+)\n")[1]
        flags = address, "--nthreads", "1", "--no-nanny", "--local-directory", str(folder)
        for worker in [start("dask_worker", *flags) for _ in range(2)]:
            wait_for(worker, "Registered to")
        yield address


def test_one_core_several_and_a_cluster_give_the_same_results(simulate, cluster, tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    line = "space-race --bots mine:wander,steady --games 12 --seed 5 --sweep variant=classic,silent"
    line += " --sweep players=2,3"
    results = []
    for hash_seed, where in enumerate(["", "--jobs 2", f"--cluster {cluster}"]):
        done = simulate(
            f"{line} --json --csv out.csv --overwrite {where}", PYTHONHASHSEED=str(hash_seed)
        )
        assert done.returncode == 0, done.stderr
        results.append((json.loads(done.stdout), (tmp_path / "out.csv").read_text()))
    assert results[0] == results[1] == results[2]
    found = results[0][0]
    assert (found["games"], found["truncated"]) == (12, 0)
    assert all({"wins", "low", "high"} <= rate.keys() for rate in found["seats"] + found["bots"])


@pytest.mark.parametrize("jobs", [pytest.param("1", marks=pytest.mark.thorough), "2"])
def test_ctrl_c_keeps_the_games_that_are_finished(tmp_path, jobs):
    os.mkfifo(tmp_path / "rows")
    reading = os.open(tmp_path / "rows", os.O_RDWR)
    line = f"between-us --games 100000000 --seed 1 --json --csv rows --jobs {jobs}"
    with (
        running(
            [*SPACETABLE, "simulate", *line.split()],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        ) as process,
        (tmp_path / "rows").open() as rows,
    ):
        first = read_until(rows, r"(.*\n){5}")
        os.close(reading)
        # A terminal sends it to the workers too.
        os.killpg(process.pid, signal.SIGINT)
        written = (first + read_to_end(rows)).count("\n") - 1
        output, errors = process.communicate(timeout=60)
    found = json.loads(output)
    assert (process.returncode, found["interrupted"], found["games"]) == (130, True, written)
    assert b"Traceback" not in errors


def test_a_report_stands_alone_and_users_text_stays_text_there_and_in_the_csv(simulate, tmp_path):
    pack = spacetable.load("mars").default_pack()
    (tmp_path / "=a<b>.toml").write_text(pack)
    (tmp_path / "b.toml").write_text(re.sub(r'(?m)^name = "', 'name = "<i>', pack))
    files = "--report out.html --csv out.csv --save games"
    done = simulate(f"mars --games 6 --seed 7 --sweep content==a<b>.toml,b.toml {files}")
    assert "Wins by ability" in done.stdout, done.stderr
    page = (tmp_path / "out.html").read_text()
    assert page.count("<svg") >= 4
    assert not re.search(r"<script|<i>|<b>|<link|<img|(src|href)=\"(?!#)", page)
    for words in ("<dd>7</dd>", f"spacetable {spacetable.__version__}", "difficulty=standard"):
        assert words in page
    rows = list(csv.DictReader((tmp_path / "out.csv").open()))
    assert [row["content"] for row in rows] == ["'=a<b>.toml", "b.toml"] * 6
    saved = spacetable.replay(*tmp_path.glob("games/mars-seed7-*-6-variant2.json"))
    assert (len(saved.moves), saved.state.outcome.reason) == (
        int(rows[-1]["steps"]),
        rows[-1]["reason"],
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("sos --bots steady --csv kept.csv", "not for 1 players"),
        ("sos --content kept.csv --csv ./kept.csv", "named twice"),
        ("sos --csv nowhere/out.csv", "nowhere/out.csv cannot be written"),
        ("sos --sweep fast", "KEY=VALUE"),
        ("sos --sweep players=2 --sweep players=3", "swept twice"),
        ("sos --cluster 127.0.0.1:abc", "No Dask scheduler"),
        *(
            pytest.param(f"sos --cluster {where}", "No Dask scheduler", marks=pytest.mark.thorough)
            for where in ("ftp://127.0.0.1:1", "tls://127.0.0.1:1", "127.0.0.1:1")
        ),
    ],
)
def test_bad_input_ends_in_a_message_and_spoils_no_file(simulate, tmp_path, line, words):
    (tmp_path / "kept.csv").write_text(spacetable.load("sos").default_pack())
    done = simulate(line)
    assert (done.returncode, words in done.stderr, "Traceback" in done.stderr) == (2, True, False)
    assert (tmp_path / "kept.csv").read_text() == spacetable.load("sos").default_pack()


@pytest.mark.thorough
def test_a_port_that_accepts_and_stays_silent_is_no_scheduler(simulate):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        done = simulate(f"sos --cluster 127.0.0.1:{silent.getsockname()[1]}")
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert "No Dask scheduler" in done.stderr


def test_a_ladder_is_printed_and_reported_when_one_bot_wins_every_game(tmp_path):
    line = "ladder star-count --bots random,expert --games 4 --seed 1 --report out.html"
    done = subprocess.run(
        [*SPACETABLE, *line.split()], capture_output=True, text=True, cwd=tmp_path, timeout=120
    )
    assert re.search(r"expert +above -\d+", done.stdout), done.stderr
    page = (tmp_path / "out.html").read_text()
    assert ("Ratings, with random at 0" in page, page.count("<svg")) == (True, 2)


def test_a_missing_extra_gives_the_command_that_installs_it(simulate, tmp_path):
    (tmp_path / "altair.py").write_text("raise ModuleNotFoundError(name='altair')")
    done = simulate("sos --report out.html")
    assert (done.returncode, 'pip install ".[report]"' in done.stderr) == (2, True)
