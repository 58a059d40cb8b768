"""This view shows the pages of a document or a picture, and those of its earlier version."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.base.wording import printable
from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.viewing.parts import OUTDATED, Change
from desktop_agent.documents.viewing.viewing import DECK_SUFFIXES, PICTURE_SUFFIXES, Pages, Viewing
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, OneLine, boxed, column, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.text.language import left_to_right, tr
from .canvas import PageCanvas
from .stepper import ChangeStepper

# From this width on there is room for both versions.
_ROOM_FOR_TWO = 720
_PAINT_SECONDS = 0.01


@dataclass(frozen=True)
class Paged:
    after: Pages
    before: Pages | None = None
    changes: list[Change] = field(default_factory=list)
    # The words that say what the comparison leaves out, or "".
    caveat: str = ""


class PagesView(QWidget):
    outdated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.before, self.after = PageCanvas(), PageCanvas()
        self._changes: list[Change] = []
        self._is_deck = self._is_following = False
        # How many pages further on the earlier version has what the later one shows.
        self._lead = 0.0
        self._way = "after"
        self.ways, group = dict[str, Button](), QButtonGroup(self)
        for way, title in (("before", tr("Before")), ("after", tr("After")), ("both", tr("Side by side"))):
            self.ways[way] = Button(title, partial(self._show_way, way), role="choice")
            self.ways[way].setCheckable(True)
            group.addButton(self.ways[way])
        self.stepper = ChangeStepper()
        self.stepper.chosen.connect(self._show_change)
        self.quote = OneLine(scale=Type.SMALL)
        self._comparing = boxed(row(*self.ways.values(), STRETCH, self.stepper, spacing=Space.HAIR))
        self._captions = [Label(title, "muted", scale=Type.CAPTION) for title in (tr("Before"), tr("After"))]
        self._sides = [
            boxed(column(caption, (canvas, 1), spacing=Space.HAIR))
            for caption, canvas in zip(self._captions, (self.before, self.after), strict=True)
        ]
        self.counter = OneLine(role="muted", scale=Type.SMALL)
        self.zoom_out = Button("", partial(self._zoom, -1), role="quiet", symbol="minus", tip=tr("Zoom out"))
        self.percent = Label(role="muted", scale=Type.SMALL, wrap=False)
        self.fit = Button(tr("Fit to width"), partial(self._zoom, 0), role="quiet")
        self.zoom_in = Button("", partial(self._zoom, 1), role="quiet", symbol="plus", tip=tr("Zoom in"))
        self.note = Label(role="muted", scale=Type.CAPTION)
        foot = row((self.counter, 1), self.zoom_out, self.percent, self.zoom_in, self.fit, spacing=Space.HAIR)
        sides = row(*((side, 1) for side in self._sides))
        self.setLayout(column(self._comparing, self.quote, (sides, 1), foot, self.note, spacing=Space.TIGHT))
        for canvas in (self.before, self.after):
            canvas.moved.connect(partial(self._moved, canvas))
            canvas.zoom_wanted.connect(self._zoom)
            canvas.outdated.connect(self.outdated)
        self.clear()

    @property
    def canvas(self) -> PageCanvas:
        return self.before if self._way == "before" else self.after

    def clear(self) -> None:
        for canvas in (self.before, self.after):
            canvas.show_pages(None, None)
        for widget in (self._comparing, self.quote, self.note):
            widget.hide()
        self._changes, self._lead = [], 0
        self._show_way("after")

    def show_pages(self, viewing: Viewing, paged: Paged, page: int | None) -> None:
        """Open at the page of this index, or else at the first change."""
        self.clear()
        self._is_deck, self._changes = viewing.suffix in DECK_SUFFIXES, paged.changes
        self.after.setAccessibleName(tr("Pages of {path}", path=printable(viewing.name)))
        self.before.setAccessibleName(tr("Pages of {path} before the change", path=printable(viewing.name)))
        self.after.show_pages(viewing, paged.after)
        self.after.set_marks([mark for change in paged.changes for mark in change.after], "added")
        if paged.before:
            self.before.show_pages(viewing, paged.before)
            self.before.set_marks([mark for change in paged.changes for mark in change.before], "removed")
        self._comparing.setVisible(bool(paged.before))
        self.stepper.set_count(len(paged.changes))
        is_same = paged.before and not paged.changes and not paged.caveat and viewing.suffix not in PICTURE_SUFFIXES
        self.quote.say(tr("The pages look the same as before.") if is_same else " " * bool(paged.changes), "muted")
        rough = tr("In Office, the layout can differ a little.") if paged.after.is_approximate else ""
        self.note.say(" ".join(filter(None, (paged.caveat, rough))))
        self._settle()
        if paged.changes:
            self._show_change(0)
        if page is not None:
            self.after.go_to_page(page)

    async def measure(self, viewing: Viewing, pages: Pages) -> None:
        """Give each page its own size, once the first is painted."""
        await asyncio.sleep(_PAINT_SECONDS)
        try:
            self.after.set_sizes(await run_in_thread(partial(viewing.sizes, pages.version)))
        except DocumentError as error:
            if error.code == OUTDATED:
                self.outdated.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ways["both"].setVisible(has_room := self.width() >= _ROOM_FOR_TWO)
        if self._way == "both" and not has_room:
            self._show_way("after")

    def _settle(self) -> None:
        """Give the canvases their sizes now, since where they scroll to depends on those."""
        for widget in (self, *self._sides):
            if layout := widget.layout():
                layout.activate()

    def _show_way(self, way: str) -> None:
        source, self._way, self._is_following = self.canvas, way, True
        place = source.place()
        self.ways[way].setChecked(True)
        for side, caption, other in zip(self._sides, self._captions, ("after", "before"), strict=True):
            side.setVisible(way != other)
            caption.setVisible(way == "both")
        self.setFocusProxy(self.canvas)
        self._settle()
        source.go_to_place(*place)
        self._is_following = False
        self._follow(source)
        self._moved(self.canvas)

    def _show_change(self, index: int) -> None:
        change = self._changes[index]
        if not (change.before if self._way == "before" else change.after) and self._way != "both":
            self._show_way("after" if change.after else "before")
        self._is_following = True
        canvas, marks = (self.after, change.after) if change.after else (self.before, change.before)
        if not canvas.zoom and (zoom := canvas.readable_zoom(marks[0].page, change.type_size)):
            self._set_zoom(zoom)
        for canvas, marks in ((self.before, change.before), (self.after, change.after)):
            canvas.go_to_marks(marks)
        if change.before and change.after:
            old, new = change.before[0], change.after[0]
            self._lead = old.page + old.top - new.page - new.top
        self._is_following = False
        self.quote.say(words := _in_words(change), "")
        self.quote.setAccessibleDescription(words)

    def _zoom(self, step: int) -> None:
        self._set_zoom(self.canvas.next_zoom(step) if step else None)

    def _set_zoom(self, zoom: float | None) -> None:
        for canvas in (self.before, self.after):
            canvas.set_zoom(zoom)

    def _moved(self, source: PageCanvas) -> None:
        if source.isVisible():
            self._follow(source)
        canvas = self.canvas
        numbers = {"number": f"{canvas.page + 1:,}", "total": f"{canvas.count:,}"}
        words = (
            tr("Slide {number} of {total}", **numbers) if self._is_deck else tr("Page {number} of {total}", **numbers)
        )
        self.counter.setText(words if canvas.count > 1 else "")
        self.percent.setText(left_to_right(f"{canvas.shown_zoom:.0%}"))

    def _follow(self, source: PageCanvas) -> None:
        if not self._is_following:
            self._is_following = True
            index, down, across = source.place()
            other, lead = (self.before, self._lead) if source is self.after else (self.after, -self._lead)
            page, down = divmod(max(0, index + down + lead), 1)
            other.go_to_place(int(page), down, across)
            self._is_following = False


def _in_words(change: Change) -> str:
    old, new = printable(change.removed), printable(change.added)
    if old and new:
        return tr("“{old}” becomes “{new}”", old=old, new=new)
    if old or new:
        return tr("Removed: “{words}”", words=old) if old else tr("Added: “{words}”", words=new)
    if change.before and change.after:
        return tr("The marked part is different.")
    return tr("The marked part is new.") if change.after else tr("The marked part is removed.")
