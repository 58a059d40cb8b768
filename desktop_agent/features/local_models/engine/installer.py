"""This program installs llama.cpp from a conda channel. It prints its progress as lines of JSON.

It is a process of its own because rattler's threads go on writing after a cancel, and its library is large.
"""

import asyncio
import json
import os
import sys
import threading
from pathlib import Path

import rattler

# The CPU builds drive graphics cards through Vulkan, and "mps" is Metal. CUDA would take gigabytes.
_SPEC = 'llama.cpp[version=">=8000", build="^(cpu|mps|vulkan).*$"]'
_STEP_BYTES = 1_000_000


class _Reporter(rattler.InstallerReporter):
    def __init__(self, records: list[rattler.RepoDataRecord]) -> None:
        self._sizes = {record.name.normalized: record.size or 0 for record in records}
        self._packages: list[str] = []
        self._done: dict[str, int] = {}
        self._reported = 0
        self._lock = threading.Lock()

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        with self._lock:
            self._packages.append(package_name)
            return len(self._packages) - 1

    def on_download_start(self, cache_entry: int) -> int:
        return cache_entry

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self._note(self._packages[download_idx], progress)

    def on_populate_cache_complete(self, cache_entry: int) -> None:
        self._note(name := self._packages[cache_entry], self._sizes.get(name, 0))

    def _note(self, package: str, size: int) -> None:
        with self._lock:
            self._done[package] = size
            done, total = sum(self._done.values()), sum(self._sizes.values())
            if done - self._reported >= _STEP_BYTES or done == total:
                self._reported = done
                _print_json(done=done, total=total)


def _print_json(**facts: object) -> None:
    print(json.dumps(facts), flush=True)


async def _install(channel: str, staging: Path, final: Path, cache: Path) -> None:
    client = rattler.Client.from_config(rattler.Config.from_toml('tls-root-certs = "system"'))
    records = await rattler.solve(
        [channel],
        [_SPEC],
        gateway=rattler.Gateway(cache_dir=cache / "index", client=client),
        virtual_packages=rattler.VirtualPackage.detect(cache_dir=cache / "system"),
    )
    await rattler.install(
        records,
        staging,
        alternative_target_prefix=final,
        cache_dir=cache / "packages",
        client=client,
        execute_link_scripts=False,
        reporter=_Reporter(records),  # type: ignore[abstract]  # The hooks that it leaves out do nothing.
    )


def main() -> None:
    channel, *folders = sys.argv[1:]
    status = 0
    try:
        asyncio.run(_install(channel, *map(Path, folders)))
    except Exception as error:
        _print_json(problem=" ".join(str(error).split())[:400])
        status = 1
    # Rattler's threads can crash an interpreter that is shutting down.
    os._exit(status)
