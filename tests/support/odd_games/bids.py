"""All bid at once and in secret. The views are alike, and the careless sketch shows every bid."""

from copy import copy

from msgspec import Struct

from spacetable.engine import Box, Game, Message, Offer, Outcome, State, tell
from spacetable.engine.game_secrets import TRIAL_STEPS


class BidsView(Struct):
    has_bid: list[bool]


class BidsState(State):
    def __init__(self, players):
        self.bids = [0] * players

    @property
    def actors(self):
        return tuple(seat for seat, bid in enumerate(self.bids) if not bid)

    @property
    def outcome(self):
        best = tuple(seat for seat, bid in enumerate(self.bids) if bid == max(self.bids))
        return None if self.actors else Outcome(best, "highest")

    def chances(self):
        return []

    def legal(self, seat):
        return ["11", "22", "33"] if seat in self.actors else []

    def apply(self, action, seat=None, events=None):
        self.bids[seat] = int(action)
        tell(events, "has_bid", seat=seat)

    def copy(self):
        twin = copy(self)
        twin.bids = self.bids.copy()
        return twin

    def view(self, seat):
        return BidsView([bool(bid) for bid in self.bids])


class BidsGame(Game):
    id = "bids"
    box = Box(min_players=2, max_players=6, min_age=8, minutes=1)
    view_type = BidsView

    def new_state(self):
        return BidsState(self.players)

    def offers(self, state, seat):
        return [Offer(bid, Message("bid", {"coins": int(bid)}), bid) for bid in state.legal(seat)]

    def why_not(self, state, seat, action):
        return Message("unknown_action", {"action": action})

    def sketch(self, state, names):
        return "\n".join(f"{names[seat]} bids {bid}" for seat, bid in enumerate(state.bids))


class OwnBidsGame(BidsGame):
    id = "own-bids"

    def sketch_for(self, state, seat, names):
        return "Sealed" if seat is None else f"{names[seat]} bids {state.bids[seat]}"


class LateBidsState(BidsState):
    """The first seat has to wait for longer than a trial lasts."""

    waits = TRIAL_STEPS + 1

    @property
    def actors(self):
        return (0,) if self.waits else super().actors

    def legal(self, seat):
        return ["00"] if self.waits and seat == 0 else super().legal(seat)

    def apply(self, action, seat=None, events=None):
        if self.waits:
            self.waits -= 1
        else:
            super().apply(action, seat, events)


class LateBidsGame(BidsGame):
    id = "late-bids"

    def new_state(self):
        return LateBidsState(self.players)
