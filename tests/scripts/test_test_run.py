"""A run of the tests waits for nothing without end, and leaves no process behind."""

import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.processes import none_left_behind, read_until, running, stop
from tests.support.programs import eventually

ROOT = Path(__file__).parents[2]
DEAF = ["sh", "-c", "trap '' TERM; sleep 100 & echo $!; wait"]
CARELESS_TEST = """
import subprocess, sys

def test_ctrl_c_reaches_a_child_which_is_then_forgotten():
    is_heard = "import signal; assert signal.getsignal(signal.SIGINT) is not signal.SIG_IGN"
    subprocess.run([sys.executable, "-c", is_heard], check=True, timeout=60)
    subprocess.Popen(["sleep", "100"])
"""


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_process_that_is_silent_or_will_not_stop_fails_its_test_and_is_killed():
    with running(DEAF, stdout=subprocess.PIPE) as process:
        child = int(read_until(process.stdout, "\n"))
        with pytest.raises(AssertionError, match="never came"):
            read_until(process.stdout, "more", seconds=0.01)
        with pytest.raises(subprocess.TimeoutExpired):
            stop(process, seconds=0.01)
        assert process.returncode == -signal.SIGKILL
        eventually(lambda: has_ended(child))


def test_an_orphan_is_named_and_killed():
    command = ["sh", "-c", "sleep 100 >/dev/null & echo $!"]
    with pytest.raises(AssertionError, match="sleep"), none_left_behind(seconds=0):
        orphan = int(subprocess.check_output(command, timeout=60))
    eventually(lambda: has_ended(orphan))


def test_a_run_in_the_background_hears_ctrl_c_and_fails_if_a_process_is_left(tmp_path):
    (tmp_path / "test_careless.py").write_text(CARELESS_TEST)
    run = [
        sys.executable,
        "-m",
        "pytest",
        "-p",
        "tests.conftest",
        f"--rootdir={tmp_path}",
        tmp_path,
    ]
    done = subprocess.run(
        ["sh", "-c", '"$@" & wait $!', "sh", *run],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert "1 passed, 1 error" in done.stdout
    assert (done.returncode, "Left running" in done.stdout) == (1, True)
