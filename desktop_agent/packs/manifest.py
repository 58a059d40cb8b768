"""A pack's folder holds a manifest, which says what it was installed from and which files it must have."""

import contextlib
import hashlib
import json
import os
from pathlib import Path

from desktop_agent.core.base.atomic import replace_file
from .pack import Pack

NAME = ".pack.json"
FORMAT = 1


def write_manifest(pack: Pack, folder: Path) -> None:
    manifest = {"format": FORMAT, "definition": _definition(pack), "files": sizes_in(folder)}
    replace_file(folder / NAME, json.dumps(manifest).encode())


def is_whole(pack: Pack, folder: Path) -> bool:
    with contextlib.suppress(OSError, ValueError):
        match json.loads((folder / NAME).read_bytes()):
            case {"format": version, "definition": definition, "files": dict(files)}:
                return (version, definition) == (FORMAT, _definition(pack)) and all(
                    os.lstat(f"{folder}/{name}").st_size == size for name, size in files.items()
                )
    return False


def sizes_in(folder: Path) -> dict[str, int]:
    """Give the size of each file under the folder, by its path there."""
    sizes = {}
    for parent, _, names in os.walk(folder):
        within = Path(parent).relative_to(folder)
        for name in names:
            with contextlib.suppress(OSError):
                sizes[(within / name).as_posix()] = Path(parent, name).lstat().st_size
    return sizes


def _definition(pack: Pack) -> str:
    parts = [sorted((file.name, file.sha256) for file in pack.files), sorted(pack.programs), pack.finish]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
