"""This form holds the fields of one webhook, and can try it out."""

import asyncio

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.features.personas.fields import FieldError
from desktop_agent.features.personas.webhooks.definition import DEFAULT_TIMEOUT, LONGEST_TIMEOUT, Webhook
from desktop_agent.features.personas.webhooks.exchange import post
from desktop_agent.features.personas.webhooks.parameters import valid_arguments
from desktop_agent.features.personas.webhooks.secret_headers import SecretHeaders, check_value, entry_name
from desktop_agent.ui_kit.controls.form import Form
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, CodeView, Label, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import keep_left_to_right, tr
from desktop_agent.ui_kit.text.phrases import phrase
from .webhook_rows import HeaderRow, ParameterRow, RowGroup, scroll_to

_SHOWN_OF_REPLY = 20_000


class WebhookForm(QWidget):
    def __init__(self, secrets: SecretHeaders) -> None:
        super().__init__()
        self._secrets = secrets
        self._editing: Webhook | None = None
        self._testing: asyncio.Task[None] | None = None
        self.name = QLineEdit(placeholderText="order_status")
        self.description = QLineEdit(placeholderText=tr("What it does, so that the model knows when to use it"))
        self.url = QLineEdit(placeholderText="https://example.com/orders")
        self.timeout = QLineEdit(placeholderText=str(DEFAULT_TIMEOUT))
        self.timeout.setMaximumWidth(70)
        self.timeout.setAccessibleName(tr("Time-out in seconds"))
        self.parameters = RowGroup(tr("Parameters"), tr("Add a parameter"), ParameterRow)
        self.headers = RowGroup(tr("Secret headers"), tr("Add a header"), HeaderRow)
        self.test_button = Button(tr("Test"), self._start_test)
        self.save_button = Button(tr("Save"), role="primary")
        self.outcome = Label().selectable()
        self.reply = CodeView(tr("The reply"))
        keep_left_to_right(self.reply)
        self.reply.setFixedHeight(self.fontMetrics().lineSpacing() * 6 + 20)
        form = Form()
        form.add(tr("Name"), self.name)
        form.add(tr("Description"), self.description)
        form.add(tr("URL"), self.url)
        form.add(tr("Time-out"), row(self.timeout, Label(tr("seconds"), "muted"), STRETCH))
        caution = Label(tr("Test really calls the URL, with the sample values."), "muted")
        buttons = row((caution, 1), self.test_button, self.save_button)
        self.setLayout(
            column(form, self.parameters, self.headers, buttons, self.outcome, self.reply, spacing=Space.APART)
        )
        self.edit(None)

    def edit(self, webhook: Webhook | None) -> None:
        """Fill the form from the webhook, or empty it for a new one if that is None."""
        self._editing = webhook
        shown = webhook or Webhook("", "", "")
        for field, text in ((self.name, shown.name), (self.description, shown.description), (self.url, shown.url)):
            field.setText(text)
            field.setCursorPosition(0)
        self.timeout.setText("" if shown.timeout == DEFAULT_TIMEOUT else f"{shown.timeout:g}")
        self.parameters.show_rows([ParameterRow(parameter) for parameter in shown.parameters])
        self.headers.show_rows([HeaderRow(header) for header in shown.secret_headers])
        self.drop_test()

    def webhook(self) -> Webhook:
        """Return the webhook that was typed, or raise FieldError if a field is wrong."""
        webhook = Webhook(
            self.name.text().strip(),
            self.description.text().strip(),
            self.url.text().strip(),
            tuple(each.parameter for each in self.parameters.rows),
            tuple(each.header for each in self.headers.rows),
            self._seconds(),
        )
        webhook.check()
        return webhook

    async def new_secrets(self, webhook: Webhook) -> dict[str, str]:
        """Return the secrets to store: those typed, and those carried over a rename. Raise FieldError for a gap."""
        old, values = self._editing, {each.header: each.secret for each in self.headers.rows}
        known = {entry_name(old, header) for header in old.secret_headers} if old else set()
        for header, value in values.items():
            check_value(header, value)
            if value or entry_name(webhook, header) in known:
                continue
            if old and old.origin == webhook.origin and entry_name(old, header) in known:
                values[header] = await self._secrets.get(old, header)
            if not values[header]:
                raise FieldError(
                    tr(
                        "Enter the value of {header}. It will be sent only to {origin}.",
                        header=header,
                        origin=webhook.origin,
                    )
                )
        return {header: value for header, value in values.items() if value}

    def tell(self, text: str, role: str) -> None:
        self.outcome.say(text, role)
        scroll_to(self.outcome if self.reply.isHidden() else self.reply)

    def drop_test(self) -> None:
        if self._testing:
            self._testing.cancel()
        self._testing = None
        self.test_button.set_label(tr("Test"))
        self.outcome.say("")
        self.reply.hide()

    def _seconds(self) -> float:
        try:
            seconds = float(self.timeout.text().strip().replace(",", ".") or DEFAULT_TIMEOUT)
        except ValueError:
            seconds = 0
        if not 0.1 <= seconds <= LONGEST_TIMEOUT:
            raise FieldError(
                tr(
                    "The time-out must be a number of seconds, from 0.1 to {longest_timeout}.",
                    longest_timeout=LONGEST_TIMEOUT,
                )
            )
        return seconds

    def _start_test(self) -> None:
        running = self._testing and not self._testing.done()
        self.drop_test()
        if running:
            self.tell(tr("Stopped. The call may have taken effect."), "warning")
        else:
            self.test_button.set_label(tr("Stop"))
            self._testing = spawn(self._test())

    async def _test(self) -> None:
        try:
            webhook = self.webhook()
            samples = {each.parameter.name: each.sample_value for each in self.parameters.rows}
            arguments = valid_arguments(webhook.parameters, samples)
            self.tell(tr("Calling {host}…", host=webhook.host), "muted")
            reply = await post(webhook, arguments, await self._secrets.all(webhook, await self.new_secrets(webhook)))
        except (FieldError, ToolError) as error:
            self.tell(phrase(str(error)), "danger")
        except ValueError as error:
            self.tell(tr("Check the sample values: {error}", error=error), "danger")
        else:
            self.reply.setPlainText(reply.text[:_SHOWN_OF_REPLY] + ("…" if reply.text[_SHOWN_OF_REPLY:] else ""))
            self.reply.setVisible(bool(reply.text))
            self.tell(
                tr("The server answered {status_line}.", status_line=reply.status_line),
                "success" if reply.succeeded else "danger",
            )
        self.test_button.set_label(tr("Test"))
