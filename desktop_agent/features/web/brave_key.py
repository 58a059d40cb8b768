"""The key for Brave Search, in the keyring."""

from desktop_agent.config.secrets.keys import Keys, KeyUnavailableError
from desktop_agent.config.settings import Connection
from desktop_agent.core.protocol.tool import ToolError

_HOLDER = Connection("web-brave", "Brave Search", "", "", has_key=True)


async def read_key(keys: Keys) -> str:
    """Raises ToolError."""
    try:
        key = await keys.get(_HOLDER) or ""
    except KeyUnavailableError:
        missing = "Brave Search has no key, or the keyring is locked. The key is entered in Settings → Web."
        raise ToolError(missing, code="missing_secret") from None
    if not (key.isascii() and key.isprintable()):
        raise ToolError("The key for Brave Search has a character that no key has. Paste it again in Settings → Web.")
    return key


async def save_key(keys: Keys, key: str) -> str:
    """Returns what the user must know, if it did not reach the keyring."""
    # The advice that follows is about connections.
    return (await keys.save(_HOLDER.id, key)).partition(" To avoid entering")[0]


async def forget_key(keys: Keys) -> str:
    return await keys.forget(_HOLDER.id)
