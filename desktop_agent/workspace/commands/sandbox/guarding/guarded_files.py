"""This module searches all of the writable folders for what a command must not read or change."""

import contextlib
import os
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from desktop_agent.core.protocol.checkpoints import Names
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.commands.request import Access
from desktop_agent.workspace.commands.sandbox.links import real, within
from desktop_agent.workspace.files.clock_ticks import has_settled
from desktop_agent.workspace.paths.secret_files import holds_secrets
from desktop_agent.workspace.paths.self_starting import LAST_NAMES, starts_by_itself

# Each is a mount, and bubblewrap takes only so many.
MOST_FINDS = 1_500
_MOST_FOLDERS_REMEMBERED = 200_000

# Installed packages hold certificates and modules with names like "credentials", and break without them.
_PACKAGE_FOLDERS = frozenset({"node_modules", "site-packages", "dist-packages", "__pycache__"})
_PUBLIC_CERTIFICATES = frozenset({"cacert.pem", "ca-bundle.pem", "ca-certificates.pem"})
_NOTABLE = LAST_NAMES | {".git"}
_NOT_FILES = frozenset({"/proc", "/sys", "/dev", "/run"})

# Judging names is most of a search. This holds, by folder, a hash of its names and those that need guarding.
_judged: dict[str, tuple[int, frozenset[str]]] = {}

# A folder's whole path, and its path from where the search started.
Place = tuple[str, str]


@dataclass
class Finds:
    secrets: list[Path] = field(default_factory=list)
    repositories: list[Path] = field(default_factory=list)
    # Files and folders that programs run by themselves.
    starting: list[Path] = field(default_factory=list)
    # Named pipes and sockets, which a read-only mount leaves open to writing.
    channels: list[Path] = field(default_factory=list)
    skipped: Collection[Path] = ()
    # The folders whose stamps will show any later change.
    settled: dict[str, Names] = field(default_factory=dict)


def search(access: Access, skipped: Collection[Path]) -> Finds:
    """Find what needs guarding. Only the folders that undo's scan passed over are listed again."""
    settled, began = {}, time.time_ns()

    def listed(folder: str) -> Names:
        scanned = access.scan.names_in(folder)
        names = scanned or names_in(folder)
        if names.stamp and has_settled(names.stamp[1:], access.scan.time if scanned else began):
            settled[folder] = names
        return names

    return bounded(_walk(access, Finds(skipped=skipped, settled=settled), listed))


def search_again(access: Access, before: Finds) -> Finds:
    """Search after a command. An unchanged folder costs one look, and none at its files."""

    def listed(folder: str) -> Names:
        known = before.settled.get(folder)
        return known if known and known.stamp == _stamp(folder) else names_in(folder)

    return _walk(access, Finds(skipped=before.skipped), listed)


def bounded(finds: Finds) -> Finds:
    if len(finds.secrets) + len(finds.repositories) + len(finds.starting) + len(finds.channels) > MOST_FINDS:
        raise ToolError(
            f"Not run: the sandbox cannot protect more than {MOST_FINDS:,} repositories and files with names like "
            "those of keys. Use the file tools, or ask the user to open a smaller folder.",
            code="too_many",
        )
    return finds


def starting_points(access: Access, skipped: Collection[Path]) -> tuple[tuple[str, ...], frozenset[str]]:
    """Return the folders that a search starts from, and the paths that it passes over on its way down."""
    roots = [*access.workspaces, *(path for path in access.folders if not holds_secrets(path, access.workspace))]
    if within(home := real(Path.home()), roots):
        roots.append(home)
    passed_over = frozenset({*map(str, (*skipped, *roots, *access.folders)), *_NOT_FILES})
    return tuple(map(str, dict.fromkeys(roots))), passed_over


def examine(place: Place, names: Names, passed_over: frozenset[str], finds: Finds) -> list[Place]:
    """Add what needs guarding in one folder to `finds`, and return the folders in it that must be searched too."""
    folder, relative = place
    inside, found = folder.rstrip("/") + "/", set()
    every = (*names.files, *names.folders, *names.links)
    # A bare repository, which Git also recognises under any name.
    if "HEAD" in every and ("commondir" in every or ("objects" in every and "refs" in every)):
        finds.repositories.append(Path(folder))
    for name in _guarded_names(relative, every) - _PACKAGE_FOLDERS:
        if inside + name in passed_over or _only_looks_secret(path := Path(folder, name)):
            continue
        if name.casefold() not in LAST_NAMES or holds_secrets(PurePath(relative + name), None):
            (finds.repositories if name.casefold() == ".git" else finds.secrets).append(path)
            found.add(name)
        elif starts_by_itself(path):
            finds.starting.append(path)
    return [
        (inside + name, f"{relative}{name}/")
        for name in names.folders
        if name not in found and name not in _PACKAGE_FOLDERS and inside + name not in passed_over
    ]


def _walk(access: Access, finds: Finds, listed: Callable[[str], Names]) -> Finds:
    roots, passed_over = starting_points(access, finds.skipped)
    waiting = [(root, "") for root in roots]
    while waiting:
        place = waiting.pop()
        waiting += examine(place, listed(place[0]), passed_over, finds)
    return finds


def _guarded_names(folder: str, names: tuple[str, ...]) -> frozenset[str]:
    known = _judged.get(folder)
    if not known or known[0] != hash(names):
        if len(_judged) > _MOST_FOLDERS_REMEMBERED:
            _judged.clear()
        guarded = (
            name for name in names if name.casefold() in _NOTABLE or holds_secrets(PurePath(folder + name), None)
        )
        known = _judged[folder] = (hash(names), frozenset(guarded))
    return known[1]


def names_in(folder: str, channels: list[Path] | None = None) -> Names:
    """List a folder, and add its pipes and sockets to `channels`.

    A listing that failed has no stamp, so that it is never taken for the folder's content.
    """
    files: list[str] = []
    folders: list[str] = []
    links: list[str] = []
    stamp = _stamp(folder)
    try:
        with os.scandir(folder) as scan:
            for entry in scan:
                _list_for(entry, files, folders, links).append(entry.name)
                if channels is not None and not (entry.is_symlink() or entry.is_file() or entry.is_dir()):
                    channels.append(Path(entry.path))
    except OSError:
        stamp = ()
    return Names(files, folders, links, stamp)


def _stamp(folder: str) -> tuple[int, ...]:
    with contextlib.suppress(OSError):
        status = os.lstat(folder)
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns
    return ()


def _list_for(entry: os.DirEntry[str], files: list[str], folders: list[str], links: list[str]) -> list[str]:
    try:
        return folders if entry.is_dir(follow_symlinks=False) else links if entry.is_symlink() else files
    except OSError:
        return files


def _only_looks_secret(path: Path) -> bool:
    """Tell whether a name like a secret's is harmless: public certificates, or a virtual environment called .env."""
    return path.name in _PUBLIC_CERTIFICATES or (path.name == ".env" and os.path.lexists(path / "pyvenv.cfg"))
