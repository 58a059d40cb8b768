import contextlib
import re
import threading
from collections.abc import Callable
from functools import lru_cache
from itertools import islice, product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from desktop_agent.core.base.masking import with_masks
from desktop_agent.core.base.secret_shapes import Span, secret_spans
from desktop_agent.core.base.wording import byte_size, counted, printable
from desktop_agent.core.protocol.arguments import LenientArguments, at_most
from desktop_agent.core.protocol.tool import Action, Batch, Output, ShortForm, ToolError
from desktop_agent.workspace.files.actions import look_action
from desktop_agent.workspace.files.pages import page_size
from desktop_agent.workspace.files.reading import WHOLE_FILE_LIMIT, whole_text
from desktop_agent.workspace.paths.concerns import some_of
from desktop_agent.workspace.paths.judging import Target, judge
from .file_tool import FileTool

if TYPE_CHECKING:
    from desktop_agent.workspace.search.searching import Hit, Omission
    from .searching.documents import DocumentSearch, Left

PAGE_MATCHES = 100
_LONGEST_NAME_IN_A_NOTE = 150
# A line that was cut, or one from the middle of a private key, shows too little for a secret to be recognised.
_NEEDS_CONTEXT = re.compile(r"^…|…$|^\s*[A-Za-z0-9+/]{16,}=*\s*$")
_OMISSIONS: "dict[Omission, str]" = {
    "more": "More lines match in these; give one as path to see them all",
    "slow": "Not fully searched, because the pattern takes too long on them; simplify it",
    "ignored": "Left out as ignored; set include_ignored to search them",
    "closed": "Folders not opened (history, secrets, or no access)",
    "link": "Links not followed",
    "secret": "Searched by name only, as they may hold secrets",
    "binary": "Searched by name only, as they are not plain text",
    "large": f"Searched by name only, as they are over {byte_size(WHOLE_FILE_LIMIT)}",
    "cloud": "Searched by name only, as they are not downloaded from the cloud",
    "unreadable": "Searched by name only, as they could not be read",
}
_LEFT: "dict[Left, str]" = {
    "late": "Documents not searched for lack of time; the same search again gets further",
    "unreadable": "Not searched, as they could not be read",
    "encrypted": "Not searched, as they are encrypted",
    "partly": "Only partly searched, as they are too long or partly unreadable",
    "secret": "Attachments not searched, as they may hold secrets",
    "scans": "Scans and pictures not searched, as text recognition is not installed (Settings → Extras)",
    "late scans": "Scans and pictures not searched for lack of time; search again, or narrow it with path or glob",
}


class SearchArguments(LenientArguments):
    pattern: Annotated[str, at_most(1000)] = Field(description="The text to find, in any letter case.")
    path: str = Field(default=".", description="The folder or file to search.")
    glob: Annotated[str, at_most(300)] = Field(default="", description="Only files named like this, such as *.txt.")
    regex: bool = Field(default=False, description="The pattern is a regular expression.")
    include_ignored: bool = Field(default=False, description="Also search what .gitignore leaves out.")
    start: int = Field(default=1, ge=0, le=1_000_000, description="The first match to show.")


class SearchFiles(FileTool[SearchArguments]):
    name = "search_files"
    description = "Find text in the names and contents of files, documents included, in all subfolders."
    arguments = SearchArguments
    short = ShortForm("Find which file mentions a word, when you do not know the file.", open_ended=True)

    def plan(self, arguments: SearchArguments, batch: Batch) -> Action:
        target = judge(arguments.path, batch, self._places)
        wanted = printable(arguments.pattern or arguments.glob or "*")
        what = f"{target.shown} for “{wanted[:60]}{'…' if len(wanted) > 60 else ''}”"
        return look_action(
            target,
            lambda stop: self._look(target, arguments, batch.room, stop),
            folder=target.path,
            title=f"Search {what}",
            label=f"Searching {what}",
        )

    def _look(self, target: Target, arguments: SearchArguments, room: int, stop: threading.Event) -> Output:
        # These bring in regex and pathspec, which would slow every start of the app.
        from desktop_agent.workspace.search.patterns import Glob
        from .searching.documents import DocumentSearch

        glob = Glob.for_files(arguments.glob.strip()) if arguments.glob.strip() else None
        search = DocumentSearch(target, glob, arguments.include_ignored, stop, self._recogniser)
        with contextlib.closing(search):
            return _search(search, target, arguments, room)


