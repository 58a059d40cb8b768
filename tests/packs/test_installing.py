import asyncio
import hashlib
import io
import json
import os
import pickle
import shutil
import subprocess
import sys
import tarfile
from dataclasses import replace

import pytest

from desktop_agent import open_session
from desktop_agent.app.application import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.packs.errors import PackError
from desktop_agent.packs.pack import HUB
from desktop_agent.packs.store import Packs
from tests.fakes import MODEL, call, until
from tests.packs.parts import WEIGHTS, arrived, shelf

__all__ = ["shelf"]

needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="the sample program is a shell script")
FINISHERS = """import errno, os, pathlib, time
def convert(folder):
    (folder / "words.txt").rename(folder / "converted.txt")
def fill_disk(folder):
    raise OSError(errno.ENOSPC, "No space left on device")
def fail(folder):
    raise ValueError("bad tensor")
def wait_once(folder):
    if not (sign := pathlib.Path(__file__).with_name("waiting")).exists():
        sign.touch()
        time.sleep(600)
"""
INSTALL = """import asyncio, os, pathlib, pickle, sys
from desktop_agent.packs.store import Packs
asyncio.run(Packs(pathlib.Path(sys.argv[1]), os.environ.copy).install(pickle.loads(bytes.fromhex(sys.argv[2])), id))
"""


@pytest.fixture
def packs(tmp_path, monkeypatch, pytestconfig):
    (tmp_path / "finishers.py").write_text(FINISHERS)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(pytestconfig.rootpath)]))
    return Packs(tmp_path / "packs", os.environ.copy)


@pytest.fixture
def program_pack(shelf, monkeypatch, tmp_path):
    """Serve a channel with one package, whose link script would leave a sign."""
    record = {"name": "tool", "version": "1", "build": "0", "build_number": 0, "depends": [], "subdir": "noarch"}
    files = {
        "bin/sample-tool": b"#!/bin/sh\necho /the/placeholder/for/the/prefix\n",
        "bin/.tool-post-link.sh": f"touch '{tmp_path}/linked'".encode(),
        "weights.bin": WEIGHTS,
    }
    paths = [{"_path": name, "path_type": "hardlink"} for name in files]
    paths[0] |= {"file_mode": "text", "prefix_placeholder": "/the/placeholder/for/the/prefix"}
    facts = {"info/index.json": record, "info/paths.json": {"paths_version": 1, "paths": paths}}
    with tarfile.open(mode="w:bz2", fileobj=(package := io.BytesIO())) as archive:
        for name, content in (files | {name: json.dumps(fact).encode() for name, fact in facts.items()}).items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.mode = len(content), 0o755
            archive.addfile(entry, io.BytesIO(content))
    file = shelf.offer("channel/noarch/tool-1-0.tar.bz2", package.getvalue())
    index = {"packages": {"tool-1-0.tar.bz2": record | {"size": file.size, "sha256": file.sha256}}}
    shelf.offer("channel/noarch/repodata.json", json.dumps(index).encode())
    monkeypatch.setenv("DESKTOP_AGENT_CONDA_CHANNEL", f"{shelf.url}/channel")
    return replace(shelf.pack(), files=(), programs=("tool",), command="sample-tool")


def ignore(progress):
    pass


def left_in(packs):
    return sorted(path.name for path in packs.folder.iterdir() if path.suffix != ".lock")


async def test_a_pack_is_installed_once_finished_in_a_child_and_removed(packs, shelf):
    pack, reports = replace(shelf.pack(), finish="finishers:convert"), []
    assert packs.folder_of(pack) is None and not packs.folder.exists()

    folder, again = await asyncio.gather(packs.install(pack, reports.append), packs.install(pack, ignore))

    assert folder == again == packs.folder_of(pack) and left_in(packs) == ["sample"] and len(shelf.fetches) == 2
    assert (folder / "converted.txt").read_text() == "one two" and (
        folder / "model/weights.bin"
    ).read_bytes() == WEIGHTS
    done = [progress.done for progress in reports if progress.total]
    assert done == sorted(done) and done[-1] == pack.download_bytes
    packs.remove(pack)
    assert packs.folder_of(pack) is None and not left_in(packs)


