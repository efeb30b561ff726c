"""Where the server listens, and how phones can reach it."""

import errno
import os
import re
import socket
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Interface, ip_address, ip_network
from urllib.parse import quote, urlsplit

import ifaddr
import msgspec

from spacetable.app.application import Network
from spacetable.engine import SpacetableError
from spacetable.server.words import say

_ELSEWHERE = ("192.0.2.1", 9)
"""An address that is reserved for examples, so that only the default route leads to it."""


class CannotServe(SpacetableError):
    """The server cannot start."""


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

    def caller_behind(self, peer: str, forwarded_for: Sequence[str]) -> str:
        """The nearest address that is not one of our proxies. Anyone can forge those beyond it."""
        hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
        while hops and self._is_proxy(peer):
            peer = hops.pop()
        return peer

    def _is_proxy(self, host: str) -> bool:
        try:
            return any(ip_address(host) in ip_network(proxy) for proxy in self.proxies)
        except ValueError:
            return False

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
    routed = _address_with_route_out()

    def doubts(host: IPv4Interface) -> tuple[bool, ...]:
        return (
            # A VPN may have the route out, but its tunnel has no room for a phone.
            host.network.num_addresses <= 4,
            str(host.ip) != routed,
            # A computer is the first address of the networks that it makes for virtual machines.
            host.ip == host.network.network_address + 1,
            not host.ip.is_private,
        )

    hosts = [
        host
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (host := IPv4Interface((ip.ip, ip.network_prefix))).ip.is_loopback
        and not host.ip.is_link_local
    ]
    # From the top, so that among equals 192.168, which most homes use, comes before 172 and 10.
    likeliest_first = sorted(sorted(hosts, reverse=True), key=doubts)
    return list(dict.fromkeys(str(host.ip) for host in likeliest_first))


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


def _address_with_route_out() -> str | None:
    """Connecting a UDP socket makes the system choose a route, and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None
