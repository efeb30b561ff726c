"""Our server against boardgame.io, both hosting Space Between Us over WebSockets on loopback.

python -m benchmarks.hosting [throughput] [crowd] [long-game]

A move counts once both seats have the server's update. CPU shares are of one core. Neither they
nor the memory include a PostgreSQL server's.
"""

import resource
import subprocess
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter

from benchmarks.hosting import crowd, long_game, throughput
from benchmarks.hosting.driver import Driver
from benchmarks.hosting.games import differences_from_port
from benchmarks.hosting.processes import FOLDER
from scripts.environment import when_changed

PARTS = ("throughput", "crowd", "long-game")
CHECKED_GAMES = 1000
OPEN_FILES = 8192


def main() -> None:
    arguments = _arguments()
    when_changed("rival", FOLDER.glob("package*.json"), _install, made=FOLDER / "node_modules")
    if difference := next(differences_from_port(CHECKED_GAMES), None):
        sys.exit(difference)
    print(f"The port agrees with our engine on every move of {CHECKED_GAMES:,} games.")
    _allow_many_sockets()
    parts, database = arguments.parts or PARTS, arguments.database
    with Driver.started() as driver:
        if "throughput" in parts:
            throughput.run(driver, arguments.rounds, database)
        if "crowd" in parts:
            crowd.run(driver, arguments.rounds, arguments.tables, arguments.seconds, database)
        if "long-game" in parts:
            long_game.run(driver, arguments.rounds, database)


def _arguments() -> Namespace:
    parser = ArgumentParser(
        "python -m benchmarks.hosting",
        description=__doc__,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; all by default")
    parser.add_argument("--database", metavar="URL", help="also measure ours on this PostgreSQL")
    parser.add_argument("--rounds", type=int, default=5, help="of each part")
    parser.add_argument("--tables", type=int, default=1000, help="in the crowd")
    parser.add_argument("--seconds", type=int, default=120, help="for which the crowd plays")
    arguments = parser.parse_args()
    # Before Python 3.12, `choices` would refuse an empty list.
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    return arguments


def _install() -> None:
    """node-persist stays at 3.1.0: 3.1.3 would hold FlatFile's writes in a queue for up to 1 s."""
    print("Installing boardgame.io", flush=True)
    command = ["npm", "ci", "--ignore-scripts", "--loglevel=error"]
    if subprocess.run(command, cwd=FOLDER, check=False).returncode != 0:
        sys.exit("Installing boardgame.io failed, for the reason above.")


def _allow_many_sockets() -> None:
    """The servers inherit this. The usual limit is too low for a crowd."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed < OPEN_FILES:
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


if __name__ == "__main__":
    main()
