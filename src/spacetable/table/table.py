"""One live table: what devices can ask of it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from spacetable.engine import Record
from spacetable.engine.race import RaceGame
from spacetable.table import decisions, log
from spacetable.table.absences import Absences
from spacetable.table.history import History
from spacetable.table.log import Change, RequestKey, Role
from spacetable.table.opening import open_table
from spacetable.table.own_bots import OwnBotSeats
from spacetable.table.position import Position
from spacetable.table.protocol import (
    SHORTEST_SECRET_ID,
    Act,
    Admitted,
    Command,
    Grant,
    Invitation,
    News,
    Person,
    Rematch,
    RequestId,
    Resume,
    TakeOver,
    Update,
)
from spacetable.table.queue import CommitQueue
from spacetable.table.race.bots import RaceBotDriver
from spacetable.table.race.timing import Attempt, Timing
from spacetable.table.refusals import Conflict, Unauthorized, say
from spacetable.table.secrets import derived_secret, fingerprint, new_secret
from spacetable.table.services import Services
from spacetable.table.snapshot import Snapshot
from spacetable.table.turn_bots import TurnBotDriver
from spacetable.table.updates import UpdateBuilder
from spacetable.table.watchers import Watcher, Watchers

ARRIVAL_WAIT_MS = 5000
LEFT_AFTER_MS = 12 * 60 * log.MINUTE_MS
"""Without a commit. A lesson that nobody ended is then as private as one that is over."""


class Answer(NamedTuple):
    update: Update
    is_repeat: bool = False
    """The command had been carried out before, so this update is not being broadcast."""


class Table:
    """Every change is stored before it is answered. A request that raises has changed nothing."""

    def __init__(self, history: History, services: Services) -> None:
        self.code = history.code
        self._services = services
        self._watchers = Watchers()
        self._absences = Absences(self._watchers, services.clock)
        self._queue = CommitQueue(history, services, self._announce)
        self.closed = self._queue.closed
        self._unanswered: dict[RequestKey, asyncio.Task[Answer]] = {}
        self._timing: Timing | None = None
        self._own_bots = OwnBotSeats(self._queue, services)
        self._bots: TurnBotDriver | RaceBotDriver
        if isinstance(history.now.game, RaceGame):
            self._timing = Timing(self._queue, self._watchers, services)
            self._bots = RaceBotDriver(
                self._queue, self._timing, self._watchers, self._own_bots, services
            )
        else:
            self._bots = TurnBotDriver(self._queue, self._own_bots, services)
        self._bots.wake()
        self._queue.start(self._mark_absent_seats())

    @property
    def snapshot(self) -> Snapshot:
        """The whole table, unfiltered. A device must only ever get what `look` gives."""
        return self._queue.now

    def look(self, token: str | None) -> Update:
        """The table as the holder of `token` sees it, or a spectator without one."""
        holder = self._recognise(token)
        return UpdateBuilder(self._queue.history, is_left=self._is_left).to(holder)

    def record(self, token: str | None) -> Record:
        return self.private_history(token).record()

    def position_to_hint_at(self, token: str | None, seat: int) -> Position:
        """The game as it is now, if the holder of `token` may have a hint for `seat`."""
        decisions.require_hint(self.snapshot, _holder(token), seat)
        return self._queue.history.position()

    def counted_position(self, token: str | None) -> Position | None:
        """For a player: the whole of a finished game. None if it was not played from its start."""
        decisions.require_finished(self.snapshot, _holder(token))
        history = self._queue.history
        return None if history.opened.earlier_ms or history.opened.practice else history.position()

    def private_history(self, token: str | None) -> History:
        """The whole log, for someone who may have the record. It is not to be sent as it is."""
        history, holder = self._queue.history, self._recognise(token)
        decisions.require_record(self.snapshot, holder, has_secret=history.has_game_secret)
        return history

    @property
    def owner(self) -> str | None:
        return self._queue.history.owner

    @property
    def is_watched(self) -> bool:
        return len(self._watchers) > 0

    def require_host(self, token: str | None) -> None:
        decisions.require_host(self.snapshot, _holder(token))

    def knows(self, token: str | None) -> bool:
        return bool(self.grant(token))

    def grant(self, token: str | None) -> Grant:
        """What `token` holds. Unlike `look`, asking does not count as being at the table."""
        return self.snapshot.participants.grant(token and fingerprint(token))

    @contextmanager
    def watch(self, token: str | None, deliver: Callable[[News], None]) -> Iterator[Watcher]:
        """Deliver the table with its story, and then every commit, in order."""
        watcher = Watcher(self._recognise(token), deliver)
        first = UpdateBuilder(self._queue.history, story=True, is_left=self._is_left)
        deliver(first.to(watcher.holder))
        if not self._watchers.holders():
            self._absences.note_first_arrival()
        self._watchers.add(watcher, self.snapshot)
        probing = None
        if self._timing is not None and watcher.holder is not None:
            probing = self._queue.start(watcher.lag.measure(self._services.clock, deliver))
        try:
            yield watcher
        finally:
            if probing is not None:
                probing.cancel()
            if watcher.holder is not None:
                self._absences.note_departure(watcher.holder)
            self._watchers.remove(watcher, self.snapshot)
            self._bots.wake()

    def has_answered(self, token: str | None, command: Command) -> bool:
        return self._queue.history.has_answered((_holder(token), command.id))

    async def submit(self, token: str | None, command: Command, lag_ms: int = 0) -> Update:
        """Carry a command out. `lag_ms` is its line's round trip, as the table measured it."""
        return (await self._queue.result_of(self.begin(token, command, lag_ms))).update

    def begin(self, token: str | None, command: Command, lag_ms: int = 0) -> asyncio.Task[Answer]:
        """As `submit`, without waiting. Only the table may cancel the job, as it closes."""
        request = (_holder(token), command.id)
        if (job := self._unanswered.get(request)) is None:
            answer = self._answer(request, command, self._services.clock.now_ms(), lag_ms)
            job = self._unanswered[request] = self._queue.start(answer)
        return job

    async def join(self, person: Person, request_id: RequestId | None = None) -> Admitted:
        # Two devices may both choose a short id, such as 1, so the person counts as part of it.
        who = (person.name, person.avatar) if _is_guessable(request_id) else ()
        token = self._token_for(request_id, "join", *who)
        return await self._admit(token, "join", partial(decisions.join, person=person))

    async def invite(self, token: str | None, to: int | Role) -> Invitation:
        """A one-time secret for a seat or role. It replaces any earlier one for the same."""
        holder, secret = _holder(token), new_secret()
        await self._change(lambda now: decisions.invite(now, holder, to, fingerprint(secret)))
        return Invitation(secret)

    async def claim(
        self, token: str | None, secret: str, request_id: RequestId | None = None
    ) -> Admitted:
        """Use an invitation. A device that is at the table already keeps its token."""
        if token is None or not self.knows(token):
            token = self._token_for(request_id, "claim", secret)
        invitation = fingerprint(secret)
        return await self._admit(token, invitation, partial(decisions.claim, secret=invitation))

    async def take_over_as_owner(self, token: str | None, request_id: str) -> Admitted:
        """For whoever has shown the owner's key. They need no seat."""
        if token is None or not self.knows(token):
            token = self._token_for(request_id, "take over")
        return await self._admit(
            token,
            fingerprint(request_id),
            lambda _, holder: decisions.replace_host(holder, host_is_gone=self._host_is_gone),
        )

    def check_absences(self) -> None:
        """Say whether the host has gone, and go on without a station that has."""
        now = self._queue.history.now
        # This is asked of every table each second, so the usual case must cost next to nothing.
        if now.participants is self._absences.all_here or now.is_finished:
            return
        self._absences.note_attendance(now.participants)
        self._watchers.report_host(is_gone=self._host_is_gone)
        if self._absences.gone_station(now.participants):
            self._queue.start(self._dismiss_gone_station())

    async def close(self) -> None:
        await self._queue.close()
        self._own_bots.release_unseated()

    def _recognise(self, token: str | None) -> str | None:
        if token is None:
            return None
        holder = fingerprint(token)
        self._hear_from(holder)
        return holder

    def _hear_from(self, holder: str) -> None:
        decisions.require_grant(self.snapshot, holder)
        self._absences.hear_from(holder)
        if not self._watchers.is_attended:
            self._watchers.is_attended = True
            self._bots.wake()

    async def _answer(
        self, request: RequestKey, command: Command, arrival_ms: int, lag_ms: int
    ) -> Answer:
        holder, timing, dice = request[0], self._timing, self._services.dice
        try:
            async with self._queue.exclusive() as now:
                history = self._queue.history
                if history.has_answered(request):
                    first = UpdateBuilder(history, history.answer_to(request))
                    return Answer(first.to(holder), is_repeat=True)
                self._hear_from(holder)
                if timing is not None and isinstance(command, Act):
                    decisions.require_actor(now, holder, command.seat, command.action)
                    attempt = Attempt(
                        command.seat, command.action, command.seen, arrival_ms, lag_ms
                    )
                    later = await timing.admit(attempt, request)
                elif timing is not None and isinstance(command, Resume) and timing.is_racing:
                    later = timing.count_down(
                        lambda then: decisions.decide(then, holder, command, dice), request
                    )
                else:
                    change = await self._decide(now, holder, command)
                    return Answer((await self._queue.commit(change, request)).to(holder))
            return Answer((await later).to(holder))
        finally:
            del self._unanswered[request]

    async def _decide(self, now: Snapshot, holder: str, command: Command) -> Change:
        if isinstance(command, Rematch):
            return await self._rematch(holder, command.bot)
        if isinstance(command, TakeOver):
            return decisions.take_over(now, holder, host_is_gone=self._host_is_gone)
        own_bots = self._services.own_bots_for(now.game.id)
        return decisions.decide(now, holder, command, self._services.dice, own_bots)

    async def _rematch(self, holder: str, bot: str | None) -> log.Rematched:
        """Everyone's token works at the new table. Two people who ask get the same one."""
        now = self.snapshot
        own_bots = self._services.own_bots_for(now.game.id)
        opened = decisions.rematch(now, holder, self._queue.history.opened, bot, own_bots)
        code = now.rematch or await self._open_rematch(opened)
        return log.Rematched(code, next(iter(now.participants.grant(holder).seats), None))

    async def _open_rematch(self, opened: log.Opened) -> str:
        game, setup, owner = self.snapshot.game, self._queue.history.setup, self.owner
        if owner is not None:
            game = await self._services.next_game(owner, game, setup.deck, opened.seats)
        secret = derived_secret("rematch", self._queue.history.secret)
        return await open_table(
            self._services, game, setup.settings, opened, secret, owner, self.code, setup.deck
        )

    @property
    def _is_left(self) -> bool:
        still_ms = self._queue.elapsed_ms() - self._queue.history.last_ms
        return still_ms > LEFT_AFTER_MS and not self._watchers.is_attended

    @property
    def _host_is_gone(self) -> bool:
        return self._absences.host_is_gone(self.snapshot.participants)

    async def _dismiss_gone_station(self) -> None:
        async with self._queue.exclusive() as now:
            if role := self._absences.gone_station(now.participants):
                await self._queue.commit(log.Dismissed(role, was_away=True))

    def _token_for(self, request_id: RequestId | None, *request: str | None) -> str:
        if request_id is None:
            return new_secret()
        token = derived_secret(self._queue.history.secret, request_id, *request)
        if _is_guessable(request_id) and self._is_delivered(fingerprint(token)):
            raise Conflict(say("id_is_used"))
        return token

    def _is_delivered(self, holder: str) -> bool:
        """Whether a new token has been used, or can no longer be needed, so nobody waits for it."""
        requests = self._queue.history.count_requests(holder)  # The first is its admission.
        is_spent = requests > 1 or (requests == 1 and self.snapshot.is_finished)
        return is_spent or self._absences.has_heard_from(holder)

    async def _admit(
        self, token: str, how: str, decide: Callable[[Snapshot, str], Change]
    ) -> Admitted:
        """Give `token` a seat or a role, unless it has been admitted in this way already."""
        holder = fingerprint(token)
        change = await self._change(lambda now: decide(now, holder), (holder, f"admitted:{how}"))
        self._absences.note_admission(holder)
        return Admitted(change.seat if isinstance(change, log.Seated) else None, token)

    async def _change(
        self, decide: Callable[[Snapshot], Change], request: RequestKey | None = None
    ) -> Change:
        async def job() -> Change:
            async with self._queue.exclusive() as now:
                history = self._queue.history
                if request is not None and history.has_answered(request):
                    return history.answer_to(request).entry.change
                change = decide(now)
                await self._queue.commit(change, request)
                return change

        return await self._queue.result_of(self._queue.start(job()))

    async def _mark_absent_seats(self) -> None:
        clock = self._services.clock
        await clock.sleep_until(clock.now_ms() + ARRIVAL_WAIT_MS)
        self._watchers.mark_absent_seats(self.snapshot)

    def _announce(self, answer: UpdateBuilder) -> None:
        self._watchers.broadcast(answer)
        self._watchers.report_presence(self.snapshot)
        if self._timing is not None:
            self._timing.withdraw_overtaken_throws()
        self._own_bots.release_unseated()
        self._bots.wake()
        if self.owner is not None and self.snapshot.is_finished:
            self._services.tell_owner_of_end(self.owner)


def _is_guessable(request_id: RequestId | None) -> bool:
    return len(str(request_id)) < SHORTEST_SECRET_ID


def _holder(token: str | None) -> str:
    if token is None:
        raise Unauthorized(say("no_token"))
    return fingerprint(token)
