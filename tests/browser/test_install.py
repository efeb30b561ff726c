"""From the source to a playable game, outside the checkout, in each way that the README offers."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support.server import Server
from tests.support.sos_player import good_action, tap_action

pytestmark = [pytest.mark.browser, pytest.mark.install, pytest.mark.timeout(500)]

ROOT = Path(__file__).parents[2]
SECONDS = 400


@pytest.fixture
def clone(tmp_path):
    """A repository with what a commit of the working tree would hold."""
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z"]
    folder = tmp_path / "my clone"
    for name in subprocess.check_output(listing, cwd=ROOT, text=True, timeout=SECONDS).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "All"]):
        subprocess.run(
            ["git", *command], cwd=folder, check=True, timeout=SECONDS, capture_output=True
        )
    return folder


@pytest.fixture
def without_node(tmp_path):
    """An environment whose PATH has Python, git and the shell's basics, and nothing else."""
    folder = tmp_path / "bin"
    folder.mkdir()
    (folder / "python3").symlink_to(Path(sys.executable).resolve())
    for tool in ("git", "sh", "dirname", "uname"):
        (folder / tool).symlink_to(shutil.which(tool))
    return {**os.environ, "PATH": str(folder)}


def installed(tmp_path, requirement, env):
    """Its dependencies are lent, to save time. The test of `./play` installs them for real."""
    venv = tmp_path / "venv"
    subprocess.run(
        [sys.executable, "-m", "venv", "--without-pip", venv], check=True, timeout=SECONDS
    )
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python"]
    subprocess.run(
        [*pip, "install", "--quiet", "--no-deps", requirement], env=env, check=True, timeout=SECONDS
    )
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "lent.pth").write_text(sysconfig.get_path("purelib"))
    return [venv / "bin/spacetable"]


def assert_playable(command, tmp_path, device, env):
    with Server(tmp_path / "data", command, start_seconds=SECONDS, cwd=tmp_path, env=env) as server:
        phone = device(server).open()
        phone.page.locator(".game-box").first.tap()
        phone.button("Play", exact=True).tap()
        tap_action(phone, "roll")
        tap_action(phone, good_action(server, phone.code))
        assert phone.seq >= 3


def test_a_wheel_built_from_the_sdist_needs_no_node(clone, tmp_path, device, without_node):
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", clone], check=True, timeout=SECONDS
    )
    (wheel,) = clone.glob("dist/*.whl")
    assert_playable(installed(tmp_path, wheel, without_node), tmp_path, device, without_node)


@pytest.mark.parametrize(
    "node", ["with node", pytest.param("without node", marks=pytest.mark.thorough)]
)
def test_a_git_url_installs(clone, tmp_path, device, without_node, node):
    env = os.environ if node == "with node" else without_node
    command = installed(tmp_path, f"git+{clone.as_uri()}", env)
    assert_playable(command, tmp_path, device, without_node)


def test_the_play_script_needs_only_python(clone, tmp_path, device, without_node):
    assert_playable([clone / "play"], tmp_path, device, without_node)
    again = subprocess.check_output(
        [clone / "play", "--version"], env=without_node, text=True, timeout=SECONDS
    )
    assert again.startswith("spacetable ")
    libraries = {path.name for path in clone.glob(".venv/lib/*/site-packages/*")}
    assert libraries & {"numpy", "pydantic", "scipy", "setuptools", "uv"} == {"numpy"}
    assert (
        subprocess.check_output(["git", "status", "--porcelain"], cwd=clone, timeout=SECONDS) == b""
    )
