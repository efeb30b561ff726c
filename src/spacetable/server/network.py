"""Where the server listens, and how phones can reach it."""

import errno
import os
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr
import msgspec

from spacetable.engine import SpacetableError
from spacetable.server.wire import say

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg")
_VIRTUAL_WORDS = ("virtual", "vmware", "vpn", "tailscale")


class CannotServe(SpacetableError):
    """The server cannot start."""


class Network(msgspec.Struct, frozen=True):
    lan: bool
    """Whether other devices are let in at all."""
    urls: list[str]
    """The addresses to try from a phone, likeliest first."""


class Address(msgspec.Struct, frozen=True):
    port: int
    lan: bool = False

    @property
    def local_url(self) -> str:
        # Not "localhost": a browser may try ::1 first, where another program could be listening.
        return f"http://127.0.0.1:{self.port}/"

    def network(self) -> Network:
        """Read afresh each time, since a laptop may join the Wi-Fi after the server has started."""
        hosts = home_addresses(ifaddr.get_adapters()) if self.lan else []
        return Network(self.lan, [f"http://{host}:{self.port}/" for host in hosts])


def home_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This machine's IPv4 addresses that a phone might reach, likeliest first."""
    found = [
        (_is_virtual(adapter), not host.is_private, not ip.ip.startswith("192.168."), ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (host := IPv4Address(ip.ip)).is_loopback
        and not host.is_link_local
    ]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def listen(port: int, *, lan: bool) -> socket.socket:
    """Open the port before anything else is started, so that a busy one changes nothing."""
    try:
        return socket.create_server(("" if lan else "127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(say("port_in_use", port=port)) from None
        detail = os.strerror(error.errno) if error.errno else str(error)
        raise CannotServe(say("cannot_listen", port=port, detail=detail)) from None


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    name = adapter.nice_name.lower()
    return name.startswith(_VIRTUAL_ADAPTERS) or any(word in name for word in _VIRTUAL_WORDS)
