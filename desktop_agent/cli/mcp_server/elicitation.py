"""This module turns an approval into a form for the client to show, and the client's reply into an answer."""

from typing import Any

from mcp import types

from desktop_agent.cli.printers import describe
from desktop_agent.cli.terminal import visible
from desktop_agent.core.protocol.events import ApprovalAnswered, ApprovalAsked


def can_show_forms(capabilities: types.ClientCapabilities | None) -> bool:
    offered = capabilities.elicitation if capabilities else None
    # Before there were modes, an empty capability meant forms.
    return offered is not None and (offered.form is not None or offered.url is None)


def form_for(asked: ApprovalAsked) -> types.ElicitRequestFormParams:
    """Make a form that allows the call if accepted. A turn is one call here, and a client cannot change the mode."""
    fields: dict[str, Any] = {}
    if "folder" in asked.scopes:
        fields["scope"] = {
            "type": "string",
            "title": "Allow",
            "description": "once: only this call. folder: always in this folder.",
            "enum": ["once", "folder"],
            "default": "once",
        }
    schema = {"type": "object", "properties": fields}
    return types.ElicitRequestFormParams(message=visible(describe(asked).strip()), requested_schema=schema)


def answer_from(reply: types.ElicitResult, asked: ApprovalAsked) -> ApprovalAnswered:
    allowed = reply.action == "accept"
    always = allowed and "folder" in asked.scopes and (reply.content or {}).get("scope") == "folder"
    return ApprovalAnswered(call=asked.call, allowed=allowed, scope="folder" if always else "once")


def refusal(asked: ApprovalAsked, obstacle: str) -> str:
    """Say why the call was not run, and what would let it run."""
    ways = ["use a client that supports MCP elicitation", "do it in the Desktop Agent window"]
    if "folder" in asked.scopes:
        ways[1] += ", where it can be allowed always in this folder"
    if "auto" in asked.scopes:
        ways.append("start the server with --mode auto")
    reasons = " ".join((f"Not run: “{asked.title}” needs the user's approval, and {obstacle}.", *asked.concerns))
    return " ".join((reasons, *asked.gaps, f"To allow it, the user can {'; or '.join(ways)}."))
