"""What devices send to a table, and what they get back. The client's types are made from these."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from spacetable.coaching import Hint
from spacetable.engine import ContentError, Outcome, Sentence
from spacetable.engine.content import PackText
from spacetable.engine.documents import text_of
from spacetable.engine.offers import LONGEST_ACTION, SeatOffer
from spacetable.engine.sketches import Sketch
from spacetable.table.log import Avatar, Handicap, Role, Settings

RequestId: TypeAlias = (
    Annotated[str, Meta(min_length=1, max_length=100)] | Annotated[int, Meta(ge=0, le=2**53)]
)
SHORTEST_SECRET_ID = 16
SecretId: TypeAlias = Annotated[str, Meta(min_length=SHORTEST_SECRET_ID, max_length=100)]
"""A random id. Whoever repeats it gets the first answer, and the token or key in that."""
Status: TypeAlias = Literal["waiting", "playing", "paused", "over", "ended"]


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Person(Request, frozen=True):
    """An avatar brings a name, and someone without an avatar is given one."""

    name: str | None = None
    avatar: Avatar | None = None


class Join(Person, frozen=True):
    id: RequestId | None = None


class SeatRequest(Person, frozen=True):
    """A person on the asking device, a bot, or (with no field set) an open seat."""

    bot: str | None = None
    handicap: Handicap = Handicap()


class NewSeats(Request, frozen=True, kw_only=True):
    """What any new table is asked for with, whatever its game and position."""

    seats: list[SeatRequest]
    settings: Settings = Settings()
    hints: bool = True
    id: SecretId | None = None


class NewTable(NewSeats, frozen=True, kw_only=True):
    game: str
    options: dict[str, Any] | None = None
    content: dict[str, Any] | str | None = None
    """A pack's fields, or its TOML."""
    content_file: bytes | None = None
    """In place of `content`: a pack's file, in whatever encoding it was saved."""

    def pack(self) -> dict[str, Any] | PackText | None:
        if self.content_file is None:
            return sent_pack(self.content)
        return PackText(text_of(self.content_file, "content", ContentError))


class NewPractice(Request, frozen=True, kw_only=True):
    game: str
    learner: Person
    puzzle: int | None = None
    """Counted from 1. Without one, it is the first game."""
    id: SecretId | None = None


def sent_pack(content: dict[str, Any] | str | None) -> dict[str, Any] | PackText | None:
    """A device's text is the pack itself. It is never a path on this machine."""
    return PackText(content) if isinstance(content, str) else content


class HintRequest(Request, frozen=True):
    seat: int


class InvitationRequest(Request, frozen=True):
    to: int | Role


class Claim(Request, frozen=True):
    secret: str
    id: RequestId | None = None


class _Command(Request, frozen=True, tag_field="type"):
    """A request that may safely be sent again: a repeated `id` gets the first answer."""

    id: RequestId


class Act(_Command, frozen=True, tag="action"):
    seen: int
    seat: int
    action: Annotated[str, Meta(max_length=LONGEST_ACTION)]


class Undo(_Command, frozen=True, tag="undo"):
    seen: int
    seat: int


class AssignSeat(_Command, frozen=True, tag="seat"):
    """Give a seat to a bot, take it on to this device, or (with neither) open it."""

    seat: int
    bot: str | None = None
    here: bool = False


class SetHandicap(_Command, frozen=True, tag="handicap"):
    seat: int
    handicap: Handicap


class Dismiss(_Command, frozen=True, tag="dismiss"):
    """Take one of the game's roles from the devices that have it."""

    role: Role


class SwitchHints(_Command, frozen=True, tag="hints"):
    on: bool


class Pause(_Command, frozen=True, tag="pause"):
    pass


class Resume(_Command, frozen=True, tag="resume"):
    pass


class End(_Command, frozen=True, tag="end"):
    pass


class Rematch(_Command, frozen=True, tag="rematch"):
    bot: str | None = None
    """The level that every robot has in the new game. Only the host may change it."""


