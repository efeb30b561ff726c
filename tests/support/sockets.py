"""A table's socket, used step by step."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


class TableSocket:
    def __init__(self, socket):
        self.socket = socket

    def ask(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.hear()

    def hear(self, kind=None):
        """The next message, or the next of that type."""
        while True:
            message = json.loads(self.socket.recv(timeout=20))
            if kind in (None, message["type"]):
                return message


@contextmanager
def socket_to(table, **options):
    with connect(table.socket_url, proxy=None, ssl=table.server.tls, **options) as socket:
        line = TableSocket(socket)
        line.first = line.ask({"token": table.token})
        yield line
