"""The two ways to reach the operations, behind one interface: in this process, and over HTTP."""

import asyncio
import json
from typing import get_type_hints

import msgspec

from spacetable.app import OPERATIONS, Call, File, refusal_for


class Refused(Exception):
    """Its arguments are the status and the error's key."""


async def run_job_as_data(job):
    """As a second worker would, which shares no object with the first."""

    def copied(value, kind):
        return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=kind)

    return copied(copied(job, type(job)).run(), get_type_hints(type(job).run)["return"])


class _Host:
    async def ask(self, route, bearer=None, body=None, **parameters):
        """The answer as plain JSON, or as bytes if it is a file."""
        data = (
            body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        )
        return await self._send(route, bearer, data, parameters)


class InProcess(_Host):
    def __init__(self, app):
        self.app = app

    async def _send(self, route, bearer, data, parameters):
        try:
            answer = await OPERATIONS[route].call(Call(self.app, bearer, parameters, data))
        except Exception as error:
            refusal = refusal_for(error)
            raise Refused(refusal.status, refusal.error) from error
        return answer.data if isinstance(answer, File) else json.loads(msgspec.json.encode(answer))


class OverHttp(_Host):
    def __init__(self, server):
        self._http = server.http

    async def _send(self, route, bearer, data, parameters):
        method, path = route.split()
        headers = {"Authorization": f"Bearer {bearer}"} if bearer else {}
        answer = await asyncio.to_thread(
            self._http.request, method, path.format(**parameters), content=data, headers=headers
        )
        if not answer.is_success:
            raise Refused(answer.status_code, answer.json()["error"])
        is_json = answer.headers.get("content-type") == "application/json"
        return answer.json() if is_json else answer.content or None
