"""`spacetable serve`."""

from __future__ import annotations

import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import segno
from typer import Option

from spacetable import SetupError
from spacetable.cli.places import DatabaseUrl, DataFolder, database_file
from spacetable.cli.terminal import say, show

if TYPE_CHECKING:
    from spacetable.server.network import Address

DEFAULT_PORT = 7227


def serve(
    lan: Annotated[bool, Option("--lan", help="Let phones on your network join.")] = False,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Host games for browsers. Without --lan, only for this computer."""
    # Imported here, so that the other commands start without the web and database libraries.
    from spacetable.server import app, network, pages
    from spacetable.store import SqlStore

    pages.require_client()
    with network.listen(port, lan=lan) as listener:
        address = network.Address(listener.getsockname()[1], lan)
        location = database or _with_its_folder(database_file(data))
        store = SqlStore(location)

        def on_ready() -> None:
            announce(address, location)
            if not no_browser:
                # A text browser would hold this thread until it is closed.
                threading.Thread(
                    target=webbrowser.open, args=[address.local_url], daemon=True
                ).start()

        with suppress(KeyboardInterrupt):
            app.serve(app.create_app(store, address, on_ready), listener)


def _with_its_folder(file: Path) -> Path:
    folder = file.parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(
            say("bad_folder", folder=str(folder), detail=str(error.strerror))
        ) from None
    return file


def announce(address: Address, location: str | Path) -> None:
    show(say("serving", url=address.local_url).message, style="bold")
    urls = address.network().urls
    if not address.lan:
        show(say("local_only").message)
    elif not urls:
        show(say("no_network").message)
    else:
        show(say("phones", url=urls[0]).message)
        has_blocks = sys.stdout.encoding.lower().startswith("utf")
        segno.make_qr(urls[0]).terminal(sys.stdout, compact=has_blocks, border=2)
        if urls[1:]:
            show(say("other_addresses", urls=urls[1:]).message)
    show(say("kept_in", location=str(location)).message)
