"""`./play`: install Spacetable into the checkout's environment, and run it."""

import os
import shutil
import signal
import sys

from scripts.client import BUNDLE, client_sources
from scripts.environment import PYTHON, ROOT, VENV, ensure_venv, pip_install, when_changed


def install() -> None:
    print("Setting Spacetable up. This takes a minute, and only happens once.", flush=True)
    pip_install("--editable", ".")
    # pip is seldom run again, and its bytecode takes 8 MB.
    for folder in list(VENV.glob("lib/*/site-packages/pip/**/__pycache__")):
        shutil.rmtree(folder)


def main() -> None:
    ensure_venv()
    inputs = [ROOT / "pyproject.toml", *client_sources(ROOT)]
    when_changed("play", inputs, install, made=ROOT / BUNDLE / "index.html")
    # A Python that is still starting answers Ctrl-C with a traceback. Spacetable unblocks it.
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    os.execv(PYTHON, [str(PYTHON), "-m", "spacetable", *sys.argv[1:]])


if __name__ == "__main__":
    main()
