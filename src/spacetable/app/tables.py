"""The operations on a table."""

from collections.abc import Awaitable, Callable

from spacetable.app.call import Call
from spacetable.app.jobs import GiveHint
from spacetable.classroom.records import record_of
from spacetable.engine import Record
from spacetable.table import Table, protocol
from spacetable.table.protocol import Admitted, Command, Created, Grant, Invitation, Update


async def create(call: Call, body: protocol.NewTable) -> Created:
    """Open a table, as its host."""
    call.count_new_table()
    return await call.app.tables.create(body)


async def look(call: Call, table: Table) -> Update:
    """The table as the token's holder sees it, or a spectator without one."""
    return table.look(call.bearer)


async def delete(call: Call, table: Table) -> None:
    """Delete the table, as its host. The notes on a lesson stay."""
    table.require_host(call.bearer)
    await call.app.deletions.delete_table(table.code, table.owner)


async def record(call: Call, table: Table) -> Record:
    """The game so far. A lesson's has the field `lesson` too."""
    return record_of(table, call.bearer)


async def grant(call: Call, table: Table) -> Grant:
    """What the token holds. Asking does not count as being at the table."""
    return table.grant(call.bearer)


async def hint(call: Call, table: Table, body: protocol.HintRequest) -> protocol.SeenHint:
    """The expert's move and its reasons, for that seat's holder."""
    position, now = table.position_to_hint_at(call.bearer, body.seat), table.snapshot
    job = GiveHint(position, body.seat, now.names)
    found = await call.app.hints.ask((table.code, now.seq, body.seat), job)
    return protocol.SeenHint(found.offer, found.reasons, found.message, now.seq)


async def join(table: Table, body: protocol.Join) -> Admitted:
    """Take an open seat."""
    return await table.join(body, body.id)


async def invite(call: Call, table: Table, body: protocol.InvitationRequest) -> Invitation:
    """A secret that hands over a seat or a role, once."""
    return await table.invite(call.bearer, body.to)


async def claim(call: Call, table: Table, body: protocol.Claim) -> Admitted:
    """Use an invitation."""
    return await table.claim(call.bearer, body.secret, body.id)


def command(kind: type[Command]) -> Callable[..., Awaitable[Update]]:
    """The operation for a command, which a live session takes too."""

    async def submit(call: Call, table: Table, body: Command) -> Update:
        count_command(call, table, body)
        return await table.submit(call.bearer, body)

    submit.__annotations__["body"] = kind
    submit.__name__, submit.__doc__ = str(kind.__struct_config__.tag), kind.__doc__
    return submit


def count_command(call: Call, table: Table, sent: Command) -> None:
    if isinstance(sent, protocol.Rematch) and not table.has_answered(call.bearer, sent):
        call.count_new_table()
