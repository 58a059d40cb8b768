"""This module says what went wrong with a file, so that the model knows what to do next."""

import contextlib
import errno
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.search.walking import walk
from .judging import Target
from .systems import is_held_open

_WINDOWS_IN_USE = (32, 33)


@contextlib.contextmanager
def explaining_errors(target: Target) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _explain(error, target) from error


def missing(target: Target) -> ToolError:
    near = ", ".join(target.bounds.show(path) for path in _near_matches(target))
    advice = f"Did you mean: {near}?" if near else "Use list_files to see what is there."
    return ToolError(f"{target.shown} does not exist. {advice}", code="not_found")


def is_a_folder(target: Target) -> ToolError:
    return ToolError(f"That is a folder, not a file: {target.shown}. Use list_files to see inside.", code="is_folder")


def below_a_file(target: Target) -> ToolError:
    return ToolError(f"Part of the path {target.shown} is a file, not a folder. Use another path.", code="not_a_folder")


def in_use(target: Target, detail: str = "") -> ToolError:
    message = f"{target.shown} is open in another program. Ask the user to close it, then Retry. {detail}"
    return ToolError(message.strip(), code="file_in_use")


def changed(target: Target) -> ToolError:
    return ToolError(
        f"{target.shown} has changed since you last saw it, so it was left alone. "
        "Read it again, then make your change to the new content.",
        code="changed",
    )


def _explain(error: OSError, target: Target) -> ToolError:
    if getattr(error, "winerror", None) in _WINDOWS_IN_USE or error.errno in (errno.ETXTBSY, errno.EBUSY):
        return in_use(target)
    match error.errno:
        case errno.ENOENT:
            return missing(target)
        case errno.EEXIST:
            return ToolError(f"{target.shown} has just appeared, so it was left alone. Look again.", code="changed")
        case errno.ENOTDIR:
            return below_a_file(target)
        case errno.EACCES if _is_or_holds_an_open_file(target):
            return in_use(target)
        case errno.EACCES | errno.EPERM | errno.EROFS:
            return ToolError(f"The system denies access to {target.shown}. Tell the user.", code="permission_denied")
        case errno.ENOSPC | errno.EDQUOT:
            return ToolError(f"There is no room for {target.shown}. Ask the user to free some space.", code="disk_full")
        case errno.ENAMETOOLONG:
            return ToolError("The path is too long for this system. Use a shorter one.", code="invalid_path")
        case errno.ELOOP:
            return ToolError(f"{target.shown} goes through links that form a loop.", code="invalid_path")
    return ToolError(f"{target.shown} could not be used: {error.strerror or error}. Tell the user.")


def _is_or_holds_an_open_file(target: Target) -> bool:
    """Look for an open file, since Windows calls its refusal to move a folder that holds one a plain denial."""
    try:
        inside = walk(target.path, target.bounds, depth=20, limit=2000).entries
    except OSError:
        return is_held_open(target.path)
    return any(entry.kind == "file" and not entry.placeholder and is_held_open(entry.path) for entry in inside)


def _near_matches(target: Target) -> list[Path]:
    try:
        folder = next((parent for parent in target.path.parents if parent.is_dir()), None)
        if folder is None or not (target.read_concerns or target.bounds.contains(folder)):
            return []
        # An approval for one file is no licence to look through the folders beside it.
        entries = walk(folder, target.bounds, depth=1 if target.read_concerns else 3, limit=2000).entries
    except OSError:
        return []
    by_name: dict[str, list[Path]] = {}
    for entry in entries:
        by_name.setdefault(entry.path.name.casefold(), []).append(entry.path)
    names = get_close_matches(target.path.name.casefold(), by_name, cutoff=0.7)
    names += [name for name in by_name if name not in names and Path(name).stem == target.path.stem.casefold()]
    return [path for name in names for path in by_name[name]][:3]
