"""This settings page lists, adds, edits and deletes webhook tools."""

import asyncio
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.base.wording import printable
from desktop_agent.features.personas.feature import Personas
from desktop_agent.features.personas.fields import FieldError
from desktop_agent.features.personas.webhooks.definition import Webhook
from desktop_agent.features.personas.webhooks.listing import (
    Listed,
    change_webhook,
    forget_unused_secrets,
    list_webhooks,
)
from desktop_agent.ui_kit.controls.questions import confirm
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Banner, Button, Label, clear_layout, column, row, rule
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.opening import show_in_folder
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from .webhook_form import WebhookForm


class WebhooksPage(QWidget):
    def __init__(self, feature: Personas) -> None:
        super().__init__()
        self._feature = feature
        # The names of the built-in tools and toolsets.
        self._built_in: set[str] = set()
        self._editing: Listed | None = None
        self._in_order = asyncio.Lock()
        self.list: RowList[Listed] = RowList(tr("Webhooks"), self._describe)
        self.problems = column()
        self.form = WebhookForm(feature.webhooks.secrets)
        self.add_button = Button(tr("Add a webhook"), self._start_new, symbol="plus")
        self.delete_button = Button(tr("Delete…"), self._ask_to_delete)
        self.setLayout(
            column(
                Label(tr("A webhook lets the assistant send details to another service, once you approve."), "muted"),
                self.list,
                self.problems,
                row(self.add_button, self.delete_button, STRETCH),
                rule(),
                self.form,
                STRETCH,
                spacing=Space.APART,
            )
        )
        self.list.hide()
        self.list.selectionModel().selectionChanged.connect(lambda: self._edit(self.list.chosen))
        self.form.save_button.clicked.connect(lambda: spawn(self._save()))
        self._edit(None)

    def refresh(self) -> None:
        spawn(self._load())

    async def _load(self, saved: Listed | None = None) -> None:
        feature, host = self._feature, self._feature.host
        async with self._in_order:
            listed, problems = await run_in_thread(
                partial(list_webhooks, feature.webhooks, feature.store, host.options.persona)
            )
            toolsets = await run_in_thread(host.toolsets)
        self._built_in = {name for toolset, tools in toolsets.items() for name in (toolset.name, *tools)}
        clear_layout(self.problems)
        for problem in problems:
            show = Button(tr("Show"), lambda: spawn(show_in_folder(feature.webhooks.file)))
            message = problem.replace(str(feature.webhooks.file), feature.webhooks.file.name)
            self.problems.addWidget(
                Banner(phrase(printable(message)), "notice", *([show] if message != problem else []))
            )
        wanted = saved or self._editing
        with QSignalBlocker(self.list.selectionModel()):
            self.list.show_items(listed)
            self.list.choose(lambda each: bool(wanted and each.place == wanted.place))
        self.list.fit_to_rows(3.5)
        self.list.scrollTo(self.list.currentIndex())
        if saved or self.list.chosen != self._editing:
            self._edit(self.list.chosen)

    def _edit(self, listed: Listed | None) -> None:
        self._editing = listed
        self.delete_button.setEnabled(listed is not None)
        self.form.edit(listed.webhook if listed else None)

    def _start_new(self) -> None:
        self.list.clearSelection()
        self.form.name.setFocus()

    async def _save(self) -> None:
        old = self._editing
        self.form.drop_test()
        self.setEnabled(False)
        try:
            webhook = self.form.webhook()
            self.form.tell(tr("Saving. Your system may ask you to unlock its keyring."), "muted")
            secrets = await self.form.new_secrets(webhook)
            if not old or old.webhook != webhook:
                await self._change(old, webhook)
            notices = [await self._feature.webhooks.secrets.save(webhook, *secret) for secret in secrets.items()]
            if old and not any(notices):
                notices.append(await self._forget(old, webhook))
            await self._load(Listed(webhook, old.persona if old else None))
        except (FieldError, SessionError) as error:
            self.form.tell(phrase(str(error)), "danger")
        else:
            notice = " ".join(filter(None, notices))
            self.form.tell(" ".join((tr("Saved."), phrase(notice))).strip(), "warning" if notice else "success")
        finally:
            self.setEnabled(True)

    def _ask_to_delete(self) -> None:
        if old := self._editing:
            question = tr("This deletes {name} and its secret headers, for good.", name=old.webhook.name)
            confirm(self, tr("Delete the webhook"), question, tr("Delete"), lambda: spawn(self._delete(old)))

    async def _delete(self, old: Listed) -> None:
        try:
            await self._change(old, None)
        except SessionError as error:
            self.form.tell(phrase(str(error)), "danger")
            return
        notice = await self._forget(old, None)
        await self._load()
        self.form.tell(phrase(notice) or tr("Deleted {name}.", name=old.webhook.name), "warning" if notice else "muted")

    async def _change(self, old: Listed | None, new: Webhook | None) -> None:
        await run_to_completion(partial(change_webhook, self._feature.webhooks, self._feature.store, old, new))

    async def _forget(self, old: Listed, new: Webhook | None) -> str:
        return await forget_unused_secrets(self._feature.webhooks, self._feature.store, [old.webhook], new)

    def _describe(self, listed: Listed) -> Row:
        owner = tr("in {place}", place=printable(listed.persona.name[:40])) if listed.persona else ""
        hides = tr("replaces the built-in of this name") if listed.webhook.name in self._built_in else ""
        return Row(listed.webhook.name, listed.webhook.url, ", ".join(filter(None, (owner, hides))))
