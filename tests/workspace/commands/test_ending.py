import asyncio
import subprocess
import sys

import psutil
import pytest

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.features.commands import actions as command_actions
from desktop_agent.workspace.commands import shell as shell_module
from desktop_agent.workspace.commands.trees import kept
from tests.fakes.waiting import until
from tests.workspace.commands.bench import put

# A child, a grandchild, and a daemon that has a session of its own, no parent, and ignores being asked to end.
FAMILY = """
import os, signal, time
def beat(name):
    while True:
        with open(name, "a") as file: file.write(".")
        time.sleep(0.02)
if os.fork() == 0:
    beat("grandchild" if os.fork() == 0 else "child")
if os.fork() == 0:
    os.setsid()
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if os.fork() == 0: beat("daemon")
    os._exit(0)
time.sleep(600)
"""
APP = """
import asyncio, pathlib, sys
from desktop_agent.workspace.commands.shell import Shell
from tests.workspace.commands.bench import Bench, OpenShell
bench = Bench(pathlib.Path(sys.argv[1]), (OpenShell if sys.argv[2] == "none" else Shell)((), tuple))
"""


@pytest.fixture(autouse=True)
def short_first_look(monkeypatch):
    monkeypatch.setattr(command_actions, "FIRST_LOOK_SECONDS", 0.1)


async def family_started(bench):
    await until(lambda: all((bench.folder / name).exists() for name in ("child", "grandchild", "daemon")))
    assert len(bench.processes()) >= 4


def start_app(bench, code, root):
    arguments = [sys.executable, "-c", APP + code, bench.folder, bench.shell.sandbox().kind, FAMILY]
    return subprocess.Popen(arguments, cwd=root, stdout=subprocess.PIPE, text=True)


async def test_stop_returns_only_when_the_whole_tree_is_gone_and_spares_others(bench):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        running = asyncio.create_task(bench.python(FAMILY))
        await family_started(bench)

        running.cancel()
        await asyncio.sleep(0)
        running.cancel()
        with pytest.raises(asyncio.CancelledError):
            await running

        assert not bench.processes()
        assert bystander.poll() is None


@pytest.mark.parametrize("turns", [1, 30, 300])
async def test_stop_while_it_is_starting_leaves_nothing(bench, turns):
    running = asyncio.create_task(bench.run("sleep 600"))
    for _ in range(turns):
        await asyncio.sleep(0.0001)

    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running

    assert not bench.processes()


async def test_a_stopped_program_may_clean_up_first(bench):
    tidy = "trap 'sleep 0.05; rm lock; exit' TERM; touch lock; while :; do sleep 0.01; done"
    running = asyncio.create_task(bench.run(f'sh -c "{tidy}"; true'))
    await until((bench.folder / "lock").exists)

    running.cancel()
    await asyncio.wait([running])

    assert not (bench.folder / "lock").exists()


async def test_a_time_out_ends_the_tree_and_keeps_the_output(bench):
    output = await bench.run("echo begun; (set -m; sleep 600 &); sleep 600", timeout=1)

    assert output.failed
    assert output.summary == "Timed out after 1 s"
    assert output.text.startswith("begun\n")
    assert not bench.processes()


async def test_quitting_ends_foreground_and_background_commands(bench):
    await bench.run("sleep 600", background=True)
    running = asyncio.create_task(bench.python(FAMILY))
    await family_started(bench)

    await bench.shell.close()

    assert not bench.processes()
    assert (await running).failed
    assert not bench.shell.background[0].running


