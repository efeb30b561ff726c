"""Which names this server answers to, and which pages may call it.

The first stops a site that points its own name at this server (DNS rebinding), and the second a
site that calls it from a visitor's browser.
"""

import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from spacetable.server.network import Address
from spacetable.server.words import say
from spacetable.table.refusals import Forbidden

_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)]|(?P<name>[\w.-]+?)\.?)(?::\d{1,5})?", re.ASCII)


class Origins:
    def __init__(self, address: Address) -> None:
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own.partition('.')[0]}.local"}
        self._names.update(name.lower() for name in address.other_names)
        self._public: str | None = None
        if address.public_url is not None:
            public = urlsplit(address.public_url)
            self._names.add(str(public.hostname))
            self._public = f"{public.scheme}://{public.netloc}"

    def why_refused(self, host: str | None, origin: str | None) -> Forbidden | None:
        """A program that is no browser may send neither header."""
        if host is not None and not self._is_ours(host.lower()):
            return Forbidden(say("unknown_host", host=host))
        same_site = (f"http://{host}".lower(), f"https://{host}".lower(), self._public)
        if origin is not None and origin.lower() not in same_site:
            return Forbidden(say("foreign_origin", origin=origin))
        return None

    def _is_ours(self, host: str) -> bool:
        found = _HOST.fullmatch(host)
        if found is None:
            return False
        name = found["ipv6"] or found["name"]
        if name in self._names:
            return True
        # Nobody can point an address elsewhere.
        try:
            ip_address(name)
        except ValueError:
            return False
        return True
