"""The operations give the same answers on every store, over HTTP, and in a browser."""

import pytest

from spacetable.app import App
from spacetable.classroom import limits, stored_decks
from spacetable.engine.documents import MEGABYTE
from spacetable.store.memory import MemoryStore
from spacetable.store.sql import SqlStore
from tests.support.classroom import card, sideways_photo
from tests.support.grown_up import GrownUp
from tests.support.hosts import InProcess, OverHttp, in_browser, refusal, run_job_as_data
from tests.support.tables import ANA, BEN, OPEN

pytestmark = pytest.mark.anyio

TABLE, CLASSROOM = "/api/tables/{code}", "/api/classroom"
SHEET = "VGhlIHRvd2VyIGZhbGxzIGRvd24uLHNhZAo="
IN_BROWSER = pytest.param("browser", marks=pytest.mark.browser)


@pytest.fixture(params=["memory", "sqlite", "postgresql", "http", IN_BROWSER])
async def host(request, tmp_path):
    if request.param == "browser":
        async with in_browser(tmp_path) as browser:
            yield browser
        return
    if request.param == "http":
        yield OverHttp(request.getfixturevalue("server"))
        return
    if request.param == "memory":
        store = MemoryStore()
    elif request.param == "sqlite":
        store = SqlStore(tmp_path / "games.db")
    else:
        store = SqlStore(request.getfixturevalue("postgresql").new_database())
    async with App(store, run_job=run_job_as_data) as app:
        yield InProcess(app)
    if isinstance(store, SqlStore):
        await store.close()


async def play(host, table, choose):
    """To the end, and return the last update."""
    code, token = table["code"], table["token"]
    now = await host.ask(f"GET {TABLE}", token, code=code)
    while now["status"] == "playing":
        offer = await choose(now)
        move = {
            "id": now["seq"],
            "seen": now["seq"],
            "seat": offer["seat"],
            "action": offer["action"],
        }
        now = await host.ask(f"POST {TABLE}/actions", token, move, code=code)
    return now


async def test_a_lesson_goes_from_a_spreadsheet_to_its_notes_and_its_deletion(host):
    key = (await host.ask(f"POST {CLASSROOM}/keys"))["key"]
    sheet = await host.ask(f"POST {CLASSROOM}/sheets", key, {"name": "a.csv", "data": SHEET})
    (row,) = sheet["cards"]
    photo = (await host.ask(f"POST {CLASSROOM}/photos", key, sideways_photo()))["id"]
    cards = [card("a", *row["emotions"], situation=row["situation"], picture=f"photo:{photo}")]
    draft = {"revision": 0, "deck": {"name": "Mine", "cards": cards}}
    await host.ask(f"PUT {CLASSROOM}/decks/{{deck}}", key, draft, deck="mine")
    export = await host.ask(
        f"GET {CLASSROOM}/decks/{{deck}}/{{kind}}", key, deck="mine", kind="csv"
    )
    assert b"The tower falls down." in export

    lesson = await host.ask(f"POST {CLASSROOM}/tables", key, {"seats": [ANA, BEN], "deck": "mine"})
    code, shown = lesson["code"], set()

    async def answer_sad(now):
        offers = {offer["action"]: offer for offer in now["offers"]}
        if "answer sad" in offers and not shown:
            shown.add(await host.ask(f"GET {TABLE}/photos/{{photo}}", code=code, photo=photo))
        return offers.get("answer sad", now["offers"][0])

    assert (await play(host, lesson, answer_sad))["status"] == "over"
    assert shown == {await host.ask(f"GET {CLASSROOM}/photos/{{photo}}", key, photo=photo)}
    (notes,) = await host.ask(f"GET {CLASSROOM}/notes", key)
    assert [child["tallies"][0]["alone"] > 0 for child in notes["children"]] == [True, True]

    await host.ask(f"POST {CLASSROOM}/notes/forget", key, {"name": "ana"})
    assert await refusal(host.ask(f"GET {TABLE}", code=code)) == (404, "table_deleted")
    rows = await host.ask(f"POST {CLASSROOM}/notes/export", key, {"kind": "csv"})
    assert (b"Ben" in rows, b"Ana" in rows) == (True, False)
    await host.ask(f"DELETE {CLASSROOM}/decks/{{deck}}", key, deck="mine")
    gone = host.ask(f"GET {CLASSROOM}/photos/{{photo}}", key, photo=photo)
    assert await refusal(gone) == (404, "unknown_photo")


