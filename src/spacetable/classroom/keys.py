"""A grown-up's private key, which can be typed from a printed card."""

from spacetable.table.secrets import derived_code, fingerprint, plain_signs

GROUPS, GROUP_LENGTH = 6, 4
"""24 signs out of 19 are about 100 bits."""


def key_from(secret: str) -> str:
    return "-".join(derived_code(GROUP_LENGTH, "key", secret, group) for group in range(GROUPS))


def key_fingerprint(typed: str) -> str:
    """The same for a key however it is typed."""
    return fingerprint(plain_signs(typed))
