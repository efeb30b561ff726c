"""Lift-Off's box: what the rest of Spacetable is told about it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from spacetable.engine import Bot, Box, Game, Message, Offer, Pack

from .rules import LiftOffState, LiftOffView

GAUGE = 10


class LiftOffPack(Pack, frozen=True):
    full_tank: Annotated[int, Meta(ge=1, le=200)]


class SteadyBot(Bot[LiftOffState]):
    def choose(self, state: LiftOffState, seat: int) -> str:
        # Past 20, a leak costs more than the next die brings.
        enough = min(20, state.full_tank - state.tanks[seat])
        return "stow" if state.pumped >= enough else "pump"


class LiftOffGame(Game[LiftOffState, LiftOffPack]):
    id = "lift-off"
    box = Box(min_players=2, max_players=4, min_age=6, minutes=5)
    pack_type = LiftOffPack
    view_type = LiftOffView
    has_secrets = False
    bots: ClassVar[Mapping[str, type[Bot[Any]]]] = {"steady": SteadyBot}

    def new_state(self) -> LiftOffState:
        return LiftOffState(self.players, self.content.full_tank)

    def offers(self, state: LiftOffState, seat: int) -> list[Offer]:
        return [Offer(action, Message(f"offer.{action}"), action) for action in state.legal(seat)]

    def why_not(self, state: LiftOffState, seat: int, action: str) -> Message:
        if action == "stow":
            return Message("nothing_to_stow")
        return Message("unknown_action", {"action": action})

    def sketch(self, state: LiftOffState, names: Sequence[str]) -> str:
        width = max(map(len, names))
        lines = [f"First to {state.full_tank} lifts off.", ""]
        for name, fuel in zip(names, state.tanks, strict=True):
            gauge = "#" * min(GAUGE, GAUGE * fuel // state.full_tank)
            lines.append(f"{name:{width}} [{gauge:.<{GAUGE}}] {fuel}")
        return "\n".join([*lines, "", f"Pumped: {state.pumped}"])
