"""This program installs conda packages, or finishes a pack. It prints its progress as lines of JSON.

It is a process of its own because rattler's threads go on writing after a cancel, and because the libraries are large.
"""

import asyncio
import json
import os
import pkgutil
import sys
from dataclasses import asdict
from pathlib import Path

from .download import download_all
from .errors import PackError, disk_error
from .pack import PackFile
from .packed import prepare_rattler
from .progress import Progress


def _print_json(**facts: object) -> None:
    print(json.dumps(facts), flush=True)


def _report(progress: Progress) -> None:
    _print_json(**asdict(progress))


def _cause(error: Exception) -> str:
    return " ".join(str(error).split())[:200] or type(error).__name__


async def _install(channel: str, downloads: Path, cache: Path, staged: Path, final: Path, specs: list[str]) -> None:
    prepare_rattler(cache)
    import rattler
    from rattler.exceptions import GatewayError, SolverError

    client = rattler.Client.from_config(rattler.Config.from_toml('tls-root-certs = "system"'))
    try:
        records = await rattler.solve(
            [channel],
            specs,
            gateway=rattler.Gateway(cache_dir=cache / "index", client=client),
            virtual_packages=rattler.VirtualPackage.detect(cache_dir=cache / "system"),
        )
    except SolverError as error:
        raise PackError(f"There is no version of it for this computer. The cause: {_cause(error)}") from error
    except GatewayError as error:
        raise PackError(
            f"The download could not start. Check the network and the proxy settings. The cause: {_cause(error)}"
        ) from error
    files = []
    for record in records:
        name = Path(record.file_name).name
        if not record.sha256 or not record.size:
            raise PackError(f"The server gave no size and checksum for {name}, so it was not downloaded.")
        files.append(PackFile(name, record.url, record.size, record.sha256.hex()))
        record.url = (downloads / name).as_uri()
    await download_all(files, downloads, _report)
    _report(Progress("Setting up"))
    await rattler.install(
        records,
        staged,
        alternative_target_prefix=final,
        cache_dir=cache / "packages",
        execute_link_scripts=False,
        show_progress=False,
    )


def _work(arguments: list[str]) -> None:
    try:
        match arguments:
            case ["programs", channel, downloads, cache, staged, final, *specs]:
                asyncio.run(_install(channel, Path(downloads), Path(cache), Path(staged), Path(final), specs))
            case ["finish", function, staged]:
                pkgutil.resolve_name(function)(Path(staged))
    except PackError:
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.errno:
            raise disk_error(error, Path.cwd()) from error
        raise PackError(f"It could not be set up. The cause: {_cause(error)}") from error


def main() -> None:
    status = 0
    try:
        _work(sys.argv[1:])
    except PackError as error:
        _print_json(problem=str(error))
        status = 1
    # Rattler's threads can crash an interpreter that is shutting down.
    os._exit(status)
