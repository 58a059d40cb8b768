"""This module keeps the approval dialog in step with the chat in front."""

from PySide6.QtCore import QObject, QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication, QWidget

from desktop_agent.core.protocol.approval import Scope
from desktop_agent.ui.chat.chat import Chat
from desktop_agent.ui_kit.style.tokens import Space
from .dialog import ApprovalDialog


class Approvals(QObject):
    def __init__(self, pane: QWidget, composer: QWidget) -> None:
        super().__init__(pane)
        self._pane, self._composer = pane, composer
        self.dialog: ApprovalDialog | None = None
        # The last approval shown. One that the user closed comes back only with Review.
        self._shown: tuple[str, int] | None = None

    def follow(self, chat: Chat) -> None:
        waiting = chat.waiting
        wanted = (chat.id, waiting[0].id) if waiting else None
        if wanted != self._shown:
            self._shown = wanted
            self.close()
            if waiting and self._pane.window().isVisible():
                self._open(chat, quietly=bool(chat.draft))

    def review(self, chat: Chat) -> None:
        if self.dialog:
            self.dialog.raise_()
            self.dialog.activateWindow()
        elif chat.waiting:
            self._open(chat, quietly=False)

    def close(self) -> None:
        if self.dialog:
            self.dialog.close()

    def _open(self, chat: Chat, *, quietly: bool) -> None:
        approval = chat.waiting[0]

        def answer(allow: bool, scope: Scope, reason: str) -> None:
            if chat.session and approval in chat.waiting:
                chat.session.answer(approval.call, allow=allow, scope=scope, reason=reason)

        self.dialog = ApprovalDialog(self._pane, approval, len(chat.waiting))
        self.dialog.addActions([a for a in self._pane.window().actions() if a.shortcut() != Qt.Key.Key_Escape])
        self.dialog.answered.connect(answer)
        self.dialog.finished.connect(self._forget)
        # Someone who is typing, here or in another program, keeps the keyboard.
        elsewhere = QApplication.applicationState() != Qt.ApplicationState.ApplicationActive
        self.dialog.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, quietly or elsewhere)
        # Just above the message box, where the user's eyes are, and leaving it free.
        corner = QPoint((self._composer.width() - self.dialog.width()) // 2, -self.dialog.height() - Space.NEAR)
        self.dialog.setGeometry(QRect(self._composer.mapToGlobal(corner), self.dialog.size()))
        self.dialog.show()
        QApplication.alert(self._pane.window())

    def _forget(self) -> None:
        self.dialog = None