class TakeOver(_Command, frozen=True, tag="take_over"):
    """Become the host, in place of one who has gone."""


HostCommand: TypeAlias = AssignSeat | SetHandicap | Dismiss | SwitchHints | Pause | Resume | End
Command: TypeAlias = Act | Undo | Rematch | TakeOver | HostCommand


class Created(Struct, frozen=True):
    code: str
    token: str


class Admitted(Struct, frozen=True):
    seat: int | None
    token: str


class Invitation(Struct, frozen=True):
    secret: str


class SeenHint(Hint, frozen=True):
    seq: int
    """The commit that it was worked out for."""


class TeamMate(Struct, frozen=True):
    name: str
    avatar: Avatar


class Player(Struct, frozen=True):
    """A seat as everyone sees it."""

    name: str
    avatar: Avatar | None
    bot: str | None
    open: bool
    handicap: Handicap
    team: tuple[TeamMate, ...] = ()
    """Those who take turns at it, if there are several."""
    unnamed: bool = False
    """Nobody typed the name, so a device may show it in its own language."""


class Grant(Struct, frozen=True):
    """What a token holds. A spectator's is empty."""

    seats: tuple[int, ...]
    roles: tuple[Role, ...]

    def __bool__(self) -> bool:
        return bool(self.seats or self.roles)


class PracticeStatus(Struct, frozen=True):
    puzzle: int | None
    """None in a first game."""
    is_solved: bool


class Update(Struct, frozen=True, kw_only=True, tag="update"):
    """All that one device is shown of a table. No update depends on an earlier one."""

    code: str
    game: str
    options: dict[str, Any]
    settings: Settings
    seq: int
    status: Status
    seats: list[Player]
    languages: list[list[str]] | UnsetType = UNSET
    """By seat, each member's own or "", if any has one. A spectator is not told."""
    you: Grant
    roles: list[Role]
    """The game's own roles that some device has."""
    actors: tuple[int, ...]
    view: Any
    sketches: list[Sketch] | UnsetType = UNSET
    """For the plain screen: a spectator's, and then that of each held seat that sees more."""
    offers: list[SeatOffer]
    undo: int | None
    """The seat whose last move this device may take back."""
    hints: bool | None
    """Whether they are switched on. None in a game that has none."""
    outcome: Outcome | None
    rematch: str | None
    practice: PracticeStatus | None = None
    events: list[Sentence]
    """What this commit did."""
    story: list[Sentence] | None = None
    """The events so far: in a socket's first update, and when an open seat gets its name."""
    id: RequestId | None = None
    """The request of this token that the commit answers."""


class Presence(Struct, frozen=True, tag="presence"):
    away: list[int]
    """Seats whose device has no socket to the table."""
    host_is_gone: bool = False
    """Every host has been away for so long that another device may take over."""


class Probe(Struct, frozen=True, tag="probe"):
    """Measures the line. Answer at once with an `Echo`."""

    number: int


class Echo(Struct, frozen=True, tag="echo"):
    number: int


class Countdown(Struct, frozen=True, tag="countdown"):
    ms: int


class Throwing(Struct, frozen=True, tag="throwing"):
    """Dice are in the air, and land in `ms`."""

    seat: int
    action: str
    ms: int


class Withdrawn(Struct, frozen=True, tag="withdrawn"):
    """The dice that this seat had in the air will not land."""

    seat: int


class LockedOut(Struct, frozen=True, tag="locked_out"):
    seat: int
    ms: int


class PhotoFinish(Struct, frozen=True, tag="photo_finish"):
    action: str
    winner: int
    loser: int
    margin_ms: int


Signal: TypeAlias = Countdown | Throwing | Withdrawn | LockedOut | PhotoFinish
"""Something passing in a race. It is shown as it happens, and never stored."""
News: TypeAlias = Update | Presence | Probe | Signal
