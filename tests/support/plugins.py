"""Packages with entry points, as an installer leaves them, in a folder of their own."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path

from spacetable import games
from spacetable.games import plugins

ROOT = Path(__file__).parents[2]
ODD_GAMES = {
    "bids": "tests.support.odd_games.bids:BidsGame",
    "needle": "tests.support.odd_games.needle:NeedleGame",
}
LATE_BIDS = {"late-bids": "tests.support.odd_games.bids:LateBidsGame"}
LIFT_OFF = {"lift-off": "examples.lift_off.game:LiftOffGame"}


@contextmanager
def installing(folder, monkeypatch):
    folder.mkdir()
    monkeypatch.syspath_prepend(folder)
    paths = [str(folder), str(ROOT), os.environ.get("PYTHONPATH")]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, paths)))
    monkeypatch.setenv(plugins.PATH_VARIABLE, str(folder))

    def install(entry_points, package="some-games", files=()):
        info = folder / f"{package.replace('-', '_')}-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
        lines = [f"{name} = {target}" for name, target in entry_points.items()]
        (info / "entry_points.txt").write_text("\n".join(["[spacetable.games]", *lines]))
        for name, text in dict(files).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        forget()
        return info

    yield install
    forget()
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(str(folder)):
            del sys.modules[name]


def forget():
    for remembered in (plugins.installed, plugins.load_plugin, games._warn_once):
        remembered.cache_clear()
