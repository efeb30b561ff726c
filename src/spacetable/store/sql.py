"""The store. One thread does all the database work, and commits waiting entries together."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from spacetable.classroom.storage import LockerTransaction
from spacetable.store import lockers, logs
from spacetable.store.database import dialect_of, open_database
from spacetable.store.errors import cause_of
from spacetable.store.group_commit import GroupCommit
from spacetable.store.leased_logs import LeasedLogs, LogRow
from spacetable.store.padding import padded_entry
from spacetable.store.schema import tables
from spacetable.store.sqlite import READS_ONLY
from spacetable.store.thread import StoreThread
from spacetable.table.services import AlreadyStored, StoredTable, StoreError, StoreFull

PATIENCE_SECONDS = 5.0
"""A database that hangs is a lost one. Whoever waits for it is told so after this long."""
QUIET_SECONDS = 60
SCRUB_RETRY_SECONDS = 0.1

T = TypeVar("T")

logger = logging.getLogger(__name__)


class SqlStore:
    def __init__(self, location: str | Path) -> None:
        """Open a SQLite file or a database URL. Raises `DatabaseError`."""
        self._engine = open_database(location)
        self._reading = self._engine.execution_options(**{READS_ONLY: True})
        self._dialect = dialect_of(self._engine)
        self._holder = secrets.token_hex(8)
        self._logs = LeasedLogs(self._engine, self._holder)
        self._thread = StoreThread()
        self._commits = GroupCommit(lambda rows: self._on_thread(partial(self._logs.append, rows)))
        self._scrubber: asyncio.Task[None] | None = None
        self._quiet_until = 0.0

    async def create(
        self, code: str, table: StoredTable, date_ms: int, parent: str | None = None
    ) -> None:
        await self.transact(
            lambda connection: logs.create(connection, code, table, date_ms, self._holder, parent)
        )

    async def lease(self, code: str) -> StoredTable | None:
        return await self._on_thread(partial(self._logs.take, code))

    async def lost(self, codes: Collection[str]) -> set[str]:
        return await self._on_thread(partial(self._logs.lost, codes))

    async def append(self, code: str, seq: int, entry: str, *, is_private: bool = False) -> None:
        await self._commits.add(LogRow(code, seq, padded_entry(entry) if is_private else entry))

    async def load(self, code: str) -> StoredTable | None:
        return await self._on_thread(partial(self._logs.read, code))

    async def was_deleted(self, code: str) -> bool:
        return await self.read(partial(logs.was_deleted, code=code))

    async def remove(self, code: str) -> None:
        await self.transact(partial(logs.remove, codes=[code]))

    async def add_locker(self, key_fingerprint: str, ids: Iterable[str], date_ms: int) -> None:
        await self.transact(
            lambda connection: lockers.add_locker(connection, key_fingerprint, ids, date_ms)
        )

    async def locker_of(self, key_fingerprint: str) -> str | None:
        return await self.read(partial(lockers.locker_of, fingerprint=key_fingerprint))

    async def has_lockers(self) -> bool:
        return await self.read(lockers.has_locker)

    async def lockers_with(self, kind: str) -> Sequence[str]:
        return await self.read(partial(lockers.lockers_with, kind=kind))

    async def in_locker(self, locker: str, work: Callable[[LockerTransaction], T]) -> T:
        return await self.transact(
            lambda connection: work(lockers.SqlLockerTransaction(connection, locker))
        )

    async def ping(self) -> None:
        await self.read(lambda connection: connection.scalar(select(tables.c.code).limit(1)))

    async def scrub(self, wait_seconds: float = 0) -> bool:
        """Leave no copy on disk of what has been deleted, and say whether that is done.

        A reader, such as a backup, keeps old pages in use. The store then goes on trying by itself.
        """
        if await self._try_to_scrub():
            return True
        if self._scrubber is None or self._scrubber.done():
            self._scrubber = asyncio.create_task(self._keep_scrubbing())
        done, _ = await asyncio.wait([self._scrubber], timeout=wait_seconds)
        return bool(done)

    async def close(self) -> None:
        if self._scrubber is not None:
            self._scrubber.cancel()
        await self._commits.flush()
        self._thread.close()
        self._engine.dispose()

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Run `work` on the store's thread, as one transaction."""
        return await self._on_thread(partial(_within_transaction, self._engine, work))

    async def read(self, work: Callable[[Connection], T]) -> T:
        """As `transact`, for `work` that writes nothing, and so need not wait for a writer."""
        return await self._on_thread(partial(_within_transaction, self._reading, work))

    async def _try_to_scrub(self) -> bool:
        try:
            return await self._on_thread(partial(self._dialect.scrub, self._engine))
        except StoreError:
            return False

    async def _keep_scrubbing(self) -> None:
        while not await self._try_to_scrub():  # noqa: ASYNC110 - the reader is another process
            await asyncio.sleep(SCRUB_RETRY_SECONDS)

    async def _on_thread(self, job: Callable[[], T]) -> T:
        try:
            return await self._thread.run(job, PATIENCE_SECONDS)
        except IntegrityError as error:
            raise AlreadyStored(cause_of(error)) from error
        except SQLAlchemyError as error:
            is_full = isinstance(error, DBAPIError) and self._dialect.is_full(error.orig or error)
            raise self._logged((StoreFull if is_full else StoreError)(cause_of(error))) from error
        except TimeoutError:
            raise self._logged(StoreError(f"no answer in {PATIENCE_SECONDS:g} s")) from None

    def _logged(self, error: StoreError) -> StoreError:
        """Once a minute at most, since an outage fails every move of every table."""
        now = asyncio.get_running_loop().time()
        if now >= self._quiet_until:
            self._quiet_until = now + QUIET_SECONDS
            logger.error("The database failed: %s", error)
        return error


def _within_transaction(engine: Engine, work: Callable[[Connection], T]) -> T:
    with engine.begin() as connection:
        return work(connection)
