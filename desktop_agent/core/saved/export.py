"""This module exports a session as Markdown to read, or as JSON with every entry that is in force."""

import json
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.journal.codec import encode
from desktop_agent.core.journal.file import read_journal
from desktop_agent.core.journal.history import in_force
from desktop_agent.core.journal.labels import read_labels
from desktop_agent.core.model.messages import well_formed
from desktop_agent.core.protocol.events import (
    CallFinished,
    Compacted,
    Entry,
    ModelReplied,
    Receipt,
    Restored,
    TurnEnded,
    UserMessage,
)
from .catalog import title_of

Form = Literal["markdown", "json"]
_FORMAT = 1
_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})(.*)")


def export(folder: Path, form: Form) -> str:
    """Return the session as a document. This blocks but takes no lock, so it works while the session is open."""
    try:
        contents = read_journal(folder)
    except FileNotFoundError:
        raise SessionError(f"There is no session {folder.name}.") from None
    except OSError as error:
        raise SessionError(f"Cannot read the session in {folder}: {error.strerror or error}.") from error
    entries = in_force(contents.entries)
    title = read_labels(folder).title or title_of(entries)
    if form == "json":
        listed = [json.loads(encode(entry)) for entry in entries]
        document = {"format": _FORMAT, "id": folder.name, "title": title, "damaged_lines": contents.damaged_lines}
        return well_formed(json.dumps(document | {"entries": listed}, ensure_ascii=False, indent=2))
    damage = ["> Some of this chat could not be read, and is left out."] if contents.damaged_lines else []
    return well_formed("\n\n".join([f"# {_escaped(title)}", *damage, *_blocks(entries)]))


def _blocks(entries: Sequence[Entry]) -> Iterator[str]:
    tools: dict[str, str] = {}
    tallies = {entry.turn: entry.tally for entry in entries if isinstance(entry, Receipt | Restored)}
    answering = False
    for entry in entries:
        match entry:
            case UserMessage():
                answering = False
                yield f"## You ({time.strftime('%Y-%m-%d %H:%M', time.localtime(entry.time))})"
                if entry.text.strip():
                    yield _with_fence_closed(entry.text)
                if entry.attachments:
                    yield "Attached: " + ", ".join(_escaped(attached.name) for attached in entry.attachments)
            case ModelReplied():
                if not answering:
                    answering = True
                    yield "## Assistant"
                tools.update({call.id: call.name for call in entry.calls})
                if entry.text.strip():
                    yield _with_fence_closed(entry.text)
            case CallFinished():
                outcome = entry.summary or entry.status
                yield f"> {_escaped(entry.title or tools.get(entry.call, 'A tool'))}: {_escaped(outcome)}"
            case Receipt():
                tally = tallies[entry.turn]
                undone = (" (partly undone)" if tally.can_undo else " (undone)") if tally.can_redo else ""
                yield f"> {tally.headline}{undone}"
            case Compacted():
                yield "> The earlier conversation was summed up for the model."
            case TurnEnded():
                if entry.sources:
                    yield "Sources: " + ", ".join(dict.fromkeys(_escaped(source.place) for source in entry.sources))
                if entry.message:
                    yield f"> {_escaped(entry.message)}"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>]", r"\\\g<0>", " ".join(text.split()))


def _with_fence_closed(text: str) -> str:
    """Close a code block that a stopped reply left open, or it would swallow the rest of the document."""
    fence = ""
    for marks, rest in (found.groups() for found in map(_FENCE.match, text.split("\n")) if found):
        if not fence and "`" not in rest:
            fence = marks
        elif marks.startswith(fence) and not rest.strip():
            fence = ""
    return "\n".join(filter(None, (text.strip("\n"), fence)))
