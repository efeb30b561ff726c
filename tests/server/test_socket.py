import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.sockets import socket_to
from tests.support.tables import ANA, BEN, BOT, OPEN

ROLL = {"id": "a", "seen": 1, "seat": 0, "action": "roll"}


def test_the_first_update_has_the_present_and_the_story(server):
    host = server.create(ANA, BEN)
    rolled = host.play()
    with socket_to(host) as line:
        assert (line.first["seq"], line.first["offers"]) == (2, rolled["offers"])
        assert line.first["story"][-1] == rolled["events"][0]


def test_a_move_is_answered_and_broadcast_with_its_events(server):
    host = server.create(ANA, BEN)
    with socket_to(host) as player, socket_to(host.with_token(None)) as watcher:
        answer, seen = player.ask(ROLL), watcher.hear()
        assert (answer["id"], answer["seq"], answer["events"][0]["key"]) == ("a", 2, "rolled")
        assert (seen["view"], seen["events"]) == (answer["view"], answer["events"])
        assert (seen["id"], seen["offers"]) == (None, [])
        assert player.ask(ROLL) == answer == host.post("actions", **ROLL).json()


def test_a_bots_moves_arrive_unasked(server):
    host = server.create(OPEN, BOT)
    with socket_to(host) as line:
        line.ask({"type": "seat", "id": 1, "seat": 0, "bot": "steady"})
        seqs = [line.hear()["seq"] for _ in range(5)]
    assert seqs == [3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("message", "error", "answered_id"),
    [
        ("{", "malformed", None),
        (b"\xff", "malformed", None),
        ("[" * 10_000, "malformed", None),
        ("x" * 100_000, "too_large", None),
        ({"type": "dance", "id": "a"}, "unknown_type", "a"),
        ({**ROLL, "seen": None}, "malformed", "a"),
        ({**ROLL, "seen": 0}, "stale", "a"),
        ({**ROLL, "action": "hole 3"}, "roll_first", "a"),
    ],
    ids=range(8),
)
def test_every_bad_message_is_answered_and_the_socket_goes_on(server, message, error, answered_id):
    with socket_to(server.create(ANA, BEN)) as line:
        refusal = line.ask(message)
        assert (refusal["type"], refusal["error"], refusal["id"]) == ("refusal", error, answered_id)
        assert line.ask({"type": "ping"}) == {"type": "pong"}
        assert line.ask(ROLL)["seq"] == 2


def test_a_watcher_cannot_act(server):
    with socket_to(server.create(ANA, BEN).with_token(None)) as line:
        assert line.ask(ROLL)["error"] == "no_token"


def test_a_wrong_token_is_told_so_before_the_socket_closes(server):
    with socket_to(server.create(ANA, BEN).with_token("forged")) as line:
        assert line.first["error"] == "wrong_token"
        with pytest.raises(ConnectionClosed):
            line.hear()


def test_an_open_socket_loses_a_seat_that_is_handed_over(server):
    host = server.create(OPEN, BEN)
    with socket_to(host.join("Ana")) as line:
        host.post("seats", id=1, seat=0, here=True)
        update = line.hear()
        assert (update["you"]["seats"], update["offers"]) == ([], [])
        assert line.ask({**ROLL, "seen": update["seq"]})["error"] == "wrong_token"


def test_a_burst_of_messages_is_answered_in_order(server):
    """Some take the shortcut, and some (too many at once) the ordinary way."""
    ids = [f"é{number}" if number % 70 == 69 else f"e{number}" for number in range(200)]
    with socket_to(server.create(ANA, BEN)) as line:
        for number, name in enumerate(ids):
            message = {"type": ("pause", "resume")[number % 2], "id": name}
            line.socket.send(json.dumps(message, ensure_ascii=False))
        answers = [line.hear() for _ in ids]
    assert [(one["type"], one["id"]) for one in answers] == [("update", name) for name in ids]
