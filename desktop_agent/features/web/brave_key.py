from desktop_agent.config.secrets.keys import Keys, KeyUnavailableError
from desktop_agent.core.protocol.tool import ToolError

_ENTRY = "web-brave"


async def read_key(keys: Keys) -> str:
    try:
        key = await keys.secret(_ENTRY)
    except KeyUnavailableError:
        missing = "Brave Search has no key, or the keyring is locked. The key is entered in Settings → Web."
        raise ToolError(missing, code="missing_secret") from None
    if not (key.isascii() and key.isprintable()):
        raise ToolError("The key for Brave Search has a character that no key has. Paste it again in Settings → Web.")
    return key


async def save_key(keys: Keys, key: str) -> str:
    """Save the key, and return what the user must know if it did not reach the keyring."""
    # The advice that follows is about connections.
    return (await keys.save(_ENTRY, key)).partition(" To avoid entering")[0]


async def forget_key(keys: Keys) -> str:
    return await keys.forget(_ENTRY)
