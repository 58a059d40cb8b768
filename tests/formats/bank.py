"""A bank on the loopback interface, with two MCP servers behind a sign-in and a webhook.

Stored tokens belong to an address, and a port cannot be had twice, so the bank has a made-up address.
"""

import contextlib
import json
import os
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest import mock
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx2

from tests.replying import Replying

ADDRESS = "https://bank.example"
_LASTING_TOKEN, _REFRESH_TOKEN, _CLIENT = "made-up-lasting", "made-up-refresh", "made-up-client"
_ISSUER = {
    "issuer": ADDRESS,
    "authorization_endpoint": f"{ADDRESS}/authorize",
    "token_endpoint": f"{ADDRESS}/token",
    "registration_endpoint": f"{ADDRESS}/register",
    "response_types_supported": ["code"],
    "code_challenge_methods_supported": ["S256"],
}
_RESOURCES = "/.well-known/oauth-protected-resource"


class _Handler(Replying, BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        if url.path.startswith(_RESOURCES):
            self._reply(
                200, {"resource": ADDRESS + url.path.removeprefix(_RESOURCES), "authorization_servers": [ADDRESS]}
            )
        elif url.path == "/.well-known/oauth-authorization-server":
            self._reply(200, _ISSUER)
        elif url.path == "/authorize":
            asked = dict(parse_qsl(url.query))
            self.server.grants.append("authorize")
            answer = urlencode({"code": asked["resource"], "state": asked["state"]})
            self._reply(302, {}, Location=f"{asked['redirect_uri']}?{answer}")
        else:
            self._reply(405, {})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if self.path == "/register":
            self.server.grants.append("register")
            self._reply(201, {**json.loads(body), "client_id": _CLIENT})
        elif self.path == "/token":
            self._give_token(dict(parse_qsl(body)))
        elif self.path == "/bills":
            self.server.bills.append((json.loads(body), self.headers["X-Pass"]))
            self._reply(200, "paid")
        elif self.headers.get("Authorization", "").removeprefix("Bearer ") in self.server.tokens:
            self._serve_mcp(json.loads(body))
        else:
            self._reply(401, {}, WWW_Authenticate=f'Bearer resource_metadata="{ADDRESS}{_RESOURCES}{self.path}"')

    def _give_token(self, form):
        self.server.grants.append(form["grant_type"])
        if form["client_id"] != _CLIENT or form.get("refresh_token", _REFRESH_TOKEN) != _REFRESH_TOKEN:
            self._reply(400, {"error": "invalid_grant"})
        elif form.get("code") == f"{ADDRESS}/lasting":
            self._reply(200, {"access_token": _LASTING_TOKEN, "token_type": "Bearer"})
        else:
            # No other run of the bank knows this one, so a frozen home has to refresh it.
            self.server.tokens.add(token := secrets.token_hex(8))
            lifetime = {"expires_in": 3600, "refresh_token": _REFRESH_TOKEN}
            self._reply(200, {"access_token": token, "token_type": "Bearer", **lifetime})

    def _serve_mcp(self, message):
        results = {
            "initialize": {
                "protocolVersion": "2025-06-18",
                "capabilities": {"tools": {}},
                "serverInfo": {"name": "bank", "version": "1"},
            },
            "tools/list": {"tools": [{"name": "balance", "inputSchema": {"type": "object"}}]},
            "tools/call": {"content": [{"type": "text", "text": "1240"}]},
        }
        if "id" not in message:
            self._reply(202, {})
        elif result := results.get(message["method"]):
            self._reply(200, {"jsonrpc": "2.0", "id": message["id"], "result": result})
        else:
            self._reply(200, {"jsonrpc": "2.0", "id": message["id"], "error": {"code": -32601, "message": "Unknown"}})

    def _reply(self, status, value, **headers):
        self.reply(json.dumps(value).encode(), status, Content_Type="application/json", **headers)


@contextlib.contextmanager
def open_bank():
    """Runs the bank and sends the requests for its address there. It notes its `grants` and the `bills` asked for."""
    send = httpx2.AsyncHTTPTransport.handle_async_request

    async def send_here(transport, request):
        if request.url.host == urlsplit(ADDRESS).hostname:
            url = request.url.copy_with(scheme="http", host="127.0.0.1", port=bank.server_port)
            request = httpx2.Request(request.method, url, headers=request.headers, stream=request.stream)
        return await send(transport, request)

    with (
        ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as bank,
        mock.patch.object(httpx2.AsyncHTTPTransport, "handle_async_request", send_here),
        mock.patch.dict(os.environ, no_proxy="*"),
    ):
        bank.tokens, bank.grants, bank.bills = {_LASTING_TOKEN}, [], []
        threading.Thread(target=bank.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield bank
        finally:
            bank.shutdown()
