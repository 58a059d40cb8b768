"""This module answers the protocol's two requests about tools."""

import secrets
from typing import Any

from mcp import types
from mcp.server import ServerRequestContext
from mcp.shared.exceptions import MCPError
from mcp_types.version import MODERN_PROTOCOL_VERSIONS

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.journal.results import error_text
from desktop_agent.core.model.provider import ToolSpec
from desktop_agent.core.protocol.events import ApprovalAsked
from .call_queue import CallQueue, Finished
from .elicitation import answer_from, can_show_forms, form_for, refusal

_FORM = "approval"
_MOST_OPEN_QUESTIONS = 64

Context = ServerRequestContext[Any]


class Handlers:
    def __init__(self, queue: CallQueue, tools: list[ToolSpec]) -> None:
        self._queue = queue
        self._tools = [
            types.Tool(name=tool.name, description=tool.description, input_schema=tool.parameters) for tool in tools
        ]
        # By the `request_state` that the client sends back with its answer. Each can be answered once.
        self._questions: dict[str, ApprovalAsked] = {}

    async def list_tools(self, context: Context, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return types.ListToolsResult(tools=self._tools)

    async def call_tool(
        self, context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult | types.InputRequiredResult:
        try:
            step = await self._begin(params)
            while isinstance(step, ApprovalAsked):
                if not can_show_forms(context.session.client_capabilities):
                    return self._refuse(step, "this client cannot ask for it")
                if context.protocol_version in MODERN_PROTOCOL_VERSIONS:
                    return self._ask_for_retry(step)
                try:
                    reply = await self._ask_meanwhile(context, step)
                except (MCPError, ValueError):
                    return self._refuse(step, "the client failed to ask for it")
                step = await self._queue.answer(step, answer_from(reply, step))
        except SessionError as error:
            return _failure("unavailable", str(error))
        return _result(step)

    async def _begin(self, params: types.CallToolRequestParams) -> Finished | ApprovalAsked:
        arguments = params.arguments or {}
        asked = self._questions.pop(params.request_state or "", None)
        reply = (params.input_responses or {}).get(_FORM)
        is_same_call = asked and (asked.tool, asked.arguments) == (params.name, arguments)
        if asked and is_same_call and isinstance(reply, types.ElicitResult):
            return await self._queue.answer(asked, answer_from(reply, asked))
        return await self._queue.call(params.name, arguments)

    def _ask_for_retry(self, asked: ApprovalAsked) -> types.InputRequiredResult:
        """Ask the client to repeat its request with the answer, as it does from protocol 2026-07-28 on."""
        if len(self._questions) >= _MOST_OPEN_QUESTIONS:
            del self._questions[next(iter(self._questions))]
        self._questions[state := secrets.token_urlsafe(16)] = asked
        form = types.ElicitRequest(params=form_for(asked))
        return types.InputRequiredResult(input_requests={_FORM: form}, request_state=state)

    async def _ask_meanwhile(self, context: Context, asked: ApprovalAsked) -> types.ElicitResult:
        form = form_for(asked)
        try:
            return await context.session.elicit_form(form.message, form.requested_schema, context.request_id)
        except BaseException:
            self._queue.withdraw(asked)
            raise

    def _refuse(self, asked: ApprovalAsked, obstacle: str) -> types.CallToolResult:
        self._queue.withdraw(asked)
        return _failure("approval_needed", refusal(asked, obstacle))


def _failure(code: str, message: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=error_text(code, message))], is_error=True)


def _result(finished: Finished) -> types.CallToolResult:
    result = finished.result
    content: list[types.ContentBlock] = [types.TextContent(text=result.text)]
    content += [types.ImageContent(mime_type=kind, data=data) for kind, data in finished.images]
    content += [types.TextContent(text=notice) for notice in finished.notices]
    return types.CallToolResult(content=content, is_error=result.status != "ok")
