"""docs/new-game.md keeps its promises. The conformance suite has its game too."""

import re
import shutil
import subprocess
from pathlib import Path

import spacetable
from tests.support.server import SPACETABLE, Server

ROOT = Path(__file__).parents[3]


def test_the_page_shows_the_example_just_as_it_is():
    page = (ROOT / "docs/new-game.md").read_text("utf-8")
    shown = dict(re.findall(r"\]\(\.\./(examples/\S+)\):\n\n```\w+\n(.*?)```", page, re.DOTALL))
    assert len(shown) == 4
    assert shown == {path: (ROOT / path).read_text("utf-8") for path in shown}


def test_the_pages_steps_bring_the_game_to_the_terminal_the_lab_and_http(tmp_path, monkeypatch):
    page = (ROOT / "docs/new-game.md").read_text("utf-8")
    (source, target), (module,), (line,) = (
        re.search(pattern, page).groups()
        for pattern in (
            r"Copy `(.+?)` to `(.+?)`",
            r"rules from `(.+?)`",
            r"Add `(.+?)` to `GAMES`",
        )
    )
    shutil.copytree(Path(spacetable.__file__).parent, tmp_path / "src/spacetable")
    shutil.copytree(ROOT / source, tmp_path / target)
    for path, old, new in (
        (tmp_path / target / "game.py", "examples.lift_off.rules", module),
        (tmp_path / "src/spacetable/games/__init__.py", "GAMES = {", "GAMES = {" + line),
    ):
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"))
    monkeypatch.chdir(tmp_path)

    for command, words in (
        ("play lift-off --bots steady,random", "stows"),
        ("simulate lift-off --games 4 --jobs 2", "Wins by seat"),
    ):
        done = subprocess.run(
            [*SPACETABLE, *command.split()], capture_output=True, text=True, timeout=120
        )
        assert (done.returncode, words in done.stdout) == (0, True), done.stderr
    with Server(tmp_path / "data") as server:
        table = server.create({"name": "Ana"}, {"bot": "steady"}, game="lift-off")
        assert table.look()["view"]["tanks"] == [0, 0]
