"""`spacetable games`."""

from spacetable.cli.terminal import say, show
from spacetable.games import game_ids, game_type


def games() -> None:
    """List the games, installed ones included, and name any that fails to load."""
    for kind in map(game_type, game_ids()):
        fewest, most = kind.box.min_players, kind.box.max_players
        key = "game_line.fixed" if fewest == most else "game_line"
        show(say(key, game=kind.id, title=kind.title(), min=fewest, max=most).message)
