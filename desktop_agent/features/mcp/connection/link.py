"""A link is one connection to a server, from the handshake to its end. This module's imports are slow to load."""

import asyncio
import contextlib
import logging
import math
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

import anyio
import httpx2
import mcp_types as types
from mcp import Client
from mcp.client.oauth import AuthorizationRequiredError, Challenge, OAuthError, UserAuth, authorize_in_browser
from mcp.shared.exceptions import ConnectionClosedError, MCPError, RequestTimeoutError, SessionNotFoundError
from pydantic import ValidationError

from desktop_agent._version import __version__
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.protocol.tool import Output, Progress, ToolError
from desktop_agent.features.mcp.listing import Listed
from . import translation, web
from .failures import SignInNeededError
from .log import Log
from .process import launch_of
from .stdio import Pipes

_MOST_PAGES = 200
_GOODBYE_SECONDS = 2
_PAUSE_SECONDS = 5
# What a server that speaks only the old SSE transport answers to a POST.
_WRONG_TRANSPORT = (400, 404, 405)

# The SDK's log records quote what servers send, which may be secret.
logging.getLogger("mcp.client").addHandler(logging.NullHandler())
logging.getLogger("mcp.client").propagate = False


class Link:
    """One task awaits `run_command` or `run_address`, which return after `close` or raise SessionError."""

    def __init__(self, name: str, log: Log, seconds: float, on_tools: Callable[[tuple[Listed, ...]], None]) -> None:
        self._name, self._log, self._seconds, self._on_tools = name, log, seconds, on_tools
        self._client: Client | None = None
        self._web: web.Web | None = None
        self._scope = anyio.CancelScope()
        self._over, self._tools_changed = asyncio.Event(), asyncio.Event()
        self._fatal: BaseException | None = None
        self._closing = self._was_connected = False
        # What the server last asked of a sign-in, such as more scopes.
        self.challenge: Challenge | None = None

    def close(self) -> None:
        self._closing = True
        self._end()

    async def run_command(self, command: Sequence[str], folder: Path, environment: dict[str, str]) -> None:
        launch = await run_in_thread(lambda: launch_of(command, folder, environment))
        for legacy in (False, True):
            pipes = Pipes(launch, self._log, self._end)
            try:
                error = await self._attempt(pipes.transport(), legacy)
            finally:
                await run_to_completion(pipes.process.stop_and_wait)
            if self._closing:
                return
            if pipes.process.refusal:
                raise SessionError(f"{command[0]} could not be run: {pipes.process.refusal}.")
            if not pipes.ended:
                raise self._explain(error)
            if legacy or self._was_connected:
                raise SessionError(pipes.exit_message)
            # Some old servers crash on a request that they do not know, as the first of the current protocol is.
            self._log.add("It exited before it answered. Trying the older handshake.")

    async def run_address(self, url: str, headers: dict[str, str], auth: UserAuth | None, sse: bool) -> None:
        site = self._web = web.Web(url, headers, auth)
        error = await self._attempt(site.transport(sse=sse), legacy=sse)
        if not (sse or self._closing or self._was_connected) and site.refusal in _WRONG_TRANSPORT:
            error = await self._attempt(site.transport(sse=True), legacy=True)
        if not self._closing:
            raise self._explain(error)

    async def sign_in(self, auth: UserAuth, open_url: Callable[[str], Awaitable[object]]) -> None:
        try:
            with self._scope:
                await authorize_in_browser(auth, self.challenge, open_url=open_url)
        except OAuthError as error:
            raise SignInNeededError(f"Signing in failed: {error}") from None

    async def call(self, tool: str, arguments: dict[str, Any], show: Progress, seconds: float) -> Output:
        async def report(progress: float, total: float | None, message: str | None) -> None:
            show(self._log.clean(message or f"{progress:g}" + (f" of {total:g}" if total else "")) + "\n")

        if not self._client:
            raise SessionError("The connection has closed.")
        try:
            result = await self._client.call_tool(tool, arguments, seconds, report)
        except RequestTimeoutError:
            raise ToolError(
                f"{tool} gave no answer in {seconds:g} seconds and was cancelled. It may have had its effect.",
                code="timeout",
            ) from None
        except Exception as raised:
            error = _first_error(raised)
            explained = self._explain(error)
            if isinstance(error, ConnectionClosedError | SessionNotFoundError) or type(explained) is SignInNeededError:
                self._fatal = error
                self._end()
            raise explained from None
        return await run_in_thread(lambda: translation.output(result))

    def _end(self) -> None:
        self._over.set()
        self._scope.deadline = anyio.current_time() + _GOODBYE_SECONDS
        if self._closing and not self._client:
            self._scope.cancel()

    async def _attempt(self, transport: Any, legacy: bool) -> BaseException | None:
        """Connect, stay connected until the end, and return the error that ended it."""
        if self._closing:
            return None
        self._over.clear()
        self._scope = anyio.CancelScope(deadline=anyio.current_time() + self._seconds)
        client = Client(
            transport,
            mode="legacy" if legacy else "auto",
            client_info=types.Implementation(name=web.CLIENT_NAME, version=__version__),
            message_handler=self._on_notification,
            middleware=[self._mend_tool_list],
            cache=None,
            # A result that strays from its schema is still worth reading.
            validate_tool_results=False,
        )
        try:
            with self._scope:
                async with client, anyio.create_task_group() as group:
                    group.start_soon(self._subscribe, client)
                    tools = await self._list(client)
                    if not self._over.is_set():
                        self._scope.deadline = math.inf
                        self._client, self._was_connected = client, True
                        self._log.add(f"Connected, with protocol {client.protocol_version}.")
                        self._on_tools(tools)
                        group.start_soon(self._relist_on_change, client)
                        await self._over.wait()
                    group.cancel_scope.cancel()
        except Exception as error:
            return _first_error(error)
        finally:
            self._client = None
        return self._fatal if self._was_connected else TimeoutError()

    async def _list(self, client: Client) -> tuple[Listed, ...]:
        tools: list[types.Tool] = []
        cursor = None
        for _ in range(_MOST_PAGES if client.server_capabilities.tools is not None else 0):
            page = await client.list_tools(cursor=cursor)
            tools += page.tools
            if not (cursor := page.next_cursor):
                break
        return await run_in_thread(lambda: translation.listed(self._name, tools))

    async def _mend_tool_list(
        self, message: Any, call_next: Callable[[Any], Awaitable[dict[str, Any]]]
    ) -> dict[str, Any]:
        """Mend or drop the faulty tools in a listing, since the SDK would refuse the whole list for one."""
        result = await call_next(message)
        if message.method == "tools/list" and isinstance(result.get("tools"), list):
            return result | {"tools": translation.mended(result["tools"], self._log.add)}
        return result

    async def _on_notification(self, message: object) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            self._tools_changed.set()
        elif isinstance(message, types.LoggingMessageNotification):
            self._log.add(f"{message.params.level}: {message.params.data}")

    async def _subscribe(self, client: Client) -> None:
        """Ask to be told when the tools change. Older servers tell unasked."""
        offer = client.server_capabilities.tools
        while offer and offer.list_changed and client.protocol_version >= "2026-07-28":
            with contextlib.suppress(Exception):
                async with client.listen(tools_list_changed=True) as changes:
                    self._tools_changed.set()  # It may have changed while nobody listened.
                    async for _ in changes:
                        self._tools_changed.set()
            await anyio.sleep(_PAUSE_SECONDS)

    async def _relist_on_change(self, client: Client) -> None:
        while await self._tools_changed.wait():
            self._tools_changed.clear()
            try:
                with anyio.fail_after(self._seconds):
                    self._on_tools(await self._list(client))
            except Exception as error:
                self._log.add(f"Its tools could not be listed again. {self._explain(_first_error(error))}")

    def _explain(self, error: BaseException | None) -> SessionError:
        refusal = self._web.refusal if self._web else 0
        if isinstance(error, AuthorizationRequiredError):
            self.challenge = error.challenge
            return SignInNeededError()
        if refusal == 401 and self._web and not self._web.has_own_token:
            return SignInNeededError()
        match error:
            case TimeoutError() | httpx2.TimeoutException():
                words = f"It did not answer within {self._seconds:g} seconds."
            case SessionNotFoundError():
                words = "It has forgotten this connection, perhaps after a restart."
            case httpx2.TransportError():
                words = f"It could not be reached: {str(error) or type(error).__name__}"
            case _ if refusal in (401, 403):
                words = f"It refused access (HTTP {refusal}). Check its headers."
            case _ if refusal and not self._was_connected:
                words = f"It answered with HTTP {refusal}. Check its address."
            case None | ConnectionClosedError():
                words = "The connection closed."
            case ValidationError():
                words = "Its answer does not follow the protocol."
            case MCPError():
                words = f"It answered with an error: {error}"
            case _:
                words = f"{type(error).__name__}: {error}"
        return SessionError(self._log.clean(words)[:2000])


def _first_error(error: BaseException) -> BaseException:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return error
