"""Holding each address and each token to the limits."""

from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from ipaddress import IPv6Address, ip_address
from typing import NamedTuple, Self

from spacetable.engine.documents import MEGABYTE
from spacetable.server.limits import Limits
from spacetable.server.token_bucket import MOST_REMEMBERED, TokenBucket
from spacetable.server.words import say
from spacetable.table import Table, TableRegistry
from spacetable.table.refusals import Busy, NotFound
from spacetable.table.secrets import tidy_code

MINUTE, HOUR = 60, 3600


class Caller(NamedTuple):
    address: str
    token: str | None = None

    @classmethod
    def at(cls, host: str, token: str | None = None) -> Self:
        try:
            address = ip_address(host)
        except ValueError:
            return cls(host, token)
        if isinstance(address, IPv6Address):
            # A household has a whole /64 to choose addresses from.
            return cls(str(address.ipv4_mapped or address.packed[:8].hex()), token)
        return cls(host, token)


class RateLimiter:
    def __init__(
        self, registry: TableRegistry, limits: Limits, *, is_proxied: bool = False
    ) -> None:
        self._registry = registry
        self._limits = limits
        self._is_proxied = is_proxied
        clock = registry.clock
        self._new_tables = TokenBucket("too_many_new_tables", limits.new_tables, HOUR, clock)
        self._new_keys = TokenBucket("too_many_new_keys", limits.new_keys, HOUR, clock)
        self._uploads = TokenBucket("too_much_uploaded", limits.upload_mb, HOUR, clock)
        self._guesses = TokenBucket("too_many_guesses", limits.wrong_codes, 30 * MINUTE, clock)
        self._actions = TokenBucket("too_many_actions", limits.actions, 15, clock)
        self._misses: OrderedDict[tuple[str, str], None] = OrderedDict()
        self._sockets: Counter[Hashable] = Counter()

    async def table(self, caller: Caller, typed_code: str) -> Table:
        """An address that has guessed too often is told of no table, unless it has its token."""
        code = tidy_code(typed_code)
        if self._is_proxied and code not in (None, typed_code):
            # The proxy would choose another process for it, which would take the table away.
            raise NotFound(say("untidy_code", code=str(code)))
        if caller.token is None:
            self._guesses.require(caller.address)
        try:
            table = await self._registry.table(typed_code)
        except NotFound:
            self._count_miss(caller.address, code or "")
            raise
        if not table.knows(caller.token):
            self._guesses.require(caller.address)
        return table

    def count_new_table(self, caller: Caller) -> None:
        self._new_tables.spend(caller.address)

    def count_new_key(self, caller: Caller) -> None:
        self._new_keys.spend(caller.address)

    def count_upload(self, caller: Caller, size: int) -> None:
        self._uploads.spend(caller.address, size / MEGABYTE)

    def bucket_key(self, caller: Caller, table: Table) -> Hashable:
        """Whose limit at a table `caller` counts against. Strangers cannot use up a player's."""
        return table.code, caller.token if table.knows(caller.token) else caller.address

    def count_action(self, bucket_key: Hashable) -> None:
        self._actions.spend(bucket_key)

    @contextmanager
    def socket(self, caller: Caller) -> Iterator[None]:
        with (
            self._holding(None, self._limits.sockets, "too_many_sockets"),
            self._holding(caller.address, self._limits.address_sockets, "too_many_from_here"),
        ):
            yield

    def place_at_table(self, bucket_key: Hashable) -> AbstractContextManager[None]:
        return self._holding(bucket_key, self._limits.table_sockets, "too_many_watching")

    def _count_miss(self, address: str, code: str) -> None:
        """Asking for the same code again is no new guess."""
        self._guesses.require(address)
        if (address, code) not in self._misses:
            self._guesses.spend(address)
            self._misses[address, code] = None
            if len(self._misses) > MOST_REMEMBERED:
                self._misses.popitem(last=False)

    @contextmanager
    def _holding(self, holder: Hashable, most: int, refusal: str) -> Iterator[None]:
        if self._sockets[holder] >= most:
            raise Busy(say(refusal, most=most))
        self._sockets[holder] += 1
        try:
            yield
        finally:
            self._sockets[holder] -= 1
            if not self._sockets[holder]:
                del self._sockets[holder]
