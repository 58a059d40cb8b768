from PySide6.QtWidgets import QFrame

from desktop_agent.core.protocol.events import PlanItem
from desktop_agent.ui_kit.controls.widgets import Button, Fact, OneLine, boxed, clear_layout, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import is_mirrored, tr, trn

_LOOKS = {"pending": ("circle", "muted"), "in_progress": ("running", "accent"), "done": ("check", "success")}
_STATES = {"pending": tr("pending"), "in_progress": tr("in progress"), "done": tr("done")}
_MOST_SHOWN = 7


class Checklist(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "strip")
        self._items: tuple[PlanItem, ...] = ()
        self._folded = False
        self.heading = OneLine(bold=True)
        self.fold_button = Button("", self._fold, role="quiet", symbol="down", tip=tr("Fold or unfold the plan"))
        self.rows = column(spacing=Space.TIGHT, margins=(0, 0, Space.NEAR, Space.NEAR))
        self._list = boxed(self.rows)
        self.setLayout(
            column(
                row((self.heading, 1), self.fold_button),
                self._list,
                spacing=0,
                margins=(Space.APART, Space.HAIR, Space.TIGHT, Space.HAIR),
            )
        )
        self.hide()

    def show_plan(self, items: tuple[PlanItem, ...]) -> None:
        if items != self._items:
            was_done, self._items = _all_done(self._items), items
            if _all_done(items) != was_done:
                self._folded = _all_done(items)
            self._draw()

    def _fold(self) -> None:
        self._folded = not self._folded
        self._draw()

    def _draw(self) -> None:
        items = self._items
        at = next((number for number, item in enumerate(items) if item.status != "done"), len(items))
        now = f"  ·  {items[at].text}" if self._folded and at < len(items) else ""
        done = sum(item.status == "done" for item in items)
        self.heading.setText(tr("Plan: {done} of {total} done", done=done, total=len(items)) + now)
        self.fold_button.set_symbol(("left" if is_mirrored() else "right") if self._folded else "down", "muted")
        clear_layout(self.rows)
        first = max(min(at - 2, len(items) - _MOST_SHOWN), 0)
        for item in items[first : first + _MOST_SHOWN]:
            line = Fact(item.text, *_LOOKS[item.status])
            line.setProperty("role", "muted" if item.status == "done" else "")
            line.setAccessibleDescription(_STATES[item.status])
            self.rows.addWidget(line)
        if (more := len(items) - first - _MOST_SHOWN) > 0:
            self.rows.addWidget(OneLine(trn("and {n} more", "and {n} more", more), "muted"))
        self._list.setVisible(not self._folded)
        self.setVisible(bool(items))


def _all_done(items: tuple[PlanItem, ...]) -> bool:
    return bool(items) and all(item.status == "done" for item in items)
