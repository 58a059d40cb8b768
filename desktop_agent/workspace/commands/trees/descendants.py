"""This module finds and ends the descendants of one of our processes. psutil checks that a pid was not reused."""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Iterable

import psutil

from .tree import GRACE_SECONDS, KILL_SECONDS

Finder = Callable[[], list[psutil.Process]]


def is_alive(process: psutil.Process) -> bool:
    try:
        # A process whose first thread has ended shows as a zombie while the others run on.
        return process.is_running() and (process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1)
    except psutil.NoSuchProcess:
        return False
    except psutil.AccessDenied:
        return True


def below(process: psutil.Process) -> list[psutil.Process]:
    try:
        return list(filter(is_alive, process.children(recursive=True)))
    except psutil.NoSuchProcess:
        return []


def in_session(leader: int) -> list[psutil.Process]:
    """List a session's members. The leader must be ours and not yet reaped, or its number could be another's."""
    members: list[psutil.Process] = []
    if sys.platform != "win32":
        for pid in psutil.pids():
            with contextlib.suppress(OSError, psutil.Error):
                if pid not in (0, leader) and os.getsid(pid) == leader:
                    members.append(psutil.Process(pid))
    return list(filter(is_alive, members))


def gone_within(seconds: float, find: Finder, meanwhile: Callable[[psutil.Process], None] | None = None) -> bool:
    deadline, pause = time.monotonic() + seconds, 0.001
    while found := find():
        if time.monotonic() > deadline:
            return False
        if meanwhile:
            _each(found, meanwhile)
        time.sleep(pause)
        pause = min(2 * pause, 0.05)
    return True


def ask_to_end(find: Finder) -> bool:
    _each(find(), psutil.Process.terminate)
    return gone_within(GRACE_SECONDS, find)


def kill_all(find: Finder) -> bool:
    """Kill what `find` returns until nothing is left, since a process can start another just before it dies."""
    return gone_within(KILL_SECONDS, find, psutil.Process.kill)


def _each(processes: Iterable[psutil.Process], act: Callable[[psutil.Process], None]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.Error):
            act(process)
