"""S.O.S. in Space, as the engine sees it."""

from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType

from spacetable.bots import RandomBot
from spacetable.engine import Box, Game, Message, Offer
from spacetable.engine.practice import Staged
from spacetable.games.sos.board import board_of
from spacetable.games.sos.bots import ExpertBot, GentleBot, SteadyBot
from spacetable.games.sos.coach import SosCoach
from spacetable.games.sos.first_game import FIRST_GAME
from spacetable.games.sos.ladder import LADDER
from spacetable.games.sos.notation import Notation, notation_of
from spacetable.games.sos.observer import SosObserver
from spacetable.games.sos.offers import offers_for
from spacetable.games.sos.pack import SosPack
from spacetable.games.sos.puzzles import puzzles
from spacetable.games.sos.refusals import why_not
from spacetable.games.sos.rules import SosState
from spacetable.games.sos.sketch import sketch
from spacetable.games.sos.stickers import STICKERS
from spacetable.games.sos.view import SosView


class SosGame(Game[SosState, SosPack], has_screen=True):
    id = "sos"
    box = Box(min_players=2, max_players=4, min_age=6, minutes=4)
    pack_type = SosPack
    view_type = SosView
    first_game = FIRST_GAME
    stickers = STICKERS
    observer_type = SosObserver
    coach_type = SosCoach
    bots = MappingProxyType(
        {
            "random": RandomBot,
            "gentle": GentleBot,
            "steady": SteadyBot,
            "expert": ExpertBot,
            **LADDER,
        }
    )

    def new_state(self) -> SosState:
        return SosState(self._notation.board, self._notation, self.players)

    def offers(self, state: SosState, seat: int) -> list[Offer]:
        return offers_for(state, seat)

    def why_not(self, state: SosState, seat: int, action: str) -> Message:
        return why_not(state, action)

    def sketch(self, state: SosState, names: Sequence[str]) -> str:
        return sketch(state, names, self.catalogue())

    @classmethod
    def puzzles(cls) -> Sequence[Staged]:
        return puzzles()

    @cached_property
    def _notation(self) -> Notation:
        return notation_of(board_of(self.content))
