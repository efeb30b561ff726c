import asyncio

import pytest

from benchmarks.kills import Sitting, audit, kill_under_load
from tests.support.programs import query
from tests.support.tables import ANA, BEN


def test_killing_the_server_under_load_loses_no_answered_move_and_damages_no_table(database):
    found = asyncio.run(kill_under_load(database, kills=2))
    assert found.faults == []
    assert found.answered >= 2
    assert found.sent_again > 0


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        ("DELETE FROM entries WHERE seq = 2 AND", "has lost the move"),
        ("UPDATE entries SET body = '{' WHERE", "cannot be opened"),
    ],
)
def test_the_audit_would_notice(server, harm, fault):
    table, database = server.create(ANA, BEN), f"sqlite:///{server.data}/spacetable.db"
    sittings = [Sitting(table.code, table.token, [table.play()])]
    assert asyncio.run(audit(database, sittings)) == []
    query(database, f"{harm} code = '{table.code}'")
    assert fault in asyncio.run(audit(database, sittings))[0]
