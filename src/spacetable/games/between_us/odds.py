"""Each side's chance on a track: exact for two players, and simulated for more."""

from msgspec import Struct

from spacetable.engine.estimating import must_estimate
from spacetable.engine.intervals import wilson
from spacetable.engine.randomness import stream
from spacetable.engine.referee import settle_chance
from spacetable.games.between_us.bots import SteadyBot
from spacetable.games.between_us.course import Course, Side
from spacetable.games.between_us.rules import AGAIN, ROLL, BetweenUsState
from spacetable.games.between_us.solutions import solution_of

SIMULATED_GAMES = 4000
MOST_SIMULATED_TURNS = 300_000
"""On a slow track fewer games are played, and the interval is wider."""
MOST_ESTIMATE_TURNS = 5000


class TrackOdds(Struct, frozen=True):
    wins: list[float]
    """The Shwuuus' chance, and the Gloops'."""
    low: list[float]
    high: list[float]
    """The ends of the 95% intervals. They are `wins` itself when that is exact."""
    turns: float
    """The mean length of a game, counting every player's turns."""
    exact: bool
    games: int = 0


def exact_odds(course: Course) -> TrackOdds:
    solution = solution_of(course)
    wins = [solution.shwuuu_wins, 1 - solution.shwuuu_wins]
    return TrackOdds(wins, wins, wins, solution.turns, exact=True)


def simulated_odds(course: Course, players: int) -> TrackOdds:
    """Between `steady` bots. It is seeded, so a track always gets the same figures."""
    dice, bot = stream("chance", 0), SteadyBot(stream("bot", 0))
    wins, turns = [0, 0], 0
    most_turns = MOST_ESTIMATE_TURNS if must_estimate() else MOST_SIMULATED_TURNS
    while sum(wins) < SIMULATED_GAMES and turns < most_turns:
        state = BetweenUsState(course, players)
        settle_chance(state, dice)
        while state.outcome is None:
            action = bot.choose(state, state.active)
            turns += (action == ROLL) - (action == AGAIN)
            state.apply(action, state.active)
            settle_chance(state, dice)
        wins[state.sides[state.active]] += 1
    games = sum(wins)
    low, high = zip(*(wilson(wins[side], games) for side in Side), strict=True)
    shares = [won / games for won in wins]
    return TrackOdds(shares, list(low), list(high), turns / games, exact=False, games=games)
