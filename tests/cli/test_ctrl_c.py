"""Ctrl-C during start-up ends every command quietly."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import SPACETABLE

ROOT = Path(__file__).parents[2]
# Python runs this as it starts. It presses Ctrl-C, as a terminal does, when a module is imported.
SITECUSTOMIZE = """
import os, signal, sys

def press(*_):
    os.killpg(0, signal.SIGINT)

class Tricky:
    __set_name__ = press

class Finaliser:
    __del__ = press

def on_import(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        {press}

sys.addaudithook(on_import)
"""
PLAINLY, IN_A_CLASS, IN_A_FINALISER = "press()", "type('A', (), {'a': Tricky()})", "Finaliser()"


def ending(command, folder, sitecustomize, **environment):
    (folder / "sitecustomize.py").write_text(sitecustomize)
    path = os.pathsep.join([str(folder), *filter(None, [os.getenv("PYTHONPATH")])])
    done = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, "PYTHONPATH": path, **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        start_new_session=True,
        timeout=60,
    )
    # A shell shows both as 130.
    return done.returncode in (130, -signal.SIGINT), done.stderr


@pytest.mark.parametrize(
    ("line", "module", "press"),
    [
        ("--help", "msgspec", PLAINLY),
        ("play sos", "typer", IN_A_CLASS),
        ("--no-browser --port 0 --data data", "sqlalchemy", IN_A_FINALISER),
        ("--no-browser --port 0 --data data", "sqlalchemy.dialects.sqlite", IN_A_CLASS),
        ("solve between-us", "numpy", IN_A_CLASS),
        ("purge --days 1 --data data", "sqlalchemy", IN_A_FINALISER),
    ],
)
def test_it_ends_quietly_whatever_is_being_imported(tmp_path, line, module, press):
    sitecustomize = SITECUSTOMIZE.format(module=module, press=press)
    assert ending([*SPACETABLE, *line.split()], tmp_path, sitecustomize) == (True, "")


@pytest.fixture
def checkout(tmp_path):
    """`./play` and its scripts, with a Python of their own that runs `pip.py` as its pip."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for name in ("play", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/made-at").write_text(str(tmp_path.resolve()))
    (tmp_path / ".venv/bin/python").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    (tmp_path / ".venv/bin/python").chmod(0o755)
    (tmp_path / "pip.py").write_text("import sys; '--editable' in sys.argv and __import__('wave')")
    return tmp_path


@pytest.mark.parametrize(
    "sitecustomize",
    [
        pytest.param(SITECUSTOMIZE.format(module="hashlib", press=PLAINLY), id="its own imports"),
        pytest.param(SITECUSTOMIZE.format(module="wave", press=PLAINLY), id="pip"),
        *(
            pytest.param(
                f"import os, sys; {word!r} in sys.orig_argv and os.killpg(0, 2)",
                id=f"before {word}",
            )
            for word in ("scripts.play", "spacetable")
        ),
    ],
)
def test_the_play_script_ends_quietly(checkout, sitecustomize):
    has_ended, errors = ending([checkout / "play", "--version"], checkout, sitecustomize)
    assert errors == ""
    # A Python that is interrupted before our first line has a status of its own.
    assert has_ended or "scripts.play" in sitecustomize
