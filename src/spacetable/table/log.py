"""What is stored for a table: its set-up, and a log of changes that is only ever appended to.

These structs are a storage format. A field may be added with a default; none may change meaning.
A `holder` is the fingerprint of a device's token.
"""

from collections.abc import Iterable
from itertools import chain, repeat
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, field

from spacetable.engine import Move
from spacetable.engine.practice import Played

LOG_FORMAT = 1
MINUTE_MS = 60_000

Duration: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]
Role: TypeAlias = Annotated[str, Meta(title="Role")]
"""The table's own role, `host`, or one of the game's `roles`."""
Avatar: TypeAlias = Literal["fox", "panda", "cat", "frog", "owl", "bunny", "bear", "penguin"]
BotFault: TypeAlias = Literal["failed", "slow", "illegal", "missing"]
RequestKey: TypeAlias = tuple[str, int | str]
"""The holder and the id of a request."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """The table's pace, which is no part of the rules."""

    bot_pause_ms: Duration = 1200
    """In a race, bots' reaction times are stretched or shrunk in proportion."""
    tumble_ms: Duration = 600
    countdown_ms: Duration = 2000
    lag_credit_ms: Annotated[int, Meta(ge=0, le=250)] = 250


class Handicap(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat's own pace in a race, so that a small child can beat a parent."""

    tumble_ms: Duration | None = None
    """In place of the table's."""
    reach_ms: Duration = 0
    """How much later than they were made its contested actions count."""


class Setup(Struct, frozen=True, kw_only=True):
    format: int = LOG_FORMAT
    game: str
    rules_version: int
    players: int
    options: dict[str, Any]
    settings: Settings
    created_ms: int
    request: str | None = None
    """The fingerprint of the request that made the table, so that a repeat finds it."""
    deck: str | None = None
    """The id of the owner's deck that the content was copied from."""


class Member(Struct, frozen=True, omit_defaults=True):
    """One of the people who share a seat, or have it alone, whom the table's owner knows."""

    id: str
    """The owner's own, which the table shows to nobody."""
    name: str
    avatar: Avatar
    language: str = ""
    """Shown only to devices that hold a seat or a role."""


Members: TypeAlias = tuple[Member, ...]


class Seat(Struct, frozen=True, omit_defaults=True):
    """Who sits here: a device, a bot, or nobody yet."""

    name: str | None = None
    avatar: Avatar | None = None
    bot: str | None = None
    holder: str | None = None
    handicap: Handicap = Handicap()
    unnamed: bool = False
    """Nobody typed the name, so it stands for no particular person."""
    members: Members = ()
    stands_in_for: str | None = None
    """The user's bot that had this seat until it failed. A rematch tries it again."""

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.holder is None


class RoleHolder(Struct, frozen=True):
    """A role and the device that has it."""

    role: Role
    holder: str


class Practice(Struct, frozen=True, omit_defaults=True):
    """A first game, which follows its `script`, or else the puzzle of this number."""

    script: tuple[Played, ...] = ()
    puzzle: int | None = None


# A log is long and holds no cycles, so the garbage collector is spared going through it.
class _Change(Struct, frozen=True, tag=str.lower, omit_defaults=True, gc=False):
    pass


class Opened(_Change, frozen=True):
    """The first entry. Its moves are the game's set-up."""

    seats: tuple[Seat, ...]
    role_holders: tuple[RoleHolder, ...] = field(name="standings")
    moves: tuple[Played, ...]
    hints: bool = True
    earlier_ms: tuple[int, ...] = ()
    """When the first moves were made, if they come from a game that this one goes on from."""
    practice: Practice | None = None


class Moved(_Change, frozen=True):
    """A seat's action, and all the chance that followed from it."""

    moves: tuple[Played, ...]


class Rewound(_Change, frozen=True):
    """The latest `Moved` that still stands was taken back."""


class Seated(_Change, frozen=True):
    seat: int
    occupant: Seat
    takes_host: bool = False
    """The seat's last holder was a host, and that role moves with it."""
    fault: BotFault | None = None
    """Why the bot that the occupant stands in for lost the seat."""


class Invited(_Change, frozen=True):
    """Whoever brings the secret with this fingerprint gets a seat (by number) or a role."""

    secret: str
    to: int | Role


class Appointed(_Change, frozen=True):
    role_holder: RoleHolder = field(name="standing")


class TookOver(_Change, frozen=True):
    """The hosts had gone, and this device is the only one now."""

    holder: str


class Dismissed(_Change, frozen=True):
    role: Role
    was_away: bool = False


class Handicapped(_Change, frozen=True):
    seat: int
    handicap: Handicap


class HintsSwitched(_Change, frozen=True):
    on: bool


class Paused(_Change, frozen=True):
    pass


class Resumed(_Change, frozen=True):
    pass


class Ended(_Change, frozen=True):
    pass


class Rematched(_Change, frozen=True):
    code: str
    seat: int | None = None
    """Who asked for it, if their device has a seat."""


Change: TypeAlias = (
    Opened
    | Moved
    | Rewound
    | Seated
    | Invited
    | Appointed
    | TookOver
    | Dismissed
    | Handicapped
    | HintsSwitched
    | Paused
    | Resumed
    | Ended
    | Rematched
)


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    """One commit. Its `seq` is its place in the log, counted from 1."""

    ms: int
    """Since the table was created, by a clock that never jumps."""
    change: Change
    request: RequestKey | None = None
    """The request that this answers."""
    skipped_minutes: int = 0
    """What the date has gained on `ms`, because it was set or the computer slept."""


def moves_in_force(entries: Iterable[Entry]) -> list[Move]:
    """The game's moves, without those that were taken back."""
    groups: list[list[Move]] = []
    start_ms = 0
    for entry in entries:
        if isinstance(entry.change, Opened | Moved):
            earlier_ms = entry.change.earlier_ms if isinstance(entry.change, Opened) else ()
            start_ms = max(earlier_ms, default=start_ms)
            times = chain(earlier_ms, repeat(start_ms + entry.ms))
            groups.append([Move(*move, next(times)) for move in entry.change.moves])
        elif isinstance(entry.change, Rewound):
            groups.pop()
    return [move for group in groups for move in group]
