"""The general search bot. `benchmarks.search_bot` measures its strength."""

from random import Random

from examples.lift_off.game import LiftOffGame
from examples.lift_off.rules import LiftOffState
from spacetable import Match, bot
from spacetable.bots import add_general_bots
from spacetable.bots.ladder import variant
from spacetable.bots.search import SearchBot
from spacetable.engine.race import RaceBot
from spacetable.games import game_type
from tests.support.odd_games.needle import NeedleGame

QuickBot = variant(SearchBot, effort=3000)


def lift_off(tanks, pumped):
    state = LiftOffGame(len(tanks)).new_state()
    state.tanks, state.pumped = tanks, pumped
    return state


def test_it_stows_much_fuel_unless_a_rival_is_about_to_win():
    assert SearchBot(Random(1)).choose(lift_off([0, 0, 0], 40), 0) == "stow"
    assert SearchBot(Random(1)).choose(lift_off([30, 49, 49], 8), 0) == "pump"


def test_it_finds_the_one_win_among_hundreds_of_actions():
    game = NeedleGame()
    assert bot("search", game).choose(game.new_state(), 0) == "look 299"


def test_a_seed_gives_the_same_match():
    def moves():
        match, player = Match(LiftOffGame(content={"full_tank": 15}), 3), QuickBot(Random(3))
        while not match.state.outcome:
            match.play(player.choose(match.state, match.state.actors[0]))
        return match.moves

    assert moves() == moves()


def test_its_effort_is_bounded_in_a_game_that_never_ends():
    steps = []

    class Endless(LiftOffState):
        outcome = None

        def apply(self, action, seat=None, events=None):
            steps.append(action)

    state = Endless(2, 50)
    state.pumped = 1
    assert QuickBot(Random(1)).choose(state, 0) in ("pump", "stow")
    assert len(steps) <= QuickBot.effort + QuickBot.longest_playout


def test_in_a_race_the_general_bots_have_reactions():
    race = variant(game_type("rocket-roll"), bots={}, has_secrets=False)
    add_general_bots(race)
    assert [issubclass(kind, RaceBot) for kind in race.bots.values()] == [True, True]
