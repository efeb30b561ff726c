"""A loopback proxy that delays every byte. Chromium's own latency setting spares WebSockets."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread


@contextmanager
def slow_line(port: int, round_trip_ms: int) -> Iterator[int]:
    """Gives the port that leads to `port`."""
    delay_seconds, stop = round_trip_ms / 2000, Event()
    listener = socket.create_server(("127.0.0.1", 0))

    async def forward(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while data := await source.read(1 << 16):
                asyncio.get_running_loop().call_later(delay_seconds, sink.write, data)
        await asyncio.sleep(delay_seconds)
        sink.close()

    async def connect(from_page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        # asyncio leaves Nagle's algorithm on for a socket that it did not make.
        to_page.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        from_host, to_host = await asyncio.open_connection("127.0.0.1", port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(forward(from_page, to_host), forward(from_host, to_page))

    async def serve() -> None:
        proxy = await asyncio.start_server(connect, sock=listener)
        await asyncio.to_thread(stop.wait)
        proxy.close()

    thread = Thread(target=asyncio.run, args=[serve()])
    thread.start()
    try:
        yield listener.getsockname()[1]
    finally:
        stop.set()
        thread.join()
