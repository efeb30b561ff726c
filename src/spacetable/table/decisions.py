"""Who may do what at a table. Each function turns a request into a change, or refuses it."""

from collections.abc import Collection
from functools import partial
from random import Random

from msgspec.structs import replace

from spacetable.bots import usual_level
from spacetable.coaching.hints import coach_of
from spacetable.engine import IllegalAction
from spacetable.engine.game_secrets import has_no_secrets
from spacetable.engine.referee import require_legal, settle_chance, why_seat_cannot_act
from spacetable.table import log
from spacetable.table.log import BotFault, Change, Role, RoleHolder, Seat
from spacetable.table.protocol import (
    Act,
    AssignSeat,
    Dismiss,
    End,
    Grant,
    HostCommand,
    Pause,
    Person,
    Resume,
    SetHandicap,
    SwitchHints,
    Undo,
)
from spacetable.table.refusals import (
    Conflict,
    Forbidden,
    Malformed,
    Unauthorized,
    say,
)
from spacetable.table.seating import given_to_bot, given_to_device, person_seat
from spacetable.table.snapshot import Snapshot


def decide(
    now: Snapshot,
    holder: str,
    command: Act | Undo | HostCommand,
    dice: Random,
    own_bots: Collection[str] = (),
) -> Change:
    match command:
        case Act(_, seen, seat, action):
            require_actor(now, holder, seat, action)
            return take_turn(now, seat, action, seen, dice)
        case Undo(_, seen, seat):
            require_actor(now, holder, seat)
            return _undo(now, seat, seen)
        case _:
            if not _may_stop(now, require_grant(now, holder), command):
                require_host(now, holder)
            _require_unfinished(now)
            return _hosts_change(now, holder, command, own_bots)


def take_turn(now: Snapshot, seat: int, action: str, seen: int, dice: Random) -> log.Moved:
    """A turn-based action, which must have seen the latest commit."""
    require_playing(now)
    _require_fresh(now, seen)
    require_legal(now.game, now.state, action, seat, now.names)
    return move(now, seat, action, dice)


def move(now: Snapshot, seat: int, action: str, dice: Random) -> log.Moved:
    """A legal action, with the chance that follows from it."""
    state = now.state.copy()
    state.apply(action, seat)
    settle = partial(now.practice.settle_chance, (seat, action)) if now.practice else settle_chance
    return log.Moved(((seat, action), *((None, chance) for chance in settle(state, dice))))


def join(now: Snapshot, holder: str, person: Person) -> log.Seated:
    _require_unfinished(now)
    for index, seat in enumerate(now.seats):
        if seat.is_open:
            return log.Seated(index, person_seat(holder, person, now.seats))
    raise Conflict(say("table_full"))


def invite(now: Snapshot, holder: str, to: int | Role, secret: str) -> log.Invited:
    """The host may hand over anything, and a player their own seat."""
    if to not in require_grant(now, holder).seats:
        require_host(now, holder)
    if isinstance(to, int):
        _require_existing(now, to)
    elif to != "host":
        _require_game_role(now, to)
    return log.Invited(secret, to)


def claim(now: Snapshot, holder: str, secret: str) -> log.Seated | log.Appointed:
    for to, expected in now.participants.invitations.items():
        if expected != secret:
            continue
        if isinstance(to, int):
            occupant = given_to_device(now.seats, to, holder)
            return log.Seated(to, occupant, takes_host=_is_hosts_own(now, to))
        if to in now.participants.station_roles and now.participants.grant(holder).seats:
            raise Conflict(now.game.catalogue().say("station_has_seat"))
        return log.Appointed(RoleHolder(to, holder))
    raise Forbidden(say("bad_invitation"))


def take_over(now: Snapshot, holder: str, *, host_is_gone: bool) -> log.TookOver:
    """For a player. A supervised game's host sees what its players may not."""
    if not require_grant(now, holder).seats:
        raise Forbidden(say("players_only"))
    if now.game.supervisor:
        raise Forbidden(now.game.catalogue().say("key_only"))
    return replace_host(holder, host_is_gone=host_is_gone)


def replace_host(holder: str, *, host_is_gone: bool) -> log.TookOver:
    if not host_is_gone:
        raise Conflict(say("host_is_here"))
    return log.TookOver(holder)


def replace_bot(now: Snapshot, seat: int, name: str, fault: BotFault) -> log.Seated:
    """A built-in bot takes the seat of the user's bot `name`."""
    occupant = given_to_bot(now.game, now.seats, seat, usual_level(now.game))
    return log.Seated(seat, replace(occupant, stands_in_for=name), fault=fault)


def rematch(
    now: Snapshot, holder: str, last: log.Opened, bot: str | None, own_bots: Collection[str]
) -> log.Opened:
    """A first game or a puzzle begins again where it began."""
    require_finished(now, holder)
    seats = list(now.seats)
    if bot is not None:
        require_host(now, holder)
    for index, seat in enumerate(now.seats):
        returning = seat.stands_in_for if seat.stands_in_for in own_bots else None
        level = returning if bot is None else bot
        if seat.bot is not None and level is not None:
            occupant = given_to_bot(now.game, seats, index, level, own_bots)
            seats[index] = replace(occupant, handicap=seat.handicap)
    moves = last.moves if last.practice else ()
    role_holders = now.participants.role_holders
    return log.Opened(tuple(seats), role_holders, moves, now.hints, practice=last.practice)


