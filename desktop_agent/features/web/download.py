"""A download is limited in time, size and redirects. It sends no cookies, and connects only where it checked."""

import asyncio
import contextlib
import zlib
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from desktop_agent._version import __version__
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.providers.transport.http_stack import HttpReply, import_back_ends, is_about_certificate
from .routes import Route, route_to
from .urls import parse, site_of

if TYPE_CHECKING:
    from httpx2 import URL, AsyncHTTPTransport, Response

SIZE_LIMIT = 20_000_000
SECONDS = 30.0
REDIRECTS = 5
_CONNECT_SECONDS = 8.0
_HEADERS = {"User-Agent": f"Mozilla/5.0 (compatible; DesktopAgent/{__version__})", "Accept-Encoding": "gzip"}


@dataclass(frozen=True)
class Download(HttpReply):
    # This is where the redirects ended.
    url: "URL"
    media_type: str
    charset: str
    content: bytes


async def download(
    url: "URL", headers: Mapping[str, str], *, may_be_private: Callable[["URL"], bool], follow: bool = True
) -> Download:
    """Send a GET, or raise ToolError. No library's message is passed on, since it may quote a header."""
    try:
        async with asyncio.timeout(SECONDS):
            for _ in range(REDIRECTS + 1):
                route = await run_in_thread(partial(route_to, url, may_be_private=may_be_private(url)))
                async with _opened(url, route, headers) as response:
                    if not (follow and response.has_redirect_location):
                        return await _read(url, response)
                try:
                    url = parse(response.headers["location"], url)
                except ToolError as error:
                    raise ToolError(f"{site_of(url)} redirects to an address that was not followed. {error}") from None
    except TimeoutError:
        late = f"{site_of(url)} did not finish answering within {SECONDS:g} seconds."
        raise ToolError(late, code="timeout") from None
    raise ToolError(f"The page redirects more than {REDIRECTS} times. It may need cookies or a login.")


@contextlib.asynccontextmanager
async def _opened(url: "URL", route: Route, headers: Mapping[str, str]) -> AsyncIterator["Response"]:
    transport, site = await run_in_thread(partial(_transport, route)), site_of(url)
    import httpx2

    try:
        async with transport, contextlib.aclosing(await _send(transport, url, route, headers)) as response:
            yield response
    except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
        fault = "could not be reached" + (" through this computer’s proxy" if route.proxy else "")
        fault = "has a certificate that is not trusted" if is_about_certificate(error) else fault
        raise ToolError(f"{site} {fault}.", code="unreachable") from None
    except (httpx2.HTTPError, OSError, ValueError, zlib.error):
        raise ToolError(f"The reply from {site} broke off or could not be read.") from None


def _transport(route: Route) -> "AsyncHTTPTransport":
    import httpx2

    import_back_ends()
    try:
        return httpx2.AsyncHTTPTransport(proxy=route.proxy)
    except (ImportError, OSError, ValueError, httpx2.InvalidURL):
        raise ToolError("Nothing was sent: this computer’s proxy or certificate settings cannot be used.") from None


async def _send(transport: "AsyncHTTPTransport", url: "URL", route: Route, headers: Mapping[str, str]) -> "Response":
    import httpx2

    extensions: dict[str, object] = {"timeout": {"connect": _CONNECT_SECONDS}}
    if route.addresses:
        # The address goes in the URL, so that a second look-up cannot give another. The name stays for the certificate.
        extensions["sni_hostname"] = url.raw_host.decode("ascii").rstrip(".")
    request = partial(httpx2.Request, "GET", headers={"Host": site_of(url), **_HEADERS, **headers})
    *earlier, last = [url.copy_with(host=address) for address in route.addresses] or [url]
    for target in earlier:
        try:
            return await transport.handle_async_request(request(target, extensions=extensions))
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            if is_about_certificate(error):
                raise
    return await transport.handle_async_request(request(last, extensions=extensions))


async def _read(url: "URL", response: "Response") -> Download:
    stated = response.headers.get("content-length", "")
    if stated.isdecimal() and int(stated) > SIZE_LIMIT:
        raise _too_large()
    content = bytearray()
    # It is read raw, since the library would unpack each piece whole, however large it grows.
    async for piece in response.aiter_raw():
        content += piece
        if len(content) > SIZE_LIMIT:
            raise _too_large()
    packing = response.headers.get("content-encoding", "").lower()
    unpacked = await run_in_thread(partial(_unpacked, bytes(content), packing))
    media_type = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    return Download(response.status_code, url, media_type, response.charset_encoding or "", unpacked)


def _unpacked(content: bytes, packing: str) -> bytes:
    if packing in ("br", "zstd", "compress") or "," in packing:
        raise ToolError(f"The server packed its reply as {packing[:40]}, which was not asked for and cannot be read.")
    if packing not in ("gzip", "x-gzip", "deflate") or not content:
        return content
    # Some servers send "deflate" without its header.
    bare = packing == "deflate" and (content[0] & 15 != 8 or int.from_bytes(content[:2]) % 31 != 0)
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS if bare else zlib.MAX_WBITS | 32)
    unpacked = unpacker.decompress(content, SIZE_LIMIT + 1)
    if len(unpacked) > SIZE_LIMIT:
        raise _too_large()
    if not unpacker.eof or unpacker.unused_data.startswith(b"\x1f\x8b"):
        raise zlib.error("The packed reply is not one whole stream.")
    return unpacked


def _too_large() -> ToolError:
    return ToolError(f"The page is larger than the limit of {byte_size(SIZE_LIMIT)}.", code="too_large")
