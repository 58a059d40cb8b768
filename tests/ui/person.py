"""The real window on qasync, driven with keys and clicks as a person would."""

import asyncio
import contextlib
import gc

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from desktop_agent.app.application import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.ui.desktop.event_loop import EventLoop
from desktop_agent.ui.desktop.process import Desktop
from desktop_agent.ui.desktop.start import apply_style
from desktop_agent.ui.desktop.window_state import WindowState
from desktop_agent.ui.transcript.drawing.pen import FILLER


class Person:
    def __init__(self, qtbot, patience=30):
        self.qtbot = qtbot
        self.patience = patience
        self.window = None

    def launch(self, *, session=None, keys=None, **options):
        self._launched_with = keys, options
        self.app = App(Directories.find(), Options(**options), keys)
        self.desktop = Desktop(WindowState(self.app.directories.data))
        self.window = self.desktop.show_window()
        self.desktop.start(self.app, session)
        # A title would use up a scripted reply, and a notification would reach the real desktop.
        self.window.chats.titles.idle_seconds = 3600
        self.notifications = []
        self.desktop.notifier.show = lambda *words: self.notifications.append(words)
        self.look_at(self.window)
        return self.window

    def quit(self):
        window, self.window = self.window, None
        self.finish(window.desktop.quit())
        window.hide()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def restart(self):
        """Quit, start again, and click the newest chat."""
        keys, options = self._launched_with
        self.quit()
        self.launch(keys=keys, **options)
        self.until(lambda: self.window.sidebar.list.items)
        self.open_chat(0)

    def open_chat(self, number):
        self.click_row(self.window.sidebar.list, number)
        self.until(lambda: self.chat.session or self.chat.obstacle)

    @property
    def pane(self):
        return self.window.pane

    @property
    def chat(self):
        return self.pane.chat

    @property
    def box(self):
        return self.pane.composer.box

    @property
    def transcript(self):
        return self.pane.transcript.toPlainText().replace(FILLER, "")

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=self.patience * 1000)

    def finish(self, work):
        task = asyncio.ensure_future(work)
        self.until(task.done)
        return task.result()

    def look_at(self, window):
        window.activateWindow()
        self.until(window.isActiveWindow)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier, on=None):
        self.qtbot.keyClick(on or QApplication.focusWidget() or self.box, key, modifier)

    def type(self, field, text):
        self.qtbot.keyClicks(field, text)

    def click(self, button):
        assert button.isVisible(), f"{button.text()!r} is not on screen"
        self.until(button.isEnabled)
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    def choose(self, path):
        """Answer the open file dialog."""
        (dialog,) = (dialog for dialog in self.window.findChildren(QFileDialog) if dialog.isVisible())
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def click_row(self, rows, number):
        place = rows.visualRect(rows.model().index(number, 0)).center()
        self.qtbot.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def click_text(self, text):
        """Click the last place in the transcript where it stands."""
        self.sees(text)
        view = self.pane.transcript
        end = QTextCursor(view.document())
        end.movePosition(QTextCursor.MoveOperation.End)
        flags = view.document().FindFlag
        found = view.document().find(text, end, flags.FindBackward | flags.FindCaseSensitively)
        found.setPosition(found.selectionStart() + 1)
        if not view.viewport().rect().contains(view.cursorRect(found)):
            view.verticalScrollBar().setValue(view.verticalScrollBar().value() + view.cursorRect(found).top() - 50)
        self.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.cursorRect(found).center())

    def send(self, text, modifier=Qt.KeyboardModifier.NoModifier):
        self.look_at(self.window)
        self.type(self.box, text)
        self.press(Qt.Key.Key_Return, modifier, on=self.box)

    def ask(self, text):
        """Send, and wait until the turn ends or needs an approval."""
        self.send(text)
        self.sees(text)
        self.waits()

    def waits(self):
        """Until the turn rests, and all of it is drawn."""
        self.until(lambda: not self.chat.running and not self.pane.transcript._pending)

    def sees(self, text):
        self.until(lambda: text in self.transcript)

    def approval(self):
        self.until(lambda: self.pane.approvals.dialog and self.chat.waiting)
        return self.pane.approvals.dialog

    def allow(self):
        self.click(self.approval().allow_button)
        self.waits()


@contextlib.contextmanager
def person_at_the_window(qtbot, qapp, **options):
    if not qapp.styleSheet():
        apply_style(qapp)
    # Qt's own event processing, in qtbot's waits, drives this loop.
    loop = EventLoop(qapp, already_running=True)
    asyncio.set_event_loop(loop)
    person = Person(qtbot, **options)
    try:
        yield person
    finally:
        if person.window:
            person.quit()
        person.finish(loop.shutdown_asyncgens())
        # On Windows this ends the thread that waits for sockets.
        loop._after_run_forever()
        loop._QEventLoop__is_running = False
        asyncio._set_running_loop(None)
        asyncio.set_event_loop(None)
        loop.close()
        gc.collect()
