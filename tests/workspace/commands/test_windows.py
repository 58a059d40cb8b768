"""Scripts and their job objects on Windows. The other tests of running and ending are written for a POSIX shell."""

import asyncio
import subprocess
import sys

import psutil
import pytest

from desktop_agent.features.commands import actions as command_actions
from tests.fakes.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows job objects")

# A child, and a detached grandchild whose parent has ended. Each leaves a file named after its process.
FAMILY = """
import os, subprocess, sys, time
stay = "import os, time; open(f'{os.getpid()}.pid', 'w').close(); time.sleep(600)"
apart = subprocess.DETACHED_PROCESS | subprocess.CREATE_NEW_PROCESS_GROUP
subprocess.Popen([sys.executable, "-c", stay])
start = f"import subprocess, sys; subprocess.Popen([sys.executable, '-c', {stay!r}], creationflags={apart})"
subprocess.run([sys.executable, "-c", start])
while len(os.listdir()) < 2: time.sleep(0.05)
"""
STAYING = FAMILY + "exec(stay)"
APP = """
import asyncio, pathlib, sys
from tests.workspace.commands.bench import Bench, OpenShell
asyncio.run(Bench(pathlib.Path(sys.argv[1]), OpenShell((), tuple)).python(sys.argv[2]))
"""


def alive(folder):
    return set(psutil.pids()) & {int(path.stem) for path in folder.glob("*.pid")}


async def test_a_script_runs_in_the_workspace_in_utf8_without_input(unboxed):
    output = await unboxed.python("import os, sys\nprint(os.getcwd(), repr(sys.stdin.read()), 'naïve ✓')\nsys.exit(3)")

    assert (output.text, output.failed) == (f"{unboxed.folder} '' naïve ✓\n[Exit code 3.]", True)


async def test_stop_ends_the_whole_tree_and_spares_others(unboxed, folder):
    with subprocess.Popen([sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE) as bystander:
        running = asyncio.create_task(unboxed.python(STAYING))
        await until(lambda: len(alive(folder)) == 3)

        running.cancel()
        with pytest.raises(asyncio.CancelledError):
            await running

        await until(lambda: not alive(folder))
        assert bystander.poll() is None


async def test_what_a_finished_script_leaves_running_is_ended(unboxed, folder):
    output = await unboxed.python(FAMILY)

    assert "It left processes running, and they were ended" in output.text
    assert len(list(folder.glob("*.pid"))) == 2
    await until(lambda: not alive(folder))


async def test_a_time_out_ends_it(unboxed):
    output = await unboxed.python("import time; time.sleep(600)", timeout=1)

    assert (output.summary, output.failed) == ("Timed out after 1 s", True)


async def test_quitting_ends_a_background_command(unboxed, folder, monkeypatch, powershell):
    monkeypatch.setattr(command_actions, "FIRST_LOOK_SECONDS", 0.1)
    await unboxed.run('New-Item "$PID.pid"; Start-Sleep 600', background=True)
    await until(lambda: alive(folder))

    await unboxed.shell.close()

    await until(lambda: not alive(folder))


async def test_the_tree_dies_when_the_app_is_killed(folder, pytestconfig):
    with subprocess.Popen([sys.executable, "-c", APP, folder, STAYING], cwd=pytestconfig.rootpath) as app:
        try:
            await until(lambda: alive(folder))
            await until(lambda: len(alive(folder)) == 3)
        finally:
            app.kill()

    await until(lambda: not alive(folder))


async def test_python3_is_the_apps_python_for_a_user_who_has_none(unboxed, powershell):
    output = await unboxed.run('python3 -c "print(6 * 7)"')

    assert output.text == "42\n[Exit code 0.]"
