"""A grown-up's voice on a card, as a short WAV file that every browser can play."""

import struct
import wave
from io import BytesIO

from spacetable.classroom.limits import LONGEST_RECORDING_SECONDS
from spacetable.engine import Catalogue, SpacetableError

say = Catalogue("spacetable.classroom.recordings").say

_SAMPLE_BYTES = 2
_LOWEST_HERTZ, _HIGHEST_HERTZ = 8000, 48_000


class RecordingError(SpacetableError):
    """A file that cannot be used as a recording."""


def prepare_recording(data: bytes) -> bytes:
    """A mono, 16-bit WAV file written anew, so that it has the samples and nothing else."""
    try:
        hertz, samples = _read(data)
    except (wave.Error, EOFError, RuntimeError, struct.error):
        raise RecordingError(say("not_a_recording")) from None
    file = BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(_SAMPLE_BYTES)
        sound.setframerate(hertz)
        sound.writeframes(samples)
    return file.getvalue()


def _read(data: bytes) -> tuple[int, bytes]:
    with wave.open(BytesIO(data), "rb") as sound:
        channels, sample_bytes, hertz, frames, *_ = sound.getparams()
        samples = sound.readframes(frames)
    if (channels, sample_bytes) != (1, _SAMPLE_BYTES):
        raise wave.Error
    if not _LOWEST_HERTZ <= hertz <= _HIGHEST_HERTZ:
        raise wave.Error
    if not samples or len(samples) < frames * _SAMPLE_BYTES:
        raise RecordingError(say("recording_cut_short"))
    if frames > hertz * LONGEST_RECORDING_SECONDS:
        raise RecordingError(say("recording_too_long", seconds=LONGEST_RECORDING_SECONDS))
    return hertz, samples
