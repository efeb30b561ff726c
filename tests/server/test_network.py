"""Which address phones are sent to. The system's adapters and routes are made up."""

import errno
import socket
from unittest.mock import MagicMock

import pytest
from ifaddr import IP, Adapter

from spacetable.cli.serve import announce
from spacetable.server.network import Address

MAC = {"lo0": "127.0.0.1/8", "bridge100": "192.168.64.1/24", "en0": "10.0.0.8/24"}


@pytest.fixture
def computer(monkeypatch):
    def computer(addresses, route_out):
        adapters = [Adapter("v6", "v6", [IP(("fe80::1", 0, 0), 64, "v6")])]
        for name, address in addresses.items():
            ip, prefix = address.split("/")
            adapters.append(Adapter(name, name, [IP(ip, int(prefix), name)]))
        probe = MagicMock(spec=["connect", "getsockname", "__enter__", "__exit__"])
        probe.__enter__.return_value = probe
        probe.getsockname.return_value = (route_out, 50_000)
        if route_out is None:
            probe.connect.side_effect = OSError(errno.ENETUNREACH, "Network is unreachable")
        monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
        monkeypatch.setattr("socket.socket", lambda _, kind: {socket.SOCK_DGRAM: probe}[kind])
        return Address(7227, lan=True)

    return computer


@pytest.mark.parametrize(
    ("addresses", "route_out", "order"),
    [
        pytest.param(MAC, "10.0.0.8", ["en0", "bridge100"], id="a virtual machine's bridge"),
        pytest.param(MAC, None, ["en0", "bridge100"], id="no route out"),
        pytest.param(
            {"Ethernet 3": "192.168.99.7/24", "Wi-Fi": "172.20.10.2/28", "x": "169.254.3.4/16"},
            "172.20.10.2",
            ["Wi-Fi", "Ethernet 3"],
            id="only the route tells",
        ),
        pytest.param(
            {"vEthernet (Virtual Switch)": "10.1.2.3/16", "Ethernet 2": "192.168.56.1/24"},
            "10.1.2.3",
            ["vEthernet (Virtual Switch)", "Ethernet 2"],
            id="the real network has a virtual name",
        ),
        pytest.param(
            {**MAC, "work": "192.168.200.9/32"},
            "192.168.200.9",
            ["en0", "bridge100", "work"],
            id="a VPN has the route out",
        ),
    ],
)
def test_the_likeliest_address_is_first_and_the_rest_are_listed(
    computer, addresses, route_out, order
):
    urls = [f"http://{addresses[name].split('/')[0]}:7227/" for name in order]
    assert computer(addresses, route_out).network().urls == urls


def test_with_lan_the_terminal_shows_a_qr_code_for_the_home_address(computer, capsys):
    announce(computer(MAC, "10.0.0.8"), "games.db")
    shown = capsys.readouterr().out
    assert "open http://10.0.0.8:7227/" in shown
    assert "try: http://192.168.64.1:7227/" in shown
    assert shown.count("█") > 100
