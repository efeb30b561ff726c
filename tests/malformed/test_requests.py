"""Every route, with a damaged body, path, header or method, and HTTP that is broken itself."""

import re
import socket
from base64 import b64encode
from contextlib import suppress
from functools import cached_property
from urllib.parse import quote

import pytest

from spacetable.app import OPERATIONS
from spacetable.server.pages import CLIENT, PAGES
from tests.support.archives import tone
from tests.support.classroom import Teacher, act, card, child, sideways_photo
from tests.support.damage import as_json, damaged_bytes, damaged_json, damaged_text
from tests.support.fuzzing import AT_ONCE, excerpt, people, released, trials

SEATS = [{"name": "Ann", "avatar": "fox", "handicap": {"tumble_ms": 5, "reach_ms": 5}}, {}]
TRACK = {"tracks": [{"trunk": ".", "left": ".o", "right": "s."}]}
NEW = {"seats": SEATS, "settings": AT_ONCE}
SLOW_BOTS = {"bot_pause_ms": 10_000}
"""A bot's move would pass for the effect of a refused request."""
SHEET = b64encode(b"situation,emotions\nIt rains.,glum\n").decode()
DECK = {"name": "Mine", "cards": [{"id": "a", "situation": "Rain.", "emotions": ["sad"]}]}
TABLE, CLASS = "/api/tables/{code}", "/api/classroom"

# The method and path, the `Scene` that it needs, and a good body.
CHILD = f"{CLASS}/children/{{child}}"
ROUTES = {
    **{f"GET {page}": ("nothing", None) for page in ("/", *PAGES)},
    "GET /assets/{file_path}": ("nothing", None),
    "GET /healthz": ("nothing", None),
    "GET /api/openapi.json": ("nothing", None),
    "GET /api/games": ("nothing", None),
    "GET /api/network": ("nothing", None),
    "POST /api/qr": ("nothing", {"text": "A link"}),
    "POST /api/solve": ("nothing", {"game": "between-us", "players": 2, "content": TRACK}),
    "POST /api/practice": ("nothing", {"game": "sos", "learner": {"name": "Ana"}, "puzzle": 2}),
    f"GET {TABLE}/rewards": ("ended", None),
    "POST /api/tables": ("nothing", {"game": "sos", "options": {}, "hints": True, **NEW}),
    "POST /api/records/replay": ("nothing", released("space-race")),
    "POST /api/records/review": ("nothing", released("space-race")),
    "POST /api/records/play-on": ("nothing", {"record": released("sos"), "step": 20, **NEW}),
    f"GET {TABLE}": ("playing", None),
    f"DELETE {TABLE}": ("playing", None),
    f"GET {TABLE}/record": ("playing", None),
    f"GET {TABLE}/grant": ("playing", None),
    f"POST {TABLE}/hint": ("playing", {"seat": 0}),
    f"POST {TABLE}/join": ("waiting", {"name": "Bo", "avatar": "owl"}),
    f"POST {TABLE}/invitations": ("playing", {"to": 1}),
    f"POST {TABLE}/claim": ("invited", {}),
    f"POST {TABLE}/actions": ("due", {"id": "a"}),
    f"POST {TABLE}/undo": ("moved", {"id": 1}),
    f"POST {TABLE}/seats": ("waiting", {"id": 1, "seat": 0, "bot": "gentle", "here": False}),
    f"POST {TABLE}/handicap": ("racing", {"id": 1, "seat": 0, "handicap": SEATS[0]["handicap"]}),
    f"POST {TABLE}/dismiss": ("supervised", {"id": 1, "role": "grown_up"}),
    f"POST {TABLE}/hints": ("playing", {"id": 1, "on": False}),
    f"POST {TABLE}/pause": ("racing", {"id": "a"}),
    f"POST {TABLE}/resume": ("paused", {"id": "a"}),
    f"POST {TABLE}/end": ("playing", {"id": 1}),
    f"POST {TABLE}/rematch": ("ended", {"id": "a"}),
    f"POST {TABLE}/take-over": ("playing", {"id": "a"}),
    f"POST {TABLE}/take-over-by-key": ("lesson", {"id": "a-long-and-random-id"}),
    f"GET {TABLE}/notes": ("supervised", None),
    f"GET {TABLE}/photos/{{photo}}": ("lesson", None),
    f"GET {CLASS}/keys": ("nothing", None),
    f"POST {CLASS}/keys": ("nothing", None),
    f"GET {CLASS}": ("key", None),
    f"PUT {CLASS}/decks/{{deck}}": ("key", {"revision": 0, "deck": DECK}),
    f"DELETE {CLASS}/decks/{{deck}}": ("deck", None),
    f"GET {CLASS}/decks/{{deck}}/{{kind}}": ("deck", None),
    f"POST {CLASS}/sheets": (
        "key",
        {"name": "a.csv", "data": SHEET, "own_emotions": ["calm"], "choices": {"glum": "sad"}},
    ),
    f"POST {CLASS}/photos": ("key", sideways_photo()),
    f"GET {CLASS}/photos/{{photo}}": ("deck", None),
    f"POST {CLASS}/recordings": ("key", tone()),
    f"GET {CLASS}/recordings/{{recording}}": ("deck", None),
    f"GET {TABLE}/recordings/{{recording}}": ("lesson", None),
    f"GET {CLASS}/decks/{{deck}}/file": ("deck", None),
    f"POST {CLASS}/deck-files": ("deck_file", None),
    f"GET {CLASS}/backup": ("lesson", None),
    f"POST {CLASS}/backup": ("backup", None),
    f"POST {CLASS}/tables": ("deck", {"deck": "mine", "options": {"level": 1}, **NEW}),
    f"POST {CLASS}/plan": ("key", {"children": 5, "minutes": 15}),
    f"GET {CLASS}/children": ("lesson", None),
    f"POST {CLASS}/children": ("key", {"children": [child("ann", groups=["A"], targets=["sad"])]}),
    f"DELETE {CHILD}": ("roster", None),
    f"POST {CHILD}/merge": ("roster", {"into": "ben"}),
    f"POST {CHILD}/report": ("roster", {"from_ms": 1, "before_ms": 2**44}),
    f"POST {CHILD}/lessons/{{lesson}}": (
        "roster",
        {"comment": "Good", "corrections": {"3": {"result": "alone", "said_why": True}}},
    ),
    f"GET {CLASS}/notes": ("lesson", None),
    f"POST {CLASS}/notes/export": ("lesson", {"kind": "xlsx", "child": "Ann"}),
    f"POST {CLASS}/notes/forget": ("lesson", {"name": "Ann"}),
}
METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "PROPFIND"]
HEADERS = {
    "Authorization": "Bearer abc",
    "Host": "localhost:80",
    "Origin": "http://localhost",
    "Accept": "text/html;q=0.9, */*",
    "Accept-Encoding": "gzip;q=1",
    "Content-Type": "multipart/form-data; boundary=a; charset=utf-16",
    "Content-Encoding": "gzip",
    "Cookie": 'a="b"; c=1',
    "Range": "bytes=0-9",
    "If-None-Match": '"a"',
    "If-Modified-Since": "Sun, 06 Nov 1994 08:49:37 GMT",
    "X-Forwarded-For": "127.0.0.1",
}


