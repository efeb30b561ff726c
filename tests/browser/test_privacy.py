"""What a browser keeps of a lesson, and what it says when it can keep nothing."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.classroom import Teacher
from tests.support.data_folder import on_disk
from tests.support.device import TABLET
from tests.support.emotions_player import control, do
from tests.support.presses import hold
from tests.support.tables import BOT

pytestmark = pytest.mark.browser

NAME = "Quillamina"
FULL = """if (location.host) {
  for (let size = 2 ** 22, key = 0; size >= 1; size /= 2) {
    try { for (;;) localStorage.setItem(key++, "x".repeat(size)); } catch {}
  }
}"""
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"


def stored(device):
    kept = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state])"
    return device.page.evaluate(kept) + json.dumps(device.context.storage_state(indexed_db=True))


def test_a_deleted_child_is_on_no_device_and_her_tables_say_so(own_server, device, inspect):
    tablet = device(own_server, TABLET).open()
    tablet.tap("Mission: Emotions!")
    tablet.page.get_by_label("Name for seat 1").fill(NAME)
    tablet.button("Play", exact=True).tap()
    do(tablet, "roll")
    control(tablet, "accept")
    tablet.open(f"/replay/{tablet.code}").tap("Play on")
    tablet.button("Play", exact=True).tap()
    tablet.page.wait_for_url("**/t/*")
    tablet.page.locator("[data-seq]").wait_for()
    assert NAME not in stored(tablet)

    (key,) = json.loads(tablet.page.evaluate("localStorage['spacetable:classroom-keys']"))
    assert len(Teacher(own_server, key).notes) == 2
    laptop = device(own_server, TABLET).open(f"/classroom#key={key}")
    laptop.tap(NAME)
    assert NAME not in laptop.page.url + laptop.page.title()
    laptop.tap("Change", "Delete", "Delete this child")
    expect(laptop.page.get_by_text("Who do you teach?")).to_be_visible()
    expect(tablet.page.get_by_role("heading", name="This game was deleted")).to_be_visible()
    inspect(tablet, "deleted")
    assert NAME not in stored(tablet) + stored(laptop)
    assert NAME.lower().encode() not in on_disk(own_server)


@pytest.mark.parametrize("was_a_lesson", [True, False])
def test_the_names_that_an_older_release_stored_stay_unless_they_are_a_lessons(
    server, device, was_a_lesson
):
    teacher = Teacher(server)
    table = teacher.open_table(NAME) if was_a_lesson else server.create({"name": NAME}, BOT)
    draft = {"key": 1, "kind": "here", "avatar": "owl", "level": "gentle", "handicap": {}}
    items = {
        "crew": [{**draft, "name": NAME}],
        "classroom-keys": [teacher.key],
        f"table:{table.code}": {"token": table.token, "visitedMs": 1},
    }
    tablet = device(server).open("/healthz")
    for name, value in items.items():
        tablet.page.evaluate(
            f"(text) => localStorage['spacetable:{name}'] = text", json.dumps(value)
        )
    tablet.open().page.locator(".game-box").first.tap()
    expect(tablet.page.get_by_label("Name for seat 1")).to_have_attribute("placeholder", "Owl")
    assert (NAME in stored(tablet)) != was_a_lesson


@pytest.mark.parametrize("script", [FULL, BLOCKED], ids=["full", "blocked"])
def test_a_browser_that_can_keep_nothing_says_so_at_once(server, device, inspect, script):
    phone = device(server, script=script, is_new=True).open()
    expect(phone.page.get_by_role("alert").filter(has_text="Nothing is kept")).to_be_visible()
    phone.page.locator(".home").wait_for()
    inspect(phone, "nothing-is-kept", is_familiar=script == FULL)


def test_a_browser_with_no_key_asks_before_it_makes_a_locker(server, device, inspect):
    teacher, made = Teacher(server), []
    phone = device(server).open()
    phone.page.on("request", lambda request: request.method == "POST" and made.append(request.url))
    hold(phone, phone.button("For grown-ups"))
    expect(phone.button("Start afresh")).to_be_visible()
    inspect(phone, "no-key")
    phone.tap("All games", "Mission: Emotions!")
    phone.page.get_by_label("Name for seat 1").fill("Mia")
    phone.button("Play", exact=True).tap()
    expect(phone.button("I have a key")).to_be_visible()
    phone.tap("I have a key")
    inspect(phone, "no-key-at-set-up")
    assert made == []
    wide = "".join(chr(ord(sign) + 0xFEE0) for sign in teacher.key)
    phone.page.get_by_label("The key from a recovery card").fill(wide)
    phone.tap("Use this key")
    phone.table.wait_for()
    assert teacher.notes == [{"Mia": {}}]
