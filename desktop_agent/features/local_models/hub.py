"""This module asks Hugging Face for a model's size and checksum."""

import re
from urllib.parse import quote

from desktop_agent.packs.download import connected, on_own_loop, refusal
from desktop_agent.packs.errors import RefusedError
from desktop_agent.packs.pack import PackFile, hub_url
from .errors import LocalError

_MOST_RENAMES = 5


async def look_up(repository: str, file: str) -> PackFile:
    try:
        return await on_own_loop(lambda: _look_up(f"{hub_url()}/{quote(repository)}/resolve/main/{quote(file)}", file))
    except RefusedError as error:
        raise LocalError(f"{error} Choose another model, or fetch a GGUF file yourself and pick it.") from error


async def _look_up(url: str, name: str) -> PackFile:
    async with connected(url) as client:
        response = await client.head(url)
        # A renamed repository redirects with no facts. The redirect to the storage carries them.
        for _ in range(_MOST_RENAMES):
            if not response.next_request or "x-linked-etag" in response.headers:
                break
            response = await client.send(response.next_request)
    if response.is_error:
        raise refusal(response, name)
    headers = response.headers
    size = headers.get("x-linked-size") or headers.get("content-length", "")
    checksum = re.search(r"\b[0-9a-f]{64}\b", headers.get("x-linked-etag") or headers.get("etag", ""))
    if not checksum or not size.isdecimal() or not int(size):
        raise LocalError(f"{response.url.host} gave no size and checksum for {name}, so it was not downloaded.")
    return PackFile(name, url, int(size), checksum[0])
