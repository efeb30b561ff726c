import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin

import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st

import spacetable
from tests.support.mutation import mutations
from tests.support.sos import pack
from tests.support.sos_player import good_action
from tests.support.tables import ANA, BEN, BOT, OPEN

ROLL = {"id": "a", "seen": 1, "seat": 0, "action": "roll"}
NEW = {"game": "sos", "options": {}, "seats": [ANA, BEN]}


def assert_refused(answer, status, error, words):
    assert (answer.status_code, answer.json()["error"]) == (status, error)
    assert words in answer.json()["message"]


def test_a_whole_game_is_played_over_http_and_its_record_replays(server):
    host = server.create(ANA, OPEN)
    players = [host, host.join("Ben")]
    while (update := host.look())["outcome"] is None:
        (seat,) = update["actors"]
        players[seat].play({"seat": seat, "action": good_action(server, host.code)})
    record = host.with_token(None).get("/record")
    assert record.json()["moves"][10][:2] == [0, "roll"]
    match = spacetable.replay(spacetable.Record.from_json(record.content))
    assert list(match.state.outcome.winners) == update["outcome"]["winners"]


def test_a_code_without_a_token_lets_one_watch(server):
    host = server.create(ANA, BEN)
    update = host.with_token(None).look()
    assert (update["seq"], update["view"], update["offers"]) == (1, host.look()["view"], [])


@pytest.mark.parametrize(
    ("changes", "status", "error", "words"),
    [
        ({"action": "move A 4"}, 422, "roll_first", "Roll the die first."),
        ({"seat": 1}, 422, "not_your_turn", "It is Ana's turn."),
        ({"seat": 2}, 403, "not_your_seat", "Bolt's seat"),
        ({"seat": 9}, 400, "unknown_seat", "The seats are 0, 1, 2"),
        ({"seen": 0}, 409, "stale", "moved on"),
        ({"seen": "1"}, 400, "malformed", "Expected `int`, got `str` - at `seen`"),
        ({"id": ""}, 400, "malformed", "`id`"),
        ({"extra": 1}, 400, "malformed", "unknown field `extra`"),
        ({"action": "x" * 20_000}, 413, "too_large", "limit of 16 kB"),
    ],
)
def test_a_bad_action_names_its_cause_and_changes_nothing(server, changes, status, error, words):
    host = server.create(ANA, BEN, BOT)
    before = host.look()
    assert_refused(host.post("actions", **{**ROLL, **changes}), status, error, words)
    assert host.look() == before


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"null", b'{"id": "\xff"}', b'{"id": "\\ud800"}', b"[" * 10_000]
)
@pytest.mark.parametrize("route", ["actions", "join", "claim"])
def test_what_is_not_the_right_json_is_malformed(server, route, body):
    host = server.create(ANA, OPEN)
    answer = server.http.post(f"{host.path}/{route}", content=body, headers=host.headers)
    assert_refused(answer, 400, "malformed", "malformed")


def test_a_body_with_no_stated_length_is_limited_too(server):
    answer = server.http.post("/api/tables", content=iter([b" " * 100_000] * 15))
    assert_refused(answer, 413, "too_large", "1400 kB")


def test_a_missing_or_wrong_token_is_refused(server):
    host, other = server.create(ANA, BEN), server.create(ANA, BEN)
    assert_refused(host.with_token(None).post("actions", **ROLL), 401, "no_token", "needs a token")
    stranger = host.with_token(other.token)
    for answer in (stranger.post("actions", **ROLL), stranger.get(), stranger.get("/record")):
        assert_refused(answer, 401, "wrong_token", "holds no seat")
    answer = server.http.get(host.path, headers={"Authorization": host.token})
    assert_refused(answer, 401, "not_bearer", "Bearer")


@pytest.mark.parametrize(
    ("changes", "error", "words"),
    [
        ({"game": "chess"}, "unknown_game", "The games are: sos"),
        ({"options": {"speed": 1}}, "no_options", '"speed"'),
        ({"options": {"content": "/etc/hostname"}}, "no_options", '"content"'),
        ({"seats": [ANA]}, "bad_players", "2, 3, 4"),
        ({"seats": [ANA, {"bot": "oracle"}]}, "unknown_bot", "random, gentle, steady"),
        ({"seats": [ANA, {"name": "x" * 41}]}, "name_too_long", "40"),
        ({"content": pack(faces=["9"])}, "bad_field", "die.faces[0]"),
        ({"settings": {"bot_pause_ms": -1}}, "malformed", "bot_pause_ms"),
    ],
)
def test_a_bad_new_table_names_its_cause(server, changes, error, words):
    assert_refused(server.http.post("/api/tables", json={**NEW, **changes}), 400, error, words)


