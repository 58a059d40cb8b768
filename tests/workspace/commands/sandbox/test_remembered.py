"""The remembered search finds what a whole search does, whatever happened in between."""

import os
import random
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from desktop_agent.workspace.commands.request import Access
from desktop_agent.workspace.commands.sandbox.guarding import notices, remembered
from desktop_agent.workspace.commands.sandbox.guarding.guarded_files import names_in, search
from tests.workspace.commands.bench import put

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="there is no sandbox")


@pytest.fixture(params=["notices", "some notices", "stamps"])
def found(request, folder, monkeypatch):
    """Stamps count as settled at once, and each search waits for the clock instead, so that they really are used."""
    watch, chance = notices.Notices.watch, random.Random(1)
    share = {"notices": 1, "some notices": 0.5, "stamps": 0}[request.param]
    monkeypatch.setattr(notices.Notices, "watch", lambda self, path: chance.random() < share and watch(self, path))
    monkeypatch.setattr(remembered, "has_settled", lambda times, now: True)
    clock = folder.with_name("clock")

    def tick():
        clock.touch()
        return clock.stat().st_ctime_ns

    def found(workspace=folder):
        began = tick()
        while tick() == began:
            pass
        return sorted(remembered.search_secrets(Access(workspace=workspace, sandboxed=True), ()).secrets)

    return found


def test_after_any_changes_it_agrees_with_a_whole_search(folder, found):
    chance, total = random.Random(7), 0
    for _ in range(150):
        for _ in range(chance.randint(1, 4)):
            folders = sorted(Path(path) for path, _, _ in os.walk(folder))
            one, other, name = chance.choice(folders), chance.choice(folders), chance.choice("abc")
            match chance.randrange(8):
                case 0 | 1 | 2:
                    (one / name / chance.choice(["a", "b", "secrets"])).mkdir(parents=True, exist_ok=True)
                case 3 | 4:
                    (one / chance.choice(["id_rsa", "my.pem", "notes.txt"])).touch()
                case 5 if one != folder:
                    shutil.rmtree(one)
                    put(one / name / "new.key", "")
                case 6 | 7 if not other.is_relative_to(one) and not one.is_relative_to(other):
                    aside = one.rename(folder / "aside")
                    other.rename(one)
                    aside.rename(other)
        expected = sorted(search(Access(workspace=folder, sandboxed=True), ()).secrets)
        assert found() == expected
        total += len(expected)
    assert total > 500


def test_an_unchanged_folder_is_not_listed_again(folder, found, monkeypatch):
    for name in ("a/b/c/one.txt", "a/d/two.txt"):
        put(folder / name, "")
    found()
    listed = []
    monkeypatch.setattr(remembered, "names_in", lambda path, *more: listed.append(path) or names_in(path, *more))
    times = (folder / "a/b/c").stat()
    secret = put(folder / "a/b/c/.env", "")
    os.utime(folder / "a/b/c", ns=(times.st_atime_ns, times.st_mtime_ns))

    assert found() == [secret]
    assert listed == [str(secret.parent)]


def test_a_folder_that_is_replaced_while_it_is_open_is_searched(folder, found):
    (folder / "a/b").mkdir(parents=True)
    found()
    held = os.open(folder / "a/b", os.O_RDONLY)
    (folder / "a/b").rmdir()
    secret = put(folder / "a/b/.env", "")

    assert found() == [secret]
    os.close(held)


def test_the_folder_above_the_workspace_can_be_replaced(folder, found):
    put(folder / "above/work/a/b/notes.txt", "")
    found(folder / "above/work")
    (folder / "above").rename(folder / "old")
    secret = put(folder / "above/work/a/b/.env", "")

    assert found(folder / "above/work") == [secret]


def test_a_virtual_environment_called_env_can_stop_being_one(folder, found):
    marker = put(folder / "a/.env/pyvenv.cfg", "")
    assert found() == []
    marker.unlink()
    assert found() == [marker.parent]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gives notices")
@pytest.mark.parametrize("found", ["notices"], indirect=True)
def test_a_secret_is_found_after_more_changes_than_the_system_reports(folder, found):
    if (most := int(Path("/proc/sys/fs/inotify/max_queued_events").read_text())) > 20_000:
        pytest.skip("the queue is too long to fill")
    busy = put(folder / "busy/file", "")
    (folder / "quiet/inside").mkdir(parents=True)
    found()
    for number in range(most // 2 + 1):
        busy = busy.rename(busy.with_name(str(number)))
    secret = put(folder / "quiet/inside/.env", "")

    assert found() == [secret]


def test_a_network_drive_is_listed_every_time(folder, found, monkeypatch):
    (folder / "drive/a").mkdir(parents=True)
    drives = [
        SimpleNamespace(mountpoint="/", fstype="ext4"),
        SimpleNamespace(mountpoint=f"{folder}/drive", fstype="nfs"),
    ]
    monkeypatch.setattr(remembered.psutil, "disk_partitions", lambda all: drives)
    found()
    listed = []
    monkeypatch.setattr(remembered, "names_in", lambda path, *more: listed.append(path) or names_in(path, *more))
    found()

    assert listed == [f"{folder}/drive", f"{folder}/drive/a"]
