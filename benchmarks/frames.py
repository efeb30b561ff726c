"""How smoothly each game moves in Chromium, with the CPU slowed four times.

python -m benchmarks.frames [--size 1024x768] [--seconds 20] [--slowdown 4] [GAME ...]

A table with the most players plays at a lively pace. Only frames in which something is on its way
are counted: a still page, or one that only twinkles, would flatter the figure.
"""

import argparse
import random
import time
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

import spacetable
from benchmarks.browser import add_device_options, devices, launched, servers, slow_down
from spacetable.engine.race import RaceGame

BUDGET_MS = 33.4
"""Two frames at 60 Hz."""
MOVE_GAP_MS = 900
AVATARS = ("fox", "panda", "frog", "bunny")

# Asking for the animations is slow, so it is done only now and then. A frame that draws an update
# always counts, since it is the dearest. Dice in the air spin without end.
RECORD_FRAMES = """() => {
  window.framesMs = [];
  const isOnItsWay = (one) =>
    one.playState === "running" && one.effect.getComputedTiming().endTime < Infinity;
  const table = document.querySelector(".table-page");
  let [before, askedMs, isMoving, seq] = [0, 0, false, table.dataset.seq];
  const frame = (now) => {
    const wasMoving = isMoving;
    if (seq !== table.dataset.seq) [isMoving, askedMs, seq] = [true, now, table.dataset.seq];
    else if (now - askedMs > 100) {
      askedMs = now;
      isMoving = !!table.querySelector(".in-the-air") || document.getAnimations().some(isOnItsWay);
    }
    if (before && (isMoving || wasMoving)) framesMs.push(now - before);
    before = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""

MAIN_BUTTON = """() => {
  const box = document.querySelector(".pad .main")?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def open_table(server: Any, game_id: str) -> Any:
    """One person and robots in a race. In other games every seat is this device's."""
    game = spacetable.load(game_id)
    seats = [{"avatar": avatar} for avatar in AVATARS[: game.box.max_players]]
    if isinstance(game, RaceGame):
        seats[1:] = [{"bot": "steady"}] * (len(seats) - 1)
    return server.create(*seats, game=game_id, settings={})


def make_a_move(device: Any, table: Any, is_race: bool, rng: random.Random) -> None:
    if is_race:
        if middle := device.page.evaluate(MAIN_BUTTON):
            device.page.touchscreen.tap(*middle)
    elif offers := (update := table.look())["offers"]:
        table.play(rng.choice(offers), update)


def measure(browser: Any, server: Any, game_id: str, options: argparse.Namespace) -> list[float]:
    """The length of each frame. A game that ends early is followed by another."""
    frames_ms: list[float] = []
    rng, seconds_left = random.Random(0), options.seconds
    is_race = isinstance(spacetable.load(game_id), RaceGame)
    while seconds_left > 0:
        table = open_table(server, game_id)
        device = devices.Device(browser, server, options.size, motion=True).sit_at(table)
        # A first tap lets sound start.
        device.page.touchscreen.tap(1, 1)
        device.page.wait_for_timeout(1500)
        slow_down(device, options.slowdown)
        device.page.evaluate(RECORD_FRAMES)
        ends = time.monotonic() + seconds_left
        while time.monotonic() < ends and table.look()["status"] == "playing":
            make_a_move(device, table, is_race, rng)
            device.page.wait_for_timeout(MOVE_GAP_MS)
        seconds_left = ends - time.monotonic()
        frames_ms += device.page.evaluate("framesMs")
        device.context.close()
    return frames_ms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_device_options(parser, size=devices.TABLET)
    parser.add_argument("--seconds", type=float, default=20)
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        servers.Server(Path(folder, "data")) as server,
        launched() as browser,
    ):
        print("| Game | Frames | Within 33 ms | 95th percentile | Longest |\n|---|---|---|---|---|")
        for game_id in options.games:
            frames_ms = measure(browser, server, game_id, options)
            share = sum(ms <= BUDGET_MS for ms in frames_ms) / len(frames_ms)
            print(
                f"| {game_id} | {len(frames_ms)} | {share:.1%} "
                f"| {quantiles(frames_ms, n=20)[-1]:.0f} ms | {max(frames_ms):.0f} ms |",
                flush=True,
            )


if __name__ == "__main__":
    main()
