"""Observations and masks as NumPy's arrays. Each is new, so a learner may keep or change it."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacetable.engine import State
from spacetable.engine.encoding import AnyEncoding

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

_FLOAT32, _INT8 = np.dtype(np.float32), np.dtype(np.int8)


def observation_of(
    encoding: AnyEncoding, state: State, seat: int, mover: int | None
) -> Observation:
    return np.frombuffer(encoding.observe(state, seat, mover), _FLOAT32)


def mask_of(encoding: AnyEncoding, legal: Iterable[str]) -> Mask:
    # Setting single cells is several times quicker in Python's own buffers than in NumPy's.
    numbers = encoding.numbers
    mask = bytearray(len(encoding.actions))
    for action in legal:
        mask[numbers[action]] = 1
    return np.frombuffer(mask, _INT8)
