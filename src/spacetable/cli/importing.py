"""Importing a command, which takes most of the time that it needs to start."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

from spacetable.cli import interrupts

_CERTIFICATES = "SSL_CERT_FILE"


@contextmanager
def importing() -> Iterator[None]:
    with interrupts.exit_at_once(), _without_collections(), _without_certificate_file():
        yield


@contextmanager
def _without_collections() -> Iterator[None]:
    """Imports make many objects, and hardly any garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _without_certificate_file() -> Iterator[None]:
    """aiohttp's import would parse every root certificate, for a client that no command uses."""
    before = os.environ.get(_CERTIFICATES)
    os.environ[_CERTIFICATES] = os.devnull
    try:
        yield
    finally:
        if before is None:
            del os.environ[_CERTIFICATES]
        else:
            os.environ[_CERTIFICATES] = before