async def test_the_tree_dies_when_the_app_is_killed(bench, pytestconfig, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with start_app(bench, "asyncio.run(bench.python(sys.argv[3]))", pytestconfig.rootpath) as app:
        try:
            await family_started(bench)
        finally:
            app.kill()

    await until(lambda: not bench.processes())


async def test_commands_run_and_stop_on_the_windows_loop(bench, pytestconfig):
    code = """
import qasync
from PySide6.QtCore import QCoreApplication
async def main():
    print((await bench.run("echo hello")).text, bench.live)
    running = asyncio.ensure_future(bench.run("echo again; sleep 600"))
    while len(bench.live) < 2: await asyncio.sleep(0.01)
    running.cancel()
    await asyncio.wait([running])
    print(bench.processes())
with qasync.QEventLoop(QCoreApplication([])) as loop: loop.run_until_complete(main())
"""
    with start_app(bench, code, pytestconfig.rootpath) as app:
        assert app.stdout.read() == "hello\n[Exit code 0.] ['hello\\n']\n[]\n"


@pytest.mark.parametrize("leftover", ["sleep 600 &", "while :; do echo more; sleep 0.01; done &"])
async def test_what_a_finished_command_leaves_running_is_ended(bench, leftover):
    output = await bench.run(f"{leftover} echo done")

    assert "done\n" in output.text
    assert "It left processes running, and they were ended" in output.text
    assert not output.failed
    assert not bench.processes()


async def test_a_command_that_kills_what_watches_it_is_still_ended(bench):
    output = await bench.run("sleep 600 & kill -9 $PPID; wait")

    assert output.failed
    assert not bench.processes()


async def test_without_adopting_orphans_as_on_macos_a_daemon_is_still_found(unboxed, monkeypatch):
    start = kept.KEEPER_START.replace("keeper.main()", "keeper._adopt_orphans = bool; keeper.main()")
    monkeypatch.setattr(kept, "KEEPER_START", start)
    running = asyncio.create_task(unboxed.python(FAMILY))
    await family_started(unboxed)
    keeper = psutil.Process().children()[-1]
    assert set(unboxed.processes()) - set(keeper.children(recursive=True))

    running.cancel()
    await asyncio.wait([running])

    assert not unboxed.processes()


async def test_a_background_command_is_listed_read_and_stopped(bench):
    heard = []
    bench.shell.listen(lambda: heard.append([(each.running, each.output()) for each in bench.shell.background]))
    put(bench.folder / "serve", "echo up; until [ -e go ]; do sleep 0.01; done; echo hit; sleep 600")

    started = await bench.run("sh serve", background=True)
    (command,) = bench.shell.background
    await until(lambda: [(True, "up\n")] in heard)
    (bench.folder / "go").touch()
    await until(lambda: [(True, "up\nhit\n")] in heard)
    read = await bench.call("background_command", id=command.id)
    stopped = await bench.call("background_command", id=command.id, stop=True)

    assert (command.id, command.session, command.title) == (1, "first", "sh serve")
    assert "Running in the background with id 1" in started.text
    assert (started.text + read.text).count("up\n") == 1
    assert "hit\n" in read.text
    assert (stopped.summary, stopped.failed, command.running, command.exit_code) == ("Stopped", False, False, None)
    assert not bench.processes()
    await until(lambda: not heard[-1][0][0])


async def test_a_background_command_that_fails_gives_its_exit_code(unboxed):
    await unboxed.run("exit 2", background=True)

    output = await unboxed.call("background_command", id=1, wait=30)

    assert (output.failed, output.summary, unboxed.shell.background[0].exit_code) == (True, "Exit code 2", 2)


async def test_stop_during_the_call_that_starts_a_background_command_ends_it(unboxed, monkeypatch):
    monkeypatch.setattr(command_actions, "FIRST_LOOK_SECONDS", 600)
    running = asyncio.create_task(unboxed.run("sleep 600", background=True))
    unboxed.shell.listen(running.cancel)

    await asyncio.wait([running])

    assert not unboxed.shell.background[0].running
    assert not unboxed.processes()


async def test_a_background_command_belongs_to_its_session_and_counts_towards_the_limit(unboxed, monkeypatch):
    monkeypatch.setattr(shell_module, "MOST_RUNNING", 1)
    await unboxed.run("sleep 600", background=True)
    unboxed.session = "second"

    with pytest.raises(ToolError, match="no background command 1"):
        await unboxed.call("background_command", id=1, stop=True)
    with pytest.raises(ToolError, match="Stop one first"):
        await unboxed.run("sleep 600", background=True)
    assert [command.running for command in unboxed.shell.background] == [True]
