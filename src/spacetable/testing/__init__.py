"""The conformance suite: what every game must keep to. It needs no test framework."""

from spacetable.engine.completeness import require_complete
from spacetable.engine.game import AnyGame, Game
from spacetable.games import game_type
from spacetable.testing.failures import ConformanceError, Trail
from spacetable.testing.matches import check_match
from spacetable.testing.positions import Invariants
from spacetable.testing.set_ups import set_ups
from spacetable.testing.walks import check_secrets, check_walks

__all__ = ["ConformanceError", "check_game", "set_ups"]


def check_game(
    game_id_or_class: str | type[AnyGame] | AnyGame,
    *,
    invariants: Invariants | None = None,
    steps: int = 1000,
    seed: int = 0,
    must_end: bool = True,
) -> None:
    """Play a game with every number of seats and its options' values, and check each position.

    Raises `ConformanceError`, which names the broken rule and the moves that lead there. A game
    that has been set up already is checked as it is.

    `invariants(game, state)` asserts what is the game's own, such as that no piece is lost. Each
    set-up gets `steps` of random play. `must_end=False` is for a game that bots cannot finish.
    """
    if steps < 1:
        raise ValueError("steps must be at least 1.")
    is_set_up = isinstance(game_id_or_class, Game)
    for game in [game_id_or_class] if is_set_up else _set_ups_of(game_id_or_class):
        assert isinstance(game, Game)
        check_walks(game, invariants, steps, seed)
        check_match(game, invariants, seed, must_end)
        check_secrets(game, steps, seed)


def _set_ups_of(game: object) -> list[AnyGame]:
    found = game_type(game) if isinstance(game, str) else game
    with Trail(getattr(found, "__name__", repr(found))).rule("set-up"):
        return list(set_ups(require_complete(found)))
