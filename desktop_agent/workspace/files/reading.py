"""This module reads a file's bytes without hanging on a pipe or device, and without loading too much."""

import os
import stat
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.paths.file_errors import below_a_file, is_a_folder
from desktop_agent.workspace.paths.judging import Target
from desktop_agent.workspace.paths.overlay import Overlay
from desktop_agent.workspace.paths.systems import READ_FLAGS, is_placeholder, kind_of
from desktop_agent.workspace.text.encoding import HEAD_BYTES, decode, is_binary
from desktop_agent.workspace.text.text_file import plain_endings

# Larger files can be read a page at a time, but not changed.
WHOLE_FILE_LIMIT = 10_000_000


def open_file(target: Target) -> BinaryIO:
    # It is checked before, because merely opening a device can set it off, and after, in case it was swapped.
    _require_regular(target, target.path.stat())
    descriptor = os.open(target.path, READ_FLAGS)
    try:
        _require_regular(target, os.fstat(descriptor))
    except BaseException:
        os.close(descriptor)
        raise
    return os.fdopen(descriptor, "rb")


def content_on_disk(target: Target, largest: int = WHOLE_FILE_LIMIT) -> bytes | None:
    try:
        file = open_file(target)
    except FileNotFoundError:
        return None
    with file:
        require_changeable_size(target, os.fstat(file.fileno()).st_size, largest)
        content = file.read(largest + 1)
    require_changeable_size(target, len(content), largest)
    return content


def planned_content(target: Target, overlay: Overlay, largest: int = WHOLE_FILE_LIMIT) -> bytes | None:
    """Return what the file will hold once the earlier calls of the reply have run."""
    found = overlay.at(target.path)
    if found is None:
        if overlay.nearest_above(target.path)[1].kind != "folder":
            raise below_a_file(target)
        return None
    if found.kind == "folder":
        raise is_a_folder(target)
    if found.origin is None or found.content is not None:
        return found.content
    return content_on_disk(replace(target, path=found.origin), largest)


def whole_text(path: Path, limit: int) -> str | None:
    """Return a file's text as read_file shows it, or None unless it is a local text file of at most `limit` bytes."""
    status = path.lstat()
    if kind_of(status) != "file" or status.st_size > limit or is_placeholder(status):
        return None
    with os.fdopen(os.open(path, READ_FLAGS), "rb") as file:
        content = file.read(HEAD_BYTES) or b""
        if status.st_size > HEAD_BYTES and is_binary(content):
            return None
        content += file.read(max(0, status.st_size - len(content))) or b""
    return text_of(content)


def text_of(content: bytes) -> str | None:
    """Decode a file's content with plain line endings, or return None if it is not text."""
    try:
        return plain_endings(decode(content).text)
    except ToolError:
        return None


def require_changeable_size(target: Target, size: int, largest: int = WHOLE_FILE_LIMIT) -> None:
    if size > largest:
        raise ToolError(
            f"{target.shown} would take {byte_size(size)}, and only files of up to {byte_size(largest)} "
            "can be written or edited. Use a new, smaller file, or tell the user.",
            code="too_large",
        )


def _require_regular(target: Target, status: os.stat_result) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise is_a_folder(target)
    if not stat.S_ISREG(status.st_mode):
        raise ToolError(f"{target.shown} is a pipe, socket or device. Only ordinary files work.", code="not_a_file")
