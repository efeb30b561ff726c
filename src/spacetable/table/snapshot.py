"""A table at one `seq`, and how an entry of the log leads to the next."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self, cast

from msgspec import structs

from spacetable.engine import Events, State, tell
from spacetable.engine.game import AnyGame
from spacetable.engine.referee import require_legal
from spacetable.table import log
from spacetable.table.log import Change, Played, Role, Seat, Standing
from spacetable.table.protocol import Grant, Status
from spacetable.table.refusals import CATALOGUE, Conflict, say


class UndoPoint(NamedTuple):
    """The state before a move that may be taken back, and the point before that one."""

    seat: int
    state: State
    earlier: "UndoPoint | None"


@dataclass(frozen=True)
class Snapshot:
    """Never changed, and neither is its `state`: a commit swaps in a new one."""

    game: AnyGame
    state: State
    seq: int = 0
    seats: tuple[Seat, ...] = ()
    standings: tuple[Standing, ...] = ()
    invitations: dict[int | Role, str] = field(default_factory=dict)
    undo: UndoPoint | None = None
    hints: bool = True
    paused: bool = False
    ended: bool = False
    rematch: str | None = None

    @classmethod
    def empty(cls, game: AnyGame) -> Self:
        return cls(game, game.new_state())

    @cached_property
    def status(self) -> Status:
        if self.state.outcome is not None:
            return "over"
        if self.ended:
            return "ended"
        if any(seat.is_open for seat in self.seats):
            return "waiting"
        return "paused" if self.paused else "playing"

    @property
    def is_finished(self) -> bool:
        return self.status in ("over", "ended")

    @cached_property
    def actors(self) -> tuple[int, ...]:
        return self.state.actors if self.status == "playing" else ()

    @cached_property
    def names(self) -> list[str]:
        return [seat.name or CATALOGUE.default_name(index) for index, seat in enumerate(self.seats)]

    @property
    def undoable_seat(self) -> int | None:
        """A move can be taken back only while it is still that seat's turn alone."""
        return self.undo.seat if self.undo and self.actors == (self.undo.seat,) else None

    def grant(self, holder: str | None) -> Grant:
        if holder is None:
            return Grant((), ())
        return Grant(
            seats=tuple(index for index, seat in enumerate(self.seats) if seat.holder == holder),
            roles=tuple(one.role for one in self._standings_in_force if one.holder == holder),
        )

    @cached_property
    def _standings_in_force(self) -> tuple[Standing, ...]:
        """The hosts supervise until another device is appointed to."""
        role = cast(Role | None, self.game.supervisor)
        if role is None or any(standing.role == role for standing in self.standings):
            return self.standings
        hosts = [standing.holder for standing in self.standings if standing.role == "host"]
        return (*self.standings, *(Standing(role, holder) for holder in hosts))

    @cached_property
    def game_roles(self) -> list[Role]:
        """The game's own roles that some device has."""
        filled = dict.fromkeys(standing.role for standing in self._standings_in_force)
        return [role for role in filled if role in self.game.roles]

    def may_act(self, grant: Grant, seat: int, action: str) -> bool:
        """A seat's actions are its holder's, except those that a role has taken over."""
        is_person = self.seats[seat].bot is None
        for role in self.game_roles:
            if action in self.game.roles[role]:
                return role in grant.roles and is_person
        return seat in grant.seats or (self.game.supervisor in grant.roles and is_person)

    def is_in_charge(self, grant: Grant) -> bool:
        return "host" in grant.roles or self.game.supervisor in grant.roles

    def after(self, change: Change, events: Events = None) -> Self:
        """The next snapshot. Live play and rebuilding from the log both come through here."""
        return replace(self._changed(change, events), seq=self.seq + 1)

    def _changed(self, change: Change, events: Events) -> Self:
        match change:
            case log.Opened(seats, standings, moves, hints, earlier_ms):
                if earlier_ms:
                    tell(events, "played_on")
                state = self._play(moves, None if earlier_ms else events)
                return replace(self, seats=seats, standings=standings, state=state, hints=hints)
            case log.Moved(moves):
                return replace(self, state=self._play(moves, events), undo=self._undo_point(moves))
            case log.Rewound():
                return self._rewound(events)
            case log.Seated(seat, occupant):
                return self._seated(seat, occupant, events)
            case log.Invited(secret, to):
                return replace(self, invitations={**self.invitations, to: secret})
            case log.Appointed(standing):
                tell(events, "appointed", role=standing.role)
                others = tuple(other for other in self.standings if other != standing)
                invitations = self._invitations_but(standing.role)
                return replace(self, standings=(*others, standing), invitations=invitations)
            case log.Dismissed(role):
                others = tuple(other for other in self.standings if other.role != role)
                return replace(self, standings=others)
            case log.Handicapped(seat, handicap):
                handicapped = structs.replace(self.seats[seat], handicap=handicap)
                return replace(self, seats=self._seats_with(seat, handicapped))
            case log.HintsSwitched(on):
                tell(events, "hints_on" if on else "hints_off")
                return replace(self, hints=on)
            case log.Paused():
                tell(events, "paused")
                return replace(self, paused=True)
            case log.Resumed():
                tell(events, "resumed")
                return replace(self, paused=False)
            case log.Ended():
                tell(events, "ended")
                return replace(self, ended=True)
            case log.Rematched(code):
                return replace(self, rematch=code)

    def _play(self, moves: tuple[Played, ...], events: Events) -> State:
        state = self.state.copy()
        for seat, action in moves:
            require_legal(self.game, state, action, seat)
            state.apply(action, seat, events)
        return state

    def _undo_point(self, moves: tuple[Played, ...]) -> UndoPoint | None:
        """Undo never crosses chance, or another seat's action."""
        (seat, action), *chance = moves
        if chance or seat is None or not self.game.may_take_back(action):
            return None
        earlier = self.undo if self.undo and self.undo.seat == seat else None
        return UndoPoint(seat, self.state, earlier)

    def _rewound(self, events: Events) -> Self:
        if self.undo is None:
            raise Conflict(say("nothing_to_undo"))
        tell(events, "undid", seat=self.undo.seat)
        return replace(self, state=self.undo.state, undo=self.undo.earlier)

    def _seated(self, seat: int, occupant: Seat, events: Events) -> Self:
        if occupant.is_open:
            tell(events, "seat_opened", number=seat + 1)
        elif self.seats[seat].is_open:
            tell(events, "joined", seat=seat)
        else:
            tell(events, "bot_took_over" if occupant.bot else "changed_device", seat=seat)
        # A handicap stays with its seat, as the name does, while a new phone takes over.
        seats = self._seats_with(
            seat, structs.replace(occupant, handicap=self.seats[seat].handicap)
        )
        return replace(self, seats=seats, invitations=self._invitations_but(seat))

    def _seats_with(self, index: int, seat: Seat) -> tuple[Seat, ...]:
        return (*self.seats[:index], seat, *self.seats[index + 1 :])

    def _invitations_but(self, used: int | Role) -> dict[int | Role, str]:
        return {to: secret for to, secret in self.invitations.items() if to != used}
