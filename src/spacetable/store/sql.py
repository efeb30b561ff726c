"""The store. One thread does all the database work, and commits waiting entries together."""

import asyncio
import hashlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, insert, select
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from spacetable.store.database import empty_journal, open_database
from spacetable.store.schema import contents, entries, tables
from spacetable.table.services import AlreadyStored, StoredTable, StoreError

T = TypeVar("T")


class _Append(NamedTuple):
    row: dict[str, object]
    done: asyncio.Future[None]


class SqlStore:
    def __init__(self, location: str | Path) -> None:
        """Open a SQLite file or a database URL. Raises `DatabaseError`."""
        self._engine = open_database(location)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._waiting: list[_Append] = []
        self._writer: asyncio.Task[None] | None = None

    async def create(self, code: str, table: StoredTable, now_ms: int) -> None:
        content_hash = hashlib.sha256(table.content.encode()).hexdigest()

        def write(connection: Connection) -> None:
            known = select(contents.c.hash).where(contents.c.hash == content_hash)
            if connection.scalar(known) is None:
                connection.execute(insert(contents), {"hash": content_hash, "body": table.content})
            connection.execute(
                insert(tables).values(
                    code=code,
                    setup=table.setup,
                    content_hash=content_hash,
                    created_ms=now_ms,
                    owner=table.owner,
                )
            )
            rows = [_row(code, seq, body) for seq, body in enumerate(table.entries, start=1)]
            connection.execute(insert(entries), rows)

        await self.transact(write)

    async def append(self, code: str, seq: int, entry: str) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Append(_row(code, seq, entry), done))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        await asyncio.shield(done)

    async def load(self, code: str) -> StoredTable | None:
        def read(connection: Connection) -> StoredTable | None:
            head = select(tables.c.setup, tables.c.owner, contents.c.body).join(contents)
            found = connection.execute(head.where(tables.c.code == code)).one_or_none()
            if found is None:
                return None
            log = select(entries.c.body).where(entries.c.code == code).order_by(entries.c.seq)
            return StoredTable(found.setup, found.body, connection.scalars(log).all(), found.owner)

        return await self.transact(read)

    async def ping(self) -> None:
        await self.transact(lambda connection: connection.scalar(select(tables.c.code).limit(1)))

    async def scrub(self) -> None:
        """Leave no copy on disk of what has been deleted."""
        await asyncio.get_running_loop().run_in_executor(self._thread, empty_journal, self._engine)

    async def close(self) -> None:
        if self._writer is not None:
            await self._writer
        self._thread.shutdown()
        self._engine.dispose()

    async def _write_waiting(self) -> None:
        """While one group goes to disk the next one gathers, so a slow disk makes larger groups."""
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._write(group)
        self._writer = None

    async def _write(self, group: list[_Append]) -> None:
        rows = [append.row for append in group]
        try:
            await self.transact(lambda connection: connection.execute(insert(entries), rows))
        except Exception as error:  # noqa: BLE001 - it is raised to those who wait
            if isinstance(error, AlreadyStored) and len(group) > 1:
                # One table's clash must not fail the others in its group.
                for append in group:
                    await self._write([append])
            else:
                for append in group:
                    append.done.set_exception(error)
        else:
            for append in group:
                append.done.set_result(None)

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Run `work` on the store's thread, as one transaction."""

        def run() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except IntegrityError as error:
            raise AlreadyStored(str(error.orig)) from error
        except SQLAlchemyError as error:
            # SQLAlchemy's own text quotes the statement and its values.
            raise StoreError(str(error.orig if isinstance(error, DBAPIError) else error)) from error


def _row(code: str, seq: int, body: str) -> dict[str, object]:
    return {"code": code, "seq": seq, "body": body}
