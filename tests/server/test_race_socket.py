import json

from websockets.sync.client import connect

from tests.support.dice import Race
from tests.support.staging import stage
from tests.support.tables import ANA, BEN


def hear_until(socket, kind):
    while (message := json.loads(socket.recv(timeout=20)))["type"] != kind:
        pass
    return message


def test_over_http_a_start_and_a_throw_are_answered_once_they_have_happened(server):
    table = server.create(
        ANA, BEN, game="rocket-roll", settings={"countdown_ms": 20, "tumble_ms": 20}
    )
    assert table.play()["view"]["is_racing"]
    assert 0 not in table.play()["view"]["cups"][0]["dice"]
    refusal = table.post("actions", id="a", seen=3, seat=1, action="call")
    assert (refusal.status_code, refusal.json()["error"]) == (409, "false_start")


def test_a_socket_is_probed_and_can_grab_while_its_throw_is_held(server):
    race = Race("space-race", 3, variant="silent").do(0, "start").throw(0, 6666).do(0, "grab")
    table = stage(server, [ANA, BEN, {"name": "Cy"}], race, tumble_ms=10_000)
    with connect(table.socket_url, proxy=None) as socket:
        socket.send(json.dumps({"token": table.token}))
        socket.send(json.dumps({"type": "echo", "number": hear_until(socket, "probe")["number"]}))
        for action in ("roll 1234", "grab"):
            socket.send(json.dumps({"id": action, "seen": 1, "seat": 1, "action": action}))
        assert hear_until(socket, "throwing")["seat"] == 1
        assert hear_until(socket, "update")["id"] == "grab"


def test_an_option_that_does_not_exist_lists_the_choices(server):
    body = {"game": "space-race", "seats": [ANA, BEN], "options": {"variant": "loud"}}
    assert "classic, dash, silent" in server.http.post("/api/tables", json=body).json()["message"]
