"""Libraries that only some users need."""

from collections.abc import Iterator
from contextlib import contextmanager

from spacetable.engine.errors import SpacetableError
from spacetable.engine.wording import say


class MissingExtra(SpacetableError, ImportError):
    """Its text gives the command that installs what is missing."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Import an extra's libraries within this."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(say("missing_extra", module=str(error.name), extra=extra)) from None
