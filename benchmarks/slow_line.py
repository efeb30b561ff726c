"""A loopback proxy that delays every byte. Chromium's own latency setting spares WebSockets."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread


@contextmanager
def slow_line(port: int, round_trip_ms: int) -> Iterator[int]:
    """Gives the port that leads to `port`."""
    loop = asyncio.new_event_loop()

    async def forward(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        delay_seconds = round_trip_ms / 2000
        with suppress(ConnectionError):
            while data := await source.read(1 << 16):
                loop.call_later(delay_seconds, sink.write, data)
        await asyncio.sleep(delay_seconds)
        sink.close()

    async def connect(from_page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        from_host, to_host = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(forward(from_page, to_host), forward(from_host, to_page))

    proxy = loop.run_until_complete(asyncio.start_server(connect, "127.0.0.1", 0))
    thread = Thread(target=loop.run_forever)
    thread.start()
    try:
        yield proxy.sockets[0].getsockname()[1]
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        proxy.close()
