"""Why an action cannot be done, in a child's terms."""

from spacetable.engine import Message
from spacetable.games.sos.board import Line
from spacetable.games.sos.notation import MoveComet, MoveHole, Roll, Step
from spacetable.games.sos.pieces import ALIENS, Hazard
from spacetable.games.sos.rules import SosState


def why_not(state: SosState, action: str) -> Message:
    """The reason against an illegal `action`, which may be only a piece, such as "move A"."""
    verb, _, rest = action.partition(" ")
    move = state.notation.parsed.get(action)
    if isinstance(move, Roll):
        return Message("already_rolled")
    if verb not in ("move", *Hazard):
        return Message("unknown_action", {"action": action})
    if not state.rolled:
        return Message("roll_first")
    if not _is_left(state, verb):
        return _why_not_left(state, verb)
    match move:
        case Step(alien, space):
            return _why_not_step(state, alien, space)
        case MoveHole(space):
            return Message("hole_must_move" if space == state.hole else "hole_on_alien")
        case MoveComet(source, target):
            return _why_not_comet(state, source, target)
        case _:
            return _why_not_piece(state, action, verb, rest)


def _is_left(state: SosState, verb: str) -> bool:
    return state.steps_left > 0 if verb == "move" else state.hazard_left == verb


def _why_not_left(state: SosState, verb: str) -> Message:
    if verb == "move":
        return Message("no_steps_left", {"hazard": str(state.hazard_left)})
    was_rolled = state.face is not None and state.face.hazard == verb
    return Message("hazard_used" if was_rolled else "hazard_not_rolled", {"hazard": verb})


def _why_not_step(state: SosState, alien: int, space: int) -> Message:
    here = state.aliens[alien]
    line = state.board.borders[here].get(space)
    if space == here:
        return Message("already_there", {"alien": ALIENS[alien]})
    if line is None:
        return Message("too_far", {"alien": ALIENS[alien]})
    if line in state.comets:
        return Message("comet_in_the_way")
    return Message("hole_in_the_way" if space == state.hole else "space_is_full")


def _why_not_comet(state: SosState, source: Line, target: Line) -> Message:
    if source not in state.comets:
        return Message("no_comet_there", {"line": source.name})
    for space in () if target in state.comets else (target.low, target.high):
        if space in state.aliens and state.lines_that_wall_in(space, source) & target.bit:
            return Message("walls_in", {"alien": ALIENS[state.aliens.index(space)]})
    return Message("line_is_taken")


def _why_not_piece(state: SosState, action: str, verb: str, rest: str) -> Message:
    if any(legal.startswith(f"{action} ") for legal in state.legal(state.active)):
        return Message("needs_a_place", {"action": action})
    if verb == "move" and rest in tuple(ALIENS):
        return Message("alien_is_stuck", {"alien": rest})
    if action in ("hole", *(f"comet {line.name}" for line in state.comets)):
        return Message("hazard_is_stuck", {"hazard": verb})
    return Message("not_on_the_board", {"action": action})
