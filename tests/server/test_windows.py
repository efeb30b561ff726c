"""What asyncio does differently on Windows, as far as another system can act it out."""

import signal
import socket
import struct
import sys
from pathlib import Path

import pytest

from tests.support.server import Server
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The stand-in is for Linux.")


@pytest.fixture
def windows(tmp_path):
    command = [sys.executable, "-m", "tests.support.windows"]
    with Server(tmp_path / "data", command, cwd=Path(__file__).parents[2]) as running:
        yield running


def test_callers_who_hang_up_before_they_are_accepted_keep_nobody_else_out(windows):
    windows.process.send_signal(signal.SIGSTOP)
    try:
        for _ in range(3):
            with socket.create_connection(("127.0.0.1", windows.port), timeout=30) as caller:
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    finally:
        windows.process.send_signal(signal.SIGCONT)
    assert windows.create(ANA, BEN).play()["seq"] == 2
    windows.stop()
    assert (windows.process.returncode, "Traceback" in windows.errors) == (0, False)


def test_small_messages_are_sent_at_once(windows):
    assert windows.http.get("/healthz").is_success
    assert set(windows.errors.split()) == {"TCP_NODELAY=True"}
