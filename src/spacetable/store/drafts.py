"""The working copies of a backup or a restore. They hold all that the database does."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

_PREFIX = ".spacetable-draft."
_DRAFT, _LOCK = "draft.db", "lock"
_RANDOM = "[a-z0-9_]" * 8


@contextmanager
def draft_in(folder: Path | None = None) -> Iterator[Path]:
    """A path that only this user can reach, in `folder` or else the system's temporary one."""
    with TemporaryDirectory(prefix=_PREFIX, dir=folder) as private, _locked(Path(private)):
        yield Path(private, _DRAFT)


def remove_left_over_drafts(*folders: Path) -> None:
    """Those of processes that were killed, in `folders` and in the system's temporary one."""
    temporary = Path(gettempdir())
    # A folder that is still being made has no draft yet, so it is never met here.
    hidden = [one for folder in (*folders, temporary) for one in _drafts(folder, ".*.")]
    for draft in (*hidden, *filter(_is_ours, _drafts(temporary, "tmp"))):
        with suppress(sqlite3.OperationalError):
            with _locked(draft.parent):
                pass
            shutil.rmtree(draft.parent, ignore_errors=True)


def _drafts(folder: Path, prefix: str) -> Iterator[Path]:
    return folder.glob(f"{prefix}{_RANDOM}/{_DRAFT}")


def _is_ours(draft: Path) -> bool:
    """Version 0.1 gave a restore's folder a name that any program might use."""
    with suppress(OSError), draft.open("rb") as file:
        return b"content_hash" in file.read(2**16)
    return False


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with its process. Raises if it is taken."""
    with closing(sqlite3.connect(folder / _LOCK, timeout=0)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
