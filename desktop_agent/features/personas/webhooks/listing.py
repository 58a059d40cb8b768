"""The settings page lists and changes webhooks through this module, whether they are saved or in a persona's file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.features.personas.store import Persona, PersonaStore
from .definition import Webhook
from .saved import Webhooks
from .secret_headers import entry_name


@dataclass(frozen=True)
class Listed:
    webhook: Webhook
    # The one whose file holds it, if any.
    persona: Persona | None = None

    @property
    def place(self) -> tuple[str, str]:
        return self.persona.ref if self.persona else "", self.webhook.name


def list_webhooks(
    webhooks: Webhooks, personas: PersonaStore, also: str | None = None
) -> tuple[list[Listed], list[str]]:
    """Return all webhooks and problems. This blocks. `also` names one more persona, such as a file elsewhere."""
    saved, problems = webhooks.all()
    owners = personas.all()[0]
    try:
        if also and (given := personas.find(also)).path not in [owner.path for owner in owners]:
            owners.append(given)
    except SessionError as error:
        problems.append(str(error))
    return [*map(Listed, saved), *(Listed(hook, owner) for owner in owners for hook in owner.webhooks)], problems


def change_webhook(webhooks: Webhooks, personas: PersonaStore, old: Listed | None, new: Webhook | None) -> None:
    """Add, replace or delete a webhook, or raise SessionError. This blocks."""
    former = old.webhook.name if old else ""
    if old and old.persona:
        owner = personas.find(old.persona.ref)
        rest = tuple(webhook for webhook in owner.webhooks if webhook.name != former)
        if new and any(webhook.name == new.name for webhook in rest):
            raise SessionError(f"{owner.name} already has a webhook named {new.name}. Choose another name.")
        tools = owner.tools and tuple(new.name if new and name == former else name for name in owner.tools)
        personas.save(replace(owner, tools=tools, webhooks=(*rest, new) if new else rest))
    elif new:
        webhooks.save(new, former)
    else:
        webhooks.delete(former)


async def forget_unused_secrets(
    webhooks: Webhooks, personas: PersonaStore, former: Sequence[Webhook], keep: Webhook | None = None
) -> str:
    """Drop the secrets of `former` that no webhook uses now, and return what the user must know, if anything."""
    listed, _ = await run_in_thread(lambda: list_webhooks(webhooks, personas))
    remaining = [each.webhook for each in listed] + ([keep] if keep else [])
    used = {entry_name(webhook, header) for webhook in remaining for header in webhook.secret_headers}
    unused = [
        (hook, header) for hook in former for header in hook.secret_headers if entry_name(hook, header) not in used
    ]
    notices = [await webhooks.secrets.forget(webhook, header) for webhook, header in unused]
    return " ".join(filter(None, notices))
