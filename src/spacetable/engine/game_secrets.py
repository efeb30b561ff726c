"""Finding the secrets of a game that does not say whether it has any.

There is a secret when a spectator cannot tell which of two positions the game is in, or when a
seat's view is not the spectator's. Until then, anybody could work out the whole state.
"""

import pickle
from collections.abc import Callable, Iterable
from functools import cache
from random import Random
from typing import TypeAlias

from spacetable.engine.game import AnyGame
from spacetable.engine.practice import Played
from spacetable.engine.randomness import draw
from spacetable.engine.state import State
from spacetable.engine.wording import Message

MOST_ALTERNATIVES = 2000
"""A move that has more would hold the table up, so it is taken for a secret."""
TRIAL_STEPS = 200
TRIAL_ALTERNATIVES = 16

Alternatives: TypeAlias = list[tuple[State, Played]]
"""What could have happened at one step, for all that a spectator knows."""


def has_no_secrets(game: AnyGame | type[AnyGame]) -> bool:
    """By its own word. A game with a screen keeps what it hides behind a `supervisor`."""
    return game.has_screen or game.has_secrets is False


class SecretWatch:
    """Checks every move that is played in one game, until it has found a secret."""

    __slots__ = ("_game", "found")

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self.found = not has_no_secrets(game) and bool(game.has_secrets or game.private_options)

    def follow(self, state: State, moves: Iterable[Played]) -> None:
        """`moves` are played from `state`, which is left as it is, and leave no chance due."""
        if self.found or has_no_secrets(self._game):
            return
        try:
            self.found = _count_to_secret(self._game, state, moves, _all_of) is not None
        except Exception:  # noqa: BLE001 - a move that was not played must not stop the game
            self.found = True


def secret_in_random_play(game: AnyGame, steps: int, dice: Random) -> list[Played] | None:
    """The moves that lead to one. This can miss a secret, so it must guard none."""

    def some_of(alternatives: Alternatives) -> Alternatives:
        return dice.sample(alternatives, min(TRIAL_ALTERNATIVES, len(alternatives)))

    while steps > 0:
        moves = _random_moves(game.new_state(), steps, dice)
        if (count := _count_to_secret(game, game.new_state(), moves, some_of)) is not None:
            return moves[:count]
        steps -= max(1, len(moves))
    return None


@cache
def seems_to_have_secrets(kind: type[AnyGame]) -> bool:
    """By its own word, or else by a short trial with the most seats."""
    if has_no_secrets(kind):
        return False
    try:
        game = kind(kind.box.max_players)
        is_known = SecretWatch(game).found
        return is_known or secret_in_random_play(game, TRIAL_STEPS, Random(0)) is not None
    except Exception:  # noqa: BLE001 - it is somebody else's code
        return True


def _count_to_secret(
    game: AnyGame,
    state: State,
    moves: Iterable[Played],
    to_try: Callable[[Alternatives], Alternatives],
) -> int | None:
    """After how many of `moves` there is a secret, if there is one."""
    if _views_differ(game, state):
        return 0
    lookalikes: list[State] = []
    for count, move in enumerate(moves, start=1):
        alternatives = [(state, other) for other in _possible_moves(state) if other != move]
        alternatives += [(one, other) for one in lookalikes for other in _possible_moves(one)]
        state, seen = _tried(state, move)
        tried = (_tried(*alternative) for alternative in to_try(alternatives))
        lookalikes = [one for one, look in tried if look == seen and not _are_equal(one, state)]
        # Nobody sees a position in which chance is due, and the dice may yet show what was done.
        if state.actors and (lookalikes or _views_differ(game, state)):
            return count
    return None


def _all_of(alternatives: Alternatives) -> Alternatives:
    if len(alternatives) > MOST_ALTERNATIVES:
        raise OverflowError
    return alternatives


def _possible_moves(state: State) -> list[Played]:
    by_seats: list[Played] = [(seat, one) for seat in state.actors for one in state.legal(seat)]
    return by_seats or [(None, action) for action, _ in state.chances()]


def _random_moves(state: State, most: int, dice: Random) -> list[Played]:
    moves: list[Played] = []
    while not state.outcome and len(moves) < most:
        if state.actors:
            seat, action = dice.choice(_possible_moves(state))
        else:
            seat, action = None, draw(state.chances(), dice)
        state.apply(action, seat)
        moves.append((seat, action))
    return moves


def _tried(state: State, move: Played) -> tuple[State, object]:
    """The state after `move`, and all that a spectator learns."""
    (seat, action), after, events = move, state.copy(), list[Message]()
    after.apply(action, seat, events)
    return after, (after.view(None), after.actors, after.outcome, events)


def _are_equal(one: State, other: State) -> bool:
    """A state need not define `==`."""
    return pickle.dumps(one) == pickle.dumps(other)


def _views_differ(game: AnyGame, state: State) -> bool:
    public = state.view(None)
    return any(state.view(seat) != public for seat in range(game.players))
