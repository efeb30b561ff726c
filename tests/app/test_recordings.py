"""A grown-up's voice on a card."""

import pytest

from spacetable.classroom import limits
from tests.support.archives import tone
from tests.support.classroom import card, sideways_photo
from tests.support.grown_up import TABLE, GrownUp
from tests.support.hosts import refusal
from tests.support.tables import ANA

pytestmark = pytest.mark.anyio

GET, UNKNOWN = "GET /recordings/{recording}", (404, "unknown_recording")


async def test_a_recording_keeps_its_samples_and_nothing_else(ours):
    plain, note = tone(), b"LIST\x08\0\0\0Ms Smith"
    size = (len(plain) + len(note) - 8).to_bytes(4, "little")
    noted = b"RIFF" + size + plain[8:36] + note + plain[36:] + b"and more"
    added = await ours.ask("POST /recordings", noted, id="a-long-and-random-id")
    assert await ours.ask(GET, recording=added["id"]) == plain
    assert await ours.ask("POST /recordings", noted, id="a-long-and-random-id") == added
    stranger = await GrownUp.at(ours.host)
    assert await refusal(stranger.ask(GET, recording=added["id"])) == UNKNOWN


@pytest.mark.parametrize(
    ("file", "error"),
    [
        (b"", "not_a_recording"),
        (sideways_photo(), "not_a_recording"),
        (tone()[:30], "not_a_recording"),
        (tone(channels=2), "not_a_recording"),
        (tone(hertz=100), "not_a_recording"),
        (tone()[:-9], "recording_cut_short"),
        (tone(seconds=0), "recording_cut_short"),
        (tone(seconds=30.01, hertz=8000), "recording_too_long"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
async def test_a_bad_recording_is_refused(ours, file, error):
    assert await refusal(ours.ask("POST /recordings", file)) == (400, error)


async def test_a_photo_is_no_recording_and_a_recording_no_photo(ours):
    photo, voice = await ours.add_photo(), await ours.add_recording()
    assert await refusal(ours.ask(GET, recording=photo)) == UNKNOWN
    assert await refusal(ours.ask("GET /photos/{photo}", photo=voice)) == (404, "unknown_photo")
    for fields in ({"voice": photo}, {"picture": f"photo:{voice}"}):
        assert (await refusal(ours.save(card("a", "sad", **fields))))[0] == 400
    never_added = card("a", "sad", voice="v" + "0" * 31)
    assert await refusal(ours.save(never_added)) == (409, "unknown_recording")


async def test_recordings_have_a_limit_of_their_own(ours, monkeypatch):
    monkeypatch.setattr(limits, "MOST_RECORDINGS", 1)
    await ours.add_photo()
    await ours.add_recording()
    assert await refusal(ours.add_recording()) == (409, "too_many_recordings")


async def test_a_code_gives_it_only_while_its_card_shows_and_it_lasts_as_long_as_the_game(ours):
    voice, other = await ours.add_recording(), await ours.add_recording()
    await ours.save(card("a", "sad", voice=voice), card("b", "sad", voice=other, hidden=True))
    table = await ours.teach(seats=[ANA])
    code = table["code"]

    def by_code(recording):
        return ours.host.ask(
            f"GET {TABLE}/recordings/{{recording}}", code=code, recording=recording
        )

    assert await refusal(by_code(voice)) == UNKNOWN
    await ours.act(table, "roll")
    assert (await ours.host.ask(f"GET {TABLE}", code=code))["view"]["card"]["voice"] == voice
    assert await refusal(by_code(other)) == UNKNOWN

    await ours.save(card("a", "sad"), revision=1)
    assert await refusal(ours.ask(GET, recording=other)) == UNKNOWN
    assert await by_code(voice) == tone()
    await ours.host.ask(f"POST {TABLE}/end", table["token"], {"id": "end"}, code=code)
    await ours.ask("DELETE /decks/{deck}", deck="mine")
    assert await refusal(ours.ask(GET, recording=voice)) == UNKNOWN
