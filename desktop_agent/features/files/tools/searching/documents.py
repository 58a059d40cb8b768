"""This module extends a search from plain text to documents, their attachments, and the text in scans and pictures."""

import html
import re
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from desktop_agent.core.base.masking import SURROUNDINGS, with_cut_secrets_masked
from desktop_agent.core.base.wording import printable
from desktop_agent.documents.document import DOCUMENT_SUFFIXES, HTML_SUFFIXES, TABLE_SUFFIXES, DocumentError
from desktop_agent.documents.scans.heic import HEIC_SUFFIXES
from desktop_agent.features.files.tools.reading.request import WITHIN
from desktop_agent.workspace.files.reading import WHOLE_FILE_LIMIT
from desktop_agent.workspace.paths.judging import Target
from desktop_agent.workspace.search.patterns import Glob, Reading, composed
from desktop_agent.workspace.search.searching import Hit, Line, Search
from desktop_agent.workspace.search.walking import Entry
from .shelf import Job, Readers
from .texts import PICTURE_SUFFIXES, Gap, Text, recognised, texts_of

if TYPE_CHECKING:
    from desktop_agent.documents.scans.recognition import Recogniser

# How long a search waits for documents and for recognition: while it has found nothing, and once it has something.
DOCUMENT_SECONDS = (15.0, 6.0)
SCAN_SECONDS = (8.0, 1.0)
# More pictures than this are probably photos, which are not worth the longer wait.
_AN_ALBUM = 100
# These are searched as the text that they are, unless they are too long for that or are no text.
_MOSTLY_TEXT = TABLE_SUFFIXES | HTML_SUFFIXES | {".msg", ".dot"}
_TAG = re.compile(r"<[^<>]*>")
_ROW_NUMBER = re.compile(r"^\| \d+ (?=\|)", re.MULTILINE)
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_KEY_LINE = re.compile(r"[A-Za-z0-9+/]{16}")
# From this line of a page on, it may not be among the first that read_file shows.
_FAR_DOWN = 50

Left = Gap | Literal["late", "scans", "late scans"]


class _Scan(NamedTuple):
    entry: Entry
    attachment: str
    # None for a picture file.
    page: int | None


