"""This module tells whether a session holds text that the user did not type, which may be steering the model."""

from collections.abc import Sequence

from desktop_agent.core.model.messages import Opaque
from desktop_agent.core.protocol.events import (
    ApprovalAnswered,
    ApprovalAsked,
    CallFinished,
    CallStarted,
    DamageFound,
    Entry,
    ModelReplied,
    Note,
    UserMessage,
    WentBack,
)
from desktop_agent.core.protocol.previews import Question
from desktop_agent.core.protocol.tool import Batch, built_in_names

# How the ids of an MCP client's calls begin. Its conversation is out of sight, so it may hold anything.
_RELAYED = "mcp_"
# These lists name what is harmless, so that a new tool or note counts as outside text until it is added here.
# The results of these tools hold only the app's words, the user's, and what the session held already.
_OWN_RESULTS = frozenset({"save_memory", "view_memory", "update_plan", "recall", "ask_user"})
# The errors of these may quote a file.
_OWN_ON_SUCCESS = frozenset({"write_file", "edit_file", "append_file", "move_files"})
_NEVER_RAN = ("declined", "denied", "skipped")
# The app's own words, and lists of what the user has set up.
_OWN_NOTES = frozenset(
    {"briefing", "memory", "skills", "office", "more_tools", "cut_off", "steps", "loop", "continue", "unseen"}
)


def holds_outside_text(batch: Batch) -> bool:
    """Tell whether the model had been sent such text when it wrote the calls of this batch."""
    # A tool of the user's may have a built-in's name.
    borrowed = {tool.spec.name for tool in batch.tools} - built_in_names(batch.tools)
    return _any_in(batch.history, borrowed) or _any_in(batch.root_history, borrowed)


def is_relayed(reply: ModelReplied) -> bool:
    """Tell whether an MCP client made these calls, in place of a model."""
    return any(call.id.startswith(_RELAYED) for call in reply.calls)


def _any_in(history: Sequence[Entry], borrowed: set[str]) -> bool:
    tools: dict[str, str] = {}
    choices: dict[str, tuple[str, ...]] = {}
    arrived = False
    for entry in list(history):
        match entry:
            # Text counts from the next reply on. A result cannot have steered the calls that were made along with
            # its own, and their approvals must not change as those calls finish.
            case ModelReplied():
                if arrived or is_relayed(entry) or any(isinstance(part, Opaque) for part in entry.parts):
                    return True
                tools = {call.id: call.name for call in entry.calls if call.name not in borrowed}
            case CallStarted(effect="network"):
                tools.pop(entry.call, None)  # It is the webhook of an earlier persona.
            case ApprovalAsked(preview=Question() as question):
                choices[entry.call] = question.choices
            case ApprovalAnswered() if entry.left_out or entry.reply in choices.get(entry.call, ()):
                tools.pop(entry.call, None)  # Its result names files, or holds words that the user did not type.
            case CallFinished():
                arrived |= not _is_own(entry, tools.get(entry.call, ""))
            case UserMessage():
                arrived |= bool(entry.attachments)
            case Note():
                arrived |= entry.topic not in _OWN_NOTES
            case WentBack():
                arrived |= bool(entry.news)  # It names files.
            case DamageFound():
                arrived = True  # Nobody knows what the lost lines held.
    return False


def _is_own(result: CallFinished, tool: str) -> bool:
    return result.status in _NEVER_RAN or tool in _OWN_RESULTS or (tool in _OWN_ON_SUCCESS and result.status == "ok")
