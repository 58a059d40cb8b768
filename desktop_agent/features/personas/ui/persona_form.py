from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_agent.features.personas.store import MAX_TEMPERATURE, Persona
from desktop_agent.ui_kit.controls.disclosure import Disclosure
from desktop_agent.ui_kit.controls.form import ChoiceBox, Form, TextBox
from desktop_agent.ui_kit.controls.widgets import STRETCH, boxed, choose_wrap_mode, column, row
from desktop_agent.ui_kit.text.language import tr
from .persona_tools import ToolChooser, names_in

BLANK = Persona("", "", "")


class PersonaForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown, self._shown_prompt = BLANK, ""
        self.name = QLineEdit(maxLength=200)
        self.prompt = TextBox(tr("Who it is and how it works. Empty is the usual assistant."))
        self.prompt.setFixedHeight(self.fontMetrics().lineSpacing() * 7 + 20)
        self.model = ChoiceBox(tr("The chat's own"), editable=True)
        self.temperature = QLineEdit(placeholderText=tr("The model's own, or 0 to {hottest}", hottest=MAX_TEMPERATURE))
        self.skills = QLineEdit(placeholderText=tr("Active from the start"))
        self.skills.setAccessibleName(tr("Skills"))
        self.add_skill = ChoiceBox(tr("Add…"), letters=6)
        self.add_skill.setAccessibleName(tr("Add a skill"))
        self.add_skill.view().setMinimumWidth(240)
        self.add_skill.textActivated.connect(self._add_skill)
        self.tools = ToolChooser()
        form, rare = Form(), Form()
        form.add(tr("Name"), self.name)
        form.add(tr("Instructions"), self.prompt)
        form.add(tr("Model"), self.model)
        form.add(tr("Skills"), row((self.skills, 1), self.add_skill))
        rare.add(tr("Temperature"), self.temperature)
        rare.add(tr("Tools"), self.tools)
        self.advanced = Disclosure(tr("Advanced"), boxed(rare))
        self.setLayout(column(form, self.advanced, STRETCH))
        self.edit(BLANK, ())

    def offer(self, models: Sequence[str], skills: Sequence[str]) -> None:
        typed = self.model.currentText()
        for box, names in ((self.model, models), (self.add_skill, skills)):
            box.clear()
            box.addItems(names)
            box.setCurrentIndex(-1)
        self.model.setEditText(typed)
        self.add_skill.setEnabled(bool(skills))

    def edit(self, persona: Persona, saved_webhooks: Sequence[str]) -> None:
        self.name.setText(persona.name)
        choose_wrap_mode(self.prompt, persona.system_prompt)
        self.prompt.setPlainText(persona.system_prompt)
        self._shown, self._shown_prompt = persona, self.prompt.toPlainText()
        self.model.setEditText(persona.model)
        self.temperature.setText("" if persona.temperature is None else str(persona.temperature))
        self.skills.setText(", ".join(persona.skills))
        self.tools.show_tools(persona.tools, sorted({*saved_webhooks, *(hook.name for hook in persona.webhooks)}))

    @property
    def persona(self) -> Persona:
        prompt = self.prompt.toPlainText()
        return replace(
            self._shown,
            name=self.name.text().strip(),
            # Qt changes some kinds of space, which is no edit by the user.
            system_prompt=self._shown.system_prompt if prompt == self._shown_prompt else prompt,
            model=self.model.currentText().strip(),
            temperature=self._temperature(),
            tools=self.tools.chosen,
            skills=names_in(self.skills.text()),
        )

    def _temperature(self) -> float | None:
        text = self.temperature.text().strip().replace(",", ".")
        try:
            return float(text) if text else None
        except ValueError:
            return float("nan")  # Saving refuses it, and gives the range.

    def _add_skill(self, name: str) -> None:
        self.skills.setText(", ".join(names_in(f"{self.skills.text()},{name}")))
        self.add_skill.setCurrentIndex(-1)
