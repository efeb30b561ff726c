"""Tables' logs, and the leases on them.

A table's lease is the name of the process that last took it. A commit locks the table's row as it
checks the lease, so a process that takes it over waits for that commit, and then reads it.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Engine
from sqlalchemy.exc import IntegrityError

from spacetable.store.database import dialect_of
from spacetable.store.errors import cause_of
from spacetable.table.services import AlreadyStored, LeaseLost, StoredTable

_TAKE_LEASE = (
    "UPDATE tables SET lease = :holder WHERE code = :code AND (lease IS NULL OR lease <> :holder)"
)
# One statement sees one moment, even while the table is being made or deleted.
_READ = """
SELECT 0, body, setup, owner FROM tables JOIN contents ON hash = content_hash WHERE code = :code
UNION ALL SELECT seq, body, NULL, NULL FROM entries WHERE code = :code
ORDER BY 1
"""


class LogRow(NamedTuple):
    """An entry, at its place in a table's log."""

    code: str
    seq: int
    body: str


class LeasedLogs:
    """Play waits for these, so they use few statements, and no transaction round them."""

    def __init__(self, engine: Engine, holder: str) -> None:
        self._dialect = dialect_of(engine)
        self._execute = self._dialect.single_statements(engine)
        self._holder = holder

    def append(self, rows: Sequence[LogRow]) -> list[Exception | None]:
        """Gives each row's failure, or None. A clash or a lost lease fails no other table's row."""
        try:
            self._execute(self._dialect.APPEND, self._parameters(rows))
        except IntegrityError as error:
            if len(rows) > 1:
                return [self.append([row])[0] for row in rows]
            code = rows[0].code
            return [LeaseLost(code) if self.lost([code]) else AlreadyStored(cause_of(error))]
        return [None] * len(rows)

    def take(self, code: str) -> StoredTable | None:
        self._execute(_TAKE_LEASE, {"code": code, "holder": self._holder})
        return self.read(code)

    def read(self, code: str) -> StoredTable | None:
        rows = self._execute(_READ, {"code": code})
        if not rows:
            return None
        (_, content, setup, owner), *log = rows
        return StoredTable(setup, content.lstrip(), [row[1].lstrip() for row in log], owner)

    def lost(self, codes: Collection[str]) -> set[str]:
        found = self._execute(self._dialect.NOT_LEASED, self._parameters(list(codes)))
        return {code for (code,) in found}

    def _parameters(self, rows: Sequence[LogRow | str]) -> dict[str, str]:
        return {"rows": msgspec.json.encode(rows).decode(), "holder": self._holder}
