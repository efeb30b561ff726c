"""A grown-up's private key, which can be typed from a printed card."""

import re
import secrets

from spacetable.table.keys import CODE_ALPHABET, fingerprint

GROUPS, GROUP_LENGTH = 6, 4
"""24 signs out of 19 are about 100 bits."""


def new_key() -> str:
    return "-".join(
        "".join(secrets.choice(CODE_ALPHABET) for _ in range(GROUP_LENGTH)) for _ in range(GROUPS)
    )


def key_fingerprint(typed: str) -> str:
    """The same for a key in any letter case and spacing."""
    return fingerprint(re.sub(r"\W", "", typed).upper())
