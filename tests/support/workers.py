"""A server's worker processes. One that is stopped stands for a job of any length."""

import json
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection

import psutil

MOST_LOOKS = 5000


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


def has_solved(worker):
    return any("numpy" in mapped.path for mapped in worker.memory_maps())


@contextmanager
def stopped(workers):
    for worker in workers:
        worker.suspend()
    try:
        yield
    finally:
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.resume()


@contextmanager
def workers_stopped_in(server, path, body, headers=()):
    """Posts a job, and stops the first worker that it starts. Yields the connection and workers."""
    with ExitStack() as stack:
        caller = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
        caller.request("POST", path, json.dumps(body), dict(headers))
        for _ in range(MOST_LOOKS):
            server.http.get("/healthz")
            if workers := workers_of(server):
                break
        assert workers
        stack.enter_context(stopped(workers))
        yield caller, workers
