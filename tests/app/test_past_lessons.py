"""What is left of a lesson that is over, or that nobody came back to."""

import pytest

from spacetable.app import App
from spacetable.classroom.deck_library import DAY_MS
from spacetable.store.key_value import KeyValueStore
from tests.support.classroom import card, child
from tests.support.fakes import FakeClock, settle
from tests.support.grown_up import TABLE, GrownUp
from tests.support.hosts import InProcess, refusal

pytestmark = pytest.mark.anyio

NAMES = ["Quill", "Xan", "Yara", "Zed", "Wim"]


async def lesson_with_teams(grown_up):
    await grown_up.ask("POST /children", {"children": [child(name.lower()) for name in NAMES]})
    return await grown_up.teach("roll", children=[name.lower() for name in NAMES])


async def command(grown_up, table, route):
    token, code = table["token"], table["code"]
    return await grown_up.host.ask(f"POST {TABLE}/{route}", token, {"id": route}, code=code)


async def names_shown(host, code, token=None):
    news = []
    with (await host.app.tables.table(code)).watch(token, news.append):
        return names_in([news, await host.ask(f"GET {TABLE}", token, code=code)])


def names_in(shown):
    return [name for name in NAMES if name in repr(shown)]


async def test_the_code_of_a_finished_lesson_gives_no_name(ours):
    await ours.make_deck()
    table, live, late = await lesson_with_teams(ours), [], []
    code = table["code"]
    found = await ours.host.app.tables.table(code)
    with found.watch(None, live.append):
        await command(ours, table, "end")
    assert (live[-1].status, names_in(live[-1])) == ("ended", NAMES)
    with found.watch(None, late.append):
        await command(ours, table, "rematch")
    assert names_in(late) == await names_shown(ours.host, code) == []
    assert "Owl rolls" in " ".join(line.message for line in late[0].story)
    assert await names_shown(ours.host, code, table["token"]) == NAMES


async def test_an_abandoned_lesson_shows_nothing_and_keeps_no_deleted_photo_for_ever(storage):
    clock = FakeClock()
    clock.date_ahead_ms = 1000 * DAY_MS
    async with App(KeyValueStore(storage), clock=clock) as app:
        ours = await GrownUp.at(InProcess(app))
        photo = await ours.add_photo()
        await ours.save(card("a", "sad", picture=f"photo:{photo}"))
        table = await lesson_with_teams(ours)
        await ours.ask("DELETE /decks/{deck}", deck="mine")
    code, route = table["code"], f"GET {TABLE}/photos/{{photo}}"

    clock.date_ahead_ms += 13 * DAY_MS
    async with App(KeyValueStore(storage), clock=clock) as app:
        host = InProcess(app)
        await settle()
        assert await names_shown(host, code) == []
        assert await refusal(host.ask(route, code=code, photo=photo)) == (404, "unknown_photo")
        await host.ask(f"GET {TABLE}", table["token"], code=code)
        assert await names_shown(host, code) == NAMES
        assert (await host.ask(route, code=code, photo=photo))[:2] == b"\xff\xd8"

    clock.date_ahead_ms += 2 * DAY_MS
    async with App(KeyValueStore(storage), clock=clock):
        await settle()
        assert [key for key in storage.values if photo in key] == []


async def test_a_rematch_has_the_deck_as_it_is_and_is_dealt_as_a_new_lesson_is(ours):
    await ours.save(card("a", "sad"))
    table = await lesson_with_teams(ours)
    await ours.act(table, "answer sad", "next", "roll", "reveal")
    await command(ours, table, "end")
    await ours.save(card("a", "sad"), card("b", "sad"), revision=1)
    again = {**table, "code": (await command(ours, table, "rematch"))["rematch"]}
    record = await ours.host.ask(f"GET {TABLE}/record", again["token"], code=again["code"])
    options = record["options"]
    assert (options["seen"], options["missed"]) == (["a"], [[], ["a"], [], [], []])
    assert [one["id"] for one in record["content"]["cards"]] == ["a", "b"]

    await command(ours, again, "end")
    await ours.ask("DELETE /decks/{deck}", deck="mine")
    assert await refusal(command(ours, again, "rematch")) == (409, "deck_is_gone")


async def test_a_lesson_that_names_no_deck_is_played_again_while_its_photos_are_kept(ours):
    await ours.make_deck()
    table = await ours.teach(seats=[{"name": "Ana"}])
    record = await ours.host.ask(f"GET {TABLE}/record", table["token"], code=table["code"])
    del record["lesson"]
    body = {"record": record, "step": 0, "seats": [{"name": "Ana"}]}
    table = await ours.host.ask("POST /api/records/play-on", ours.key, body)
    await command(ours, table, "end")
    again = {**table, "code": (await command(ours, table, "rematch"))["rematch"]}
    await command(ours, again, "end")
    await ours.ask("DELETE /decks/{deck}", deck="mine")
    assert await refusal(command(ours, again, "rematch")) == (409, "deck_is_gone")
