"""Where the server listens, and how phones can reach it."""

import errno
import os
import re
import socket
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, ip_network
from urllib.parse import quote, urlsplit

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
    public: bool = False
    """Whether the one address is that of a proxy, so that no other will do."""


class Address(msgspec.Struct, frozen=True):
    port: int
    lan: bool = False
    public_url: str | None = None
    other_names: tuple[str, ...] = ()
    proxies: tuple[str, ...] = ()
    """The addresses whose `X-Forwarded-For` is believed."""

    @classmethod
    def of(
        cls,
        port: int,
        lan: bool,
        public_url: str | None,
        names: Sequence[str],
        proxies: Sequence[str],
    ) -> "Address":
        """Check what the host has typed. A public address implies a proxy on this machine."""
        for name in names:
            if not re.fullmatch(r"[\w.-]+", name, re.ASCII):
                raise CannotServe(say("bad_host_name", name=name))
        for proxy in proxies:
            try:
                ip_network(proxy)
            except ValueError:
                raise CannotServe(say("bad_proxy", address=proxy)) from None
        if public_url is None:
            return cls(port, lan, None, tuple(names), tuple(proxies))
        return cls(port, lan, _tidy_url(public_url), tuple(names), tuple(proxies or ["127.0.0.1"]))

    @property
    def local_url(self) -> str:
        # Not "localhost": a browser may try ::1 first, where another program could be listening.
        return f"http://127.0.0.1:{self.port}/"

    def network(self) -> Network:
        """Read afresh each time, since a laptop may join the Wi-Fi after the server has started."""
        if self.public_url is not None:
            return Network(lan=True, urls=[self.public_url], public=True)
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


def _tidy_url(typed: str) -> str:
    """As a browser would write it, and ending in a slash."""
    try:
        url = urlsplit(typed)
        usual_port = {"http": 80, "https": 443}[url.scheme]
        host = (url.hostname or "").encode("idna").decode()
        if not re.fullmatch(r"[\w.:-]+", host) or url.username or url.query or url.fragment:
            raise ValueError(typed)
        port = "" if url.port in (None, usual_port) else f":{url.port}"
    except (ValueError, KeyError):
        raise CannotServe(say("bad_public_url", url=typed)) from None
    path = quote(url.path.rstrip("/"), safe="/%", errors="surrogateescape")
    return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{port}{path}/"


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    name = adapter.nice_name.lower()
    return name.startswith(_VIRTUAL_ADAPTERS) or any(word in name for word in _VIRTUAL_WORDS)
