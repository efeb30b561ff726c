"""A request that makes something, or lets someone in, lands once however often it is sent."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.classroom import Teacher, act, sideways_photo
from tests.support.programs import query
from tests.support.tables import ANA, BEN, OPEN

RANDOM = "a-long-and-random-id"


def test_every_such_request_gets_its_first_answer_again_even_after_a_restart(own_server):
    teacher, table = Teacher(own_server), own_server.create(ANA, BEN, OPEN, OPEN)
    guest, http = table.with_token(None), own_server.http
    secret = table.post("invitations", to=1).json()["secret"]
    record = own_server.create(ANA, BEN).get("/record").json()
    two, photo = {"seats": [ANA, BEN]}, sideways_photo()
    requests = [
        lambda: guest.post("join", name="Cy", id=1),
        lambda: guest.post("claim", secret=secret, id=1),
        lambda: http.post("/api/tables", json={"game": "sos", **two, "id": f"{RANDOM}1"}),
        lambda: http.post(
            "/api/records/play-on", json={"record": record, "step": 0, **two, "id": f"{RANDOM}2"}
        ),
        lambda: http.post("/api/classroom/keys", json={"id": RANDOM}),
        lambda: teacher.ask("POST", "tables", json={**two, "id": f"{RANDOM}3"}),
        lambda: teacher.ask("POST", f"photos?id={RANDOM}", content=photo),
    ]
    with ThreadPoolExecutor(2) as threads:
        pairs = [list(threads.map(lambda send: send(), [one, one])) for one in requests]
    own_server.kill()
    own_server.start()
    for send, (first, at_once) in zip(requests, pairs, strict=True):
        assert first.is_success, first.text
        assert first.json() == at_once.json() == send().json()

    assert [seat["open"] for seat in table.look()["seats"]] == [False, False, False, True]
    assert table.with_token(pairs[0][0].json()["token"]).look()["you"]["seats"] == [2]
    counts = "SELECT count(*) FROM " + " UNION ALL SELECT count(*) FROM ".join(
        ["tables", "lockers", "photos"]
    )
    assert query(own_server.data / "spacetable.db", counts) == [(5,), (2,), (1,)]


def test_two_devices_that_choose_the_same_short_id_get_a_seat_each(server):
    table = server.create(ANA, OPEN, OPEN).with_token(None)
    assert [table.post("join", name=name, id=1).json()["seat"] for name in "BC"] == [1, 2]


def test_a_repeated_join_gets_its_seat_at_a_table_that_it_has_filled(server):
    table = server.create(ANA, OPEN).with_token(None)
    first = table.post("join", name="Ben", id=RANDOM).json()
    assert table.post("join", name="Benjamin", id=RANDOM).json() == first
    assert table.post("join", name="Ben", id=f"{RANDOM}!").json()["error"] == "table_full"


def test_a_used_invitation_lets_nobody_else_in(server):
    table = server.create(ANA, BEN)
    secret, guest = table.post("invitations", to=1).json()["secret"], table.with_token(None)
    assert guest.post("claim", secret=secret, id=RANDOM).is_success
    assert guest.post("claim", secret=secret, id="other").json()["error"] == "bad_invitation"


def test_a_short_id_gives_its_token_to_nobody_once_that_has_been_used(own_server):
    table = own_server.create(OPEN, BEN, ANA)
    secret, guest = table.post("invitations", to=1).json()["secret"], table.with_token(None)
    requests = [
        lambda: guest.post("join", name="Cy", id=1),
        lambda: guest.post("claim", secret=secret, id=1),
    ]
    cy, ben = (table.with_token(send().json()["token"]) for send in requests)
    assert [one.look()["you"]["seats"] for one in (cy, ben)] == [[0], [1]]
    assert [send().json()["error"] for send in requests] == ["id_is_used"] * 2
    act(cy, "roll")
    own_server.kill()
    own_server.start()
    assert requests[0]().json()["error"] == "id_is_used"
    table.post("end", id=1).raise_for_status()
    assert requests[1]().json()["error"] == "id_is_used"


def test_a_lessons_id_gives_its_token_only_with_its_key(server):
    body = {"seats": [ANA, BEN], "id": f"{RANDOM}-of-a-lesson"}
    tokens = {Teacher(server).do("POST", "tables", json=body)["token"] for _ in range(2)}
    tokens.add(server.http.post("/api/tables", json={"game": "sos", **body}).json()["token"])
    assert len(tokens) == 3
