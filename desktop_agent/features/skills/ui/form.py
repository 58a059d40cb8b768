"""In this dialog, the user writes a new skill."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from desktop_agent.core.base.threads import run_to_completion
from desktop_agent.features.skills.skill import SkillError
from desktop_agent.ui_kit.controls.form import DIALOG_MARGINS, Form, TextBox
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, column, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase


class SkillForm(QDialog):
    created = Signal(str)

    def __init__(self, parent: QWidget, skills_folder: Path) -> None:
        super().__init__(parent)
        self._skills_folder = skills_folder
        self.setWindowTitle(tr("New skill"))
        self.name = QLineEdit(placeholderText="weekly-report")
        self.description = QLineEdit(placeholderText=tr("Use when I ask for my weekly report."))
        self.instructions = TextBox(tr("The steps, as you would explain them to a colleague."))
        form = Form()
        form.add(tr("Name"), self.name)
        form.add(tr("When to use it"), self.description)
        form.add(tr("Instructions"), self.instructions)
        self.problem = Label(role="danger")
        self.problem.hide()
        self.create_button = Button(tr("Create"), lambda: spawn(self._create()), role="primary")
        buttons = row(STRETCH, Button(tr("Cancel"), self.reject), self.create_button)
        heading = Label(tr("New skill"), scale=Type.HEADING, bold=True)
        self.setLayout(column(heading, (form, 1), self.problem, buttons, spacing=Space.APART, margins=DIALOG_MARGINS))
        self.resize(560, 400)

    async def _create(self) -> None:
        name = "-".join(self.name.text().lower().split())
        description, instructions = self.description.text(), self.instructions.toPlainText()

        def save() -> None:
            from desktop_agent.features.skills.adding import create

            create(name, description, instructions, self._skills_folder)

        self.create_button.setEnabled(False)
        try:
            await run_to_completion(save)
        except SkillError as error:
            self.problem.say(phrase(str(error)))
        else:
            self.created.emit(name)
            self.accept()
        finally:
            self.create_button.setEnabled(True)
