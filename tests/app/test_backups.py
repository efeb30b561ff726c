"""A device's backup, and its merging into another."""

import io
from contextlib import AsyncExitStack
from zipfile import ZipFile

import pytest

from spacetable.app import App
from spacetable.store.key_value import KeyValueStore
from spacetable.store.memory import MemoryStorage
from tests.support.archives import tone, understated, with_index, with_part, zipped
from tests.support.classroom import card, sideways_photo
from tests.support.hosts import InProcess, Refused
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.anyio

TABLE, CLASSROOM = "/api/tables/{code}", "/api/classroom"


class Tablet(InProcess):
    def __init__(self):
        self.storage = MemoryStorage()
        super().__init__(App(KeyValueStore(self.storage)))
        self.keys = []

    @property
    def key(self):
        return next(iter(self.keys), None)

    async def teach(self, situation="About a."):
        """A deck with a photo and a recording, and a lesson with it."""
        self.keys = self.keys or [(await self.ask(f"POST {CLASSROOM}/keys"))["key"]]
        photo = (await self.ask(f"POST {CLASSROOM}/photos", self.key, sideways_photo()))["id"]
        voice = (await self.ask(f"POST {CLASSROOM}/recordings", self.key, tone()))["id"]
        cards = [card("a", "sad", situation=situation, picture=f"photo:{photo}", voice=voice)]
        draft = {"revision": 0, "deck": {"name": "Mine", "cards": cards}}
        await self.ask(f"PUT {CLASSROOM}/decks/{{deck}}", self.key, draft, deck="mine")
        lesson = {"seats": [ANA, BEN], "deck": "mine"}
        table = await self.ask(f"POST {CLASSROOM}/tables", self.key, lesson)
        await self.move(table, times=6)
        return table

    async def move(self, table, times=1, name="move"):
        for _ in range(times):
            now = await self.ask(f"GET {TABLE}", table["token"], code=table["code"])
            offer, seq = now["offers"][0], now["seq"]
            move = {"id": f"{name}{seq}", "seen": seq} | {k: offer[k] for k in ("seat", "action")}
            await self.ask(f"POST {TABLE}/actions", table["token"], move, code=table["code"])

    async def seq(self, code):
        return (await self.ask(f"GET {TABLE}", code=code))["seq"]

    async def situations(self):
        decks = (await self.ask(f"GET {CLASSROOM}", self.key))["decks"][1:]
        return sorted(saved["deck"]["cards"][0]["situation"] for saved in decks)

    async def notes(self):
        return await self.ask(f"GET {CLASSROOM}/notes", self.key)

    async def delete(self, name):
        await self.ask(f"POST {CLASSROOM}/notes/forget", self.key, {"name": name})

    async def backup(self):
        return await self.ask("POST /api/backup", body={"keys": self.keys, "entries": {"a": "1"}})

    async def merge(self, backup):
        merged = await self.ask("POST /api/backup/merge", self.key, backup)
        self.keys += merged["keys"]
        return merged


@pytest.fixture
async def tablets():
    made = Tablet(), Tablet()
    async with AsyncExitStack() as stack:
        for tablet in made:
            await stack.enter_async_context(tablet.app)
        yield made


async def test_an_empty_device_gets_everything_and_a_second_merge_adds_nothing(tablets):
    old, new = tablets
    lesson = await old.teach()
    built_in = (await old.ask(f"GET {CLASSROOM}", old.key))["decks"][0]
    built_in["deck"]["cards"][3]["hidden"] = True
    await old.ask(f"PUT {CLASSROOM}/decks/{{deck}}", old.key, built_in, deck=built_in.pop("id"))
    merged = await new.merge(backup := await old.backup())
    assert (merged["games"], merged["decks"], merged["remembered"]) == (1, 1, {"a": "1"})
    decks = [(await one.ask(f"GET {CLASSROOM}", old.key))["decks"] for one in tablets]
    assert decks[0] == decks[1]
    route = f"GET {CLASSROOM}/decks/{{deck}}/file"
    assert await new.ask(route, old.key, deck="mine") == await old.ask(route, old.key, deck="mine")
    assert await new.notes() == await old.notes() != []
    before = dict(new.storage.values)
    await new.merge(backup)
    assert new.storage.values == before
    await new.move(lesson)


async def test_a_device_in_use_keeps_its_own_and_shows_both_under_its_key(tablets):
    old, new = tablets
    await old.teach("Theirs.")
    await new.teach("Ours.")
    for _ in range(2):
        await new.merge(await old.backup())
    assert (len(new.keys), len(await new.notes())) == (1, 2)
    assert await new.situations() == ["Ours.", "Theirs."]


async def test_a_game_goes_as_far_as_it_has_got_on_either_and_is_kept_both_ways(tablets):
    old, new = tablets
    table = await old.ask("POST /api/tables", body={"game": "sos", "seats": [ANA, BEN]})
    code, first = table["code"], await old.backup()
    await new.merge(first)
    assert await new.seq(code) == 1
    await old.move(table, times=2)
    await new.merge(await old.backup())
    await new.merge(first)
    assert await new.seq(code) == 3

    await new.move(table, name="here")
    await old.move(table, times=2, name="there")
    copy = (await new.merge(await old.backup()))["codes"][code]
    assert (await new.seq(code), await new.seq(copy)) == (4, 5)
    assert (await new.merge(await old.backup()))["games"] == 0
    await new.move({**table, "code": copy})


async def test_a_deleted_child_does_not_come_back_and_the_other_keeps_her_notes(tablets):
    old, new = tablets
    await old.teach()
    with_ana = await old.backup()
    await old.delete("Ana")
    await new.merge(await old.backup())
    for tablet in tablets:
        await tablet.merge(with_ana)
        (game,) = await tablet.notes()
        assert [child["name"] for child in game["children"]] == ["Ben"]
        assert b"Ana" not in b" ".join(tablet.storage.values.values())


async def test_a_backup_is_no_way_round_a_key(tablets):
    old, _ = tablets
    await old.teach()
    for keys, lockers in ((old.keys, 0), (["FORGOTTEN"], 1)):
        old.keys = keys
        left_out = await old.ask("POST /api/backup/left-out", body={"keys": keys})
        assert left_out == {"lockers": lockers}
    with ZipFile(io.BytesIO(await old.backup())) as archive:
        assert archive.namelist() == ["backup.json"]
        assert b"Ana" not in archive.read("backup.json")


def without_roster(index):
    del index["lockers"][0]["children"]


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda backup: b"", "not_that_file"),
        (lambda backup: sideways_photo(), "not_that_file"),
        (lambda backup: zipped({"locker.json": "{}"}), "opens_elsewhere"),
        (lambda backup: backup[:-200], "file_damaged"),
        (lambda backup: backup[:-900] + b"??" + backup[-898:], "file_damaged"),
        (lambda backup: with_part(backup, "photos", None), "file_damaged"),
        (lambda backup: with_part(backup, "backup", '{"format": 3}'), "file_is_newer"),
        (lambda backup: with_index(backup, without_roster), "file_damaged"),
        (lambda backup: understated(backup, 2**31), "file_holds_too_much"),
    ],
)
async def test_nothing_is_taken_from_a_bad_file(tablets, spoil, error):
    old, new = tablets
    await old.teach()
    with pytest.raises(Refused) as refused:
        await new.merge(spoil(await old.backup()))
    assert (refused.value.args, new.storage.values) == ((400, error), {})
