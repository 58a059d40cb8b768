"""The guard checks who is calling, before any route is looked for."""

import secrets

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from .errors import ApiError


class Guard:
    def __init__(self, api: ASGIApp, port: int, token: str) -> None:
        self._api = api
        self._token = token.encode()
        names = ("127.0.0.1", "localhost")
        self._hosts = [f"{name}:{port}" for name in names] + list(names if port == 80 else ())
        self._origins = {f"http://{host}" for host in self._hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(Headers(scope=scope))
        await (refusal.response if refusal else self._api)(scope, receive, send)

    def _refusal(self, headers: Headers) -> ApiError | None:
        # A web page can reach this port under a name of its own that it has pointed at 127.0.0.1.
        if headers.get("host", "").lower() not in self._hosts:
            return ApiError(403, "wrong_host", f"The Host header must be {self._hosts[0]} or {self._hosts[1]}.")
        if not self._origins.issuperset(headers.getlist("origin")):
            return ApiError(403, "wrong_origin", "Web pages cannot use this API. Send no Origin header.")
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secrets.compare_digest(token.strip().encode("latin-1"), self._token):
            message = "Send the server's token in the header Authorization: Bearer TOKEN."
            return ApiError(401, "wrong_token", message, {"WWW-Authenticate": "Bearer"})
        return None
