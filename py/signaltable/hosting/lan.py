"""Telling a tablet on the same network where to find this computer."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

# Home routers mostly hand out the first of these; the others are often a VPN's or a container's.
_LIKELIEST_FIRST = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"))


def addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest to reach a tablet first."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: ([address not in network for network in _LIKELIEST_FIRST], address))
    return [str(address) for address in usable]


def announce(urls: list[str]) -> None:
    if not urls:
        print("This computer is on no network, so a tablet cannot reach it. Join the tablet's Wi-Fi.")
        return
    print(f"On a tablet on the same network, open {urls[0]}")
    segno.make(urls[0], micro=False).terminal(compact=True)
    for url in urls[1:]:
        print(f"If that does not open, try {url}")
