"""This module renames without ever replacing anything, not even a file that appears at the last moment."""

import contextlib
import ctypes
import errno
import os
import stat
import sys
from pathlib import Path

if sys.platform != "win32":
    _NOT_OFFERED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)
    _libc = ctypes.CDLL(None, use_errno=True)


def rename_new(source: Path, target: Path) -> None:
    """Rename, but raise FileExistsError if the target exists, and an error with EXDEV if it is on another drive."""
    if sys.platform == "win32":
        source.rename(target)
    elif (failure := rename_exclusively(source, target)) in _NOT_OFFERED:
        _rename_in_two_steps(source, target)
    elif failure:
        raise OSError(failure, os.strerror(failure), str(source), None, str(target))


def rename_exclusively(source: Path, target: Path) -> int:
    """Try the system's call for a rename that replaces nothing, and return 0 or the error's number."""
    if sys.platform == "darwin":
        exclusive = 4
        return ctypes.get_errno() if _libc.renamex_np(bytes(source), bytes(target), exclusive) else 0
    if sys.platform != "win32" and hasattr(_libc, "renameat2"):
        current_folder, no_replace = -100, 1
        failed = _libc.renameat2(current_folder, bytes(source), current_folder, bytes(target), no_replace)
        return ctypes.get_errno() if failed else 0
    return errno.ENOSYS


def _rename_in_two_steps(source: Path, target: Path) -> None:
    """Rename on network drives and the like. The first step takes the name, and fails if it is taken."""
    folder = stat.S_ISDIR(source.lstat().st_mode)
    linked = not folder and _link(source, target)
    if folder:
        target.mkdir()
    elif not linked:
        target.touch(exist_ok=False)
    try:
        if linked:
            source.unlink()
        else:
            source.rename(target)
    except OSError:
        with contextlib.suppress(OSError):
            (target.rmdir if folder else target.unlink)()
        raise


def _link(source: Path, target: Path) -> bool:
    try:
        os.link(source, target, follow_symlinks=False)
    except (OSError, NotImplementedError):
        return False
    return True


def short_stem_and_suffix(path: Path) -> tuple[str, str]:
    """Cut the parts of a name short enough that a number or a further ending still fits."""
    stem, suffix = (os.fsencode(part)[:100].decode(errors="ignore") for part in (path.stem, path.suffix))
    return stem, suffix
