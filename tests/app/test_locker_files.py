"""A locker's backup, and its restoring."""

import pytest

from tests.support.archives import parts_of, with_index, with_part, zipped
from tests.support.classroom import child
from tests.support.hosts import refusal

pytestmark = pytest.mark.anyio

SAVE, RESTORE = "GET /backup", "POST /backup"
NOTHING = {"decks": 0, "children": 0, "lessons": 0}


async def work_a_term(grown_up):
    await grown_up.make_deck()
    built_in = (await grown_up.decks())[0]
    built_in["deck"]["cards"][3]["hidden"] = True
    await grown_up.ask("PUT /decks/{deck}", built_in, deck=built_in.pop("id"))
    children = [child("ana", groups=["Owls"], targets=["sad"]), child("ben")]
    await grown_up.ask("POST /children", {"children": children})
    table = await grown_up.teach("roll", "accept", children=["ana", "ben"])
    (game,) = await grown_up.ask("GET /notes")
    (answer,) = game["children"][0]["answers"]
    corrections = {answer["seq"]: {"result": "alone", "said_why": True}}
    remarks = {"comment": "A good day.", "corrections": corrections}
    route = "POST /children/{child}/lessons/{lesson}"
    await grown_up.ask(route, remarks, child="ana", lesson=table["code"])
    return table


async def everything(grown_up):
    answers = [await grown_up.ask(f"GET {path}") for path in ("/notes", "/children")]
    return await grown_up.decks(), await grown_up.deck_file(), answers


async def test_another_host_gets_everything_but_the_key_and_the_tables(ours, theirs, storage):
    table = await work_a_term(theirs)
    backup = await theirs.ask(SAVE)
    assert theirs.key.encode() not in parts_of(backup)["locker.json"]
    assert await ours.ask(RESTORE, backup) == {"decks": 1, "children": 2, "lessons": 1}
    assert await everything(ours) == await everything(theirs)
    assert (await ours.ask("GET /notes"))[0]["children"][0]["comment"] == "A good day."
    assert (await refusal(ours.host.ask("GET /api/tables/{code}", code=table["code"])))[0] == 404

    before = dict(storage.values)
    assert await ours.ask(RESTORE, backup) == await theirs.ask(RESTORE, backup) == NOTHING
    assert storage.values == before


async def test_what_is_here_stays_beside_the_backups(ours, theirs):
    await work_a_term(theirs)
    await ours.save(name="Ours")
    await ours.ask("POST /children", {"children": [child("ana", "Annie"), child("cy")]})
    for _ in range(2):
        await ours.ask(RESTORE, await theirs.ask(SAVE))
    assert [saved["deck"]["name"] for saved in (await ours.decks())[1:]] == ["Mine", "Ours"]
    roster = await ours.ask("GET /children")
    assert [entry["child"]["nickname"] for entry in roster] == ["Annie", "Ben", "Cy"]


async def test_a_deleted_child_comes_back_neither_here_nor_where_a_later_backup_went(ours, theirs):
    await work_a_term(theirs)
    with_ana = await theirs.ask(SAVE)
    await theirs.ask("DELETE /children/{child}", child="ana")
    await ours.ask(RESTORE, await theirs.ask(SAVE))
    for grown_up in (ours, theirs):
        assert await grown_up.ask(RESTORE, with_ana) == NOTHING
        index = parts_of(await grown_up.ask(SAVE))["locker.json"]
        assert [word in index for word in (b"Ben", b"Ana", b"good day")] == [True, False, False]


def changed(*path, to):
    def change(index):
        place = index["locker"]
        for step in path[:-1]:
            place = place[step]
        place[path[-1]] = to

    return lambda it: with_index(it, change)


SPOILT = {
    "a record": (lambda _: b'{"format": 1}', "not_that_file"),
    "a deck's": (lambda _: zipped({"deck.json": "{}"}), "opens_elsewhere"),
    "cut short": (lambda it: it[: len(it) // 2], "file_damaged"),
    "newer": (lambda it: with_part(it, "locker", '{"format": 2}'), "file_is_newer"),
    "a bomb": (lambda it: with_part(it, "locker", bytes(65 * 2**20)), "part_too_large"),
    "a bad recording": (lambda it: with_part(it, "recordings", b"RIFF"), "unusable_media"),
    "photos left out": (changed("photos", to=[]), "file_damaged"),
    "no date": (changed("notes", 0, "started_ms", to=2**60), "file_damaged"),
    "no code": (changed("notes", 0, "code", to="\0"), "file_damaged"),
    "no id": (changed("notes", 0, "children", 0, "id", to=None), "file_damaged"),
    "long id": (changed("notes", 0, "children", 0, "id", to="a" * 99), "file_damaged"),
    "no name": (changed("children", 1, "nickname", to=" "), "name_is_empty"),
}


@pytest.mark.parametrize(("spoil", "error"), SPOILT.values(), ids=SPOILT)
async def test_nothing_is_taken_from_a_bad_file(ours, theirs, storage, spoil, error):
    await work_a_term(theirs)
    before = dict(storage.values)
    assert await refusal(ours.ask(RESTORE, spoil(await theirs.ask(SAVE)))) == (400, error)
    assert storage.values == before
