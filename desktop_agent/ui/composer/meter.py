from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from desktop_agent.core.protocol.budget import FULL
from desktop_agent.ui_kit.controls.widgets import Button
from desktop_agent.ui_kit.style.theme import colour
from desktop_agent.ui_kit.text.language import is_mirrored, tr

# Below this share, the ring alone says enough.
_WORTH_A_NUMBER = 0.5


class Meter(Button):
    """This ring shows how much of what the model can keep in mind is in use."""

    def __init__(self) -> None:
        super().__init__("", role="quiet")
        self._share = 0.0
        self.setStyleSheet("padding-left: 26px")  # Qt mirrors it.
        self.hide()

    def show_use(self, tokens: int, window: int) -> None:
        self.setVisible(bool(window))
        if window:
            self._share = min(tokens / window, 1)
            self.set_label(f"{self._share:.0%}" if self._share >= _WORTH_A_NUMBER else "")
            self.setToolTip(fullness(tokens, window))
            self.setAccessibleName(self.toolTip())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        ring = QRectF(self.width() - 21 if is_mirrored() else 8, self.height() / 2 - 6.5, 13, 13)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("outline"), 2))
            painter.drawEllipse(ring)
            tint = colour("warning" if self._share > FULL - 0.1 else "accent")
            painter.setPen(QPen(tint, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, 90 * 16, -round(self._share * 360 * 16))


def fullness(tokens: int, window: int) -> str:
    share = min(tokens / max(window, 1), 1)
    return tr("This chat fills {share} of what the model can keep in mind", share=f"{share:.0%}")
