"""How long the devices that have a role have been away."""

from spacetable.table.log import Role
from spacetable.table.participants import Participants
from spacetable.table.services import Clock
from spacetable.table.watchers import Watchers

HOST_GONE_MS = 60_000
STATION_GONE_MS = 20_000


class Absences:
    """A device is away while it has no socket and sends no request. A restart counts afresh."""

    def __init__(self, watchers: Watchers, clock: Clock) -> None:
        self._watchers = watchers
        self._clock = clock
        self._loaded_ms = self._attended_since_ms = clock.now_ms()
        self._heard_ms: dict[str, int] = {}
        self._admitted_ms: dict[str, int] = {}
        self.all_here: Participants | None = None
        """Participants whose roles all had a socket when last checked. Nobody has left since."""

    def hear_from(self, holder: str) -> None:
        self._heard_ms[holder] = self._clock.now_ms()

    def has_heard_from(self, holder: str) -> bool:
        return holder in self._heard_ms

    def note_admission(self, holder: str) -> None:
        self._admitted_ms[holder] = self._clock.now_ms()

    def note_departure(self, holder: str) -> None:
        self.hear_from(holder)
        self.all_here = None

    def note_attendance(self, participants: Participants) -> None:
        here = self._watchers.holders()
        if all(one.holder in here for one in participants.role_holders):
            self.all_here = participants

    def note_first_arrival(self) -> None:
        """After everyone has been away, a station gets its time to come back too."""
        self._attended_since_ms = self._clock.now_ms()

    def host_is_gone(self, participants: Participants) -> bool:
        return self._away_ms(participants, "host") >= HOST_GONE_MS

    def gone_station(self, participants: Participants) -> Role | None:
        """A role without which the players who are here cannot go on."""
        for role in participants.station_roles:
            if role in participants.game_roles and self._watchers.holders():
                waited_ms = self._clock.now_ms() - self._attended_since_ms
                if min(self._away_ms(participants, role), waited_ms) >= STATION_GONE_MS:
                    return role
        return None

    def _away_ms(self, participants: Participants, role: Role) -> int:
        holders = participants.holders_of(role)
        if not self._watchers.holders().isdisjoint(holders):
            return 0
        heard_ms = (
            times.get(holder, self._loaded_ms)
            for holder in holders
            for times in (self._heard_ms, self._admitted_ms)
        )
        return self._clock.now_ms() - max(heard_ms, default=self._loaded_ms)
