"""Table codes, tokens and one-time secrets."""

import hashlib
import re
import secrets

CODE_LENGTH = 6
# No vowels, no digit that passes for a vowel, and no two signs that look alike.
CODE_ALPHABET = "CDFHJKMNPRTVWX26789"
_COULD_BE_A_WORD = re.compile("[A-Z]{3}")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        if not _COULD_BE_A_WORD.search(code):
            return code


def tidy_code(typed: str) -> str | None:
    """The code that someone meant, whatever its case and spacing, or None if it is no code."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if len(code) == CODE_LENGTH and code.isascii() and code.isalnum() else None


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def fingerprint(secret: str) -> str:
    """What is stored in place of a token or secret. They are random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]
