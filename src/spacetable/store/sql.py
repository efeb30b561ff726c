"""The store. One thread does all the database work, and commits waiting entries together."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from spacetable.classroom.storage import LockerTransaction
from spacetable.store import lockers, logs
from spacetable.store.database import dialect_of, open_database
from spacetable.store.errors import cause_of
from spacetable.store.padding import padded_entry
from spacetable.store.schema import tables
from spacetable.store.sqlite import READS_ONLY
from spacetable.table.services import AlreadyStored, LeaseLost, StoredTable, StoreError, StoreFull

PATIENCE_SECONDS = 5.0
"""A database that hangs is a lost one. Whoever waits for it is told so after this long."""
QUIET_SECONDS = 60
SCRUB_RETRY_SECONDS = 0.1
BUSY_COMMIT_EVERY_SECONDS = 0.004
"""When moves crowd in, fewer and larger commits save more time than waiting for them takes."""

T = TypeVar("T")

logger = logging.getLogger(__name__)


class _Append(NamedTuple):
    row: logs.LogRow
    done: asyncio.Future[None]


class SqlStore:
    def __init__(self, location: str | Path) -> None:
        """Open a SQLite file or a database URL. Raises `DatabaseError`."""
        self._engine = open_database(location)
        self._reading = self._engine.execution_options(**{READS_ONLY: True})
        self._dialect = dialect_of(self._engine)
        self._singly = self._dialect.statement_by_statement(self._engine)
        self._holder = secrets.token_hex(8)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._waiting: list[_Append] = []
        self._writer: asyncio.Task[None] | None = None
        self._scrubber: asyncio.Task[None] | None = None
        self._quiet_until = 0.0

    async def create(
        self, code: str, table: StoredTable, date_ms: int, parent: str | None = None
    ) -> None:
        await self.transact(
            lambda connection: logs.create(connection, code, table, date_ms, self._holder, parent)
        )

    async def lease(self, code: str) -> StoredTable | None:
        return await self.transact(partial(logs.take_lease, code=code, holder=self._holder))

    async def lost(self, codes: Collection[str]) -> set[str]:
        return await self._run_singly(partial(logs.not_leased, codes=codes, holder=self._holder))

    async def append(self, code: str, seq: int, entry: str, *, is_private: bool = False) -> None:
        done = asyncio.get_running_loop().create_future()
        row = logs.LogRow(code, seq, padded_entry(entry) if is_private else entry)
        self._waiting.append(_Append(row, done))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        await done

    async def load(self, code: str) -> StoredTable | None:
        return await self.read(partial(logs.read, code=code))

    async def was_deleted(self, code: str) -> bool:
        return await self.read(partial(logs.was_deleted, code=code))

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
        if self._writer is not None:
            await self._writer
        self._thread.shutdown()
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

    async def _write_waiting(self) -> None:
        """While one group goes to disk the next one gathers, so a slow disk makes larger groups."""
        now = asyncio.get_running_loop().time
        while self._waiting:
            group, self._waiting = self._waiting, []
            next_at = now() + BUSY_COMMIT_EVERY_SECONDS
            await self._write(group)
            if len(group) > 1 and now() < next_at:
                await asyncio.sleep(next_at - now())
        self._writer = None

    async def _write(self, group: list[_Append]) -> None:
        failure: Exception | None = None
        try:
            await self._append([append.row for append in group])
        except Exception as error:  # noqa: BLE001 - it is raised to those who wait
            failure = error
        for append in group:
            if isinstance(failure, AlreadyStored) and len(group) > 1:
                # One table's clash or lost lease must not fail the others in its group.
                await self._write([append])
            elif append.done.cancelled():
                pass
            elif failure is None:
                append.done.set_result(None)
            else:
                append.done.set_exception(failure)

    async def _append(self, rows: list[logs.LogRow]) -> None:
        try:
            await self._run_singly(partial(logs.append, rows=rows, holder=self._holder))
        except AlreadyStored:
            if len(rows) == 1 and await self.lost([rows[0].code]):
                raise LeaseLost(rows[0].code) from None
            raise

    async def _run_singly(self, work: Callable[[Connection], T]) -> T:
        return await self._on_thread(partial(_within_transaction, self._singly, work))

    async def _on_thread(self, job: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._thread, job)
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
