"""How much one may ask of a server. Each limit lies well above what a whole school uses."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct, structs

from spacetable.engine import SetupError
from spacetable.server.words import say
from spacetable.table.services import Capacity

_USUAL = Capacity()


class Limits(Struct, frozen=True):
    """Those that a host can change. A rate is what may be spent at once."""

    tables: int = _USUAL.tables
    idle_seconds: int = _USUAL.idle_seconds
    steps: int = _USUAL.steps
    sockets: int = 5000
    address_sockets: int = 4000
    table_sockets: int = 200
    new_tables: int = 3000
    new_keys: int = 200
    wrong_codes: int = 500
    actions: int = 3000
    upload_mb: int = 2000

    @classmethod
    def of(cls, settings: Iterable[str]) -> Self:
        """From texts such as `sockets=100`."""
        limits = cls()
        for setting in settings:
            name, _, number = setting.partition("=")
            if name not in cls.__struct_fields__:
                choices = list(cls.__struct_fields__)
                raise SetupError(say("unknown_limit", name=name, choices=choices))
            if not (number.isdecimal() and len(number) < 10 and int(number) > 0):
                raise SetupError(say("bad_limit", name=name, value=number))
            limits = structs.replace(limits, **{name: int(number)})
        return limits

    @property
    def capacity(self) -> Capacity:
        return Capacity(self.tables, self.idle_seconds, self.steps)
