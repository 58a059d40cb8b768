"""This view shows a workbook or a table as a grid, and marks what differs from an earlier version."""

import re
from collections.abc import Callable
from dataclasses import astuple
from functools import partial
from itertools import pairwise
from pathlib import Path
from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QTabBar, QWidget
from shiboken6 import isValid

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.protocol.checkpoints import CheckpointError
from desktop_agent.documents.document import LARGEST_FILE, DocumentError
from desktop_agent.documents.formats.sheets.grid import column_name
from desktop_agent.documents.grid.book import Book, Change, Page, place_of, read_book
from desktop_agent.ui.viewer.shown import Shown
from desktop_agent.ui_kit.controls.widgets import Button, Label, OneLine, boxed, column, row
from desktop_agent.ui_kit.style.theme import colour
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import isolated, left_to_right, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from .picture import SheetPicture
from .summary import Summary
from .table import SheetTable

_SPOT = re.compile(r"(?:^|[ !,])(?:(?:rows?|lines?) |([A-Z]{1,3}))([1-9]\d{0,7})\b")
_LONGEST_LINE = 500


class GridView(QWidget):
    """The first rows of a large file show at once, and the rest follow. Deleting the view stops the reading."""

    def __init__(self, shown: Shown) -> None:
        super().__init__()
        self._shown, self._stop = shown, Event()
        self.destroyed.connect(self._stop.set)
        self.book: Book | None = None
        self.table: SheetTable | None = None
        self.summary: Summary | None = None
        self._trouble, self._opened = "", (0, "")

        self.message = Label(tr("Opening the file…"), "muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.message)
        self.address, self.line = Label("", "muted", scale=Type.SMALL, wrap=False), OneLine(scale=Type.SMALL)
        self.line.setAccessibleName(tr("Content of the chosen cell"))
        self.before, self.after = _choice(tr("Before")), _choice(tr("After"))
        versions = QButtonGroup(self)
        versions.addButton(self.before)
        versions.addButton(self.after)
        self.after.setChecked(True)
        self.before.toggled.connect(self._switch_version)
        self.tabs = QTabBar()
        self.tabs.setProperty("role", "sheets")
        self.tabs.setAccessibleName(tr("Sheets"))
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideNone)
        self.tabs.setUsesScrollButtons(True)
        self.tabs.currentChanged.connect(self._show_sheet)
        self.charts = Button(tr("Show charts"), self._toggle_picture)
        self.charts.setProperty("role", "small")
        self.note = Label("", "muted", scale=Type.CAPTION)
        self._bar = boxed(row(self.address, Space.TIGHT, (self.line, 1), self.before, self.after, spacing=Space.TIGHT))
        self._foot = boxed(row((self.tabs, 1), self.charts))
        self._lines = column(self._bar, (self._stack, 1), self._foot, self.note, spacing=Space.TIGHT)
        self.setLayout(self._lines)
        for part in (self._bar, self._foot, self.note):
            part.hide()
        spawn(self._load())

    @property
    def pages(self) -> list[Page]:
        """These are the sheets of the version that is chosen."""
        return [] if not self.book else self.book.earlier if self.before.isChecked() else self.book.pages

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.summary:
            self.summary.fit(self.height())

    async def _load(self) -> None:
        shown, stop = self._shown, self._stop
        try:
            for glance in (True, False):
                book = await run_in_thread(partial(_read, shown, glance, stop))
                if not isValid(self):
                    return
                self._show(book)
                if not book.is_glance:
                    return
        except DocumentError as error:
            cause = phrase(error.cause)
        if not isValid(self):
            return
        if self.book:
            self._trouble = tr("Only the first rows are shown, because {cause}.", cause=cause)
            self._say_notes()
        else:
            self.message.setText(tr("This file cannot be shown, because {cause}.", cause=cause))

    def _show(self, book: Book) -> None:
        old, self.book = self.table, book
        # Whoever has begun to look around in the first rows stays where they are.
        has_moved = old and (old.is_scrolled or (self.tabs.currentIndex(), self.address.text()) != self._opened)
        if book.is_compared:
            self.summary = Summary(book, self._shown.name)
            self.summary.picked.connect(self._go_to_change)
            self.summary.fit(self.height())
            self._lines.insertWidget(0, self.summary)
        self.before.setVisible(bool(book.earlier))
        self.after.setVisible(bool(book.earlier))
        self._bar.show()
        if has_moved:
            self._switch_version()
            return
        name, place = _start(book, self._shown.location)
        self._list_sheets(name)
        assert self.table
        page = self.table.cells.page
        if place and (not book.is_glance or place[0] <= page.number_of(page.height - 1)):
            self.table.go_to(*place)
        self._opened = self.tabs.currentIndex(), self.address.text()

    def _list_sheets(self, wanted: str) -> None:
        """Fill the tabs, and show the sheet of this name if there is one."""
        tabs, names = self.tabs, [page.name for page in self.pages]
        touched = {name for _, name, _ in self.book.events} if self.book else set()
        touched |= {each.sheet for each in self.book.changes} if self.book else set()
        index = names.index(wanted) if wanted in names else max(0, min(tabs.currentIndex(), len(names) - 1))
        tabs.blockSignals(True)
        # A hidden bar does not measure all its tabs again for each new one.
        tabs.hide()
        while tabs.count():
            tabs.removeTab(tabs.count() - 1)
        for page in self.pages:
            title = tr("{name} (hidden)", name=page.name) if page.hidden else page.name
            is_changed = page.is_changed or page.name in touched
            at = tabs.addTab(_dot() if is_changed else QIcon(), title[:80].replace("&", "&&"))
            if is_changed:
                tabs.setAccessibleTabName(at, tr("{name}, with changes", name=title))
        tabs.setCurrentIndex(index)
        tabs.setVisible(any(names))
        tabs.blockSignals(False)
        self._show_sheet()

    def _show_sheet(self) -> None:
        assert self.book
        page, had_focus = self.pages[self.tabs.currentIndex()], self.table and self.table.hasFocus()
        self.table = SheetTable(page, self.book.looks)
        self.table.chosen.connect(self._say_cell)
        self._stack.addWidget(self.table)
        self._stack.setCurrentWidget(self.table)
        if had_focus:
            self.table.setFocus()
        while (old := self._stack.widget(0)) and old is not self.table:
            self._stack.removeWidget(old)
            if old is not self.message:
                old.deleteLater()
        self.setFocusProxy(self.table)
        order = [
            *(self.summary.lists if self.summary else ()),
            self.before,
            self.after,
            self.table,
            self.tabs,
            self.charts,
        ]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        changes = (each for each in self.book.changes if each.sheet == page.name and each.kind != "removed")
        first_change = None if self.before.isChecked() else next(changes, None)
        self.table.go_to(*((first_change.row, first_change.column) if first_change else (0, 0)))
        self.charts.setVisible(page.drawn_at >= 0)
        self.charts.set_label(tr("Show charts"))
        # Beside a list of changes, the grid needs the room more than a lone tab does.
        self._foot.setVisible(len(self.pages) > 1 or page.drawn_at >= 0 or bool(page.name and not self.summary))
        if page.drawn_at >= 0 and not page.height:
            self._toggle_picture()
        self._say_notes()

    def _switch_version(self) -> None:
        """Show the same place in the version that is now chosen."""
        assert self.table
        old = self.table
        self._list_sheets(old.cells.page.name)
        self.table.take_place_of(old)

    def _go_to_change(self, change: Change) -> None:
        (self.before if change.kind == "removed" else self.after).setChecked(True)
        self.tabs.setCurrentIndex([page.name for page in self.pages].index(change.sheet))
        assert self.table
        if self._stack.currentWidget() is not self.table:
            self._toggle_picture()
        self.table.go_to(change.row, change.column)

    def _toggle_picture(self) -> None:
        assert self.table
        is_wanted = self._stack.currentWidget() is self.table
        if is_wanted and self._stack.count() == 1:
            source = self._shown.before if self.before.isChecked() and self._shown.before else self._shown.content
            picture = SheetPicture(lambda: _bytes_of(source), self._shown.name, self.pages, self.tabs.currentIndex())
            self._stack.addWidget(picture)
            self.setTabOrder(self.table, picture)
        self._stack.setCurrentIndex(int(is_wanted))
        self.charts.set_label(tr("Show cells") if is_wanted else tr("Show charts"))

    def _say_cell(self) -> None:
        assert self.table
        name, box = self.table.current()
        parts = [left_to_right(box.formula) if box.formula else isolated(box.text)]
        if box.mark and box.other != box.text:
            other = box.other or tr("empty")
            is_earlier = self.before.isChecked()
            parts.append(tr("after: {value}", value=other) if is_earlier else tr("before: {value}", value=other))
        if box.comment:
            parts.append(tr("comment: {text}", text=box.comment))
        self.address.setText(name)
        self.line.setText("  ·  ".join(" ".join(part[:_LONGEST_LINE].split()) for part in parts if part))

    def _say_notes(self) -> None:
        assert self.book
        book, page = self.book, self.pages[self.tabs.currentIndex()]
        notes = [self._trouble or (tr("Reading the rest…") if book.is_glance else "")]
        if self._shown.before and book.is_glance:
            notes.append(tr("The changes are not marked yet."))
        if book.uncompared:
            notes.append(tr("The earlier version cannot be compared, because {cause}.", cause=phrase(book.uncompared)))
        if book.is_compared and any(each.is_cut for each in book.pages):
            notes.append(tr("This file is too large to compare whole, so there may be more changes."))
        if page.is_cut:
            last = column_name(page.columns[-1][0] if page.columns else 0) + str(page.number_of(page.height - 1) + 1)
            notes.append(tr("This sheet is too large to show whole. It is shown up to {cell}.", cell=last))
        if book.is_guessed:
            notes.append(tr("Some letters may look wrong, because the file does not say how they are stored."))
        if page.hidden_rows and not book.is_glance:
            notes.append(trn("{n} row is hidden.", "{n} rows are hidden.", page.hidden_rows))
        if page.hidden_columns:
            notes.append(trn("{n} column is hidden.", "{n} columns are hidden.", page.hidden_columns))
        self.note.say(" ".join(filter(None, (*notes, *map(phrase, book.notes)))))