class DocumentSearch(Search):
    def __init__(
        self,
        root: Target,
        glob: Glob | None,
        include_ignored: bool,
        stop: threading.Event,
        recogniser: "Recogniser | None",
    ) -> None:
        super().__init__(root, glob, include_ignored, stop)
        # The files and attachments that were not searched whole, by the reason.
        self.left: dict[Left, dict[tuple[Path, str], None]] = {}
        self._recogniser = recogniser
        self._readers, self._recognisers = Readers(stop), Readers(stop)
        self._documents: list[Entry] = []
        self._scans: dict[_Scan, None] = {}
        self._pages_hit: set[tuple[Path, str, str]] = set()

    def hits(self, reading: Reading) -> Iterator[Hit]:
        """Yield the cheapest matches first. Scans follow only if there were any, so other readings get their turn."""
        self._documents = []
        named = found = False
        for hit in super().hits(reading):
            named, found = True, found or bool(hit.line)
            yield hit
        for hit in self._document_hits(reading, self._seconds(DOCUMENT_SECONDS, found)):
            found = True
            yield hit
        if named or found:
            yield from self.scan_hits(reading, found)

    def scan_hits(self, reading: Reading, found: bool = False) -> Iterator[Hit]:
        """Yield the matches in the scans and pictures that `hits` came across."""
        if not reading.text or not self._scans:
            return
        if not (self._recogniser and self._recogniser.is_ready()):
            self.left["scans"] = {(scan.entry.path, scan.attachment): None for scan in self._scans}
            return
        self.left.pop("late scans", None)
        pages = [scan for scan in self._scans if scan.page is not None]
        yield from self._recognised_hits(self._recogniser, pages, reading, self._seconds(SCAN_SECONDS, found))
        pictures = [scan for scan in self._scans if scan.page is None]
        # HEIC comes last, since it fails each time where there is no decoder.
        pictures.sort(key=lambda scan: scan.entry.path.suffix.lower() in HEIC_SUFFIXES)
        seconds = self._seconds(SCAN_SECONDS, found or len(pictures) > _AN_ALBUM)
        yield from self._recognised_hits(self._recogniser, pictures, reading, seconds)

    def _recognised_hits(
        self, recogniser: "Recogniser", scans: list[_Scan], reading: Reading, seconds: float
    ) -> Iterator[Hit]:
        jobs = [
            Job((_stamp(entry), name, page), partial(recognised, recogniser, entry.path, name, page))
            for entry, name, page in scans
        ]
        results = self._results(self._recognisers, jobs, seconds)
        for entry, group in groupby(zip(scans, results, strict=False), lambda pair: pair[0].entry):
            texts = [text for scan, text in group if self._is_read(text, entry, scan.attachment, "late scans")]
            yield from self._few(chain.from_iterable(self._hits_in_text(entry, each, reading, True) for each in texts))

    def close(self) -> None:
        self._readers.close()
        self._recognisers.close()

    def _seconds(self, limits: tuple[float, float], briefly: bool) -> float:
        return limits[briefly and not (self._one_file or self._glob)]

    def _hits_in(self, entry: Entry, reading: Reading) -> Iterator[Hit]:
        suffix = entry.path.suffix.lower()
        if entry.kind != "file" or suffix not in DOCUMENT_SUFFIXES | PICTURE_SUFFIXES:
            yield from super()._hits_in(entry, reading)
        elif suffix in PICTURE_SUFFIXES:
            self._scans[_Scan(entry, "", None)] = None
        elif suffix not in _MOSTLY_TEXT or entry.size > WHOLE_FILE_LIMIT or (text := self._plain(entry)) is None:
            self._documents.append(entry)
        elif first := next(hits := self._text_hits(entry, text, reading), None):
            yield from chain([first], hits)
        elif suffix in HTML_SUFFIXES and reading.loose:
            # Tags and entities can hide a phrase. This look spares parsing the pages that do not hold it.
            shown = composed(html.unescape(f"{_TAG.sub('', text)}\n{_TAG.sub(' ', text)}"))
            self._documents += [entry] if self._find(reading.loose, shown, 0, entry) else []

    def _document_hits(self, reading: Reading, seconds: float) -> Iterator[Hit]:
        jobs = [Job(_stamp(entry), partial(texts_of, entry.path)) for entry in self._documents]
        if jobs:
            self.left.pop("late", None)
        for entry, texts in zip(self._documents, self._results(self._readers, jobs, seconds), strict=False):
            if self._is_read(texts, entry, "", "late"):
                for text in texts:
                    self._scans |= {_Scan(entry, text["attachment"], page): None for page in text["scans"]}
                yield from self._few(chain.from_iterable(self._hits_in_text(entry, each, reading) for each in texts))

    def _results(self, readers: Readers, jobs: Sequence[Job], seconds: float) -> Iterator[Any]:
        waited = readers.waited
        for result in readers.results(jobs, seconds):
            # Waiting has its own limit, and must not cost another reading of the pattern its time.
            self._deadline, waited = self._deadline + readers.waited - waited, readers.waited
            if self._is_over():
                return
            yield result

    def _is_read(self, result: object, entry: Entry, attachment: str, late: Left) -> bool:
        if result is None or isinstance(result, DocumentError):
            self._leave(late if result is None else "unreadable", entry, attachment)
            return False
        return True

    def _leave(self, reason: Left, entry: Entry, attachment: str) -> None:
        self.left.setdefault(reason, {})[entry.path, attachment] = None

    def _hits_in_text(self, entry: Entry, text: Text, reading: Reading, is_scan: bool = False) -> Iterator[Hit]:
        attachment, pattern = text["attachment"], reading.loose or reading.text
        assert pattern
        if "gap" in text:
            self._leave(text["gap"], entry, attachment)
        for location, content, letters in text["sections"]:
            # A page's picture can repeat its own text.
            if is_scan and (entry.path, attachment, location) in self._pages_hit:
                continue
            # A sheet's letters and row numbers are not part of what it says.
            searched = _ROW_NUMBER.sub("", content.removeprefix(letters)) if letters else content
            rows = content.split("\n") if letters else []
            for line in self._lines(entry, searched, pattern, whole=True):
                self._pages_hit.update([] if is_scan else [(entry.path, attachment, location)])
                cell = _cell(letters, rows[line.number - 1], searched, line) if letters else ""
                place = _place(entry, attachment, location, cell, line.number, is_scan)
                yield Hit(entry, line.number, _shown(searched, line), place)


def _stamp(entry: Entry) -> tuple[object, ...]:
    """Return what changes with a file's content, even where a copy keeps the time of the original."""
    try:
        return entry.path, entry.size, entry.modified, entry.path.lstat().st_ctime_ns
    except OSError:
        return (entry.path,)


def _cell(letters: str, row: str, searched: str, line: Line) -> str:
    if not (number := _ROW_NUMBER.match(row)):
        return ""
    start = searched.rfind("\n", 0, line.match) + 1
    columns = letters.strip("| ").split(" | ")[1:]
    index = max(1, len(_CELL_EDGE.findall(searched, start, line.match + 1)))
    return f"cell {columns[min(index, len(columns)) - 1]}{number[0].strip('| ')}"


def _place(entry: Entry, attachment: str, location: str, cell: str, line: int, is_scan: bool) -> str:
    """Say where a line is, and then which arguments make read_file show it."""
    is_page = entry.path.suffix.lower() in HTML_SUFFIXES
    part = WITHIN.join(filter(None, (attachment, "text" if is_page else location.partition(" ")[2])))
    arguments = [f'part="{part}"'] if part else []
    if not is_scan and (line >= _FAR_DOWN or not (location or part)):
        arguments.append(f"start_line={line}")
    words = filter(None, ("attachment" * bool(attachment), location, cell, "recognised text" * is_scan))
    return printable("; ".join(filter(None, (", ".join(words), ", ".join(arguments)))))


def _shown(text: str, line: Line) -> str:
    piece = text[line.first : line.last]
    # A line that was cut, or one from the middle of a private key, shows too little for a secret to be recognised.
    if line.marked(text, piece) != piece or "\n" in piece or _KEY_LINE.search(piece):
        before, after = text[max(0, line.first - SURROUNDINGS) : line.first], text[line.last : line.last + SURROUNDINGS]
        piece = with_cut_secrets_masked(before, piece, after)
    return line.marked(text, piece.replace("\n", " "))
