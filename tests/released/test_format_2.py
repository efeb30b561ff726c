"""The same tables and locker, as each store and each kind of file first held them."""

import json
from contextlib import AsyncExitStack

import msgspec
import pytest

import spacetable
from spacetable.app import App
from spacetable.store.key_value import KeyValueStore
from spacetable.store.memory import MemoryStorage, MemoryStore
from spacetable.store.sql import SqlStore
from spacetable.table.log import Entry, Setup
from tests.support.classroom import card, child
from tests.support.grown_up import TABLE, GrownUp
from tests.support.hosts import InProcess, refusal
from tests.support.released import (
    FOLDER,
    holds,
    indexed_values,
    load_into_postgresql,
    load_into_sqlite,
)

pytestmark = pytest.mark.anyio

FILES = FOLDER / "format-2"
KEY = "62XW-8898-M2DK-X99P-96WK-KWHC"
DELETED_LESSON = "7W992X"

MARS = "9V6H2P", "KkFeCSBVn3Llpmlm33JWBw8kKBiQxjHD"
REMATCHED = "V9XN62", "M3PjYKXpVeNkdbYcra1WhNE-G303Tosl"
FIRST_GAME = "H8TP2C", "a4oDQ3kNuKwz7fdYxZoasAZFTRhiNpCc"
PUZZLE = "WD8CK6", "h12fiFk4l2kUtbcO4X7dx_gn346gLG-T"
FAILED_BOT = "F9H8H2", "3iY3cQH9tpsUFIwFqDZW1TsjEKlRH1mE"
HOSTS_NEW_PHONE = "FH98TR", "NvuqQiRWzBsOzLt0CiPUeOriNApyRYHY"
TAKEN_OVER = "R2C8DK", "0YiGHXF5j-YSG28WvaB7ELjdje_tjpHA"
LOST_STATION = "C6D6D7", "kmRaHesIYXGcug7jcJY1XQBHNPF3zNbJ"
LESSON = "X869NP", "_kjEt111ZNWQVZU4Ftdz2sZXHOcXvh7c"

SHOWN = {
    MARS: {"seq": 67, "status": "over", "options": {"difficulty": "easy", "start": "ruins"}},
    REMATCHED: {"seq": 20, "options": {"template": 3, "dice": 6}, "rematch": "JW88CP"},
    FIRST_GAME: {"seq": 2, "practice": {"puzzle": None}, "seats": [{}, {"bot": "level-1"}]},
    PUZZLE: {"seq": 1, "practice": {"puzzle": 2, "is_solved": False}},
    FAILED_BOT: {"seq": 4, "seats": [{"bot": "steady"}, {"name": "Cat", "unnamed": True}]},
    HOSTS_NEW_PHONE: {"seq": 5, "you": {"seats": [0], "roles": ["host"]}},
    TAKEN_OVER: {"seq": 3, "you": {"seats": [1], "roles": ["host"]}},
    LOST_STATION: {"seq": 4, "roles": []},
    LESSON: {
        "seq": 14,
        "options": {"route": "short", "whys": True, "calls_home": True, "children": 5},
        "seats": [{"team": [{"name": "Amal"}, {"name": "Di"}]}, {"name": "Ben + Eve"}, {}],
        "languages": [["ar", ""], ["", ""], [""]],
    },
}
DECK = {
    "name": "Sala 4",
    "language": "es",
    "emotions": [{"name": "calma"}],
    "cards": [
        {"situation": "Se cae la torre.", "emotions": ["sad"], "why": "Era suya.", "hidden": False},
        {"situation": "Es la hora de la siesta.", "emotions": ["calma"], "hidden": True},
    ],
}
AMAL = {
    "nickname": "Amal",
    "face": "cat",
    "groups": ["Owls"],
    "targets": ["sad"],
    "merged": ["amal-2"],
    "language": "ar",
}
AMALS_NOTES = {
    "id": "amal",
    "comment": "Tired today.",
    "tallies": [{"emotion": "sad", "alone": 1, "with_clue": 0}],
    "answers": [
        {
            "card": "5eb08fe20fca",
            "result": "with_clue",
            "chance": 0.5,
            "mistaken_for": "happy",
            "said_why": True,
            "correction": {"result": "alone", "said_why": False},
        }
    ],
}


@pytest.fixture
async def empty():
    async with App(MemoryStore()) as app:
        yield InProcess(app)


@pytest.fixture(
    params=["server.sqlite", "server.postgresql", "site.indexeddb", "device.spacetable"]
)
async def host(request, tmp_path):
    path, storage = FILES / request.param, MemoryStorage()
    async with AsyncExitStack() as stack:
        store = KeyValueStore(storage)
        if path.suffix == ".indexeddb":
            storage.values = indexed_values()
        elif path.stem == "server":
            store = SqlStore(
                load_into_sqlite(path, tmp_path)
                if path.suffix == ".sqlite"
                else load_into_postgresql(path, request.getfixturevalue("postgresql"))
            )
            stack.push_async_callback(store.close)
        host = InProcess(await stack.enter_async_context(App(store)))
        if path.stem == "device":
            merged = await host.ask("POST /api/backup/merge", body=path.read_bytes())
            assert merged["keys"] == [KEY]
        yield host


async def look(host, table, route=""):
    code, token = table
    return await host.ask(f"GET {TABLE}{route}", token, code=code)


