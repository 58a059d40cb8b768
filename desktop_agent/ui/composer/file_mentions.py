"""This module completes @name in the message box to a file of the workspace."""

import asyncio
import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTextEdit

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.ui_kit.controls.rows import Row
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from .completion import Completion

_TYPING = re.compile(r"(?<![A-Za-z0-9_.@`/-])@([^\s@`]{0,80})$")
_DEEPEST = 12
_MOST_FILES = 20_000
_MOST_OFFERED = 50


class FileMentions(Completion[str]):
    def __init__(self, box: QTextEdit, workspace: Callable[[], Path | None]) -> None:
        super().__init__(box, tr("Files"))
        self._workspace = workspace
        self._listing: asyncio.Task[list[str]] | None = None

    def _describe(self, choice: str) -> Row:
        folder, _, name = choice.rpartition("/")
        return Row(name, folder or tr("In this chat's folder"), look=("file", "muted"))

    def _typed_before(self, cursor: QTextCursor) -> str | None:
        start = max(cursor.block().position(), cursor.position() - 100)
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        found = _TYPING.search(cursor.selectedText())
        return found[1] if found else None

    def _look_up(self, typed: str, *, afresh: bool) -> None:
        from .workspace_files import file_names

        if workspace := self._workspace():
            if afresh or not self._listing:
                self._listing = spawn(run_in_thread(lambda: file_names(workspace, depth=_DEEPEST, limit=_MOST_FILES)))
            spawn(self._rank(typed, self._listing))

    async def _rank(self, typed: str, listing: asyncio.Task[list[str]]) -> None:
        from .workspace_files import best_matches

        names = await listing
        if typed == self._typed:
            best = await run_in_thread(lambda: best_matches(names, typed, _MOST_OFFERED))
            if typed == self._typed:
                self._offer(best)

    def _insert(self, choice: str, cursor: QTextCursor) -> None:
        end = cursor.position()
        cursor.setPosition(cursor.selectionStart() - 1)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        # Quoted, so that the model can tell where a name with spaces ends.
        cursor.insertText(f"`{choice}` ")
