"""A card stands in for a file that cannot be shown, and says what it is or what is wrong."""

from pathlib import PurePath

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop_agent.core.base.wording import byte_size, printable
from desktop_agent.documents.viewing.viewing import MISSING, NOT_A_FILE
from desktop_agent.ui_kit.controls.widgets import STRETCH, Label, column
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.tokens import Icon, Space
from desktop_agent.ui_kit.text.language import isolated, tr
from desktop_agent.ui_kit.text.phrases import phrase

_LONGEST_ENDING = 8


class Card(QWidget):
    def __init__(self, words: str, title: str = "", symbol: str = "") -> None:
        super().__init__()
        self.title, self.words, picture = Label(title, bold=True), Label(words, "muted"), Label()
        if symbol:
            picture.setPixmap(icon(symbol, "muted", Icon.MARK).pixmap(Icon.MARK))
        for label in (picture, self.title, self.words):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(STRETCH, picture, self.title, self.words, STRETCH, margins=(Space.PAGE,) * 4))
        self.title.setVisible(bool(title))


def problem_card(name: str, size: int | None, code: str) -> Card:
    """Make the card for a DocumentError's code. `size` is None unless the file is there."""
    title = (
        "" if size is None else f"{isolated(unshown_kind(name) or _kind(name))}  ·  {isolated(phrase(byte_size(size)))}"
    )
    words = {
        MISSING: tr("This file is no longer there."),
        NOT_A_FILE: tr("This is a folder or a shortcut, so there is nothing to show."),
        "encrypted": tr("This file is locked with a password, so it cannot be shown here."),
        "damaged": tr("This file seems to be damaged, so it cannot be shown."),
        "too_large": tr("This file is too large to show here."),
        "unsupported": tr("There is no preview of this kind of file."),
    }
    return Card(words.get(code) or tr("This file cannot be read just now."), title, "file")


def unshown_kind(name: str) -> str:
    """Name the kind of a file that has neither pages nor text to show, or return "" for any other."""
    ending = PurePath(name).suffix.lower().removeprefix(".")
    for kind, endings in (
        (tr("Archive"), "zip 7z rar tar gz tgz bz2 xz"),
        (tr("Sound recording"), "mp3 m4a wav flac ogg aac wma"),
        (tr("Video"), "mp4 mov mkv webm avi wmv m4v"),
        (tr("Drawing"), "svg svgz eps ai emf wmf"),
        (tr("Program"), "exe msi dmg appimage"),
    ):
        if ending in endings.split():
            return kind
    return ""


def _kind(name: str) -> str:
    ending = PurePath(name).suffix.removeprefix(".")
    return tr("{ending} file", ending=printable(ending.upper())) if 0 < len(ending) <= _LONGEST_ENDING else tr("File")
