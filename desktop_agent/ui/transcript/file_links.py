"""This module turns file names in answers into links, once the files are known to be in the workspace."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor
from shiboken6 import isValid

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.ui.chat.timeline import Answer
from desktop_agent.ui_kit.style.theme import colour
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.wording import tooltip
from .backdrop import blocks_in_view
from .drawing.pen import END_OF_DIRECTION, INLINE_CODE, LEFT_TO_RIGHT, PANEL
from .view import Transcript

_NAME = re.compile(r"(?<![\w./\\~-])(?:[A-Za-z]:)?[\w./\\~-]{1,240}\.[A-Za-z0-9]{1,8}(?![A-Za-z0-9_])")
_LINE_NUMBER = re.compile(r"(:\d+)+$")
_LONGEST = 260
_MOST_KNOWN = 5_000
_SETTLE_MS = 80


class FileLinks(QObject):
    """This object links only the names that are in view."""

    def __init__(self, view: Transcript) -> None:
        super().__init__(view)
        self._view = view
        self._workspace: Path | None = None
        self._known: dict[str, Path | None] = {}
        self._checking = False
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._link)
        view.moved.connect(self._link_soon)

    def look_in(self, workspace: Path | None) -> None:
        """Look names up afresh in this workspace. Call this too when its files may have changed."""
        self._workspace, self._known = workspace, {}
        self._link_soon()

    def _link_soon(self) -> None:
        if self._workspace and not self._settle.isActive():
            self._settle.start()

    def _link(self) -> None:
        view, unknown = self._view, set()
        for block, _ in list(blocks_in_view(view)):
            drawn = view.drawn_at(block.position())
            if not drawn or type(drawn.item) is not Answer or drawn.item.live or block.blockFormat().property(PANEL):
                continue
            for name, start, end in list(_names_in(block)):
                if name not in self._known:
                    unknown.add(name)
                elif path := self._known[name]:
                    style, cursor = QTextCharFormat(), QTextCursor(block)
                    style.setAnchor(True)
                    style.setAnchorHref(drawn.link(partial(view.acted.emit, "file", path)))
                    style.setForeground(colour("accent"))
                    style.setToolTip(tooltip(str(path)))
                    cursor.setPosition(start)
                    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
                    cursor.mergeCharFormat(style)
        if unknown and self._workspace and not self._checking:
            self._checking = True
            spawn(self._check(self._workspace, unknown))

    async def _check(self, workspace: Path, names: set[str]) -> None:
        known = self._known
        try:
            found = await run_in_thread(lambda: {name: _file_named(name, workspace) for name in names})
        finally:
            self._checking = False
        if len(known) > _MOST_KNOWN:
            known.clear()
        known.update(found)
        if isValid(self._view):  # The window may have gone meanwhile.
            self._link()


def _names_in(block: QTextBlock) -> Iterator[tuple[str, int, int]]:
    # Qt counts in UTF-16 units.
    units = block.text().encode("utf-16-le", "surrogatepass")
    for run in block.textFormats():
        if run.format.isAnchor():
            continue
        start = block.position() + run.start
        text = units[2 * run.start : 2 * (run.start + run.length)].decode("utf-16-le", "replace")
        if not run.format.property(INLINE_CODE):
            for found in _NAME.finditer(text):
                yield found[0], start + _units(text[: found.start()]), start + _units(text[: found.end()])
        elif len(text) <= _LONGEST:
            yield _LINE_NUMBER.sub("", text.strip(LEFT_TO_RIGHT + END_OF_DIRECTION)), start, start + run.length


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _file_named(name: str, workspace: Path) -> Path | None:
    """Return the workspace's file of this name, or None. This blocks.

    A path elsewhere is never touched, since merely looking at a network share signs in to it.
    """
    path = workspace / name
    try:
        inside = path.is_relative_to(workspace) and ".." not in Path(name).parts
        return path if inside and path.resolve().is_relative_to(workspace.resolve()) and path.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None
