"""This module downloads a file from Hugging Face. It can be resumed, and gets its name only when it is whole."""

import asyncio
import contextlib
import glob
import hashlib
import os
import re
import threading
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote, urlsplit

from desktop_agent.core.base.threads import run_to_completion
from desktop_agent.features.local_models.errors import LocalError, require_room
from desktop_agent.features.local_models.progress import Progress, Report
from desktop_agent.providers.transport.http_stack import is_about_certificate

if TYPE_CHECKING:
    import httpx2

T = TypeVar("T")

_PATIENCE = 30
_REPORT_SECONDS = 0.1
_MOST_RENAMES = 5
_RESUMABLE = "What has arrived is kept, so the download can be resumed."


@dataclass(frozen=True)
class HubFile:
    url: str
    size: int
    sha256: str


def hub_url() -> str:
    return (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")


def unfinished_parts(target: Path) -> list[Path]:
    """Find the partial downloads of `target`. This blocks."""
    return list(target.parent.glob(f"{glob.escape(target.name)}.*.part"))


async def look_up(repository: str, file: str) -> HubFile:
    return await _on_own_loop(lambda: _look_up(f"{hub_url()}/{quote(repository)}/resolve/main/{quote(file)}", file))


async def download(source: HubFile, target: Path, report: Report) -> None:
    """Download the file. Cancelling keeps what has arrived."""
    loop, last = asyncio.get_running_loop(), 0.0

    def report_now_and_then(progress: Progress) -> None:
        nonlocal last
        if time.monotonic() - last > _REPORT_SECONDS or progress.done == progress.total:
            last = time.monotonic()
            loop.call_soon_threadsafe(report, progress)

    await _on_own_loop(lambda: _download(source, target, report_now_and_then))


async def _on_own_loop(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Run `work` in a thread, which can decrypt, hash and write gigabytes and still give up on a silent server."""
    cancelled = threading.Event()

    async def run() -> T:
        task = asyncio.create_task(work())
        while not (await asyncio.wait([task], timeout=0.05))[0]:
            if cancelled.is_set():
                cancelled.clear()
                task.cancel()
        if task.cancelled():
            raise LocalError("Cancelled.")
        return task.result()

    def run_on_new_loop() -> T:
        # Not the policy's loop, which in the window is Qt's.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            return runner.run(run())

    return await run_to_completion(run_on_new_loop, cancelled.set)


@contextlib.asynccontextmanager
async def _client(url: str, advice: str) -> AsyncIterator["httpx2.AsyncClient"]:
    import httpx2

    host = url
    try:
        host = urlsplit(url).netloc or url
        async with httpx2.AsyncClient(timeout=_PATIENCE, headers={"Accept-Encoding": "identity"}) as client:
            yield client
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError, ImportError) as error:
        if is_about_certificate(error):
            raise LocalError(f"This computer does not trust the certificate of {host}.") from error
        raise LocalError(f"The connection to {host} failed ({type(error).__name__}). {advice}") from error


async def _look_up(url: str, name: str) -> HubFile:
    async with _client(url, "Check the network and the proxy settings.") as client:
        response = await client.head(url)
        # A renamed repository redirects with no facts. The redirect to the storage carries them.
        for _ in range(_MOST_RENAMES):
            if not response.next_request or "x-linked-etag" in response.headers:
                break
            response = await client.send(response.next_request)
    if response.is_error:
        raise _refusal(response, name)
    headers = response.headers
    size = headers.get("x-linked-size") or headers.get("content-length", "")
    checksum = re.search(r"\b[0-9a-f]{64}\b", headers.get("x-linked-etag") or headers.get("etag", ""))
    if not checksum or not size.isdecimal() or not int(size):
        raise LocalError(f"{response.url.host} gave no size and checksum for {name}, so it was not downloaded.")
    return HubFile(url, int(size), checksum[0])


def _refusal(response: "httpx2.Response", name: str) -> LocalError:
    gone = response.status_code in (401, 403, 404)
    advice = "Choose another model, or fetch a GGUF file yourself and pick it." if gone else "Try again later."
    return LocalError(f"{response.url.host} did not give out {name} (HTTP {response.status_code}). {advice}")


async def _download(source: HubFile, target: Path, report: Report) -> None:
    from filelock import FileLock, Timeout

    # Named by the checksum, so that the halves of two versions are never joined.
    part = target.with_name(f"{target.name}.{source.sha256[:16]}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f".{target.name}.lock"), blocking=False):
            for other in unfinished_parts(target):
                if other != part or other.stat().st_size > source.size:
                    other.unlink()
            require_room(target.parent, source.size - (part.stat().st_size if part.exists() else 0), target.name)
            part.touch()
            if part.stat().st_size < source.size:
                await _fetch_rest(source, part, target.stem, report)
            if await _checksum(part, target.stem, report) != source.sha256:
                part.unlink()
                raise LocalError(f"{target.name} arrived with the wrong checksum and was deleted. Try again.")
            part.replace(target)
    except Timeout:
        raise LocalError(f"Another window is downloading {target.name}.") from None
    except OSError as error:
        raise LocalError(f"{target} could not be written: {error.strerror}. {_RESUMABLE}") from error


async def _fetch_rest(source: HubFile, part: Path, name: str, report: Report) -> None:
    done = part.stat().st_size
    wanted = {"Range": f"bytes={done}-"} if done else {}
    async with (
        _client(source.url, _RESUMABLE) as client,
        client.stream("GET", source.url, headers=wanted, follow_redirects=True) as response,
    ):
        if not response.is_success:
            raise _refusal(response, name)
        if done and response.status_code != 206:
            # A server may ignore the range, and send it all. A proxy's page must not replace what has arrived.
            if _is_something_else(response, source):
                raise _refusal(response, name)
            done = 0
        with part.open("ab" if done else "wb") as file:
            async for chunk in response.aiter_bytes():
                done += file.write(chunk)
                if done > source.size:
                    break
                report(Progress(f"Downloading {name}", done, source.size))
            file.flush()
            os.fsync(file.fileno())
    if done < source.size:
        raise LocalError(f"The download of {name} ended early. {_RESUMABLE}")


def _is_something_else(response: "httpx2.Response", source: HubFile) -> bool:
    size = response.headers.get("content-length", "")
    return int(size) != source.size if size.isdecimal() else "html" in response.headers.get("content-type", "")


async def _checksum(part: Path, name: str, report: Report) -> str:
    digest, size = hashlib.sha256(), part.stat().st_size
    with part.open("rb") as file:
        while block := file.read(2**22):
            digest.update(block)
            report(Progress(f"Checking {name}", file.tell(), size))
            await asyncio.sleep(0)
    return digest.hexdigest()