@pytest.mark.parametrize("change", ["definition", "file gone", "file cut", "manifest torn", "manifest newer"])
async def test_a_pack_that_is_not_as_defined_counts_as_missing_and_is_replaced(packs, shelf, change):
    folder = await packs.install(pack := shelf.pack(), ignore)
    manifest = folder / ".pack.json"
    if change == "definition":
        pack = replace(pack, files=(shelf.offer("other.txt", b"three"),))
    elif change == "file gone":
        (folder / "words.txt").unlink()
    elif change == "file cut":
        (folder / "model/weights.bin").write_bytes(WEIGHTS[:10])
    else:
        manifest.write_text(
            "{" if change == "manifest torn" else json.dumps(json.loads(manifest.read_text()) | {"format": 2})
        )
    assert packs.folder_of(pack) is None and packs.status(pack).disk_bytes

    assert await packs.install(pack, ignore) == packs.folder_of(pack)

    found = {hashlib.sha256(path.read_bytes()).hexdigest() for path in folder.rglob("[!.]*.*")}
    assert found == {file.sha256 for file in pack.files}


@pytest.mark.parametrize("takes_ranges", [True, False])
async def test_a_cut_connection_is_resumed(packs, shelf, takes_ranges):
    pack, shelf.stalls_at, shelf.takes_ranges = shelf.pack(), 100_000, takes_ranges
    shelf.hang_up.set()
    with pytest.raises(PackError, match="can be resumed"):
        await packs.install(pack, ignore)
    assert left_in(packs) == ["sample.downloads"] and packs.status(pack).arrived_bytes == 100_007
    shelf.stalls_at = None

    folder = await packs.install(pack, ignore)

    assert shelf.starts_of("weights.bin") == [0, 100_000] and shelf.starts_of("words.txt") == [0]
    assert (folder / "model/weights.bin").read_bytes() == WEIGHTS


async def test_a_kill_in_mid_install_leaves_no_pack_and_loses_no_download(packs, shelf, tmp_path):
    pack = replace(shelf.pack(), finish="finishers:wait_once")
    with subprocess.Popen([sys.executable, "-c", INSTALL, packs.folder, pickle.dumps(pack).hex()]) as other:
        try:
            await until((tmp_path / "waiting").exists)
            with pytest.raises(PackError, match="Another window or command"):
                await packs.install(pack, ignore)
            with pytest.raises(PackError, match="Another window or command"):
                packs.remove(pack)
        finally:
            other.kill()
    assert packs.folder_of(pack) is None and "sample.partial" in left_in(packs)

    assert await packs.install(pack, ignore) == packs.folder_of(pack)

    assert len(shelf.fetches) == 2 and left_in(packs) == ["sample"]


@pytest.mark.parametrize(
    ("fault", "problem"),
    [
        ("checksum", "weights.bin arrived with the wrong checksum"),
        ("sign-in page", "did not give out weights, but something else"),
        ("gone", r"did not give out weights \(HTTP 404\)"),
        ("no network", r"connection to 127.0.0.1:\d+ failed.*Check the network"),
        ("no room", "Sample needs 700 kB and some to spare"),
        ("fill_disk", "disk that holds .* is full"),
        ("fail", "could not be set up.*bad tensor"),
    ],
)
async def test_a_failure_is_explained_and_leaves_no_pack(packs, shelf, monkeypatch, tmp_path, fault, problem):
    pack = shelf.pack()
    if fault == "checksum":
        shelf.files["/model/weights.bin"] = WEIGHTS[::-1]
    elif fault == "sign-in page":
        shelf.files["/model/weights.bin"], shelf.content_type = b"<p>Sign in first.", "text/html"
    elif fault == "gone":
        del shelf.files["/model/weights.bin"]
    elif fault == "no network":
        shelf.shutdown()
        shelf.server_close()
    elif fault == "no room":
        usage = shutil.disk_usage(tmp_path)._replace(free=10**6)
        monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    else:
        pack = replace(pack, finish=f"finishers:{fault}")

    with pytest.raises(PackError, match=problem):
        await packs.install(pack, ignore)

    assert set(left_in(packs)) <= {"sample.downloads"} and not arrived(packs.folder)


