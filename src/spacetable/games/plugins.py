"""Games that other packages install, through the entry-point group `spacetable.games`."""

import logging
import os
import re
import sys
from functools import cache
from typing import NamedTuple

from spacetable.engine import Sentence, SpacetableError, say
from spacetable.engine.completeness import require_complete
from spacetable.engine.game import AnyGame

GROUP = "spacetable.games"
PATH_VARIABLE = "SPACETABLE_PLUGIN_PATH"
"""The folders in which entry points are looked for, in place of all of `sys.path`."""

# An id is part of file names, addresses and Gymnasium's names.
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")

logger = logging.getLogger(__name__)


class Plugin(NamedTuple):
    id: str
    target: str
    package: str


@cache
def installed() -> dict[str, list[Plugin]]:
    """Those that claim each id, in alphabetical order. Nothing of theirs is imported."""
    # The offline site has no packages but its own.
    if sys.platform == "emscripten":
        return {}
    from importlib.metadata import distributions

    chosen = os.environ.get(PATH_VARIABLE)
    path = sys.path if chosen is None else list(filter(None, chosen.split(os.pathsep)))
    found: dict[str, dict[str, Plugin]] = {}
    for package in distributions(path=path):
        try:
            for entry in package.entry_points.select(group=GROUP):
                # One package may be on the path twice.
                plugin = Plugin(entry.name, entry.value, str(package.name))
                found.setdefault(entry.name, {}).setdefault(entry.value, plugin)
        except (TypeError, ValueError) as error:
            logger.warning(say("plugin_unreadable", package=package.name, why=_why(error)).message)
    return {game: list(found[game].values()) for game in sorted(found)}


@cache
def load_plugin(game: str) -> type[AnyGame] | Sentence:
    """The installed game with this id, or else why it cannot be played."""
    from importlib.metadata import EntryPoint

    plugin, *others = installed()[game]
    if others:
        return fault(plugin, say("plugin_twice", others=[other.package for other in others]))
    if not _ID.fullmatch(game):
        return fault(plugin, say("plugin_bad_id"))
    try:
        kind = require_complete(EntryPoint(game, plugin.target, GROUP).load())
    except (Exception, SystemExit) as error:  # noqa: BLE001 - it is somebody else's code
        return fault(plugin, _why(error))
    return kind if kind.id == game else fault(plugin, say("plugin_other_id", other=str(kind.id)))


def fault(plugin: Plugin, why: Sentence | str) -> Sentence:
    return say("plugin_failed", game=plugin.id, package=plugin.package, why=why)


def _why(error: BaseException) -> Sentence | str:
    if isinstance(error, SpacetableError):
        return error.sentence
    return f"{type(error).__name__}: {error}"
