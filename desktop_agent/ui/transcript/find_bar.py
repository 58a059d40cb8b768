from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QLineEdit, QTextEdit, QWidget

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.ui.chat.timeline import Item
from desktop_agent.ui_kit.controls.announcing import announce
from desktop_agent.ui_kit.controls.widgets import COLUMN, Button, Label, boxed, centred, row
from desktop_agent.ui_kit.style.theme import colour
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from .drawing.pen import CAPTION
from .matches import matches_in
from .view import Transcript

_LONGEST = 200
_MOST_HIGHLIGHTS = 400
_RECOUNT_MS = 400


class FindBar(QWidget):
    """Matches are counted from the newest, since that is where a chat is read from."""

    closed = Signal()

    def __init__(self, view: Transcript) -> None:
        super().__init__()
        self._view = view
        self._found: list[tuple[Item, int]] = []
        # Its item, and its number among that item's matches, from the top.
        self._current: tuple[Item, int] | None = None
        self._searches = 0
        self._jump_pending = False
        self._awaits_drawing = False
        self.field = QLineEdit(placeholderText=tr("Find in this chat"), maxLength=_LONGEST)
        self.field.setAccessibleName(tr("Find in this chat"))
        self.count = Label(role="muted", wrap=False)
        self._steppers = (
            Button("", lambda: self.step(1), role="quiet", symbol="up", tip=tr("Earlier match (Enter)")),
            Button("", lambda: self.step(-1), role="quiet", symbol="down", tip=tr("Later match (Shift+Enter)")),
        )
        close = Button("", self.dismiss, role="quiet", symbol="close", tip=tr("Close (Esc)"))
        inside = row((self.field, 1), Space.TIGHT, self.count, *self._steppers, close, spacing=Space.TIGHT)
        self.setLayout(row(centred(boxed(inside, width=COLUMN)), margins=(Space.PAGE, 0, Space.PAGE, Space.TIGHT)))
        self.setFocusProxy(self.field)
        self._recount = QTimer(self, singleShot=True, interval=_RECOUNT_MS)
        self._recount.timeout.connect(lambda: self._search(jump=False))
        self.field.textChanged.connect(lambda: self._search(jump=True))
        view.moved.connect(self._highlight)
        view.caught_up.connect(self._finish_jump)

    def offer(self) -> None:
        selected = self._view.textCursor().selectedText()
        self.show()
        if selected and selected.isprintable():
            self.field.setText(selected)
        self.field.selectAll()
        self.field.setFocus()
        self._search(jump=not self._current)

    def dismiss(self) -> None:
        self._searches += 1
        self._found, self._current = [], None
        self.closed.emit()
        self.hide()
        self._view.mark(None)
        self._view.setExtraSelections([])

    def recount(self) -> None:
        """Count the matches again soon, because the timeline has changed."""
        if self.isVisible() and not self._recount.isActive():
            self._recount.start()

    def step(self, earlier: int) -> None:
        if total := sum(count for _, count in self._found):
            number = self._number()
            rest = 0 if number is None else (number + earlier) % total
            for item, count in self._found:
                if rest < count:
                    self._current = item, count - 1 - rest
                    break
                rest -= count
            self._jump()
        self._show_count()
        announce(self, self.count.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _search(self, *, jump: bool) -> None:
        self._searches += 1
        self._jump_pending |= jump
        spawn(self._count(self._searches, self.field.text(), list(self._view.items)))

    async def _count(self, search: int, wanted: str, items: list[Item]) -> None:
        found = (
            await run_in_thread(lambda: matches_in(items, wanted, lambda: search != self._searches)) if wanted else []
        )
        if search == self._searches:
            self._found = found
            if self._jump_pending:
                self._current, self._jump_pending = None, False
                self.step(1)
            self._show_count()
            self._highlight()

    def _number(self) -> int | None:
        before = 0
        for item, count in self._found:
            if self._current and item is self._current[0]:
                return before + max(count - 1 - self._current[1], 0)
            before += count
        return None

    def _show_count(self) -> None:
        total, number = sum(count for _, count in self._found), self._number()
        if total:
            self.count.setText(tr("{number} of {total}", number=0 if number is None else number + 1, total=total))
        else:
            self.count.setText(tr("No matches") if self.field.text() else "")
        for button in self._steppers:
            button.setEnabled(bool(total))

    def _jump(self) -> None:
        if self._current and self._current[0] in self._view.items:
            self._view.reveal(self._current[0], unfold=True)
            place = self._place()
            self._awaits_drawing = not place and self._view.behind
            if place:
                self._view.mark(None)
                self._view.scroll_to(place.selectionStart())
            else:
                self._view.go_to(self._current[0])

    def _finish_jump(self) -> None:
        """Go to a match in the part of a long answer that has only now been drawn."""
        if self._awaits_drawing:
            self._awaits_drawing = False
            self._jump()

    def _place(self) -> QTextCursor | None:
        if self._current and (drawn := self._view.drawn_for(self._current[0])):
            return next(islice(self._between(*self._view.span_of(drawn)), self._current[1], None), None)
        return None

    def _between(self, start: int, end: int) -> Iterator[QTextCursor]:
        document, wanted = self._view.document(), self.field.text()
        while wanted and not (found := document.find(wanted, start)).isNull() and (start := found.position()) <= end:
            if not found.blockFormat().property(CAPTION):
                yield found

    def _highlight(self) -> None:
        if not self.isVisible():
            return
        view = self._view
        top, bottom = (view.cursorForPosition(QPoint(0, y)).block() for y in (0, view.viewport().height()))
        wash = colour("warning")
        wash.setAlpha(70)
        places = islice(self._between(top.position(), bottom.position() + bottom.length()), _MOST_HIGHLIGHTS)
        looks = [(place, wash, "text") for place in places]
        if place := self._place():
            looks.append((place, colour("accent"), "on_accent"))
        selections = []
        for place, behind, ink in looks:
            selection = QTextEdit.ExtraSelection()
            selection.cursor = place
            selection.format.setBackground(behind)
            selection.format.setForeground(colour(ink))
            selections.append(selection)
        view.setExtraSelections(selections)
