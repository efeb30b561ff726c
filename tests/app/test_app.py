"""The application needs no server, database or picture library, and carries a live table."""

import asyncio
import doctest
import json
import subprocess
import sys

import pytest

import spacetable.app
from spacetable.app import App, Call, LiveSession
from spacetable.store.memory import MemoryStore
from tests.support.hosts import InProcess, run_job_as_data
from tests.support.tables import ANA

ALLOWED = {"spacetable", "msgspec", "pyicumessageformat", "typing_extensions"}


def test_importing_it_loads_no_web_sql_imaging_or_process_library():
    program = (
        "import sys; before = set(sys.modules); import spacetable.app, spacetable.store.memory;"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = set(
        subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60).split()
    )
    assert {name for name in loaded - sys.stdlib_module_names if name[0] != "_"} <= ALLOWED
    assert not loaded & {"sqlite3", "multiprocessing", "http"}


def test_its_example_runs():
    results = doctest.testmod(spacetable.app)
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.anyio
async def test_a_live_session_plays_against_an_expert_whose_thinking_is_a_job():
    async with App(MemoryStore(), run_job=run_job_as_data) as app:
        new = {"game": "sos", "seats": [ANA, {"bot": "expert"}], "settings": {"bot_pause_ms": 0}}
        created = await InProcess(app).ask("POST /api/tables", body=new)
        call, news = Call(app, created["token"]), asyncio.Queue()
        with LiveSession.open(
            call, await call.find_table(created["code"]), news.put_nowait
        ) as live:
            live.receive(b"{")
            now, refusal = news.get_nowait(), news.get_nowait()
            assert (bool(now.story), refusal.error) == (True, "malformed")
            while not any(event.key == "stepped" and event.params["seat"] for event in now.events):
                for offer in now.offers[:1]:
                    move = {"id": now.seq, "seen": now.seq, "seat": 0, "action": offer.action}
                    live.receive(json.dumps(move).encode())
                now = await asyncio.wait_for(news.get(), 30)
