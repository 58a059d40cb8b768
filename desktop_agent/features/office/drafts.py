"""This module keeps what a tool made until it is approved, so that the very same bytes are written.

Making a file again can give other bytes, because of a date in it or a formula such as NOW. A damaged one is made again.
"""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path, PurePath

from pydantic import TypeAdapter

from desktop_agent.core.base.atomic import replace_file
from desktop_agent.core.protocol.previews import NewVersion
from desktop_agent.core.protocol.tool import Batch
from desktop_agent.workspace.files.drafts import drafts_folder
from desktop_agent.workspace.files.seen import digest

FORMAT = 1
_RECORD = "draft.json"


@dataclass(frozen=True)
class DraftedFile:
    # As the model wrote it.
    path: str
    digest: str
    version: NewVersion


@dataclass(frozen=True)
class Draft:
    # The digest of every file that it was made from or replaces, by its path as the model wrote it.
    used: dict[str, str]
    files: tuple[DraftedFile, ...]
    report: str
    format: int = FORMAT


_DRAFT = TypeAdapter(Draft)


class DraftFolder:
    def __init__(self, batch: Batch, call: object) -> None:
        """Open the folder of one call. `call` is JSON that tells it from the others of its reply."""
        self._folder = drafts_folder(batch, json.dumps(call, sort_keys=True))

    def load(self) -> tuple[Draft, list[bytes]] | None:
        """Return the draft with its files' contents, or None unless it is there whole."""
        try:
            draft = _DRAFT.validate_json((self._folder / _RECORD).read_bytes())
            contents = [Path(file.version.after).read_bytes() for file in draft.files]
        except (OSError, ValueError):
            return None
        is_whole = [*map(digest, contents)] == [file.digest for file in draft.files]
        return (draft, contents) if is_whole and draft.format == FORMAT else None

    def start_afresh(self) -> None:
        self.remove()
        self._folder.mkdir(parents=True, exist_ok=True)

    def keep(self, label: str, name: str, content: bytes) -> str:
        """Store one version of a file under the ending of its name, and return where."""
        path = self._folder / f"{label}{PurePath(name).suffix}"
        path.write_bytes(content)
        return str(path)

    def save(self, draft: Draft) -> None:
        replace_file(self._folder / _RECORD, _DRAFT.dump_json(draft))

    def remove(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
