import asyncio
import shutil

import pytest

from desktop_agent.features.local_models.engine.program import ENGINE, Engine
from desktop_agent.features.local_models.hub import look_up
from desktop_agent.packs.download import download, unfinished_parts
from desktop_agent.packs.errors import PackError
from desktop_agent.packs.store import Packs
from desktop_agent.workspace.commands.environment.variables import child_environment
from tests.fakes import until
from tests.features.local_models.parts import gguf, make_channel, runs_the_stand_in


@pytest.fixture
def target(tmp_path):
    return tmp_path / "models" / "m.gguf"


@pytest.fixture
def packs(tmp_path):
    return Packs(tmp_path / "packs", lambda: child_environment(()))


@pytest.fixture
def engine(packs, tmp_path):
    return Engine(packs, tmp_path / "local" / "engine")


async def fetch(target, report=lambda progress: None):
    await download(await look_up("someone/model", target.name), target, report)


async def break_off(hub, target):
    hub.stalls_at = 100_000
    hub.hang_up.set()
    with pytest.raises(PackError, match="can be resumed"):
        await fetch(target)
    hub.stalls_at = None


def left_in(folder):
    return [path.name for path in folder.iterdir() if path.suffix != ".lock"]


async def test_a_page_in_place_of_the_file_does_not_erase_what_has_arrived(hub, target):
    await break_off(hub, target)
    source, (part,) = await look_up("someone/model", target.name), unfinished_parts(target)
    kept, hub.content, hub.takes_ranges = part.read_bytes(), b"<html>Sign in first.</html>", False

    with pytest.raises(PackError, match="did not give out"):
        await download(source, target, lambda progress: None)

    assert kept and part.read_bytes() == kept


async def test_a_cancelled_download_goes_on_where_it_stopped(hub, target):
    hub.stalls_at, reports = 100_000, []
    task = asyncio.create_task(fetch(target, reports.append))
    await until(lambda: reports)
    with pytest.raises(PackError, match="Another window"):
        await fetch(target)
    task.cancel()
    await asyncio.wait([task])
    (part,) = unfinished_parts(target)
    kept, hub.stalls_at = part.stat().st_size, None
    assert task.cancelled() and kept and not target.exists()

    await fetch(target, reports.append)

    assert hub.fetches == [0, kept] and target.read_bytes() == hub.content and not unfinished_parts(target)
    assert reports[0].done < reports[-1].done == reports[-1].total == len(hub.content)


@pytest.mark.parametrize("change", ["none", "no ranges", "a new version"])
async def test_a_broken_download_ends_whole(hub, target, change):
    await break_off(hub, target)
    hub.takes_ranges = change != "no ranges"
    if change == "a new version":
        hub.content = gguf(weights=300_000, general__name="new")

    await fetch(target)

    assert target.read_bytes() == hub.content and left_in(target.parent) == [target.name]


@pytest.mark.parametrize(
    ("stated", "problem"),
    [
        ({"X-Linked-Etag": "0" * 64}, "wrong checksum"),
        ({"X-Linked-Size": 10}, "wrong checksum"),
        ({"X-Linked-Etag": "abc"}, "no size and checksum"),
        ({"X-Linked-Size": 10**18}, "Make room"),
    ],
)
async def test_a_file_that_cannot_be_trusted_or_held_is_not_kept(hub, target, stated, problem):
    hub.stated, hub.stalls_at = stated, 200 if stated == {"X-Linked-Size": 10} else None
    with pytest.raises(PackError, match=problem):
        await fetch(target)

    assert not target.exists() and not unfinished_parts(target)
    assert bool(hub.fetches) == (problem == "wrong checksum")


async def test_a_refusal_or_a_bad_address_is_explained(hub, target, monkeypatch):
    hub.status = 404
    with pytest.raises(PackError, match=r"HTTP 404.*Choose another model"):
        await fetch(target)
    monkeypatch.setenv("HF_ENDPOINT", "nowhere")
    with pytest.raises(PackError, match="connection to nowhere"):
        await fetch(target)


@runs_the_stand_in
async def test_the_engine_is_installed_without_cuda_after_a_cancel_and_can_be_removed(engine, packs, channel):
    reports = []
    task = asyncio.create_task(engine.install(lambda progress: progress.total and task.cancel()))
    await asyncio.wait([task])
    assert task.cancelled() and not engine.find() and "llama.cpp.partial" not in left_in(packs.folder)

    program = await engine.install(reports.append)

    assert program == engine.find() and left_in(packs.folder) == ["llama.cpp"]
    assert (packs.folder_of(ENGINE) / "conda-meta/llama.cpp-9000-cpu_0.json").exists()
    assert any(progress.done == progress.total > 0 for progress in reports)
    engine.remove()
    assert not engine.find() and not engine.disk_use()


@runs_the_stand_in
async def test_an_engine_from_before_packs_is_used_where_it_is_and_can_be_removed(engine, packs, tmp_path):
    program = tmp_path / "local/engine/bin/llama-server"
    program.parent.mkdir(parents=True)
    program.write_text("#!/bin/sh\n")
    program.chmod(0o755)

    assert await engine.install(lambda progress: None) == program
    assert engine.disk_use() == program.stat().st_size and not packs.folder.exists()
    engine.remove()
    assert not engine.find() and not left_in(tmp_path / "local")


@runs_the_stand_in
async def test_an_engine_that_cannot_be_had_or_run_is_not_kept(engine, packs, tmp_path, monkeypatch):
    with pytest.raises(PackError, match=r"could not start.*no-channel"):
        await engine.install(lambda progress: None)

    broken = make_channel(tmp_path / "channel", "#!/bin/sh\necho error: libfoo is missing; exit 127")
    monkeypatch.setenv("DESKTOP_AGENT_CONDA_CHANNEL", broken)
    with pytest.raises(PackError, match=r"does not run.*libfoo"):
        await engine.install(lambda progress: None)
    assert not (packs.folder / ENGINE.name).exists()

    usage = shutil.disk_usage(tmp_path)._replace(free=10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    with pytest.raises(PackError, match="1 MB free"):
        await engine.install(lambda progress: None)
