"""What the expert's search is told about Mars: which positions to estimate, and what is alike."""

from collections.abc import Hashable
from functools import cache
from importlib.resources import files

import msgspec

from spacetable.bots.lookahead import Evaluator
from spacetable.bots.network import Network
from spacetable.games.mars.expedition import DRAWING_EVENT, MOVING
from spacetable.games.mars.features import features
from spacetable.games.mars.rules import MarsState

WEIGHTS = "weights.json"
NODES = 4000
SMALL_MAP_TILES = 12


@cache
def fitted_network() -> Network:
    """`benchmarks.mars_fit` writes it."""
    source = files("spacetable.games.mars").joinpath(WEIGHTS)
    return msgspec.json.decode(source.read_bytes(), type=Network)


class MarsEvaluator(Evaluator[MarsState]):
    def estimate(self, state: MarsState) -> float:
        return fitted_network().chance(features(state))

    def is_quiet(self, state: MarsState) -> bool:
        return state.phase is MOVING or state.phase is DRAWING_EVENT

    def budget(self, state: MarsState) -> int:
        """Each position of a large map, or with a full pack, takes longer."""
        pieces = len(state.terrain.cells) + len(state.lifted) + len(state.gear.items)
        return NODES * SMALL_MAP_TILES // max(SMALL_MAP_TILES, pieces)

    def candidates(self, state: MarsState) -> list[str]:
        """Nothing is put down early, since that can wait until the load is too heavy."""
        actions = state.legal(0)
        if state.phase is MOVING:
            return [action for action in actions if not action.startswith("drop")]
        return actions

    def likeness(self, state: MarsState, action: str, *, roughly: bool) -> Hashable:
        """The ship and the artifacts matter too much to be left to a sample."""
        verb, _, noun = action.partition(" ")
        match verb:
            case "tile":
                tile = state.decks.tiles[noun]
                if roughly:
                    return tile.ship and not state.lifted
                return tile.ship, tile.shape
            case "item" if roughly:
                return state.decks.items[noun].artifact
            case _:
                return None if roughly else action
