"""Players that a device has before a test begins."""

import json

from spacetable.games import game_ids


def with_players(*players):
    """A page's script. The first of them is playing."""
    lines = (
        f"localStorage['spacetable:player:{number}'] ??= "
        + repr(json.dumps({"id": str(number), "createdMs": number, "taught": game_ids(), **player}))
        for number, player in enumerate(players)
    )
    return f"if (location.host) {{ {';'.join(lines)} }}"
