"""Renaming that never replaces anything, not even a file that appears at the last moment."""

import contextlib
import ctypes
import errno
import os
import stat
import sys
from pathlib import Path

if sys.platform == "win32":

    def rename_new(source: Path, target: Path) -> None:
        """Raises FileExistsError if the target exists, and an error with EXDEV if it is on another drive."""
        source.rename(target)

else:
    _NOT_OFFERED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)
    _library = ctypes.CDLL(None, use_errno=True)

    def rename_new(source: Path, target: Path) -> None:
        """Raises FileExistsError if the target exists, and an error with EXDEV if it is on another drive."""
        failure = _rename_exclusively(bytes(source), bytes(target))
        if failure in _NOT_OFFERED:
            _rename_in_two_steps(source, target)
        elif failure:
            raise OSError(failure, os.strerror(failure), str(source), None, str(target))

    def _rename_exclusively(source: bytes, target: bytes) -> int:
        if sys.platform == "darwin":
            exclusive = 4
            result = _library.renamex_np(source, target, exclusive)
        else:
            if not hasattr(_library, "renameat2"):
                return errno.ENOSYS
            current_folder, no_replace = -100, 1
            result = _library.renameat2(current_folder, source, current_folder, target, no_replace)
        return ctypes.get_errno() if result else 0

    def _rename_in_two_steps(source: Path, target: Path) -> None:
        """For network drives and the like. The first step takes the name, and fails if it is taken."""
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
