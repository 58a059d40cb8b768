"""The keeper is a small process between the app and a command. It ends the command's tree even if the app is killed.

Its standard input is a socket: one line of JSON says what to run, the end of input says to end it, and one line of
JSON goes back.
"""

import contextlib
import ctypes
import errno
import json
import os
import select
import signal
import subprocess
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import psutil

assert sys.platform != "win32"

_PR_SET_CHILD_SUBREAPER = 36
_MOST_LOOKS = 100


def main() -> None:
    with open(0, "rb", closefd=False) as line:
        if not (request := line.readline()).endswith(b"\n"):
            return
    try:
        report = _keep(*json.loads(request))
    except OSError as error:
        report = {"error": [error.errno, error.strerror, error.filename]}
    except ValueError as error:
        report = {"error": [errno.EINVAL, str(error)]}
    with contextlib.suppress(OSError):
        os.write(0, json.dumps(report).encode() + b"\n")


def _keep(arguments: list[str], folder: str, environment: dict[str, str], pipe: int | None) -> dict[str, object]:
    """Run the command until its tree is gone. `pipe` is a server's input, and None for any other command."""
    adopts = _adopt_orphans()
    mark = f"DESKTOP_AGENT_TREE_{os.urandom(8).hex().upper()}"
    signals = _signals_as_bytes()
    source = subprocess.DEVNULL if pipe is None else pipe
    # In a group of its own, so that a script's `kill 0` spares this process.
    command = subprocess.Popen(arguments, cwd=folder, env=environment | {mark: "1"}, stdin=source, process_group=0)
    exit_code = _wait(command, signals) if pipe is None else _serve(command, signals, pipe)
    if adopts and not _reap(command):
        return {"exit_code": exit_code}

    from .descendants import ask_to_end, gone_within, kill_all
    from .tree import SETTLE_SECONDS

    def find() -> "list[psutil.Process]":
        childless = not _reap(command)
        return [] if adopts and childless else _members(None if adopts else mark)

    leftovers = exit_code is not None and not gone_within(SETTLE_SECONDS, find)
    ask_to_end(find)
    # A process that forks and exits can slip past a look at the process list, but its child is then one of ours.
    for _ in range(_MOST_LOOKS):
        if not (gone := kill_all(find)) or not _reap(command):
            break
    return {"exit_code": exit_code, "leftovers": leftovers, "survivors": not gone or _reap(command)}


def _adopt_orphans() -> bool:
    """Adopt orphans, so that no descendant can leave the tree. Return whether that worked: only Linux offers it."""
    options = map(ctypes.c_ulong, (1, 0, 0, 0))
    return sys.platform == "linux" and bool(ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *options) == 0)


def _signals_as_bytes() -> int:
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    for number in (signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    return reader


def _wait(command: subprocess.Popen[bytes], signals: int) -> int | None:
    """Return the exit code as a shell gives it, or None if the app asks to end the command first."""
    while command.returncode is None:
        if _told_to_end(signals):
            return None
        _reap(command)
    return command.returncode if command.returncode >= 0 else 128 - command.returncode


def _serve(command: subprocess.Popen[bytes], signals: int, pipe: int) -> int | None:
    """Wait until told to end, and then return the server's exit code if it exits by itself."""
    from .tree import LEAVING_SECONDS

    # The app learns that the server has gone from its pipes closing, so they must not stay open here.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (pipe, 1, 2):
        os.dup2(nowhere, descriptor)
    while not _told_to_end(signals):
        _reap(command)
    with contextlib.suppress(subprocess.TimeoutExpired):
        command.wait(LEAVING_SECONDS)
    return command.returncode


def _told_to_end(signals: int) -> bool:
    """Block until the keeper is told to end or a child ends, and return True in the first case."""
    return 0 in select.select([0, signals], [], [])[0] or set(os.read(signals, 256)) != {signal.SIGCHLD}


def _reap(command: subprocess.Popen[bytes]) -> bool:
    """Collect the children that have ended, and return whether any are left."""
    try:
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == command.pid and command.returncode is None:
                command.returncode = os.waitstatus_to_exitcode(ended[1])
    except ChildProcessError:
        return False
    return True


def _members(mark: str | None) -> "list[psutil.Process]":
    """List the tree's processes. Orphans that are not adopted are known by their session or by the variable `mark`."""
    import psutil

    from .descendants import below, in_session, is_alive

    members = set(below(psutil.Process()))
    if mark:
        members.update(in_session(os.getpid()))
        born = psutil.Process().create_time()
        for pid in psutil.pids():
            with contextlib.suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if process.create_time() >= born and mark in process.environ() and is_alive(process):
                    members.add(process)
    return list(members)
