from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from desktop_agent.core.base.bundled import RESOURCES
from .theme import colour

# Each state of a call: its icon and colour.
CALL_LOOKS = {
    "pending": ("clock", "muted"),
    "waiting": ("shield", "warning"),
    "running": ("running", "accent"),
    "ok": ("check", "success"),
    "error": ("alert", "danger"),
    "declined": ("close", "muted"),
    "denied": ("close", "warning"),
    "skipped": ("skip", "muted"),
    "stopped": ("stop", "muted"),
    "unknown": ("alert", "warning"),
}


def icon(name: str, tint: str = "muted", size: int = 16) -> QIcon:
    return _drawn(name, colour(tint).name(), size)


@cache
def _drawn(name: str, rgb: str, size: int) -> QIcon:
    renderer = QSvgRenderer((RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", rgb.encode()))
    drawn = QIcon()
    for scale in (1, 2, 3):
        pixmap = QPixmap(size * scale, size * scale)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        drawn.addPixmap(pixmap)
    return drawn
