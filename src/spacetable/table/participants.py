"""Who is at a table, and what each may do."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from spacetable.engine.game import AnyGame
from spacetable.table.log import Role, RoleHolder, Seat
from spacetable.table.protocol import Grant, Player, TeamMate
from spacetable.table.refusals import CATALOGUE, Malformed, say
from spacetable.table.seating import without_names

_SPECTATOR = Grant((), ())


@dataclass(frozen=True)
class Participants:
    """Moves leave it as it is, so all that follows from it is worked out once."""

    game: AnyGame
    seats: tuple[Seat, ...] = ()
    role_holders: tuple[RoleHolder, ...] = ()
    invitations: dict[int | Role, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for one in self.role_holders:
            if one.role != "host" and one.role not in self.game.roles:
                raise Malformed(say("unknown_role", role=one.role))

    @cached_property
    def is_complete(self) -> bool:
        return not any(seat.is_open for seat in self.seats)

    @cached_property
    def names(self) -> list[str]:
        return [seat.name or CATALOGUE.default_name(index) for index, seat in enumerate(self.seats)]

    @cached_property
    def players(self) -> list[Player]:
        return [
            Player(
                name,
                seat.avatar,
                seat.bot,
                seat.is_open,
                seat.handicap,
                _team(seat),
                unnamed=seat.unnamed or seat.name is None,
            )
            for name, seat in zip(self.names, self.seats, strict=True)
        ]

    @cached_property
    def anonymous(self) -> Self:
        """With each person called after their face."""
        seats: list[Seat] = []
        for seat in self.seats:
            seats.append(without_names(seat, seats))
        return replace(self, seats=tuple(seats))

    @cached_property
    def languages(self) -> list[list[str]]:
        """By seat, each member's own or "". It is empty if none has one."""
        found = [[member.language for member in seat.members] for seat in self.seats]
        return found if any(map(any, found)) else []

    @cached_property
    def game_roles(self) -> list[Role]:
        """The game's own roles that some device has."""
        filled = dict.fromkeys(role_holder.role for role_holder in self._roles_in_force)
        return [role for role in filled if role in self.game.roles]

    @cached_property
    def station_roles(self) -> list[Role]:
        """Those for a screen that all the players share, which therefore has no seat."""
        return [role for role in self.game.roles if role != self.game.supervisor]

    def holders_of(self, role: Role) -> list[str]:
        return [one.holder for one in self._roles_in_force if one.role == role]

    def roles_beyond(self, grant: Grant) -> set[Role]:
        """The game's roles that only other devices have."""
        return set(self.game_roles).difference(grant.roles)

    def grant(self, holder: str | None) -> Grant:
        return self._grants.get(holder, _SPECTATOR)

    def may_act(self, grant: Grant, seat: int, action: str) -> bool:
        """A seat's actions are its holder's, except those that a role has taken over."""
        is_person = self.seats[seat].bot is None
        for role in self.game_roles:
            if action in self.game.roles[role]:
                return role in grant.roles and is_person
        return seat in grant.seats or (self.game.supervisor in grant.roles and is_person)

    def is_in_charge(self, grant: Grant) -> bool:
        return "host" in grant.roles or self.game.supervisor in grant.roles

    def with_seat(self, index: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_role(self, role_holder: RoleHolder) -> Self:
        others = (other for other in self.role_holders if other != role_holder)
        return replace(self, role_holders=(*others, role_holder))

    def without_role(self, role: Role) -> Self:
        return replace(
            self, role_holders=tuple(one for one in self.role_holders if one.role != role)
        )

    def with_host_moved(self, before: str | None, after: str) -> Self:
        others = tuple(
            one for one in self.role_holders if (one.role, one.holder) != ("host", before)
        )
        return replace(self, role_holders=others).with_role(RoleHolder("host", after))

    def with_invitation(self, to: int | Role, secret: str) -> Self:
        return replace(self, invitations={**self.invitations, to: secret})

    def without_invitation(self, used: int | Role) -> Self:
        others = {to: secret for to, secret in self.invitations.items() if to != used}
        return replace(self, invitations=others)

    @cached_property
    def _roles_in_force(self) -> tuple[RoleHolder, ...]:
        """A station that takes a seat is none. The hosts supervise until another is appointed."""
        seated = {seat.holder for seat in self.seats}
        role_holders = tuple(
            one
            for one in self.role_holders
            if not (one.role in self.station_roles and one.holder in seated)
        )
        role = self.game.supervisor
        if role is None or any(role_holder.role == role for role_holder in role_holders):
            return role_holders
        hosts = [role_holder.holder for role_holder in role_holders if role_holder.role == "host"]
        return (*role_holders, *(RoleHolder(role, holder) for holder in hosts))

    @cached_property
    def _grants(self) -> dict[str | None, Grant]:
        seats: dict[str, list[int]] = {}
        roles: dict[str, list[Role]] = {}
        for index, seat in enumerate(self.seats):
            if seat.holder is not None:
                seats.setdefault(seat.holder, []).append(index)
        for role_holder in self._roles_in_force:
            roles.setdefault(role_holder.holder, []).append(role_holder.role)
        return {
            holder: Grant(tuple(seats.get(holder, ())), tuple(roles.get(holder, ())))
            for holder in seats.keys() | roles.keys()
        }


def _team(seat: Seat) -> tuple[TeamMate, ...]:
    is_shared = len(seat.members) > 1
    return tuple(TeamMate(one.name, one.avatar) for one in seat.members) if is_shared else ()
