import hashlib
from collections.abc import Mapping

from desktop_agent.config.secrets.keys import Keys, KeyUnavailableError
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.features.personas.fields import FieldError
from .definition import Webhook


def entry_name(webhook: Webhook, header: str) -> str:
    """Derive the keyring entry's name. No file chooses it, so none can name a secret meant for another server."""
    identity = "\n".join((webhook.origin, webhook.name, header.lower()))
    return f"webhook-{hashlib.sha256(identity.encode()).hexdigest()[:32]}"


def check_value(header: str, value: str) -> None:
    if not (value.isascii() and value.isprintable()):
        raise FieldError(f"The value of {header} must be one line, without accents or other special characters.")


class SecretHeaders:
    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    async def get(self, webhook: Webhook, header: str) -> str:
        """Return the header's secret, or "" if it is missing or the keyring is locked."""
        try:
            return await self._keys.secret(entry_name(webhook, header))
        except KeyUnavailableError:
            return ""

    async def all(self, webhook: Webhook, typed: Mapping[str, str] | None = None) -> dict[str, str]:
        """Return every secret header's value, preferring `typed` to the saved ones, or raise ToolError."""
        values = {}
        for header in webhook.secret_headers:
            values[header] = (typed or {}).get(header) or await self.get(webhook, header)
            if not values[header]:
                raise ToolError(
                    f"Nothing was sent: the secret header {header} has no value for {webhook.origin}, or the keyring "
                    "is locked. The value is entered in Settings → Webhook tools.",
                    code="missing_secret",
                )
        return values

    async def save(self, webhook: Webhook, header: str, value: str) -> str:
        """Save the value, and return what the user must know if it did not reach the keyring."""
        check_value(header, value)
        notice = await self._keys.save(entry_name(webhook, header), value)
        # The rest of the notice is advice about connections.
        return notice and f"{notice.partition(' The key is held')[0]} {header} is kept only until you quit."

    async def forget(self, webhook: Webhook, header: str) -> str:
        return await self._keys.forget(entry_name(webhook, header))
