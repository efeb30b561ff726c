"""The events that tell the story of a game, and why each symbol did what it did."""

from collections.abc import Iterator

from spacetable.engine import Message
from spacetable.games.between_us.course import Penalty, Side
from spacetable.games.between_us.position import BetweenUsPosition


def of_roll(state: BetweenUsPosition) -> Message:
    first, second = state.dice
    key = "rolled" if first != second else "rolled_double" if first else "rolled_zeros"
    return Message(key, {"seat": state.active, "first": first, "second": second})


def of_walk(state: BetweenUsPosition, start: int, steps: int) -> Message:
    seat, goal = state.active, state.goal(state.active)
    end = state.positions[seat]
    key = "walked" if start + steps <= goal else f"overshot.{state.course.options.overshoot}"
    params = {"start": start, "steps": steps, "end": end, "goal": goal, "needed": goal - start}
    return Message(key, {"seat": seat, "mover": seat, **params})


def of_symbol(state: BetweenUsPosition, owed: Penalty, start: int, split: int) -> Iterator[Message]:
    """`start` and `split` are from before the symbol acted."""
    seat, dice = state.active, state.dice
    is_shwuuu = state.sides[seat] is Side.SHWUUU
    if not owed.blocks_given:
        number, end = max(dice) if is_shwuuu else sum(dice), state.positions[seat]
        params = {"number": number, "steps": owed.steps_back, "start": start, "end": end}
        yield Message(
            "slipped.oops" if is_shwuuu else "slipped.sorry",
            {"seat": seat, "mover": seat, **params},
        )
        return
    is_extra = dice == (9, 9) if is_shwuuu else dice[0] == dice[1]
    key = f"gave.{'sorry' if is_shwuuu else 'oops'}{'_extra' * is_extra}"
    yield Message(key, {"seat": seat, "blocks": owed.blocks_given, "split": split})
    if (given := abs(state.split - split)) < owed.blocks_given:
        yield Message("kept" if given else "kept_all", {"blocks": given})
