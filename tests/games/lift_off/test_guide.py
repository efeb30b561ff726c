"""docs/new-game.md shows the example. tests/browser/test_installed_game.py follows its steps."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[3]


def test_the_page_shows_the_example_just_as_it_is():
    page = (ROOT / "docs/new-game.md").read_text("utf-8")
    shown = dict(re.findall(r"\]\(\.\./(examples/\S+)\):\n\n```\w+\n(.*?)```", page, re.DOTALL))
    assert len(shown) == 6
    assert shown == {path: (ROOT / path).read_text("utf-8") for path in shown}
