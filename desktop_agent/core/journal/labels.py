"""A session's title and pin are kept beside the journal, so that they can change while another process holds it.

The functions that read and write them block.
"""

import contextlib
import json
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.base.atomic import replace_file
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.model.messages import well_formed

LABELS_NAME = "labels.json"
TITLE_LENGTH = 80
_FORMAT = 1
_changing = threading.Lock()


@dataclass(frozen=True, kw_only=True)
class Labels:
    # Empty for the start of the first message.
    title: str = ""
    # The user or the model has had a go at the title, so the model is not asked.
    named: bool = False
    pinned: bool = False


def as_title(text: str) -> str:
    words = well_formed(" ".join(text.strip()[: TITLE_LENGTH * 10].split()))
    return words if len(words) <= TITLE_LENGTH else words[: TITLE_LENGTH - 1] + "…"


def read_labels(folder: Path) -> Labels:
    stored = _stored(folder)
    title = stored.get("title")
    return Labels(
        title=as_title(title) if isinstance(title, str) else "",
        named=stored.get("named") is True,
        pinned=stored.get("pinned") is True,
    )


def write_labels(folder: Path, labels: Labels) -> None:
    """Save the labels, keeping the fields that a later version added. Refuse to replace a later format."""
    stored = _stored(folder)
    if isinstance(found := stored.get("format"), int) and found > _FORMAT:
        raise SessionError(
            f"{folder / LABELS_NAME} is from a newer version of Desktop Agent, so it was left alone. Update the app."
        )
    replace_file(folder / LABELS_NAME, json.dumps({"format": _FORMAT} | stored | vars(labels)).encode())


def change_labels(folder: Path, change: Callable[[Labels], Labels]) -> Labels:
    try:
        with _changing:
            folder.stat()  # Writing would bring back the folder of a deleted session.
            write_labels(folder, labels := change(read_labels(folder)))
    except OSError as error:
        raise SessionError(f"The change to this chat was not saved: {error.strerror or error}.") from error
    return labels


def _stored(folder: Path) -> dict[str, object]:
    with contextlib.suppress(OSError, ValueError, TypeError, RecursionError):
        return dict(json.loads((folder / LABELS_NAME).read_bytes()))
    return {}
