"""Looking into a server's data folder, and filling its database quickly."""

import sqlite3
from contextlib import closing, contextmanager


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.data.rglob("*") if file.is_file()).lower()


@contextmanager
def connected(server):
    with closing(sqlite3.connect(server.data / "spacetable.db", timeout=20)) as database, database:
        yield database


def copy_table(server, table, copies, prefix):
    """As if that game had been played so many times. Returns the copies' codes."""
    codes = [f"{prefix}{number:05}" for number in range(copies)]
    with connected(server) as database:
        for statement in (
            "INSERT INTO tables (code, setup, content_hash, created_ms, owner)"
            " SELECT ?, setup, content_hash, created_ms, owner FROM tables WHERE code = ?",
            "INSERT INTO entries SELECT ?, seq, body FROM entries WHERE code = ?",
        ):
            database.executemany(statement, [(code, table.code) for code in codes])
    return codes
