"""The devices that are watching a table live."""

from collections.abc import Callable
from dataclasses import dataclass, field

from spacetable.table.lag import Lag
from spacetable.table.protocol import News, Presence, Signal
from spacetable.table.snapshot import Snapshot
from spacetable.table.updates import UpdateBuilder

_ALL_HERE = Presence([])


@dataclass(frozen=True, eq=False)
class Watcher:
    holder: str | None
    deliver: Callable[[News], None]
    """Must neither block nor raise, so that one slow device cannot hold up the table."""
    lag: Lag = field(default_factory=Lag)


class Watchers:
    def __init__(self) -> None:
        self._watchers: list[Watcher] = []
        self._departed: set[str] = set()
        self._presence = _ALL_HERE
        self.is_attended = False
        """Whether a token has been heard from since the last socket that had one closed."""

    def __len__(self) -> int:
        return len(self._watchers)

    @property
    def longest_lag_ms(self) -> int:
        return max((watcher.lag.ms for watcher in self._watchers), default=0)

    def add(self, watcher: Watcher, now: Snapshot) -> None:
        if watcher.holder is not None:
            self._departed.discard(watcher.holder)
        self.report_presence(now)
        self._watchers.append(watcher)
        if self._presence != _ALL_HERE:
            watcher.deliver(self._presence)

    def remove(self, watcher: Watcher, now: Snapshot) -> None:
        self._watchers.remove(watcher)
        if watcher.holder is not None and watcher.holder not in self.holders():
            self._departed.add(watcher.holder)
            self.is_attended = bool(self.holders())
            self.report_presence(now)

    def broadcast(self, answer: UpdateBuilder) -> None:
        for watcher in self._watchers:
            watcher.deliver(answer.to(watcher.holder))

    def signal(self, signal: Signal) -> None:
        for watcher in self._watchers:
            watcher.deliver(signal)

    def mark_absent_seats(self, now: Snapshot) -> None:
        """Count as away those who have never come, as after a restart or at a rematch."""
        self._departed |= {seat.holder for seat in now.seats if seat.holder} - self.holders()
        self.report_presence(now)

    def report_presence(self, now: Snapshot) -> None:
        away = [index for index, seat in enumerate(now.seats) if seat.holder in self._departed]
        self._report(Presence(away, self._presence.host_is_gone))

    def report_host(self, *, is_gone: bool) -> None:
        self._report(Presence(self._presence.away, is_gone))

    def holders(self) -> set[str]:
        return {watcher.holder for watcher in self._watchers if watcher.holder}

    def _report(self, presence: Presence) -> None:
        if presence != self._presence:
            self._presence = presence
            for watcher in self._watchers:
                watcher.deliver(presence)
