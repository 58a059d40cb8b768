"""This dialog shows instructions in full, so that the user reads them before accepting them."""

from PySide6.QtWidgets import QLayout, QWidget

from desktop_agent.ui_kit.controls.form import DIALOG_MARGINS, Dialog
from desktop_agent.ui_kit.controls.widgets import COLUMN, CodeView, Label, column


class ReadingDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, text: CodeView) -> None:
        super().__init__(parent, title)
        self.text = text
        self.resize(min(parent.width() - 48, COLUMN), min(parent.height() - 80, 520))

    def lay_out(self, heading: Label, advice: str, buttons: QLayout) -> None:
        self.setLayout(column(heading, Label(advice, "muted"), (self.text, 1), buttons, margins=DIALOG_MARGINS))
        self.text.setFocus()
