"""Training for the network of `mars_fit`."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacetable.bots.network import Network, Unit

Array: TypeAlias = NDArray[np.float32]

BATCH = 256
WEIGHT_DECAY = 0.02


class Learner:
    """A `Network` in arrays, trained by Adam on the cross-entropy."""

    def __init__(self, features: tuple[str, ...], hidden_units: Sequence[int]) -> None:
        self.features = features
        self.random = np.random.default_rng(0)
        shapes = list(pairwise((len(features), *hidden_units, 1)))
        self.weights = [
            self.random.standard_normal(shape, np.float32) / (4 * shape[0]) ** 0.5
            for shape in shapes
        ]
        self.biases = [np.zeros(shape[1], np.float32) for shape in shapes]

    def chances(self, inputs: Array) -> Array:
        # In pieces that fit the processor's cache.
        pieces = (inputs[start : start + 2048] for start in range(0, max(1, len(inputs)), 2048))
        return np.concatenate([self._forward(piece)[-1][:, 0] for piece in pieces])

    def _forward(self, inputs: Array) -> list[Array]:
        layers = [inputs]
        for weights, biases in zip(self.weights[:-1], self.biases, strict=False):
            layers.append(np.maximum(0, layers[-1] @ weights + biases))
        log_odds = layers[-1] @ self.weights[-1] + self.biases[-1]
        return [*layers, (1 + np.tanh(log_odds / 2)) / 2]

    def _gradients(self, inputs: Array, targets: Array) -> list[Array]:
        *layers, chances = self._forward(inputs)
        error = (chances - targets[:, None]) / len(targets)
        of_weights: list[Array] = []
        of_biases: list[Array] = []
        for layer, weights in zip(layers[::-1], self.weights[::-1], strict=True):
            of_weights.insert(0, layer.T @ error)
            of_biases.insert(0, error.sum(axis=0))
            error = (error @ weights.T) * (layer > 0)
        return [*of_weights, *of_biases]

    def learn(self, inputs: Array, targets: Array, steps: int, top_rate: float) -> None:
        parameters = [*self.weights, *self.biases]
        means = [np.zeros_like(parameter) for parameter in parameters]
        squares = [np.zeros_like(parameter) for parameter in parameters]
        for step in range(1, steps + 1):
            rate = top_rate * min(step / 50, 1 - step / steps)
            batch = self.random.integers(len(targets), size=BATCH)
            gradients = self._gradients(inputs[batch], targets[batch])
            for parameter, gradient, mean, square in zip(
                parameters, gradients, means, squares, strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient**2 - square)
                parameter -= rate * (mean / np.sqrt(square + 1e-12) + WEIGHT_DECAY * parameter)

    def network(self) -> Network:
        *hidden, (output,) = (
            tuple(
                map(
                    Unit,
                    biases.astype(float).round(4).tolist(),
                    map(tuple, weights.T.astype(float).round(4).tolist()),
                )
            )
            for weights, biases in zip(self.weights, self.biases, strict=True)
        )
        return Network(self.features, tuple(hidden), output)
