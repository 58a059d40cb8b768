"""Starts the app with these arguments, sends a message in its window, allows what is asked, and clicks Undo.

It prints the workspace's files before Undo, as JSON, and saves a picture of the window if SMOKE_PICTURE names a file.
"""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QApplication, QTextEdit

from desktop_agent.__main__ import main
from desktop_agent.ui.desktop import start

_PATIENCE_SECONDS = 180
_PLAIN = Qt.KeyboardModifier.NoModifier


def until(what: str, condition: Callable[[], object]) -> Iterator[None]:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}.")
        yield


def click_last(view: QTextEdit, text: str) -> None:
    end = QTextCursor(view.document())
    end.movePosition(QTextCursor.MoveOperation.End)
    flags = QTextDocument.FindFlag.FindBackward | QTextDocument.FindFlag.FindCaseSensitively
    found = view.document().find(text, end, flags)
    found.setPosition(found.selectionStart() + 1)
    place, left = QPointF(view.cursorRect(found).center()), Qt.MouseButton.LeftButton
    for kind, held in ((QEvent.Type.MouseButtonPress, left), (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton)):
        event = QMouseEvent(kind, place, view.viewport().mapToGlobal(place), left, held, _PLAIN)
        QApplication.sendEvent(view.viewport(), event)


def use(application: QApplication) -> Iterator[None]:
    def windows() -> list[Any]:
        return [each for each in application.topLevelWidgets() if each.isVisible() and hasattr(each, "pane")]

    yield from until("the window", lambda: windows() and windows()[0].pane.chat)
    window = windows()[0]
    pane = window.pane
    pane.composer.box.insertPlainText("Write the report")
    QApplication.sendEvent(pane.composer.box, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, _PLAIN))
    for _ in until("the receipt", lambda: "Review…" in pane.transcript.toPlainText() and not pane.chat.running):
        if pane.approvals.dialog:
            pane.approvals.dialog.allow_button.click()
        yield
    yield
    if picture := os.environ.get("SMOKE_PICTURE"):
        window.grab().save(picture)
    files = sorted(path.name for path in Path(sys.argv[sys.argv.index("--workspace") + 1]).iterdir())
    print(json.dumps({"platform": application.platformName(), "files": files}), flush=True)
    click_last(pane.transcript, "Undo")
    yield from until("the undo", lambda: "Undone" in pane.transcript.toPlainText())


def style_and_use(application: QApplication, apply_style: Callable[[QApplication], None] = start.apply_style) -> None:
    def step() -> None:
        try:
            next(steps)
        except Exception as error:
            timer.stop()
            if not isinstance(error, StopIteration):
                failures.append(repr(error))
                failures.extend(view.toPlainText() for view in application.allWidgets() if isinstance(view, QTextEdit))
            application.exit()

    apply_style(application)
    steps, timer = use(application), QTimer(application)
    timer.timeout.connect(step)
    timer.start(100)


if __name__ == "__main__":
    failures: list[str] = []
    vars(start)["apply_style"] = style_and_use
    sys.exit(main() or "\n".join(failures) or 0)
