"""A start stays quick by what it leaves unimported. benchmarks/start.py times it."""

import os
import re
import subprocess
import sys

import pytest

from tests.support.server import Server

UNNEEDED = {
    *("PIL", "alembic", "chardet", "numpy", "pillow_heif", "python_calamine", "segno"),
    *("sqlalchemy.dialects.postgresql", "sqlalchemy.orm", "xlsxwriter"),
    *("spacetable.cli.play", "spacetable.lab", "spacetable.static_site"),
    *("spacetable.games.mars", "spacetable.games.sos"),
}


def test_a_page_is_served_without_what_only_other_work_needs(tmp_path):
    for _ in ("a new folder", "the same one again"):
        with Server(tmp_path / "data", [sys.executable, "-v", "-m", "spacetable"]) as server:
            assert "<script" in server.http.get("/").text
        imported = set(re.findall(r"(?m)^import '([\w.]+)'", server.errors))
        assert {"aiohttp", "spacetable.cli.serve"} <= imported
        assert imported & UNNEEDED == set()


@pytest.mark.parametrize("certificates", [None, "school.pem"])
def test_a_command_runs_with_the_users_certificates_and_the_collector(certificates):
    code = (
        "import gc, os, spacetable.cli.games as games, spacetable.__main__ as command;"
        "games.games = lambda: print(os.getenv('SSL_CERT_FILE'), gc.isenabled()); command.main()"
    )
    given = {**os.environ, "SSL_CERT_FILE": certificates}
    env = {name: value for name, value in given.items() if value is not None}
    command = [sys.executable, "-c", code, "games"]
    shown = subprocess.check_output(command, env=env, text=True, timeout=60)
    assert shown == f"{certificates} True\n"
