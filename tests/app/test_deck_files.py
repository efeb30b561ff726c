"""A deck as one file."""

import io
import tracemalloc
from zipfile import ZIP_BZIP2

import pytest
from PIL import Image

from spacetable.classroom import limits, stored_decks
from spacetable.classroom.files import archive, deck_file
from spacetable.engine.documents import MEGABYTE
from tests.support.archives import parts_of, tone, understated, with_index, with_part, zipped
from tests.support.classroom import card, sideways_photo
from tests.support.hosts import refusal
from tests.support.tables import ANA

pytestmark = pytest.mark.anyio

OPEN = "POST /deck-files"


async def test_a_deck_arrives_whole_and_once_and_with_no_child(ours, theirs, storage):
    saved = await theirs.make_deck()
    await theirs.teach("roll", "accept", seats=[ANA])
    file = await theirs.deck_file()
    assert b"Ana" not in b"".join(parts_of(file).values())
    added = await ours.ask(OPEN, file)
    assert (added["revision"], added["deck"]) == (1, saved["deck"])
    assert await ours.deck_file(added["id"]) == file
    before = dict(storage.values)
    assert await ours.ask(OPEN, file) == added
    assert storage.values == before
    assert await theirs.ask(OPEN, file) == saved


async def test_a_deck_that_has_been_changed_since_is_kept_beside_the_files(ours, theirs):
    await theirs.make_deck()
    first = await ours.ask(OPEN, file := await theirs.deck_file())
    draft = {"revision": 1, "deck": first["deck"] | {"name": "Changed"}}
    changed = await ours.ask("PUT /decks/{deck}", draft, deck=first["id"])
    again = await ours.ask(OPEN, file)
    assert (await ours.decks())[1:] == [changed, again]
    assert again["deck"] == first["deck"]


async def test_the_built_in_cards_become_a_deck_of_ones_own(ours):
    added = await ours.ask(OPEN, await ours.deck_file("built-in"))
    built_in, own = await ours.decks()
    assert (own, own["deck"]) == (added, built_in["deck"])


def hiding_a_place(jpeg, where):
    place = b"12 Secret Street"
    comment = b"\xff\xfe" + (len(place) + 2).to_bytes(2) + place
    return {
        "comment": jpeg[:20] + comment + jpeg[20:],
        "before the end": jpeg[:-2] + comment + jpeg[-2:],
        "after the end": jpeg + place,
        "exif": sideways_photo(),
        "png": sideways_photo("PNG"),
    }[where]


@pytest.mark.parametrize("where", ["comment", "before the end", "after the end", "exif", "png"])
async def test_a_photo_that_was_put_into_the_file_is_prepared_and_replaces_none(ours, where):
    photo = await ours.add_photo()
    await ours.save(card("a", "sad", picture=f"photo:{photo}"))
    jpeg = await ours.ask("GET /photos/{photo}", photo=photo)
    other = io.BytesIO()
    Image.new("RGB", (200, 300), "blue").save(other, "JPEG")
    file = with_part(await ours.deck_file(), "photos", hiding_a_place(other.getvalue(), where))
    added = await ours.ask(OPEN, file)
    assert await ours.ask(OPEN, file) == added
    new_photo = added["deck"]["cards"][0]["picture"].removeprefix("photo:")
    stored = await ours.ask("GET /photos/{photo}", photo=new_photo)
    assert b"Secret" not in stored
    with Image.open(io.BytesIO(stored)) as image:
        assert (image.format, image.size) == ("JPEG", (200, 300))
    assert await ours.ask("GET /photos/{photo}", photo=photo) == jpeg


def first_card(**fields):
    return lambda it: with_index(it, lambda index: index["deck"]["cards"][0].update(fields))


def swollen(file):
    """Its recording unpacks to 50 MB."""
    return with_part(file, "recordings", bytes(50 * MEGABYTE))


SPOILT = {
    "empty": (lambda _: b"", "not_that_file"),
    "a photo": (lambda _: sideways_photo(), "not_that_file"),
    "a workbook": (lambda _: zipped({"xl/workbook.xml": ""}), "not_that_file"),
    "a locker's": (lambda _: zipped({"locker.json": "{}"}), "opens_elsewhere"),
    "a device's": (lambda _: zipped({"backup.json": "{}"}), "opens_elsewhere"),
    "cut at its end": (lambda it: it[:-1], "file_damaged"),
    "cut at its start": (lambda it: it[:60], "file_damaged"),
    "a byte changed": (lambda it: it[:-900] + b"??" + it[-898:], "file_damaged"),
    "no photo": (lambda it: with_part(it, "photos", None), "file_damaged"),
    "no JSON": (lambda it: with_part(it, "deck", "[" * 100_000), "file_damaged"),
    "newer": (lambda it: with_part(it, "deck", '{"format": 2, "deck": 1}'), "file_is_newer"),
    "a vast index": (lambda it: with_part(it, "deck", " " * 10 * MEGABYTE), "part_too_large"),
    "a vast recording": (swollen, "part_too_large"),
    "a false size": (lambda it: understated(swollen(it), 10), "file_damaged"),
    "a false total": (lambda it: understated(it, 2**31), "file_holds_too_much"),
    "bzip2": (lambda it: zipped(parts_of(it), ZIP_BZIP2), "file_damaged"),
    "a vast list": (
        lambda it: zipped(parts_of(it) | {f"{n:060000}": "" for n in range(20)}),
        "file_damaged",
    ),
    "a bad photo": (lambda it: with_part(it, "photos", b"<svg/>"), "unusable_media"),
    "a bad recording": (lambda it: with_part(it, "recordings", tone()[:99]), "unusable_media"),
    "a path": (first_card(voice="../../secret"), "file_damaged"),
    "a long text": (first_card(why="a" * 501), "text_too_long"),
}


@pytest.mark.parametrize(("spoil", "error"), SPOILT.values(), ids=SPOILT)
async def test_nothing_is_taken_from_a_bad_file_and_no_bomb_goes_off(
    ours, theirs, storage, spoil, error
):
    await theirs.make_deck()
    file, before = spoil(await theirs.deck_file()), dict(storage.values)
    tracemalloc.start()
    try:
        assert await refusal(ours.ask(OPEN, file)) == (400, error)
        _, most_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most_bytes < 20 * MEGABYTE
    assert storage.values == before


@pytest.mark.parametrize(
    ("module", "limit", "error"),
    [(stored_decks, "MOST_DECKS", "too_many_decks"), (limits, "MOST_PHOTOS", "too_many_photos")],
)
async def test_a_locker_with_too_little_room_keeps_none_of_it(
    ours, theirs, storage, monkeypatch, module, limit, error
):
    await theirs.make_deck()
    await ours.save()
    file, before = await theirs.deck_file(), dict(storage.values)
    monkeypatch.setattr(module, limit, 1)
    assert await refusal(ours.ask(OPEN, file)) == (409, error)
    assert storage.values == before


async def test_no_file_is_made_that_would_be_too_large_to_open(ours, monkeypatch):
    await ours.make_deck()
    monkeypatch.setattr(deck_file, "DECK", archive.DECK._replace(largest_mb=0))
    assert await refusal(ours.deck_file()) == (400, "too_much_to_save")
