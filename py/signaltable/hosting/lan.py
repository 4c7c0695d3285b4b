"""Telling a tablet on the same network where to find this computer."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

# Home routers mostly hand out the first of these; the others are often a VPN's or a container's.
_LIKELIEST_FIRST = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"))
_VIRTUAL = re.compile(r"docker|br-|virbr|vbox|vmnet|veth|virtualbox|vmware|hyper-v", re.IGNORECASE)
_ELSEWHERE = ("192.0.2.1", 9)  # reserved for examples, so only the default route leads there


def addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest to reach a tablet first."""
    routed = routed_address()
    ranks = {
        address: (
            str(address) != routed,
            bool(_VIRTUAL.match(adapter.nice_name)),
            [address not in network for network in _LIKELIEST_FIRST],
            address,
        )
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    }
    return [str(address) for address in sorted(ranks, key=ranks.__getitem__)]


def routed_address() -> str | None:
    """The one that the system would send from. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:  # a network with no way out
        return None


def announce(urls: list[str]) -> None:
    if not urls:
        print("This computer is on no network, so a tablet cannot reach it. Join the tablet's Wi-Fi.")
        return
    print(f"On a tablet on the same network, open {urls[0]}")
    segno.make(urls[0], micro=False).terminal(compact=True)
    for url in urls[1:]:
        print(f"If that does not open, try {url}")