async def test_a_file_on_the_hub_comes_from_the_mirror(packs, shelf, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", shelf.url)
    pack = shelf.pack()
    pack = replace(pack, files=(replace(pack.files[0], url=f"{HUB}/words.txt"),))

    assert ((await packs.install(pack, ignore)) / "words.txt").read_text() == "one two"


@needs_a_shell
async def test_files_and_conda_packages_go_through_the_proxy(packs, shelf, program_pack, monkeypatch):
    for name in ("no_proxy", "NO_PROXY", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", shelf.url)

    await packs.install(replace(program_pack, files=shelf.pack().files), ignore)

    assert len(shelf.fetches) >= 4 and all(path.startswith(shelf.url) for path, _ in shelf.fetches)


@needs_a_shell
async def test_a_stopped_conda_package_is_resumed_and_no_link_script_runs(packs, shelf, program_pack, tmp_path):
    shelf.stalls_at = 100_000
    task = asyncio.create_task(packs.install(program_pack, ignore))
    await until(lambda: arrived(packs.folder))
    task.cancel()
    await asyncio.wait([task])
    kept, shelf.stalls_at = arrived(packs.folder), None
    assert task.cancelled() and left_in(packs) == ["sample.downloads"]

    folder = await packs.install(program_pack, ignore)

    assert shelf.starts_of(".tar.bz2") == [0, kept] and not (tmp_path / "linked").exists()
    assert subprocess.check_output([packs.program(program_pack, "sample-tool")], text=True).strip() == str(folder)


async def test_a_conda_package_that_is_altered_or_not_built_for_this_computer_is_refused(packs, shelf, program_pack):
    with pytest.raises(PackError, match="no version of it for this computer"):
        await packs.install(replace(program_pack, programs=("tool>=2",)), ignore)
    shelf.files["/channel/noarch/tool-1-0.tar.bz2"] = shelf.files["/channel/noarch/tool-1-0.tar.bz2"][::-1]
    with pytest.raises(PackError, match="wrong checksum"):
        await packs.install(program_pack, ignore)
    assert packs.program(program_pack, "sample-tool") is None


@needs_a_shell
def test_a_program_on_the_path_serves_but_not_one_in_the_current_folder(packs, shelf, tmp_path, monkeypatch):
    pack, program = replace(shelf.pack(), command="sample-tool"), tmp_path / "sample-tool"
    program.touch(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.pathsep.join(["", "."]))
    assert not packs.status(pack).is_usable

    monkeypatch.setenv("PATH", str(tmp_path))
    assert packs.program(pack, "sample-tool") == packs.status(pack).on_path == program


async def let_the_agent_try(shelf, server, workspace, make_call):
    """Install a pack inside the workspace, and let the agent at it in the mode that asks least."""
    app = App(Directories.under(workspace / "app"), Options())
    file = await app.packs.install(shelf.pack(), ignore) / "words.txt"
    await app.close()
    server.will(make_call(file))
    model = {"protocol": "chat", "base_url": server.url("chat"), "model": MODEL}
    async with await open_session(workspace=workspace, home=workspace / "app", mode="auto", **model) as session:
        session.send("Change it.")
        return await session.wait(), sorted(path.name for path in file.parent.iterdir())


async def test_a_file_tool_must_ask_before_it_writes_into_a_pack(shelf, server, folder):
    outcome, names = await let_the_agent_try(
        shelf, server, folder, lambda file: call("write_file", path=str(file.with_name("new.txt")), content="x")
    )
    assert "this app's own settings and data" in str(outcome) and "new.txt" not in names


async def test_a_sandboxed_command_cannot_write_into_a_pack(shelf, server, folder, sandbox):
    _, names = await let_the_agent_try(
        shelf, server, folder, lambda file: call("run_command", command=f"touch ran '{file.with_name('new.txt')}'")
    )
    assert (folder / "ran").exists() and "new.txt" not in names
