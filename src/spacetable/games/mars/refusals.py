"""Why an action cannot be done."""

from spacetable.engine import Message
from spacetable.games.mars.expedition import Phase
from spacetable.games.mars.grid import SIDE, Side
from spacetable.games.mars.rules import MarsState

_PHASES_OF = {
    "move": (Phase.MOVING, Phase.SHOVED),
    "drive": (Phase.MOVING,),
    "stop": (Phase.MOVING,),
    "place": (Phase.PLACING,),
    "lay": (Phase.TURNING,),
    "resolve": (Phase.READING,),
    "use": (Phase.MOVING,),
    "drop": (Phase.MOVING, Phase.SETTLING),
    "discard": (Phase.DISCARDING,),
    "vent": (Phase.SETTLING,),
    "take": (Phase.PICKING_UP,),
    "leave": (Phase.PICKING_UP,),
}


def why_not(state: MarsState, action: str) -> Message:
    verb, _, noun = action.partition(" ")
    if verb not in _PHASES_OF or (noun and verb in ("stop", "vent", "leave")):
        return Message("unknown_action", {"action": action})
    if state.phase not in _PHASES_OF[verb]:
        return Message(f"first.{state.phase}")
    key = _reason(state, verb, noun)
    return Message(key, {"action": action, "choices": state.legal(0)})


def _reason(state: MarsState, verb: str, noun: str) -> str:
    match verb:
        case "move" | "drive" | "place" if noun in SIDE:
            return _why_not_that_way(state, verb, SIDE[noun])
        case "stop":
            return "must_step"
        case "vent":
            return "vent_would_kill" if state.may_vent else "no_vent_after_gain"
        case "use" | "drop" if noun in state.gear.items:
            if state.steps:
                return "before_moving"
            return "used_already" if noun in state.used else "has_no_use"
        case "use" | "drop" | "discard" if noun in state.decks.items:
            return "not_carried"
        case "take" if noun in state.items_here:
            return "taken_already"
        case "take" if noun in state.decks.items:
            return "not_here"
        case _:
            return "not_a_choice"


def _why_not_that_way(state: MarsState, verb: str, side: Side) -> str:
    is_placed = state.beside(side) in state.terrain.cells
    if verb == "drive" and not state.can_drive:
        if not state.gear.has_buggy:
            return "no_buggy"
        return "drove_already" if state.has_driven else "walk_first"
    if not state.terrain.cells[state.here].paths & side.bit:
        return "no_path"
    if verb == "place":
        return "cell_is_taken"
    if is_placed and side not in state.terrain.joined_sides(state.here):
        return "paths_do_not_join"
    if state.phase is Phase.SHOVED:
        return "placed_tiles_only"
    return "no_steps_left" if is_placed or state.terrain.stack else "no_tiles_left"
