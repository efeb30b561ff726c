"""`spacetable`, run on asyncio's real proactor loop over a stand-in for Windows' completion ports.

As on Windows, a caller who hangs up before being accepted makes that accept fail, and an accepted
socket has no protocol number. Each socket's TCP_NODELAY is logged as it sends.
"""

import asyncio
import selectors
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop

from spacetable.cli.main import main
from spacetable.server import process
from spacetable.server.event_loop import new_event_loop


class IocpProactor:
    def __init__(self):
        self._waiting = {}

    def set_loop(self, loop):
        self._loop = loop

    def accept(self, listener):
        def finish_accept():
            connection, address = listener.accept()
            try:
                connection.getpeername()
            except OSError:
                connection.close()
                raise OSError(22, "The specified network name is no longer available") from None
            return socket.socket(
                listener.family, socket.SOCK_STREAM, 0, connection.detach()
            ), address

        async def accept_coro():
            await accepted

        accepted = self._when_readable(listener, finish_accept)
        self._unawaited = self._loop.create_task(accept_coro())
        return accepted

    def recv(self, connection, size):
        return self._when_readable(connection, lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        return self._when_readable(connection, lambda: connection.recv_into(buffer))

    def send(self, connection, data):
        no_delay = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        print(f"TCP_NODELAY={bool(no_delay)}", file=sys.stderr)
        sent = self._loop.create_future()
        sent.set_result(connection.send(data))
        return sent

    def select(self, timeout):
        self._waiting = {one: wait for one, wait in self._waiting.items() if not wait[0].done()}
        with selectors.DefaultSelector() as selector:
            for connection in self._waiting:
                selector.register(connection, selectors.EVENT_READ)
            ready = selector.select(timeout)
        for key, _ in ready:
            future, finish = self._waiting.pop(key.fileobj)
            try:
                future.set_result(finish())
            except OSError as error:
                future.set_exception(error)
        return []

    def close(self):
        self._waiting.clear()

    def _stop_serving(self, listener):
        self._waiting.pop(listener, None)

    def _when_readable(self, connection, finish):
        future = self._loop.create_future()
        self._waiting[connection] = future, finish
        return future


class ProactorEventLoop(BaseProactorEventLoop):
    def __init__(self, proactor=None):
        super().__init__(proactor or IocpProactor())

    def run_forever(self):
        self.call_soon(self._loop_self_reading)
        super().run_forever()


def become_windows_and_make_a_loop():
    """Until the loop is made, libraries must see the real system."""
    asyncio.IocpProactor, asyncio.ProactorEventLoop = IocpProactor, ProactorEventLoop
    sys.modules["uvloop"] = None
    sys.platform = "win32"
    return new_event_loop()


if __name__ == "__main__":
    process.new_event_loop = become_windows_and_make_a_loop
    main()
