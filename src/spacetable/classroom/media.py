"""Photos and recordings. A store keeps both as photos, and an id tells which of the two it is."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from spacetable.classroom import limits, recordings
from spacetable.classroom.storage import LockerTransaction
from spacetable.classroom.words import say
from spacetable.engine import Sentence
from spacetable.engine.documents import MEGABYTE
from spacetable.games.emotions.pack import PHOTO_ID, RECORDING, RECORDING_ID
from spacetable.table.refusals import NotFound

MediaId: TypeAlias = Annotated[str, Meta(pattern=rf"^({PHOTO_ID}|{RECORDING_ID})$(?!\n)")]


def recording_id(fingerprint: str) -> str:
    """As long as a photo's id, which is a fingerprint itself, but never the same as one."""
    return RECORDING + fingerprint[len(RECORDING) :]


def is_recording(media: str) -> bool:
    return media.startswith(RECORDING)


def why_no_room(transaction: LockerTransaction, media: str, body: bytes) -> Sentence | None:
    of_its_kind = sum(is_recording(one) == is_recording(media) for one in transaction.photos())
    if is_recording(media) and of_its_kind >= limits.MOST_RECORDINGS:
        return recordings.say("too_many_recordings", most=limits.MOST_RECORDINGS)
    if not is_recording(media) and of_its_kind >= limits.MOST_PHOTOS:
        return say("too_many_photos", most=limits.MOST_PHOTOS)
    if transaction.photo_bytes() + len(body) > limits.ALL_MEDIA_MB * MEGABYTE:
        return say("too_much_media", megabytes=limits.ALL_MEDIA_MB)
    return None


def unknown_photo() -> NotFound:
    return NotFound(say("unknown_photo"))


def unknown_recording() -> NotFound:
    return NotFound(recordings.say("unknown_recording"))
