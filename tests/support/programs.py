"""A real PostgreSQL and a real nginx, each on a free port of loopback."""

import os
import pwd
import re
import secrets
import signal
import socket
import ssl
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psycopg
import pytest
import trustme

from scripts.programs import NGINX, POSTGRESQL
from spacetable.store.database import connect
from tests.support.processes import PATIENCE_SECONDS, kill, stop
from tests.support.server import HOST, Site

EXAMPLE = Path(__file__).parents[2] / "examples/nginx.conf"
PASSWORD = "never-shown"


def required(program):
    path = program.find()
    if path is None:
        (pytest.fail if os.getenv("CI") == "true" else pytest.skip)(f"There is no {program.name}.")
    return path


def free_port():
    """Below the range that the system hands out, so that nothing takes it during a restart."""
    for _ in range(100):
        port = 20_000 + secrets.randbelow(12_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    pytest.fail("No port is free.")


def eventually(attempt, failures=(), seconds=60):
    """For what another process does, and gives no sign of. Returns the first true result."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if result := attempt():
                return result
        except failures:
            if time.monotonic() > deadline:
                raise
        assert time.monotonic() <= deadline, "It never came about."
        time.sleep(0.05)


def query(database, sql):
    engine = connect(database)
    with engine.begin() as connection:
        result = connection.exec_driver_sql(sql)
        rows = result.all() if result.returns_rows else None
    engine.dispose()
    return rows


class PostgreSQL:
    def __init__(self, parent=None):
        self._program = Path(required(POSTGRESQL)).resolve()
        # Not pytest's folder, which another user cannot enter.
        self._folder = TemporaryDirectory(prefix="spacetable-postgresql-", dir=parent)
        self._as = {"cwd": self._folder.name}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder.name, nobody.pw_uid, nobody.pw_gid)
            self._as |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        self.port = free_port()

    def __enter__(self):
        options = ["--username=spacetable", "--auth=trust", "--encoding=UTF8", "--no-sync"]
        initdb = [self._program.with_name("initdb"), "--pgdata=data", "--locale=C", *options]
        subprocess.run(
            initdb, check=True, stdout=subprocess.DEVNULL, timeout=PATIENCE_SECONDS, **self._as
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        self._folder.cleanup()

    def start(self):
        command = [self._program, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._as)
        try:
            eventually(lambda: self._run("SELECT 1"), psycopg.OperationalError)
        except BaseException:
            kill(self.process)
            raise

    def crash(self):
        """With no checkpoint and no goodbye to its clients."""
        stop(self.process, signal.SIGQUIT)

    def url(self, name):
        return f"postgresql://spacetable:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        self._run(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, sql):
        with psycopg.connect(
            self.url("postgres"), autocommit=True, connect_timeout=PATIENCE_SECONDS
        ) as connection:
            return connection.execute(sql).statusmessage


class Nginx(Site):
    """Runs the example configuration, with our ports and a certificate from a made-up authority."""

    def __init__(self, folder):
        self._program = required(NGINX)
        self.folder = folder
        self.port = free_port()
        self.public_url = f"https://{HOST}:{self.port}/games/space/"
        self.url = f"https://127.0.0.1:{self.port}/games/space"
        authority = trustme.CA()
        chain = authority.issue_cert(HOST, "127.0.0.1").private_key_and_cert_chain_pem
        chain.write_to_path(folder / "site.pem")
        self.tls = ssl.create_default_context()
        authority.configure_trust(self.tls)
        self.http = httpx.Client(base_url=self.url, verify=self.tls, trust_env=False, timeout=30)
        self.process = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        if self.process is not None:
            # An nginx that has only just started can miss a gentler signal.
            kill(self.process)

    @property
    def logs(self):
        return "".join((self.folder / name).read_text() for name in ("access.log", "error.log"))

    def start(self, ports, idle_cut="60s"):
        """It gets the soft limit on open files that systemd gives a service."""
        site = EXAMPLE.read_text().replace("school.example;", f"{HOST};")
        site = site.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace("proxy_read_timeout 60s", f"proxy_read_timeout {idle_cut}")
        site = re.sub(r"/etc/ssl/\S+;", "site.pem;", site)
        for usual, port in zip((7231, 7232, 7233), [*ports, None, None], strict=False):
            line = re.search(rf"server 127.0.0.1:{usual}.*", site)[0]
            site = site.replace(line, line.replace(str(usual), str(port)) if port else "")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        site = site.replace("http {", f"http {{ access_log access.log; {temporary}")
        # Only we can enter pytest's folder. Unless we are root, nginx ignores the user.
        site = site.replace("user www-data;", "user root;" if os.geteuid() == 0 else "")
        (self.folder / "nginx.conf").write_text(site)
        command = [self._program, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"]
        command += ["-g", "daemon off; pid nginx.pid; error_log error.log;"]
        self.process = subprocess.Popen(["sh", "-c", 'ulimit -Sn 1024; exec "$@"', "sh", *command])
        eventually(lambda: self.http.get("/healthz").is_success, httpx.ConnectError)
