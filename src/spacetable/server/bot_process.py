"""A process that runs a user's bot, and the limits that it is held to.

It is no `WorkerPool`, whose jobs may run in any process and are tried again when one dies. A bot
remembers its game, and must not be asked twice.
"""

import multiprocessing
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

from spacetable.bots.own import say
from spacetable.server import bot_worker
from spacetable.server.bot_worker import IMPORTING, LoadedBot
from spacetable.server.worker_pool import ctrl_c_held
from spacetable.table.position import GameSetup, Position
from spacetable.table.services import BotFailed, Decision

TRACEBACK_SECONDS = 1
"""For a process that is being stopped to print where it was."""


class TimeLimits(NamedTuple):
    move_seconds: float
    load_seconds: float
    """To import the bot's module, and again to make the bot for a seat."""


class Sitting(NamedTuple):
    """One seat of one game."""

    key: int
    setup: GameSetup
    seat: int
    seed: int


class BotProcess:
    """It starts when it is needed, and again after it has died.

    A thread of its own waits for it, one request at a time. A future may raise `BotFailed`.
    """

    def __init__(self, name: str, source: str, limits: TimeLimits) -> None:
        self._name = name
        self._source = source
        self._limits = limits
        self._thread = ThreadPoolExecutor(1, f"bot {name}")
        self._lock = threading.Lock()
        self._is_closed = False
        self._process: Any = None
        self._connection: Any = None
        self._game_ids: list[str] | None = None
        self._seated: set[int] = set()

    @property
    def is_started(self) -> bool:
        return self._process is not None

    def load(self) -> Future[list[str] | None]:
        """Its result is the games that the bot suits, or None for all."""
        return self._thread.submit(self._load)

    def sit(self, sitting: Sitting) -> Future[None]:
        return self._thread.submit(self._sit, sitting)

    def choose(self, sitting: Sitting, position: Position) -> Future[Decision]:
        return self._thread.submit(self._choose, sitting, position)

    def leave(self, sitting: Sitting) -> Future[None]:
        return self._thread.submit(self._leave, sitting)

    def close(self) -> None:
        """Ends it at once, whatever it is doing."""
        with self._lock:
            self._is_closed = True
            if self._process is not None:
                self._kill()
        self._thread.shutdown(cancel_futures=True)
        self._stop()

    def _load(self) -> list[str] | None:
        if self._process is None or not self._process.is_alive():
            self._stop()
            self._start()
            try:
                self._game_ids = self._ask(self._limits.load_seconds, LoadedBot.load)
            except BotFailed:
                self._stop()
                raise
        return self._game_ids

    def _sit(self, sitting: Sitting) -> None:
        self._load()
        key, setup, _, seed = sitting
        if key not in self._seated:
            self._ask(self._limits.load_seconds, LoadedBot.sit, key, setup, seed)
            self._seated.add(key)

    def _choose(self, sitting: Sitting, position: Position) -> Decision:
        # Another seat's failure may have ended the process.
        self._sit(sitting)
        seconds = self._limits.move_seconds
        action, ms = self._ask(seconds, LoadedBot.choose, sitting.key, position, sitting.seat)
        return Decision(action, min(ms, round(seconds * 1000)))

    def _leave(self, sitting: Sitting) -> None:
        if sitting.key in self._seated:
            self._seated.remove(sitting.key)
            self._ask(self._limits.move_seconds, LoadedBot.leave, sitting.key)

    def _ask(self, seconds: float, method: Callable[..., Any], *arguments: object) -> Any:
        try:
            self._connection.send((method, arguments))
            answer = self._receive(seconds)
        except TimeoutError:
            self._process.terminate()
            self._process.join(TRACEBACK_SECONDS)
            self._stop()
            key = "bot_stalled" if method is LoadedBot.choose else "bot_load_stalled"
            raise BotFailed("slow", say(key, bot=self._name, seconds=seconds)) from None
        except (EOFError, OSError):
            self._process.join(TRACEBACK_SECONDS)
            reason = say("bot_died", bot=self._name, status=str(self._stop()))
            raise BotFailed("failed", reason) from None
        if isinstance(answer, BotFailed):
            raise answer
        return answer

    def _receive(self, seconds: float) -> Any:
        """The wait begins anew while the bot imports, for as long as loading may take."""
        imports_end = time.monotonic() + self._limits.load_seconds
        while self._connection.poll(seconds):
            if (answer := self._connection.recv()) != IMPORTING:
                return answer
            if time.monotonic() > imports_end:
                break
        raise TimeoutError

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        with self._lock, ctrl_c_held():
            if self._is_closed:
                raise BotFailed("failed", say("bot_closed", bot=self._name))
            self._connection, theirs = context.Pipe()
            with theirs:
                arguments = (theirs, self._name, self._source)
                process = context.Process(target=bot_worker.run, args=arguments)
                try:
                    process.start()
                except OSError as error:
                    reason = say("bot_not_found", bot=self._name, why=str(error))
                    raise BotFailed("failed", reason) from None
            self._process = process

    def _stop(self) -> int | None:
        """Returns its exit status."""
        with self._lock:
            if self._process is None:
                return None
            self._kill()
            process, self._process = self._process, None
        process.join()
        self._connection.close()
        self._seated.clear()
        status: int | None = process.exitcode
        return status

    def _kill(self) -> None:
        bot_worker.end_group(self._process.pid)
        # It may not lead a group yet, and on Windows never does.
        with suppress(OSError):
            self._process.kill()
