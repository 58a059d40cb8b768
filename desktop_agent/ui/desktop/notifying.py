"""This module sends a desktop notification when a chat that the user is not looking at needs them."""

import html
import shutil
import sys
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QProcess, QTimer
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.protocol.events import ApprovalAsked, Event, RunningChanged
from desktop_agent.core.protocol.previews import Question
from desktop_agent.ui.chat.chat import Chat
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr

if TYPE_CHECKING:
    from .process import Desktop

_NAME = "Desktop Agent"
_SHOWN_MS = 15_000


class Notifier(QObject):
    def __init__(self, desktop: "Desktop") -> None:
        super().__init__(desktop)
        self._desktop, self._chats = desktop, desktop.chats
        self._tray: QSystemTrayIcon | None = None
        self._last: Chat | None = None
        # By chat, the last approval that was announced.
        self._told: dict[str, int] = {}
        self._chats.happened.connect(self._handle_event)

    def _handle_event(self, chat: Chat, event: Event) -> None:
        at_rest = isinstance(event, RunningChanged) and not event.running
        if not (at_rest or (isinstance(event, ApprovalAsked) and event.parent)):
            return
        if chat is self._chats.current and QApplication.activeWindow():
            return
        if chat.waiting:
            if self._told.get(chat.id) == chat.waiting[0].id:
                return
            self._told[chat.id] = chat.waiting[0].id
            is_question = isinstance(chat.waiting[0].preview, Question)
            news = tr("Waiting for your answer") if is_question else tr("Waiting for your approval")
        elif at_rest and chat.last_end and chat.last_end.reason != "stopped":
            news = tr("Finished") if chat.last_end.reason == "completed" else tr("Paused before it was finished")
        else:
            return
        self._last = chat
        if self._desktop.window:
            QApplication.alert(self._desktop.window)
        self.show(news, chat.listing.title)

    def show(self, heading: str, text: str) -> None:
        spawn(self._show(heading, text))

    async def _show(self, heading: str, text: str) -> None:
        if QApplication.platformName() == "offscreen":
            return
        if command := await run_in_thread(partial(notifying_command, sys.platform, heading, text)):
            process = QProcess(self)
            process.finished.connect(process.deleteLater)
            process.finished.connect(lambda status: self._show_in_tray(heading, text) if status else None)
            process.start(command[0], command[1:])
        else:
            self._show_in_tray(heading, text)

    def _show_in_tray(self, heading: str, text: str) -> None:
        if not QSystemTrayIcon.isSystemTrayAvailable():
            return
        if not self._tray:
            self._tray = QSystemTrayIcon(icon("app", size=64), self)
            self._tray.setToolTip(_NAME)
            self._tray.messageClicked.connect(self._come_forward)
            self._tray.activated.connect(self._come_forward)
            self._hiding = QTimer(self, singleShot=True, interval=_SHOWN_MS)
            self._hiding.timeout.connect(self._tray.hide)
        self._tray.show()
        self._tray.showMessage(heading, text, self._tray.icon(), _SHOWN_MS)
        self._hiding.start()

    def _come_forward(self) -> None:
        if self._last and self._last.id in self._chats.held:
            self._chats.show(self._last.listing)
        self._desktop.show_window()


def notifying_command(system: str, heading: str, text: str) -> list[str]:
    """Return the command that shows a notification, or [] if Qt's tray must do it. This blocks.

    A command is needed because GNOME has no tray, and macOS shows tray messages only from a bundled app.
    """
    text = "".join(character for character in text if character.isprintable())
    if system == "darwin" and not getattr(sys, "frozen", False):
        script = ("on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run")
        return ["/usr/bin/osascript", *(word for line in script for word in ("-e", line)), heading, text]
    if system in ("darwin", "win32"):
        return []
    # Servers take the text for markup, and both programs read backslashes as escapes.
    text = html.escape(text, quote=False).replace("\\", "\\\\")
    if program := shutil.which("notify-send"):
        return [program, f"--app-name={_NAME}", "--", heading, text]
    if program := shutil.which("gdbus"):
        service = "org.freedesktop.Notifications"
        call = ["call", "--session", "--dest", service, "--object-path", "/org/freedesktop/Notifications"]
        name, heading, text = ('"' + each.replace('"', '\\"') + '"' for each in (_NAME, heading, text))
        return [program, *call, "--method", f"{service}.Notify", name, "0", '""', heading, text, "[]", "{}", "10000"]
    return []
