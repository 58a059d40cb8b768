"""This module runs the HTTP server on the loopback interface."""

import argparse
import contextlib
import os
import re
import secrets
import socket
from collections.abc import Iterator
from pathlib import Path

import uvicorn

from desktop_agent.app.application import App
from desktop_agent.cli.terminal import say_json, tell
from desktop_agent.cli.turn import on_interrupt
from desktop_agent.core.base.errors import SessionError
from desktop_agent.features.base import SessionRequest
from .guard import Guard
from .routes import routes
from .runs import Runs

# For clients to take the last of their replies, once the server is told to end.
_GRACE_SECONDS = 5


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Set no handlers. Uvicorn's would leave turns running, and raise the signal again before the app closed."""
        yield


async def serve_http(app: App, arguments: argparse.Namespace) -> int:
    token = _token_in(arguments.token_env) if arguments.token_env else secrets.token_urlsafe(32)
    await app.mcp.settled()  # A session's tools are fixed when it starts.
    for problem in app.mcp.problems():
        tell(problem)
    runs = await _runs(app)
    with _listen(arguments.port) as listener:
        port = listener.getsockname()[1]
        config = uvicorn.Config(
            Guard(routes(app, runs, arguments.session), port, token),
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        server = _Server(config)

        def end() -> None:
            runs.wind_down()
            server.should_exit = True

        with on_interrupt(end):
            say_json({"url": f"http://127.0.0.1:{port}"} | ({} if arguments.token_env else {"token": token}))
            try:
                await server.serve([listener])
            finally:
                await runs.close()
    return 0


async def _runs(app: App) -> Runs:
    """Open a trial session, which settles the model and the folder and finds a wrong option before a request does."""
    workspace = app.options.workspace or Path.cwd()
    request = SessionRequest(workspace=workspace, folders=app.options.folders, discard_if_unused=True)
    async with app.holder.hold(request) as trial:
        return Runs(app, trial.session.setup.provider, trial.session.workspace or workspace, trial.session.folders)


def _token_in(variable: str) -> str:
    token = os.environ.get(variable, "").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise SessionError(f"The variable {variable} must hold the token: ASCII letters, digits or signs, no spaces.")
    return token


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and os.name == "posix" else error.strerror
        raise SessionError(f"Cannot listen on port {port}: {reason}. Choose another with --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it, and events are small.
    return listener
