"""The inside of a process that runs a user's bot. `bot_process.py` is the outside."""

import faulthandler
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import parent_process
from multiprocessing.connection import Connection, wait
from traceback import format_exception, walk_stack
from typing import Any

from spacetable.bots.own import OwnBot, find, say
from spacetable.engine import SetupError, SpacetableError
from spacetable.engine.race import RaceGame
from spacetable.games import game_type
from spacetable.server.worker_pool import NICENESS
from spacetable.table.position import GameSetup, Position
from spacetable.table.services import BotFailed, Decision

IMPORTING = "importing"
"""Sent again and again while the bot imports a module, which is no part of its thinking time."""
_LOOK_SECONDS = 0.1


class LoadedBot:
    """Its methods are the requests that the process answers. A `key` is one seat of one game."""

    def __init__(self, name: str, source: str) -> None:
        self._name = name
        self._source = source
        self._players: dict[int, OwnBot] = {}

    def load(self) -> list[str] | None:
        """The games that it says that it suits, if it does say."""
        ids = getattr(find(self._name, self._source), "game_ids", None)
        if ids is None:
            return None
        if not ids or not isinstance(ids, list | tuple | set | frozenset):
            raise SetupError(say("bad_game_ids", bot=self._name))
        return [game_type(str(one)).id for one in ids]

    def sit(self, key: int, setup: GameSetup, seed: int) -> None:
        self._players[key] = OwnBot(self._name, self._source, setup.restored(), seed)

    def choose(self, key: int, position: Position, seat: int) -> Decision:
        player, (game, state) = self._players[key], position.restored()
        action = player.choose(state, seat)
        is_race = isinstance(game, RaceGame)
        return Decision(action, player.reaction_ms(state, seat, action) if is_race else 0)

    def leave(self, key: int) -> None:
        del self._players[key]


def run(connection: Connection, name: str, source: str) -> None:
    _set_up_process()
    sending = threading.Lock()

    def send(message: object) -> None:
        with sending, suppress(OSError):
            connection.send(message)

    threading.Thread(target=_watch, args=[send], daemon=True).start()
    bot = LoadedBot(name, source)
    with suppress(EOFError, OSError):
        while True:
            method, arguments = connection.recv()
            send(_answer(name, method, bot, *arguments))
    end_group(os.getpid())


def end_group(leader: int) -> None:
    """A bot's process leads a group, which holds whatever programs the bot has started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _answer(name: str, method: Callable[..., Any], *arguments: object) -> Any:
    try:
        return method(*arguments)
    except SpacetableError as error:
        is_illegal = error.sentence.key == "bot_cheated"
        trace = "".join(format_exception(error.__cause__)) if error.__cause__ else ""
        return BotFailed("illegal" if is_illegal else "failed", error.sentence, trace)
    except BaseException as error:  # noqa: BLE001 - a bot may raise anything at all
        reason = say("bot_failed", bot=name, why=repr(error))
        return BotFailed("failed", reason, "".join(format_exception(error)))


def _set_up_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What native code prints must stay out of the command's own output too.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    faulthandler.enable(all_threads=False)
    if sys.platform != "win32":
        os.setsid()
        os.nice(NICENESS)
        # A bot that is stopped for being slow shows where it was.
        faulthandler.register(signal.SIGTERM, all_threads=False, chain=True)
    if sys.platform == "linux":
        import fcntl

        # The kernel ends the group with its parent, even if native code keeps `_watch` waiting.
        fcntl.fcntl(_lifeline(), fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(_lifeline(), fcntl.F_SETFL, os.O_ASYNC)


def _lifeline() -> int:
    """It becomes readable when the parent ends."""
    parent = parent_process()
    assert parent is not None
    return parent.sentinel


def _watch(send: Callable[[object], None]) -> None:
    while not wait([_lifeline()], _LOOK_SECONDS):
        if _is_importing():
            send(IMPORTING)
    end_group(os.getpid())
    os._exit(0)


def _is_importing() -> bool:
    top = sys._current_frames().get(threading.main_thread().ident or 0)
    return any("<frozen importlib" in frame.f_code.co_filename for frame, _ in walk_stack(top))
