"""Where games are kept."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from typer import Option

from spacetable import SetupError
from spacetable.cli.terminal import say
from spacetable.store.database import file_of
from spacetable.store.drafts import remove_left_over_drafts

DATABASE_FILE = "spacetable.db"
OWNER_ONLY = 0o700

DataFolder = Annotated[Path | None, Option(help="The folder where games are kept.")]
DatabaseUrl = Annotated[
    str | None, Option(metavar="URL", help="A database to use in place of that folder's.")
]


def place_for_database(data: Path | None, database: str | None) -> str | Path:
    """Where a database may be made. Its folder is made now, for this user alone."""
    if database is not None:
        return database
    file = _file_in(data)
    try:
        file.parent.mkdir(OWNER_ONLY, parents=True, exist_ok=True)
        _tidy(file.parent)
    except OSError as error:
        reason = say("bad_folder", folder=str(file.parent), detail=str(error.strerror))
        raise SetupError(reason) from None
    return file


def _tidy(folder: Path) -> None:
    remove_left_over_drafts(folder)
    # A folder that serves for other things too, such as a home, is not ours to close.
    if all(path.name.startswith((DATABASE_FILE, ".DS_Store")) for path in folder.iterdir()):
        with suppress(OSError):
            folder.chmod(OWNER_ONLY)


def existing_database(data: Path | None, database: str | None) -> str | Path:
    """SQLite would make an empty one for a mistyped name, which would look like a loss."""
    location = _file_in(data) if database is None else database
    file = file_of(location)
    if file is not None and not file.exists():
        raise SetupError(say("no_database", location=str(file)))
    return location


def _file_in(data: Path | None) -> Path:
    return (data or user_data_path("spacetable", appauthor=False)) / DATABASE_FILE
