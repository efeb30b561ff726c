"""Mars Exploration, as the engine sees it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Literal

from spacetable.bots import RandomBot
from spacetable.engine import Box, Game, Message, Offer, Options
from spacetable.engine.stickers import Score, SeatStory
from spacetable.games.mars.bots import ExpertBot, GentleBot, SteadyBot
from spacetable.games.mars.coach import MarsCoach
from spacetable.games.mars.decks import Decks
from spacetable.games.mars.expedition import Phase
from spacetable.games.mars.first_game import FIRST_GAME
from spacetable.games.mars.gear import HOUR
from spacetable.games.mars.observer import MarsObserver
from spacetable.games.mars.offers import offers_for
from spacetable.games.mars.pack import ARTIFACTS_IN_THE_RUINS, MOST_ARTIFACTS_NEEDED, MarsPack
from spacetable.games.mars.refusals import why_not
from spacetable.games.mars.rules import MarsState
from spacetable.games.mars.sketch import MarsSketch
from spacetable.games.mars.stickers import STICKERS
from spacetable.games.mars.view import MarsView


class MarsOptions(Options, frozen=True):
    difficulty: Literal["easy", "standard", "hard"] = "standard"
    start: Literal["camp", "ruins"] = "camp"


class MarsGame(Game[MarsState, MarsPack], has_screen=True):
    id = "mars"
    box = Box(min_players=1, max_players=1, min_age=9, minutes=4)
    content_revision = 1
    options_type = MarsOptions
    pack_type = MarsPack
    view_type = MarsView
    first_game = FIRST_GAME
    stickers = STICKERS
    observer_type = MarsObserver
    bots = MappingProxyType(
        {"random": RandomBot, "gentle": GentleBot, "steady": SteadyBot, "expert": ExpertBot}
    )
    coach_type = MarsCoach

    options: MarsOptions

    def new_state(self) -> MarsState:
        difficulty = self.options.difficulty
        return MarsState(
            self._decks,
            air_minutes=(7 if difficulty == "easy" else 5) * HOUR,
            artifacts_needed=MOST_ARTIFACTS_NEEDED if difficulty == "hard" else 1,
            unearthed=ARTIFACTS_IN_THE_RUINS if self.options.start == "ruins" else 0,
        )

    def offers(self, state: MarsState, seat: int) -> list[Offer]:
        return offers_for(state) if seat == 0 else []

    def why_not(self, state: MarsState, seat: int, action: str) -> Message:
        return why_not(state, action)

    def may_take_back(self, action: str) -> bool:
        """A tile that is laid and an event that has happened both stand."""
        return not action.startswith(("lay", "place", "resolve"))

    def pauses_to_follow(self, state: MarsState) -> int:
        return 5 if state.phase is Phase.READING else 1

    def finds(self, story: SeatStory) -> list[str]:
        places = (tile["id"] for tile in story.own("landed", "found_tile", "found_ship"))
        items = (item["id"] for item in story.own("found_item", "unearthed"))
        return sorted({*(f"place.{one}" for one in places), *(f"item.{one}" for one in items)})

    def score(self, story: SeatStory) -> Score | None:
        """Each level and start has a best of its own. A home-made pack could give any score."""
        endings = story.own("ending.reached_ship")
        if not endings or not self.has_built_in_pack:
            return None
        category = f"{self.id}.{self.options.difficulty}.{self.options.start}"
        return Score(category, endings[0]["score"])

    def sketch(self, state: MarsState, names: Sequence[str]) -> str:
        return str(MarsSketch(state.view(None), self.catalogue()))

    @cached_property
    def _decks(self) -> Decks:
        return _decks_of(self.content)


_decks_of = lru_cache(maxsize=16)(Decks)
