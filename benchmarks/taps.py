"""How soon a tap shows on screen, with Chromium's CPU slowed four times and a 100 ms line.

python -m benchmarks.taps [--taps 100] [--press-ms 60] [--size 360x640] [--host server] [GAME ...]

Each game is started from the shelf, and played by tapping whatever can be tapped, at random.
Only a change of the tapped control counts, since robots and scenery move by themselves.
The offline site uses no line once it has started.
"""

import argparse
import random
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

import spacetable
from benchmarks.browser import add_device_options, devices, launched, servers, slow_down
from benchmarks.slow_line import slow_line

sites = import_module("tests.support.static_site")

ROUND_TRIP_MS = 100
FEWEST_TIMES = 10
LONGEST_WAIT_MS = 120_000
TAP_GAP_MS = 600
"""Short enough that the last move is often still being animated."""
LONGER_GAPS_MS = {"emotions": 1100}
"""Its buttons take a quicker tap for the second half of a double tap."""
NO_TUTORIALS = sites.remembering({f"lesson:{game}": False for game in spacetable.game_ids()})

# A change is on screen when its frame has been painted, or presented if the browser says when.
RECORD_TAPS = """() => {
  const [taps, presented] = [(window.taps = []), (window.presented = [])];
  new PerformanceObserver((list) => presented.push(...list.getEntries()))
    .observe({ type: "event", durationThreshold: 16 });
  const afterPaint = (then) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => then(performance.now());
    channel.port2.postMessage(null);
  };
  const table = document.querySelector(".table-page");
  new MutationObserver(() => {
    const tap = taps.at(-1) ?? {};
    requestAnimationFrame(() => afterPaint((now) => (tap.moved ??= now)));
  }).observe(table, { attributeFilter: ["data-seq"] });
  addEventListener("pointerdown", ({ target, timeStamp }) => {
    const control = target.closest("button") ?? target;
    const [tap, html] = [{ timeStamp }, control.outerHTML];
    const running = new Set(control.getAnimations({ subtree: true }));
    const hasChanged = () => !control.isConnected || control.outerHTML !== html
      || control.getAnimations({ subtree: true }).some((one) => !running.has(one));
    const frame = () => {
      if (taps.at(-1) !== tap) return;
      if (!hasChanged()) return requestAnimationFrame(frame);
      tap.frame = performance.now();
      afterPaint((now) => (tap.painted = now));
    };
    taps.push(tap);
    requestAnimationFrame(frame);
  }, { capture: true });
}"""

# A tap that changes nothing counts as lasting until the next one.
READ_TAPS = """() => taps.map((tap, n) => {
  const ends = presented
    .filter((event) => event.startTime >= tap.timeStamp && event.processingStart <= tap.frame)
    .map((event) => event.startTime + event.duration);
  const painted = tap.painted ?? taps[n + 1]?.timeStamp ?? performance.now();
  return [Math.max(painted, ...ends) - tap.timeStamp, tap.moved ? tap.moved - tap.timeStamp : null];
})"""

SPOTS = """() => {
  if (document.querySelector(".table-page").dataset.status === "over") return "over";
  const controls = document.querySelectorAll("button[data-live], .pad .press, dialog[open] .sun");
  const spots = [...controls].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...middle)) ? [middle] : [];
  });
  return spots.length > 0 && spots;
}"""

Timing = tuple[float, float | None]
"""Milliseconds until the control changed, and until the table's next move was painted."""


def start(device: Any, game_id: str) -> None:
    device.open().tap(f"{spacetable.load(game_id).title()} Ages")
    device.button("Play", exact=True).tap()
    device.table.wait_for(timeout=sites.START_MS)
    device.page.wait_for_timeout(1500)


def play(page: Any, taps: int, gap_ms: int, press_ms: int, rng: random.Random) -> list[Timing]:
    finger = page.context.new_cdp_session(page)
    page.evaluate(RECORD_TAPS)
    for _ in range(taps):
        spots = page.wait_for_function(SPOTS, polling=TAP_GAP_MS, timeout=LONGEST_WAIT_MS)
        if (found := spots.json_value()) == "over":
            break
        x, y = rng.choice(found)
        if press_ms:
            touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
            finger.send("Input.dispatchTouchEvent", touch)
            page.wait_for_timeout(press_ms)
            finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            page.touchscreen.tap(x, y)
        page.wait_for_timeout(gap_ms)
    return [tuple(timing) for timing in page.evaluate(READ_TAPS)]


def measure(new_device: Callable[[], Any], game_id: str, options: Any) -> list[Timing]:
    """A game that ends early is followed by another."""
    timings, rng = list[Timing](), random.Random(0)
    gap_ms = LONGER_GAPS_MS.get(game_id, TAP_GAP_MS)
    while len(timings) < options.taps:
        device = new_device()
        start(device, game_id)
        slow_down(device, options.slowdown)
        timings += play(device.page, options.taps - len(timings), gap_ms, options.press_ms, rng)
        device.context.close()
    return timings


def figures(times_ms: list[float]) -> str:
    """A race's rolls are no moves, so it may have too few."""
    if len(times_ms) < FEWEST_TIMES:
        return " | "
    return f"{median(times_ms):.0f} ms | {quantiles(times_ms, n=20)[-1]:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_device_options(parser, size=devices.PHONE)
    parser.add_argument("--taps", type=int, default=100)
    parser.add_argument("--press-ms", type=int, default=60, help="how long the finger stays down")
    parser.add_argument("--host", choices=["server", "site"])
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        servers.Server(Path(folder, "data")) as server,
        sites.FileHost(Path(folder, "www")) as files,
        slow_line(server.port, ROUND_TRIP_MS) as port,
        launched() as browser,
    ):
        far_server = SimpleNamespace(origin=f"http://{servers.HOST}:{port}", http=server.http)
        size = options.size
        hosts: dict[str, Callable[[], Any]] = {
            # Without a key, all but the first would be asked for one before a lesson.
            "server": lambda: devices.Device(browser, far_server, size, motion=True).with_key(),
            "site": partial(
                sites.SiteDevice, browser, files, size, motion=True, script=NO_TUTORIALS
            ),
        }
        print("| Host | Game | Median | 95th percentile | Next move: median | 95th percentile |")
        print("|---|---|---|---|---|---|")
        for host in [options.host] if options.host else hosts:
            for game_id in options.games:
                timings = measure(hosts[host], game_id, options)
                shown = figures([shown_ms for shown_ms, _ in timings])
                moved = figures([moved_ms for _, moved_ms in timings if moved_ms])
                print(f"| {host} | {game_id} | {shown} | {moved} |", flush=True)


if __name__ == "__main__":
    main()