def _search(search: "DocumentSearch", target: Target, arguments: SearchArguments, room: int) -> Output:
    from desktop_agent.workspace.search.patterns import readings

    start = max(1, arguments.start)
    for find, reading in product(
        (search.hits, search.scan_hits), readings(arguments.pattern, as_regex=arguments.regex)
    ):
        hits = find(reading)
        passed = sum(1 for _ in islice(hits, start - 1))
        page = list(islice(hits, PAGE_MATCHES + 1))
        if page or passed:
            break
    else:
        among = (
            f" among {counted(len(search.entries), 'item')}{' that the glob admits' if arguments.glob.strip() else ''}"
        )
        return _output([], [f"No matches{among}.", *_unsearched_notes(search, target)], "No matches")
    if not page and not (search.out_of_time or search.left.keys() & {"late", "late scans"}):
        raise ToolError(f"The last match is number {passed:,}. Use a smaller start.", code="out_of_range")

    rows: list[str] = []
    size, secrets_of = 0, lru_cache(maxsize=1)(_secrets_of)
    for hit in page[:PAGE_MATCHES]:
        row = _row(hit, target, secrets_of)
        if (size := size + len(row) + 1) > page_size(room):
            break
        rows.append(row)
    notes = [f"The pattern was taken as {reading.taken_as}."] if reading.taken_as else []
    if any("recognised text" in hit.place for hit in page[: len(rows)]):
        notes.append("Recognised text can have mistakes. To be sure, look at the page with read_file.")
    more = len(rows) < len(page)
    if more:
        notes.append(f"There are more matches. For the next ones, call again with start={start + len(rows)}.")
    summary = f"Found {counted(len(rows), 'match', 'matches')}{', and there are more' if more else ''}"
    return _output(rows, [*notes, *_unsearched_notes(search, target)], summary)


def _output(rows: list[str], notes: list[str], summary: str) -> Output:
    return Output("\n".join([*rows, *(f"[{note}]" for note in notes)]), summary=summary)


def _row(hit: "Hit", target: Target, secrets_of: Callable[[Path], tuple[str, list[Span]]]) -> str:
    shown = target.bounds.show(hit.entry.path)
    if hit.place:
        return f"{shown} ({hit.place}): {hit.text}"
    if hit.line:
        text = _masked_in_context(hit, *secrets_of(hit.entry.path)) if _NEEDS_CONTEXT.search(hit.text) else hit.text
        return f"{shown}:{hit.line}: {text}"
    return f"{shown}/" if hit.entry.kind == "folder" else shown


def _secrets_of(path: Path) -> tuple[str, list[Span]]:
    from desktop_agent.workspace.search.patterns import composed

    text = ""
    with contextlib.suppress(OSError):
        text = composed(whole_text(path, WHOLE_FILE_LIMIT) or "")
    return text, secret_spans(text)


def _masked_in_context(hit: "Hit", text: str, spans: list[Span]) -> str:
    piece = hit.text.strip("…")
    if not spans or (at := text.find(piece, len(text) - len(text.split("\n", hit.line - 1)[-1]))) < 0:
        return hit.text
    within = [(max(0, start - at), end - at) for start, end in spans if start < at + len(piece) and end > at]
    return hit.text.replace(piece, with_masks(piece, within), 1)


def _unsearched_notes(search: "DocumentSearch", target: Target) -> list[str]:
    notes = []
    if search.out_of_time:
        notes.append("Time ran out before everything was searched. Narrow the search with path or glob.")
    if not search.all_found:
        notes.append("There are too many files to reach them all. Narrow the search with path or glob.")
    for omission, words in _OMISSIONS.items():
        if paths := search.omitted.get(omission):
            names = sorted(target.bounds.show(path)[-_LONGEST_NAME_IN_A_NOTE:] for path in islice(paths, 3))
            notes.append(f"{words}: {some_of(names, total=len(paths))}")
    for reason, words in _LEFT.items():
        if left := search.left.get(reason):
            shown = (f"{printable(name)} in " * bool(name) + target.bounds.show(path) for path, name in islice(left, 3))
            notes.append(f"{words}: {some_of([each[-_LONGEST_NAME_IN_A_NOTE:] for each in shown], total=len(left))}")
    return notes