def test_content_is_a_packs_fields_or_text_and_never_a_path(server, tmp_path):
    text = spacetable.load("sos").default_pack().replace('"hole1"', '"hole3"')
    for content in (pack(faces=["hole3"]), text):
        die = server.create(ANA, BEN, content=content).look()["view"]["board"]["die"]
        assert die[0] == {"steps": 3, "hazard": "hole"}
    (tmp_path / "pack.toml").write_text(text)
    answer = server.http.post("/api/tables", json={**NEW, "content": str(tmp_path / "pack.toml")})
    assert_refused(answer, 400, "bad_pack", "content")


@given(st.data())
def test_no_damaged_request_is_a_server_fault(server, data):
    good = {**NEW, "content": pack(), "settings": {"bot_pause_ms": 5}}
    answer = server.http.post("/api/tables", content=json.dumps(data.draw(mutations(good))))
    assert answer.status_code == 201 or (answer.status_code == 400 and answer.json()["message"])


def test_unknown_tables_routes_and_methods_are_refused_in_the_same_form(server):
    assert_refused(server.http.get("/api/tables/NOSUCH"), 404, "unknown_table", "NOSUCH")
    assert_refused(server.http.get("/api/tables/%00"), 404, "no_route", "\\x00")
    for path in ("/api/tables/NOSUCH/live", "/api//tables/NOSUCH/live/"):
        assert_refused(server.http.get(path), 404, "no_route", path)
    assert_refused(server.http.get("/api/nothing"), 404, "no_route", "/api/nothing")
    assert_refused(server.http.get("/assets/..%2f..%2fapp.py"), 404, "no_route", "nothing at")
    assert_refused(server.http.delete("/api/tables"), 405, "wrong_method", "DELETE")


def test_eight_joins_at_once_fill_three_seats(server):
    host = server.create(ANA, OPEN, OPEN, OPEN).with_token(None)
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda name: host.post("join", name=name), "abcdefgh"))
    assert sorted(answer.json()["seat"] for answer in answers if answer.is_success) == [1, 2, 3]
    assert [answer.status_code for answer in answers].count(409) == 5


def test_every_command_has_its_route(server):
    host = server.create(ANA, BEN)
    assert host.post("pause", id=1).json()["status"] == "paused"
    assert host.post("resume", id=2).json()["status"] == "playing"
    assert host.post("undo", id=3, seen=3, seat=0).json()["error"] == "nothing_to_undo"
    assert host.post("seats", id=4, seat=1, bot="gentle").json()["seats"][1]["bot"] == "gentle"
    secret = host.post("invitations", to=1).json()["secret"]
    assert host.with_token(None).post("claim", secret=secret).json()["seat"] == 1
    assert host.post("end", id=5).json()["status"] == "ended"
    rematch = host.post("rematch", id=6).json()["rematch"]
    assert server.http.get(f"/api/tables/{rematch}").json()["status"] == "playing"


@pytest.mark.parametrize("path", ["/", "/t/ABC123", "/t/ABC123/", "/t/ABC123?from=a/b"])
def test_a_page_finds_its_files_under_any_path_prefix(server, path):
    page = server.http.get(path)
    base = urljoin(f"/games/space{path}", re.search('<base href="(.*?)"', page.text)[1])
    assert base == "/games/space/"
    script = server.http.get(re.search('src="(.*?)"', page.text)[1])
    assert script.headers["content-type"].startswith("text/javascript")
    assert "immutable" in script.headers["cache-control"]
    assert page.headers["cache-control"] == "no-store"


def test_the_qr_code_holds_the_link(server):
    link = "http://192.168.1.5:7227/t/CD2FH6"
    rows = server.http.post("/api/qr", json={"text": link}).json()["rows"]
    expected = segno.make_qr(link, encoding="utf-8", error="M").matrix
    assert [row[4:-4] for row in rows[4:-4]] == ["".join(map(str, row)) for row in expected]


def test_the_health_check_answers(server):
    assert server.http.get("/healthz").status_code == 200
