"""This module shows the guide, the About box, the diagnostics, and the dialog for an unexpected error."""

import contextlib
import platform
import sys
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, Qt, qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from desktop_agent._version import __version__
from desktop_agent.app.application import App
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.features.web.settings import WEB
from desktop_agent.ui_kit.system.error_reporter import error_reporter
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr

_LOG_CHARACTERS = 8_000


class Help(QObject):
    def __init__(self, app: App, window: QWidget) -> None:
        super().__init__(window)
        self._app, self._window = app, window
        self._told: set[str] = set()
        self.dialog: QMessageBox | None = None
        error_reporter().happened.connect(self._show_error, Qt.ConnectionType.QueuedConnection)

    def open_guide(self) -> None:
        from desktop_agent.ui.first_steps.guide import Guide

        guide = self._window.findChild(Guide) or Guide(self._window)
        guide.show()
        guide.raise_()
        guide.activateWindow()

    def about(self) -> None:
        licence = tr(
            "Free software under the MIT licence. It uses Qt under the LGPL. It sends nothing about you to its makers."
        )
        self._box(tr("About Desktop Agent"), f"Desktop Agent {__version__}", licence).open()

    def copy_diagnostics(self) -> None:
        spawn(self._copy_diagnostics())

    async def _copy_diagnostics(self) -> None:
        screen = self._window.screen()
        size = f"{screen.size().width()}x{screen.size().height()} at {screen.devicePixelRatio():g}x"
        qt = f"Qt {qVersion()}, {QGuiApplication.platformName()}, {size}, {QLocale().name()}"
        QGuiApplication.clipboard().setText(await run_in_thread(lambda: _diagnostics(self._app, qt)))
        what = tr(
            "Paste them into a message to whoever helps you. They name the versions, the kinds of settings in use and "
            "where errors happened. They hold no keys and no text of your chats."
        )
        self._box(tr("Diagnostics"), tr("The diagnostics are on the clipboard."), what).open()

    def _show_error(self, kind: str) -> None:
        """Tell the user of an error once for each kind, or an error in painting would open dialogs without end."""
        if kind in self._told or self.dialog:
            return
        self._told.add(kind)
        advice = tr(
            "Your chats are saved as they happen, and you can carry on. If the window behaves oddly, restart it. "
            "The app has kept a note of the error ({kind}).",
            kind=kind,
        )
        box = self._box("Desktop Agent", tr("Something went wrong in the app."), advice)
        box.addButton(tr("Copy diagnostics"), QMessageBox.ButtonRole.ActionRole).clicked.connect(self.copy_diagnostics)
        box.open()

    def _box(self, title: str, headline: str, text: str) -> QMessageBox:
        def forget() -> None:
            self.dialog = None if self.dialog is box else self.dialog
            box.deleteLater()

        self.dialog = box = QMessageBox(
            QMessageBox.Icon.NoIcon, title, headline, QMessageBox.StandardButton.Close, self._window
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setIconPixmap(self._window.windowIcon().pixmap(48))
        box.setInformativeText(text)
        box.finished.connect(forget)
        return box


def _diagnostics(app: App, qt: str) -> str:
    """Describe the setup in kinds and counts only, since an address or a name could be private. This blocks."""
    settings, log = app.settings.current, ""
    with contextlib.suppress(OSError):
        log = (app.directories.logs / "errors.log").read_text(encoding="utf-8", errors="replace")
    # Before the cut, which could otherwise leave the end of the user's name.
    log = log.replace(str(Path.home()), "~")[-_LOG_CHARACTERS:]
    connections = ", ".join(f"{each.preset} over {each.protocol}" for each in settings.connections)
    lines = (
        f"Desktop Agent {__version__}, {'installed' if getattr(sys, 'frozen', False) else 'from source'}",
        f"Python {platform.python_version()}, {platform.platform(terse=True)}, {platform.machine()}",
        qt,
        f"Sandbox: {app.shell.sandbox().kind}",
        f"Connections: {connections or 'none'}",
        f"Mode: {settings.mode}; undo: {settings.undo}; web search: {WEB.of(settings).engine}",
        f"MCP servers: {len(app.mcp.servers)}; knowledge folders: {len(settings.knowledge_folders)}",
        f"Problems in the settings: {len(app.settings.problems)}",
        f"Error log:\n{log or 'empty'}",
    )
    return "\n".join(lines)
