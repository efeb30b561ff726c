"""The checks and the dice that stand between a player and `State.apply`."""

from collections.abc import Sequence
from random import Random

from spacetable.engine.errors import IllegalAction
from spacetable.engine.game import AnyGame
from spacetable.engine.randomness import draw
from spacetable.engine.state import Events, State
from spacetable.engine.wording import Message


def require_legal(
    game: AnyGame, state: State, action: str, seat: int | None, names: Sequence[str] = ()
) -> None:
    """Raise `IllegalAction` unless `seat`, or chance when it is None, may do `action`."""
    reason = _why_illegal(game, state, action, seat)
    if reason is not None:
        raise IllegalAction(game.catalogue().word(reason, names))


def settle_chance(state: State, random: Random, events: Events = None) -> list[str]:
    """Let chance act until a seat is due or the game is over. Returns what it did."""
    actions = []
    while chances := state.chances():
        action = draw(chances, random)
        state.apply(action, None, events)
        actions.append(action)
    return actions


def why_seat_cannot_act(game: AnyGame, state: State, seat: int) -> Message | None:
    """Why `seat` may do nothing at all, if that is so."""
    if state.outcome is not None:
        return Message("game_over")
    if type(seat) is not int or not 0 <= seat < game.players:
        return Message("unknown_seat", {"seat": str(seat), "choices": list(range(game.players))})
    if not state.actors:
        return Message("chance_is_due")
    return None if seat in state.actors else game.why_not_due(state, seat)


def _why_illegal(game: AnyGame, state: State, action: str, seat: int | None) -> Message | None:
    if seat is None:
        return Message("game_over") if state.outcome else _why_chance_cannot(state, action)
    if type(seat) is int and action in state.legal(seat):
        return None
    return why_seat_cannot_act(game, state, seat) or game.why_not(state, seat, str(action))


def _why_chance_cannot(state: State, action: str) -> Message | None:
    if any(action == possible for possible, _ in state.chances()):
        return None
    if state.actors:
        return Message("chance_is_not_due", {"actors": list(state.actors)})
    return Message("impossible_chance", {"action": action})
