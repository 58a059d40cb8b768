"""Telling the user how to give a server an environment variable that it seems to miss."""

import re
from collections.abc import Collection

_LACKS_ONE = re.compile(
    r"environment variable|env var|api[ _-]?key|credentials|unauthori[sz]ed|authentication (failed|required)",
    re.IGNORECASE,
)


def variable_hint(failure: str, withheld: Collection[str]) -> str:
    """Gives sentences to add to the failure, or nothing if it does not suggest a missing variable."""
    name = next((word for word in re.findall(r"\w{3,}", failure) if word in withheld), "")
    if not (name or (withheld and _LACKS_ONE.search(failure))):
        return ""
    name = name or "NAME"
    return (
        " Servers get only the usual environment variables. If it needs another, add "
        f"{name}=${{{name}}} to its variables in Settings, or to env in its configuration."
    )
