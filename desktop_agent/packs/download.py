"""This module downloads files. A download can be resumed, and gets its name only when its checksum is right."""

import asyncio
import contextlib
import glob
import hashlib
import os
import shutil
import threading
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from desktop_agent.core.base.threads import run_to_completion
from desktop_agent.providers.transport.http_stack import is_about_certificate
from .errors import PackError, RefusedError, disk_error, require_room
from .pack import PackFile
from .progress import Progress, Report

if TYPE_CHECKING:
    import httpx2

T = TypeVar("T")

_PATIENCE = 30
_REPORT_SECONDS = 0.1
_CHECK_NETWORK = "Check the network and the proxy settings."
_RESUMABLE = "What has arrived is kept, so the download can be resumed."


def unfinished_parts(target: Path) -> list[Path]:
    """Find the partial downloads of `target`. This blocks."""
    return list(target.parent.glob(f"{glob.escape(target.name)}.*.part"))


async def download(source: PackFile, target: Path, report: Report) -> None:
    """Download one file. Cancelling keeps what has arrived."""
    report = _now_and_then(report)
    await on_own_loop(lambda: _download(source, target, report))


async def download_all(files: Sequence[PackFile], folder: Path, report: Report) -> None:
    """Download those of the files that the folder lacks, and report them as one download."""
    report, total, before = _now_and_then(report), sum(file.size for file in files), 0
    furthest = 0

    def report_whole(progress: Progress) -> None:
        nonlocal furthest
        # Checking a file goes through it again, which is no step back.
        furthest = max(furthest, before + progress.done)
        report(Progress("Downloading", furthest, total))

    async def fetch_each() -> None:
        nonlocal before
        for file in files:
            target = folder / file.name
            if not (target.is_file() and await _checksum(target, file.name, report_whole) == file.sha256):
                await _download(file, target, report_whole)
            before += file.size

    await on_own_loop(fetch_each)


def _now_and_then(report: Report) -> Report:
    """Return a function that any thread can call often, and that calls `report` on this loop."""
    loop, last = asyncio.get_running_loop(), (0.0, Progress(""))

    def report_if_due(progress: Progress) -> None:
        nonlocal last
        if progress != last[1] and (time.monotonic() - last[0] > _REPORT_SECONDS or progress.done == progress.total):
            last = time.monotonic(), progress
            loop.call_soon_threadsafe(report, progress)

    return report_if_due


async def on_own_loop(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Run `work` in a thread, which can decrypt, hash and write gigabytes and still give up on a silent server."""
    cancelled = threading.Event()

    async def run() -> T:
        task = asyncio.create_task(work())
        while not (await asyncio.wait([task], timeout=0.05))[0]:
            if cancelled.is_set():
                cancelled.clear()
                task.cancel()
        if task.cancelled():
            raise PackError("Cancelled.")
        return task.result()

    def run_on_new_loop() -> T:
        # Not the policy's loop, which in the window is Qt's.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            return runner.run(run())

    return await run_to_completion(run_on_new_loop, cancelled.set)


@contextlib.asynccontextmanager
async def connected(url: str, advice: str = _CHECK_NETWORK) -> AsyncIterator["httpx2.AsyncClient"]:
    import httpx2

    host = url
    try:
        host = urlsplit(url).netloc.rpartition("@")[2] or url
        async with httpx2.AsyncClient(timeout=_PATIENCE, headers={"Accept-Encoding": "identity"}) as client:
            yield client
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError, ImportError) as error:
        if is_about_certificate(error):
            raise PackError(f"This computer does not trust the certificate of {host}.") from error
        raise PackError(f"The connection to {host} failed ({type(error).__name__}). {advice}") from error


def refusal(response: "httpx2.Response", name: str) -> PackError:
    message = f"{response.url.host} did not give out {name} (HTTP {response.status_code})."
    if response.is_success:
        return PackError(f"{response.url.host} did not give out {name}, but something else. {_CHECK_NETWORK}")
    if response.status_code in (401, 403, 404):
        return RefusedError(message)
    return PackError(f"{message} Try again later.")


async def _download(source: PackFile, target: Path, report: Report) -> None:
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
            if source.url.startswith("file:"):
                _copy(source.url, part)
            elif part.stat().st_size < source.size:
                await _fetch_rest(source, part, target.stem, report)
            if await _checksum(part, target.stem, report) != source.sha256:
                part.unlink()
                raise PackError(f"{target.name} arrived with the wrong checksum and was deleted. Try again.")
            part.replace(target)
    except Timeout:
        raise PackError(f"Another window or command is downloading {target.name}.") from None
    except OSError as error:
        raise disk_error(error, target.parent) from error


def _copy(url: str, part: Path) -> None:
    """Copy a file from a channel that is a folder, as on a computer with no network."""
    from urllib.request import url2pathname

    parts = urlsplit(url)
    shutil.copyfile(url2pathname(f"//{parts.netloc}{parts.path}" if parts.netloc else parts.path), part)


async def _fetch_rest(source: PackFile, part: Path, name: str, report: Report) -> None:
    done = part.stat().st_size
    wanted = {"Range": f"bytes={done}-"} if done else {}
    async with (
        connected(source.url, f"{_CHECK_NETWORK} {_RESUMABLE}") as client,
        client.stream("GET", source.url, headers=wanted, follow_redirects=True) as response,
    ):
        if not response.is_success:
            raise refusal(response, name)
        if response.status_code != 206:
            # A server may ignore the range, and send it all. A proxy's page must not be taken for a part of the file.
            if _is_something_else(response, source, is_resumed=done > 0):
                raise refusal(response, name)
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
        raise PackError(f"The download of {name} ended early. {_RESUMABLE}")


def _is_something_else(response: "httpx2.Response", source: PackFile, *, is_resumed: bool) -> bool:
    size, is_page = response.headers.get("content-length", ""), "html" in response.headers.get("content-type", "")
    return int(size) != source.size and (is_resumed or is_page) if size.isdecimal() else is_page


async def _checksum(part: Path, name: str, report: Report) -> str:
    digest, size = hashlib.sha256(), part.stat().st_size
    with part.open("rb") as file:
        while block := file.read(2**22):
            digest.update(block)
            report(Progress(f"Checking {name}", file.tell(), size))
            await asyncio.sleep(0)
    return digest.hexdigest()
