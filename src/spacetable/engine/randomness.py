"""Where chance comes from."""

from operator import itemgetter
from random import Random, SystemRandom

from spacetable.engine.numpy_values import without_numpy
from spacetable.engine.state import Chance

_weight = itemgetter(1)


def stream(purpose: str, seed: int | None) -> Random:
    """Random numbers for one purpose, from the system when there is no seed.

    Streams of one seed are unrelated across purposes, so a bot cannot foresee the dice.
    `Random` digests a text seed with SHA-512, so Python's hash seed plays no part.
    """
    return SystemRandom() if seed is None else Random(f"{purpose}:{without_numpy(seed)}")


def draw(chances: list[Chance], random: Random) -> str:
    """Pick an action by its weight, in integers so that the odds are exact."""
    return action_at(chances, random.randrange(sum(map(_weight, chances))))


def action_at(chances: list[Chance], ticket: int) -> str:
    """The action that holds this ticket, when each in turn holds as many as its weight."""
    for action, weight in chances:
        ticket -= weight
        if ticket < 0:
            return action
    raise AssertionError("the ticket is below the sum of the weights")
