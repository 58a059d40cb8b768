"""These are the rows of the webhook form that repeat: parameters and secret headers."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QScrollArea, QWidget

from desktop_agent.config.secrets.keys import clean_key
from desktop_agent.features.personas.fields import FieldError
from desktop_agent.features.personas.webhooks.parameters import TYPES, Parameter, as_type
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, clear_layout, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase

_TYPE_TITLES = {
    "string": tr("Text"),
    "integer": tr("Whole number"),
    "number": tr("Number"),
    "boolean": tr("True or false"),
}


def scroll_to(widget: QWidget) -> None:
    def scroll() -> None:
        holder = widget.parentWidget()
        while holder and not isinstance(holder, QScrollArea):
            holder = holder.parentWidget()
        if isinstance(holder, QScrollArea) and widget.isVisible():
            holder.ensureWidgetVisible(widget, 0, widget.height() + 40)

    QTimer.singleShot(50, widget, scroll)  # Once the page has grown.


def _line(name: str, hint: str, text: str = "") -> QLineEdit:
    line = QLineEdit(placeholderText=hint, maxLength=100_000)
    line.setAccessibleName(name)
    line.setText(text)
    line.setCursorPosition(0)
    return line


def _split(text: str) -> list[str]:
    """Split the text at commas, except those inside double quotes."""
    return [item.strip() for items in csv.reader([text], skipinitialspace=True) for item in items if item.strip()]


def _joined(values: Sequence[object]) -> str:
    out = io.StringIO()
    csv.writer(out).writerow(values)
    return out.getvalue().strip()


class _Removable(QWidget):
    def __init__(self, name: QLineEdit, tip: str) -> None:
        super().__init__()
        self.name = name
        self.remove_button = Button("", role="quiet", symbol="close", tip=tip)


class ParameterRow(_Removable):
    def __init__(self, parameter: Parameter | None = None) -> None:
        self._shown = shown = parameter or Parameter("")
        super().__init__(_line(tr("Parameter's name"), tr("Name"), shown.name), tr("Remove this parameter"))
        self.type = QComboBox()
        self.type.setAccessibleName(tr("Type"))
        for kind, title in _TYPE_TITLES.items():
            self.type.addItem(title, kind)
        self.type.setCurrentIndex(self.type.findData(shown.type))
        self.required, self.is_list = QCheckBox(tr("Required")), QCheckBox(tr("List"))
        self.required.setChecked(shown.required)
        self.is_list.setChecked(shown.is_list)
        self.description = _line(tr("Parameter's description"), tr("What it is, for the model"), shown.description)
        self.choices = _line(tr("Choices"), tr("Only these: a, b (optional)"), _joined(shown.choices))
        self.sample = _line(tr("Sample value"), tr("Sample value for Test"))
        lines = column(
            row((self.name, 1), self.type, self.remove_button),
            self.description,
            row(self.choices, self.sample),
            row(self.required, self.is_list, STRETCH, spacing=Space.GROUP),
            spacing=Space.TIGHT,
            margins=(Space.NEAR, Space.NEAR, Space.NEAR, Space.NEAR),
        )
        self.setLayout(column(boxed(lines, "card")))

    @property
    def parameter(self) -> Parameter:
        """Return the parameter that was typed, or raise FieldError if a choice does not suit its type."""
        name, kind = self.name.text().strip(), self.type.currentData()
        untouched = self.choices.text() == _joined(self._shown.choices)
        typed = [
            as_type(choice, kind) for choice in (self._shown.choices if untouched else _split(self.choices.text()))
        ]
        if None in typed:
            expected = phrase(TYPES[kind])
            raise FieldError(tr("Each choice of {name} must be {expected}.", name=name, expected=expected))
        choices = tuple(choice for choice in typed if choice is not None)
        description = self.description.text().strip()
        return Parameter(name, kind, description, self.required.isChecked(), self.is_list.isChecked(), choices)

    @property
    def sample_value(self) -> str | list[str] | None:
        text = self.sample.text()
        return (_split(text) if self.is_list.isChecked() else text) or None


class HeaderRow(_Removable):
    def __init__(self, header: str = "") -> None:
        super().__init__(
            _line(tr("Header's name"), tr("Name, such as Authorization"), header), tr("Remove this header")
        )
        self.value = _line(
            tr("Secret value"), tr("Type a value to set or replace it") if header else tr("Secret value")
        )
        self.value.setEchoMode(QLineEdit.EchoMode.Password)
        self.setLayout(row(self.name, self.value, self.remove_button))

    @property
    def header(self) -> str:
        return self.name.text().strip().removesuffix(":")

    @property
    def secret(self) -> str:
        return clean_key(self.value.text())


R = TypeVar("R", bound=_Removable)


class RowGroup(QWidget, Generic[R]):
    """This widget holds rows under a heading, which the user adds and removes."""

    def __init__(self, title: str, add_label: str, blank: Callable[[], R]) -> None:
        super().__init__()
        self.rows: list[R] = []
        self.add_button = Button(add_label, lambda: self._start(blank()), role="quiet", symbol="plus")
        self._holder = column()
        self.setLayout(
            column(
                row(Label(title, bold=True, wrap=False), STRETCH, self.add_button), self._holder, spacing=Space.TIGHT
            )
        )

    def show_rows(self, rows: Sequence[R]) -> None:
        clear_layout(self._holder)
        self.rows = []
        for each in rows:
            self._add(each)

    def _start(self, blank: R) -> None:
        self._add(blank)
        blank.name.setFocus()
        scroll_to(blank)

    def _add(self, added: R) -> None:
        self.rows.append(added)
        self._holder.addWidget(added)
        added.remove_button.clicked.connect(lambda: self._remove(added))
        # Qt would put a new widget last in the whole dialog's tab order.
        previous: QWidget = self.add_button
        for widget in (child for each in self.rows for child in each.findChildren(QWidget)):
            if isinstance(widget, QLineEdit | QComboBox | QCheckBox | Button):
                QWidget.setTabOrder(previous, widget)
                previous = widget

    def _remove(self, gone: R) -> None:
        self.rows.remove(gone)
        gone.hide()
        gone.deleteLater()
