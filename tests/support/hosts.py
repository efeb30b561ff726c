"""The ways to reach the operations, behind one interface: here, over HTTP, and in a browser."""

import asyncio
import json
from contextlib import asynccontextmanager
from typing import get_type_hints

import msgspec
import pytest
from playwright.async_api import async_playwright

from scripts.programs import CHROMIUM, QUIET_FLAGS
from spacetable.app import Call, File, refusal_for
from spacetable.browser.operations import BROWSER_OPERATIONS
from tests.support.programs import required
from tests.support.shared_browser import SHORT_LIVED
from tests.support.static_site import NO_STACK_SWITCHING, FileHost, ask_host_script


class Refused(Exception):
    """Its arguments are the status and the error's key."""


async def refusal(asking):
    with pytest.raises(Refused) as raised:
        await asking
    return raised.value.args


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
            answer = await BROWSER_OPERATIONS[route].call(Call(self.app, bearer, parameters, data))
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


class InBrowser(_Host):
    def __init__(self, page):
        self._page = page

    async def _send(self, route, bearer, data, parameters):
        request = {"route": route, "bearer": bearer, "parameters": parameters, "body": list(data)}
        answer = await self._page.evaluate(ask_host_script(), request)
        body = bytes(answer["bytes"])
        if answer["status"] >= 400:
            raise Refused(answer["status"], json.loads(body)["error"])
        return json.loads(body) if answer["type"] == "application/json" else body or None


@asynccontextmanager
async def in_browser(folder):
    with FileHost(folder) as file_host:
        file_host.worker_prelude = NO_STACK_SWITCHING
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(
                executable_path=required(CHROMIUM), args=[*QUIET_FLAGS, SHORT_LIVED]
            )
            page = await browser.new_page(service_workers="block")
            await page.goto(f"{file_host.origin}/")
            await page.locator(".shelf").wait_for()
            yield InBrowser(page)
            await browser.close()
