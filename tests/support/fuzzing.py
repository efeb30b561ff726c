"""What a server owes to whoever sends it rubbish, and the seeded trials that hold it to that."""

import json
import time
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from spacetable.games import game_type
from tests.support.damage import as_json
from tests.support.server import RemoteTable, Server
from tests.support.sockets import socket_to

RELEASED = Path(__file__).parents[1] / "released/format-1"
AT_ONCE = {"bot_pause_ms": 0, "tumble_ms": 0, "countdown_ms": 0, "lag_credit_ms": 0}
REFUSALS = {400, 401, 403, 404, 405, 409, 413, 422}
"""Not 410, since nothing that was accepted may be stored damaged, nor 429, which hides faults."""


def trials(count):
    """Give a test so many seeded generators as `random`, and far more under --thorough."""
    profile = settings.get_profile("malformed")
    chosen = settings(profile, max_examples=count * profile.max_examples)
    return lambda test: chosen(given(random=st.randoms(use_true_random=True))(test))


def released(game):
    return json.loads((RELEASED / f"{game}.json").read_bytes())


def people(count):
    return [{"name": name} for name in ("Ann", "Bo", "Cy", "Di")[:count]]


def excerpt(sent):
    text = repr(sent)
    return text if len(text) < 3000 else f"{text[:1500]} ... {text[-1500:]}"


def require_refusal(refusal, sent):
    assert refusal.keys() - {"type", "id"} == {
        "error",
        "message",
        "params",
        "status",
        "catalogue",
        "names",
    }
    assert refusal["status"] in REFUSALS, f"{refusal} for {excerpt(sent)}"
    assert refusal["error"].isidentifier()
    assert refusal["message"].strip()
    assert isinstance(refusal["params"], dict)


class Target(Server):
    _log_read = 0

    def require_quiet(self, sent=None):
        """Each line is reported once, so that one fault fails one test."""
        log = self.errors
        news, self._log_read = log[self._log_read :], len(log)
        assert not news, f"{news[-3000:]}\nwas logged after {excerpt(sent)}"

    def send(self, method, path, body=None, headers=None):
        """Any request, which must be carried out or refused in the documented form."""
        content = body if isinstance(body, bytes | None) else as_json(body)
        answer = self.http.request(method, path, content=content, headers=headers)
        sent = (method, path, headers, content)
        self.require_quiet(sent)
        if not answer.is_success and method != "HEAD":
            require_refusal(answer.json(), sent)
            assert answer.json()["status"] == answer.status_code
        assert answer.status_code < 500, excerpt(sent)
        return answer

    def do(self, method, path, body=None, headers=None):
        answer = self.send(method, path, body, headers)
        assert answer.is_success, f"{answer.text} for {method} {path} {excerpt(body)}"
        return answer

    def play_a_little(self, created, random, moves=4):
        """Whatever table was accepted must give moves, a hint, a bot's move and a sound record."""
        table = RemoteTable(self, **created.json())

        def post(route, **body):
            return self.send("POST", f"{table.path}/{route}", body, table.headers)

        now = self.do("GET", table.path, None, table.headers).json()
        if now["status"] == "paused":
            now = post("resume", id="resume").json()
        for number in range(moves):
            if now.get("offers"):
                offer = random.choice(now["offers"])
                move = {"seen": now["seq"], "seat": offer["seat"], "action": offer["action"]}
                now = post("actions", id=number, **move).json()
        if now.get("offers"):
            seat, levels = now["offers"][0]["seat"], list(game_type(now["game"]).bots)
            post("hint", seat=seat)
            if levels and post("seats", id="bot", seat=seat, bot=random.choice(levels)).is_success:
                await_a_move(table, now)
        post("end", id="end")
        record = self.do("GET", f"{table.path}/record", None, table.headers)
        self.do("POST", "/api/records/replay", record.content)


def await_a_move(table, before):
    with socket_to(table) as line:
        news, deadline = line.first, time.monotonic() + 60
        while news["type"] != "update" or (
            news["seq"] <= before["seq"] + 1 and news["status"] == "playing"
        ):
            assert time.monotonic() < deadline, "The bot never moved."
            news = line.hear()
