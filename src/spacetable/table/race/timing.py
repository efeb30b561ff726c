"""Holding each action of a race until its time has come.

Think of each device as living half its round trip late: that is when it sees a round start. What it
does then reaches the table a whole round trip late, which is the credit that it gets back.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from spacetable.engine import SpacetableError
from spacetable.engine.race import Tempo
from spacetable.table import decisions, protocol
from spacetable.table.log import Change, RequestKey, Settings
from spacetable.table.queue import CommitQueue
from spacetable.table.race.judging import FalseStart, Overtaken, judge, race_of
from spacetable.table.refusals import Conflict, say
from spacetable.table.services import Services
from spacetable.table.snapshot import Snapshot
from spacetable.table.updates import UpdateBuilder
from spacetable.table.watchers import Watchers

LOCKOUT_MS = 1000
CLOSE_FINISH_MS = 500


class Attempt(NamedTuple):
    seat: int
    action: str
    seen: int
    arrival_ms: int
    lag_ms: int = 0


class _Throw(NamedTuple):
    attempt: Attempt
    tumbling: asyncio.Task[None]
    """Waits for the landing, and is cancelled if the throw is withdrawn."""


@dataclass(order=True)
class _HeldAction:
    """A contested action that is being held. They sort by stamp, and exact ties by lot."""

    stamp_ms: int
    lot: float
    attempt: Attempt = field(compare=False)
    request: RequestKey | None = field(compare=False)
    answer: asyncio.Future[UpdateBuilder] = field(compare=False)


class Timing:
    """Nothing here is stored: a restart drops what is held, and its sender sends it again."""

    def __init__(self, queue: CommitQueue, watchers: Watchers, services: Services) -> None:
        self._queue = queue
        self._watchers = watchers
        self._clock = services.clock
        self._dice = services.dice
        self._in_the_air: dict[int, _Throw] = {}
        self._locked_until_ms: dict[int, int] = {}
        self._held: list[_HeldAction] = []
        self._last_win: tuple[int, _HeldAction] | None = None
        """The latest held action to be committed, and its seq."""
        self._is_counting_down = False

    @property
    def is_racing(self) -> bool:
        return race_of(self._queue.now)[1].round is not None

    async def admit(
        self, attempt: Attempt, request: RequestKey | None = None
    ) -> Awaitable[UpdateBuilder]:
        """Within `exclusive`: refuse the attempt, or take it on. Await the result outside."""
        self._require_fair(attempt)
        match race_of(self._queue.now)[0].tempo(attempt.action):
            case Tempo.THROW:
                return self._throw(attempt, request)
            case Tempo.CONTEST:
                return self._hold(attempt, request)
            case Tempo.COUNTDOWN:
                return self.count_down(lambda _: self._move(attempt), request)
            case Tempo.INSTANT | Tempo.CLAIM:
                done = asyncio.get_running_loop().create_future()
                done.set_result(await self._queue.commit(self._move(attempt), request))
                return done

    def count_down(
        self, decide: Callable[[Snapshot], Change], request: RequestKey | None
    ) -> Awaitable[UpdateBuilder]:
        """Say "Ready, Set", and then commit. That commit is the "Roll!"."""
        decide(self._queue.now)
        if self._is_counting_down:
            raise Overtaken
        self._is_counting_down = True
        self._watchers.signal(protocol.Countdown(self._settings.countdown_ms))
        due_ms = self._clock.now_ms() + self._settings.countdown_ms

        async def finish() -> UpdateBuilder:
            try:
                await self._clock.sleep_until(due_ms)
                async with self._queue.exclusive() as now:
                    return await self._queue.commit(decide(now), request)
            finally:
                self._is_counting_down = False

        return self._queue.start(finish())

    def withdraw_overtaken_throws(self) -> None:
        """After a commit: a seat whose dice cannot land any more need not wait for them."""
        for seat, (attempt, tumbling) in self._in_the_air.items():
            try:
                self._judge(attempt)
            except SpacetableError:
                if tumbling.cancel():
                    self._watchers.signal(protocol.Withdrawn(seat))

    @property
    def _settings(self) -> Settings:
        return self._queue.history.setup.settings

    def _credit_ms(self, lag_ms: int) -> int:
        return min(lag_ms, self._settings.lag_credit_ms)

    def _stamp_ms(self, attempt: Attempt) -> int:
        reach_ms = self._queue.now.seats[attempt.seat].handicap.reach_ms
        return attempt.arrival_ms - self._credit_ms(attempt.lag_ms) + reach_ms

    def _require_fair(self, attempt: Attempt) -> None:
        seat, action = attempt.seat, attempt.action
        game, state = race_of(self._queue.now)
        try:
            self._judge(attempt)
            if (
                game.tempo(action).is_claim
                and seat in self._in_the_air
                and state.rests_on_dice(action)
            ):
                raise FalseStart(say("dice_in_the_air"))
        except FalseStart:
            # Each one starts the second afresh, so mashing never gets through.
            self._locked_until_ms[seat] = attempt.arrival_ms + LOCKOUT_MS
            left_ms = LOCKOUT_MS - self._credit_ms(attempt.lag_ms)
            self._watchers.signal(protocol.LockedOut(seat, left_ms))
            raise
        if attempt.arrival_ms < self._locked_until_ms.get(seat, 0):
            raise Conflict(say("locked_out"))

    def _judge(self, attempt: Attempt) -> None:
        queue = self._queue
        # What the winning move overtook is judged like any other loss, and so shows its margin.
        if queue.now.status != "over":
            decisions.require_playing(queue.now)
        required_seqs = queue.history.required_seqs
        assert required_seqs is not None
        made_ms = queue.elapsed_ms() - self._credit_ms(attempt.lag_ms)
        try:
            judge(queue.now, required_seqs, attempt.seat, attempt.action, attempt.seen, made_ms)
        except Overtaken as loss:
            self._show_margin(attempt, loss.by_seq)
            raise

    def _move(self, attempt: Attempt) -> Change:
        """The change for an attempt that was admitted, unless it has been overtaken since."""
        try:
            self._judge(attempt)
        except FalseStart:
            raise Overtaken from None
        return decisions.move(self._queue.now, attempt.seat, attempt.action, self._dice)

    def _throw(self, attempt: Attempt, request: RequestKey | None) -> Awaitable[UpdateBuilder]:
        seat = attempt.seat
        if seat in self._in_the_air:
            raise Conflict(say("dice_in_the_air"))
        own_ms = self._queue.now.seats[seat].handicap.tumble_ms
        tumble_ms = self._settings.tumble_ms if own_ms is None else own_ms
        held_ms = max(0, tumble_ms - self._credit_ms(attempt.lag_ms))
        self._watchers.signal(protocol.Throwing(seat, attempt.action, held_ms))
        tumbling = self._queue.start(self._clock.sleep_until(attempt.arrival_ms + held_ms))
        self._in_the_air[seat] = _Throw(attempt, tumbling)
        # A throw that follows its seat's call must not scatter the dice that were called.
        awaited: list[asyncio.Future[Any]] = [tumbling]
        awaited += (held.answer for held in self._held if held.attempt.seat == seat)

        async def land() -> UpdateBuilder:
            try:
                await asyncio.wait(awaited)
                if tumbling.cancelled():
                    raise Overtaken
                async with self._queue.exclusive():
                    return await self._queue.commit(self._move(attempt), request)
            finally:
                del self._in_the_air[seat]

        return self._queue.start(land())

    def _hold(self, attempt: Attempt, request: RequestKey | None) -> Awaitable[UpdateBuilder]:
        answer: asyncio.Future[UpdateBuilder] = asyncio.get_running_loop().create_future()
        held = _HeldAction(self._stamp_ms(attempt), self._dice.random(), attempt, request, answer)
        self._held.append(held)
        # After this, not even the slowest line can bring an action that is as early.
        safe_ms = held.stamp_ms + self._credit_ms(self._watchers.longest_lag_ms) + 1

        async def release() -> UpdateBuilder:
            try:
                await self._clock.sleep_until(safe_ms)
                async with self._queue.exclusive():
                    while held in self._held:
                        await self._settle(min(self._held))
                return await answer
            finally:
                # If the store failed before its turn came, the action is still held.
                self._held = [other for other in self._held if other is not held]
                answer.cancel()

        return self._queue.start(release())

    async def _settle(self, held: _HeldAction) -> None:
        self._held.remove(held)
        try:
            answer = await self._queue.commit(self._move(held.attempt), held.request)
        except Exception as error:  # noqa: BLE001 - it is raised to the action's own sender
            held.answer.set_exception(error)
        else:
            self._last_win = self._queue.now.seq, held
            held.answer.set_result(answer)

    def _show_margin(self, loser: Attempt, by_seq: int | None) -> None:
        if self._last_win is None or self._last_win[0] != by_seq:
            return
        winner = self._last_win[1]
        margin_ms = max(0, self._stamp_ms(loser) - winner.stamp_ms)
        is_rival = winner.attempt.seat != loser.seat and winner.attempt.action == loser.action
        if is_rival and margin_ms <= CLOSE_FINISH_MS:
            finish = protocol.PhotoFinish(loser.action, winner.attempt.seat, loser.seat, margin_ms)
            self._watchers.signal(finish)
