"""The checkout's own virtual environment, made and kept current as needed."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
# Scripts in a virtual environment hold its path, so one that has been moved is made anew.
_HOME = VENV / "made-at"
_PIP = (str(PYTHON), "-m", "pip", "--disable-pip-version-check")
INSTALL_SECONDS = 3600
"""Enough for the slowest line. No step of setting up may wait for ever."""


def ensure_venv() -> None:
    if PYTHON.exists() and _HOME.exists() and _HOME.read_text() == str(ROOT):
        return
    print("Making a Python environment in .venv", flush=True)
    if not _succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        _make_venv_without_ensurepip()
    # Python 3.11 puts it in every environment, and nothing here uses its 10 MB.
    _run([*_PIP, "uninstall", "--yes", "setuptools"])
    _HOME.write_text(str(ROOT))


def pip_install(*requirements: str) -> None:
    if _installed_by_uv(requirements):
        return
    # Most modules are never imported, so compiling them all would waste time and space.
    command = [*_PIP, "install", "--quiet", "--no-compile", *requirements]
    # Its words are held back, since after a Ctrl-C they may be a traceback.
    if (result := _run(command)).returncode != 0:
        print(result.stdout, result.stderr, sep="", end="", file=sys.stderr)
        sys.exit("Installing failed, for the reason above. The first run needs the internet.")


def when_changed(name: str, inputs: Iterable[Path], job: Callable[[], None], *, made: Path) -> None:
    """Do `job` unless it has been done with these `inputs`, and what it `made` is still there."""
    digest = hashlib.sha256()
    for path in sorted(inputs):
        digest.update(bytes(path) + path.read_bytes())
    stamp = VENV / f"{name}.stamp"
    if not (made.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest()):
        job()
        stamp.write_text(digest.hexdigest())


def _installed_by_uv(requirements: Iterable[str]) -> bool:
    """uv is several times quicker, but knows nothing of an index that pip is set to use."""
    if os.getenv("PIP_INDEX_URL") or _succeeds(*_PIP, "config", "get", "global.index-url"):
        return False
    # Without this, it would keep a client that was built from older sources.
    flags = (f"--python={PYTHON}", "--reinstall-package=spacetable")
    # It is larger than any library, so it is not kept.
    with TemporaryDirectory(dir=VENV) as folder:
        return _succeeds(*_PIP, "install", f"--target={folder}", "uv") and _succeeds(
            Path(folder, "bin", "uv"), "pip", "install", *flags, *requirements
        )


def _make_venv_without_ensurepip() -> None:
    """Debian and Ubuntu leave ensurepip out of Python, but may have a pip to lend."""
    made = _succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
    if not (made and _succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip")):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(
            f"Python could not make an environment in {VENV}. Is that folder writable?\n"
            "On Debian or Ubuntu, run this first: sudo apt install python3-venv"
        )


def _succeeds(*command: str | Path) -> bool:
    return _run(command).returncode == 0


def _run(command: Sequence[str | Path]) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command, cwd=ROOT, capture_output=True, errors="replace", timeout=INSTALL_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        sys.exit(str(error))
