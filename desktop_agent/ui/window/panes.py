"""This widget holds the list of chats, the chat in front and the activity log, side by side."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from desktop_agent.app.application import App
from desktop_agent.core.journal.trace import TracedCall
from desktop_agent.features.local_models.privacy import privacy_of
from desktop_agent.ui.activity.pane import Activity
from desktop_agent.ui.chat.chats import Chats
from desktop_agent.ui.chat.pane import ChatPane
from desktop_agent.ui.composer.message_box import MessageBox
from desktop_agent.ui.sidebar.pane import Sidebar
from desktop_agent.ui.status.privacy_badge import PrivacyBadge
from desktop_agent.ui.status.sandbox_badge import SandboxBadge
from desktop_agent.ui_kit.controls.focus_order import move_focus
from desktop_agent.ui_kit.controls.widgets import Button, OneLine, boxed, column, row
from desktop_agent.ui_kit.style.theme import theme
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.text.language import tr
from .pane_sizes import PaneSizes, Side, has_room

_HEADER = 48


class Panes(QSplitter):
    # The page to show.
    open_settings = Signal(str)

    def __init__(self, app: App, preferences: Preferences, chats: Chats, box: MessageBox) -> None:
        super().__init__(handleWidth=1, childrenCollapsible=False)
        self._preferences, self._chats, self._sizes = preferences, chats, PaneSizes(chats.window_state)
        theme().choose(preferences.current.theme)
        self.sidebar = Sidebar(chats)
        self.pane = ChatPane(app, preferences, chats.current, box)
        self.activity = Activity(app)
        self.sandbox, self.privacy = SandboxBadge(), PrivacyBadge()
        self._sides: dict[Side, QWidget] = {"sidebar": self.sidebar, "activity": self.activity}
        self._title = OneLine(bold=True)
        tip = tr("Show or hide the activity log")
        toggle = Button("", lambda: self.toggle("activity"), role="quiet", symbol="panel", tip=tip)
        header = boxed(
            row(
                (self._title, 1),
                self.privacy,
                self.sandbox,
                toggle,
                spacing=Space.HAIR,
                margins=(Space.PAGE, 0, Space.NEAR, 0),
            )
        )
        header.setFixedHeight(_HEADER)
        panes = (self.sidebar, boxed(column(header, (self.pane, 1), spacing=0)), self.activity)
        for pane in panes:
            self.addWidget(pane)
        # Screen readers go by the stacking order, which a splitter reverses.
        for pane in reversed(panes):
            pane.lower()
        self.setStretchFactor(1, 1)
        self._had_room: bool | None = None

        self.splitterMoved.connect(self._keep_widths)
        chats.current_changed.connect(lambda: self.pane.show_chat(chats.current))
        self.sidebar.open_settings.connect(lambda: self.open_settings.emit(""))
        self.sidebar.new_button.clicked.connect(lambda: self.pane.setFocus())
        self.sidebar.list.clicked.connect(lambda: self.pane.setFocus())
        self.pane.open_settings.connect(self.open_settings)
        self.pane.model_picker.run_here.connect(lambda: self.open_settings.emit("Local models"))
        self.pane.updated.connect(self._follow_chat)
        self.pane.replaced.connect(lambda: self.activity.show_chat(self.pane.chat))
        self.pane.transcript.acted.connect(self._act)
        if isinstance(zoom := chats.window_state.get("zoom"), int):
            self.pane.set_zoom(zoom)
        self.pane.zoomed.connect(lambda level: chats.window_state.set("zoom", level))
        preferences.changed.connect(self.apply_settings)
        app.shell.listen(self._show_background)
        self._follow_chat()

    def apply_settings(self) -> None:
        theme().choose(self._preferences.current.theme)
        self._chats.apply_settings()

    def toggle(self, side: Side) -> None:
        shown = not self._sides[side].isVisible()
        self._show(side, shown)
        self._sizes.keep_shown(side, shown)

    def reveal(self, side: Side) -> None:
        if not self._sides[side].isVisible():
            self._show(side, True)

    def focus_next(self, step: int) -> None:
        """Move the focus to the next or previous pane, without passing every button."""
        every = (self.sidebar.list, self.pane.transcript, self.pane.composer.box, self.activity.list)
        stops = [stop for stop in every if stop.isVisible()]
        focused = QApplication.focusWidget()
        here = next((number for number, stop in enumerate(stops) if stop is focused), None)
        if stops:
            (self.pane if here is None else stops[(here + step) % len(stops)]).setFocus()

    def _show(self, side: Side, shown: bool) -> None:
        focused = QApplication.focusWidget()
        if not shown and focused and self._sides[side].isAncestorOf(focused):
            self.pane.setFocus()
        self._sides[side].setVisible(shown)
        first, last = (self._sizes.width(name) * (not pane.isHidden()) for name, pane in self._sides.items())
        self.setSizes([first, max(self.width() - first - last, 1), last])

    def _keep_widths(self) -> None:
        for side, pane in self._sides.items():
            if pane.isVisible():
                self._sizes.keep_width(side, pane.width())

    def _follow_chat(self) -> None:
        self._title.setText(self.pane.chat.listing.title)
        model = self.pane.chat.model
        connection = self._preferences.current.connection_named(model.connection) if model else None
        self.privacy.show_privacy(privacy_of(model, connection) if model else None)
        self.activity.follow(self.pane.chat)

    def _show_background(self) -> None:
        if self.activity.background.refresh():
            self.reveal("activity")

    def _act(self, name: str, about: object) -> None:
        if isinstance(about, TracedCall):
            self.reveal("activity")
            self.activity.reveal(about)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return move_focus(self, forwards=forwards) or super().focusNextPrevChild(forwards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._had_room != has_room(self.width()):
            self._had_room = has_room(self.width())
            for side in self._sides:
                self._show(side, self._sizes.shows(side, self.width()))
