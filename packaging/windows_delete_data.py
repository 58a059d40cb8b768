"""What the Windows uninstaller runs if asked to: delete the app's keys, and the data folder that it names.

NSIS's own way to delete a tree would follow a junction into the user's files.
"""

import ctypes
import os
import stat
import sys
from ctypes import wintypes
from pathlib import Path

from desktop_agent.workspace.paths.systems import is_link, kind_of

assert sys.platform == "win32"

_NOT_FOUND = 1168


class _CredentialStart(ctypes.Structure):
    _fields_ = (("flags", wintypes.DWORD), ("kind", wintypes.DWORD), ("name", wintypes.LPWSTR))


def delete_keys() -> None:
    vault = ctypes.WinDLL("advapi32", use_last_error=True)
    count, found = wintypes.DWORD(), ctypes.POINTER(ctypes.POINTER(_CredentialStart))()
    if not vault.CredEnumerateW("desktop-agent/*", 0, ctypes.byref(count), ctypes.byref(found)):
        if ctypes.get_last_error() == _NOT_FOUND:
            return
        raise ctypes.WinError(ctypes.get_last_error())
    for entry in found[: count.value]:
        if not vault.CredDeleteW(entry.contents.name, entry.contents.kind, 0):
            raise ctypes.WinError(ctypes.get_last_error())


def delete(path: Path) -> None:
    status = path.lstat()
    if not is_link(status):
        path.chmod(stat.S_IWRITE)
    if kind_of(status) == "folder":
        for child in path.iterdir():
            delete(child)
        path.rmdir()
    else:
        path.unlink()


if __name__ == "__main__":
    # The prefix lifts the limit of 260 characters.
    folder = Path("\\\\?\\" + sys.argv[1])
    if os.path.lexists(folder):
        delete(folder)
    delete_keys()
