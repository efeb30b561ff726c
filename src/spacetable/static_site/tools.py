"""The programs that fetch and compile the browser's Python."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from spacetable.static_site.words import SiteError, say

PYODIDE = "314.0.8"
_WHEEL_TAGS = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
_SECONDS = 1800
_DETAIL_LINES = 6


def fetch_pyodide(folder: Path) -> Path:
    """Install it with npm under `folder`, and return its own folder."""
    flags = ("--ignore-scripts", "--no-audit", "--no-save", "--prefix", folder)
    _run("fetch_failed", "npm", _node_program("npm"), "install", *flags, f"pyodide@{PYODIDE}")
    return folder / "node_modules" / "pyodide"


def fetch_wheels(requirements: Iterable[str], folder: Path) -> None:
    flags = ("--no-deps", "--only-binary=:all:", *_WHEEL_TAGS, "--dest", folder)
    _run("fetch_failed", "pip", sys.executable, "-m", "pip", "download", *flags, *requirements)


def compile_in_place(pyodide: Path, folder: Path, *, keeps_docstrings: bool) -> None:
    """Replace each source with its bytecode, which only Pyodide's version of Python can write."""
    script = Path(__file__).with_name("compile.mjs")
    optimize = "0" if keeps_docstrings else "2"
    _run("compile_failed", "Node.js", _node_program("node"), script, pyodide, folder, optimize)
    for source in folder.rglob("*.py"):
        source.unlink()


def _node_program(name: str) -> str:
    found = shutil.which(name, path=_search_path())
    if found is None:
        raise SiteError(say("needs_node", python=sys.executable))
    return found


def _search_path() -> str:
    """`./play` does not put its environment on PATH, and that is where a Node from PyPI is."""
    return os.pathsep.join([str(Path(sys.executable).parent), os.getenv("PATH", "")])


def _run(failure: str, tool: str, *command: str | Path) -> None:
    environment = {**os.environ, "PATH": _search_path()}
    try:
        result = subprocess.run(
            command, env=environment, capture_output=True, errors="replace", timeout=_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        raise SiteError(say(failure, tool=tool, detail=str(error))) from None
    if result.returncode != 0:
        last_lines = (result.stdout + result.stderr).splitlines()[-_DETAIL_LINES:]
        raise SiteError(say(failure, tool=tool, detail=" ".join(last_lines)))
