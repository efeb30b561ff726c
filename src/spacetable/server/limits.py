"""How much one may ask of a server. Each limit lies well above what a whole school uses."""

from collections import OrderedDict
from collections.abc import Hashable, Iterable
from math import ceil
from typing import Self

from msgspec import Struct, structs

from spacetable.engine import SetupError
from spacetable.server.wire import say
from spacetable.table.refusals import Busy
from spacetable.table.services import Capacity, Clock

MOST_REMEMBERED = 50_000
"""Askers whose allowance is kept. One who is forgotten starts afresh."""

_USUAL = Capacity()


class Limits(Struct, frozen=True):
    """Those that a host can change. An allowance is what may be spent at once."""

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


class Allowance:
    """A token bucket for each asker: `most` at once, which all grow back in `regrow_seconds`."""

    def __init__(self, refusal: str, most: int, regrow_seconds: int, clock: Clock) -> None:
        """`refusal` is the key of the message for an asker who has spent it all."""
        self._refusal = refusal
        self._regrow_ms = regrow_seconds * 1000
        self._each_ms = self._regrow_ms / most
        self._clock = clock
        self._whole_at_ms: OrderedDict[Hashable, float] = OrderedDict()

    def require(self, asker: Hashable, amount: float = 1) -> None:
        """Raises `Busy` unless that much is left."""
        wait_ms = self._owed_ms(asker) + amount * self._each_ms - self._regrow_ms
        if wait_ms >= 1:
            raise Busy(say(self._refusal, seconds=ceil(wait_ms / 1000)))

    def spend(self, asker: Hashable, amount: float = 1) -> None:
        self.require(asker, amount)
        owed_ms = self._owed_ms(asker) + amount * self._each_ms
        self._whole_at_ms[asker] = self._clock.now_ms() + owed_ms
        self._whole_at_ms.move_to_end(asker)
        if len(self._whole_at_ms) > MOST_REMEMBERED:
            self._whole_at_ms.popitem(last=False)

    def _owed_ms(self, asker: Hashable) -> float:
        return max(0, self._whole_at_ms.get(asker, 0) - self._clock.now_ms())
