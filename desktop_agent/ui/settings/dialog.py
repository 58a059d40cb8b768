"""The settings dialog imports and builds each page on first use. Each page saves its own changes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QScrollArea, QStackedLayout, QWidget

from desktop_agent.app.application import App
from desktop_agent.features.base import PageContext
from desktop_agent.ui_kit.controls.form import DIALOG_MARGINS
from desktop_agent.ui_kit.controls.widgets import Label, boxed, column, row, rule
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from .pages import settings_pages

_SIZE = QSize(820, 640)
_NARROWEST_SIDE = 150


class SettingsDialog(QDialog):
    # This passes on `ConnectionForm.saved`.
    connection_saved = Signal(object, str)
    local_model_chosen = Signal(object)

    def __init__(
        self, parent: QWidget, app: App, preferences: Preferences, workspace: Callable[[], Path | None]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Settings"))
        self._context = PageContext(preferences=preferences, workspace=workspace, use_model=self._take_local_model)
        self._offered = {page.title: page for page in settings_pages(app)}
        self._built: dict[str, Any] = {}
        titles = list(map(phrase, self._offered))
        self._frames: dict[str, QWidget] = {}
        self._refreshers: dict[str, Callable[[], None]] = {}
        self._stack = QStackedLayout()
        self.pages = QListWidget()
        self.pages.setAccessibleName(tr("Settings pages"))
        self.pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for title in titles:
            QListWidgetItem(title, self.pages).setSizeHint(QSize(0, self.fontMetrics().height() + Space.GROUP))
        self.pages.setCurrentRow(0)
        self.pages.currentRowChanged.connect(self._show_current)
        side = boxed(column(self.pages, margins=(Space.NEAR, Space.APART, Space.NEAR, Space.NEAR)), "side")
        widest = max(map(self.fontMetrics().horizontalAdvance, titles))
        side.setFixedWidth(max(_NARROWEST_SIDE, widest + 2 * Space.PAGE))
        self.setLayout(row(side, (self._stack, 1), spacing=0))
        self.resize(_SIZE.boundedTo(parent.size() - QSize(Space.GROUP, Space.GROUP)))

    def turn_to(self, key: str) -> None:
        """Turn to the page with this English title. Any other key leaves the page as it is."""
        if key in self._offered:
            self.pages.setCurrentRow(list(self._offered).index(key))

    def open(self) -> None:
        self._show_current()
        for refresh in self._refreshers.values():
            refresh()
        if parent := self.parentWidget():
            self.setGeometry(self.rect().translated(parent.geometry().center() - self.rect().center()))
        super().open()

    def page(self, key: str) -> Any:
        """Return the page with this English title, which is built the first time."""
        if key not in self._built:
            self._built[key] = page = self._offered[key].build(self._context)
            if key == "Models":
                page.form.saved.connect(self.connection_saved)
            self._add(key, page)
        return self._built[key]

    def _show_current(self) -> None:
        self.page(key := list(self._offered)[self.pages.currentRow()])
        self._stack.setCurrentWidget(self._frames[key])

    def _add(self, key: str, page: QWidget) -> None:
        frame = QScrollArea(widgetResizable=True)
        frame.setAccessibleName(phrase(key))
        frame.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        heading = Label(phrase(key), scale=Type.HEADING, bold=True)
        frame.setWidget(boxed(column(heading, (page, 1), spacing=Space.APART, margins=DIALOG_MARGINS)))
        whole = column((frame, 1), spacing=0)
        if footer := getattr(page, "footer", None):
            footer.setContentsMargins(Space.PAGE, Space.APART, Space.PAGE, Space.APART)
            whole.addWidget(rule())
            whole.addWidget(footer)
        self._frames[key] = boxed(whole)
        self._stack.addWidget(self._frames[key])
        if refresh := getattr(page, "refresh", None):
            self._refreshers[key] = refresh
            if self.isVisible():
                refresh()

    def _take_local_model(self, model: object) -> None:
        if refresh := self._refreshers.get("Models"):
            refresh()
        self.local_model_chosen.emit(model)