class Scene:
    """A good request to a route, and what must be in place for it to be carried out."""

    def __init__(self, target, route):
        self.target = target
        self.method, self._path = route.split()
        needs, self.body = ROUTES[route]
        asset = min(file.name for file in (CLIENT / "assets").iterdir())
        self.parts = {"code": "C2D6F7", "game": "sos", "deck": "mine", "kind": "csv"}
        self.parts["file_path"] = asset
        self.table = None
        getattr(self, needs)()
        self.headers = self.table.headers if self.table else {}
        if self.table:
            self.parts["code"] = self.table.code
        if self._path.endswith("by-key") or (self._path.startswith(CLASS) and needs != "nothing"):
            self.headers = {"Authorization": f"Bearer {self.teacher.key}"}
        self.path = self._path.format(**self.parts)

    def stored(self):
        has_key = "teacher" in vars(self)
        return self.table and self.table.look(), has_key and self.teacher.do("GET")["decks"][1:]

    def damaged(self, random):
        method, path, body, headers = self.method, self.path, self.body, self.headers
        kinds = ["method", "path", "path", "header", "header", *["body"] * (9 if body else 1)]
        match random.choice(kinds):
            case "method":
                method = random.choice(METHODS)
            case "path":
                steps = path.split("/")
                fields = [n for n, step in enumerate(self._path.split("/")) if "{" in step]
                at = random.choice(fields or [-1])
                step = damaged_text(steps[at], random).encode(errors="surrogatepass")
                steps[at] = quote(step, safe="") + random.choice(["", "", "", "%", "/", "?a=%ff"])
                path = "/" + "/".join(steps).lstrip("/")
            case "header":
                name, good = random.choice([*HEADERS.items(), *[*headers.items()] * 6])
                value = damaged_text(good, random).encode(errors="surrogatepass")
                headers = headers | {name: re.sub(rb"[\0-\x1f\x7f]", b"", value).strip()}
            case _ if isinstance(body, bytes):
                body = damaged_bytes(body, random)
            case _:
                body = damaged_json(body, random)
        return method, path, body, headers

    @cached_property
    def teacher(self):
        return Teacher(self.target)

    def nothing(self):
        pass

    def waiting(self):
        self.table = self.target.create(*SEATS, settings=SLOW_BOTS)

    def playing(self):
        self.table = self.target.create(*people(1), game="mars")
        if "to" in (self.body or {}):
            self.table = self.target.create(*people(2))

    def racing(self):
        self.table = self.target.create(*people(2), game="space-race")

    def due(self):
        self.table = self.target.create(*people(2))
        now = self.table.look()
        offer = now["offers"][0]
        self.body = self.body | {"seen": now["seq"], "seat": offer["seat"], "action": "roll"}

    def moved(self):
        self.table = self.target.create(*people(2))
        now = self.table.look()
        while now["undo"] is None:
            now = self.table.play(update=now)
        self.body = self.body | {"seen": now["seq"], "seat": now["undo"]}

    def invited(self):
        self.waiting()
        self.body = self.table.post("invitations", to=1).json()

    def paused(self):
        self.racing()
        self.table.post("pause", id="first")

    def ended(self):
        self.racing()
        self.table.post("end", id="first")

    def supervised(self):
        self.table = self.target.create(*people(1), game="emotions")
        secret = self.table.post("invitations", to="grown_up").json()
        self.table.with_token(None).post("claim", **secret)

    def key(self):
        assert self.teacher.key

    def deck(self):
        self.parts["photo"] = self.teacher.add_photo()
        own = {"name": "calm", "picture": f"photo:{self.parts['photo']}"}
        voice = self.teacher.do("POST", "recordings", content=tone())["id"]
        self.parts["recording"] = voice
        self.teacher.save("mine", card("a", "calm", voice=voice), emotions=[own])

    def deck_file(self, path="decks/mine/file"):
        self.deck()
        self.body = self.teacher.ask("GET", path).content
        self.teacher.do("DELETE", "decks/mine")

    def backup(self):
        self.deck_file("backup")

    def roster(self):
        self.teacher.enrol(child("ann"), child("ben"))
        lesson = act(self.teacher.open_lesson("ann"), "roll", "accept")
        self.parts |= {"child": "ann", "lesson": lesson.code}

    def lesson(self):
        self.deck()
        self.table = act(self.teacher.open_table("Ann", deck="mine"), "roll")


