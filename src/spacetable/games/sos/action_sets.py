"""From a set that is an integer to its members' actions, by look-up and not by a loop."""

from collections.abc import Callable, Mapping

MOST_REMEMBERED = 4096
PART_BITS = 9


class ActionSets(dict[int, tuple[str, ...]]):
    """`picks[members]` is the action of each member, in order. It is worked out only once."""

    def __init__(self, actions: Mapping[int, str]) -> None:
        self._actions = actions

    def __missing__(self, members: int) -> tuple[str, ...]:
        picked = tuple(action for place, action in self._actions.items() if members >> place & 1)
        if len(self) < MOST_REMEMBERED:
            self[members] = picked
        return picked


def all_but(actions: Mapping[int, str]) -> Callable[[int], tuple[str, ...]]:
    """The actions that are not in a set. There are too many sets, so each is taken in parts."""
    picks = ActionSets(actions)
    parts = [(1 << PART_BITS) - 1 << start for start in range(0, max(actions) + 1, PART_BITS)]

    def pick(left_out: int) -> tuple[str, ...]:
        wanted = ~left_out
        picked: tuple[str, ...] = ()
        for part in parts:
            picked += picks[wanted & part]
        return picked

    return pick
