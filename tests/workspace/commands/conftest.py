import shutil
import subprocess
import sys

import pytest

from desktop_agent.features.commands import tools as commands
from desktop_agent.workspace.commands.dialects import Dialect, user_dialect
from desktop_agent.workspace.commands.shell import Shell
from tests.workspace.commands.bench import Bench, OpenShell

# What these test cannot be imported on Windows.
collect_ignore = ["test_ending.py", "test_seatbelt.py"] if sys.platform == "win32" else []
# Found before the tests change PATH.
PWSH = shutil.which("pwsh")


@pytest.fixture(autouse=True)
def user_home(tmp_path, monkeypatch):
    """A scratch home folder, whose profile adds nothing."""
    folder = tmp_path.resolve() / "user"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("USERPROFILE", str(folder))
    for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "GIT_CONFIG_GLOBAL"):
        monkeypatch.delenv(name, raising=False)
    if sys.platform != "win32":
        monkeypatch.setenv("SHELL", "/bin/bash")
        monkeypatch.setenv("PATH", "/usr/bin:/bin")
    return folder


@pytest.fixture
def private(user_home):
    folder = user_home / ".config" / "desktop-agent"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
async def make_bench(folder, private):
    """The shell is probed on first use, so a test can still change the environment."""
    made = []

    def make(*, sandboxed):
        made.append(Bench(folder, (Shell if sandboxed else OpenShell)((private,), lambda: ["MY_MODEL_KEY"])))
        return made[-1]

    yield make
    for bench in made:
        await bench.shell.close()


@pytest.fixture(scope="session")
def sandbox_status():
    return Shell((), tuple).sandbox()


@pytest.fixture
def bubblewrap(sandbox_status):
    if sandbox_status.kind != "bubblewrap":
        pytest.skip(f"needs bubblewrap: {sandbox_status.message}")


@pytest.fixture
def boxed(make_bench, bubblewrap):
    return make_bench(sandboxed=True)


@pytest.fixture
def unboxed(make_bench):
    return make_bench(sandboxed=False)


@pytest.fixture(params=["sandboxed", "unsandboxed"])
def bench(request, make_bench):
    if request.param == "sandboxed":
        request.getfixturevalue("bubblewrap")
    return make_bench(sandboxed=request.param == "sandboxed")


@pytest.fixture
def powershell(monkeypatch):
    monkeypatch.setenv("POWERSHELL_TELEMETRY_OPTOUT", "1")
    if sys.platform == "win32":
        probe = [user_dialect().executable, "-NoProfile", "-Command", "exit 7"]
        if subprocess.run(probe, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW).returncode == 0:
            pytest.skip("Wine's own PowerShell reports success, and runs nothing")
    elif PWSH:
        monkeypatch.setattr(commands, "user_dialect", lambda: Dialect("PowerShell 7", PWSH, "powershell"))
    else:
        pytest.skip("needs PowerShell")
