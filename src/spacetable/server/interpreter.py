"""Keeping Python's own pauses short, since every table waits through them."""

import asyncio
import gc
import sys
from itertools import count

SWEEP_SECONDS = 0.1
SWEEPS_BETWEEN_FULL_ONES = 6000


def tune() -> None:
    """For a process that has loaded its code, and does nothing but serve."""
    gc.collect()
    gc.freeze()
    # Only a burst between two sweeps gets this far, and it never starts a full collection.
    gc.set_threshold(50_000, 10, 2 * SWEEPS_BETWEEN_FULL_ONES)
    # The store's thread needs the global lock for a moment before and after each commit.
    sys.setswitchinterval(0.0005)


async def collect_garbage() -> None:
    """Little and often, until cancelled.

    Python collects when the number of objects has grown. In steady play each new position
    replaces an old one, so it would wait for many seconds, and then have them all to go through.
    """
    for sweep in count(1):
        await asyncio.sleep(SWEEP_SECONDS)
        gc.collect(1 if sweep % SWEEPS_BETWEEN_FULL_ONES else 2)
