"""A person at the Mars screen, who makes each action through the page alone."""

from functools import cache

import spacetable
from benchmarks.mars_games import play
from tests.support import mars
from tests.support.presses import tap
from tests.support.sos_player import position


def make(device, action, press=tap):
    """Do `action`, however many presses that takes."""
    page, seq = device.page, device.seq
    wanted = page.locator(f'[data-action="{action}"]')
    verb, _, noun = action.partition(" ")
    if device.button("Let's go").count():
        press(device, device.button("Let's go"))
    if verb in ("use", "drop") and not page.locator(".mars-overlay").count():
        press(device, page.locator(f'[data-item="{noun}"]'))
        wanted = device.button("Use" if verb == "use" else "Put down")
    elif verb in ("lay", "drive"):
        for _ in range(3):
            if not wanted.count():
                press(device, page.locator("[data-turn], .mars-drive"))
    press(device, wanted)
    if page.get_by_role("dialog", name="Are you sure?").count():
        press(device, device.button("Do it anyway"))
    device.expect_change_from(seq)


def play_to_the_end(device, press=tap, level="steady"):
    made = []
    while (match := position(device.server, device.code)).state.outcome is None:
        made.append(spacetable.bot(level, match.game, 1).choose(match.state, 0))
        make(device, made[-1], press)
    return made


@cache
def _steady_game(difficulty, seed):
    return play(spacetable.load("mars", difficulty=difficulty), "steady", seed).moves


def first_position(wanted, difficulty="standard"):
    """The first position in steady's seeded games, with the built-in cards, that is `wanted`."""
    game = spacetable.load("mars", difficulty=difficulty)
    for seed in range(2000):
        walked = mars.Position(game)
        for move in _steady_game(difficulty, seed):
            if walked.play(move.action).state.actors and wanted(walked):
                return walked
    raise AssertionError("No such position came up")
