"""Spacetable works with the lowest version that pyproject.toml allows of each library."""

import base64
import io
import json
import os
import shutil
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from PIL import Image

from tests.support.classroom import Teacher, card, sideways_photo
from tests.support.server import Server
from tests.support.sockets import socket_to
from tests.support.tables import ANA, BEN

pytestmark = [pytest.mark.install, pytest.mark.timeout(900)]

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
# The checkout's code, compiled once for all the processes below.
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "src"), "PYTHONDONTWRITEBYTECODE": ""}

LIBRARIES = """
import gymnasium.utils.env_checker, pettingzoo.test, pyspiel, spacetable
from distributed import LocalCluster
from spacetable.cli.serve import announce
from spacetable.server.network import Address
import ifaddr, platformdirs

pettingzoo.test.api_test(spacetable.adapters.pettingzoo.env("sos"), num_cycles=20)
gymnasium.utils.env_checker.check_env(spacetable.adapters.gymnasium.env("mars"))
env = spacetable.adapters.gymnasium.env("sos", rivals=["level-1"], render_mode="rgb_array")
env.reset()
assert env.render().any()
game = spacetable.adapters.openspiel.load("sos", max_steps=40)
pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
assert str(pyspiel.load_game(str(game))) == str(game)

with LocalCluster(
    n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address="127.0.0.1:0"
) as cluster:
    from spacetable.cli.main import command_line
    line = ["simulate", "sos", "--games", "2", "--json", "--cluster", cluster.scheduler_address]
    command_line()(line, standalone_mode=False)

announce(Address(1, public_url="https://school.example/"), "here")
ips = [ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
assert ("127.0.0.1", 8) in [(ip.ip, ip.network_prefix) for ip in ips]
assert platformdirs.user_data_path("spacetable", appauthor=False).name == "spacetable"
"""
LADDER = """
from spacetable import lab
bots = ["steady", lambda state, seat: state.legal(seat)[0]]
print(len(lab.ladder("between-us", bots, seed=1, games=4, jobs=2).ratings))
"""
WORKER = """
import asyncio, contextlib, os, signal
from spacetable.server.worker_pool import WorkerPool

async def main():
    with contextlib.closing(WorkerPool(1)) as pool:
        os.kill(first := await pool.run(os.getpid), signal.SIGKILL)
        print(await pool.run(os.getpid) != first)

asyncio.run(main())
"""


def requirements_of_users():
    extras = [lines for name, lines in PROJECT["optional-dependencies"].items() if name != "dev"]
    for line in (line for lines in [PROJECT["dependencies"], *extras] for line in lines):
        if Requirement(line).name != PROJECT["name"]:
            assert ">=" in line, f"{line} has no lowest version."
            yield line


def run(*command, seconds=120, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=seconds, **options)


def succeed(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install_lowest(python, requirements):
    """uv takes seconds, but knows nothing of an index that pip is set to use."""
    pip = (sys.executable, "-m", "pip")
    if find_spec("uv") and ".index-url" not in succeed(*pip, "config", "list"):
        uv = (sys.executable, "-m", "uv", "pip", "install", "--python", python)
        if run(*uv, "--resolution=lowest-direct", *requirements, seconds=300).returncode == 0:
            return
    pins = [line.replace(">=", "==") for line in requirements]
    succeed(*pip, "--python", python, "install", "--no-compile", *pins, seconds=500)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """The lowest Python too, since old libraries have no wheels for a new one."""
    name = f"python{PROJECT['requires-python'].removeprefix('>=')}"
    lowest = shutil.which(name, path=Path(sys.executable).parent) or shutil.which(name)
    if lowest is None or run(lowest, "--version").returncode != 0:
        pytest.skip(f"There is no {name}.")
    venv = tmp_path_factory.mktemp("lowest")
    succeed(lowest, "-m", "venv", "--without-pip", venv)
    install_lowest(venv / "bin/python", list(requirements_of_users()))
    yield venv / "bin/python"
    shutil.rmtree(venv)


def test_the_server_plays_and_keeps_a_deck(python, database, tmp_path):
    command, flags = [python, "-m", "spacetable"], ["--database", database]
    with Server(tmp_path / "data", command, flags, env=ENVIRONMENT) as server:
        assert "<script" in server.http.get("/").text
        table = server.create(ANA, BEN)
        with socket_to(table) as line:
            assert table.play()["seq"] == line.hear("update")["seq"] == 2
        assert table.post("actions", id=1, seen="two", seat=0, action="roll").status_code == 400
        assert table.post("hint", seat=table.look()["actors"][0]).is_success

        teacher, words = Teacher(server), "<r>Девочка потеряла любимую игрушку.</r>"
        photo = teacher.do("POST", "photos", content=sideways_photo("HEIF"))["id"]
        teacher.save(
            "mine", card("a", "sad", situation=words), card("b", "sad", picture=f"photo:{photo}")
        )
        assert Image.open(io.BytesIO(teacher.ask("GET", f"photos/{photo}").content)).size == (
            200,
            300,
        )
        workbook = teacher.ask("GET", "decks/mine/xlsx").content
        for sheet in (workbook, f"situation,emotions\n{words},sad\n".encode("cp1251")):
            upload = {"name": "any", "data": base64.b64encode(sheet).decode()}
            assert teacher.do("POST", "sheets", json=upload)["cards"][0]["situation"] == words
    assert (server.process.returncode, server.errors) == (0, "")


def test_the_commands_help_refuse_solve_and_report(python, tmp_path):
    spacetable, where = (python, "-m", "spacetable"), {"env": ENVIRONMENT, "cwd": tmp_path}
    assert "--games" in succeed(*spacetable, "simulate", "--help", **where)
    for line, words in {"replay": "Missing argument", "--port 99999": "65535"}.items():
        refused = run(*spacetable, *line.split(), **where)
        assert (refused.returncode, words in refused.stderr) == (2, True), refused.stderr
    assert "9.95695" in succeed(*spacetable, "solve", "emotions", **where)
    assert json.loads(succeed(*spacetable, "solve", "between-us", "--json", **where))
    succeed(*spacetable, "simulate", "sos", "--games=4", "--jobs=2", "--report=out.html", **where)
    assert "<svg" in (tmp_path / "out.html").read_text()
    assert "$defs" in succeed(*spacetable, "content", "schema", "mars", **where)
    assert succeed(python, "-c", LADDER, **where) == "2\n"


def test_a_worker_that_died_while_idle_is_replaced(python):
    assert succeed(python, "-c", WORKER, env=ENVIRONMENT) == "True\n"


def test_the_adapters_pass_their_libraries_suites_and_a_cluster_plays(python, tmp_path):
    shown = succeed(python, "-c", LIBRARIES, env=ENVIRONMENT, cwd=tmp_path)
    assert '"games":2' in shown.replace(" ", "")
    assert shown.count("█") > 100
