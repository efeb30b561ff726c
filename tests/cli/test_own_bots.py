"""`--bot` on the command line."""

import subprocess

import pytest

from spacetable import SetupError
from spacetable.cli.own_bots import loaded
from tests.support.own_bots import MODULE
from tests.support.processes import PATIENCE_SECONDS
from tests.support.server import SPACETABLE


def run(*arguments, typed="", **popen):
    command = [*SPACETABLE, *arguments]
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, timeout=PATIENCE_SECONDS, **popen
    )


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["mine:greedy"], "NAME=MODULE:CALLABLE"),
        (["Ada=expert"], "NAME=MODULE:CALLABLE"),
        (["Ada=mine:"], "NAME=MODULE:CALLABLE"),
        (["=mine:greedy"], "cannot be a bot's name"),
        (["a,b=mine:greedy"], "cannot be a bot's name"),
        (["a" * 31 + "=mine:greedy"], "cannot be a bot's name"),
        (["Expert=mine:greedy"], "built-in"),
        (["human=mine:greedy"], "built-in"),
        (["level-11=mine:greedy"], "built-in"),
        (["Ada=mine:greedy", "ada=mine:other"], "Two bots"),
        ([f"Ada={MODULE}:absent"], "no attribute 'absent'"),
    ],
)
def test_a_bad_flag_is_refused(flags, words):
    with pytest.raises(SetupError, match=words), loaded(flags, 10, ["sos"]):
        pass


def test_nothing_is_served_if_an_import_raises(tmp_path):
    (tmp_path / "mine.py").write_text("\n1 / 0")
    done = run("--no-browser", "--port=0", "--data=data", "--bot=Ada=mine:bot", cwd=tmp_path)
    assert done.returncode == 2
    assert "ZeroDivisionError" in done.stderr
    assert "mine.py, line 2" in done.stderr
    assert not (tmp_path / "data").exists()


def test_a_bot_alone_is_the_rival():
    done = run("play", "sos", f"--bot=Ada={MODULE}:first", typed="quit\n")
    assert "Ada is Player 2." in done.stdout


def test_a_bot_is_refused_a_game_that_it_does_not_suit():
    done = run("play", "mars", f"--bot=Ada={MODULE}:Counting")
    assert (done.returncode, "game_ids" in done.stderr) == (2, True)


def test_a_game_goes_on_to_its_end_when_a_bot_fails():
    flags = [f"--bot=Ada={MODULE}:first", f"--bot=Oops={MODULE}:dies"]
    done = run("play", "sos", *flags, "--bots=Ada,Oops", "--seed=1")
    assert done.returncode == 0
    assert done.stdout.count("in its place") == 1
    assert "Oops has stopped working, so Bolt plays in its place." in done.stdout
    assert "status 7" in done.stderr
    assert "thinking aloud" in done.stderr
    assert "thinking aloud" not in done.stdout
