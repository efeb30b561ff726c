"""Users' bots in real processes."""

import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from spacetable import Match, SetupError, load
from spacetable.server.bot_process import TimeLimits
from spacetable.server.own_bots import ProcessBot
from spacetable.table.position import GameSetup, Position
from spacetable.table.services import BotFailed
from tests.support.own_bots import MODULE
from tests.support.processes import PATIENCE_SECONDS, none_left_behind, read_until, running
from tests.support.server import SPACETABLE, Server
from tests.support.sockets import socket_to
from tests.support.tables import ANA

PATIENT = TimeLimits(PATIENCE_SECONDS, PATIENCE_SECONDS)


def opening(game):
    match = Match(load(game, 2), 1)
    return Position(GameSetup.of(match.game), tuple((one.seat, one.action) for one in match.moves))


def own(name, limits=PATIENT):
    return closing(ProcessBot("Ada", name if ":" in name else f"{MODULE}:{name}", limits))


def move(bot, game="sos"):
    position = opening(game)
    return bot.sit(position.setup, 0, 1).choose_blocking(position)


def test_a_class_remembers_its_own_game_and_its_process_serves_the_next():
    position = opening("star-count")
    with own("Counting") as bot:
        assert (bot.suits("sos"), bot.suits("mars")) == (True, False)
        processes = set(psutil.Process().children())
        for _ in range(2):
            player = bot.sit(position.setup, 0, 1)
            assert [player.choose_blocking(position).reaction_ms for _ in range(3)] == [1, 2, 3]
            player.leave().result(PATIENCE_SECONDS)
        assert set(psutil.Process().children()) == processes


@pytest.mark.parametrize(
    ("name", "fault", "words"),
    [
        ("raises", "failed", r"(?s)a secret cause.*Traceback.*in raises"),
        ("dies", "failed", "status 7"),
        ("cheats", "illegal", "win at once"),
        pytest.param("exits", "failed", "SystemExit: 3", marks=pytest.mark.thorough),
        pytest.param("interrupts", "failed", "KeyboardInterrupt", marks=pytest.mark.thorough),
    ],
)
def test_a_failure_is_named(name, fault, words):
    with own(name) as bot, pytest.raises(BotFailed, match=words) as raised:
        move(bot)
    assert raised.value.fault == fault


def test_a_stall_is_stopped():
    hasty = PATIENT._replace(move_seconds=0.2)
    with own("stalls", hasty) as bot, pytest.raises(BotFailed, match=r"than 0\.2 s") as raised:
        move(bot)
    assert raised.value.fault == "slow"


def test_a_load_that_hangs_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hung.py").write_text("import threading; threading.Event().wait()")
    with own("hung:bot", TimeLimits(0.2, 0.2)) as bot, pytest.raises(SetupError, match="to load"):
        bot.wait_until_loaded()


@pytest.mark.thorough
def test_an_import_during_a_move_is_no_stall(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "heavy.py").write_text("import time; time.sleep(4)")
    (tmp_path / "lazy.py").write_text("def bot(state, seat):\n import heavy\n return 'roll'")
    with own("lazy:bot", PATIENT._replace(move_seconds=2)) as bot:
        assert move(bot).action == "roll"


def test_a_stall_at_one_table_holds_up_no_other_with_the_same_bot():
    with own("stalls_in_races") as bot, ThreadPoolExecutor(1) as thread:
        race = opening("star-count")
        stalled = thread.submit(bot.sit(race.setup, 0, 1).choose_blocking, race)
        try:
            assert move(bot).action == "roll"
            assert not stalled.done()
        finally:
            bot.close()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    bots = {"Ada": "Counting", "Oops": "raises", "Stuck": "stalls"}
    flags = [f"--bot={name}={MODULE}:{bot}" for name, bot in bots.items()]
    with Server(
        tmp_path_factory.mktemp("own") / "data", flags=[*flags, "--bot-seconds=600"]
    ) as one:
        yield one


def until_the_person_is_due(table):
    """All that is sent meanwhile."""
    with socket_to(table) as socket:
        updates = [socket.first]
        while updates[-1]["actors"] != [1]:
            updates.append(socket.hear("update"))
    return json.dumps(updates)


def test_the_shelf_lists_a_bot_in_the_games_that_it_suits(served):
    shelf = {game["id"]: game for game in served.http.get("/api/games").json()}
    assert shelf["sos"]["bots"][-3:] == shelf["sos"]["own_bots"] == ["Ada", "Oops", "Stuck"]
    assert shelf["mars"]["own_bots"] == ["Oops", "Stuck"]


def test_a_bot_plays_while_another_stalls_and_its_record_is_like_any(served):
    served.create({"bot": "Stuck"}, ANA).look()
    table = served.create({"bot": "Ada"}, ANA)
    assert "bot_replaced" not in until_the_person_is_due(table)
    record = served.record(table.code)
    assert served.http.post("/api/records/replay", content=record).status_code == 200
    body = {"record": json.loads(record), "step": 1, "seats": [ANA, {"bot": "Ada"}]}
    assert served.http.post("/api/records/play-on", json=body).status_code == 201


def test_only_the_terminal_is_told_the_cause(served):
    sent = until_the_person_is_due(served.create({"bot": "Oops"}, ANA))
    assert "Oops has stopped working, so Bolt plays in its place." in sent
    assert "secret cause" not in sent
    assert "secret cause" in served.errors


def test_a_request_cannot_name_code(served):
    for name in ("os:system", "Eve=os:system", f"{MODULE}:first"):
        answer = served.http.post(
            "/api/tables", json={"game": "sos", "seats": [ANA, {"bot": name}]}
        )
        assert answer.is_client_error
        assert "unknown_bot" in answer.text


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere native code can outlive a kill.")
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_the_command(how):
    command = [*SPACETABLE, "play", "sos", f"--bot=Hog={MODULE}:hogs", "--bots=Hog,human"]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with (
        none_left_behind(PATIENCE_SECONDS),
        running([*command, "--bot-seconds=600"], **pipes) as run,
    ):
        read_until(run.stderr, "hogging")
        run.send_signal(how)
        run.wait(PATIENCE_SECONDS)
