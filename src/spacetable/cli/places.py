"""Where games are kept."""

from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from typer import Option

DATABASE_FILE = "spacetable.db"

DataFolder = Annotated[Path | None, Option(help="The folder where games are kept.")]
DatabaseUrl = Annotated[
    str | None, Option(metavar="URL", help="A database to use in place of that folder's.")
]


def database_file(data: Path | None) -> Path:
    return (data or user_data_path("spacetable", appauthor=False)) / DATABASE_FILE
