"""Standing orders reach the model as notes, which take only a share of its window and never fail a turn."""

import re
from collections.abc import Callable

from desktop_agent.core.base.errors import log_failure
from desktop_agent.core.model.messages import well_formed

_LEAST_TOKENS = 150


def note_budget(tokens: int, most: int) -> int:
    return max(min(tokens, most), _LEAST_TOKENS)


def without_note_tags(text: str) -> str:
    """Break the app's tags, or a file could end the note early and have the rest pass for the user's own message."""
    return re.sub(r"<(?=/?app_note)", "[", well_formed(text), flags=re.IGNORECASE)


def safe_note(what: str, write: Callable[[], str]) -> str:
    """Return the note that `write` gives, or a sentence saying that `what` could not be read."""
    try:
        return without_note_tags(write())
    except Exception as error:
        log_failure(f"{what} could not be read", error)
        return f"{what} could not be read ({type(error).__name__}). Tell the user."
