"""A whole match between bots, and its record."""

from random import Random

from spacetable.bots import GENERAL_BOTS
from spacetable.engine import Match, Move, Record, State
from spacetable.engine.game import AnyGame
from spacetable.engine.randomness import draw, stream
from spacetable.testing.failures import Trail, require
from spacetable.testing.positions import Invariants, check_position, check_sketches, observed

LONGEST_MATCH = 50_000
"""In steps. A replay can have no more."""
UNENDING_MATCH = 1000


def check_match(game: AnyGame, invariants: Invariants | None, seed: int, must_end: bool) -> None:
    most = LONGEST_MATCH if must_end else UNENDING_MATCH
    trail, state = _play(game, seed, most)
    check_position(trail, game, state, invariants)
    with trail.rule("sketch"):
        check_sketches(game, state)
    with trail.rule("ends"):
        advice = "It goes on after {} steps. If it may, pass must_end=False."
        require(state.outcome or not must_end, advice, most)
    with trail.rule("record"):
        record = Match(game, seed, moves=trail.moves).record()
        read = Record.from_json(record.to_json())
        again = Match.from_record(type(game)(read.players, read.options, read.content), read)
        require(again.record() == record, "Its replay has another record.")
        is_same = state.chances() or observed(game, again.state) == observed(game, state)
        require(is_same, "Its replay ends in another state.")
    with trail.rule("bots"):
        require(_play(game, seed, most)[0].moves == trail.moves, "One seed gave two matches.")


def _play(game: AnyGame, seed: int, most: int) -> tuple[Trail, State]:
    """With the strongest of the game's bots that is quick, or else at random."""
    at_random = GENERAL_BOTS["random"]
    quick = (kind for kind in reversed(list(game.bots.values())) if not kind.thinks_hard)
    kind = next((kind for kind in quick if not issubclass(kind, at_random)), at_random)
    trail, dice, state = Trail.of(game), Random(seed), game.new_state()
    player = kind(stream("bot", seed))
    while not state.outcome and len(trail.moves) < most:
        if state.actors:
            seat = dice.choice(state.actors)
            if not state.legal(seat):
                break
            with trail.rule("bots"):
                move = Move(seat, player.choose(state, seat))
                require(
                    move.action in state.legal(seat), "{} picks {}.", kind.__name__, move.action
                )
        elif chances := state.chances():
            move = Move(None, draw(chances, dice))
        else:
            break
        trail.moves.append(move)
        with trail.rule("apply"):
            state.apply(move.action, move.seat)
    return trail, state