async def test_a_game_is_played_by_its_hints_reviewed_and_played_on(host):
    track = {"tracks": [{"trunk": "s.", "left": ".o.", "right": ".."}]}
    game = {"game": "between-us", "content": track}
    table = await host.ask("POST /api/tables", body={**game, "seats": [ANA, BEN]})
    code, token = table["code"], table["token"]

    async def follow_hint(now):
        hint = await host.ask(f"POST {TABLE}/hint", token, {"seat": now["actors"][0]}, code=code)
        assert hint["offer"] in now["offers"]
        return hint["offer"]

    (winner,) = (await play(host, table, follow_hint))["outcome"]["winners"]
    record = await host.ask(f"GET {TABLE}/record", code=code)
    review = await host.ask("POST /api/records/review", body=record)
    assert review["points"][-1]["chances"][winner] == 1
    replay = await host.ask("POST /api/records/replay", body=record)
    assert replay["frames"][-1]["step"] == len(record["moves"])
    again = {"record": record, "step": 0, "seats": [ANA, OPEN]}
    next_code = (await host.ask("POST /api/records/play-on", body=again))["code"]
    guest = await host.ask(f"POST {TABLE}/join", body=BEN, code=next_code)
    assert guest["seat"] == 1
    by_guest = host.ask(f"DELETE {TABLE}", guest["token"], code=next_code)
    assert await refusal(by_guest) == (403, "host_only")
    await host.ask(f"DELETE {TABLE}", token, code=code)
    assert await refusal(host.ask(f"GET {TABLE}", code=code)) == (404, "table_deleted")
    assert (await host.ask(f"GET {TABLE}", code=next_code))["status"] == "playing"
    assert sum((await host.ask("POST /api/solve", body=game))["wins"]) == pytest.approx(1)


async def test_a_refused_change_to_a_locker_leaves_it_as_it_was(host):
    key = (await host.ask(f"POST {CLASSROOM}/keys"))["key"]
    save = f"PUT {CLASSROOM}/decks/{{deck}}"
    draft = {"revision": 0, "deck": {"name": "Mine", "cards": [card("a", "sad")]}}
    saved = await host.ask(save, key, draft, deck="mine")
    draft["deck"]["name"] = "Stale"
    assert await refusal(host.ask(save, key, draft, deck="mine")) == (409, "deck_changed")
    assert await refusal(host.ask(save, "wrong", draft, deck="mine")) == (401, "unknown_key")
    assert await refusal(host.ask(save, key, draft, deck="No")) == (400, "malformed")
    assert await refusal(host.ask("POST /api/qr", body=b" " * 20_000)) == (413, "too_large")
    assert (await host.ask(f"GET {CLASSROOM}", key))["decks"][1:] == [saved]


async def test_a_deck_and_a_backup_go_there_and_back_unchanged(host, ours):
    for hosts in ((ours.host, host), (host, ours.host)):
        home, away = [await GrownUp.at(one) for one in hosts]
        saved = await home.make_deck()
        added = await away.ask("POST /deck-files", file := await home.deck_file())
        assert await away.deck_file(added["id"]) == file
        third = await GrownUp.at(home.host)
        await third.ask("POST /backup", await away.ask("GET /backup"))
        assert await third.deck_file(added["id"]) == file
        assert (await third.decks())[1]["deck"] == saved["deck"]


@pytest.mark.parametrize("host", ["memory", "sqlite", "postgresql"], indirect=True)
async def test_a_locker_takes_no_more_than_its_backup_can_hold(host, monkeypatch):
    home, away = await GrownUp.at(host), await GrownUp.at(host)
    photo = await home.add_photo()
    size = len(await home.ask("GET /photos/{photo}", photo=photo))
    monkeypatch.setattr(limits, "ALL_MEDIA_MB", 2.5 * size / MEGABYTE)
    cards = [card("a", "sad", picture=f"photo:{photo}")]
    cards.append(card("b", "sad", picture=f"photo:{await home.add_photo()}"))
    await home.save(*cards)
    assert await refusal(home.add_photo()) == (409, "too_much_media")
    assert (await away.ask("POST /backup", await home.ask("GET /backup")))["decks"] == 1

    monkeypatch.setattr(stored_decks, "ALL_DECKS_MB", 0)
    larger = home.save(*cards, card("c", "sad"), revision=1)
    assert await refusal(larger) == (409, "too_much_in_decks")
    await home.save(cards[0], revision=1)
    await home.add_photo()
