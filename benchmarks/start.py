"""What `./play` installs, and how soon a page is served, here and in an older checkout.

python -m benchmarks.start OLDER_CHECKOUT [runs]

This checkout's last commit is cloned and set up afresh. The older one is set up by its own `./play`
if need be. The two take turns, and each figure is a median.
"""

import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

ROOT = Path(__file__).parents[1]
COMMANDS = (".venv/bin/spacetable", "play")
# As in a user's shell: bytecode is kept, and each checkout runs its own code.
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


class Seconds(NamedTuple):
    wall: float
    cpu: float


def start(command: Path, data: Path) -> Seconds:
    """From running `command` until the home page has been read."""
    line = [str(command), "--no-browser", "--port=0", f"--data={data}"]
    began = time.perf_counter()
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT) as server:
        try:
            ports = (re.search(r"127\.0\.0\.1:(\d+)", text) for text in server.stdout or ())
            port = int(next(filter(None, ports))[1])
            with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request("GET", "/")
                assert b"<script" in connection.getresponse().read()
            wall = time.perf_counter() - began
            cpu = psutil.Process(server.pid).cpu_times()
            return Seconds(wall, cpu.user + cpu.system + cpu.children_user + cpu.children_system)
        finally:
            server.terminate()


def installed_mb(checkout: Path) -> dict[str, float]:
    """The disk space of all that git ignores, by the checkout's top folders."""
    listing = ["git", "ls-files", "-z", "--others", "--ignored", "--exclude-standard"]
    sizes: dict[str, float] = defaultdict(float)
    for name in subprocess.check_output(listing, cwd=checkout, text=True).split("\0")[:-1]:
        sizes[Path(name).parts[0]] += (checkout / name).lstat().st_blocks * 512 / 1e6
    return sizes


def main(older: Path, runs: int) -> None:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        checkouts = {"older": older, "this": scratch / "clone"}
        subprocess.run(["git", "clone", "--quiet", ROOT, checkouts["this"]], check=True)
        for name, checkout in checkouts.items():
            start(checkout / "play", scratch / name)
            sizes = installed_mb(checkout)
            parts = ", ".join(f"{part} {mb:.1f}" for part, mb in sizes.items())
            print(f"{name}: {sum(sizes.values()):.0f} MB ({parts})", flush=True)

        for command, data in product(COMMANDS, ("new", "existing")):
            times: dict[str, list[Seconds]] = defaultdict(list)
            for _, (name, checkout) in product(range(runs), checkouts.items()):
                with TemporaryDirectory() as new:
                    place = Path(new) if data == "new" else scratch / name
                    times[name].append(start(checkout / command, place))
            for kind in Seconds._fields:
                before, now = (median(getattr(one, kind) for one in times[at]) for at in checkouts)
                figures = f"{now:.2f} s against {before:.2f} s, {now / before:.2f} times"
                print(f"{Path(command).name}, {data} data, {kind}: {figures}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 9)
