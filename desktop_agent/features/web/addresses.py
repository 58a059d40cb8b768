"""This module tells, without the network, which addresses are public and which others the user has listed."""

import contextlib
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
    found = ip_address(address)
    if isinstance(found, IPv6Address):  # An IPv4 address that is wrapped in it is judged in its place.
        found = IPv4Address(found.packed[-4:]) if found in _NAT64 else found.ipv4_mapped or found.sixtofour or found
    if isinstance(found, IPv6Address):
        return found in _UNICAST and found.is_global
    return found.is_global and not found.is_multicast and not any(found in each for each in _NOT_PUBLIC)


def is_plainly_private(host: str) -> bool:
    """Tell whether a host is known to be private without looking it up."""
    try:
        return not is_public(host)
    except ValueError:
        return host == "localhost"


def looks_public(name: str) -> bool:
    """Judge a name that only a proxy can look up. One that ends in a number is an address in another spelling."""
    name = name.lower().rstrip(".")
    return bool(re.search(r"\.[a-z][a-z0-9-]+$", name)) and not name.endswith(_LOCAL_ENDINGS)


def host_and_port(entry: str) -> tuple[str, int | None] | None:
    """Split an entry of the user's list, which is a host, a host with a port or a URL. Return None for any other."""
    entry = entry.strip()
    with contextlib.suppress(ValueError):
        return str(ip_address(entry)), None
    try:
        parts = urlsplit(entry if "://" in entry else f"//{entry}")
        host = _normal_host(parts.hostname or "")
        # "10.0.0.0/8" would otherwise pass for one host with a path.
        whole = "://" in entry or parts.path in ("", "/")
        return (host, parts.port) if whole and re.fullmatch(r"[a-z0-9_.:-]+", host) else None
    except ValueError:
        return None


def is_listed(host: str, port: int, entries: Iterable[str]) -> bool:
    """Match the name in the URL, so that listing an address does not admit every name that points at it."""
    try:
        wanted = (_normal_host(host), None), (_normal_host(host), port)
    except ValueError:
        return False
    return any(host_and_port(entry) in wanted for entry in entries)


def _normal_host(host: str) -> str:
    try:
        return str(ip_address(host))
    except ValueError:
        return host.rstrip(".").lower().encode("idna").decode()
