"""Hints, replays, reviews and playing on, over HTTP."""

import json

import pytest

import spacetable
from tests.support import sos
from tests.support.between_us import track
from tests.support.server import RemoteTable
from tests.support.sos_player import position
from tests.support.workers import workers_stopped_in

SEATS = [{"name": "Ana"}, {"name": "Ben"}]
GOOD = json.loads(sos.bot_game(2, seed=1).record().to_json())
MOVES = GOOD["moves"]


def send(server, route, record, step=20):
    if isinstance(record, dict):
        record = json.dumps(record)
    if route == "play-on":
        record = f'{{"step": {step}, "seats": {json.dumps(SEATS)}, "record": {record}}}'
    return server.http.post(f"/api/records/{route}", content=record)


def test_a_hint_is_the_engines_own_and_can_be_played(server):
    table = server.create(*SEATS)
    while len((update := table.look())["offers"]) == 1:
        table.play()
    seat = update["actors"][0]
    hint = table.post("hint", seat=seat).json()
    match = position(server, table.code)
    assert hint["message"] == spacetable.hint(match.game, match.state, seat, match.names).message
    assert hint["offer"] in update["offers"]
    assert table.play(hint["offer"])["seq"] == hint["seq"] + 1
    assert table.post("hints", id=1, on=False).json()["hints"] is False
    assert table.post("hint", seat=seat).status_code == 403


def test_play_goes_on_from_a_record_at_a_new_table(server):
    table = RemoteTable(server, **send(server, "play-on", GOOD).json())
    assert table.get("/record").json()["moves"][:20] == MOVES[:20]
    assert table.play()["seq"] == 2


@pytest.mark.parametrize("step", [-1, len(MOVES), 10**30])
def test_play_cannot_go_on_from_beyond_the_game(server, step):
    refusal = send(server, "play-on", GOOD, step).json()
    assert (refusal["status"], refusal["error"]) == (400, "no_such_step")


@pytest.mark.parametrize("route", ["replay", "review", "play-on"])
@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([*MOVES[:30], [0, "fly", 0], *MOVES[30:]], "Step 31 of the record fails"),
        ([*MOVES[:30], [0, 7, 0]], "Step 31 of the record fails: Expected `str`"),
        (MOVES[:1] * 60_000, "Step 50001 of the record fails"),
        (MOVES[:1] * 1_500_000, "The request is larger than the limit"),
    ],
    ids=["illegal", "damaged", "too long", "too large"],
)
def test_a_bad_record_is_refused_with_the_step(server, route, moves, words):
    answer = send(server, route, {**GOOD, "moves": moves})
    assert answer.status_code in (400, 413)
    assert words in answer.json()["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_is_read_however_an_editor_saved_it(server, encoding):
    text = json.dumps({**GOOD, "names": ["Zoë", "Ben"]}, indent=1, ensure_ascii=False)
    assert send(server, "replay", text.encode(encoding)).json()["names"] == ["Zoë", "Ben"]


def test_another_table_plays_on_while_a_review_is_thought_out(own_server):
    game = spacetable.load("between-us", content=track("." * 12, "." * 10, "." * 10))
    slow = json.loads(spacetable.Match(game, seed=1).record().to_json())
    table = own_server.create(*SEATS)
    with workers_stopped_in(own_server, "/api/records/review", slow):
        assert [table.play()["seq"] for _ in range(10)] == list(range(2, 12))
