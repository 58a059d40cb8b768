"""Searching the writable folders, to their end, for what a command must not read or change."""

import contextlib
import os
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from ....core.checkpoints import Names
from ....core.tool import ToolError
from ...secret_files import holds_secrets
from ..request import Access
from .links import real, within

# Each is a mount, and bubblewrap takes only so many.
MOST_FINDS = 1_500
_MOST_FOLDERS_REMEMBERED = 200_000

# Installed packages hold certificates and modules with names like "credentials", and break without them.
_PACKAGE_FOLDERS = frozenset({"node_modules", "site-packages", "dist-packages", "__pycache__"})
_PUBLIC_CERTIFICATES = frozenset({"cacert.pem", "ca-bundle.pem", "ca-certificates.pem"})
_NOT_FILES = frozenset({"/proc", "/sys", "/dev", "/run"})

# Judging names is most of a search. This holds, by folder, a hash of its names and those that need guarding.
_judged: dict[str, tuple[int, frozenset[str]]] = {}


@dataclass
class Finds:
    secrets: list[Path] = field(default_factory=list)
    repositories: list[Path] = field(default_factory=list)


def search(access: Access, skipped: Collection[Path]) -> Finds:
    """Find the secrets files and repositories. Only the folders that undo's scan passed over are listed again."""
    finds = Finds()
    roots = [access.workspace, *(path for path in access.folders if not holds_secrets(path, access.workspace))]
    if within(home := real(Path.home()), roots):
        roots.append(home)
    passed_over = {*map(str, (*skipped, *roots, *access.folders)), *_NOT_FILES}
    waiting = [(str(root), "") for root in dict.fromkeys(roots)]
    while waiting:
        folder, relative = waiting.pop()
        names = access.scan.names_in(folder) or _names_in(folder)
        inside, found = folder.rstrip("/") + "/", set()
        for name in _guarded_names(relative, (*names.files, *names.folders, *names.links)) - _PACKAGE_FOLDERS:
            if inside + name not in passed_over and not _only_looks_secret(path := Path(folder, name)):
                (finds.repositories if name.casefold() == ".git" else finds.secrets).append(path)
                found.add(name)
        waiting += [
            (inside + name, f"{relative}{name}/")
            for name in names.folders
            if name not in found and name not in _PACKAGE_FOLDERS and inside + name not in passed_over
        ]
        if len(finds.secrets) + len(finds.repositories) > MOST_FINDS:
            raise ToolError(
                f"Not run: the sandbox cannot protect more than {MOST_FINDS:,} repositories and files with names like "
                "those of keys. Use the file tools, or ask the user to open a smaller folder.",
                code="too_many",
            )
    return finds


def _guarded_names(folder: str, names: tuple[str, ...]) -> frozenset[str]:
    known = _judged.get(folder)
    if not known or known[0] != hash(names):
        if len(_judged) > _MOST_FOLDERS_REMEMBERED:
            _judged.clear()
        guarded = (name for name in names if name.casefold() == ".git" or holds_secrets(PurePath(folder + name), None))
        known = _judged[folder] = (hash(names), frozenset(guarded))
    return known[1]


def _names_in(folder: str) -> Names:
    others: list[str] = []
    folders: list[str] = []
    with contextlib.suppress(OSError), os.scandir(folder) as scan:
        for entry in scan:
            (folders if _is_folder(entry) else others).append(entry.name)
    return Names(others, folders)


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir(follow_symlinks=False)
    except OSError:
        return False


def _only_looks_secret(path: Path) -> bool:
    """A virtual environment is often called .env."""
    return path.name in _PUBLIC_CERTIFICATES or (path.name == ".env" and os.path.lexists(path / "pyvenv.cfg"))
