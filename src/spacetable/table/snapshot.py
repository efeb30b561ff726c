"""A table at one `seq`, and how an entry of the log leads to the next."""

from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from spacetable.bots import bot_name
from spacetable.engine import Events, State, tell
from spacetable.engine.game import AnyGame
from spacetable.engine.practice import Played
from spacetable.engine.referee import require_legal
from spacetable.table import log
from spacetable.table.log import Change, RoleHolder, Seat
from spacetable.table.participants import Participants
from spacetable.table.practice import PracticeProgress
from spacetable.table.protocol import Status
from spacetable.table.refusals import Conflict, say


class UndoPoint(NamedTuple):
    """The state before a move that may be taken back, and the point before that one."""

    seat: int
    state: State
    earlier: "UndoPoint | None"


class Snapshot(Struct, frozen=True):
    """Never changed, and neither is its `state`: a commit swaps in a new one."""

    game: AnyGame
    state: State
    participants: Participants
    seq: int = 0
    undo: UndoPoint | None = None
    hints: bool = True
    paused: bool = False
    ended: bool = False
    rematch: str | None = None
    practice: PracticeProgress | None = None

    @classmethod
    def empty(cls, game: AnyGame) -> Self:
        return cls(game, game.new_state(), Participants(game))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.participants.seats

    @property
    def names(self) -> list[str]:
        return self.participants.names

    @property
    def status(self) -> Status:
        if self.state.outcome is not None:
            return "over"
        if self.ended:
            return "ended"
        if not self.participants.is_complete:
            return "waiting"
        return "paused" if self.paused else "playing"

    @property
    def is_finished(self) -> bool:
        return self.status in ("over", "ended")

    @property
    def actors(self) -> tuple[int, ...]:
        return self.state.actors if self.status == "playing" else ()

    @property
    def undoable_seat(self) -> int | None:
        """A move can be taken back only while it is still that seat's turn alone."""
        return self.undo.seat if self.undo and self.actors == (self.undo.seat,) else None

    def scripted_action(self, seat: int) -> str | None:
        """In a first game, the only thing that `seat` may do now."""
        return self.practice.action_due(self.state, seat) if self.practice else None

    def after(self, change: Change, events: Events = None) -> Self:
        """The next snapshot. Live play and rebuilding from the log both come through here."""
        return replace(self._changed(change, events), seq=self.seq + 1)

    def _changed(self, change: Change, events: Events) -> Self:
        participants = self.participants
        match change:
            case log.Moved(moves):
                return self._moved(moves, events)
            case log.Opened():
                return self._opened(change, events)
            case log.Rewound():
                return self._rewound(events)
            case log.Seated():
                return self._seated(change, events)
            case log.Invited(secret, to):
                return replace(self, participants=participants.with_invitation(to, secret))
            case log.Appointed(role_holder):
                tell(events, "appointed", role=role_holder.role)
                participants = participants.with_role(role_holder).without_invitation(
                    role_holder.role
                )
                return replace(self, participants=participants)
            case log.TookOver(holder):
                _tell_of_device(
                    events, "took_over", next(iter(participants.grant(holder).seats), None)
                )
                # A link that the lost device had on its screen must not make another host.
                participants = participants.without_role("host").without_invitation("host")
                return replace(
                    self, participants=participants.with_role(RoleHolder("host", holder))
                )
            case log.Dismissed(role, was_away):
                if was_away:
                    tell(events, "station_lost")
                return replace(self, participants=participants.without_role(role))
            case log.Handicapped(seat, handicap):
                handicapped = replace(self.seats[seat], handicap=handicap)
                return replace(self, participants=participants.with_seat(seat, handicapped))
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
            case log.Rematched(code, seat):
                if self.rematch is None:
                    _tell_of_device(events, "rematch", seat)
                return replace(self, rematch=code)

    def _opened(self, opened: log.Opened, events: Events) -> Self:
        if opened.earlier_ms:
            tell(events, "played_on")
        return replace(
            self,
            participants=Participants(self.game, opened.seats, opened.role_holders),
            state=self._play(
                opened.moves, None if opened.earlier_ms or opened.practice else events
            ),
            hints=opened.hints,
            practice=opened.practice and PracticeProgress.of(opened.practice),
        )

    def _moved(self, moves: tuple[Played, ...], events: Events) -> Self:
        state, undo = self._play(moves, events), self._undo_point(moves)
        if self.practice is None:
            return replace(self, state=state, undo=undo)
        practice = self.practice.after(moves, self.game, self.state, state)
        undo = None if practice.puzzle is None else undo
        ended = practice.ends_puzzle(state)
        return replace(self, state=state, undo=undo, practice=practice, ended=ended)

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

    def _seated(self, change: log.Seated, events: Events) -> Self:
        seat, occupant = change.seat, change.occupant
        if occupant.is_open:
            tell(events, "seat_opened", number=seat + 1)
        elif change.fault and occupant.bot:
            # A seat with a face keeps its person's name.
            name = bot_name(occupant.bot, self.game) if occupant.avatar else occupant.name
            tell(events, f"bot_replaced.{change.fault}", bot=occupant.stands_in_for, stand_in=name)
        elif self.seats[seat].is_open:
            tell(events, "joined", seat=seat)
        else:
            tell(events, "bot_took_over" if occupant.bot else "changed_device", seat=seat)
        # A handicap stays with its seat, as the name does, while a new phone takes over.
        occupant = replace(occupant, handicap=self.seats[seat].handicap)
        participants = self.participants.with_seat(seat, occupant)
        if change.takes_host and occupant.holder is not None:
            participants = participants.with_host_moved(self.seats[seat].holder, occupant.holder)
        return replace(self, participants=participants.without_invitation(seat))


def _tell_of_device(events: Events, key: str, seat: int | None) -> None:
    if seat is None:
        tell(events, f"{key}.no_seat")
    else:
        tell(events, key, seat=seat)
