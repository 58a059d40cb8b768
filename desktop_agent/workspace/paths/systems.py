"""This module holds the file operations that differ between Windows, macOS and Linux."""

import contextlib
import os
import stat
import sys
from pathlib import Path
from typing import Literal

Kind = Literal["file", "folder", "link", "special"]

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    READ_FLAGS = os.O_RDONLY | os.O_BINARY

    _GENERIC_READ = 0x80000000
    _OPEN_EXISTING = 3
    _SHARING_VIOLATION = 32
    _IGNORE_MERGE_ERRORS = 2
    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateFileW.restype = wintypes.HANDLE

    def is_held_open(path: Path) -> bool:
        """Try to open a file exclusively, since Python reports a sharing violation as a plain denial."""
        handle = _kernel.CreateFileW(str(path), wintypes.DWORD(_GENERIC_READ), 0, None, _OPEN_EXISTING, 0, None)
        if handle == wintypes.HANDLE(-1).value:
            return ctypes.get_last_error() == _SHARING_VIOLATION
        _kernel.CloseHandle(wintypes.HANDLE(handle))
        return False

    def is_link(status: os.stat_result) -> bool:
        return stat.S_ISLNK(status.st_mode) or status.st_reparse_tag == stat.IO_REPARSE_TAG_MOUNT_POINT

    def is_placeholder(status: os.stat_result) -> bool:
        """Tell whether the content is in the cloud, so that reading it would download it."""
        recalled_on_open, recalled_on_access = 0x40000, 0x400000
        return bool(status.st_file_attributes & (stat.FILE_ATTRIBUTE_OFFLINE | recalled_on_open | recalled_on_access))

    def take_place_of(original: Path, replacement: Path) -> None:
        # ReplaceFileW keeps permissions, attributes and streams, but not every file system offers it.
        if not _kernel.ReplaceFileW(str(original), str(replacement), None, _IGNORE_MERGE_ERRORS, None, None):
            replacement.replace(original)

else:
    # Opening a pipe would otherwise wait for a writer, and a resolved path should never be a link.
    READ_FLAGS = os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW

    def is_held_open(path: Path) -> bool:
        """Return False, since on these systems an open file can still be moved or replaced."""
        return False

    def is_link(status: os.stat_result) -> bool:
        return stat.S_ISLNK(status.st_mode)

    def is_placeholder(status: os.stat_result) -> bool:
        """Tell whether the content is in the cloud, so that reading it would download it. Only macOS says so."""
        dataless = 0x40000000
        return bool(getattr(status, "st_flags", 0) & dataless)

    def take_place_of(original: Path, replacement: Path) -> None:
        status = original.stat()
        # These are set separately, because a user who may not change a file's owner may still set its group.
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with contextlib.suppress(OSError):
                os.chown(replacement, owner, group)
        with contextlib.suppress(OSError):
            _copy_extended_attributes(original, replacement)
        # Memory sticks and some network drives have no modes to set.
        with contextlib.suppress(OSError):
            replacement.chmod(stat.S_IMODE(status.st_mode))
        replacement.replace(original)

    def _copy_extended_attributes(original: Path, replacement: Path) -> None:
        if sys.platform == "darwin":
            import ctypes

            access_list, attributes = 1, 4
            ctypes.CDLL(None).copyfile(bytes(original), bytes(replacement), None, access_list | attributes)
        elif sys.platform == "linux":
            for name in os.listxattr(original):
                with contextlib.suppress(OSError):
                    os.setxattr(replacement, name, os.getxattr(original, name))


def read_start(path: str | Path, count: int) -> bytes:
    """Read a file's first bytes, without following a link or waiting on a pipe."""
    with os.fdopen(os.open(path, READ_FLAGS), "rb") as file:
        return file.read(count)


def kind_of(status: os.stat_result) -> Kind:
    if is_link(status):
        return "link"
    if stat.S_ISDIR(status.st_mode):
        return "folder"
    return "file" if stat.S_ISREG(status.st_mode) else "special"
