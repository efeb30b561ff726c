"""The servers that are compared, each on a free port of loopback."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from benchmarks.hosting.processes import FOLDER, Meter, running

# The load opens more tables in minutes than one address may in an hour.
OUR_FLAGS = ("--no-browser", "--port", "0", "--limit", "new_tables=1000000")


class Server(NamedTuple):
    name: str
    protocol: Literal["spacetable", "boardgame"]
    url: str
    meter: Meter


@contextmanager
def ours(database: str | None = None) -> Iterator[Server]:
    with _data_folder() as folder:
        flags = ("--database", database) if database else ("--data", folder)
        name = "Spacetable, PostgreSQL" if database else "Spacetable, SQLite"
        with _serving([sys.executable, "-m", "spacetable", *OUR_FLAGS, *flags]) as (url, meter):
            yield Server(name, "spacetable", url, meter)


@contextmanager
def rival(*, flat_file: bool) -> Iterator[Server]:
    with _data_folder() as folder:
        command: list[str | Path] = ["node", FOLDER / "rival/server.js"]
        name = "boardgame.io, FlatFile" if flat_file else "boardgame.io, in memory"
        with _serving([*command, folder] if flat_file else command) as (url, meter):
            yield Server(name, "boardgame", url, meter)


def _data_folder() -> AbstractContextManager[str]:
    # The system's temporary folder is often in memory, where storing a move costs nothing.
    return TemporaryDirectory(prefix=".data-", dir=FOLDER)


@contextmanager
def _serving(command: Sequence[str | Path]) -> Iterator[tuple[str, Meter]]:
    with running(command, {**os.environ, "NODE_ENV": "production"}) as process:
        assert process.stdout is not None
        for line in process.stdout:
            if url := re.search(r"http://127\.0\.0\.1:\d+", line):
                break
        else:
            sys.exit("A server did not start, for the reason above.")
        yield url[0], Meter(process.pid)
