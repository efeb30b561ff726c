"""Table codes, tokens and one-time secrets."""

import hashlib
import re
import secrets
import unicodedata
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from itertools import count

CODE_LENGTH = 6
# No vowels, no digit that passes for a vowel, and no two signs that look alike.
CODE_ALPHABET = "CDFHJKMNPRTVWX26789"
_COULD_BE_A_WORD = re.compile("[A-Z]{3}")
_SECRET_BYTES = 24


def new_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


def derived_secret(*parts: str | int | None) -> str:
    """The same for the same parts, of which one must be secret.

    A request that is sent again thus gets its first token, though only a fingerprint is stored.
    """
    return urlsafe_b64encode(_digest(*parts)[:_SECRET_BYTES]).decode()


def codes_from(secret: str) -> Iterator[str]:
    """Codes to try until one is free. They give nothing of `secret` away."""
    for attempt in count():
        code = derived_code(CODE_LENGTH, "code", secret, attempt)
        if not _COULD_BE_A_WORD.search(code):
            yield code


def derived_code(length: int, *parts: str | int) -> str:
    """As `derived_secret`, in the signs of a code."""
    number, base = int.from_bytes(_digest(*parts)), len(CODE_ALPHABET)
    return "".join(CODE_ALPHABET[number // base**place % base] for place in range(length))


def plain_signs(typed: str) -> str:
    """The letters and digits of `typed` as ASCII capitals, whichever keyboard they came from."""
    signs = filter(str.isalnum, unicodedata.normalize("NFKC", typed))
    return "".join(str(unicodedata.digit(sign, sign)) for sign in signs).upper()


def tidy_code(typed: str) -> str | None:
    """The code that someone meant, or None if it is no code."""
    code = plain_signs(typed)
    return code if len(code) == CODE_LENGTH and code.isascii() else None


def fingerprint(secret: str) -> str:
    """What is stored in place of a token or secret. They are random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def _digest(*parts: str | int | None) -> bytes:
    return hashlib.sha256(ascii(parts).encode()).digest()
