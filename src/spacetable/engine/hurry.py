"""Tells a bot, coach or solver that a person is waiting, so that an estimate must do."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_is_hurried = ContextVar("is_hurried", default=False)


class WorthSolving(Exception):
    """A hurried job asks to be run again unhurried, in a process that keeps its solutions.

    Only a game's built-in set-ups may raise it, so that there are few to solve.
    """


def is_hurried() -> bool:
    return _is_hurried.get()


def hurried(job: Callable[[], T]) -> T:
    token = _is_hurried.set(True)
    try:
        return job()
    finally:
        _is_hurried.reset(token)
