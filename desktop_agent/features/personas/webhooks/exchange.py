"""A call of a webhook is one POST, which is limited in time and size, never repeated and never redirected."""

import asyncio
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.model.messages import well_formed
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.providers.transport.http_stack import HttpReply, import_back_ends, is_about_certificate
from desktop_agent.workspace.text.encoding import decode
from .definition import Webhook
from .redaction import redact

if TYPE_CHECKING:
    import httpx2

REPLY_LIMIT = 200_000
_UNSURE = "It may have taken effect, and was not sent again. Check before repeating it."


@dataclass(frozen=True)
class Reply(HttpReply):
    # With no secret in it.
    text: str


async def post(webhook: Webhook, arguments: dict[str, Any], secrets: Mapping[str, str]) -> Reply:
    """Call the webhook, or raise ToolError. No library's message is passed on, since it may quote a header."""
    client = await run_in_thread(partial(_client, webhook))
    import httpx2

    body = well_formed(json.dumps({"tool": webhook.name, "arguments": arguments}, ensure_ascii=False)).encode()
    headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip", **secrets}
    try:
        async with (
            client,
            asyncio.timeout(webhook.timeout),
            client.stream("POST", webhook.url, content=body, headers=headers) as response,
        ):
            content = await _bounded(response)
    except TimeoutError:
        late = f"{webhook.host} did not finish answering within {webhook.timeout:g} seconds."
        raise ToolError(f"{late} {_UNSURE}", code="timeout") from None
    except (httpx2.ConnectError, httpx2.ProxyError, httpx2.InvalidURL) as error:
        fault = "has a certificate that is not trusted" if is_about_certificate(error) else "could not be reached"
        raise ToolError(f"{webhook.host} {fault}, so nothing was sent. Check the URL and the server.") from None
    except (httpx2.HTTPError, OSError, ValueError, zlib.error):
        raise ToolError(f"The reply from {webhook.host} broke off or could not be read. {_UNSURE}") from None
    return Reply(response.status_code, await run_in_thread(partial(_text, response, content, secrets)))


def _client(webhook: Webhook) -> "httpx2.AsyncClient":
    import httpx2

    import_back_ends()
    try:
        # A proxy cannot reach a server on this computer.
        return httpx2.AsyncClient(follow_redirects=False, timeout=None, trust_env=not webhook.is_loopback)
    except (ImportError, OSError, ValueError, httpx2.InvalidURL):
        raise ToolError("Nothing was sent: this computer's proxy or certificate variables cannot be used.") from None


async def _bounded(response: "httpx2.Response") -> bytes:
    """Read at most one byte over the limit. The library would unpack each piece whole, however large it grows."""
    packed = response.headers.get("content-encoding", "").lower() in ("gzip", "x-gzip", "deflate")
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
    content = bytearray()
    async for piece in response.aiter_raw():
        room = REPLY_LIMIT + 1 - len(content)
        content += unpacker.decompress(piece, room) if packed else piece[:room]
        if len(content) > REPLY_LIMIT or unpacker.eof:
            return bytes(content)
    if packed and content:
        raise zlib.error("The packed reply ends early.")
    return bytes(content)


def _text(response: "httpx2.Response", content: bytes, secrets: Mapping[str, str]) -> str:
    if 300 <= response.status_code < 400:
        target = redact(response.headers.get("location", "another address"), secrets.values())[:500]
        return f"The server redirects to {target}, which was not followed. {_UNSURE}"
    try:
        text = decode(content, declared=response.charset_encoding or "").text
    except ToolError:
        return "[The reply is not text, and is left out.]"
    cut = len(content) > REPLY_LIMIT
    text = redact(well_formed(text), secrets.values(), cut=cut)
    if cut:
        text += f"\n[The reply was cut off at {byte_size(REPLY_LIMIT)}.]"
    return f"{text}\n{_UNSURE}".lstrip() if response.status_code >= 500 else text
