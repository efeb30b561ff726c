"""Space Between Us, as the engine sees it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from spacetable.bots import RandomBot
from spacetable.engine import Box, Game, Message, Offer, SetupError
from spacetable.engine.content import PackSource
from spacetable.engine.estimating import must_estimate
from spacetable.engine.game import Solved
from spacetable.games.between_us.bots import ExpertBot, GentleBot, SteadyBot
from spacetable.games.between_us.coach import BetweenUsCoach
from spacetable.games.between_us.course import BetweenUsOptions, Course
from spacetable.games.between_us.first_game import FIRST_GAME
from spacetable.games.between_us.observer import BetweenUsObserver
from spacetable.games.between_us.odds import TrackOdds, exact_odds, simulated_odds
from spacetable.games.between_us.offers import offer_for, why_not
from spacetable.games.between_us.pack import BetweenUsPack, say
from spacetable.games.between_us.rules import BetweenUsState
from spacetable.games.between_us.sketch import sketch
from spacetable.games.between_us.solutions import SOLUTIONS_FILE, can_solve, solutions_file
from spacetable.games.between_us.stickers import STICKERS
from spacetable.games.between_us.view import BetweenUsView

LONG_WALK = 6
"""From so many hops on, a robot gives watchers one more pause."""


class BetweenUsGame(Game[BetweenUsState, BetweenUsPack], has_screen=True):
    id = "between-us"
    box = Box(min_players=2, max_players=4, min_age=6, minutes=2)
    options_type = BetweenUsOptions
    pack_type = BetweenUsPack
    view_type = BetweenUsView
    first_game = FIRST_GAME
    stickers = STICKERS
    observer_type = BetweenUsObserver
    coach_type = BetweenUsCoach
    figures_type = TrackOdds
    bots = MappingProxyType(
        {"random": RandomBot, "gentle": GentleBot, "steady": SteadyBot, "expert": ExpertBot}
    )

    options: BetweenUsOptions

    def __init__(
        self,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        content: PackSource | None = None,
    ) -> None:
        super().__init__(players, options, content)
        if self.options.template > (count := len(self.content.tracks)):
            raise SetupError(say("no_such_template", template=self.options.template, count=count))
        # A track is the same course, with one solution, wherever it stands in its pack.
        rules = replace(self.options, template=1)
        self.course = Course(self.content.tracks[self.options.template - 1], rules)

    def new_state(self) -> BetweenUsState:
        return BetweenUsState(self.course, self.players)

    def offers(self, state: BetweenUsState, seat: int) -> list[Offer]:
        return [offer_for(state, action) for action in state.legal(seat)]

    def why_not(self, state: BetweenUsState, seat: int, action: str) -> Message:
        return why_not(state, action)

    def pauses_to_follow(self, state: BetweenUsState) -> int:
        """A walk of up to 18 blocks, and what came of it, takes a while to watch and count."""
        return 3 if sum(state.dice) < LONG_WALK else 4

    def sketch(self, state: BetweenUsState, names: Sequence[str]) -> str:
        return sketch(state.view(None), names, self.catalogue())

    @classmethod
    def precomputed_files(cls) -> Mapping[str, bytes]:
        return {SOLUTIONS_FILE: solutions_file()}

    def solve(self) -> Solved:
        if self.players == 2 and not must_estimate() and can_solve(self.course):
            odds = exact_odds(self.course)
            shwuuu, gloop = (f"{chance:.5f}" for chance in odds.wins)
            return Solved(
                odds, say("solved", shwuuu=shwuuu, gloop=gloop, turns=f"{odds.turns:.2f}")
            )
        odds = simulated_odds(self.course, self.players)
        intervals = [
            say("interval", share=f"{share:.3f}", low=f"{low:.3f}", high=f"{high:.3f}")
            for share, low, high in zip(odds.wins, odds.low, odds.high, strict=True)
        ]
        turns = f"{odds.turns:.1f}"
        return Solved(
            odds,
            say(
                "simulated", games=odds.games, shwuuu=intervals[0], gloop=intervals[1], turns=turns
            ),
        )
