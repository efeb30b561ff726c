"""Mission: Emotions!, as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType

from spacetable.engine import Bot, Box, Game, Message, Offer
from spacetable.engine.content import PackSource
from spacetable.engine.game import Solved
from spacetable.games.emotions.first_game import FIRST_GAME
from spacetable.games.emotions.materials import EmotionsOptions, Materials
from spacetable.games.emotions.observer import EmotionsObserver
from spacetable.games.emotions.odds import RouteOdds, route_odds
from spacetable.games.emotions.pack import EmotionsPack, say
from spacetable.games.emotions.rules import ACCEPT, CLUE, HOME, SKIP, WHY, EmotionsState
from spacetable.games.emotions.sketch import sketch
from spacetable.games.emotions.stages import Stage
from spacetable.games.emotions.stickers import STICKERS
from spacetable.games.emotions.view import EmotionsView, view_of

GROWN_UP = "grown_up"
_GROWN_UPS_OWN = (ACCEPT, SKIP, WHY, HOME)
_STAGE_OF = {
    "roll": (Stage.READY,),
    "guess": (Stage.GUESSING,),
    "why": (Stage.ANSWERED,),
    "home": tuple(Stage),
    "next": (Stage.ANSWERED, Stage.ARRIVED),
    **dict.fromkeys(("answer", "clue", "accept", "reveal", "skip"), (Stage.ASKING,)),
}


class GuessingBot(Bot[EmotionsState]):
    """Does anything that a child may. No choice changes the outcome, so there is no better bot."""

    def choose(self, state: EmotionsState, seat: int) -> str:
        return self.random.choice([one for one in state.legal(seat) if one not in _GROWN_UPS_OWN])


class EmotionsGame(Game[EmotionsState, EmotionsPack], has_screen=True):
    id = "emotions"
    box = Box(min_players=1, max_players=4, min_age=3, minutes=9)
    options_type = EmotionsOptions
    pack_type = EmotionsPack
    view_type = EmotionsView
    first_game = FIRST_GAME
    stickers = STICKERS
    observer_type = EmotionsObserver
    figures_type = RouteOdds
    bots = MappingProxyType({"random": GuessingBot})
    supervisor = GROWN_UP
    private_options = ("targets", "missed", "seen")

    options: EmotionsOptions

    def __init__(
        self,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        content: PackSource | None = None,
    ) -> None:
        super().__init__(players, options, content)
        self._materials = Materials(self.content, self.options, self.players)

    def new_state(self) -> EmotionsState:
        return EmotionsState(self._materials, self.players)

    def offers(self, state: EmotionsState, seat: int) -> list[Offer]:
        return [_offer(action) for action in state.legal(seat)]

    def why_not(self, state: EmotionsState, seat: int, action: str) -> Message:
        verb, _, emotion = action.partition(" ")
        if verb not in _STAGE_OF or (emotion and verb not in ("answer", "guess")):
            return Message("unknown_action", {"action": action})
        if verb == WHY and not self.options.whys:
            return Message("no_whys")
        if verb == HOME:
            return Message("called_already" if self.options.calls_home else "no_calls_home")
        if state.stage not in _STAGE_OF[verb]:
            return Message(f"first.{state.stage}")
        if verb == CLUE:
            return Message("clue_is_showing")
        if verb == SKIP:
            return Message("no_other_card" if self.options.skips else "no_skips")
        return Message(
            "not_in_play", {"emotion": emotion, "choices": list(self._materials.emotions)}
        )

    def may_take_back(self, action: str) -> bool:
        """A clue or a back that has been seen cannot be unseen."""
        return False

    @property
    def roles(self) -> Mapping[str, Collection[str]]:
        return {GROWN_UP: _GROWN_UPS_OWN}

    def view_without(
        self, state: EmotionsState, seat: int | None, roles: Collection[str]
    ) -> EmotionsView:
        return view_of(state, sees_backs=GROWN_UP not in roles)

    def state_shown_after_end(self, state: EmotionsState) -> EmotionsState:
        """Only the ships, or the last card, photo and answer would stay in sight for good."""
        bare = self.new_state()
        bare.ships = state.ships
        return bare

    def sketch(self, state: EmotionsState, names: Sequence[str]) -> str:
        return sketch(state.view(None), len(state.team), names, self.catalogue())

    def solve(self) -> Solved:
        odds = route_odds(self._materials, self.players)
        first = [f"{chance:.5f}" for chance in odds.first]
        key = "solved_for_several" if self.players > 1 else "solved"
        return Solved(odds, say(key, turns=f"{odds.turns:.5f}", first=first))


def _offer(action: str) -> Offer:
    verb, _, emotion = action.partition(" ")
    label = Message(f"offer.{verb}", {"emotion": emotion} if emotion else {})
    return Offer(action, label, piece=verb, target=emotion or None)
