"""Finding a Chromium for the browser tests, or getting one. Run as a module, it prints the path."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "SPACETABLE_CHROMIUM"
# Debian's headless shell is the same engine without windows, and is a quarter faster.
PACKAGES = ("chromium-headless-shell", "chromium")
NAMES = (*PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET_FLAGS = ("--disable-background-networking", "--disable-component-update", "--disable-sync")


def find_chromium() -> str | None:
    """The one that the setting names, or else one on PATH, or else Playwright's own."""
    if SETTING in os.environ:
        return shutil.which(os.environ[SETTING])
    for name in NAMES:
        if (path := shutil.which(name)) and _starts(path):
            return path
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() and _starts(own) else None


def install_chromium() -> str | None:
    ways = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    # The system's package brings the libraries that it needs, which Playwright's download does not.
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = ["apt-get", "install", "-qqy", "--no-install-recommends"]
        ways[:0] = ([["apt-get", "update", "-qq"], [*install, package]] for package in PACKAGES)
    for commands in ways:
        for command in commands:
            print("$", *command, file=sys.stderr, flush=True)
            subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False)
        if path := find_chromium():
            return path
    return None


def _starts(path: str) -> bool:
    return subprocess.run([path, "--version"], capture_output=True, check=False).returncode == 0


if __name__ == "__main__":
    print(find_chromium() or (SETTING not in os.environ and install_chromium()) or "")
