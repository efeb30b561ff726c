"""Ctrl-C ends a command quietly, whenever it comes."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130


@contextmanager
def handled() -> Iterator[None]:
    """For the whole life of the process. A command sees Ctrl-C as `KeyboardInterrupt`."""
    sys.unraisablehook = _report_unraisable
    if sys.platform != "win32":
        # `./play` blocks it while this interpreter starts.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
    try:
        yield
    except Exception as error:
        if _was_interrupted(error):
            raise KeyboardInterrupt from None
        raise
    finally:
        _exit_on_ctrl_c()


@contextmanager
def exit_at_once() -> Iterator[None]:
    """For work that leaves nothing to tidy. Imports may swallow or log a `KeyboardInterrupt`."""
    before = signal.getsignal(signal.SIGINT)
    _exit_on_ctrl_c()
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _exit_on_ctrl_c() -> None:
    # A shell's background job ignores Ctrl-C, and must go on doing so.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))


def _was_interrupted(error: BaseException | None) -> bool:
    """Python and libraries turn an interrupted import or class definition into another error."""
    return error is not None and (
        isinstance(error, KeyboardInterrupt) or _was_interrupted(error.__context__)
    )


def _report_unraisable(unraisable: "sys.UnraisableHookArgs") -> None:
    """In a finaliser, of which every import has one, Python would print Ctrl-C and carry on."""
    if isinstance(unraisable.exc_value, KeyboardInterrupt):
        os._exit(INTERRUPTED)
    sys.__unraisablehook__(unraisable)
