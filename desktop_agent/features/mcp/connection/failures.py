"""The failure that the user mends by signing in."""

from desktop_agent.core.base.errors import SessionError


class SignInNeededError(SessionError):
    def __init__(self, message: str = "It needs you to sign in.") -> None:
        super().__init__(message)
