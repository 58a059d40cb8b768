"""Windows deletes for good, without a word, what its Recycle Bin cannot take. The app must refuse first.

The drive and the registry are stand-ins, so that this runs on every system. The files are real.
"""

import contextlib
import ctypes
import sys
import threading
from types import SimpleNamespace

import pytest

from desktop_agent.workspace.moving import trash
from desktop_agent.workspace.moving.trash import windows as trash_windows

USER, MACHINE = 1, 2
FIXED, REMOVABLE, NETWORK = 3, 2, 4
BIN = r"Software\Microsoft\Windows\CurrentVersion\Explorer\BitBucket\Volume\{0a1b}"
POLICIES = r"Software\Microsoft\Windows\CurrentVersion\Policies\Explorer"


class Windows:
    """This stands in for both kernel32 and winreg."""

    HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE = USER, MACHINE

    def __init__(self):
        self.drive, self.has_volume, self.registry, self.recycled = FIXED, True, {}, []

    def GetVolumePathNameW(self, path, root, size):  # noqa: N802
        root.value = "C:\\"
        return 1

    def GetDriveTypeW(self, root):  # noqa: N802
        return self.drive

    def GetVolumeNameForVolumeMountPointW(self, root, volume, size):  # noqa: N802
        volume.value = "\\\\?\\Volume{0a1b}\\"
        return self.has_volume

    def OpenKey(self, hive, key):  # noqa: N802
        return contextlib.nullcontext((hive, key))

    def QueryValueEx(self, opened, name):  # noqa: N802
        if (*opened, name) not in self.registry:
            raise FileNotFoundError
        return self.registry[*opened, name], 4


@pytest.fixture
def windows(monkeypatch):
    windows = Windows()
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: windows, raising=False)
    with monkeypatch.context() as loading:
        loading.setitem(sys.modules, "winreg", windows)
        loading.setattr(sys, "platform", "win32")
        loaded = {"__name__": trash_windows.__name__}
        exec(trash_windows.__loader__.get_code(trash_windows.__name__), loaded)
    monkeypatch.setattr(trash_windows, "obstacle", loaded["obstacle"], raising=False)
    monkeypatch.setattr(trash, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("send2trash.send2trash", windows.recycled.append)
    return windows


@pytest.fixture
def album(folder):
    (folder / "album/inner").mkdir(parents=True)
    for name in ("a", "inner/b"):
        (folder / "album" / name).write_bytes(bytes(600_000))
    return folder / "album"


def recycle(path):
    trash.move_to_trash(path, None, threading.Event())


def assert_refused(windows, path, reason):
    with pytest.raises(trash.NoTrashError, match=reason):
        recycle(path)
    assert windows.recycled == []


@pytest.mark.parametrize("registry", [{}, {(USER, BIN, "NukeOnDelete"): 0, (USER, BIN, "MaxCapacity"): 2}])
def test_what_the_bin_can_take_is_recycled(windows, album, registry):
    windows.registry = registry

    recycle(album)

    assert windows.recycled == [str(album)]


@pytest.mark.parametrize(("drive", "has_volume"), [(REMOVABLE, True), (NETWORK, True), (FIXED, False)])
def test_a_drive_with_no_bin_is_refused(windows, album, drive, has_volume):
    windows.drive, windows.has_volume = drive, has_volume

    assert_refused(windows, album, "have no Recycle Bin")


@pytest.mark.parametrize(
    "setting", [(USER, BIN, "NukeOnDelete"), (USER, POLICIES, "NoRecycleFiles"), (MACHINE, POLICIES, "NoRecycleFiles")]
)
def test_a_bin_that_is_turned_off_is_refused(windows, album, setting):
    windows.registry[setting] = 1

    assert_refused(windows, album, "turned off")


def test_a_folder_whose_files_together_are_larger_than_the_bin_is_refused(windows, album):
    windows.registry[USER, BIN, "MaxCapacity"] = 1

    assert_refused(windows, album, "larger than the Recycle Bin")
    recycle(album / "a")
    assert windows.recycled == [str(album / "a")]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows may not let the test make so long a path")
def test_a_folder_that_holds_too_long_a_path_is_refused(windows, album):
    (album / "inner" / ("n" * 250)).touch()

    assert_refused(windows, album, "too long")
