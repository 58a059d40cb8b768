"""This module searches the names and the text of the files below a folder, within limits."""

import stat
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import regex

from desktop_agent.workspace.files.reading import WHOLE_FILE_LIMIT, whole_text
from desktop_agent.workspace.paths.judging import Target
from desktop_agent.workspace.paths.systems import is_placeholder, kind_of
from .ignore_files import IgnoreFiles
from .patterns import Glob, Reading, composed
from .walking import BULKY_FOLDERS, HISTORY_FOLDERS, Entry, walk

SECONDS = 20.0
# Also the longest that a search goes on after Stop, since matching cannot be interrupted.
SECONDS_A_MATCH = 1.0
MOST_ENTRIES = 100_000
# So that one log does not crowd out all other files.
LINES_A_FILE = 20
_DEPTH = 100
_LINE_CHARACTERS = 240

Omission = Literal["ignored", "closed", "link", "secret", "binary", "large", "cloud", "unreadable", "slow", "more"]


@dataclass(frozen=True)
class Hit:
    entry: Entry
    # 0 where it is the name that matches.
    line: int = 0
    text: str = ""
    # Where in a document it is. Empty in plain text.
    place: str = ""


class Line(NamedTuple):
    """A line that matches has its number, and offsets in the whole text: of the match, and of what to show."""

    number: int
    match: int
    first: int
    last: int

    def marked(self, text: str, piece: str) -> str:
        """Put an ellipsis on each side of `piece` where the line goes on in `text`."""
        is_cut_before = self.first > 0 and text[self.first - 1] != "\n"
        return "…" * is_cut_before + piece + "…" * (text[self.last : self.last + 1] not in "\n")


