"""Files that wait for approval lie beside the journal, out of the reach of commands, until the turn ends."""

from pathlib import Path

from desktop_agent.core.journal.file import DRAFTS_NAME
from desktop_agent.core.protocol.events import ModelReplied
from desktop_agent.core.protocol.tool import Batch
from .seen import digest


def drafts_folder(batch: Batch, call: str) -> Path:
    """Return the folder of one call, which the text `call` tells from the others of its reply."""
    assert batch.journal_folder
    reply = next((entry.id for entry in reversed(batch.history) if isinstance(entry, ModelReplied)), 0)
    return batch.journal_folder / DRAFTS_NAME / str(reply) / digest(call.encode())[:16]
