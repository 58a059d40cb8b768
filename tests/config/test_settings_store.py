import errno
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pytest
from filelock import FileLock

from desktop_agent.config.settings import Connection, Settings
from desktop_agent.config.settings_store import SIZE_LIMIT_MB, SettingsError, SettingsStore
from tests.links import link

LOCAL = {"id": "local", "title": "Local", "protocol": "chat", "base_url": "http://127.0.0.1:8080/v1"}
CUT_OFF = b'{"version": 1, "model": "sm'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.fixture
def store(path):
    return SettingsStore(path)


def darken(settings):
    return replace(settings, theme="dark")


def copies(path):
    return sorted(copy.read_bytes() for copy in path.parent.glob("settings.damaged-*.json"))


def failing(code):
    def fail(*_args, **_kwargs):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_first_start_has_defaults_and_creates_nothing(tmp_path):
    store = SettingsStore(tmp_path / "config/settings.json")

    assert store.load() == Settings()
    assert store.problems == []
    assert list(tmp_path.iterdir()) == []


def test_saved_settings_are_there_on_the_next_start(tmp_path):
    path = tmp_path / "new/config/settings.json"
    local = Connection(**LOCAL, has_key=True, models=("a", "b"))
    folders = ("/home/zoë/文档", "/not-unicode-\udcff")
    wanted = Settings((local,), "local", "a", "auto", 7, "dark", recent_workspaces=folders)
    store = SettingsStore(path)

    assert store.update(lambda _: wanted) == store.current == wanted

    loaded = SettingsStore(path).load()
    assert loaded == wanted
    assert loaded.connection_named("local") == local
    assert loaded.connection_named("other") is None
    assert json.loads(path.read_text("utf-8"))["version"] == 2


def test_two_processes_changing_different_settings_lose_nothing(store, path):
    script = """
import sys
from dataclasses import replace
from pathlib import Path
from desktop_agent.config.settings_store import SettingsStore
from tests.links import link

store, name = SettingsStore(Path(sys.argv[1]), lock_timeout=100), sys.argv[2]
print("ready", flush=True)
sys.stdin.read()
for _ in range(100):
    store.update(lambda old: replace(old, **{name: getattr(old, name) + {"model": "x", "max_steps": 1}[name]}))
    assert not store.problems
"""
    with ExitStack() as stack:
        writers = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-c", script, str(path), name], stdin=subprocess.PIPE, stdout=subprocess.PIPE
                )
            )
            for name in ("model", "max_steps")
        ]
        for writer in writers:
            writer.stdout.readline()
        for writer in writers:
            writer.stdin.close()
        while any(writer.poll() is None for writer in writers):
            store.load()
            assert store.problems == []

    assert [writer.returncode for writer in writers] == [0, 0]
    assert store.load() == Settings(model="x" * 100, max_steps=150)


@pytest.mark.parametrize(
    "content",
    [CUT_OFF, b"", b"\0" * 64, b"[]", b'{"model": "\xe9"}', b'{"version": "1"}', b"[" * 100_000],
    ids=["cut off", "empty", "zeroes", "not an object", "not UTF-8", "bad version", "too deep"],
)
def test_a_damaged_file_is_reported_and_copied_once(path, content):
    path.write_bytes(content)

    for _start in range(2):
        store = SettingsStore(path)
        assert store.load() == Settings()
        (problem,) = store.problems
        assert "is damaged" in problem
        assert "settings.damaged-" in problem
    assert path.read_bytes() == content

    store.update(darken)

    assert copies(path) == [content]
    assert store.load().theme == "dark"
    assert store.problems == []


def test_damage_while_running_does_not_cost_the_settings_in_use(store, path):
    store.update(lambda old: replace(old, model="small"))
    path.write_bytes(CUT_OFF)

    assert store.update(darken) == Settings(model="small", theme="dark")
    assert "is damaged" in store.problems[0]
    assert copies(path) == [CUT_OFF]


def test_a_damaged_file_that_cannot_be_copied_is_not_replaced(store, path, monkeypatch):
    path.write_bytes(CUT_OFF)
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))

    with pytest.raises(SettingsError, match="No copy of it could be made"):
        store.update(darken)
    assert path.read_bytes() == CUT_OFF


@pytest.mark.parametrize("code", [errno.EACCES, errno.EIO])
def test_a_file_that_cannot_be_read_is_never_overwritten(store, path, monkeypatch, code):
    path.write_text('{"model": "small"}')

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing(code))
        assert store.load() == Settings()
        assert os.strerror(code) in store.problems[0]
        with pytest.raises(SettingsError, match="could not be read"):
            store.update(darken)

    assert store.update(darken) == Settings(model="small", theme="dark")


