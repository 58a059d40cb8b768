import stat
import threading
from datetime import datetime

from pydantic import Field

from desktop_agent.core.base.wording import byte_size, counted
from desktop_agent.core.protocol.arguments import LenientArguments
from desktop_agent.core.protocol.tool import Action, Batch, Output, ShortForm, ToolError
from desktop_agent.workspace.files.actions import look_action
from desktop_agent.workspace.files.pages import page_size
from desktop_agent.workspace.paths.judging import Target, judge
from desktop_agent.workspace.search.walking import Entry, Walk, walk
from .file_tool import FileTool

PAGE_ENTRIES = 500
MOST_ENTRIES = 50_000


class ListArguments(LenientArguments):
    path: str = Field(description='Relative to the workspace, which is ".".')
    depth: int = Field(default=1, ge=0, le=20, description="Levels of folders.")
    start: int = Field(default=1, ge=0, description="The first entry to show.")


class ListFiles(FileTool[ListArguments]):
    name = "list_files"
    description = "List the files and folders in a folder, with sizes and dates."
    arguments = ListArguments
    short = ShortForm("List the files in a folder.", open_ended=True)

    def plan(self, arguments: ListArguments, batch: Batch) -> Action:
        target = judge(arguments.path, batch, self._places)
        return look_action(
            target,
            lambda stop: _list(target, max(1, arguments.depth), max(1, arguments.start), batch.room, stop),
            folder=target.path,
            title=f"List {target.shown}",
            label=f"Listing {target.shown}",
        )


def _list(target: Target, depth: int, start: int, room: int, stop: threading.Event) -> Output:
    if not stat.S_ISDIR(target.path.stat().st_mode):
        raise ToolError(f"{target.shown} is not a folder. Use read_file to read a file.", code="not_a_folder")
    found = walk(target.path, target.bounds, depth=depth, limit=MOST_ENTRIES, over=stop.is_set)
    total = len(found.entries)
    if not total:
        return Output("[The folder is empty.]", summary="Listed 0 items")
    if start > total:
        message = f"There {'is' if total == 1 else 'are'} only {counted(total, 'entry', 'entries')}."
        raise ToolError(f"{message} Use a smaller start.", code="out_of_range")

    ordered = sorted(found.entries, key=lambda entry: [(part.casefold(), part) for part in entry.path.parts])
    rows: list[str] = []
    size = 0
    for entry in ordered[start - 1 : start - 1 + PAGE_ENTRIES]:
        row = _row(entry, target, found)
        size += len(row) + 1
        if size > page_size(room):
            break
        rows.append(row)

    summary = f"Listed {counted(len(rows), 'item')}"
    last = start + len(rows) - 1
    if last < total:
        rest = f"start={last + 1}" if depth == 1 else f"depth={depth}, start={last + 1}"
        rows.append(f"[Entries {start} to {last} of {total}. For more, call list_files with {rest}.]")
    if not found.complete:
        rows.append(f"[Only the first {MOST_ENTRIES:,} entries found can be listed. Try a subfolder or less depth.]")
    return Output("\n".join(rows), summary=summary)


def _row(entry: Entry, target: Target, found: Walk) -> str:
    """Describe an entry in one line, with its path written as the other tools take it."""
    shown = target.bounds.show(entry.path)
    match entry.kind:
        case "folder":
            return f"{shown}/  (not opened)" if entry.path in found.unopened else f"{shown}/"
        case "file":
            return f"{shown}  ({byte_size(entry.size)}, {_date(entry.modified)})"
        case "link":
            return f"{shown}  (link)"
        case "special":
            return f"{shown}  (not an ordinary file)"


def _date(timestamp: float) -> str:
    try:
        return f"{datetime.fromtimestamp(timestamp):%Y-%m-%d %H:%M}"
    except (OSError, OverflowError, ValueError):
        # Windows cannot convert times before 1970, which unpacked archives sometimes carry.
        return "no date"
