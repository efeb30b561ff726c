"""Bots such as a user writes, good and bad, for `--bot NAME=tests.support.own_bots:...`."""

import os
import subprocess
import sys
import threading

MODULE = __name__


def first(state, seat):
    print("thinking aloud")
    return state.legal(seat)[0]


class Counting:
    """Its reaction time is how often it has been asked. It spoils the state that it is given."""

    game_ids = ("sos", "star-count")

    def __init__(self):
        self.moves = 0

    def choose(self, state, seat):
        self.moves += 1
        action = state.legal(seat)[0]
        state.apply(action, seat)
        return action

    def reaction_ms(self, state, seat, action):
        return self.moves


def raises(state, seat):
    raise RuntimeError("a secret cause")


def exits(state, seat):
    sys.exit(3)


def interrupts(state, seat):
    raise KeyboardInterrupt


def dies(state, seat):
    os._exit(7)


def cheats(state, seat):
    return "win at once"


def stalls(state, seat):
    threading.Event().wait()


def stalls_in_races(state, seat, game):
    return first(state, seat) if game.id == "sos" else stalls(state, seat)


def hogs(state, seat):
    """It starts a program, and then stays in native code, where no other thread can run."""
    subprocess.Popen([sys.executable, "-c", "import signal; signal.pause()"])
    print("hogging", flush=True)
    sum(range(10**15))
