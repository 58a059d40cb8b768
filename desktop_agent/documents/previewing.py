"""This module says in words or cells how a file is about to change, for its approval."""

from collections.abc import Sequence
from pathlib import PurePath

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.previews import CellChange, Diff
from desktop_agent.workspace.files.reading import WHOLE_FILE_LIMIT, text_of
from desktop_agent.workspace.text.diffs import make_diff
from .document import COMPARED_SUFFIXES, IMAGE_SUFFIXES, DocumentError
from .reader import compare_documents

_MOST_CELLS = 2000


def diff_of(before: bytes | None, after: bytes, name: str, cells: Sequence[CellChange] = ()) -> Diff | None:
    """Compare two versions, or show `cells` if there are any. Return None if there are no words to show. It blocks."""
    suffix = PurePath(name).suffix.lower()
    if cells:
        rest = len(cells) - _MOST_CELLS
        notes = (f"Cut here: {counted(rest, 'more changed cell')} not shown.",) * (rest > 0)
        shown = tuple(cells[:_MOST_CELLS])
        return Diff(name, "".join(f"{line}\n" for line in (*map(str, shown), *notes)), cells=shown, notes=notes)
    if suffix in IMAGE_SUFFIXES or max(len(before or b""), len(after)) > WHOLE_FILE_LIMIT:
        return None
    if suffix in COMPARED_SUFFIXES:
        try:
            return compare_documents(before or b"", after, name)
        except DocumentError as error:
            return Diff(name, f"Not compared: one version cannot be read, because {error.cause}.\n")
    old, new = text_of(before or b""), text_of(after)
    return None if old is None or new is None else make_diff(name, old, new)
