"""What may be a player's name."""

import unicodedata

from spacetable.engine.errors import SetupError
from spacetable.engine.wording import is_control, say

LONGEST_NAME = 40


def name_key(name: str) -> str:
    """What makes two names one person's. Stored notes are filed under it."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def clean_name(name: str) -> str:
    """`name` without its surrounding spaces. Any text is a name, so long as it is only text."""
    name = name.strip()
    if len(name) > LONGEST_NAME:
        raise SetupError(say("name_too_long", longest=LONGEST_NAME))
    if any(is_control(char) for char in name):
        raise SetupError(say("name_has_controls", name=name))
    if all(unicodedata.category(char) in {"Cf", "Zs"} for char in name):
        raise SetupError(say("name_is_empty"))
    return name