def _choice(text: str) -> Button:
    button = Button(text, role="choice")
    button.setCheckable(True)
    return button


def _dot() -> QIcon:
    dot = QPixmap(48, 48)
    dot.fill(Qt.GlobalColor.transparent)
    with QPainter(dot) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("warning"))
        painter.drawEllipse(12, 12, 24, 24)
    return QIcon(dot)


def _start(book: Book, location: str) -> tuple[str, tuple[int, int] | None]:
    """Return the sheet, row and column to open at: those of the location, or else of the first change."""
    rest = re.sub(r"^sheets? ", "", location).replace("'!", "!").removeprefix("'")
    names = (page.name for page in book.pages if re.match(rf"{re.escape(page.name)}($|[ ,!])", rest, re.IGNORECASE))
    name = max(names, key=len, default="")
    first = next((page.name for page in book.pages if not page.hidden), "")
    if spot := _SPOT.search(rest[len(name) :]):
        return name or first, place_of(f"{spot[1] or 'A'}{spot[2]}")
    there = {page.name for page in book.pages}
    changed = (each for each in (*(each.sheet for each in book.changes), *(each[1] for each in book.events)))
    return name or next((each for each in changed if each in there), first), None


def _bytes_of(source: Path | Callable[[], bytes]) -> bytes:
    try:
        if callable(source):
            return source()
        if not source.is_file():
            raise FileNotFoundError
        with source.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (OSError, CheckpointError):
        raise DocumentError("it is no longer there, or cannot be opened", "unreadable") from None


def _read(shown: Shown, glance: bool, stop: Event) -> Book:
    before, uncompared = b"", ""
    try:
        before = _bytes_of(shown.before) if shown.before else b""
    except DocumentError as error:
        uncompared = error.cause
    told = [astuple(each) for each in shown.diff.cells] if shown.diff and not before else []
    content = before + _bytes_of(shown.content)
    book = read_book(content, shown.name, stop, glance=glance, split=len(before), told=told)
    book.uncompared = book.uncompared or uncompared
    # An approval says by itself what its draft loses.
    book.losses = book.losses if shown.place else []
    return book
