"""`spacetable serve`."""

from __future__ import annotations

import sys
import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated

import segno
from typer import Option

from spacetable.cli import interrupts, own_bots
from spacetable.cli.own_bots import MOVE_SECONDS, BotSeconds, OwnBots
from spacetable.cli.places import DatabaseUrl, DataFolder, place_for_database
from spacetable.cli.terminal import say, show
from spacetable.games import game_ids

if TYPE_CHECKING:
    from spacetable.server.network import Address

DEFAULT_PORT = 7227


@interrupts.exit_at_once()  # Until it serves. A migration is one transaction.
def serve(
    lan: Annotated[bool, Option("--lan", help="Let phones on your network join.")] = False,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open a browser.")] = False,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The site's address, behind a proxy such as nginx.")
    ] = None,
    proxy: Annotated[
        list[str] | None, Option(metavar="IP", help="That proxy's address, if it is elsewhere.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="Another name that this computer goes by.")
    ] = None,
    limit: Annotated[
        list[str] | None, Option(metavar="NAME=NUMBER", help="Change one of the limits.")
    ] = None,
    bot: OwnBots = None,
    bot_seconds: BotSeconds = MOVE_SECONDS,
) -> None:
    """Host games for browsers. Without --lan, only for this computer."""
    # Imported here, so that the other commands start without the web and database libraries.
    from spacetable.server import network, pages, process
    from spacetable.server.limits import Limits
    from spacetable.store.database import name_of
    from spacetable.store.sql import SqlStore

    pages.require_client()
    limits = Limits.of(limit or [])
    with (
        own_bots.loaded(bot, bot_seconds, game_ids()) as bots,
        network.listen(port, lan=lan) as listener,
    ):
        port = listener.getsockname()[1]
        address = network.Address.of(port, lan, public_url, allow_host or [], proxy or [])
        location = place_for_database(data, database)
        store = SqlStore(location)

        def on_ready() -> None:
            announce(address, name_of(location))
            if not (no_browser or public_url):
                # A text browser would hold this thread until it is closed.
                threading.Thread(
                    target=webbrowser.open, args=[address.local_url], daemon=True
                ).start()

        process.serve(store, listener, address, limits, on_ready, bots)


def announce(address: Address, location: str) -> None:
    show(say("serving", url=address.local_url).message, style="bold")
    urls = address.network().urls
    if not (address.lan or urls):
        show(say("local_only").message)
    elif not urls:
        show(say("no_network").message)
    else:
        show(say("public" if address.public_url else "phones", url=urls[0]).message)
        has_blocks = sys.stdout.encoding.lower().startswith("utf")
        segno.make_qr(urls[0]).terminal(sys.stdout, compact=has_blocks, border=2)
        if urls[1:]:
            show(say("other_addresses", urls=urls[1:]).message)
    show(say("kept_in", location=location).message)
