from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar

from desktop_agent.ui_kit.style.theme import colour


class ProgressBar(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFixedHeight(6)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for tint, share in (("selected", 1), ("accent", max(self.value(), 0) / max(self.maximum(), 1))):
                painter.setBrush(colour(tint))
                width, radius = round(self.width() * share), self.height() / 2
                start = self.width() - width if self.isRightToLeft() else 0
                painter.drawRoundedRect(start, 0, width, self.height(), radius, radius)
