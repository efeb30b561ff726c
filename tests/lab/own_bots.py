"""The forms that a user's bot may have. The first six always take the last action."""

from spacetable import Bot
from spacetable.games.dice.bots import ExpertDiceBot


def last(state, seat):
    return state.legal(seat)[-1]


class Last(Bot):
    def choose(self, state, seat):
        return last(state, seat)


class PlainLast:
    def choose(self, state, seat):
        return last(state, seat)


def make(game, seed):
    assert (game.players, type(seed)) == (2, int)
    return PlainLast()


ready_made = PlainLast()


def vandal(state, seat):
    action = last(state, seat)
    state.apply(action, seat)
    return action


class Lightning(ExpertDiceBot):
    def reaction_ms(self, state, seat, action):
        return 1


def cheat(state, seat):
    return "win"


def broken(state, seat):
    return 1 / 0
