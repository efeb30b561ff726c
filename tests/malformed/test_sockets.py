"""Damaged greetings, messages and frames, at tables with turns and at races."""

import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from spacetable.app.live import MESSAGE_TYPES
from spacetable.games import game_ids, game_type
from tests.support.damage import damaged_bytes, damaged_json, damaged_text
from tests.support.fuzzing import AT_ONCE, excerpt, people, require_refusal, trials
from tests.support.sockets import TableSocket, socket_to

MESSAGES = {
    "action": {"id": "a", "seen": 0, "seat": 0, "action": "roll"},
    "undo": {"id": 1, "seen": 0, "seat": 0},
    "seat": {"id": 2, "seat": 0, "here": True},
    "handicap": {"id": 3, "seat": 0, "handicap": {"tumble_ms": 0, "reach_ms": 0}},
    "dismiss": {"id": 4, "role": "station"},
    "hints": {"id": 5, "on": True},
    "pause": {"id": 6},
    "resume": {"id": 7},
    "end": {"id": 8},
    "rematch": {"id": 9},
    "take_over": {"id": 10},
    "ping": {},
    "echo": {"number": 1},
}
FENCE = {"type": "undo", "id": "fence", "seen": 0, "seat": 99}
"""It is always refused, and only after the commands before it have been looked at."""


def open_table(target, game):
    return target.create(*people(game_type(game).box.min_players), game=game, settings=AT_ONCE)


def heard_after(line, data, is_text=False):
    line.socket.send(data, text=is_text)
    heard = [line.ask(FENCE)]
    while heard[-1].get("id") != "fence":
        heard.append(line.hear())
    return heard[:-1]


def is_an_answer(news):
    return news["type"] == "refusal" or news.get("id") is not None


def test_no_kind_of_message_is_left_out():
    assert MESSAGES.keys() == MESSAGE_TYPES.keys()


@pytest.mark.parametrize("game", game_ids())
@trials(2)
def test_a_damaged_message_is_carried_out_or_changes_nothing(target, game, random):
    table = open_table(target, game)
    with socket_to(table) as line:
        now = line.first
        for number in range(15):
            kind = random.choice([*MESSAGES, *["action"] * 12])
            message = {"type": kind, **MESSAGES[kind]}
            if "seen" in message:
                message["seen"] = now["seq"]
            if kind == "action" and now["offers"]:
                offer = random.choice(now["offers"])
                message |= {"id": f"move-{number}", "seat": offer["seat"]}
                # One in three is sound, so that the game moves on.
                actions = [offer["action"], damaged_text(offer["action"], random)]
                message["action"] = random.choice([*actions, actions[1]])
            is_done = kind == "action" and random.random() < 0.7
            data = json.dumps(message).encode() if is_done else damaged_json(message, random)
            heard = heard_after(line, data, is_text=data.isascii() and random.random() < 0.7)
            # In a race, these wait outside the queue, and the fence overtakes them.
            while kind in ("action", "resume") and not any(map(is_an_answer, heard)):
                heard.append(line.hear())
            target.require_quiet(data)
            before, now = now, table.look()
            for refusal in (one for one in heard if one["type"] == "refusal"):
                require_refusal(refusal, data)
                if refusal["id"] == message.get("id"):
                    assert (now["seq"], now["view"]) == (before["seq"], before["view"]), data


@pytest.fixture(scope="module", params=["sos", "space-race"])
def table(request, target):
    return open_table(target, request.param)


@trials(12)
def test_a_damaged_greeting_is_answered_with_the_table_or_a_refusal(target, table, random):
    data = damaged_json({"type": "hello", "token": table.token}, random)
    with connect(table.socket_url, proxy=None) as socket:
        answer = TableSocket(socket).ask(data)
        if answer["type"] != "update":
            require_refusal(answer, data)
            with pytest.raises(ConnectionClosed):
                socket.recv(timeout=20)
    target.require_quiet(data)


def damaged_frames(random):
    def frame(opcode, payload, is_last=True):
        data = bytearray(Frame(Opcode.BINARY, payload).serialize(mask=random.random() < 0.95))
        data[0] = opcode | 0x80 * is_last
        # A mask comes from the system, so it is taken off again.
        if data[1] & 0x80:
            data[-len(payload) - 4 :] = bytes(4) + payload
        return bytes(data)

    ping = '{"type": "ping", "é": 1}'.encode()
    cut = random.randrange(len(ping))
    first, last = frame(1, ping[:cut], False), frame(0, ping[cut:])
    close = frame(8, random.choice([b"", b"\x03", b"\x03\xe8", b"\x03\xed", b"\x03\xe8\xff"]))
    pieces = [
        *(first, last, first + last, first + frame(9, b"") + last, close, frame(1, ping)),
        first + frame(0, b"", False) * random.choice([3, 1100]) + last,
        frame(random.choice([1, 2]), damaged_bytes(ping, random)),
        frame(1, b'"\xff"'),
        frame(random.randrange(128), random.randbytes(random.choice([0, 2, 126]))),
        frame(random.choice([9, 10]), random.randbytes(4), random.random() < 0.8),
        frame(1, b" " * 20_000),
        b"\x81\xff" + random.choice([2**21, 2**63, 2**64 - 1]).to_bytes(8) + bytes(4),
        damaged_bytes(frame(1, ping), random),
    ]
    return b"".join(random.choices(pieces, k=random.randint(1, 4)))


def send_frames(target, table, data, greets):
    before = table.look()
    with connect(table.socket_url, proxy=None, close_timeout=0.05) as socket:
        if greets:
            TableSocket(socket).ask({"token": table.token})
        with suppress(ConnectionClosed, OSError, TimeoutError):
            socket.socket.sendall(data)
            while True:
                if (news := json.loads(socket.recv(timeout=0.02)))["type"] == "refusal":
                    require_refusal(news, data)
    with socket_to(table) as line:
        assert {"type": "pong"} in heard_after(line, '{"type": "ping"}', is_text=True)
    target.require_quiet(data)
    assert table.look() == before, excerpt(data)


@trials(12)
def test_damaged_frames_change_nothing_and_the_next_socket_works(target, table, random):
    send_frames(target, table, damaged_frames(random), greets=random.random() < 0.8)


@pytest.mark.parametrize("after", [b"", b"\x88\x80\0\0\0\0"], ids=["open", "closing"])
def test_text_that_is_not_utf_8_closes_the_socket_quietly(target, table, after):
    send_frames(target, table, b'\x81\x83\0\0\0\0"\xff"' * 2 + after, greets=True)
