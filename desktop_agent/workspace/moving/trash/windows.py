"""This module foresees when Windows, asked to recycle something, would silently delete it for good."""

import sys

if sys.platform == "win32":
    import ctypes
    import os
    import winreg
    from pathlib import Path

    from desktop_agent.workspace.paths.systems import kind_of

    _FIXED_DRIVE = 3
    _LONGEST_PATH = 259
    _POLICIES = r"Software\Microsoft\Windows\CurrentVersion\Policies\Explorer"
    _BINS = r"Software\Microsoft\Windows\CurrentVersion\Explorer\BitBucket\Volume"

    def obstacle(path: Path) -> str | None:
        kernel = ctypes.WinDLL("kernel32")
        root, volume = ctypes.create_unicode_buffer(32768), ctypes.create_unicode_buffer(64)
        if (
            not kernel.GetVolumePathNameW(str(path.parent), root, len(root))
            or kernel.GetDriveTypeW(root) != _FIXED_DRIVE
            or not kernel.GetVolumeNameForVolumeMountPointW(root, volume, len(volume))
        ):
            return "network and removable drives have no Recycle Bin"
        settings = _BINS + "\\" + volume.value.removeprefix("\\\\?\\Volume").rstrip("\\")
        hives = (winreg.HKEY_CURRENT_USER, winreg.HKEY_LOCAL_MACHINE)
        if _setting(settings, "NukeOnDelete") or any(_setting(_POLICIES, "NoRecycleFiles", hive) for hive in hives):
            return "the Recycle Bin is turned off"
        size, longest = _measure(path)
        if longest > _LONGEST_PATH:
            return "a path is too long for the Recycle Bin"
        megabytes = _setting(settings, "MaxCapacity")
        return "it is larger than the Recycle Bin" if megabytes is not None and size >= megabytes << 20 else None

    def _setting(key: str, name: str, hive: int = winreg.HKEY_CURRENT_USER) -> int | None:
        try:
            with winreg.OpenKey(hive, key) as opened:
                value = winreg.QueryValueEx(opened, name)[0]
        except OSError:
            return None
        return value if isinstance(value, int) else None

    def _measure(path: Path) -> tuple[int, int]:
        """Return the size of all that is in a file or folder, and the length of the longest path."""
        size = longest = 0
        waiting = [(str(path), path.lstat())]
        while waiting and longest <= _LONGEST_PATH:
            name, status = waiting.pop()
            size, longest = size + status.st_size, max(longest, len(name))
            if kind_of(status) == "folder" and longest <= _LONGEST_PATH:
                with os.scandir(name) as scan:
                    waiting += [(entry.path, entry.stat(follow_symlinks=False)) for entry in scan]
        return size, longest