async def story(host, table):
    code, token = table
    updates = []
    with (await host.app.tables.table(code)).watch(token, updates.append):
        return {event.key: event.params for event in updates[0].story}


async def require_deck(grown_up):
    _, saved = await grown_up.decks()
    assert holds(saved["deck"], DECK)
    card = saved["deck"]["cards"][0]
    photo = await grown_up.ask("GET /photos/{photo}", photo=card["picture"].removeprefix("photo:"))
    voice = await grown_up.ask("GET /recordings/{recording}", recording=card["voice"])
    assert (photo[:2], voice[:4]) == (b"\xff\xd8", b"RIFF")


async def require_locker(grown_up):
    await require_deck(grown_up)
    built_in = (await grown_up.decks())[0]["deck"]
    assert [card["id"] for card in built_in["cards"] if card["hidden"]] == ["grandma-visit"]
    roster = [entry["child"] for entry in await grown_up.ask("GET /children")]
    assert [one["id"] for one in roster] == ["amal", "ben", "cy", "di", "eve"]
    assert holds(roster[0], AMAL)
    (notes,) = await grown_up.ask("GET /notes")
    assert holds(notes["children"][0], AMALS_NOTES)
    deleted = {"children": [child("gone")]}
    assert await refusal(grown_up.ask("POST /children", deleted)) == (404, "unknown_child")


async def test_a_stores_tables_and_locker_open_as_they_were_and_play_on(host):
    await require_locker(GrownUp(host, KEY))
    for table, shown in SHOWN.items():
        assert holds(await look(host, table), shown), table
    (reward,) = await look(host, MARS, "/rewards")
    assert reward["score"] == {"category": "mars.easy.ruins", "points": 3}
    assert (await story(host, FAILED_BOT))["bot_replaced.slow"]["bot"] == "mine"
    assert "station_lost" in await story(host, LOST_STATION)
    # A saved record finds its lesson by this mark.
    assert (await look(host, LESSON, "/record"))[
        "lesson"
    ] == "X869NP EtlkH-a_cIozLQYSeeaVE7NmTdlSSZDI"
    assert await refusal(look(host, (DELETED_LESSON, None))) == (404, "table_deleted")

    for code, token in (FIRST_GAME, PUZZLE, FAILED_BOT, LESSON):
        now = await look(host, (code, token))
        action = now["offers"][0]["action"]
        move = {"id": "on", "seen": now["seq"], "seat": now["actors"][0], "action": action}
        after = await host.ask(f"POST {TABLE}/actions", token, move, code=code)
        assert after["seq"] == now["seq"] + 1


async def test_a_lesson_finds_its_deck_again_and_a_photo_its_size():
    storage = MemoryStorage()
    storage.values = indexed_values("lesson.indexeddb")
    store = KeyValueStore(storage)
    assert await store.in_locker("X76X7T", lambda locker: locker.photo_bytes()) == 2626
    async with App(store) as app:
        host, token = InProcess(app), "JW7EJIv9GeKFS7_wLXnIra5C0vZXx7ii"
        await GrownUp(host, "MN7M-82HV-TR2D-PRKJ-T2P6-HPCX").save(card("b", "sad"), revision=1)
        for command in ("end", "rematch"):
            now = await host.ask(f"POST {TABLE}/{command}", token, {"id": command}, code="9KV678")
        record = await look(host, (now["rematch"], token), "/record")
    assert [one["id"] for one in record["content"]["cards"]] == ["b"]


def test_no_field_of_a_log_is_passed_over():
    """A reader ignores a field that it does not know, so a renamed one would get its default."""
    logs = {key: text for key, text in indexed_values().items() if key[0] == "log"}
    assert len(logs) == 214
    for (_, _, seq), text in logs.items():
        read = msgspec.json.decode(text, type=Entry if int(seq) else Setup)
        assert holds(json.loads(msgspec.json.encode(read)), json.loads(text))


async def test_a_devices_backup_has_what_its_page_had_stored(empty):
    backup = (FILES / "device.spacetable").read_bytes()
    remembered = (await empty.ask("POST /api/backup/merge", body=backup))["remembered"]
    player = json.loads(remembered["player:0l8z0zh0khrgwy0s5jcsz1o3eu58"])
    assert player["bests"] == {"mars.easy.ruins": {"points": 3, "code": "9V6H2P"}}
    assert (remembered["language"], remembered["lesson-minutes"]) == ('"en"', "30")


async def test_a_deck_file_has_its_cards_photo_and_recording(empty):
    grown_up = await GrownUp.at(empty)
    await grown_up.ask("POST /deck-files", (FILES / "deck.spacetable").read_bytes())
    await require_deck(grown_up)


async def test_a_lockers_backup_has_its_decks_children_and_notes(empty):
    grown_up = await GrownUp.at(empty)
    await grown_up.ask("POST /backup", (FILES / "locker.spacetable").read_bytes())
    await require_locker(grown_up)


def test_a_mars_record_keeps_its_start_worths_and_offers():
    match = spacetable.replay(FILES / "mars.json")
    assert (match.game.options.start, match.state.view(0).worth) == ("ruins", 3)
    assert json.dumps(match.record().content).count('"offer": true') == 71


def test_an_emotions_record_keeps_its_route_language_and_voice():
    game = spacetable.replay(FILES / "emotions.json").game
    assert (game.options.route, game.content.short_route.earth) == ("short", 15)
    assert game.content.language == "es"
    assert game.content.cards[0].voice == "vee63332f78617267520b8ebf578642c"
