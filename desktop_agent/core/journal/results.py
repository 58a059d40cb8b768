"""This module gives a call's result the form in which it reaches the model."""

import json

from desktop_agent.core.base.masking import masked
from desktop_agent.core.model.messages import well_formed
from desktop_agent.core.protocol.events import CallFinished, CallStatus
from desktop_agent.core.protocol.tool import RESULT_LIMIT

# Escaping a message as JSON can make it six times longer.
_MESSAGE_LIMIT = RESULT_LIMIT // 7
_NOTICE_ROOM = 400


def error_text(code: str, message: str) -> str:
    if len(message) > _MESSAGE_LIMIT:
        message = f"{message[:_MESSAGE_LIMIT]}… ({len(message) - _MESSAGE_LIMIT:,} more characters left out)"
    return json.dumps({"error": code, "message": well_formed(message)}, ensure_ascii=False)


def unsuccessful(call: str, status: CallStatus, message: str, *, code: str = "", summary: str = "") -> CallFinished:
    message = masked(message)
    summary = summary or message.partition("\n")[0][:300]
    return CallFinished(call=call, status=status, code=code, text=error_text(code or status, message), summary=summary)


def shortened(text: str, limit: int, recall_id: str) -> str:
    """Keep the start and the end of a result that is over the limit. `recall_id` is empty if recall cannot help."""
    room = limit - _NOTICE_ROOM
    head, tail = text[: room * 3 // 4], text[-(room // 4) :]
    advice = "call again and ask for less at a time"
    if recall_id:
        advice += f", or call recall with id={recall_id}, start={len(head)}"
    left_out = f"{len(text) - len(head) - len(tail):,} of {len(text):,} characters are left out here"
    return head + f"\n\n[{left_out}. To get them, {advice}.]\n\n"[:_NOTICE_ROOM] + tail
