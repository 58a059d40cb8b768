import contextlib
import os
import sys
from pathlib import Path

from desktop_agent.core.protocol.tool import ToolError
from .overlay import Overlay
from .systems import is_link

_MOST_LINKS = 40


def resolve(path: Path, overlay: Overlay | None = None) -> Path:
    overlay = overlay or Overlay()
    return overlay.spelt(_as_planned(path, overlay) if overlay.rearranged else _as_on_disk(path))


def check_direct(path: Path, shown: str) -> None:
    """Raise ToolError if a link has been swapped into a path since it was resolved."""
    if Path(os.path.realpath(path)) != path:
        raise leads_elsewhere(shown)


def leads_elsewhere(shown: str) -> ToolError:
    return ToolError(f"{shown} now leads somewhere else, so it was left alone. Call the tool again.", code="changed")


def unabbreviated(path: Path) -> str:
    """Return a path's last name in full, since on Windows a short name such as GIT~1 hides what it stands for."""
    if sys.platform == "win32" and "~" in path.name:
        with contextlib.suppress(OSError):
            if not is_link(path.lstat()):
                return Path(os.path.realpath(path)).name
    return path.name


def _as_on_disk(path: Path) -> Path:
    resolved = os.path.realpath(path)
    # At a loop of links, realpath gives up and leaves the links after it unresolved.
    if os.path.realpath(resolved) != resolved:
        raise _loop()
    return Path(resolved)


def _as_planned(path: Path, overlay: Overlay) -> Path:
    """Resolve a path name by name, since after the planned moves a link may be gone or lead elsewhere."""
    windows = sys.platform == "win32"
    ahead = list(reversed(Path(os.path.normpath(path) if windows else path).parts))
    resolved, links = Path(), 0
    while ahead:
        name = ahead.pop()
        resolved = resolved.parent if name == ".." else resolved / name
        found = None
        with contextlib.suppress(OSError):
            found = overlay.at(resolved)
        if found and found.origin and found.kind == "link":
            if (links := links + 1) > _MOST_LINKS:
                raise _loop()
            leads_to = str(found.origin.readlink())
            if windows:
                leads_to = leads_to.replace("\\\\?\\UNC\\", "\\\\").removeprefix("\\\\?\\")
            ahead += reversed(Path(leads_to).parts)
            resolved = resolved.parent
        elif windows and found and found.origin == resolved:
            # Short names and substituted drives are other names for a file too.
            resolved = Path(os.path.realpath(resolved))
    return resolved


def _loop() -> ToolError:
    return ToolError("The path goes through links that form a loop. Use another path.", code="invalid_path")
