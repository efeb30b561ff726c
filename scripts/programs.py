"""The real programs that tests need: finding them, or getting them. Run as a module, it prints
each one's setting and path as JSON, with an empty path for one that is not to be had."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scripts.environment import INSTALL_SECONDS, VENV

# Debian's headless shell is the same engine without windows, and is a quarter faster.
CHROMIUM_PACKAGES = ("chromium-headless-shell", "chromium")
QUIET_FLAGS = ("--disable-background-networking", "--disable-component-update", "--disable-sync")
UNPACKED = VENV / "programs"


class Program(NamedTuple):
    name: str
    tests: str
    """What the tests that need it are called."""
    search: Callable[[], str | None]
    install: Callable[[], None]

    @property
    def setting(self) -> str:
        return f"SPACETABLE_{self.name.upper()}"

    def find(self) -> str | None:
        """The one that the setting names, or else one that is installed."""
        named = os.environ.get(self.setting)
        return self.search() if named is None else shutil.which(named)

    def obtain(self) -> str | None:
        if self.setting not in os.environ and self.search() is None:
            self.install()
        return self.find()


def _search_chromium() -> str | None:
    from playwright.sync_api import sync_playwright

    names = (*CHROMIUM_PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable")
    if path := _first_that_starts(names, "--version"):
        return path
    with sync_playwright() as playwright:
        return _first_that_starts([playwright.chromium.executable_path], "--version")


def _install_chromium() -> None:
    # The system's package brings the libraries that it needs, which Playwright's download does not.
    if not any(_apt_install(package) and _search_chromium() for package in CHROMIUM_PACKAGES):
        _run(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")


def _search_full_chromium() -> str | None:
    """One that runs extensions, which the headless shell does not."""
    if path := _first_that_starts(["chromium", "chromium-browser"], "--version"):
        return path
    usual = _search_chromium()
    return usual if usual and "playwright" in usual else None


def _install_full_chromium() -> None:
    _apt_install("chromium")


def _search_postgresql() -> str | None:
    # Debian keeps it off PATH. `initdb` is beside the real file.
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin/postgres"), reverse=True)
    path = _first_that_starts(["postgres", *map(str, versions)], "--version")
    return path and str(Path(path).resolve())


def _install_postgresql() -> None:
    _apt_install("postgresql")


def _search_nginx() -> str | None:
    return _first_that_starts(["nginx", "/usr/sbin/nginx", f"{UNPACKED}/usr/sbin/nginx"], "-v")


def _install_nginx() -> None:
    """Only unpacked, since installing Debian's package would start serving on port 80."""
    if shutil.which("apt-get"):
        _apt_update()
        with TemporaryDirectory() as folder:
            _run("apt-get", "download", "-qq", "nginx", cwd=folder)
            for package in Path(folder).glob("*.deb"):
                _run("dpkg-deb", "--extract", str(package), str(UNPACKED))


CHROMIUM = Program("Chromium", "browser", _search_chromium, _install_chromium)
POSTGRESQL = Program("PostgreSQL", "PostgreSQL", _search_postgresql, _install_postgresql)
NGINX = Program("nginx", "nginx", _search_nginx, _install_nginx)
FULL_CHROMIUM = Program(
    "Full_Chromium", "screen reader", _search_full_chromium, _install_full_chromium
)
PROGRAMS = (CHROMIUM, FULL_CHROMIUM, POSTGRESQL, NGINX)


@cache
def _apt_update() -> bool:
    """Whether packages can be installed here."""
    is_possible = shutil.which("apt-get") is not None and os.geteuid() == 0
    if is_possible:
        _run("apt-get", "update", "-qq")
    return is_possible


def _apt_install(package: str) -> bool:
    return _apt_update() and _run("apt-get", "install", "-qqy", "--no-install-recommends", package)


def _run(*command: str, cwd: str | None = None) -> bool:
    print("$", *command, file=sys.stderr, flush=True)
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=cwd, timeout=INSTALL_SECONDS
    )
    return result.returncode == 0


def _first_that_starts(names: Iterable[str], flag: str) -> str | None:
    for path in filter(None, map(shutil.which, names)):
        if subprocess.run([path, flag], capture_output=True, timeout=60).returncode == 0:
            return path
    return None


if __name__ == "__main__":
    print(json.dumps({program.setting: program.obtain() or "" for program in PROGRAMS}))
