"""All code that uses the HTTP library shares these helpers."""

import contextlib
import importlib
import ssl
from dataclasses import dataclass


@dataclass(frozen=True)
class HttpReply:
    status: int

    @property
    def succeeded(self) -> bool:
        return 200 <= self.status < 300

    @property
    def status_line(self) -> str:
        from http.client import responses

        return f"HTTP {self.status} {responses.get(self.status, '')}".strip()


def import_back_ends() -> None:
    """Import what the first request would otherwise load on the event loop. This blocks."""
    for name in ("anyio._backends._asyncio", "httpcore2._backends.anyio", "encodings.idna"):
        with contextlib.suppress(ImportError):
            importlib.import_module(name)


def is_about_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None
