"""What lets a bundle stand in for Python. packaging/smoke.py tries the same on a real one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from desktop_agent.workspace.commands.environment.interpreter import is_meant_for_python
from desktop_agent.workspace.commands.environment.python_names import supply_python, write_python_with

FROZEN = "import sys; sys.frozen = True; from desktop_agent.__main__ import main; sys.exit(main())"


@pytest.mark.parametrize("first", ["-c", "-I", "-mpip", "-", "my script.py", "--multiprocessing-fork"])
def test_pythons_own_arguments_are_recognised(first):
    assert is_meant_for_python([first, "more"])


@pytest.mark.parametrize(
    "arguments", [[], ["-h"], ["--version"], ["--mode", "ask"], ["run", "a.py"], ["--skills=a.py"]]
)
def test_the_apps_arguments_stay_its_own(arguments):
    assert not is_meant_for_python(arguments)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for the bundle is a shell script")
def test_a_skills_packages_come_first_wherever_they_move_and_not_when_isolated(tmp_path, monkeypatch):
    (app := tmp_path / "app").write_text(f"#!/bin/sh\nexec {sys.executable} -c '{FROZEN}' \"$@\"")
    app.chmod(0o755)
    (packages := tmp_path / "draft/packages").mkdir(parents=True)
    (packages / "tomlkit.py").write_text("OWN = True")
    write_python_with(packages, tmp_path / "draft/bin/python")
    python = (tmp_path / "draft").rename(tmp_path / "it's here") / "bin/python"
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(app))
    environment = os.environ | supply_python(os.environ, tmp_path)

    def is_own(*switches):
        code = "import tomlkit; print(hasattr(tomlkit, 'OWN'))"
        return subprocess.check_output([python, *switches, "-c", code], env=environment, text=True).strip()

    assert (is_own(), is_own("-I")) == ("True", "False")


@pytest.mark.skipif(sys.platform != "linux", reason="only there does the launcher set a library path")
def test_any_program_that_the_app_starts_gets_the_users_library_path():
    start = f"import sys; sys._MEIPASS = '/opt/app/_internal'; {FROZEN}"
    launched = {"LD_LIBRARY_PATH": "/opt/app/_internal:/mine", "LD_LIBRARY_PATH_ORIG": "/mine", "_PYI_LEVEL": "1"}
    command = [sys.executable, "-c", start, "-c", "import os; os.system('env')"]

    lines = subprocess.check_output(command, env=os.environ | launched, text=True).splitlines()

    assert [line for line in lines if line.startswith(("LD_LIBRARY", "_PYI"))] == ["LD_LIBRARY_PATH=/mine"]


@pytest.mark.skipif(sys.platform != "win32", reason="only there does the launcher set a folder for DLLs")
def test_the_app_finds_the_bundles_dlls_without_the_setting_that_programs_inherit(tmp_path):
    shutil.copy(Path(sys.base_prefix, "python3.dll"), tmp_path / "bundled.dll")
    launch = f"""import ctypes, sys; sys._MEIPASS = {str(tmp_path)!r}
assert ctypes.WinDLL("kernel32").SetDllDirectoryW(sys._MEIPASS)
{FROZEN}"""
    code = """import ctypes; ctypes.WinDLL("bundled.dll")
folder = ctypes.create_unicode_buffer(999); ctypes.WinDLL("kernel32").GetDllDirectoryW(999, folder)
print(ascii(folder.value))"""

    assert subprocess.check_output([sys.executable, "-c", launch, "-c", code], text=True).strip() == "''"