def test_a_newer_file_is_used_but_never_overwritten(store, path):
    path.write_text(content := '{"version": 3, "model": "small"}')

    assert store.load().model == "small"
    assert "newer version" in store.problems[0]
    with pytest.raises(SettingsError, match="newer version"):
        store.update(darken)
    assert path.read_text() == content


def test_the_size_limit_holds_for_reading_and_writing(store, path):
    huge = "x" * SIZE_LIMIT_MB * 1024 * 1024
    with pytest.raises(SettingsError, match="larger than 4 MB"):
        store.update(lambda old: replace(old, model=huge))
    assert not path.exists()

    path.write_text(json.dumps({"model": huge}))
    assert store.load() == Settings()
    with pytest.raises(SettingsError, match="larger than 4 MB"):
        store.update(darken)
    assert path.stat().st_size > len(huge)


def test_a_bad_value_falls_back_alone_and_stays_until_it_is_set(store, path):
    path.write_text('{"mode": "yolo", "model": "small"}')

    assert store.load() == Settings(mode="ask", model="small")
    (problem,) = store.problems
    assert '“mode” must be one of "read-only", "ask", "auto"' in problem

    store.update(darken)
    assert json.loads(path.read_bytes())["mode"] == "yolo"

    store.update(lambda old: replace(old, mode="auto"))
    assert store.load().mode == "auto"
    assert store.problems == []


def test_editing_connections_keeps_unknown_keys_and_unusable_entries(store, path):
    unfinished, twin = {"id": "unfinished"}, LOCAL | {"title": "Twin"}
    connections = [LOCAL | {"id": "old"}, unfinished, LOCAL | {"proxy": "socks", "models": 3}, twin]
    path.write_text(json.dumps({"future": {"a": 1}, "connections": connections}))
    assert [connection.id for connection in store.load().connections] == ["old", "local"]
    assert len(store.problems) == 3

    store.update(lambda old: replace(old, connections=(replace(old.connections[1], title="Mine"),)))

    assert json.loads(path.read_bytes()) == {
        "version": 2,
        "future": {"a": 1},
        "connections": [LOCAL | {"title": "Mine", "proxy": "socks", "models": 3}, unfinished, twin],
    }


def test_a_change_to_a_bad_value_is_refused(store, path):
    with pytest.raises(SettingsError, match="“max_steps” must be from 1 to"):
        store.update(lambda old: replace(old, max_steps=0))
    assert not path.exists()


def test_a_full_disk_keeps_the_previous_settings(store, path, monkeypatch):
    before = store.update(lambda old: replace(old, model="small"))
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))

    with pytest.raises(SettingsError, match="free space"):
        store.update(darken)

    assert store.current == SettingsStore(path).load() == before


def test_a_lock_that_is_never_released_is_reported(path):
    with FileLock(f"{path}.lock"), pytest.raises(SettingsError, match="another copy"):
        SettingsStore(path, lock_timeout=0).update(darken)


@pytest.mark.skipif(sys.platform != "win32" and os.geteuid() == 0, reason="root may write to any file")
def test_a_read_only_file_is_left_alone(store, path):
    path.write_text("{}")
    path.chmod(0o444)

    with pytest.raises(SettingsError, match="read-only"):
        store.update(darken)
    assert path.read_text() == "{}"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_by_notepad_loads(store, path, encoding):
    path.write_bytes('{\r\n"model": "modèle"\r\n}'.encode(encoding))

    assert store.load().model == "modèle"
    assert store.problems == []


def test_a_linked_file_stays_a_link(store, path, tmp_path):
    target = tmp_path / "dotfiles.json"
    target.write_text("{}")
    link(path, target)

    store.update(darken)

    assert path.is_symlink()
    assert json.loads(target.read_bytes())["theme"] == "dark"


def test_a_link_to_a_missing_drive_is_not_taken_for_a_first_start(store, path, tmp_path):
    link(path, tmp_path / "drive/settings.json")

    store.load()

    assert "link to a file that is not there" in store.problems[0]
    with pytest.raises(SettingsError, match="link to a file that is not there"):
        store.update(darken)
    assert not (tmp_path / "drive").exists()


def test_loading_imports_nothing_heavy(path):
    path.write_text(json.dumps({"connections": [LOCAL]}))
    script = """
import sys
from pathlib import Path
from desktop_agent.config import directories, settings_store

assert settings_store.SettingsStore(Path(sys.argv[1])).load().connections
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script, str(path)], text=True).split()

    assert {"pydantic", "filelock", "keyring", "asyncio"}.isdisjoint(loaded)
