"""The command palette finds everything that the menus offer, and more, from a few typed letters."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop_agent.ui_kit.controls.widgets import Label, column
from desktop_agent.ui_kit.style.theme import colour
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import tr

_MOST_SHOWN = 60
_WIDTH, _HEIGHT, _FROM_THE_TOP = 560, 400, 72
_HINT = Qt.ItemDataRole.AccessibleDescriptionRole
_STEERING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


@dataclass(frozen=True)
class Choice:
    title: str
    run: Callable[[], object]
    # Its shortcut, or what kind of thing it is.
    hint: str = ""


def matching(choices: Iterable[Choice], typed: str) -> list[Choice]:
    """Return the choices that hold every typed word, first those in which the words start a word of the title."""
    words = typed.casefold().split()

    def distance(choice: Choice) -> tuple[int, bool]:
        title = f" {choice.title.casefold()}"
        return sum(f" {word}" not in title for word in words), not title.startswith(" ".join(["", *words]))

    found = (each for each in choices if all(word in f"{each.title} {each.hint}".casefold() for word in words))
    return sorted(found, key=distance)[:_MOST_SHOWN]


class Palette(QFrame):
    def __init__(self, window: QWidget, choices: list[Choice]) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self._choices = choices
        self.shown: list[Choice] = []
        self.setProperty("role", "popup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(tr("Find a command"))
        self.field = QLineEdit(placeholderText=tr("Type a command, a setting or a chat's title"))
        self.field.setAccessibleName(tr("Command"))
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Commands"))
        self.list.setItemDelegate(_WithHint(self.list))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._nothing = Label(tr("Nothing matches."), "muted")
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self.field, (self.list, 1), (self._nothing, 1), margins=(Space.NEAR,) * 4))
        self.field.textChanged.connect(self._fill)
        self.field.returnPressed.connect(self._run)
        self.field.installEventFilter(self)
        self.list.itemClicked.connect(self._run)
        self.resize(min(_WIDTH, window.width() - 2 * Space.PAGE), min(_HEIGHT, window.height() - 2 * _FROM_THE_TOP))
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, _FROM_THE_TOP)))
        self._fill("")
        self.show()
        self.field.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _STEERING:
            QApplication.sendEvent(self.list, event)
            return True
        return False

    def _fill(self, typed: str) -> None:
        self.shown = matching(self._choices, typed)
        self.list.clear()
        for choice in self.shown:
            QListWidgetItem(choice.title, self.list).setData(_HINT, choice.hint)
        self.list.setCurrentRow(0)
        self.list.setVisible(bool(self.shown))
        self._nothing.setVisible(not self.shown)

    def _run(self) -> None:
        if self.shown:
            chosen = self.shown[self.list.currentRow()]
            self.close()
            chosen.run()


class _WithHint(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> None:
        super().initStyleOption(option, index)
        metrics = option.fontMetrics
        room = option.rect.width() - metrics.horizontalAdvance(index.data(_HINT)) - 2 * Space.PAGE
        option.text = metrics.elidedText(option.text, Qt.TextElideMode.ElideRight, room)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        far_side = QStyle.visualAlignment(option.direction, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        painter.save()
        painter.setPen(colour("muted"))
        painter.drawText(option.rect.adjusted(Space.APART, 0, -Space.APART, 0), far_side, index.data(_HINT))
        painter.restore()
