"""This settings page lists, makes, edits and deletes personas."""

import asyncio
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.base.wording import printable
from desktop_agent.features.personas.feature import Personas
from desktop_agent.features.personas.store import Persona
from desktop_agent.features.personas.webhooks.listing import forget_unused_secrets
from desktop_agent.ui_kit.controls.questions import confirm
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Banner, Button, Label, boxed, clear_layout, column, row, rule
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.opening import show_in_folder
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from .persona_form import BLANK, PersonaForm

_REMARKS = {"bundled": tr("built in"), "edited": tr("edited"), "own": ""}
_EDITABLE = ("name", "system_prompt", "model", "temperature", "tools", "skills")


class PersonasPage(QWidget):
    def __init__(self, feature: Personas, preferences: Preferences) -> None:
        super().__init__()
        self._feature, self._preferences = feature, preferences
        self._editing = BLANK
        # Unsaved edits outlast a look at another persona.
        self._drafts: dict[str, Persona] = {}
        self._webhooks: list[str] = []
        self._in_order = asyncio.Lock()
        self.list: RowList[Persona] = RowList(tr("Personas"), self._describe)
        self.failures = column()
        self.form = PersonaForm()
        self.new_button = Button(tr("New persona"), self._start_new, symbol="plus")
        self.copy_button = Button(tr("Duplicate"), self._duplicate)
        self.delete_button = Button(tr("Delete…"), self._ask_to_delete)
        self.save_button = Button(tr("Save"), lambda: spawn(self._save()), role="primary")
        self.outcome = Label().selectable()
        # The form is taller than the dialog, which keeps this in view below it.
        self.footer = boxed(row(STRETCH, (self.outcome, 1000), self.save_button))
        self.setLayout(
            column(
                Label(
                    tr(
                        "A persona is a role for the assistant, with its own instructions. "
                        "Pick one under the message box."
                    ),
                    "muted",
                ),
                self.list,
                self.failures,
                row(self.new_button, self.copy_button, self.delete_button, STRETCH),
                rule(),
                self.form,
                STRETCH,
                spacing=Space.APART,
            )
        )
        self.list.selectionModel().selectionChanged.connect(self._edit_chosen)
        self._edit(BLANK)

    def refresh(self) -> None:
        spawn(self._load())

    async def _load(self, saved: Persona | None = None) -> None:
        feature, host = self._feature, self._feature.host
        async with self._in_order:
            (personas, failures), (webhooks, _), skills, toolsets = await run_in_thread(
                lambda: (feature.store.all(), feature.webhooks.all(), host.skill_names(), host.toolsets())
            )
        self._webhooks = [webhook.name for webhook in webhooks]
        models = dict.fromkeys(name for known in self._preferences.current.connections for name in known.models)
        self.form.offer(list(models), skills)
        self.form.tools.toolsets = toolsets
        clear_layout(self.failures)
        for failure in failures:
            show = Button(tr("Show"), partial(lambda path: spawn(show_in_folder(path)), failure.path))
            message = failure.message.replace(str(failure.path), failure.path.name)
            self.failures.addWidget(Banner(phrase(printable(message)), "notice", show))
        self._keep_draft()
        ref = (saved or self._editing).ref
        with QSignalBlocker(self.list.selectionModel()):
            self.list.show_items(personas)
            self.list.choose(lambda persona: persona.ref == ref)
        self.list.fit_to_rows(4.5)
        self.list.scrollTo(self.list.currentIndex())
        self._edit(self.list.chosen or BLANK)

    def _describe(self, persona: Persona) -> Row:
        remark = tr("not saved") if persona.ref in self._drafts else _REMARKS[persona.source]
        return Row(printable(persona.name), persona.system_prompt.strip().partition("\n")[0], remark)

    def _keep_draft(self) -> None:
        self._drafts.pop(self._editing.ref, None)
        if (draft := self.form.persona) != self._editing:
            self._drafts[self._editing.ref] = draft

    def _edit_chosen(self) -> None:
        self._keep_draft()
        self._edit(self.list.chosen or BLANK)

    def _edit(self, persona: Persona) -> None:
        self._editing = persona
        self.form.edit(self._drafts.pop(persona.ref, persona), self._webhooks)
        self.copy_button.setEnabled(bool(persona.ref))
        self.delete_button.setEnabled(bool(persona.ref) and persona.source != "bundled")
        self.delete_button.set_label(tr("Reset…") if persona.source == "edited" else tr("Delete…"))
        self.outcome.say("")

    def _start_new(self) -> None:
        self.list.clearSelection()
        self.form.name.setFocus()

    def _duplicate(self) -> None:
        original = self.form.persona
        self._start_new()
        self.form.edit(replace(original, ref="", name=tr("{name} copy", name=original.name)), self._webhooks)

    async def _save(self) -> None:
        personas, before, typed = self._feature.store, self._editing, self.form.persona
        edits = {key: getattr(typed, key) for key in _EDITABLE if getattr(typed, key) != getattr(before, key)}

        def save() -> Persona:
            # Whatever was changed in the file meanwhile, and not here, stays.
            return personas.save(replace(personas.find(typed.ref), **edits) if typed.ref else typed)

        self._allow_edits(False)
        try:
            saved = await run_to_completion(save)
            self._edit(saved)
            await self._load(saved)
        except SessionError as error:
            self.outcome.say(phrase(str(error)), "danger")
        else:
            self.outcome.say(tr("Saved."), "success")
        finally:
            self._allow_edits(True)

    def _allow_edits(self, allowed: bool) -> None:
        self.setEnabled(allowed)
        self.footer.setEnabled(allowed)

    def _ask_to_delete(self) -> None:
        persona = self._editing
        if persona.source == "edited":
            title, verb = tr("Reset the persona"), tr("Reset")
            question = tr("This drops your changes to {name}, and brings back the built-in one.", name=persona.name)
        else:
            title, verb = tr("Delete the persona"), tr("Delete")
            question = tr("This deletes {name} and any webhooks in its file, for good.", name=persona.name)
        confirm(self, title, question, verb, lambda: spawn(self._delete(persona)))

    async def _delete(self, persona: Persona) -> None:
        try:
            await run_to_completion(partial(self._feature.store.delete, persona.ref))
        except SessionError as error:
            self.outcome.say(phrase(str(error)), "danger")
            return
        self._edit(persona)
        await self._load()
        if notice := await forget_unused_secrets(self._feature.webhooks, self._feature.store, persona.webhooks):
            self.outcome.say(phrase(notice), "warning")
