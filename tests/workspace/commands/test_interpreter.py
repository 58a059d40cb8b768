import subprocess
import sys

import pytest

from desktop_agent.workspace.commands.environment.interpreter import python_command
from tests.workspace.commands.bench import posix_only, put

MAIN = """import sys
from desktop_agent.workspace.commands.environment.interpreter import run_python_main
sys.exit(run_python_main(sys.argv[1:]))"""
SHOW = "import sys, pickle\nclass A: pass\npickle.dumps(A())\nimport near\nprint(__name__, sys.argv[1:])\nsys.exit(3)"


@pytest.mark.parametrize(
    "arguments",
    [
        ["show.py", "-c", "x"],
        ["-u", "-X", "utf8", "-Wignore", "--", "show.py"],
        ["-Bc", SHOW, "a"],
        ["-m", "show", "--help"],
        ["-", "a"],
        [],
        ["app", "a"],
        ["fails.py"],
        ["-c", "raise SystemExit('a message')"],
        ["-c", "def"],
        ["-c", "import atexit; a = 1; atexit.register(lambda: print(a))"],
        ["-P", "-c", "import near"],
        ["--version"],
    ],
    ids=lambda arguments: " ".join(arguments)[:20].replace("\n", " "),
)
def test_it_behaves_as_python_does(folder, arguments):
    for name, text in {"show.py": SHOW, "near.py": "", "app/__main__.py": SHOW, "app/near.py": ""}.items():
        put(folder / name, text)
    put(folder / "fails.py", "def fail():\n    raise ValueError(__file__)\nfail()")

    def run(*start):
        done = subprocess.run(
            [sys.executable, *start, *arguments], input=SHOW, cwd=folder, capture_output=True, text=True
        )
        # Newer versions quote the source of -c in a traceback.
        return done.returncode, done.stdout, done.stderr.splitlines()[-1 if "-c" in arguments else 0 :]

    assert run("-P", "-c", MAIN) == run()


@pytest.mark.parametrize(("arguments", "status"), [(["no.py"], 2), (["-c"], 2), (["-Z"], 2), (["-m", "no"], 1)])
def test_wrong_usage_is_explained_without_a_traceback(folder, arguments, status):
    done = subprocess.run([sys.executable, "-c", MAIN, *arguments], cwd=folder, capture_output=True, text=True)

    assert done.returncode == status
    assert done.stderr
    assert "Traceback" not in done.stderr


@posix_only
async def test_a_frozen_app_is_its_own_python(unboxed, tmp_path, monkeypatch):
    app = put(
        tmp_path / "app",
        f"#!/bin/sh\n[ $1 = python ] && shift && exec {sys.executable} -c '{MAIN}' \"$@\"",
        executable=True,
    )
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(app))

    assert python_command() == [str(app), "python"]
    assert (await unboxed.python("print('é')")).text == "é\n[Exit code 0.]"
