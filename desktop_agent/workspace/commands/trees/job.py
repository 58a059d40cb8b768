"""On Windows, a process tree runs in a job object, which no descendant can leave and which dies with the app."""

import contextlib
import ctypes
import subprocess
import sys
import threading
import time
from ctypes import wintypes

import psutil

from .tree import KILL_SECONDS, LEAVING_SECONDS, SETTLE_SECONDS, Ending, Launch, ProcessTree

assert sys.platform == "win32"

_CREATE_SUSPENDED = 0x4
_SET_QUOTA_AND_TERMINATE = 0x101
_ACCOUNTING, _EXTENDED_LIMITS = 1, 9
_KILL_ON_CLOSE, _NO_CRASH_DIALOG = 0x2000, 0x400

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (("basic", _BasicLimits), ("transfers", ctypes.c_uint64 * 6), ("memory", ctypes.c_size_t * 4))


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("times", ctypes.c_int64 * 4),
        ("page_faults", wintypes.DWORD),
        ("started", wintypes.DWORD),
        ("active", wintypes.DWORD),
        ("terminated", wintypes.DWORD),
    )


class JobTree(ProcessTree):
    def __init__(self, launch: Launch) -> None:
        self._lock = threading.Lock()
        self._is_server = launch.is_server
        self._ending = threading.Event()
        self._job = wintypes.HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self._close)
            limits = _ExtendedLimits(_BasicLimits(flags=_KILL_ON_CLOSE | _NO_CRASH_DIALOG))
            size = ctypes.sizeof(limits)
            _checked(_kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, ctypes.byref(limits), size))
            # Suspended, so that it cannot start anything before it is in the job.
            self._process = subprocess.Popen(
                launch.arguments,
                stdin=subprocess.PIPE if launch.is_server else subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE if launch.is_server else subprocess.STDOUT,
                bufsize=-1 if launch.is_server else 0,
                cwd=launch.folder,
                env=launch.environment,
                creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW,
            )
            on_failure.enter_context(self._process)
            on_failure.callback(self._process.kill)
            self._enrol(self._process.pid)
            psutil.Process(self._process.pid).resume()
            on_failure.pop_all()
        assert self._process.stdout
        self.input, self.output, self.errors = self._process.stdin, self._process.stdout, self._process.stderr

    def end(self) -> None:
        self._ending.set()
        if not self._is_server:
            self._terminate()

    def wait(self) -> Ending:
        if self._is_server:
            self._ending.wait()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(LEAVING_SECONDS)
            finished = self._process.returncode is not None
        else:
            self._process.wait()
            finished = not self._ending.is_set()
        leftovers = finished and not self._empty_within(SETTLE_SECONDS)
        self._terminate()
        gone = self._empty_within(KILL_SECONDS)
        exit_code = self._process.poll()
        self._close()
        return Ending(exit_code=exit_code if finished else None, leftovers=leftovers, survivors=not gone)

    def _terminate(self) -> None:
        with self._lock:
            if self._job:
                _kernel.TerminateJobObject(self._job, 1)

    def _enrol(self, pid: int) -> None:
        process = wintypes.HANDLE(_checked(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid)))
        try:
            _checked(_kernel.AssignProcessToJobObject(self._job, process))
        finally:
            _kernel.CloseHandle(process)

    def _empty_within(self, seconds: float) -> bool:
        deadline, count = time.monotonic() + seconds, _Accounting()
        while _kernel.QueryInformationJobObject(
            self._job, _ACCOUNTING, ctypes.byref(count), ctypes.sizeof(count), None
        ):
            if not count.active or time.monotonic() > deadline:
                return not count.active
            time.sleep(0.005)
        return False

    def _close(self) -> None:
        with self._lock:
            _kernel.CloseHandle(self._job)
            self._job = wintypes.HANDLE()


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
