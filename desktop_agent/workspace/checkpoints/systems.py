"""This module holds what scanning, locking and restoring do differently on Windows, macOS and Linux."""

import contextlib
import ctypes
import errno
import os
import stat
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from desktop_agent.workspace.files.renaming import rename_exclusively
from desktop_agent.workspace.paths import letter_case
from desktop_agent.workspace.paths.systems import READ_FLAGS, is_link, is_placeholder

# Name, mode, size, time of the last write, time of the last change of any kind, inode.
Stamp = tuple[str, int, int, int, int, int]
# Added to a stamp's mode: the content is in the cloud, and opening it would download it.
PLACEHOLDER = 1 << 16

if sys.platform == "win32":
    import _winapi
    import msvcrt

    # The "change" time here is the time of creation.
    TRACKS_CHANGE_TIME = False

    _FOLDER_LINK, _JUNCTION = 0o1, 0o2
    # Beyond any content, because a locked byte cannot be read by others.
    _LOCKED_BYTE = 1 << 30
    _LOCK_VIOLATION = 33
    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)

    def stamp_of(name: str, status: os.stat_result) -> Stamp:
        # The bits for executing are made up from the name.
        mode = status.st_mode & ~0o111
        if is_link(status):
            mode = stat.S_IFLNK
            mode |= _FOLDER_LINK if status.st_file_attributes & stat.FILE_ATTRIBUTE_DIRECTORY else 0
            mode |= _JUNCTION if status.st_reparse_tag == stat.IO_REPARSE_TAG_MOUNT_POINT else 0
        elif is_placeholder(status):
            mode |= PLACEHOLDER
        return name, mode, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino

    def stamps_in(folder: str, at_a_time: int) -> Iterator[list[Stamp]]:
        """Yield a folder's stamps in batches. Their inodes are 0, since asking would mean opening every file."""
        with os.scandir(folder) as entries:
            while some := list(islice(entries, at_a_time)):
                yield _stamps(some)

    def can_read(path: str) -> bool:
        try:
            os.close(os.open(path, READ_FLAGS))
        except OSError:
            return False
        return True

    def try_lock(descriptor: int) -> bool:
        # msvcrt.locking does not say reliably why it failed.
        if _kernel.LockFile(ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), _LOCKED_BYTE, 0, 1, 0):
            return True
        if ctypes.get_last_error() != _LOCK_VIOLATION:
            raise ctypes.WinError(ctypes.get_last_error())
        return False

    def make_link(path: Path, target: str, mode: int) -> None:
        if mode & _JUNCTION:
            _winapi.CreateJunction(target.removeprefix("\\\\?\\"), str(path))
        else:
            path.symlink_to(target, target_is_directory=bool(mode & _FOLDER_LINK))

    def allow_removal(path: Path) -> None:
        status = path.lstat()
        if not is_link(status) and not status.st_mode & stat.S_IWRITE:
            path.chmod(stat.S_IWRITE)

    def is_closed_to_owner(folder: str, *, writing: bool) -> bool:
        """Return False, since on Windows a folder's read-only mark does not guard what is in it."""
        return False

    def sync(path: str | Path) -> None:
        """Flush a file to the disk. Folders and read-only files are skipped, since they cannot be opened for this."""
        with contextlib.suppress(PermissionError, FileNotFoundError), Path(path).open("r+b") as file:
            os.fsync(file.fileno())

else:
    import fcntl

    TRACKS_CHANGE_TIME = True

    _FOLDER_FLAGS = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
    _libc = ctypes.CDLL(None, use_errno=True)

    def stamp_of(name: str, status: os.stat_result) -> Stamp:
        mode = status.st_mode | (PLACEHOLDER if is_placeholder(status) else 0)
        return name, mode, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino

    def stamps_in(folder: str, at_a_time: int) -> Iterator[list[Stamp]]:
        # Through a descriptor, the system need not look up the whole path again for each entry.
        descriptor = os.open(folder, _FOLDER_FLAGS)
        try:
            with os.scandir(descriptor) as entries:
                while some := list(islice(entries, at_a_time)):
                    yield _stamps(some)
        finally:
            os.close(descriptor)

    def can_read(path: str) -> bool:
        return os.access(path, os.R_OK)

    def try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def make_link(path: Path, target: str, mode: int) -> None:
        path.symlink_to(target)

    def allow_removal(path: Path) -> None:
        """Do nothing, since on these systems only the folder's mode decides whether a file can be removed."""

    def is_closed_to_owner(folder: str, *, writing: bool) -> bool:
        needed = os.R_OK | os.W_OK | os.X_OK if writing else os.X_OK
        return not os.access(folder, needed) and os.lstat(folder).st_uid == os.geteuid()

    def sync(path: str | Path) -> None:
        try:
            descriptor = os.open(path, READ_FLAGS)
        except OSError:
            return
        try:
            os.fsync(descriptor)
        except OSError as error:
            # Some network drives cannot sync a folder.
            if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.EBADF):
                raise
        finally:
            os.close(descriptor)


def _stamps(entries: list[os.DirEntry[str]]) -> list[Stamp]:
    try:
        if sys.platform == "linux":
            # A scan spends its time here, so this is `stamp_of` without the call.
            return [
                (entry.name, status.st_mode, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
                for entry in entries
                for status in [entry.stat(follow_symlinks=False)]
            ]
        return [stamp_of(entry.name, entry.stat(follow_symlinks=False)) for entry in entries]
    except FileNotFoundError:
        if len(entries) == 1:
            return []
        return [stamp for entry in entries for stamp in _stamps([entry])]


def folded(path: str) -> str:
    """Return one form for all the spellings that the system's usual file system takes for the same name."""
    return path if sys.platform == "linux" else letter_case.folded(path)


def clone(source: int, target: Path) -> bool:
    """Make `target` share the blocks of an open file until either changes, where the file system can."""
    cloned = False
    if sys.platform == "linux":
        ficlone = 0x40049409
        with target.open("wb") as file, contextlib.suppress(OSError):
            cloned = fcntl.ioctl(file, ficlone, source) == 0
    elif sys.platform == "darwin":
        at_working_folder = -2
        # A clone would inherit a flag such as "locked", and could then never be collected.
        if not os.fstat(source).st_flags:
            cloned = _libc.fclonefileat(source, at_working_folder, bytes(target), 0) == 0
    return cloned


def rename_without_replacing(source: Path, target: Path) -> None:
    """Rename in one step. Where `rename_new` takes two, a crash between them would leave the target's name taken."""
    if rename_exclusively(source, target) == 0:
        return
    # Not every file system has the flag. Any other failure happens again here, and is raised.
    if os.path.lexists(target):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target))
    source.rename(target)


def set_modified(path: Path, nanoseconds: int, *, link: bool = False) -> None:
    if os.utime in os.supports_follow_symlinks:
        os.utime(path, ns=(nanoseconds, nanoseconds), follow_symlinks=False)
    elif not link:
        os.utime(path, ns=(nanoseconds, nanoseconds))
