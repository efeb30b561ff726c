"""Legal actions as things to tap, and why others cannot be done."""

from spacetable.engine import Message, Offer
from spacetable.games.between_us.course import Side
from spacetable.games.between_us.pack import OOPS, SORRY
from spacetable.games.between_us.position import Phase
from spacetable.games.between_us.rules import AGAIN, ROLL, BetweenUsState


def offer_for(state: BetweenUsState, action: str) -> Offer:
    verb, _, number = action.partition(" ")
    params: dict[str, object] = {}
    if verb == "push":
        params = {"pushed": int(number), "steps": state.push_steps}
    elif verb == "advance":
        params = {"steps": int(number), **_landing(state, int(number))}
    return Offer(action, Message(f"offer.{verb}", params), piece=verb, target=number or None)


def _landing(state: BetweenUsState, steps: int) -> dict[str, object]:
    seat, course = state.active, state.course
    end = course.walk_end(state.positions[seat], steps, state.goal(seat))
    block = {OOPS: "oops", SORRY: "sorry"}.get(course.symbol(state.sides[seat], end), "plain")
    if end in (0, state.goal(seat)):
        block = "goal" if end else "start"
    return {"end": end, "block": block, "needed": state.goal(seat) - end}


def why_not(state: BetweenUsState, action: str) -> Message:
    verb = action.partition(" ")[0]
    if verb not in ("advance", "push") and action not in (ROLL, AGAIN):
        return Message("unknown_action", {"action": action})
    if state.phase is Phase.READY:
        return Message("roll_first")
    is_gloop = state.sides[state.active] is Side.GLOOP
    if verb == "push":
        pushed = Side.SHWUUU if is_gloop else state.course.pushed_by_shwuuus
        seats = [seat for seat, side in enumerate(state.sides) if side is pushed]
        return Message("cannot_push", {"side": int(pushed), "seats": seats})
    return Message("gloops_choice" if is_gloop else "shwuuus_choice", {"most": sum(state.dice)})
