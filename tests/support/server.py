"""A real Spacetable process on loopback."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.processes import kill, read_until, stop

# A made-up name is no secure context, just as a home network's address is none.
HOST = "spacetable.test"
SPACETABLE = (sys.executable, "-m", "spacetable")
RATES = ("wrong_codes", "actions", "new_tables", "new_keys", "upload_mb")
NO_RATE_LIMITS = tuple(f"--limit={name}=100000000" for name in RATES)


class Site:
    """Whatever serves the routes at `url`, through `http`."""

    tls = None

    @property
    def origin(self):
        """Where a browser finds it."""
        return self.url.replace("127.0.0.1", HOST)

    def record(self, code):
        return self.http.get(f"/api/tables/{code}/record").content

    def create(self, *seats, **fields):
        body = {"game": "sos", "seats": seats, "settings": {"bot_pause_ms": 0}, **fields}
        answer = self.http.post("/api/tables", json=body)
        assert answer.status_code == 201, answer.text
        return RemoteTable(self, **answer.json())


class Server(Site):
    def __init__(
        self, data: Path, command=SPACETABLE, flags=(), names=(HOST,), start_seconds=120, **popen
    ):
        self.data = data
        self.port = 0
        self._command = [*command, "--no-browser", "--data", str(data), *flags]
        self._command += [f"--allow-host={name}" for name in names]
        self._start_seconds = start_seconds
        self._popen = popen
        self._log = data.with_name(f"{data.name}.log")

    def __enter__(self):
        self.start()
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        return self

    def __exit__(self, *_):
        self.http.close()
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def errors(self):
        return self._log.read_text()

    def start(self):
        """Start on a free port, or on the same one as before, and wait until it is ready."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                **self._popen,
            )
        try:
            self.greeting = read_until(self.process.stdout, "Ctrl-C.*\n", self._start_seconds)
        except BaseException as error:
            kill(self.process)
            error.add_note(f"The server did not start: {self.errors}")
            raise
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.greeting)[1])

    def stop(self):
        if self.process.returncode is None:
            stop(self.process)

    def kill(self):
        """The server alone, as in a crash. Its workers must end by themselves."""
        stop(self.process, signal.SIGKILL)


class RemoteTable:
    """One token's dealings with a table, over HTTP."""

    def __init__(self, server, code, token):
        self.server = server
        self.code = code
        self.token = token
        self.path = f"/api/tables/{code}"
        self.socket_url = f"ws{server.url.removeprefix('http')}{self.path}/live"

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def with_token(self, token):
        return RemoteTable(self.server, self.code, token)

    def through(self, server):
        return RemoteTable(server, self.code, self.token)

    def get(self, route=""):
        return self.server.http.get(self.path + route, headers=self.headers)

    def post(self, route, **body):
        return self.server.http.post(f"{self.path}/{route}", json=body, headers=self.headers)

    def look(self):
        return self.get().json()

    def join(self, name):
        return self.with_token(self.post("join", name=name).json()["token"])

    def play(self, offer=None, update=None):
        """Play the offer, or else the first one, and return the update."""
        update = update or self.look()
        offer = offer or update["offers"][0]
        seq = update["seq"]
        answer = self.post(
            "actions", id=f"move-{seq}", seen=seq, seat=offer["seat"], action=offer["action"]
        )
        assert answer.status_code == 200, answer.text
        return answer.json()
