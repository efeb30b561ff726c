"""The libraries that a browser runs, and loading most of them only when they are first used."""

import sys
from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar

T = TypeVar("T")

LoadLibrary: TypeAlias = Callable[[str], Awaitable[object]]
"""Installs the library that has a module of this name."""

AT_START = {"msgspec": "msgspec==0.23.0", "pyicumessageformat": "pyicumessageformat==1.0.0"}
ON_FIRST_USE = {
    "chardet": "chardet==7.8.0",
    "python_calamine": "python-calamine==0.12.0",
    "segno": "segno==1.6.6",
    "xlsxwriter": "xlsxwriter==3.3.7",
}


async def with_libraries(work: Callable[[], Awaitable[T]], load: LoadLibrary) -> T:
    """An import cannot wait for a download, so `work` starts anew after each that it needs."""
    loaded = set()
    while True:
        try:
            return await work()
        except ModuleNotFoundError as error:
            if error.name not in ON_FIRST_USE or error.name in loaded:
                raise
            await load(error.name)
            loaded.add(error.name)
            sys.path_importer_cache.clear()
