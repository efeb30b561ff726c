"""Photos and recordings. A store keeps both as photos, and an id tells which of the two it is."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from spacetable.classroom import limits, recordings
from spacetable.classroom.storage import LockerTransaction
from spacetable.classroom.words import say
from spacetable.games.emotions.pack import PHOTO_ID, RECORDING, RECORDING_ID
from spacetable.table.refusals import Conflict, NotFound

MediaId: TypeAlias = Annotated[str, Meta(pattern=rf"^({PHOTO_ID}|{RECORDING_ID})$(?!\n)")]


def recording_id(fingerprint: str) -> str:
    """As long as a photo's id, which is a fingerprint itself, but never the same as one."""
    return RECORDING + fingerprint[len(RECORDING) :]


def is_recording(media: str) -> bool:
    return media.startswith(RECORDING)


def has_room_for(transaction: LockerTransaction, media: str) -> bool:
    of_its_kind = sum(is_recording(one) == is_recording(media) for one in transaction.photos())
    return of_its_kind < (limits.MOST_RECORDINGS if is_recording(media) else limits.MOST_PHOTOS)


def no_room_for(media: str) -> Conflict:
    if is_recording(media):
        return Conflict(recordings.say("too_many_recordings", most=limits.MOST_RECORDINGS))
    return Conflict(say("too_many_photos", most=limits.MOST_PHOTOS))


def unknown_photo() -> NotFound:
    return NotFound(say("unknown_photo"))


def unknown_recording() -> NotFound:
    return NotFound(recordings.say("unknown_recording"))
