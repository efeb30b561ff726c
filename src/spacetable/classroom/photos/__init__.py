"""Photos for cards, made small, upright and anonymous."""

from spacetable.classroom.photos.preparing import PhotoError, prepare_photo

__all__ = ["PhotoError", "prepare_photo"]
