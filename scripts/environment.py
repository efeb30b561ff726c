"""The checkout's own virtual environment, made and kept current as needed."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
# Scripts in a virtual environment hold its path, so one that has been moved is made anew.
_HOME = VENV / "made-at"


def ensure_venv() -> None:
    if PYTHON.exists() and _HOME.exists() and _HOME.read_text() == str(ROOT):
        return
    print("Making a Python environment in .venv", flush=True)
    if not _succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        _make_venv_without_ensurepip()
    _HOME.write_text(str(ROOT))


def pip_install(*requirements: str) -> None:
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Compiling all of SciPy takes longer than installing it, and little of it is ever imported.
    command.append("--no-compile")
    if subprocess.run([*command, *requirements], cwd=ROOT, check=False).returncode != 0:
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
    return subprocess.run(command, capture_output=True, check=False).returncode == 0
