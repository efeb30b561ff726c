"""Walks across the deck as it is now, with no hazard moved."""

from functools import cache, lru_cache
from heapq import heappop, heappush
from math import inf

from spacetable.games.sos.notation import Step
from spacetable.games.sos.pieces import Card
from spacetable.games.sos.rules import SosState

UNREACHABLE_STEPS = 9
"""Counts for a pair that has no open path: worse than any walk across the deck."""
MOST_POSITIONS = 3000


def steps_apart(state: SosState, card: Card) -> int:
    """The steps that bring the card's aliens together, by a rule of thumb."""
    pair = card.first, card.second
    if state.is_together(card):
        return 0
    from_first, from_second = (_walks(state, state.aliens[alien], state.closed) for alien in pair)
    others = [space for alien, space in enumerate(state.aliens) if alien not in pair]
    return min(
        (
            # A third alien on the meeting place has to step aside first.
            steps + from_second[space] + others.count(space)
            for space, steps in from_first.items()
            if space in from_second
        ),
        default=UNREACHABLE_STEPS,
    )


def _walks(state: SosState, start: int, closed: int) -> dict[int, int]:
    """The steps from `start` to each space that an alien can reach."""
    steps = {start: 0}
    queue, unreached = [start], ~(closed | 1 << start)
    for space in queue:
        if onward := state.ways[space] & unreached:
            unreached ^= onward
            for neighbour in _members(onward):
                steps[neighbour] = steps[space] + 1
                queue.append(neighbour)
    return steps


@lru_cache(maxsize=4096)
def _members(spaces: int) -> tuple[int, ...]:
    return tuple(space for space in range(spaces.bit_length()) if spaces >> space & 1)


def fewest_steps(state: SosState, card: Card) -> float | None:
    """Exactly how many steps of any aliens join the card's two, by A*.

    It is infinite if none do, and None if that would take too long to find out.
    """
    walks = cache(lambda start: _walks(state, start, closed=1 << (state.hole or 0)))

    def at_least(aliens: tuple[int, ...]) -> float:
        return walks(aliens[card.first]).get(aliens[card.second], inf)

    start = tuple(state.aliens)
    frontier = [(at_least(start), at_least(start), 0, start)]
    done: set[tuple[int, ...]] = set()
    while frontier and len(done) < MOST_POSITIONS:
        _, left, steps, aliens = heappop(frontier)
        if left in (0, inf):
            return steps + left
        if aliens in done:
            continue
        done.add(aliens)
        trial = state.with_aliens(aliens)
        for step in map(state.notation.parsed.__getitem__, trial.steps()):
            assert isinstance(step, Step)
            after = (*aliens[: step.alien], step.space, *aliens[step.alien + 1 :])
            heappush(frontier, (steps + 1 + at_least(after), at_least(after), steps + 1, after))
    return None if frontier else inf
