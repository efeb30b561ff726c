"""A server whose clocks a test can move."""

import sys

from tests.support.server import Server

_PROGRAM = """
import os, runpy, sys, time
def shift(clock, file):
    return lambda: clock() + float(os.readlink(file))
folder = sys.argv.pop(1)
time.time = shift(time.time, f"{folder}/date")
time.monotonic = shift(time.monotonic, f"{folder}/monotonic")
runpy.run_module("spacetable", run_name="__main__")
"""


class ShiftedServer(Server):
    def __init__(self, folder):
        super().__init__(folder / "data", (sys.executable, "-c", _PROGRAM, str(folder)))
        self._folder = folder
        self._passed = 0
        self.set_date(0)
        self.let_pass(0)

    def set_date(self, seconds_ahead):
        self._shift("date", seconds_ahead)

    def let_pass(self, seconds):
        self._passed += seconds
        self._shift("monotonic", self._passed)

    def _shift(self, clock, seconds):
        # A link is replaced in one step, so the server never reads half a number.
        (self._folder / "next").symlink_to(str(seconds))
        (self._folder / "next").replace(self._folder / clock)
