"""This module chooses the shell that runs commands, and says how to hand it one."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from .request import Program

_POSIX_OPTIONS = {"bash": (), "zsh": ("-f",), "dash": (), "sh": ()}
_SCRIPT_VARIABLE = "DESKTOP_AGENT_SCRIPT"
_POWERSHELL_OPTIONS = ("-NoLogo", "-NoProfile", "-NonInteractive", "-ExecutionPolicy", "Bypass", "-Command")
_POWERSHELL_START = (
    "$ProgressPreference = 'SilentlyContinue'; "
    "try { $OutputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false) } catch {}; "
    f"& ([ScriptBlock]::Create([IO.File]::ReadAllText($env:{_SCRIPT_VARIABLE})))"
)
# PowerShell would otherwise report success whatever the last command did. `exit` would drop tables not yet printed.
_POWERSHELL_END = "\n\nif (-not $?) { $Host.SetShouldExit($(if ($LASTEXITCODE) { $LASTEXITCODE } else { 1 })) }\n"


@dataclass(frozen=True)
class Dialect:
    name: str
    executable: str
    # As Pygments names it.
    grammar: Literal["bash", "powershell"]

    def program(self, command: str) -> Program:
        if self.grammar == "bash":
            runner = (self.executable, *_POSIX_OPTIONS[self.name])
            return Program(runner=runner, file_name="command", text=command + "\n")
        return Program(
            runner=(self.executable, *_POWERSHELL_OPTIONS, _POWERSHELL_START),
            file_name="command.ps1",
            text=command + _POWERSHELL_END,
            path_variable=_SCRIPT_VARIABLE,
        )


def login_shell() -> str:
    if sys.platform == "win32":
        return ""
    else:  # noqa: RET505 (type checkers only see a platform's code in a branch)
        import pwd

        try:
            return os.environ.get("SHELL") or pwd.getpwuid(os.getuid()).pw_shell
        except KeyError:
            return ""


def user_dialect() -> Dialect:
    return _powershell() if sys.platform == "win32" else _posix_shell()


def _posix_shell() -> Dialect:
    """Choose a POSIX shell. Rules are matched with a POSIX grammar, so a shell such as fish must not be used."""
    for path in map(Path, (login_shell(), "/bin/bash", "/usr/bin/bash")):
        if path.name in _POSIX_OPTIONS and path.is_absolute() and os.access(path, os.X_OK):
            return Dialect(path.name, str(path), "bash")
    return Dialect("sh", "/bin/sh", "bash")


def _powershell() -> Dialect:
    # By full path, since Windows looks for a bare name in the current folder first.
    modern = Path(os.environ.get("PROGRAMFILES", r"C:\Program Files"), "PowerShell", "7", "pwsh.exe")
    if modern.is_file():
        return Dialect("PowerShell 7", str(modern), "powershell")
    built_in = Path(os.environ.get("SYSTEMROOT", r"C:\Windows"), "System32/WindowsPowerShell/v1.0/powershell.exe")
    return Dialect("Windows PowerShell 5.1", str(built_in), "powershell")
