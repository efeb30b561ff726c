"""Storing private text so that deleting it leaves no copy.

SQLite overwrites a row that is deleted. But when it evens out its pages it moves rows, and can
leave the old bytes in a page's unused part, where no deletion reaches them. It never moves the end
of a long row, which lies on overflow pages of its own. Spaces push a text onto those, and JSON
ignores them.
"""

# With pages of 4,096 bytes, no row keeps more than this on a page that it shares.
_BEFORE_AN_ENTRY = " " * 1002
_BEFORE_A_DOCUMENT = " " * 4061


def padded_entry(json: str) -> str:
    return _BEFORE_AN_ENTRY + json


def padded_document(json: str) -> str:
    return _BEFORE_A_DOCUMENT + json
