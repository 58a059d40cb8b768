"""This module makes Tab follow the layout. Qt follows the order of creation, and many widgets are made late."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QLayout, QScrollArea, QSplitter, QWidget


def move_focus(root: QWidget, *, forwards: bool) -> bool:
    """Focus the next or previous Tab stop under `root`, or return False if the focus is not at one now."""
    stops, focused = list(_stops(root)), QApplication.focusWidget()
    if focused not in stops:
        return False
    reason = Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
    stops[(stops.index(focused) + (1 if forwards else -1)) % len(stops)].setFocus(reason)
    return True


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if not widget.isVisible() or not widget.isEnabled():
        return
    takes_focus = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    if takes_focus and not isinstance(widget, QScrollArea) and not widget.focusProxy():
        yield widget
        if not isinstance(widget, QAbstractScrollArea):
            return
    for child in _children(widget):
        yield from _stops(child)


def _children(widget: QWidget) -> list[QWidget]:
    if isinstance(widget, QSplitter):
        return [pane for number in range(widget.count()) if (pane := widget.widget(number))]
    every = [child for child in widget.children() if isinstance(child, QWidget) and not child.isWindow()]
    return list(dict.fromkeys((*_laid_out(widget.layout()), *every)))


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for number in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(number)):
            yield from [child] if (child := item.widget()) else _laid_out(item.layout())
