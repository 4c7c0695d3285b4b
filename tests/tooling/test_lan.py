"""Which of the computer's addresses is offered first. No test here opens a socket."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from signaltable.hosting import lan


def addresses(monkeypatch, adapters, routed):
    def adapter(name, ip):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])

    probe = MagicMock()
    probe.__enter__.return_value, probe.__exit__.return_value = probe, False
    probe.getsockname.return_value = routed, 40_000
    probe.connect.side_effect = None if routed else OSError("Network is unreachable")
    monkeypatch.setattr(lan.socket, "socket", lambda *_: probe)
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: [adapter(*each) for each in adapters.items()])
    found = lan.addresses()
    assert [name for name, *_ in probe.method_calls if name.startswith("send")] == []
    return found


VIRTUAL_AND_REAL = [
    ("vboxnet0", "192.168.56.1", "192.168.178.20"),
    ("virbr0", "192.168.122.1", "10.0.0.23"),
    ("docker0", "172.17.0.1", "172.20.10.4"),
]


@pytest.mark.parametrize(("_name", "virtual", "real"), VIRTUAL_AND_REAL)
def test_the_address_that_the_system_routes_by_comes_first(monkeypatch, _name, virtual, real):
    adapters = {"lo": "127.0.0.1", "Ethernet 2": virtual, "Wi-Fi": real}
    assert addresses(monkeypatch, adapters, routed=real) == [real, virtual]


@pytest.mark.parametrize(("name", "virtual", "real"), VIRTUAL_AND_REAL)
def test_with_no_route_a_virtual_adapter_comes_last(monkeypatch, name, virtual, real):
    assert addresses(monkeypatch, {name: virtual, "wlan0": real}, routed=None) == [real, virtual]
