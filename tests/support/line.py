"""A table's socket, used step by step."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


class Line:
    def __init__(self, socket):
        self.socket = socket

    def ask(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.hear()

    def hear(self):
        return json.loads(self.socket.recv(timeout=20))


@contextmanager
def line_to(table, **options):
    with connect(table.socket_url, proxy=None, ssl=table.server.tls, **options) as socket:
        line = Line(socket)
        line.first = line.ask({"token": table.token})
        yield line
