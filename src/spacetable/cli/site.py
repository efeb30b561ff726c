"""`spacetable site`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from spacetable.cli.terminal import say, show
from spacetable.engine.threads import use_one_blas_thread
from spacetable.games import GAMES, game_ids
from spacetable.server.pages import require_client
from spacetable.static_site.files import site_files
from spacetable.static_site.folder import write_site
from spacetable.static_site.python import browser_python


def site(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new folder, or an earlier site's.")],
) -> None:
    """Write a site that plays in the browser alone, even offline, for any web host."""
    use_one_blas_thread()
    require_client()
    if left_out := [game for game in game_ids() if game not in GAMES]:
        show(say("site_leaves_out", games=left_out).message)
    show(say("making_site").message)
    write_site(site_files(browser_python()), folder)
    show(say("site_written", folder=str(folder)).message)
