"""The side panel holds the activity log, the preview of a file, and the approval or question that waits."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedLayout, QWidget

from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, boxed, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import tr

if TYPE_CHECKING:
    from desktop_agent.ui.viewer.file_viewer import FileViewer
    from desktop_agent.ui.viewer.shown import Shown

Tab = Literal["activity", "preview", "approval"]
HEADER = 48


class SidePanel(QFrame):
    # A preview or an approval has come or gone.
    changed = Signal()
    # Another tab may be in front.
    turned = Signal()
    # The user wants the tab in front closed.
    closing = Signal()

    def __init__(self, activity: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.front: Tab = "activity"
        self.viewer: FileViewer | None = None
        self._viewer_page: QWidget | None = None
        self._pages: dict[Tab, QWidget] = {"activity": activity}
        self._stack = QStackedLayout()
        self._stack.addWidget(activity)
        titles: dict[Tab, str] = {"activity": tr("Activity"), "preview": tr("Preview"), "approval": ""}
        self.tabs = {tab: Button(title, partial(self.turn_to, tab), role="choice") for tab, title in titles.items()}
        for button in self.tabs.values():
            button.setCheckable(True)
        self.close_button = Button("", self.closing.emit, role="quiet", symbol="close", tip=tr("Close"))
        header = boxed(
            row(*self.tabs.values(), STRETCH, self.close_button, spacing=Space.HAIR, margins=(Space.NEAR, 0) * 2)
        )
        header.setFixedHeight(HEADER)
        self.setLayout(column(header, (self._stack, 1), spacing=0))
        # What it shows must fit the panel, and not push the chat aside.
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setMinimumWidth(activity.minimumWidth())
        self.turn_to("activity")

    @property
    def is_wide(self) -> bool:
        return len(self._pages) > 1

    @property
    def page(self) -> QWidget:
        return self._pages[self.front]

    def has(self, tab: Tab) -> bool:
        return tab in self._pages

    def turn_to(self, tab: Tab) -> None:
        self.front = tab
        self._stack.setCurrentWidget(self._pages[tab])
        self.close_button.setVisible(tab != "activity" or not self.is_wide)
        for each, button in self.tabs.items():
            button.setVisible(each in self._pages)
            button.setChecked(each == tab)
        self.turned.emit()

    def show_file(self, shown: "Shown") -> None:
        if not (self.viewer and self._viewer_page):
            from desktop_agent.ui.viewer.file_viewer import FileViewer

            self.viewer = FileViewer()
            self._viewer_page = boxed(column(self.viewer, margins=(Space.GROUP, 0, Space.GROUP, Space.GROUP)))
            self._viewer_page.setFocusProxy(self.viewer)
        self._put("preview", self._viewer_page)
        self.viewer.show_file(shown)

    def close_preview(self) -> None:
        """Close the preview, and let go of its pages and cells."""
        if page := self._viewer_page:
            self.viewer = self._viewer_page = None
            self._put("preview", None)
            page.deleteLater()

    def dock(self, dialog: QWidget | None) -> None:
        if dialog:
            self.tabs["approval"].set_label(dialog.windowTitle())
        self._put("approval", dialog)

    def _put(self, tab: Tab, page: QWidget | None) -> None:
        earlier = self._pages.pop(tab, None)
        if page:
            self._pages[tab] = page
            if page is not earlier:
                self._stack.addWidget(page)
        self.turn_to(tab if page else self.front if self.front != tab else next(reversed(self._pages)))
        if earlier and earlier is not page:
            self._stack.removeWidget(earlier)
        self.changed.emit()
