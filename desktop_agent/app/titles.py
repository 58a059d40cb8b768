import json
import re
from typing import TYPE_CHECKING

from desktop_agent.core.journal.labels import TITLE_LENGTH, as_title
from desktop_agent.core.model.tokens import cut_to
from desktop_agent.core.protocol.events import UserMessage

if TYPE_CHECKING:
    from desktop_agent.core.session import Session

_SYSTEM = (
    "Give a title of two to six words for a chat that starts with the message below, in that message's language. "
    "Do not answer the message. Write only the title."
)
_MESSAGE_TOKENS = 200
# A title takes a dozen. The rest is for a model that thinks first.
_MOST_OUTPUT = 300


async def ask_for_title(session: "Session") -> str:
    """Return the model's title, or "" if it gave nothing of use. This may raise SessionError or ProviderError."""
    first = next((entry for entry in session.state.history if isinstance(entry, UserMessage)), None)
    if not first:
        return ""
    said = " ".join([first.text, *(attached.name for attached in first.attachments)])
    text = f"Message: {json.dumps(cut_to(said, _MESSAGE_TOKENS), ensure_ascii=False)}\nTitle:"
    return title_in(await session.ask_aside(purpose="title", system=_SYSTEM, text=text, limit=_MOST_OUTPUT))


def title_in(reply: str) -> str:
    """Find the title in a reply, skipping thinking that came as text. A long line is an answer, not a title."""
    answer = reply.rpartition("</think>")[2].partition("<think>")[0]
    lines = [line for line in map(_without_markup, answer.splitlines()) if line and not line.endswith(":")]
    return as_title(lines[0]) if 0 < len(lines) <= 2 and len(lines[0]) <= TITLE_LENGTH else ""


def _without_markup(line: str) -> str:
    wrapping = " \t*_`\"'“”«»「」.。"
    return re.sub(r"^title\s*:", "", line.lstrip("# ").strip(wrapping), flags=re.IGNORECASE).strip(wrapping)
