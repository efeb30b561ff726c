"""What the operations share, and its life from start to stop."""

import asyncio
from collections.abc import Callable, Mapping
from random import Random, SystemRandom
from typing import Self

from msgspec import Struct

from spacetable.app.job_pool import JobPool
from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.deletions import Deletions
from spacetable.classroom.lessons import next_lesson
from spacetable.classroom.locker import Locker
from spacetable.classroom.storage import LockerStore
from spacetable.table import Services, TableRegistry
from spacetable.table.services import (
    Capacity,
    Clock,
    JobRunner,
    Offload,
    OwnBotSource,
    SystemClock,
    run_in_place,
    run_job_in_place,
)


class Network(Struct, frozen=True):
    """How other devices can reach this host."""

    lan: bool
    """Whether other devices are let in at all."""
    urls: list[str]
    """The addresses to try from a phone, likeliest first."""
    public: bool = False
    """Whether the one address is that of a proxy, so that no other will do."""


class App:
    """Use it with `async with`. All that depends on the host is passed in."""

    def __init__(
        self,
        store: LockerStore,
        *,
        clock: Clock | None = None,
        dice: Random | None = None,
        offload: Offload = run_in_place,
        run_job: JobRunner = run_job_in_place,
        capacity: Capacity | None = None,
        network: Callable[[], Network] = lambda: Network(lan=False, urls=[]),
        own_bots: Mapping[str, OwnBotSource] | None = None,
    ) -> None:
        self.store = store
        self.clock = clock or SystemClock()
        self.offload = offload
        self.run_job = run_job
        self.network = network
        services = Services(
            store,
            self.clock,
            dice or SystemRandom(),
            offload,
            run_job,
            capacity or Capacity(),
            tell_owner_of_end=lambda owner: self.deletions.sweep_photos(owner),
            next_game=lambda owner, *last: next_lesson(
                self.decks_in(Locker(store, owner, offload)), *last
            ),
            own_bots=own_bots or {},
        )
        self.tables = TableRegistry(services)
        self.deletions: Deletions = Deletions(store, self.tables, offload)
        self.hints = JobPool(run_job, "coach_busy", most_waiting=64, remembered=256)
        self.estimates = JobPool(run_job, "solver_busy", most_waiting=256, remembered=256)
        self.solutions = JobPool(run_job, "solver_busy", most_waiting=64, remembered=256)
        # A replay may be many megabytes, and is quick to make again.
        self.replays = JobPool(run_job, "coach_busy", most_waiting=32, remembered=0)
        self.reviews = JobPool(run_job, "coach_busy", most_waiting=32, remembered=64)
        self._background: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        loops = (
            self.tables.run_housekeeping(),
            self.deletions.keep_resuming(),
            self.deletions.keep_sweeping(),
        )
        self._background = [asyncio.create_task(loop) for loop in loops]
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._background:
            task.cancel()
        await asyncio.gather(*self._background, return_exceptions=True)
        await self.tables.close()

    async def locker(self, key: str | None) -> Locker:
        return await Locker.open(self.store, key, self.offload)

    def decks_in(self, locker: Locker) -> DeckLibrary:
        return DeckLibrary(locker, self.clock.date_ms())
