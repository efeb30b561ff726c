"""Games that are installed like anyone's, and the plain screen that they get."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import spacetable
from spacetable.games.plugins import PATH_VARIABLE
from tests.support.plugins import ODD_GAMES, ROOT
from tests.support.server import Server

pytestmark = pytest.mark.browser

THROUGH_PETTINGZOO = """
import lift_off
from pettingzoo.test import api_test
from spacetable.adapters import pettingzoo
api_test(pettingzoo.env("lift-off", players=3), num_cycles=200)
print(lift_off.__file__)
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=200, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def python_with_lift_off(tmp_path, monkeypatch):
    """A new environment. To save time, Spacetable and its libraries are lent by a .pth file."""
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    (packages,) = venv.glob("lib/*/site-packages")
    libraries = [path for path in sys.path if path.endswith("site-packages")]
    lent = [str(Path(spacetable.__file__).parents[1]), *libraries]
    (packages / "lent.pth").write_text("\n".join(lent))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv(PATH_VARIABLE)
    monkeypatch.chdir(tmp_path)
    python = venv / "bin/python"
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
    run(python, "-m", "pip", "install", *offline, ROOT / "examples/lift_off")
    return python


@pytest.mark.install
def test_lift_off_is_installed_and_played_everywhere(
    python_with_lift_off, tmp_path, device, inspect
):
    python = python_with_lift_off
    command = (python, "-m", "spacetable")
    (tmp_path / "small.toml").write_text("full_tank = 2")
    small = ("lift-off", "--content", "small.toml")
    assert "wins!" in run(*command, "play", *small, "--seed", "1", input="pump\nstow\n" * 20)
    bots = ("--bots", "search,random", "--games", "4", "--jobs", "2")
    assert "Wins by seat" in run(*command, "simulate", *small, *bots)
    assert f"venv{os.sep}lib" in run(python, "-c", THROUGH_PETTINGZOO)

    with Server(tmp_path / "data", command) as server:
        phone = device(
            server, script="if (location.host) localStorage['spacetable:bot-pause'] = 0"
        ).open()
        page = phone.page
        phone.tap("Lift-Off")
        expect(page.locator(".drafts")).to_contain_text("Scout")
        page.get_by_text("More options").tap()
        page.locator("input[type=file]").set_input_files(tmp_path / "small.toml")
        phone.button("Play", exact=True).tap()
        expect(page.locator(".plain-sketch")).to_contain_text("First to 2 lifts off.")
        inspect(phone, "plain-lift-off")
        # Only this device can move while it has a button, so what is read here stays true.
        while page.wait_for_selector("[data-action=pump], .result").get_attribute("data-action"):
            seq = phone.seq
            page.locator("[data-action]").last.click()
            phone.expect_change_from(seq)
        expect(page.locator(".result h2")).to_contain_text("wins!")
        phone.tap("Watch it back")
        expect(page.locator(".replay-viewer .plain-sketch")).to_contain_text("Scout")
    assert "Traceback" not in server.errors


def test_odd_games_have_their_options_offers_and_secrets(install, tmp_path, device, inspect):
    install(ODD_GAMES | {"own-bids": "tests.support.odd_games.bids:OwnBidsGame"})
    with Server(tmp_path / "data") as server:
        phone = device(server).open()
        page = phone.page
        page.locator(".game-box").nth(-2).tap()
        page.get_by_label("Size of the haystack").fill("200")
        page.get_by_label("Lucky").fill("[3, 4]")
        phone.tap_on(page.get_by_label("Long straw"))
        inspect(phone, "plain-set-up")
        phone.button("Play", exact=True).tap()
        expect(page.locator("[data-action]")).to_have_count(200)
        options = server.http.get(f"/api/tables/{phone.code}").json()["options"]
        assert (options["lucky"], options["straw"]) == ([3, 4], "long")
        expect(page.locator(".plain-sketch")).to_contain_text("<b>Seek</b>")
        inspect(phone, "plain-many-offers")
        phone.tap("Look (look 7)", "Take back")
        expect(page.locator(".plain-latest")).to_contain_text("takes a move back")
        page.get_by_label("Find one of 200 moves").fill("199")
        expect(page.locator("[data-action]")).to_have_count(1)
        page.locator("[data-action]").press("Enter")
        first = phone.code
        phone.tap("Play again")
        expect(page.locator("[data-action]")).to_have_count(200)
        assert phone.code != first

        phone.sit_at(server.create({"name": "Ana"}, {"name": "Ben"}, game="own-bids"))
        for name in ("Ana", "Ben"):
            expect(page.locator(".prompt")).to_contain_text(f"Pass the screen to {name}")
            expect(page.locator(".plain-sketch")).to_have_text("Sealed")
            phone.tap(f"I am {name}")
            expect(page.locator(".plain-sketch")).to_have_text(f"{name} bids 0")
            phone.tap("Bid 22")
        expect(page.locator(".result h2")).to_have_text("Ana and Ben win!")
    assert server.errors == ""
