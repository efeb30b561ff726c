"""Asteroid Dash with a second screen in another room."""

import pytest
from playwright.sync_api import expect

from tests.support.device import PHONE
from tests.support.dice import Race
from tests.support.staging import stage
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.browser

CREW = [ANA, BEN, {"name": "Cai"}, {"name": "Dee"}]


def dash(players=2):
    return Race("space-race", players, variant="dash", strides=0)


def open_station(device, table, size=PHONE):
    secret = table.post("invitations", to="station").json()["secret"]
    token = table.with_token(None).post("claim", secret=secret).json()["token"]
    return device(table.server, size).sit_at(table.with_token(token))


def test_the_other_room_shows_how_each_runner_stands(server, device, size, inspect):
    race = dash(4)
    for _ in "SPACE":
        race.do(0, "start").score(0, 6).do(0, "grab").do(1, "grab").do(2, "grab")
    table = stage(server, CREW, race.do(0, "start").throw(0, 4444), countdown_ms=0)
    station = open_station(device, table, size)

    def expect_states(*states):
        for person, state in zip(CREW, states, strict=True):
            expect(station.page.get_by_role("region", name=person["name"])).to_contain_text(state)

    expect_states("Rolling", "Rolling", "Rolling", "Out")
    expect(station.button("Grab for Dee")).to_have_count(0)
    table.play({"seat": 0, "action": "call"})
    expect_states("Running", "Running", "Running", "Out")
    station.tap("Grab for Ben")
    expect_states("Running", "Safe", "Running", "Out")
    inspect(station, "station-runners")
    station.tap("Grab for Cai")
    expect_states("Gets S", "Safe", "Safe", "Out")


def test_the_other_room_is_given_up_from_the_menu_and_only_after_a_question(
    server, device, inspect
):
    table = stage(server, [ANA, BEN], dash().do(0, "start").score(0, 4))
    open_station(device, table)
    host = device(server).sit_at(table)
    expect(host.page.get_by_label("The tokens are in the other room")).to_be_visible()
    assert host.button("Stop using the other room").count() == 0

    host.tap("Menu", "Stop using the other room")
    inspect(host, "stop-other-room")
    host.button("Keep it").press("Enter")
    assert table.look()["roles"] == ["station"]
    host.button("Stop using the other room").press("Enter")
    host.button("Stop using it").press("Enter")
    expect(host.button("Set up the other room")).to_be_visible()
    host.tap("Close")
    assert host.button("Set up the other room").count() == 0
    host.button("Grab").last.tap()
    expect(host.page.get_by_role("status")).to_have_text("Ben gets S.")
    expect(host.button("Set up the other room")).to_be_visible()
