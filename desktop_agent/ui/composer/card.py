"""This card holds the message box, what goes with a message, and the buttons that send and stop."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import tr
from .attachments import AttachmentStrip
from .folders import FolderStrip
from .message_box import MessageBox

_NARROWEST = 240
# In a narrower card, the pickers get a line of their own.
_ROOM_FOR_ONE_LINE = 410


class Composer(QFrame):
    sent = Signal(str, bool)
    stopped = Signal()

    def __init__(self, box: MessageBox, attachment_strip: AttachmentStrip, pickers: QWidget, meter: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._working = False
        self.box, self.attachment_strip = box, attachment_strip
        self.folder_strip = FolderStrip()
        self.attach_button = Button("", attachment_strip.browse, role="quiet", symbol="attach", tip=tr("Attach files"))
        self.send_button = Button("", lambda: self._submit(False), role="round", symbol="send", tip=tr("Send (Enter)"))
        self.stop_button = Button("", self.stopped.emit, role="round", symbol="stop", tip=tr("Stop (Esc)"))
        for button in (self.send_button, self.stop_button):
            button.setFixedSize(32, 32)
        self._pickers, self._own_line = pickers, row()
        self._tools = row(
            self.attach_button, (pickers, 1000), STRETCH, meter, self.send_button, self.stop_button, spacing=Space.HAIR
        )
        self.setMinimumWidth(_NARROWEST)
        self.setLayout(
            column(
                attachment_strip,
                self.box,
                self.folder_strip,
                self._own_line,
                self._tools,
                spacing=Space.HAIR,
                margins=(Space.APART, Space.NEAR, Space.NEAR, Space.NEAR),
            )
        )
        self.box.submitted.connect(self._submit)
        self.box.textChanged.connect(self._show_buttons)
        self.box.offered.connect(attachment_strip.take)
        self.box.attach_text = attachment_strip.take_text
        attachment_strip.changed.connect(self._show_buttons)
        self.setFocusProxy(self.box)

    def show_state(self, *, running: bool, waiting: bool) -> None:
        self._working = running or waiting
        if waiting:
            hint = tr("Or send a message instead")
        else:
            hint = tr("Enter sends it next · Ctrl+Enter interrupts") if running else tr("Ask, or give it a job")
        self.box.setPlaceholderText(hint)
        self._show_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_narrow = self.width() < _ROOM_FOR_ONE_LINE
        if is_narrow and not self._own_line.count():
            self._tools.removeWidget(self._pickers)
            self._own_line.addWidget(self._pickers)
        elif not is_narrow and self._own_line.count():
            self._own_line.removeWidget(self._pickers)
            self._tools.insertWidget(1, self._pickers, 1000)

    def _show_buttons(self) -> None:
        typed = bool(self.attachment_strip.chips) or not self.box.document().isEmpty()
        self.send_button.setEnabled(typed)
        self.send_button.setVisible(typed or not self._working)
        self.stop_button.setVisible(self._working)

    def _submit(self, interrupt: bool) -> None:
        if (text := self.box.toPlainText()).strip() or self.attachment_strip.chips:
            self.box.set_text("")
            self.sent.emit(text.strip("\n"), interrupt)
