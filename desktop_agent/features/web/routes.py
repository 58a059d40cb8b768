"""A URL is reached either through the computer's proxy or at the addresses that were checked."""

import socket
from dataclasses import dataclass
from ipaddress import ip_address
from typing import TYPE_CHECKING
from urllib.request import getproxies, proxy_bypass

from desktop_agent.core.protocol.tool import ToolError
from .addresses import is_public, looks_public
from .urls import port_of, site_of

if TYPE_CHECKING:
    from httpx2 import URL


@dataclass(frozen=True)
class Route:
    proxy: str | None = None
    # These are tried in order. With a proxy there are none, since it looks the name up itself.
    addresses: tuple[str, ...] = ()


def route_to(url: "URL", *, may_be_private: bool) -> Route:
    """Look up the host and choose how to reach it, or refuse with a ToolError. This blocks."""
    host, site = url.raw_host.decode("ascii"), site_of(url)
    addresses = _look_up(host, port_of(url))
    # A proxy cannot reach a server on this computer.
    proxy = None if any(ip_address(each).is_loopback for each in addresses) else proxy_for(url.scheme, site)
    if not (addresses or proxy):
        raise ToolError(f"{site} was not found. Check the name and the connection.", code="unreachable")
    if not may_be_private and not (all(map(is_public, addresses)) if addresses else looks_public(host)):
        raise refused_as_private(site)
    if proxy:
        return Route(proxy)
    # IPv4 first: where it is missing it fails at once, while broken IPv6 keeps a connection waiting.
    ipv4, ipv6 = [each for each in addresses if ":" not in each], [each for each in addresses if ":" in each]
    return Route(addresses=(*ipv4[:2], *ipv6[:2]))


def refused_as_private(site: str) -> ToolError:
    return ToolError(
        f"{site} is on this computer or a private network, so it was not contacted. "
        "The user can list it under Settings → Web → Allowed hosts.",
        code="private_address",
    )


def proxy_for(scheme: str, site: str = "") -> str | None:
    """Return the proxy that the computer has set for this scheme and site, if any. This blocks."""
    proxies = getproxies()
    proxy = proxies.get(scheme) or proxies.get("all")
    if not proxy or (site and proxy_bypass(site)):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _look_up(host: str, port: int) -> list[str]:
    try:
        return list(dict.fromkeys(str(each[4][0]) for each in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)))
    except (OSError, UnicodeError):
        return []
