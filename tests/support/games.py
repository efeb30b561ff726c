"""Whole games and positions of any kind, for hints, replays and reviews."""

from functools import cache
from random import Random

import spacetable
from spacetable import Match
from spacetable.engine import Move
from tests.support.dice import Race
from tests.support.positions import Position


@cache
def finished(game, level="steady", seed=1, players=None, **options):
    """A match between bots. In a race, the next to act is picked at random."""
    loaded = spacetable.load(game, players, **options)
    player = spacetable.bot(level if level in loaded.bots else [*loaded.bots][-1], loaded, seed)
    match, order = Match(loaded, seed), Random(seed)
    while match.state.outcome is None:
        seat = order.choice(match.state.actors)
        match.play(player.choose(match.state, seat), seat)
    return match


@cache
def with_a_slip():
    """A game of S.O.S. in which a turning point is a poor choice."""
    matches = (finished("sos", "gentle", seed) for seed in range(20))
    return next(
        match
        for match in matches
        if any(point.better for point in spacetable.review(match.record()).turning_points)
    )


def double():
    """The Shwuuu in the first seat has rolled two 3s."""
    return Position(spacetable.load("between-us")).play("die 1", "die 5", "roll", "die 3", "die 3")


def pair_of_fives():
    """The first seat of Star Count has 5, 5, 1 and 2."""
    return Race("star-count").do(0, "start").throw(0, 5512)


def decisions(match):
    """Each state in which a seat had a real choice, with the seat and what it chose."""
    state = match.game.new_state()
    for seat, action, _ in match.moves:
        if seat is not None and len(state.legal(seat)) > 1:
            yield state.copy(), seat, action
        state.apply(action, seat)


def record_of(position):
    """Of a `Position` or a `Race`."""
    return Match(position.game, moves=[Move(*move) for move in position.moves]).record()
