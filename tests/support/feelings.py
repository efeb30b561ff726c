"""The translators' words for feelings, and the cards in each language."""

import json
import re

from scripts.environment import ROOT

FOLDER = ROOT / "web/src/games/emotions"
LANGUAGES = sorted(path.stem for path in (FOLDER / "feelings").glob("*.json"))


def entries(language, catalogue="."):
    return json.loads((FOLDER / catalogue / f"{language}.json").read_text("utf-8"))


def forms(language, emotion):
    """By the child on the card."""
    entry = entries(language, "feelings")[emotion]
    branches = dict(re.findall(r"(girl|boy|other) \{(.*?)\}", entry))
    return {child: branches.get(child, entry) for child in ("girl", "boy", "other")}
