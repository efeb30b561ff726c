"""The static site in Chromium: its size, its start, and the S.O.S. expert's time to move.

python -m benchmarks.static_site [visits] [moves]
"""

import gzip
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, ViewportSize, sync_playwright

from benchmarks.intervals import thinking_time
from scripts.programs import FULL_CHROMIUM, QUIET_FLAGS
from spacetable import Record
from spacetable.games import game_ids

# The tests' own file server, which has no types and so is not imported by name.
sites = import_module("tests.support.static_site")

TABLET = ViewportSize(width=1024, height=768)
ROLL = '[data-piece="roll"][data-live]'
NO_TUTORIAL = sites.remembering({"lesson:sos": False})

# The page taps for itself, so that the driver's own delays are not counted.
TAP_UNTIL_ROLL = f"""window.canRollMs = new Promise((resolve) => {{
  const steps = location.search ? [] : [/^S.O.S. in Space.*Ages/s, /^Play$/];
  const look = () => {{
    const buttons = [...document.querySelectorAll("button:enabled:not([aria-disabled=true])")];
    const next = buttons.find((button) => steps[0]?.test(button.innerText.trim()));
    if (next) steps.shift(), next.click();
    if (document.querySelector('{ROLL}')) requestAnimationFrame(() => resolve(performance.now()));
    else setTimeout(look, 20);
  }};
  look();
}})"""

WATCH_GAME = """() => new Promise((resolve) => {
  const [table, drawnMs, framesMs] = [document.querySelector(".table-page"), {}, []];
  drawnMs[table.dataset.seq] = performance.now();
  new MutationObserver(() => {
    drawnMs[table.dataset.seq] ??= performance.now();
    if (table.dataset.status === "over") resolve({ drawnMs, framesMs });
  }).observe(table, { attributes: true });
  const frame = () => framesMs.push(performance.now()) && requestAnimationFrame(frame);
  frame();
})"""


@contextmanager
def opened_browser(profile: Path, **options: Any) -> Iterator[Page]:
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=FULL_CHROMIUM.find(),
            args=[*QUIET_FLAGS, "--no-proxy-server"],
            viewport=TABLET,
            **options,
        )
        context.set_default_timeout(sites.START_MS)
        context.add_init_script(NO_TUTORIAL)
        # A browser that has just been launched is still busy with itself.
        context.pages[0].wait_for_timeout(2000)
        yield context.pages[0]
        context.close()


def compressed_kb(paths: set[str]) -> float:
    return sum(len(gzip.compress(sites.built_files()[path], 6)) for path in paths) / 1000


def shelf_files(origin: str, profile: Path) -> set[str]:
    """All that the page fetches to draw the shelf, while Python is never let through."""
    urls = set()
    with opened_browser(profile, service_workers="block") as page:
        page.route("**/python/*", lambda route: route.abort())
        page.on("requestfinished", lambda request: urls.add(request.url.partition("?")[0]))
        page.goto(f"{origin}index.html", wait_until="networkidle")
        assert page.locator(".game-box .cover svg").count() >= len(game_ids())
    return {url.removeprefix(origin) for url in urls}


def seconds_to_roll(url: str, profile: Path) -> tuple[float, str]:
    """In a browser that has just been launched. Also gives the table's address."""
    with opened_browser(profile) as page:
        page.add_init_script(TAP_UNTIL_ROLL)
        page.goto(url, wait_until="commit")
        return page.evaluate("canRollMs") / 1000, page.url


def ask(page: Page, route: str, body: object = None, **parameters: str) -> Any:
    data = list(json.dumps(body).encode()) if body else []
    request = {"route": route, "parameters": parameters, "body": data}
    return json.loads(bytes(page.evaluate(sites.ask_host_script(), request)["bytes"]))


def experts_game(page: Page, origin: str) -> tuple[list[float], list[float]]:
    """The seconds from each position's being drawn to the next one's, and between frames.

    Rolls need no thought, and are left out.
    """
    table = {"game": "sos", "seats": [{"bot": "expert"}] * 2, "settings": {"bot_pause_ms": 0}}
    code = ask(page, "POST /api/tables", table)["code"]
    page.goto(f"{origin}?/t/{code}")
    page.locator(".table-page").wait_for()
    seen = page.evaluate(WATCH_GAME)
    record = Record.from_json(json.dumps(ask(page, "GET /api/tables/{code}/record", code=code)))
    actions = [move.action for move in record.moves if move.seat is not None]
    drawn = sorted((int(seq), ms / 1000) for seq, ms in seen["drawnMs"].items())
    first_seq = drawn[-1][0] - len(actions) + 1
    moves = [
        after - before
        for (last, before), (seq, after) in pairwise(drawn)
        if set(actions[last + 1 - first_seq : seq + 1 - first_seq]) != {"roll"}
    ]
    return moves, [(after - before) / 1000 for before, after in pairwise(seen["framesMs"])]


def report_starts(origin: str, profile: Path, visits: int) -> None:
    new, resumed = [], []
    for _ in range(visits):
        seconds, table = seconds_to_roll(origin, profile)
        new.append(seconds)
        resumed.append(seconds_to_roll(table, profile)[0])
    for name, times in (("a new game", new), ("a saved game", resumed)):
        print(f"First roll of {name}: median {median(times):.2f} s, longest {max(times):.2f} s")


def report_expert(origin: str, profile: Path, least_moves: int) -> None:
    moves: list[float] = []
    frames: list[float] = []
    with opened_browser(profile) as page:
        # The page starts its host only once the shelf is drawn.
        with page.expect_worker():
            page.goto(origin)
        while len(moves) < least_moves:
            of_moves, of_frames = experts_game(page, origin)
            moves += of_moves
            frames += of_frames
    print(f"The expert, {thinking_time(moves)}")
    slow_ms, longest_ms = 1000 * quantiles(frames, n=100)[98], 1000 * max(frames)
    print(
        f"Between frames meanwhile: 99th percentile {slow_ms:.0f} ms, longest {longest_ms:.0f} ms"
    )


def main(visits: int = 10, moves: int = 1000) -> None:
    with TemporaryDirectory() as scratch, sites.FileHost(Path(scratch, "www")) as host:
        origin, profile = f"{host.origin}/", Path(scratch, "profile")
        print(f"All files: {compressed_kb(set(sites.built_files())) / 1000:.1f} MB compressed")
        shelf = shelf_files(origin, Path(scratch, "first"))
        print(f"The shelf: {compressed_kb(shelf):.0f} kB compressed, in {len(shelf)} files")
        with opened_browser(profile) as page:
            page.goto(origin)
            page.get_by_text("Ready offline").wait_for()
        host.stop()
        report_starts(origin, profile, visits)
        report_expert(origin, profile, moves)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
