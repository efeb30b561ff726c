"""Nobody is let in under another name, or from another site's page."""

import pytest
from websockets.exceptions import InvalidStatus

from spacetable.server.network import Address, CannotServe
from spacetable.server.origins import Origins
from tests.support.sockets import socket_to
from tests.support.tables import ANA, BEN

PUBLIC = "https://School.example/games/space"


def error(host, origin=None):
    found = Origins(Address.of(1, True, PUBLIC, ["Games.home.arpa"], [])).why_refused(host, origin)
    return found and found.sentence.key


@pytest.mark.parametrize(
    "host",
    [
        "localhost:7227",
        "192.168.1.5:7227",
        "[::1]:80",
        "SCHOOL.example",
        "games.home.arpa.:1",
        "den.local",
    ],
)
def test_addresses_and_its_own_names_are_answered(host, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Den.lan")
    assert error(host, f"http://{host}") is None


@pytest.mark.parametrize(
    "host",
    [
        "other.test",
        "localhost.other.test",
        "127.0.0.1.other.test",
        "other.test@localhost",
        "",
        "[",
        "localhost:x",
    ],
)
def test_any_other_name_is_refused(host):
    assert error(host) == "unknown_host"


@pytest.mark.parametrize(
    "origin",
    [
        "null",
        "",
        "http://localhost:8000",
        "http://school.example",
        "https://school.example.other.test",
    ],
)
def test_any_other_page_is_refused(origin):
    assert error("localhost:7227", "https://school.example") is None
    assert error("localhost:7227", origin) == "foreign_origin"


@pytest.mark.parametrize(
    "headers", [{"Host": "other.test"}, {"Origin": "http://other.test"}], ids=str
)
def test_a_refused_request_does_nothing(server, headers):
    table = server.create(ANA, BEN)
    headers = {**headers, **table.headers}
    answer = server.http.post(f"{table.path}/pause", json={"id": 1}, headers=headers)
    assert (
        answer.status_code,
        '"other.test"' in answer.json()["message"].replace("http://", ""),
    ) == (403, True)
    assert table.look()["status"] == "playing"


def test_another_sites_socket_is_refused_at_the_handshake(server):
    table = server.create(ANA, BEN)
    with pytest.raises(InvalidStatus, match="403"), socket_to(table, origin="http://other.test"):
        pass
    with socket_to(table, origin=server.url) as line:
        assert line.first["seq"] == 1


@pytest.mark.parametrize("path", ["/", "/t/ABC123", "/api/games", "/nothing"])
def test_every_answer_has_the_strict_policy(server, path):
    headers = server.http.get(path).headers
    policy = dict(part.split(" ", 1) for part in headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        (PUBLIC, "https://school.example/games/space/"),
        ("https://école.example:443", "https://xn--cole-9oa.example/"),
        ("http://[fd00::1]:8080/my games/", "http://[fd00::1]:8080/my%20games/"),
    ],
)
def test_a_public_address_is_written_as_a_browser_would(typed, tidy):
    assert Address.of(1, False, typed, [], []).network().urls == [tidy]


@pytest.mark.parametrize(
    "flags",
    [
        *(
            (url, [], [])
            for url in ["school.example", "ftp://a", "https://", "https://a:x", "https://a/?b"]
        ),
        (None, ["a:80"], []),
        (None, [], ["nginx"]),
    ],
    ids=str,
)
def test_a_bad_address_is_refused_with_an_example(flags):
    with pytest.raises(CannotServe, match=r"looks like|such as"):
        Address.of(1, False, *flags)
