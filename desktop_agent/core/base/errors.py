"""A session's methods raise these errors when they refuse. Each message is for the user."""

import logging
import traceback


class SessionError(Exception):
    """The session cannot do what was asked."""


class SessionBusyError(SessionError):
    """Another window or command has the session open."""


def log_failure(what: str, error: BaseException) -> None:
    """Log where it went wrong, but not the exception's message, which may quote the conversation."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("desktop_agent").error("%s: %s\n%s", what, type(error).__qualname__, frames)
