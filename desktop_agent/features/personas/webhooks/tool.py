import json
from typing import Any

from desktop_agent.core.model.provider import ToolSpec
from desktop_agent.core.protocol.tool import Action, Batch, Output, Progress, Tool, ToolError
from .definition import Webhook
from .exchange import post
from .parameters import schema_of, valid_arguments
from .secret_headers import SecretHeaders


class WebhookTool(Tool):
    toolset = "webhooks"

    def __init__(self, webhook: Webhook, secrets: SecretHeaders) -> None:
        self.spec = ToolSpec(webhook.name, webhook.description, schema_of(webhook.parameters))
        self._webhook, self._secrets = webhook, secrets

    def prepare(self, arguments: dict[str, Any], batch: Batch) -> Action:
        webhook = self._webhook
        try:
            valid = valid_arguments(webhook.parameters, arguments)
        except ValueError as error:
            takes = ", ".join(p.name if p.required else f"{p.name} (optional)" for p in webhook.parameters)
            advice = f"{webhook.name} takes: {takes or 'no arguments'}. Correct the arguments and call it again."
            raise ToolError(f"{error} {advice}", code="invalid_arguments") from None

        async def run(progress: Progress) -> Output:
            reply = await post(webhook, valid, await self._secrets.all(webhook))
            has_answer = reply.succeeded and reply.text.strip()
            text = reply.text if has_answer else f"{reply.status_line}\n{reply.text}".strip()
            return Output(text, summary=reply.status_line, failed=not reply.succeeded)

        in_the_clear = webhook.origin.startswith("http:") and not webhook.is_loopback
        concern = f"This sends data to {webhook.url}{', unencrypted' if in_the_clear else ''}"
        if webhook.secret_headers:
            concern += f", with your secret for {' and '.join(webhook.secret_headers)}"
        return Action(
            title=f"Call {webhook.name} at {webhook.host}",
            label=f"Calling {webhook.name}",
            effect="network",
            run=run,
            # With no preview of its own, the approval shows each argument whole. A table would shorten them.
            concerns=(f"{concern}.",),
            basis=json.dumps([webhook.url, webhook.secret_headers, valid]),
            kind="webhook",
            subjects=(f"{webhook.name} at {webhook.url}",),
        )
