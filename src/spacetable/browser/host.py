"""Operations and live sessions, for the one page that this application serves."""

import asyncio
from collections.abc import Callable, Mapping

import msgspec

from spacetable.app import App, Call, LiveSession, Refusal, refusal_for
from spacetable.app.answers import Answer, answer_with
from spacetable.app.live import Outgoing
from spacetable.browser.libraries import LoadLibrary, with_libraries
from spacetable.browser.operations import BROWSER_OPERATIONS
from spacetable.browser.words import CATALOGUE, say


class BrowserHost:
    """The page gives each request and session a number, by which it can end it."""

    def __init__(self, app: App, load_library: LoadLibrary) -> None:
        self._app = app
        self._load_library = load_library
        self._droppable: dict[int, asyncio.Task[object]] = {}
        self._sessions: dict[int, LiveSession] = {}

    async def request(
        self,
        number: int,
        route: str,
        bearer: str | None,
        parameters: Mapping[str, str],
        body: bytes,
    ) -> Answer | None:
        """None if it was dropped."""
        operation, call = BROWSER_OPERATIONS[route], Call(self._app, bearer, parameters, body)
        task = asyncio.create_task(with_libraries(lambda: operation.call(call), self._load_library))
        if operation.is_dropped_on_hang_up:
            self._droppable[number] = task
        try:
            return answer_with(await task, operation.status)
        except asyncio.CancelledError:
            return None
        except Exception as error:  # noqa: BLE001 - every failure is answered
            refusal = _reworded(refusal_for(error))
            return answer_with(refusal, refusal.status)
        finally:
            self._droppable.pop(number, None)

    async def run_session(
        self, number: int, code: str, token: str | None, deliver: Callable[[str], None]
    ) -> None:
        """Until the page hangs up, the table closes, or the token is refused."""

        def send(message: Outgoing) -> None:
            worded = _reworded(message) if isinstance(message, Refusal) else message
            deliver(msgspec.json.encode(worded).decode())

        async def serve() -> None:
            call = Call(self._app, token)
            table = await call.find_table(code)
            with LiveSession.open(call, table, send) as self._sessions[number]:
                await table.closed.wait()

        task = self._droppable[number] = asyncio.create_task(serve())
        try:
            await task
        except asyncio.CancelledError:
            pass
        except Exception as error:  # noqa: BLE001 - every failure is answered
            send(refusal_for(error))
        finally:
            del self._droppable[number]
            self._sessions.pop(number, None)

    def receive(self, number: int, message: str) -> None:
        """One that meets no session is sent again in the next."""
        if session := self._sessions.get(number):
            session.receive(message.encode())

    def hang_up(self, number: int) -> None:
        if task := self._droppable.get(number):
            task.cancel()


def _reworded(refusal: Refusal) -> Refusal:
    if refusal.error not in CATALOGUE.templates:
        return refusal
    return Refusal.of(say(refusal.error, **refusal.params), refusal.status, refusal.id)
