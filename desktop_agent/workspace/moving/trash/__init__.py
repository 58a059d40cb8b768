"""This module moves files to the system's trash. Where there is none, it fails rather than delete for good."""

import sys
import threading
from pathlib import Path

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.paths.judging import Target


class NoTrashError(Exception):
    """The trash cannot take something. The message says why."""


def send_to_trash(target: Target, stop: threading.Event) -> None:
    try:
        move_to_trash(target.path, target.bounds.workspace, stop)
    except NoTrashError as error:
        raise ToolError(
            f"There is no trash that can take {target.shown} ({error}), and nothing is ever deleted for good. "
            "Tell the user, or offer to move it to another folder.",
            code="no_trash",
        ) from error


def move_to_trash(path: Path, workspace: Path | None, stop: threading.Event, *, origin: Path | None = None) -> None:
    """Move `path` to the trash. Where the system allows, `origin` is recorded as the place that it came from."""
    if sys.platform == "win32":
        from send2trash import send2trash  # type: ignore[import-untyped, unused-ignore]

        from .windows import obstacle

        if reason := obstacle(path):
            raise NoTrashError(reason)
        send2trash(str(path))
    elif sys.platform == "darwin":
        from send2trash import send2trash  # type: ignore[import-untyped, unused-ignore]

        try:
            send2trash(str(path))
        except OSError as error:
            # The system's own refusals, as on a network drive, come with a text and no number.
            if error.errno:
                raise
            raise NoTrashError(str(error)) from error
    else:
        from .freedesktop import put_in_trash

        put_in_trash(path, origin or path, workspace, stop)