class Search:
    """A search finds its entries once, and can then match them against one reading of the pattern after another."""

    def __init__(self, root: Target, glob: Glob | None, include_ignored: bool, stop: threading.Event) -> None:
        self.omitted: dict[Omission, dict[Path, None]] = {}
        self.all_found = True
        self.out_of_time = False
        self._root = root
        self._glob = glob
        self._stop = stop
        self._deadline = time.monotonic() + SECONDS
        status = root.path.lstat()
        self._one_file = not stat.S_ISDIR(status.st_mode)
        workspace = root.bounds.workspace
        top = workspace if workspace and root.bounds.contains(root.path) else root.path
        self._top_depth = len(top.parts) - (top == root.path and self._one_file)
        self._ignore_files = None if include_ignored else IgnoreFiles(top)
        if self._one_file:
            self.entries = [Entry(root.path, kind_of(status), status.st_size, status.st_mtime, is_placeholder(status))]
        else:
            self.entries = self._walk(HISTORY_FOLDERS if include_ignored else BULKY_FOLDERS)

    def hits(self, reading: Reading) -> Iterator[Hit]:
        """Yield the matches, names first because they cost nothing. The order is fixed, so that pages fit together."""
        for entry in self._in_time():
            if self._name_matches(entry, reading):
                yield Hit(entry)
        if reading.text:
            for entry in self._in_time():
                if self._may_open(entry):
                    yield from self._few(self._hits_in(entry, reading))

    def _walk(self, closed: frozenset[str]) -> list[Entry]:
        # Half of the time is kept for the contents.
        halfway = self._deadline - SECONDS / 2
        found = walk(
            self._root.path,
            self._root.bounds,
            depth=_DEPTH,
            limit=MOST_ENTRIES,
            closed=closed,
            keep=self._keep,
            over=lambda: self._stop.is_set() or time.monotonic() > halfway,
        )
        self.all_found = found.complete
        for entry in found.entries:
            if entry.path in found.unopened:
                bulky = entry.path.name in closed - HISTORY_FOLDERS
                self._omit("ignored" if bulky else "closed", entry.path)
            elif entry.kind == "folder" and len(entry.path.parts) - len(self._root.path.parts) == _DEPTH:
                self._omit("closed", entry.path)
        return [entry for entry in found.entries if entry.kind != "folder" or self._wanted(entry)]

    def _keep(self, entry: Entry) -> bool:
        folder = entry.kind == "folder"
        if not folder and not self._wanted(entry):
            return False
        if self._ignore_files and self._ignore_files.ignores(entry.path, folder=folder):
            self._omit("ignored", entry.path)
            return False
        return True

    def _wanted(self, entry: Entry) -> bool:
        return self._glob is None or self._glob.matches(entry.path.parts[self._top_depth :])

    def _in_time(self) -> Iterator[Entry]:
        for entry in self.entries:
            if self._is_over():
                return
            yield entry

    def _is_over(self) -> bool:
        self.out_of_time |= self._stop.is_set() or time.monotonic() > self._deadline
        return self.out_of_time

    def _name_matches(self, entry: Entry, reading: Reading) -> bool:
        names = entry.path.parts[self._top_depth :]
        if reading.glob and reading.glob.matches(names):
            return True
        if reading.text is None:
            return False
        # A folder's name would otherwise match once more for each file in it.
        by_path = "/" in reading.text.pattern
        return self._find(reading.text, composed("/".join(names) if by_path else names[-1]), 0, entry) is not None

    def _may_open(self, entry: Entry) -> bool:
        if entry.kind == "folder":
            return False
        if entry.kind == "link" or (entry.path != self._root.path and self._root.bounds.has_other_names(entry.path)):
            self._omit("link", entry.path)
        elif "secret" in self._root.concerns or self._root.bounds.is_sensitive(entry.path):
            self._omit("secret", entry.path)
        elif entry.placeholder:
            self._omit("cloud", entry.path)
        else:
            return True
        return False

    def _hits_in(self, entry: Entry, reading: Reading) -> Iterator[Hit]:
        if entry.size > WHOLE_FILE_LIMIT:
            self._omit("large", entry.path)
        elif (text := self._plain(entry)) is None:
            self._omit("binary", entry.path)
        else:
            yield from self._text_hits(entry, text, reading)

    def _plain(self, entry: Entry) -> str | None:
        """Return a file's text, or None if it is not plain text."""
        try:
            text = whole_text(entry.path, WHOLE_FILE_LIMIT)
        except OSError:
            self._omit("unreadable", entry.path)
            return ""
        return text and composed(text)

    def _text_hits(self, entry: Entry, text: str, reading: Reading) -> Iterator[Hit]:
        for line in self._lines(entry, text, reading.text) if reading.text else ():
            yield Hit(entry, line.number, line.marked(text, text[line.first : line.last]))

    def _few(self, hits: Iterator[Hit]) -> Iterator[Hit]:
        """Keep to the first of one file's hits, unless it is the only file."""
        for shown, hit in enumerate(hits):
            if shown == LINES_A_FILE and not self._one_file:
                self._omit("more", hit.entry.path)
                return
            yield hit

    def _lines(self, entry: Entry, text: str, pattern: regex.Pattern[str], *, whole: bool = False) -> Iterator[Line]:
        """Yield the lines in which a match begins. With `whole`, what is shown goes on to the line where it ends."""
        at, number = 0, 1
        while at < len(text) and (found := self._find(pattern, text, at, entry)):
            offset = found.start()
            start = max(at, text.rfind("\n", at, offset) + 1)
            if start == len(text):
                return
            end = _end_of_line(text, max(at, offset))
            shown_end = _end_of_line(text, max(end, found.end() - 1)) if whole else end
            number += text.count("\n", at, start)
            first = start if shown_end - start <= _LINE_CHARACTERS else max(start, offset - _LINE_CHARACTERS // 3)
            yield Line(number, offset, first, min(shown_end, first + _LINE_CHARACTERS))
            at, number = end + 1, number + 1

    def _find(self, pattern: regex.Pattern[str], text: str, at: int, entry: Entry) -> regex.Match[str] | None:
        if self._is_over():
            return None
        try:
            return pattern.search(text, at, concurrent=True, timeout=SECONDS_A_MATCH)
        except (TimeoutError, MemoryError):
            self._omit("slow", entry.path)
            return None

    def _omit(self, omission: Omission, path: Path) -> None:
        paths = self.omitted.setdefault(omission, {})
        if len(paths) < MOST_ENTRIES:
            paths[path] = None


def _end_of_line(text: str, at: int) -> int:
    return found if (found := text.find("\n", at)) >= 0 else len(text)
