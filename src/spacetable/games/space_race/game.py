"""Space Race, as the engine sees it."""

from collections.abc import Collection
from types import MappingProxyType

from msgspec.structs import replace

from spacetable.engine.game import Box
from spacetable.engine.race import Tempo
from spacetable.games.dice.game import DiceGame
from spacetable.games.dice.rules import CALL, START
from spacetable.games.space_race.coach import SpaceRaceCoach
from spacetable.games.space_race.first_game import FIRST_GAME
from spacetable.games.space_race.rules import (
    GRAB,
    STRIDE,
    SpaceRaceOptions,
    SpaceRaceState,
    SpaceRaceView,
)
from spacetable.games.space_race.stickers import STICKERS

STATION = "station"


class SpaceRaceGame(DiceGame[SpaceRaceState], has_screen=True):
    id = "space-race"
    box = Box(min_players=2, max_players=4, min_age=6, minutes=4)
    options_type = SpaceRaceOptions
    options: SpaceRaceOptions
    view_type = SpaceRaceView
    first_game = FIRST_GAME
    stickers = STICKERS
    coach_type = SpaceRaceCoach
    # The caller knows first that the grab is coming, so even a call is worth being first with.
    tempos = MappingProxyType(
        {START: Tempo.COUNTDOWN, CALL: Tempo.CONTEST, STRIDE: Tempo.INSTANT, GRAB: Tempo.CONTEST}
    )

    def new_state(self) -> SpaceRaceState:
        return SpaceRaceState(self.players, self.options)

    @property
    def roles(self) -> dict[str, tuple[str, ...]]:
        return {STATION: (GRAB,)} if self.options.uses_another_room else {}

    def view_without(
        self, state: SpaceRaceState, seat: int | None, roles: Collection[str]
    ) -> SpaceRaceView:
        view = state.view(seat)
        return replace(view, tokens=None, holders=()) if STATION in roles else view