def require_finished(now: Snapshot, holder: str) -> None:
    require_grant(now, holder)
    if not now.is_finished:
        raise Conflict(say("not_finished"))


def require_grant(now: Snapshot, holder: str) -> Grant:
    grant = now.participants.grant(holder)
    if not grant:
        raise Unauthorized(say("wrong_token"))
    return grant


def require_actor(now: Snapshot, holder: str, seat: int, action: str = "") -> None:
    grant = require_grant(now, holder)
    _require_existing(now, seat)
    if not now.participants.may_act(grant, seat, action):
        if seat not in grant.seats:
            raise Forbidden(say("not_your_seat", name=now.names[seat]))
        key = "supervisor_only" if now.game.supervisor else "other_device"
        raise Forbidden(now.game.catalogue().say(key))
    if action and now.scripted_action(seat) not in (None, action):
        raise Conflict(say("follow_the_hand"))


def require_hint(now: Snapshot, holder: str, seat: int) -> None:
    """A hint goes only to whoever could follow it."""
    require_actor(now, holder, seat)
    coach_of(now.game)
    if not now.hints:
        raise Forbidden(say("no_hints"))
    require_playing(now)
    if reason := why_seat_cannot_act(now.game, now.state, seat):
        raise IllegalAction(now.game.catalogue().word(reason, now.names))
    require_actor(now, holder, seat, now.state.legal(seat)[0])


def require_record(now: Snapshot, holder: str | None, *, has_secret: bool) -> None:
    """A supervised game's record holds its players' answers, and the cards not yet drawn."""
    if now.game.supervisor and not now.participants.is_in_charge(now.participants.grant(holder)):
        raise Forbidden(now.game.catalogue().say("private_record"))
    if now.is_finished or has_no_secrets(now.game):
        return
    # A record carries its pack, and one that the host brought may hold answers or a hidden map.
    if has_secret or not now.game.has_built_in_pack:
        raise Forbidden(say("record_has_secrets"))


def require_playing(now: Snapshot) -> None:
    _require_unfinished(now)
    if now.status != "playing":
        raise Conflict(say("game_paused" if now.status == "paused" else "seats_open"))


def _may_stop(now: Snapshot, grant: Grant, command: HostCommand) -> bool:
    """Whoever looks after the players may stop their game. A lone device may pause its own."""
    if now.participants.is_in_charge(grant):
        return isinstance(command, Pause | Resume | End)
    people = tuple(index for index, seat in enumerate(now.seats) if seat.bot is None)
    is_alone = bool(people) and grant.seats == people and now.game.supervisor is None
    return is_alone and isinstance(command, Pause | Resume)


def _hosts_change(
    now: Snapshot, holder: str, command: HostCommand, own_bots: Collection[str]
) -> Change:
    match command:
        case AssignSeat():
            return _assign(now, holder, command, own_bots)
        case SetHandicap(_, seat, handicap):
            _require_existing(now, seat)
            return log.Handicapped(seat, handicap)
        case Dismiss(_, role):
            _require_game_role(now, role)
            return log.Dismissed(role)
        case SwitchHints(_, on):
            coach_of(now.game)
            return log.HintsSwitched(on)
        case Pause():
            require_playing(now)
            return log.Paused()
        case Resume():
            if not now.paused:
                raise Conflict(say("not_paused"))
            return log.Resumed()
        case End():
            return log.Ended()


def _undo(now: Snapshot, seat: int, seen: int) -> log.Rewound:
    require_playing(now)
    _require_fresh(now, seen)
    if seat not in now.actors:
        raise Conflict(say("undo_out_of_turn"))
    if now.undoable_seat != seat:
        raise Conflict(say("nothing_to_undo"))
    return log.Rewound()


def _assign(
    now: Snapshot, holder: str, command: AssignSeat, own_bots: Collection[str]
) -> log.Seated:
    _require_existing(now, command.seat)
    if now.practice:
        raise Conflict(say("practice_is_set"))
    if command.bot is not None and command.here:
        raise Malformed(say("bot_and_here"))
    seat = command.seat
    if command.bot is not None:
        return log.Seated(seat, given_to_bot(now.game, now.seats, seat, command.bot, own_bots))
    return log.Seated(seat, given_to_device(now.seats, seat, holder) if command.here else Seat())


def _is_hosts_own(now: Snapshot, seat: int) -> bool:
    """The only seat of a host's device. In a supervised game that is a child's."""
    grant = now.participants.grant(now.seats[seat].holder)
    return "host" in grant.roles and grant.seats == (seat,) and not now.game.supervisor


def _require_existing(now: Snapshot, seat: int) -> None:
    if not 0 <= seat < len(now.seats):
        raise Malformed(say("unknown_seat", seat=str(seat), choices=list(range(len(now.seats)))))


def _require_game_role(now: Snapshot, role: Role) -> None:
    if role not in now.game.roles:
        raise Malformed(say("unknown_role", role=role))


def require_host(now: Snapshot, holder: str) -> None:
    if "host" not in require_grant(now, holder).roles:
        raise Forbidden(say("host_only"))


def _require_unfinished(now: Snapshot) -> None:
    if now.is_finished:
        raise Conflict(say("game_over"))


def _require_fresh(now: Snapshot, seen: int) -> None:
    if seen != now.seq:
        raise Conflict(say("stale", seen=seen, seq=now.seq))
