"""Tells a bot, coach or solver that a person is waiting, so that an estimate must do."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_must_estimate = ContextVar("must_estimate", default=False)


class WorthSolving(Exception):
    """A job that should estimate asks to solve instead, in a process that keeps its solutions.

    Only a game's built-in set-ups may raise it, so that there are few to solve.
    """


def must_estimate() -> bool:
    return _must_estimate.get()


def with_estimates(job: Callable[[], T]) -> T:
    token = _must_estimate.set(True)
    try:
        return job()
    finally:
        _must_estimate.reset(token)
