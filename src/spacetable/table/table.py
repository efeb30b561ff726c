"""One live table: a queue of requests, each stored before it is answered."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from spacetable.engine import Record
from spacetable.table import decisions, log
from spacetable.table.audience import Audience, Watcher
from spacetable.table.history import Commit, History
from spacetable.table.keys import fingerprint, new_secret
from spacetable.table.log import Change, Entry, Role
from spacetable.table.opening import as_text, open_table
from spacetable.table.presenting import present
from spacetable.table.protocol import (
    Admitted,
    Command,
    Invitation,
    Person,
    Presence,
    Rematch,
    Update,
)
from spacetable.table.refusals import Unauthorized, say
from spacetable.table.robots import Robots
from spacetable.table.services import Services, StoreError
from spacetable.table.snapshot import Snapshot

ROLL_CALL_MS = 5000

T = TypeVar("T")
ChangeT = TypeVar("ChangeT", bound=Change)


class Table:
    """A request that raises has changed nothing."""

    def __init__(self, history: History, services: Services) -> None:
        self._history = history
        self._services = services
        self._audience = Audience()
        self._queue = asyncio.Lock()
        self._jobs: set[asyncio.Task[object]] = set()
        self._store_may_be_ahead = False
        self._robots = Robots(services, history.setup.settings, lambda: self._now, self._bot_acts)
        self._robots.wake()
        self._roll_call = asyncio.create_task(self._call_the_roll())

    def look(self, token: str | None) -> Update:
        """The table as the holder of `token` sees it, or a spectator without one."""
        return present(self._history, self._recognise(token))

    def record(self, token: str | None) -> Record:
        self._recognise(token)
        return self._history.record()

    @contextmanager
    def watch(
        self, token: str | None, deliver: Callable[[Update | Presence], None]
    ) -> Iterator[None]:
        """Deliver the table with its story, and then every commit, in order."""
        watcher = Watcher(self._recognise(token), deliver)
        deliver(present(self._history, watcher.holder, story=True))
        self._audience.add(watcher, self._now)
        try:
            yield
        finally:
            self._audience.remove(watcher, self._now)

    def has_answered(self, token: str | None, command: Command) -> bool:
        return self._history.has_answered((_holder(token), command.id))

    async def submit(self, token: str | None, command: Command) -> Update:
        holder = _holder(token)
        request = (holder, command.id)

        async def job() -> Update:
            if self._history.has_answered(request):
                return present(self._history, holder, self._history.answer_to(request))
            if isinstance(command, Rematch):
                change: Change = await self._rematch(holder)
            else:
                change = decisions.decide(self._now, holder, command, self._services.dice)
            update_for = await self._commit(change, request)
            return update_for(holder)

        return await self._in_turn(job)

    async def join(self, person: Person) -> Admitted:
        token = new_secret()
        seated = await self._change(lambda now: decisions.join(now, fingerprint(token), person))
        return Admitted(seated.seat, token)

    async def invite(self, token: str | None, to: int | Role) -> Invitation:
        """A one-time secret for a seat or role. It replaces any earlier one for the same."""
        holder, secret = _holder(token), new_secret()
        await self._change(lambda now: decisions.invite(now, holder, to, fingerprint(secret)))
        return Invitation(secret)

    async def claim(self, token: str | None, secret: str) -> Admitted:
        """Use an invitation. A device that is at the table already keeps its token."""
        if token is None or not self._now.grant(fingerprint(token)):
            token = new_secret()
        holder = fingerprint(token)
        change = await self._change(lambda now: decisions.claim(now, holder, fingerprint(secret)))
        return Admitted(change.seat if isinstance(change, log.Seated) else None, token)

    async def close(self) -> None:
        """Stop the bots, and let the requests in the queue finish."""
        self._roll_call.cancel()
        await self._robots.stop()
        await asyncio.gather(*self._jobs, return_exceptions=True)

    @property
    def _now(self) -> Snapshot:
        return self._history.now

    def _recognise(self, token: str | None) -> str | None:
        if token is None:
            return None
        holder = fingerprint(token)
        decisions.require_grant(self._now, holder)
        return holder

    async def _call_the_roll(self) -> None:
        clock = self._services.clock
        await clock.sleep_until(clock.now_ms() + ROLL_CALL_MS)
        self._audience.call_the_roll(self._now)

    async def _bot_acts(self, seat: int, action: str, seen: int) -> None:
        await self._change(lambda now: decisions.move(now, seat, action, seen, self._services.dice))

    async def _rematch(self, holder: str) -> log.Rematched:
        """Everyone's token works at the new table. Two people who ask get the same one."""
        now, settings = self._now, self._history.setup.settings
        decisions.require_rematch(now, holder)
        return log.Rematched(
            now.rematch
            or await open_table(self._services, now.game, settings, now.seats, now.standings)
        )

    async def _change(self, decide: Callable[[Snapshot], ChangeT]) -> ChangeT:
        async def job() -> ChangeT:
            change = decide(self._now)
            await self._commit(change)
            return change

        return await self._in_turn(job)

    async def _in_turn(self, job: Callable[[], Awaitable[T]]) -> T:
        async def queued() -> T:
            async with self._queue:
                if self._store_may_be_ahead:
                    await self._catch_up()
                return await job()

        # A caller that hangs up must not stop a commit between the store and the swap.
        task = asyncio.create_task(queued())
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        return await asyncio.shield(task)

    async def _commit(
        self, change: Change, request: tuple[str, int | str] | None = None
    ) -> Callable[[str | None], Update]:
        """Apply to a copy, store, swap in, and only then tell anyone."""
        history = self._history
        elapsed_ms = self._services.clock.now_ms() - history.setup.created_ms
        commit = Commit.of(self._now, Entry(max(elapsed_ms, history.last_ms), change, request))
        try:
            await self._services.store.append(
                history.code, commit.snapshot.seq, as_text(commit.entry)
            )
        except StoreError:
            self._store_may_be_ahead = True
            raise
        history.add(commit)
        update_for = cache(lambda holder: present(history, holder, commit))
        self._announce(update_for)
        return update_for

    async def _catch_up(self) -> None:
        """After a failed write, the store alone knows whether it landed."""
        stored = await self._services.store.load(self._history.code)
        if stored is not None and len(stored.entries) > self._now.seq:
            self._history = History(self._history.code, stored)
            self._announce(lambda holder: present(self._history, holder, story=True))
        self._store_may_be_ahead = False

    def _announce(self, update_for: Callable[[str | None], Update]) -> None:
        self._audience.broadcast(update_for)
        self._audience.report_presence(self._now)
        self._robots.wake()


def _holder(token: str | None) -> str:
    if token is None:
        raise Unauthorized(say("no_token"))
    return fingerprint(token)
