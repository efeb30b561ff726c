"""Libraries that only some users need."""

import sys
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
        # `./play` has an environment of its own, which a bare `pip` would miss.
        reason = say("missing_extra", module=str(error.name), extra=extra, python=sys.executable)
        raise MissingExtra(reason) from None
