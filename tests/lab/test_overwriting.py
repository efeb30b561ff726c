"""No command replaces a file unless it is told to."""

import subprocess

import pytest

from tests.support.server import SPACETABLE

WORK = "A week's work"
TELLING_BOT = """
def first(state, seat):
    open("played", "w").close()
    return state.legal(seat)[0]
"""
SIMULATE = "simulate between-us --bots mine:first,random --seed 1 --games 2"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "mine.py").write_text(TELLING_BOT)

    def run(line):
        command = [*SPACETABLE, *line.split()]
        return subprocess.run(
            command, cwd=tmp_path, input="", capture_output=True, text=True, timeout=120
        )

    return run


@pytest.mark.parametrize("flag", ["--csv", "--report"])
def test_a_file_that_exists_is_refused_before_any_game(run, tmp_path, flag):
    (tmp_path / "kept").write_text(WORK)
    done = run(f"{SIMULATE} {flag} kept")
    assert (tmp_path / "kept").read_text() == WORK
    assert (done.returncode, (tmp_path / "played").exists()) == (2, False)
    assert "kept exists already" in done.stderr
    assert "--overwrite" in done.stderr


def test_records_are_refused_too_and_one_flag_replaces_all_three(run, tmp_path):
    assert run(f"{SIMULATE} --only 2 --save games").returncode == 0
    (record,) = tmp_path.glob("games/*")
    files = [record, tmp_path / "rows", tmp_path / "page"]
    for path in files:
        path.write_text(WORK)

    assert run(f"{SIMULATE} --save games").returncode == 2
    assert ([*tmp_path.glob("games/*")], record.read_text()) == ([record], WORK)
    assert run(f"{SIMULATE} --only 1 --save games").returncode == 0

    assert run(f"{SIMULATE} --save games --csv rows --report page --overwrite").returncode == 0
    assert [path.read_text()[:5] for path in files] == ['{"for', "game,", "<!doc"]


def test_a_file_that_appears_during_the_run_is_spared(run, tmp_path):
    done = run(f"{SIMULATE} --csv played")
    assert (done.returncode, (tmp_path / "played").read_text()) == (2, "")


@pytest.mark.parametrize("line", ["play sos --save kept", "content export sos --output kept"])
def test_the_other_commands_leave_a_file_alone(run, tmp_path, line):
    (tmp_path / "kept").write_text(WORK)
    assert (run(line).returncode, (tmp_path / "kept").read_text()) == (2, WORK)
