"""Which addresses are on the public internet, and which others the user has listed. Nothing here uses the network."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Some versions of Python call the first global. The second is a cloud machine's own agent.
_NOT_PUBLIC = (ip_network("192.0.0.0/24"), ip_network("168.63.129.16/32"))
_LOCAL_ENDINGS = (".localhost", ".local", ".internal", ".lan", ".home", ".corp", ".home.arpa", ".localdomain")


def is_public(address: str) -> bool:
    found = _unwrapped(ip_address(address))
    if isinstance(found, IPv6Address):
        return found in _UNICAST and found.is_global
    return found.is_global and not found.is_multicast and not any(found in each for each in _NOT_PUBLIC)


def is_plainly_private(host: str) -> bool:
    """What can be told with no look-up."""
    try:
        return not is_public(host)
    except ValueError:
        return host == "localhost"


def looks_public(name: str) -> bool:
    """For a name that only a proxy can look up. One that ends in a number is an address in another spelling."""
    name = name.lower().rstrip(".")
    return bool(re.search(r"\.[a-z][a-z0-9-]+$", name)) and not name.endswith(_LOCAL_ENDINGS)


def host_and_port(entry: str) -> tuple[str, int | None] | None:
    """An entry of the user's list: a host, a host with a port, or a URL. None if it is none of these."""
    entry = entry.strip()
    try:
        return str(ip_address(entry)), None
    except ValueError:
        pass
    try:
        parts = urlsplit(entry if "://" in entry else f"//{entry}")
        host = _plain(parts.hostname or "")
        # "10.0.0.0/8" would otherwise pass for one host with a path.
        whole = "://" in entry or parts.path in ("", "/")
        return (host, parts.port) if whole and re.fullmatch(r"[a-z0-9_.:-]+", host) else None
    except ValueError:
        return None


def is_listed(host: str, port: int, entries: Iterable[str]) -> bool:
    """By the name in the URL: listing an address does not admit every name that points at it."""
    try:
        wanted = (_plain(host), None), (_plain(host), port)
    except ValueError:
        return False
    return any(host_and_port(entry) in wanted for entry in entries)


def _plain(host: str) -> str:
    try:
        return str(ip_address(host))
    except ValueError:
        return host.rstrip(".").lower().encode("idna").decode()


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address
