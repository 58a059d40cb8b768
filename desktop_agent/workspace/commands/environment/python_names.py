"""This module makes `python` and `python3` mean the app's own Python, for a user who has none."""

import os
import shlex
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from .interpreter import PACKAGES_VARIABLE, python_command

_VARIABLE = "DESKTOP_AGENT_PYTHON"
_APPLE_TOOLS = ("/Library/Developer/CommandLineTools", "/Applications/Xcode.app/Contents/Developer")


def supply_python(environment: Mapping[str, str], staging: Path) -> dict[str, str]:
    """Write the missing Python commands in `staging`, and return the variables that lead to them."""
    path = environment.get("PATH", "")
    executable, *arguments = python_command()
    if not (missing := [name for name in ("python", "python3") if not _is_installed(name, path)]):
        return {_VARIABLE: executable}
    (folder := staging / "bin").mkdir()
    for name in missing:
        if sys.platform == "win32":
            # By a variable, since a batch file cannot hold every path.
            (folder / f"{name}.cmd").write_text(" ".join([f'@"%{_VARIABLE}%"', *arguments, "%*\n"]), encoding="ascii")
        else:
            # Not a link, through which Python would not find its virtual environment.
            (folder / name).write_bytes(os.fsencode(f'#!/bin/sh\nexec {shlex.join([executable, *arguments])} "$@"\n'))
            (folder / name).chmod(0o700)
    return {"PATH": os.pathsep.join(filter(None, (str(folder), path))), _VARIABLE: executable}


def write_python_with(packages: Path, launcher: Path) -> None:
    """Write a command that runs a bundle's Python with these packages. Both can move together, and so can the app."""
    relative = os.path.relpath(packages, launcher.parent)
    launcher.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        lines = ["@setlocal", f'@set "{PACKAGES_VARIABLE}=%~dp0{relative}"', f'@"%{_VARIABLE}%" python %*']
    else:
        lines = [
            "#!/bin/sh",
            f'{PACKAGES_VARIABLE}="$(CDPATH= cd -- "$(dirname -- "$0")"/{shlex.quote(relative)} && pwd)" || exit',
            f"export {PACKAGES_VARIABLE}",
            f'exec "${_VARIABLE}" python "$@"',
        ]
    launcher.write_text("\n".join([*lines, ""]), encoding="ascii")
    launcher.chmod(0o700)


def _is_installed(name: str, path: str) -> bool:
    if not (found := shutil.which(name, path=path)):
        return False
    if sys.platform == "darwin" and found == "/usr/bin/python3":
        # Without Apple's developer tools, this only offers to install them.
        return any(Path(tools, "usr/bin/python3").exists() for tools in _APPLE_TOOLS)
    # Windows has a python.exe that only opens the Store. A real one from there comes with a pip.
    program = Path(found)
    return program.parent.name != "WindowsApps" or os.path.lexists(program.with_name("pip.exe"))
