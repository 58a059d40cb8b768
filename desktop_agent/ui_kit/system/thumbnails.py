"""This module makes small pictures of images, and can be used off the GUI thread."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QImageReader, QPainter

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff")
# Enough for any screen's scaling.
_DENSITY = 3
_RADIUS = 7


def thumbnail(source: Path | bytes, size: QSize) -> QImage | None:
    """Return the middle of the picture at `size` with round corners, or None if it is unreadable. This blocks."""
    held = QBuffer()
    if isinstance(source, bytes):
        held.setData(QByteArray(source))
    reader = QImageReader(held) if isinstance(source, bytes) else QImageReader(str(source))
    reader.setAutoTransform(True)
    full = size * _DENSITY
    side = max(full.width(), full.height())
    covering = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    if min(reader.size().width(), reader.size().height()) > side:
        reader.setScaledSize(reader.size().scaled(side, side, covering))
    if (picture := reader.read()).isNull():
        return None
    # Cut before scaling up, or a long thin picture would become a huge one.
    middle = QRect(QPoint(), full.scaled(picture.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1)))
    middle.moveCenter(picture.rect().center())
    picture = picture.copy(middle).scaled(full, mode=Qt.TransformationMode.SmoothTransformation)
    picture.setDevicePixelRatio(1)
    framed = blank(full)
    with QPainter(framed) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for brush in (QBrush(Qt.GlobalColor.white), QBrush(picture)):
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(framed.rect()), _RADIUS * _DENSITY, _RADIUS * _DENSITY)
    framed.setDevicePixelRatio(_DENSITY)
    return framed


def blank(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def as_png(picture: QImage) -> bytes:
    """Encode the picture as PNG. This blocks."""
    written = QBuffer()
    picture.save(written, "PNG")  # type: ignore[call-overload]  # The stubs ask for bytes, which Qt refuses.
    return bytes(written.data().data())
