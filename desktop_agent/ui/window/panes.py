"""This widget holds the list of chats, the chat in front and the side panel, side by side."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QSplitter, QWidget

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
from desktop_agent.ui_kit.system.importing import when_imported
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.text.language import tr
from .pane_sizes import NARROWEST_CHAT, NARROWEST_PREVIEW, PaneSizes, Side, has_room
from .side_panel import HEADER, SidePanel, Tab

if TYPE_CHECKING:
    from desktop_agent.ui.viewer.shown import Shown

# In a narrower chat, the badges' words would leave no room for its title.
_ROOM_FOR_BADGES = 500


class Panes(QSplitter):
    # The page to show.
    open_settings = Signal(str)

    def __init__(self, app: App, preferences: Preferences, chats: Chats, box: MessageBox, parent: QWidget) -> None:
        # Qt styles every widget again when an ancestor gets a new parent, so the large parts get theirs first.
        super().__init__(parent, handleWidth=1, childrenCollapsible=False)
        self._preferences, self._chats, self._sizes = preferences, chats, PaneSizes(chats.window_state)
        theme().choose(preferences.current.theme)
        self.sidebar = Sidebar(chats)
        self.pane = ChatPane(app, preferences, chats.current, box)
        self.activity = Activity(app)
        self.sandbox, self.privacy = SandboxBadge(), PrivacyBadge()
        self.panel = SidePanel(self.activity)
        # What shows while the panel is narrow, and whether the user has called the list back beside a wide one.
        self._wanted: dict[Side, bool] = {"sidebar": True, "activity": True}
        self._sidebar_stays = False
        self._chat = chats.current
        self._previewed: Shown | None = None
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
        header.setFixedHeight(HEADER)
        middle = boxed(column(header, spacing=0))
        middle.setMinimumWidth(NARROWEST_CHAT)
        panes = (self.sidebar, middle, self.panel)
        for pane in panes:
            self.addWidget(pane)
        cast("QBoxLayout", middle.layout()).addWidget(self.pane, 1)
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
        self.pane.preview_wanted.connect(self.preview)
        self.pane.approvals.changed.connect(self._dock_approval)
        self.panel.changed.connect(self._follow_panel)
        self.panel.turned.connect(self._show_reminder)
        self.panel.closing.connect(self.close_tab)
        if self.pane.approvals.dialog:
            self._dock_approval(False)
        if isinstance(zoom := chats.window_state.get("zoom"), int):
            self.pane.set_zoom(zoom)
        self.pane.zoomed.connect(lambda level: chats.window_state.set("zoom", level))
        preferences.changed.connect(self.apply_settings)
        app.shell.listen(self._show_background)
        self._follow_chat()

    def apply_settings(self) -> None:
        theme().choose(self._preferences.current.theme)
        self._chats.apply_settings()

    @property
    def has_preview(self) -> bool:
        return self._previewed is not None

    def toggle(self, side: Side) -> None:
        if side == "activity" and self.panel.is_wide:
            back: Tab = "approval" if self.panel.has("approval") else "preview"
            self._leave(self.panel)
            self.panel.turn_to(back if self.panel.front == "activity" else "activity")
            return
        shown = not (self.sidebar if side == "sidebar" else self.panel).isVisible()
        self._want(side, shown)
        self._sizes.keep_shown(side, shown)

    def reveal(self, side: Side) -> None:
        self._want(side, True)
        if side == "activity":
            self.panel.turn_to("activity")

    def preview(self, shown: "Shown") -> None:
        def show() -> None:
            if self._previewed is shown:
                self.panel.show_file(shown)
                if not (self.pane.composer.box.hasFocus() and self.pane.chat.draft):
                    self._enter_panel()

        self._previewed = shown
        when_imported(("desktop_agent.ui.viewer.file_viewer",), show)

    def toggle_preview(self) -> None:
        if self.panel.front == "preview":
            self.close_tab()
        elif self._previewed:
            self.preview(self._previewed)

    def close_tab(self) -> None:
        """Close what the side panel has in front. Closing an approval answers nothing."""
        if self.panel.front == "approval":
            self.pane.approvals.close()
        elif self.panel.front == "preview":
            self._leave(self.panel)
            self.panel.close_preview()
        else:
            self.toggle("activity")

    def focus_next(self, step: int) -> None:
        """Move the focus to the next or previous pane, without passing every button."""
        side = self.activity.list if self.panel.front == "activity" else self.panel
        every = (self.sidebar.list, self.pane.transcript, self.pane.composer.box, side)
        stops = [stop for stop in every if stop.isVisible()]
        focused = QApplication.focusWidget()
        here = next((number for number, stop in enumerate(stops) if focused and stop.isAncestorOf(focused)), None)
        if here is None:
            self.pane.setFocus()
        elif (stop := stops[(here + step) % len(stops)]) is self.panel:
            self._enter_panel()
        else:
            stop.setFocus()

    def _enter_panel(self) -> None:
        self.panel.page.setFocus()

    def _dock_approval(self, take_keyboard: bool) -> None:
        dialog = self.pane.approvals.dialog
        # Or Qt would hand the focus to whatever comes next, which could be a button.
        if dialog or self.panel.front == "approval":
            self._leave(self.panel)
        self.panel.dock(dialog)
        if take_keyboard:
            self._enter_panel()

    def _leave(self, part: QWidget) -> None:
        if (focused := self.window().focusWidget()) and part.isAncestorOf(focused):
            self.pane.setFocus()

    def _want(self, side: Side, shown: bool) -> None:
        self._wanted[side] = shown
        if side == "sidebar":
            self._sidebar_stays = shown
        self._arrange()

    def _follow_panel(self) -> None:
        self._sidebar_stays = False
        self._arrange()

    def _arrange(self) -> None:
        """Show and size the panes. The panel widens for a preview or an approval, and all goes back afterwards."""
        width, is_wide = self.width(), self.panel.is_wide
        fits = not is_wide or self._sidebar_stays or self._sizes.sidebar_fits(width)
        first = self._sizes.width("sidebar") * (self._wanted["sidebar"] and fits)
        last = self._sizes.wide_width(width) if is_wide else self._sizes.width("activity") * self._wanted["activity"]
        if is_wide and width - first - NARROWEST_CHAT < NARROWEST_PREVIEW:
            # The user has called the list back where there is no room for all three.
            last = 0
        self.panel.setMinimumWidth(NARROWEST_PREVIEW if is_wide else self.activity.minimumWidth())
        for pane, size in ((self.sidebar, first), (self.panel, last)):
            if not size:
                self._leave(pane)
            pane.setVisible(bool(size))
        last = min(last, width - first - NARROWEST_CHAT)
        middle = max(width - first - last - bool(first) - bool(last), 1)
        self.setSizes([first, middle, last])
        self._show_reminder()
        self._fit_badges(middle)

    def _keep_widths(self) -> None:
        if self.sidebar.isVisible():
            self._sizes.keep_width("sidebar", self.sidebar.width())
        if self.panel.isVisible() and self.panel.is_wide:
            self._sizes.keep_wide_width(self.panel.width(), self.width())
        elif self.panel.isVisible():
            self._sizes.keep_width("activity", self.panel.width())
        self._fit_badges(self.sizes()[1])

    def _fit_badges(self, chat_width: int) -> None:
        for badge in (self.privacy, self.sandbox):
            badge.set_narrow(chat_width < _ROOM_FOR_BADGES)

    def _follow_chat(self) -> None:
        if self._chat is not self.pane.chat:
            self._chat, self._previewed = self.pane.chat, None
            self.panel.close_preview()
        self._title.setText(self.pane.chat.listing.title)
        model = self.pane.chat.model
        connection = self._preferences.current.connection_named(model.connection) if model else None
        self.privacy.show_privacy(privacy_of(model, connection) if model else None)
        self.activity.follow(self.pane.chat)
        self._show_reminder()

    def _show_reminder(self) -> None:
        """Remind the user in the chat of what waits, unless it is in view beside the chat."""
        in_view = self.panel.front == "approval" and not self.panel.isHidden()
        self.pane.status.approval.setVisible(bool(self.pane.chat.waiting) and not in_view)

    def _show_background(self) -> None:
        if self.activity.background.refresh():
            self._want("activity", True)

    def _act(self, name: str, about: object) -> None:
        if isinstance(about, TracedCall):
            self.reveal("activity")
            self.activity.reveal(about)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape and self.panel.front != "activity":
            focused = QApplication.focusWidget()
            # From the chat, Escape still stops a running job first.
            if not self.pane.chat.running or (focused and self.panel.isAncestorOf(focused)):
                event.accept()
                if event.type() == QEvent.Type.KeyPress:
                    self.close_tab()
                return True
        return super().event(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return move_focus(self, forwards=forwards) or super().focusNextPrevChild(forwards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._had_room != has_room(self.width()):
            self._had_room = has_room(self.width())
            self._wanted = {side: self._sizes.shows(side, self.width()) for side in self._wanted}
        self._arrange()
