"""One Chromium for all of a worker's tests. Each device in it has storage of its own."""

from contextlib import ExitStack
from functools import cache

from scripts.programs import CHROMIUM, QUIET_FLAGS
from tests.support.programs import required
from tests.support.server import HOST

FLAGS = [*QUIET_FLAGS, f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
SHORT_LIVED = (
    "--js-flags=--max-optimized-bytecode-size=0 --no-maglev"
    " --no-wasm-tier-up --no-wasm-dynamic-tiering"
)
"""A test's page closes before optimising its scripts, or Pyodide, would pay."""
_open = ExitStack()


@cache
def get():
    from playwright.sync_api import sync_playwright

    path = required(CHROMIUM)
    return _open.enter_context(sync_playwright()).chromium.launch(
        executable_path=path, args=[*FLAGS, SHORT_LIVED]
    )


def close():
    get.cache_clear()
    _open.close()
