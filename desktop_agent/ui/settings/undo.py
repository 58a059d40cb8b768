"""This settings page shows the limits of undo, and the space that it uses."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from desktop_agent.app.application import App
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.protocol.checkpoints import CheckpointError
from desktop_agent.ui_kit.controls.disclosure import Disclosure
from desktop_agent.ui_kit.controls.form import Form, NumberBox
from desktop_agent.ui_kit.controls.questions import confirm
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, column, row, rule
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import size_words

_NUMBERS = (
    ("file_megabytes", tr("Largest file"), tr("MB")),
    ("files", tr("Most files in a folder"), ""),
    ("total_megabytes", tr("Total space"), tr("MB")),
    ("days", tr("Keep for"), tr("days")),
)


class UndoPage(QWidget):
    def __init__(self, app: App, preferences: Preferences) -> None:
        super().__init__()
        self._app, self._preferences = app, preferences
        limits = preferences.current.undo_limits
        self.enabled = QCheckBox(tr("Keep copies of files, so that changes can be undone"))
        self.enabled.setChecked(preferences.current.undo)
        self.enabled.toggled.connect(lambda on: preferences.set(undo=on))
        usual, form = Form(), Form()
        self.numbers: dict[str, NumberBox] = {}
        for name, title, unit in _NUMBERS:
            box = self.numbers[name] = NumberBox(100_000_000, unit)
            box.setValue(min(getattr(limits, name), box.maximum()))
            box.valueChanged.connect(lambda value, name=name: self._set(**{name: value}))
            (usual if name in ("total_megabytes", "days") else form).add(title, box)
        self.left_out = QLineEdit(", ".join(limits.left_out))
        self.left_out.setCursorPosition(0)
        self.left_out.editingFinished.connect(self._set_left_out)
        form.add(tr("Folders left out"), self.left_out)
        beyond = tr(
            "Folders that programs can make again, such as caches, are left out too. The assistant asks before it "
            "touches anything else past these limits."
        )
        form.explain(beyond)
        usual.explain(tr("The latest changes in a folder are kept however old they are."))
        self.advanced = Disclosure(tr("Advanced"), boxed(form))
        self.space = Label()
        self.clear_button = Button(tr("Delete the undo history…"), self._ask_to_clear)
        used = row((self.space, 1), self.clear_button)
        self.setLayout(column(self.enabled, usual, self.advanced, rule(), used, STRETCH, spacing=Space.APART))

    def refresh(self) -> None:
        spawn(self._measure())

    def _set(self, **limits: Any) -> None:
        self._preferences.change(
            lambda settings: replace(settings, undo_limits=replace(settings.undo_limits, **limits))
        )

    def _set_left_out(self) -> None:
        self._set(left_out=tuple(filter(None, map(str.strip, self.left_out.text().split(",")))))

    def _ask_to_clear(self) -> None:
        question = tr("Your files stay as they are, but no earlier job can be undone or redone afterwards.")
        confirm(self, tr("Delete the undo history"), question, tr("Delete"), lambda: spawn(self._measure(clear=True)))

    async def _measure(self, *, clear: bool = False) -> None:
        try:
            store = await run_in_thread(self._app.checkpoints)
            if clear:
                await run_to_completion(store.clear)
            self.space.say(
                tr("The undo history uses {size}.", size=size_words(await run_in_thread(store.space_used))), ""
            )
        except CheckpointError as error:
            self.space.say(phrase(str(error)), "danger")
