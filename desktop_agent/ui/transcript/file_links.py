"""This module turns file names in answers into links, once the files are known to be in the chat's folders."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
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
from .drawing.pen import END_OF_DIRECTION, FILE, INLINE_CODE, LEFT_TO_RIGHT, PANEL
from .folders import Folders, Mention, mention_in, mention_of
from .view import Transcript

_ENDING = re.compile(r"(?<=\S)\.(?=[0-9]{0,2}[A-Za-z])[A-Za-z0-9]{1,8}(?![A-Za-z0-9_]|\.[A-Za-z0-9])")
_START = re.compile(r"(?<![\w./\\~@$-])[\w./\\~@$-]")
# A name with spaces in it may start this many words before its ending.
_MOST_WORDS = 8
_LONGEST = 260
_MOST_KNOWN = 5_000
_SETTLE_MS = 80


class FileLinks(QObject):
    """This object links only the names that are in view."""

    def __init__(self, view: Transcript) -> None:
        super().__init__(view)
        self._view = view
        self._folders = Folders()
        self._known: dict[str, Path | None] = {}
        self._checking = False
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._link)
        view.moved.connect(self._link_soon)

    def look_in(self, folders: Folders) -> None:
        """Look names up afresh in these folders. Call this too when their files may have changed."""
        self._folders, self._known = folders, {}
        self._link_soon()

    def _link_soon(self) -> None:
        if self._folders.tops and not self._settle.isActive():
            self._settle.start()

    def _link(self) -> None:
        view, unknown = self._view, set()
        for block, _ in list(blocks_in_view(view)):
            drawn = view.drawn_at(block.position())
            if not drawn or type(drawn.item) is not Answer or drawn.item.live or block.blockFormat().property(PANEL):
                continue
            for readings, end in list(_names_in(block)):
                if unsure := {mention.name for mention, _ in readings} - self._known.keys():
                    unknown |= unsure
                    continue
                found = ((mention, start, path) for mention, start in readings if (path := self._known[mention.name]))
                for mention, start, path in islice(found, 1):
                    style, cursor = QTextCharFormat(), QTextCursor(block)
                    style.setAnchor(True)
                    style.setAnchorHref(drawn.link(partial(view.acted.emit, "file", mention)))
                    style.setForeground(colour("accent"))
                    style.setToolTip(tooltip(str(path)))
                    cursor.setPosition(start)
                    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
                    cursor.mergeCharFormat(style)
        if unknown and not self._checking:
            self._checking = True
            spawn(self._check(self._folders, unknown))

    async def _check(self, folders: Folders, names: set[str]) -> None:
        known = self._known
        try:
            found = await run_in_thread(lambda: {name: folders.file_named(name) for name in names})
        finally:
            self._checking = False
        if len(known) > _MOST_KNOWN:
            known.clear()
        known.update(found)
        if isValid(self._view):  # The window may have gone meanwhile.
            self._link()


def _names_in(block: QTextBlock) -> Iterator[tuple[list[tuple[Mention, int]], int]]:
    """Yield where each name ends, after the ways to read it and where they start, with the longest first."""
    # Qt counts in UTF-16 units.
    units = block.text().encode("utf-16-le", "surrogatepass")
    for run in block.textFormats():
        if run.format.isAnchor():
            continue
        start = block.position() + run.start
        text = units[2 * run.start : 2 * (run.start + run.length)].decode("utf-16-le", "replace")
        if linked := mention_in(run.format.property(FILE) or ""):
            yield [(linked, start)], start + run.length
        elif not run.format.property(INLINE_CODE):
            for end in (found.end() for found in _ENDING.finditer(text)):
                starts = [found.start() for found in _START.finditer(text, max(end - _LONGEST, 0), end)]
                readings = [(Mention(text[at:end]), start + _units(text[:at])) for at in starts[-_MOST_WORDS:]]
                yield readings, start + _units(text[:end])
        elif len(text) <= _LONGEST:
            yield [(mention_of(text.strip(LEFT_TO_RIGHT + END_OF_DIRECTION)), start)], start + run.length


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
