"""This module finds names that a system cannot store or does not take for a file. It never touches the disk."""

import os
import re
import sys
from pathlib import PurePath, PureWindowsPath

_LONGEST_NAME = 255
_LONGEST_PATH = 4000
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?", re.IGNORECASE)
_WINDOWS_FORBIDDEN = re.compile(r'[<>"|?*\x00-\x1f]')


def name_fault(path: str, workspace: PurePath | None) -> str | None:
    """Return a sentence that tells the model what is wrong with a path, or None."""
    if "\0" in path:
        return "The path contains a NUL character. Remove it."
    if len(path) > _LONGEST_PATH:
        return f"The path is longer than {_LONGEST_PATH:,} characters. Use a shorter one."
    try:
        path.encode()
        longest = max((_stored_length(part) for part in PurePath(path).parts), default=0)
    except UnicodeEncodeError:
        return "The path contains a character that a file name cannot hold here. Use another name."
    if longest > _LONGEST_NAME:
        return f"A name in the path is too long: the limit is {_LONGEST_NAME} bytes. Use a shorter one."
    if sys.platform == "win32":
        return windows_name_fault(PureWindowsPath(path), workspace.drive if workspace else "")
    return None


def windows_name_fault(path: PureWindowsPath, workspace_drive: str) -> str | None:
    if path.drive.startswith(("\\\\.", "\\\\?")):
        return "Device paths are not supported. Use an ordinary path, such as C:\\folder\\file.txt."
    # Merely resolving a network path signs in to its server, and that would be before any approval.
    if path.drive.startswith("\\\\") and path.drive.casefold() != workspace_drive.casefold():
        return "That is a network path outside the workspace. Ask the user to open it as the workspace."
    if path.drive and not path.root:
        return f"Put a backslash after {path.drive}, or give a path relative to the workspace."
    for name in path.parts[1:] if path.anchor else path.parts:
        if ":" in name:
            return "A colon in a name means a hidden data stream on Windows. Use a name without one."
        if "*" in name:
            return "Wildcards do not work here, and names on Windows cannot contain *. Name each file."
        if _WINDOWS_FORBIDDEN.search(name):
            return 'Names on Windows cannot contain < > " | ? * or control characters. Use another name.'
        if _WINDOWS_DEVICE.fullmatch(name):
            return f"{name} is a name that Windows reserves for a device. Use another name."
        if name != ".." and name.endswith((".", " ")):
            return "Names on Windows cannot end with a dot or a space. Remove it."
    return None


def _stored_length(name: str) -> int:
    if sys.platform in ("win32", "darwin"):
        return len(name.encode("utf-16-le")) // 2
    return len(os.fsencode(name))
