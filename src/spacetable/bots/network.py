"""A small neural network that turns a position's features into a chance of winning."""

from collections.abc import Sequence
from math import tanh
from operator import mul

from msgspec import Struct


class Unit(Struct, frozen=True, array_like=True):
    bias: float
    weights: tuple[float, ...]


class Network(Struct, frozen=True):
    """Layers of rectified units, and then one logistic unit."""

    features: tuple[str, ...]
    """The names of its inputs, in order."""
    hidden: tuple[tuple[Unit, ...], ...]
    output: Unit

    def chance(self, inputs: Sequence[float]) -> float:
        for layer in self.hidden:
            inputs = [max(0.0, sum(map(mul, unit.weights, inputs), unit.bias)) for unit in layer]
        log_odds = sum(map(mul, self.output.weights, inputs), self.output.bias)
        # The logistic function, in the form that cannot overflow.
        return (1 + tanh(log_odds / 2)) / 2
