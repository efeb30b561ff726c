"""Two processes that share a database, behind nginx with TLS and a path prefix."""

from contextlib import ExitStack

from tests.support.programs import Nginx
from tests.support.server import Server


class School:
    def __init__(self, database, folder, idle_cut="60s"):
        self.database = database
        self._folder = folder
        self._idle_cut = idle_cut

    def __enter__(self):
        with ExitStack() as stack:
            self.nginx = stack.enter_context(Nginx(self._folder))
            flags = ["--database", self.database, "--public-url", self.nginx.public_url]
            self.servers = [
                stack.enter_context(Server(self._folder / name, flags=flags, names=()))
                for name in ("first", "second")
            ]
            self.nginx.start([server.port for server in self.servers], self._idle_cut)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @property
    def logs(self):
        return self.nginx.logs + "".join(one.greeting + one.errors for one in self.servers)
