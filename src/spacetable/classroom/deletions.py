"""Deleting a child, a table, and the media that a lesson no longer needs."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from spacetable.classroom.deck_library import DeckLibrary
from spacetable.classroom.locker import Locker
from spacetable.classroom.locker_notes import GAMES_AT_ONCE, NOTES, LockerNotes
from spacetable.classroom.roster import BEING_DELETED, Deletion, Roster
from spacetable.classroom.storage import LockerStore
from spacetable.table import TableRegistry
from spacetable.table.services import Offload, StoreError

WAIT_SECONDS = 20
SCRUB_WAIT_SECONDS = 3
RETRY_SECONDS = 1
RESUME_EVERY_SECONDS = 60
SWEEP_EVERY_SECONDS = 6 * 60 * 60


class Deletions:
    """A deletion is written down first, and then done in small steps, which any process resumes."""

    def __init__(self, store: LockerStore, registry: TableRegistry, offload: Offload) -> None:
        self._offload = offload
        self._store = store
        self._registry = registry
        self._jobs: set[asyncio.Task[None]] = set()

    async def delete_child(self, locker: Locker, deletion: Deletion) -> bool:
        """Delete a child from the roster, with her notes and every game that she sat at.

        Says whether all is gone by now. If not, the rest goes by itself.
        """
        try:
            await locker.transact(lambda transaction: Roster(transaction).ask_to_delete(deletion))
        finally:
            # A write that was not confirmed may have landed all the same.
            job = self._start(self._finish(locker))
        done, _ = await asyncio.wait([job], timeout=WAIT_SECONDS)
        if done:
            job.result()
        return bool(done) and await self._store.scrub(SCRUB_WAIT_SECONDS)

    async def delete_table(self, code: str, owner: str | None) -> None:
        """The notes on a lesson are taken first, and stay."""
        if owner is not None:
            await LockerNotes(self._locker(owner)).catch_up([code])
        await self._store.remove(code)
        await self._registry.unload(code)
        if owner is not None:
            self.sweep_photos(owner)
        await self._store.scrub(SCRUB_WAIT_SECONDS)

    def sweep_photos(self, owner: str) -> None:
        self._start(self._sweep_photos(self._locker(owner)))

    async def keep_resuming(self) -> None:
        """Until cancelled, finish what a process that was stopped or killed had begun."""
        await self._store.scrub()
        try:
            while True:
                with suppress(StoreError):
                    for owner in await self._store.lockers_with(BEING_DELETED):
                        self._start(self._finish(self._locker(owner)))
                await asyncio.sleep(RESUME_EVERY_SECONDS)
        finally:
            for job in self._jobs:
                job.cancel()

    async def keep_sweeping(self) -> None:
        """Until cancelled, remove the deleted media that only abandoned games still have."""
        while True:
            with suppress(StoreError):
                for owner in await self._store.lockers_with(NOTES):
                    await self._sweep_photos(self._locker(owner))
            await asyncio.sleep(SWEEP_EVERY_SECONDS)

    async def _finish(self, locker: Locker) -> None:
        while True:
            try:
                await self._delete_children(locker)
            except StoreError:
                await asyncio.sleep(RETRY_SECONDS)
            else:
                await self._sweep_photos(locker)
                await self._store.scrub()
                return

    async def _delete_children(self, locker: Locker) -> None:
        asked, notes = (await locker.transact(Roster)).deletions, LockerNotes(locker)
        # A game may have a rematch until it is deleted, so look again until none is found.
        while True:
            games = await notes.attendance()
            roster = await locker.transact(Roster)
            children = roster.leaving()
            if not (codes := [game.code for game in games if game.ids(roster) & children]):
                break
            for start in range(0, len(codes), GAMES_AT_ONCE):
                some = codes[start : start + GAMES_AT_ONCE]
                await notes.delete_games(some, children)
                await asyncio.gather(*map(self._registry.unload, some))
        await locker.transact(
            lambda transaction: Roster(transaction).finish_deleting(asked, children)
        )

    async def _sweep_photos(self, locker: Locker) -> None:
        # The next change to a deck sweeps again.
        with suppress(StoreError):
            await DeckLibrary(locker, self._registry.clock.date_ms()).sweep_photos()

    def _locker(self, owner: str) -> Locker:
        return Locker(self._store, owner, self._offload)

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        job = asyncio.create_task(work)
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job
