"""`spacetable serve`."""

import sys
import threading
import webbrowser
from typing import Annotated

from typer import Option

from spacetable.cli import interrupts, own_bots
from spacetable.cli.own_bots import MOVE_SECONDS, BotSeconds, OwnBots
from spacetable.cli.places import DatabaseUrl, DataFolder, place_for_database
from spacetable.cli.terminal import say, show
from spacetable.games import game_ids
from spacetable.server import pages, process
from spacetable.server.limits import Limits
from spacetable.server.network import Address, listen
from spacetable.store.database import name_of
from spacetable.store.sql import SqlStore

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
    pages.require_client()
    limits = Limits.of(limit or [])
    with (
        own_bots.loaded(bot, bot_seconds, game_ids()) as bots,
        listen(port, lan=lan) as listener,
    ):
        port = listener.getsockname()[1]
        address = Address.of(port, lan, public_url, allow_host or [], proxy or [])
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
        _show_qr_code(urls[0])
        if urls[1:]:
            show(say("other_addresses", urls=urls[1:]).message)
    show(say("kept_in", location=location).message)


def _show_qr_code(url: str) -> None:
    import segno  # Most starts show none.

    has_blocks = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(url).terminal(sys.stdout, compact=has_blocks, border=2)
