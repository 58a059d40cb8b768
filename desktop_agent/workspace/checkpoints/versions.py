"""A version is one file, folder or link as it stood at one time."""

import errno
import os
import stat
from typing import NamedTuple

from .systems import PLACEHOLDER, Stamp, stamp_of

KIND_BITS = 0o170000
FILE, FOLDER, LINK = stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK
REPOSITORY = ".git"

# In place of a digest.
NOT_KEPT = ""
LEFT_OUT = "-"

_NOTHING_THERE = (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.ELOOP, errno.EINVAL)


class Version(NamedTuple):
    mode: int
    size: int
    modified: int
    changed: int
    inode: int
    # The digest of a file's bytes or of a folder's listing, or where a link points.
    content: str = NOT_KEPT
    # It was read so long after its last change that any further change must show in its times.
    settled: bool = False
    # How many names a file has.
    links: int = 1
    attributes: str = ""

    @property
    def kind(self) -> int:
        return self.mode & KIND_BITS

    @property
    def mark(self) -> int:
        """Return the value for `Move.mark`, which tells this from something else that takes its name."""
        return self.inode if self.kind == FOLDER else self.modified

    @property
    def permissions(self) -> int:
        return self.mode & 0o7777

    @property
    def digest(self) -> str | None:
        return None if self.kind == LINK or self.content in (NOT_KEPT, LEFT_OUT) else self.content


def stamp_at(path: str) -> Stamp | None:
    try:
        return stamp_of(path, os.lstat(path))
    except OSError as error:
        if error.errno in _NOTHING_THERE:
            return None
        raise


def glance(path: str) -> Version | None:
    """Return the version at a path without reading its content, or None if nothing is there."""
    stamp = stamp_at(path)
    return Version(stamp[1] & ~PLACEHOLDER, *stamp[2:]) if stamp else None


def same_content(one: Version | None, other: Version | None) -> bool:
    """Tell whether two versions hold the same. Any two folders do, since their contents have versions of their own."""
    if one is None or other is None:
        return one is other
    if one.kind != other.kind or one.kind == FOLDER:
        return one.kind == other.kind
    if one.content and other.content:
        return one.content == other.content
    return (one.size, one.modified) == (other.size, other.modified)


def alike(one: Version | None, other: Version | None) -> bool:
    """Tell whether two versions have the same content and mode, whatever their times."""
    return same_content(one, other) and (one and one.mode) == (other and other.mode)


def same(one: Version | None, other: Version | None) -> bool:
    if one and other and one.kind != FOLDER and one.modified != other.modified:
        return False
    return alike(one, other)