def test_no_route_is_left_out():
    assert OPERATIONS.keys() <= ROUTES.keys()


@pytest.mark.parametrize("route", ROUTES)
@trials(1)
def test_a_damaged_request_is_carried_out_or_changes_nothing(target, route, random):
    scene = Scene(target, route)
    before, is_untouched = scene.stored(), True
    for _ in range(8):
        request = scene.damaged(random)
        if not target.send(*request).is_success:
            assert scene.stored() == before, excerpt(request)
        elif request[0] not in ("GET", "HEAD", "OPTIONS"):
            is_untouched = False
            before = scene.stored()
    # Taking over is refused here, since no host has been away for a minute.
    (target.do if is_untouched and "take-over" not in route else target.send)(
        scene.method, scene.path, scene.body, scene.headers
    )


def raw_requests(table):
    body = as_json({"id": 1, "on": False})
    post = f"POST {table.path}/hints HTTP/1.1\r\nAuthorization: Bearer {table.token}\r\n"
    upgrade = (
        "Host: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
        "Sec-WebSocket-Protocol: a, b\r\nSec-WebSocket-Extensions: permessage-deflate\r\n\r\n"
    )
    return [
        "GET /t/C2D6F7?a=1 HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n\r\n",
        "GET http://localhost:80/healthz HTTP/1.0\r\n\r\n",
        "OPTIONS * HTTP/1.1\r\n\r\nGET /healthz HTTP/1.1\r\n\r\n",
        "CONNECT localhost:80 HTTP/1.1\r\n\r\n",
        f"{post}Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n{body}",
        f"{post}Transfer-Encoding: chunked\r\n\r\n{len(body):x}\r\n{body}\r\n0\r\nA: 1\r\n\r\n",
        f"{post}Connection: Upgrade\r\nUpgrade: h2c\r\nContent-Length: {len(body)}\r\n\r\n{body}",
        *(f"GET {path} HTTP/1.1\r\n{upgrade}" for path in (f"{table.path}/live", "/", "/no")),
        f"GET /assets/a HTTP/1.1\r\n{upgrade}",
        f"GET {table.path}/live HTTP/1.1\r\n\r\n",
    ]


def send_raw(target, data):
    """A request that is unfinished gets no answer, so the log is what tells of most faults."""
    answer = b""
    line = socket.create_connection(("127.0.0.1", target.port), timeout=20)
    with line, suppress(ConnectionError, TimeoutError):
        line.sendall(data)
        line.settimeout(0.05)
        answer = line.recv(65_536)
    target.do("GET", "/healthz")
    assert not re.match(rb"HTTP/1\.[01] 5", answer), f"{answer} for {excerpt(data)}"


@pytest.fixture(scope="module")
def table(target):
    return target.create(*people(2))


@trials(40)
def test_broken_http_is_no_fault_of_the_server(target, table, random):
    lines = random.choice(raw_requests(table)).split("\r\n")
    at = random.randrange(len(lines))
    words = lines[at].split(" ")
    word = random.randrange(len(words))
    words[word] = damaged_text(words[word], random)
    lines[at : at + 1] = random.choice([[], [lines[at]], [lines[at]] * 2, *[[" ".join(words)]] * 4])
    data = "\r\n".join(lines).encode(errors="surrogatepass")
    send_raw(target, damaged_bytes(data, random) if random.random() < 0.3 else data)
