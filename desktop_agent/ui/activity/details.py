"""This part of the activity log shows one step: in labelled values first, and in full behind a disclosure."""

import json
from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from desktop_agent.core.base.wording import printable
from desktop_agent.core.journal.trace import TracedCall
from desktop_agent.ui_kit.controls.disclosure import Disclosure
from desktop_agent.ui_kit.controls.widgets import (
    STRETCH,
    Button,
    CodeView,
    Label,
    OneLine,
    boxed,
    clear_layout,
    column,
    row,
)
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import tooltip

_STATES = {
    "pending": tr("Not started"),
    "waiting": tr("Waiting for approval"),
    "running": tr("Running"),
    "ok": tr("Done"),
    "error": tr("Did not work"),
    "declined": tr("Declined"),
    "denied": tr("Not allowed"),
    "skipped": tr("Not run"),
    "stopped": tr("Stopped"),
    "unknown": tr("May or may not have run"),
}
# The arguments that mean something to anyone. The rest are in the technical details.
_LABELS = {
    "purpose": tr("Purpose"),
    "path": tr("File or folder"),
    "paths": tr("Files"),
    "source": tr("From"),
    "target": tr("To"),
    "sheet": tr("Sheet"),
    "pages": tr("Pages"),
    "pattern": tr("Looked for"),
    "query": tr("Looked for"),
    "url": tr("Address"),
    "task": tr("Task"),
    "question": tr("Question"),
}
_LONGEST_VALUE = 300


class StepDetails(QFrame):
    def __init__(self, close: Callable[[], object]) -> None:
        super().__init__()
        self._shown: tuple[TracedCall, str] | None = None
        self._name = OneLine(bold=True)
        self.values = column(spacing=Space.HAIR)
        self.arguments, self.result = CodeView(tr("What it was given")), CodeView(tr("What it returned"))
        self._given = OneLine("", "muted", scale=Type.CAPTION)
        returned = OneLine(tr("What it returned"), "muted", scale=Type.CAPTION)
        for view in (self.arguments, self.result):
            view.setMinimumHeight(40)
        raw = column(self._given, (self.arguments, 2), returned, (self.result, 3), spacing=Space.TIGHT)
        self.raw = Disclosure(tr("Technical details"), boxed(raw))
        heading = row((self._name, 1), Button("", close, role="quiet", symbol="close", tip=tr("Close the details")))
        margins = (Space.APART, Space.NEAR, Space.APART, Space.NEAR)
        self.setLayout(column(heading, self.values, (self.raw, 1000), STRETCH, spacing=Space.TIGHT, margins=margins))

    def show_step(self, traced: TracedCall) -> None:
        if not (self._shown and self._shown[0] is traced and self._shown[1] == traced.state):
            self._shown = (traced, traced.state)
            self._name.setText(phrase(traced.label))
            self._show_values(traced)
            self._given.setText(tr("What {tool} was given", tool=traced.call.name))
            self.arguments.setPlainText(traced.arguments)
            self.result.setPlainText(_readable(traced))
        if traced.output:
            self.result.show_tail(traced.output)

    def _show_values(self, traced: TracedCall) -> None:
        clear_layout(self.values)
        for label, value in (
            *_labelled(traced),
            (tr("Outcome"), outcome(traced) if traced.summary else _STATES[traced.state]),
        ):
            shown = printable(" ".join(value[:_LONGEST_VALUE].split()))
            line = OneLine(shown)
            line.setToolTip(tooltip(shown))
            self.values.addWidget(boxed(row(Label(label, "muted", wrap=False), (line, 1))))


def outcome(traced: TracedCall) -> str:
    """Say how a step ended, or what it is doing. An error with a code is worded for the model, and so is left out."""
    is_for_the_model = traced.state == "error" and bool(traced.code)
    return ("" if is_for_the_model else phrase(traced.detail)) or _STATES[traced.state]


def _labelled(traced: TracedCall) -> list[tuple[str, str]]:
    try:
        given = traced.call.parsed_arguments()
    except ValueError:
        return []
    texts = ((label, _text(given.get(name))) for name, label in _LABELS.items())
    return [(label, text) for label, text in texts if text]


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(each for each in value[:_LONGEST_VALUE] if isinstance(each, str))
    return str(value) if isinstance(value, str | int) else ""


def _readable(traced: TracedCall) -> str:
    if traced.state == "ok" or (traced.state == "error" and not traced.code):
        return traced.result
    try:
        return str(json.loads(traced.result)["message"])
    except (ValueError, KeyError, TypeError):
        return traced.result
