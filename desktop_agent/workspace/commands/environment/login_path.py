"""This module finds the PATH that the user has in a terminal. An app started from the desktop gets a shorter one."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from pathlib import Path

from desktop_agent.workspace.commands.dialects import login_shell

PROFILE_SECONDS = 4.0

_asking = threading.Lock()
_answers: dict[tuple[str, str | None, str | None], str] = {}


def login_path(environment: Mapping[str, str]) -> str:
    """Return the PATH, after running the user's profile with `environment`. This blocks the first time."""
    question = (login_shell(), environment.get("HOME"), environment.get("PATH"))
    with _asking:
        if question not in _answers:
            _answers[question] = _ask(login_shell(), dict(environment))
        login = _answers[question].split(os.pathsep)
    inherited = environment.get("PATH", os.defpath).split(os.pathsep)
    # What only the app has, such as an activated environment, was put there on purpose and stays in front.
    folders = [folder for folder in inherited if folder not in login] + login
    # A relative entry would let a file in the workspace pass for a program that a rule allows.
    return os.pathsep.join(dict.fromkeys(folder for folder in folders if Path(folder.strip('"')).is_absolute()))


def _ask(shell: str, environment: dict[str, str]) -> str:
    if not shell:
        return ""
    with contextlib.suppress(OSError), tempfile.TemporaryDirectory() as folder:
        # In a file, so that nothing a profile prints gets mixed in. Through sh, since fish keeps PATH as a list.
        answer = Path(folder, "path")
        command = f"""/bin/sh -c 'printf %s "$PATH"' > {shlex.quote(str(answer))}"""
        # Many tools add themselves only for interactive shells, but those profiles are the ones that hang.
        for options in (("-l", "-i"), ("-l",)):
            _run_profile([shell, *options, "-c", command], environment, folder)
            if answer.exists():
                return os.fsdecode(answer.read_bytes())
    return ""


def _run_profile(arguments: list[str], environment: dict[str, str], folder: str) -> None:
    nowhere = subprocess.DEVNULL
    with subprocess.Popen(
        arguments, stdin=nowhere, stdout=nowhere, stderr=nowhere, cwd=folder, env=environment, start_new_session=True
    ) as process:
        try:
            process.wait(PROFILE_SECONDS)
        except subprocess.TimeoutExpired:
            if sys.platform != "win32":
                os.killpg(process.pid, signal.SIGKILL)
