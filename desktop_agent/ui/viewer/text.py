"""This view shows text, Markdown and code, with the words that change struck and marked."""

import asyncio
import json
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from desktop_agent.core.base.wording import printable
from desktop_agent.documents.viewing.parts import Block
from desktop_agent.documents.viewing.viewing import Viewing
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, column, row
from desktop_agent.ui_kit.style.theme import colour, font
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.text.language import follow_direction, keep_left_to_right, tr
from .stepper import ChangeStepper
from .writer import Writer

# Qt paints and takes input in this pause between two batches.
_PAUSE_SECONDS = 0.001


class TextView(QWidget):
    source_wanted = Signal(bool)

    def __init__(self, name: str, found: dict[str, Any], *, as_source: bool) -> None:
        """Get ready to show what `Viewing.text` found."""
        super().__init__()
        self._found, self._is_compared = found, found["is_compared"]
        # The plain one lays out only what is in view, but knows no tables or indents.
        self.text = QTextEdit() if found["form"] == "formatted" else QPlainTextEdit()
        self.text.setAccessibleName(tr("Text of {path}", path=printable(name)))
        self.text.setReadOnly(True)
        self.text.setUndoRedoEnabled(False)
        self.text.setTabChangesFocus(True)
        self.text.document().setDocumentMargin(Space.NEAR)
        if found["form"] == "code" and isinstance(self.text, QPlainTextEdit):
            self.text.setProperty("role", "code")
            self.text.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            self.text.setFont(font(Type.SMALL, fixed=True))
            keep_left_to_right(self.text)
        self.text.setTabStopDistance(self.text.fontMetrics().horizontalAdvance("0000"))
        self._writer = Writer(self.text.document(), is_formatted=found["form"] == "formatted", line=found["line"])
        self.stepper = ChangeStepper()
        self.stepper.chosen.connect(lambda index: self._go_to(self._writer.changes[index]))
        self.source = Button(tr("Show the source"), lambda: self.source_wanted.emit(not as_source), role="choice")
        self.source.setCheckable(True)
        self.source.setChecked(as_source)
        self.note = Label(role="muted", scale=Type.CAPTION)
        self.verdict = Label(role="muted", scale=Type.SMALL)
        head = boxed(row((self.verdict, 1), self.stepper))
        self.setLayout(column(head, (self.text, 1), row((self.note, 1000), STRETCH, self.source), spacing=Space.TIGHT))
        self.setFocusProxy(self.text)
        head.setVisible(self._is_compared)
        self.stepper.hide()
        self.source.setVisible(found["has_source"])
        self.note.say(" ".join(self._notes()))
        self.is_filled = False

    async def fill(self, viewing: Viewing) -> None:
        """Write the text a batch at a time, and go to the line or the first change as soon as it is there."""
        writer, has_arrived = self._writer, False
        for number, batch in enumerate(batches := self._found["batches"], 1):
            writer.write(blocks := [Block(*block) for block in json.loads(batch)])
            if self._found["form"] != "code" and isinstance(self.text, QPlainTextEdit):
                follow_direction(self.text, "".join(run[0] for each in blocks for cell in each.cells for run in cell))
            if not has_arrived:
                is_there = writer.has_passed_line or number == len(batches)
                target = (
                    (writer.found if is_there else None) if self._found["line"] else next(iter(writer.changes), None)
                )
                self._go_to(target or 0, is_line=bool(self._found["line"]) and target is not None)
                # There must be text below it, or it cannot come to the top.
                has_arrived = target is not None and self.text.document().characterCount() - target > 3000
                has_arrived |= not self._is_compared and not self._found["line"]
            await asyncio.sleep(_PAUSE_SECONDS)
            if viewing.stop.is_set():
                return
        self.stepper.set_count(len(writer.changes))
        if self._is_compared and not writer.changes and not self._found["is_cut"]:
            self.verdict.setText(tr("The words are the same as before."))
        self.is_filled = True

    def _notes(self) -> list[str]:
        notes = [] if self._found["batches"] else [tr("This file has no text.")]
        if self._found["is_cut"] and self._is_compared:
            notes.append(tr("The file is too long to show whole, so there can be more changes."))
        elif self._found["is_cut"]:
            notes.append(tr("The file is long, so only a part of it is shown."))
        if self._found["is_extract"]:
            notes.append(tr("Only the words are shown."))
        if self._found["is_doubtful"]:
            notes.append(tr("Some letters may be shown wrongly."))
        return notes

    def _go_to(self, position: int, *, is_line: bool = False) -> None:
        cursor = QTextCursor(self.text.document())
        cursor.setPosition(position)
        self.text.setTextCursor(cursor)
        if isinstance(self.text, QPlainTextEdit):
            self.text.centerCursor()
        else:
            bar = self.text.verticalScrollBar()
            bar.setValue(bar.value() + self.text.cursorRect().top() - self.text.viewport().height() // 3)
        if is_line:
            band: Any = QTextEdit.ExtraSelection()
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            band.cursor = cursor
            band.format.setBackground(colour("warning_wash"))
            self.text.setExtraSelections([band])
