"""A sandboxed command gets these stand-ins for the home folder's settings and caches."""

import contextlib
import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from desktop_agent.workspace.commands.request import Access
from .links import real, within

SYSTEM_PROGRAMS = "/usr/bin:/bin:/usr/local/bin:/opt/homebrew/bin:/run/current-system/sw/bin"

_DESKTOP_VARIABLES = frozenset(
    {"DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR", "SSH_AUTH_SOCK"}
)
# The home folder itself is not writable, or a file moved there would seem to arrive and then be gone.
_REDIRECTED = {
    "XDG_CACHE_HOME": ".cache",
    "XDG_CONFIG_HOME": ".config",
    "XDG_STATE_HOME": ".local/state",
    "npm_config_cache": ".npm",
}
# The rest of the user's Git settings can hold tokens, and name programs that are not in the sandbox.
_GIT_SETTINGS = (
    r"^(user\.(name|email)|core\.(autocrlf|eol|excludesfile)|init\.defaultbranch|safe\.directory|filter\.lfs\..*)$"
)


def sandbox_environment(environment: Mapping[str, str], access: Access, temporary: Path) -> dict[str, str]:
    inside = {name: value for name, value in environment.items() if name not in _DESKTOP_VARIABLES}
    inside |= dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(temporary)) | {"TMPPREFIX": str(temporary / "zsh")}
    for name, default in _REDIRECTED.items():
        usual = real(environment.get(name) or Path.home() / default)
        given = within(usual, access.reached) or any(within(path, [usual]) for path in access.folders)
        if access.read_only or not given:
            inside[name] = str(temporary / default)
    return inside


def git_stand_in(environment: Mapping[str, str], workspace: Path, staging: Path) -> dict[str, str]:
    """Write the user's name and ignore list where Git will find them, and return the variable that says where."""
    settings_folder = Path(environment.get("XDG_CONFIG_HOME") or Path.home() / ".config", "git")
    # Without the developer tools, merely running Git on macOS opens a dialog.
    exists = any(map(os.path.lexists, (Path.home() / ".gitconfig", settings_folder / "config")))
    settings = _read_settings(environment, workspace) if exists or "GIT_CONFIG_GLOBAL" in environment else []
    ignored = dict(settings).get("core.excludesfile", settings_folder / "ignore")
    with contextlib.suppress(OSError, RuntimeError):
        # The settings may be linked into the workspace, where a command could point them at any file.
        if re.search("ignore|exclude", (source := real(Path(ignored).expanduser())).name):
            settings.append(("core.excludesfile", str(shutil.copyfile(source, staging / "gitignore"))))
    (staging / "gitconfig").write_bytes(os.fsencode("".join(_setting(name, value) for name, value in settings)))
    return {"GIT_CONFIG_GLOBAL": str(staging / "gitconfig")}


def _read_settings(environment: Mapping[str, str], workspace: Path) -> list[tuple[str, str]]:
    # Not from PATH, which may lead into the workspace: this runs outside the sandbox.
    if not (git := shutil.which("git", path=SYSTEM_PROGRAMS)):
        return []
    arguments = [git, "config", "--global", "--includes", "--null", "--get-regexp", _GIT_SETTINGS]
    try:
        listed = subprocess.run(
            arguments, cwd=workspace, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=2
        )
    except (OSError, subprocess.TimeoutExpired):
        return []
    return re.findall(r"([^\n\0]+)\n([^\n\0]*)\0", os.fsdecode(listed.stdout))


def _setting(name: str, value: str) -> str:
    section, _, key = name.rpartition(".")
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{section}]\n{key} = "{escaped}"\n'
