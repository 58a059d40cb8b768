"""This module adds recognised text to documents. Everything here blocks, and raises DocumentError."""

import os
import re
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from threading import Event

from desktop_agent.documents.document import Document, DocumentError, Section, page_list
from desktop_agent.documents.pool import POOL
from desktop_agent.packs.store import Packs
from . import heic
from .cache import Cache
from .packs import TEXT_RECOGNITION

# It follows a word that may be wrong, after a space, so that a search still finds the word.
UNSURE = "[?]"
# One of the pool's workers stays free for other documents.
_AT_ONCE = max(1, min(3, os.cpu_count() or 1))
_TRIM_SECONDS = 60
_OUTDATED = re.compile(r"No page has any text\.|No text on pages? |Text .* was recognised automatically")
_Pages = dict[int, str | DocumentError]


class Recogniser:
    def __init__(self, packs: Packs, cache: Path) -> None:
        self._packs, self._cache = packs, Cache(cache / "recognised-text")
        self._next_trim = 0.0

    def is_ready(self) -> bool:
        return self._packs.program(TEXT_RECOGNITION, "tesseract") is not None

    def decoded(self, content: bytes, name: str, stop: Event | None) -> bytes:
        """Return a HEIC photo as a JPEG, and any other picture as it is."""
        return heic.decoded(content, name, self._packs, stop) if heic.is_heic(content) else content

    def forget(self) -> None:
        """Delete all the text that was kept from earlier scans."""
        self._cache.empty()

    def completed(
        self,
        document: Document,
        source: Path | bytes,
        name: str,
        stop: Event | None,
        indexes: Collection[int] | None = None,
    ) -> Document:
        """Add the text in a PDF's pictured pages: all of them, or those at these indexes."""
        wanted = [
            index
            for index, section in enumerate(document.sections)
            if section.pictured and (indexes is None or index in indexes)
        ]
        if document.kind != "pdf" or not wanted:
            return document
        self._program(name)
        digest = POOL.ask("scans.jobs:digest_of", source, name, {}, stop)
        return _joined(document, self._pages("scans.jobs:read_page", source, name, digest, wanted, stop))

    def read_picture(self, source: Path | bytes, name: str, stop: Event | None) -> Document:
        """Read the text in a picture file. Each page of a TIFF is a section."""
        self._program(name)
        digest, count, is_heic = POOL.ask("scans.jobs:survey", source, name, {}, stop)
        pages = self._pages("scans.jobs:read_frame", source, name, digest, list(range(count)), stop, is_heic)
        if all(isinstance(page, DocumentError) for page in pages.values()):
            raise next(page for page in pages.values() if isinstance(page, DocumentError))
        sections = (Section(f"page {index + 1}" if count > 1 else "", "", pictured=True) for index in range(count))
        return _joined(Document("picture", tuple(sections)), pages)

    def _program(self, name: str) -> Path:
        if program := self._packs.program(TEXT_RECOGNITION, "tesseract"):
            return program
        cause = (
            f"its text is in a picture. The “{TEXT_RECOGNITION.title}” extra under Settings → Extras reads such text"
        )
        raise DocumentError(cause, "unsupported", name)

    def _pages(
        self,
        job: str,
        source: Path | bytes,
        name: str,
        digest: str,
        indexes: list[int],
        stop: Event | None,
        is_heic: bool = False,
    ) -> _Pages:
        """Give each page's text, or the reason why it has none, from the cache or else from a worker."""
        program, environment = self._program(name), self._packs.environment()
        folder = self._packs.folder_of(TEXT_RECOGNITION)
        if folder and (models := [*folder.glob("share/tessdata"), *folder.glob("Library/share/tessdata")]):
            # The program looks where it was first unpacked, or where the user's own copy keeps its languages.
            environment = environment | {"TESSDATA_PREFIX": str(models[0])}
        tesseract = {"program": str(program), "environment": environment}
        recogniser, tesseract["languages"] = POOL.ask("scans.jobs:identify", b"", name, tesseract, stop)

        def page(index: int) -> str | DocumentError:
            if (text := self._cache.get(digest, index, recogniser)) is not None:
                return text
            try:
                options = {"index": index, "digest": digest, "tesseract": tesseract}
                if is_heic:
                    photo = heic.decoded(_content(source, name), name, self._packs, stop)
                    text = str(POOL.ask(job, photo, name, options | {"digest": ""}, stop))
                else:
                    text = str(POOL.ask(job, source, name, options, stop))
            except DocumentError as error:
                if error.code == "stopped":
                    raise
                return error
            self._cache.put(digest, index, recogniser, text)
            return text

        try:
            with ThreadPoolExecutor(_AT_ONCE, "text recognition") as threads:
                return dict(zip(indexes, threads.map(page, indexes), strict=True))
        finally:
            if time.monotonic() > self._next_trim:
                self._next_trim = time.monotonic() + _TRIM_SECONDS
                self._cache.trim()


def _content(source: Path | bytes, name: str) -> bytes:
    try:
        return source if isinstance(source, bytes) else source.read_bytes()
    except OSError as error:
        raise DocumentError(f"it cannot be opened: {error.strerror}", "unreadable", name) from error


def _joined(document: Document, pages: _Pages) -> Document:
    """Put the recognised text after each page's own, and bring the notes up to date."""
    sections = list(document.sections)
    failed: dict[str, list[int]] = {}
    for index, page in pages.items():
        if isinstance(page, DocumentError):
            failed.setdefault(page.cause, []).append(index + 1)
        elif not sections[index].text.endswith(page):
            own = sections[index].text
            text = f"{own}\n[Also on this page, recognised automatically:]\n{page}" if own else page
            sections[index] = replace(sections[index], text=text, recognised=True)

    def where(numbers: list[int]) -> str:
        return f"on {page_list(numbers)}" if sections[0].location else "in the picture"

    notes = []
    if recognised := [number for number, section in enumerate(sections, 1) if section.recognised]:
        marks = any(UNSURE in sections[number - 1].text for number in recognised)
        notes.append(
            f"Text {where(recognised)} was recognised automatically, and can have mistakes and gaps."
            + f" {UNSURE} follows each word or figure that is unsure." * marks
        )
    notes += [note for note in document.notes if not _OUTDATED.match(note)]
    notes += [f"Text recognition failed {where(numbers)}, because {cause}." for cause, numbers in failed.items()]
    if blank := [index + 1 for index, page in pages.items() if page == "" and not sections[index].text]:
        notes.append(f"Text recognition found no text that it could read {where(blank)}.")
    if empty := [index + 1 for index, section in enumerate(sections) if not section.text and index not in pages]:
        notes.append(f"No text on {page_list(empty)}: scanned or blank.")
    return replace(document, sections=tuple(sections), notes=tuple(dict.fromkeys(notes)))
