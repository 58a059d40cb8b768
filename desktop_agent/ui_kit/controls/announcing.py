"""This module tells a screen reader about something that did not take the focus."""

from PySide6.QtWidgets import QWidget

_LONGEST = 600


def announce(widget: QWidget, text: str, *, urgent: bool = False) -> None:
    """Have a screen reader say the text. An urgent announcement interrupts what is being read out."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    event = QAccessibleAnnouncementEvent(widget, text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…")
    if urgent:
        event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
    QAccessible.updateAccessibility(event)
