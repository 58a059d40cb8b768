"""The settings dialog: a list of pages, each imported and built on first use. Each page saves its own changes."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QScrollArea, QStackedLayout, QWidget

from desktop_agent.app.application import App
from desktop_agent.ui_kit.controls.widgets import Label, boxed, column, row, rule
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.text.language import tr

from .pages import PAGES

if TYPE_CHECKING:
    from desktop_agent.features.knowledge.ui.page import KnowledgePage
    from desktop_agent.features.local_models.ui.page import LocalModelsPage
    from desktop_agent.features.mcp.ui.page import McpPage
    from desktop_agent.features.memory.ui.page import MemoryPage
    from desktop_agent.features.personas.ui.personas_page import PersonasPage
    from desktop_agent.features.personas.ui.webhooks_page import WebhooksPage
    from desktop_agent.features.skills.ui.page import SkillsPage
    from desktop_agent.features.web.ui.page import WebPage

    from .connections import ConnectionsPage
    from .general import GeneralPage
    from .permissions import PermissionsPage
    from .spending import SpendingPage
    from .undo import UndoPage

P = TypeVar("P", bound=QWidget)
_SIZE = QSize(820, 640)
_NARROWEST_SIDE = 150
_ATTRIBUTES = {
    "Models": "connections",
    "Local models": "local_models",
    "Permissions": "permissions",
    "Undo": "undo",
    "Memory": "memory",
    "Knowledge": "knowledge",
    "Web": "web",
    "Spending": "spending",
    "Skills": "skills",
    "Personas": "personas",
    "Webhook tools": "webhooks",
    "MCP servers": "mcp",
    "General": "general",
}


class SettingsDialog(QDialog):
    # As `ConnectionForm.saved`.
    connection_saved = Signal(object, str)
    local_model_chosen = Signal(object)

    def __init__(
        self, parent: QWidget, app: App, preferences: Preferences, workspace: Callable[[], Path | None]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Settings"))
        self._app, self._preferences, self._workspace = app, preferences, workspace
        self._frames: dict[str, QWidget] = {}
        self._refreshers: dict[str, Callable[[], None]] = {}
        self._stack = QStackedLayout()
        self.pages = QListWidget()
        self.pages.setAccessibleName(tr("Settings pages"))
        self.pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for title in PAGES.values():
            QListWidgetItem(title, self.pages).setSizeHint(QSize(0, self.fontMetrics().height() + Space.GROUP))
        self.pages.setCurrentRow(0)
        self.pages.currentRowChanged.connect(self._show_current)
        side = boxed(column(self.pages, margins=(Space.NEAR, Space.APART, Space.NEAR, Space.NEAR)), "side")
        widest = max(map(self.fontMetrics().horizontalAdvance, PAGES.values()))
        side.setFixedWidth(max(_NARROWEST_SIDE, widest + 2 * Space.PAGE))
        self.setLayout(row(side, (self._stack, 1), spacing=0))
        self.resize(_SIZE.boundedTo(parent.size() - QSize(Space.GROUP, Space.GROUP)))

    def turn_to(self, key: str) -> None:
        """`key` is one of PAGES. Any other leaves the page as it is."""
        if key in PAGES:
            self.pages.setCurrentRow(list(PAGES).index(key))

    def open(self) -> None:
        self._show_current()
        for refresh in self._refreshers.values():
            refresh()
        if parent := self.parentWidget():
            self.setGeometry(self.rect().translated(parent.geometry().center() - self.rect().center()))
        super().open()

    @cached_property
    def connections(self) -> "ConnectionsPage":
        from .connections import ConnectionsPage

        page = ConnectionsPage(self._app, self._preferences)
        page.form.saved.connect(self.connection_saved)
        return self._add("Models", page)

    @cached_property
    def local_models(self) -> "LocalModelsPage":
        from desktop_agent.features.local_models.ui.page import LocalModelsPage

        page = LocalModelsPage(self._app, self._preferences)
        page.chosen.connect(self._take_local_model)
        return self._add("Local models", page)

    @cached_property
    def permissions(self) -> "PermissionsPage":
        from .permissions import PermissionsPage

        return self._add("Permissions", PermissionsPage(self._preferences))

    @cached_property
    def undo(self) -> "UndoPage":
        from .undo import UndoPage

        return self._add("Undo", UndoPage(self._app, self._preferences))

    @cached_property
    def memory(self) -> "MemoryPage":
        from desktop_agent.features.memory.ui.page import MemoryPage

        return self._add("Memory", MemoryPage(self._app, self._preferences))

    @cached_property
    def knowledge(self) -> "KnowledgePage":
        from desktop_agent.features.knowledge.ui.page import KnowledgePage

        return self._add("Knowledge", KnowledgePage(self._app, self._preferences))

    @cached_property
    def web(self) -> "WebPage":
        from desktop_agent.features.web.ui.page import WebPage

        return self._add("Web", WebPage(self._app, self._preferences))

    @cached_property
    def spending(self) -> "SpendingPage":
        from .spending import SpendingPage

        return self._add("Spending", SpendingPage(self._app, self._preferences))

    @cached_property
    def skills(self) -> "SkillsPage":
        from desktop_agent.features.skills.ui.page import SkillsPage

        return self._add("Skills", SkillsPage(self._app, self._preferences, self._workspace))

    @cached_property
    def personas(self) -> "PersonasPage":
        from desktop_agent.features.personas.ui.personas_page import PersonasPage

        return self._add("Personas", PersonasPage(self._app, self._preferences))

    @cached_property
    def webhooks(self) -> "WebhooksPage":
        from desktop_agent.features.personas.ui.webhooks_page import WebhooksPage

        return self._add("Webhook tools", WebhooksPage(self._app, self._preferences))

    @cached_property
    def mcp(self) -> "McpPage":
        from desktop_agent.features.mcp.ui.page import McpPage

        return self._add("MCP servers", McpPage(self._app, self._preferences))

    @cached_property
    def general(self) -> "GeneralPage":
        from .general import GeneralPage

        return self._add("General", GeneralPage(self._preferences))

    def _show_current(self) -> None:
        key = list(PAGES)[self.pages.currentRow()]
        getattr(self, _ATTRIBUTES[key])
        self._stack.setCurrentWidget(self._frames[key])

    def _add(self, key: str, page: P) -> P:
        frame = QScrollArea(widgetResizable=True)
        frame.setAccessibleName(PAGES[key])
        frame.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        heading = Label(PAGES[key], scale=Type.HEADING, bold=True)
        margins = (Space.PAGE, Space.GROUP, Space.PAGE, Space.GROUP)
        frame.setWidget(boxed(column(heading, (page, 1), spacing=Space.APART, margins=margins)))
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
        return page

    def _take_local_model(self, model: object) -> None:
        if refresh := self._refreshers.get("Models"):
            refresh()
        self.local_model_chosen.emit(model)
