"""This module decides how a turn ends when its loop raised an error."""

from desktop_agent.core.base.errors import SessionError, log_failure
from desktop_agent.core.model.provider import ProviderError
from desktop_agent.core.protocol.events import TurnEnded
from .spending import CapReachedError


def ending_after(error: BaseException) -> TurnEnded:
    match error:
        case CapReachedError():
            return TurnEnded(reason="cap_reached", message=str(error), failure=error.cap)
        case ProviderError():
            return TurnEnded(reason="error", message=str(error), failure=error.kind)
        case SessionError():
            return TurnEnded(reason="error", message=str(error))
    log_failure("A turn failed", error)
    message = f"Something went wrong in the app ({type(error).__name__}: {str(error)[:300]})."
    return TurnEnded(reason="error", message=message, failure="internal")
