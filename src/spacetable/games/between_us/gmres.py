"""Solving a large linear system by restarted GMRES (Saad and Schultz, 1986), with NumPy alone."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.linalg import lstsq, norm
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[Any]

STEPS_BETWEEN_RESTARTS = 100
MOST_RESTARTS = 50


def gmres(times: Callable[[Numbers], Numbers], wanted: Numbers, tolerance: float) -> Numbers:
    """The `x` for which `times(x)`, a matrix's product with it, is `wanted` within `tolerance`."""
    answer, residual = np.zeros_like(wanted), wanted
    for _ in range(MOST_RESTARTS):
        if norm(residual) <= tolerance:
            return answer
        answer += _approach(times, residual, tolerance)
        residual = wanted - times(answer)
    raise ArithmeticError("The equations did not converge")


def _approach(times: Callable[[Numbers], Numbers], wanted: Numbers, tolerance: float) -> Numbers:
    """The best mix of `wanted`, `times(wanted)`, `times(times(wanted))` and so on."""
    basis = np.empty((STEPS_BETWEEN_RESTARTS + 1, len(wanted)))
    # The matrix and `wanted`, in terms of that orthonormal basis.
    matrix, target = np.zeros((len(basis), len(basis) - 1)), np.zeros(len(basis))
    target[0] = norm(wanted)
    basis[0] = wanted / target[0]
    for size in range(1, len(basis)):
        product = times(basis[size - 1])
        matrix[:size, size - 1] = shares = basis[:size] @ product
        remainder = product - shares @ basis[:size]
        matrix[size, size - 1] = length = norm(remainder)
        mix = lstsq(matrix[: size + 1, :size], target[: size + 1], rcond=None)[0]
        if not length or norm(matrix[:, :size] @ mix - target) <= tolerance:
            break
        basis[size] = remainder / length
    return np.asarray(mix @ basis[:size])
