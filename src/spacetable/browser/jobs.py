"""Jobs, which cross to a second worker as they would to a server's second process."""

import pickle
import traceback
from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar, cast

from spacetable import engine
from spacetable.app import jobs
from spacetable.browser.libraries import LoadLibrary, with_libraries
from spacetable.browser.words import say
from spacetable.classroom import limits
from spacetable.classroom.photos import errors as photo_errors
from spacetable.classroom.photos.jpeg import without_metadata
from spacetable.engine import SpacetableError
from spacetable.engine.estimating import WorthSolving, with_estimates
from spacetable.table.refusals import Busy
from spacetable.table.services import Job, run_in_place
from spacetable.table.turn_bots import ChooseAction

T = TypeVar("T")

SendJob: TypeAlias = Callable[[bytes, int | None], Awaitable[bytes | None]]
"""Has `run_sent_job` run within so many seconds. None if that worker was too slow, or died."""
ShrinkPhoto: TypeAlias = Callable[[bytes], Awaitable[bytes | str]]
"""Gives a JPEG, or else "too_many_pixels" or "unreadable"."""

_HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftypmif1")


class JobSender:
    def __init__(self, send: SendJob, shrink_photo: ShrinkPhoto) -> None:
        self._send = send
        self._shrink_photo = shrink_photo

    async def run(self, job: Job[T]) -> T:
        if isinstance(job, jobs.PreparePhoto):
            return cast(T, await self._prepare_photo(job.file))
        sheet = job.name if isinstance(job, jobs.ReadSheet) else None
        sent = await self._send(pickle.dumps(job), None if sheet is None else limits.FILE_SECONDS)
        result = MemoryError() if sent is None else pickle.loads(sent)
        if isinstance(result, MemoryError):
            if sheet is None:
                raise Busy(say("job_failed"))
            bounds = {"seconds": limits.FILE_SECONDS, "megabytes": limits.FILE_MEMORY_MB}
            raise limits.OverLimit(limits.say("sheet_too_heavy", source=sheet, **bounds))
        if isinstance(result, Exception):
            raise result
        return cast(T, result)

    async def _prepare_photo(self, file: bytes) -> bytes:
        """Pyodide has no Pillow, so the browser decodes it."""
        jpeg = await self._shrink_photo(file)
        if isinstance(jpeg, bytes):
            # Browsers write a colour profile or a size of their own into it.
            return without_metadata(jpeg) or jpeg
        if jpeg == "too_many_pixels":
            raise photo_errors.too_many_pixels(engine.say("the_file"))
        is_heic = file[4:12] in _HEIC_BRANDS
        raise photo_errors.PhotoError(say("photo_is_heic" if is_heic else "photo_unreadable"))


async def run_sent_job(sent: bytes, load_library: LoadLibrary) -> bytes:
    job = pickle.loads(sent)
    try:
        result = await with_libraries(lambda: run_in_place(lambda: _run(job)), load_library)
    except (SpacetableError, MemoryError) as error:
        result = error
    except Exception:  # noqa: BLE001 - the asker logs it
        result = RuntimeError(traceback.format_exc())
    return pickle.dumps(result)


def _run(job: Job[object]) -> object:
    match job:
        case ChooseAction() | jobs.GiveHint() | jobs.Solve(is_estimate=True):
            try:
                return with_estimates(job.run)
            except WorthSolving:
                pass
    return job.run()
