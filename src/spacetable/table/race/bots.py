"""The bots in a race. They are held to the same timing as people, and take as long to react."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from spacetable.bots import bot, fair_level
from spacetable.engine import SpacetableError
from spacetable.engine.race import RaceBot, RaceState, Tempo
from spacetable.table.log import Settings
from spacetable.table.own_bots import OwnBotSeats
from spacetable.table.queue import CommitQueue
from spacetable.table.race.judging import race_of
from spacetable.table.race.timing import Attempt, Timing
from spacetable.table.refusals import Conflict
from spacetable.table.services import Decision, Services, StoreError
from spacetable.table.snapshot import Snapshot
from spacetable.table.turn_bots import wait_to_retry
from spacetable.table.watchers import Watchers

RECOVERY_MS = 100

AskOwnBot: TypeAlias = Callable[[], Awaitable[Decision]]
"""Asks a user's bot about the table as it is now."""


class _Intent(NamedTuple):
    action: str
    due_ms: int


class RaceBotSeat:
    """One bot in a race. It is shown snapshots, and acts on the last one that it saw."""

    def __init__(
        self,
        seat: int,
        player: RaceBot[Any] | AskOwnBot,
        services: Services,
        act: Callable[[int, str, int], Awaitable[object]],
        start: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]] = asyncio.create_task,
        slowness: float = 1.0,
    ) -> None:
        """`act` takes the seat, an action and the seq seen, and returns when it is answered."""
        self._seat = seat
        self._player = player
        self._services = services
        self._act = act
        self._start = start
        self._slowness = slowness
        self._choices: tuple[int | None, list[str]] = (None, [])
        self._intent: _Intent | None = None
        self._reacting: asyncio.Task[None] | None = None
        self._unanswered: set[Tempo] = set()

    def notice(self, now: Snapshot, *, may_play: bool = True) -> None:
        """Rivals' throws do not distract it. A change in what it may do, such as a call, does."""
        self._seen = now
        _, state = race_of(now)
        is_due = may_play and now.status == "playing"
        choices = (state.round, state.legal(self._seat) if is_due else [])
        if choices != self._choices:
            if choices[0] != self._choices[0] or not choices[1]:
                self._intent = None
            self._choices = choices
            self._plan(state)

    def _plan(self, state: RaceState) -> None:
        if self._reacting is not None:
            self._reacting.cancel()
        self._reacting = self._start(self._react(state)) if self._choices[1] else None

    async def _react(self, state: RaceState) -> None:
        clock, game = self._services.clock, race_of(self._seen)[0]
        seen_ms = clock.now_ms()
        action, react = await self._decide(state)
        if game.tempo(action) in self._unanswered:
            return
        # Second thoughts that come to the same thing do not restart its reaction time.
        if self._intent is None or self._intent.action != action:
            self._intent = _Intent(action, seen_ms + round(react() * self._slowness))
        await clock.sleep_until(self._intent.due_ms)
        self._intent = None
        self._unanswered.add(game.tempo(action))
        self._start(self._send(action, game.tempo(action)))

    async def _decide(self, state: RaceState) -> tuple[str, Callable[[], int]]:
        """An action, and a function that draws its reaction time."""
        player, seat, clock = self._player, self._seat, self._services.clock
        if isinstance(player, RaceBot):
            action = await self._services.offload(partial(player.choose, state.copy(), seat))
            return action, partial(player.reaction_ms, state, seat, action)
        # A bot that loses its seat has this cancelled.
        while True:
            try:
                decision = await player()
                break
            except Conflict:
                await clock.sleep_until(clock.now_ms() + RECOVERY_MS)
            except StoreError as error:
                await wait_to_retry(seat, error, clock)
        return decision.action, lambda: decision.reaction_ms

    async def _send(self, action: str, tempo: Tempo) -> None:
        clock = self._services.clock
        if tempo.is_claim and isinstance(self._player, RaceBot):
            self._plan_next_throw(action)
        try:
            await self._act(self._seat, action, self._seen.seq)
        except SpacetableError:
            await clock.sleep_until(clock.now_ms() + RECOVERY_MS)
        except Exception as error:  # noqa: BLE001 - a bot never gives up its seat
            await wait_to_retry(self._seat, error, clock)
        self._unanswered.remove(tempo)
        self._plan(race_of(self._seen)[1])

    def _plan_next_throw(self, claim: str) -> None:
        """The throw after one's own call need not wait for the answer."""
        game, state = race_of(self._seen)
        if claim in state.legal(self._seat):
            ahead = state.copy()
            ahead.apply(claim, self._seat)
            if {game.tempo(action) for action in ahead.legal(self._seat)} == {Tempo.THROW}:
                self._plan(ahead)


class RaceBotDriver:
    """Keeps a `RaceBotSeat` for each bot's seat."""

    def __init__(
        self,
        queue: CommitQueue,
        timing: Timing,
        watchers: Watchers,
        own_bots: OwnBotSeats,
        services: Services,
    ) -> None:
        self._queue = queue
        self._timing = timing
        self._watchers = watchers
        self._own_bots = own_bots
        self._services = services
        self._seats: dict[tuple[int, str], RaceBotSeat] = {}

    def wake(self) -> None:
        now = self._queue.now
        seated = [
            (index, fair_level(seat.bot, now.game, has_secret=self._queue.history.has_game_secret))
            for index, seat in enumerate(now.seats)
            if seat.bot
        ]
        for seat, level in seated:
            if (seat, level) not in self._seats:
                self._seats[seat, level] = self._new_seat(seat, level)
            # A race does not wait for a bot to load.
            if self._watchers.is_attended and self._queue.takes_moves and not now.is_finished:
                self._own_bots.prepare(seat, level)
        may_play = bool(seated) and self._queue.takes_moves and not self._waits_for_people(now)
        for key, bot_seat in self._seats.items():
            bot_seat.notice(now, may_play=may_play and key in seated)

    def _waits_for_people(self, now: Snapshot) -> bool:
        """Bots neither win a game that everyone has left, nor start before people are ready.

        In a first game they only watch.
        """
        if all(seat.bot for seat in now.seats):
            return False
        if now.practice or not self._watchers.is_attended:
            return True
        return not self._timing.is_racing and any(not now.seats[seat].bot for seat in now.actors)

    def _new_seat(self, seat: int, level: str) -> RaceBotSeat:
        queue, services = self._queue, self._services
        player: RaceBot[Any] | AskOwnBot = partial(self._own_bots.choose, seat, level)
        if level in queue.now.game.bots:
            built_in = bot(level, queue.now.game, services.dice.getrandbits(64))
            assert isinstance(built_in, RaceBot)
            player = built_in
        slowness = queue.history.setup.settings.bot_pause_ms / Settings().bot_pause_ms
        return RaceBotSeat(seat, player, services, self._act, queue.start, slowness)

    async def _act(self, seat: int, action: str, seen: int) -> None:
        attempt = Attempt(seat, action, seen, self._services.clock.now_ms())
        async with self._queue.exclusive():
            later = await self._timing.admit(attempt)
        await later
