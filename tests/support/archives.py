"""Recordings, and ZIP files that have been tampered with."""

import io
import json
import math
import struct
import wave
from zipfile import ZIP_DEFLATED, ZipFile


def tone(seconds=0.2, hertz=22_050, channels=1):
    samples = (round(9000 * math.sin(at / 8)) for at in range(int(seconds * hertz) * channels))
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((channels, 2, hertz, 0, "NONE", ""))
        sound.writeframes(b"".join(struct.pack("<h", sample) for sample in samples))
    return file.getvalue()


def zipped(parts, method=ZIP_DEFLATED):
    file = io.BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def parts_of(file):
    with ZipFile(io.BytesIO(file)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_part(file, prefix, data):
    """The last part whose name begins so is replaced, or left out for None."""
    parts = parts_of(file)
    name = [one for one in parts if one.startswith(prefix)][-1]
    return zipped({one: body for one, body in (parts | {name: data}).items() if body is not None})


def with_index(file, change):
    """`change` alters the parsed index in place."""
    name, text = next(iter(parts_of(file).items()))
    change(index := json.loads(text))
    return with_part(file, name, json.dumps(index))


def understated(file, size):
    """Its last part claims to unpack to `size` bytes."""
    at = file.rindex(b"PK\x01\x02") + 24
    return file[:at] + struct.pack("<I", size) + file[at + 4 :]
