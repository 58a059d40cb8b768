"""This module runs tesseract, from inside a worker."""

import contextlib
import io
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL.Image import Image

from desktop_agent.documents.document import DocumentError

_SURE_FIGURE, SURE_WORD = 88, 70
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3001-\u30ff\u3400-\u9fff\uff01-\uff60]")
# The Greek model often writes the sign for "micro" in place of the letter, which a search would then miss.
_MICRO_IN_GREEK = re.compile("\xb5(?=[\u0370-\u03ff])|(?<=[\u0370-\u03ff])\xb5")
_LONG_MINUS = re.compile(r"^[–—−]+(?=[$€£]?\d)")
_SETTINGS = (
    # It would settle for the first language that reads a word fairly well, and so lose the word's accents.
    *("-c", "stopper_nondict_certainty_base=-1.2", "-c", "stopper_certainty_per_char=0"),
    # It would drop whole lines that have many dots, as Arabic has.
    *("-c", "textord_noise_rejrows=0"),
)


class Word(NamedTuple):
    text: str
    # From 0 to 100.
    confidence: float
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def is_unsure(self) -> bool:
        """A wrong figure does more harm than a wrong word, and has no spelling to give it away."""
        return self.confidence < (_SURE_FIGURE if any(map(str.isdigit, self.text)) else SURE_WORD)

    def scaled(self, scale: float) -> "Word":
        return Word(
            self.text,
            self.confidence,
            *(round(edge * scale) for edge in (self.left, self.top, self.right, self.bottom)),
        )


Line = list[Word]
# These are two of tesseract's ways to divide a page.
ROWS, BLOCKS = 6, 3


def confidence(words: Sequence[Word]) -> float:
    return sum(word.confidence * word.width for word in words) / max(1, sum(word.width for word in words))


def legibility(words: Sequence[Word]) -> float:
    """Return the share of the words' width that was read well, from 0 to 1.

    The wrong language is often sure of single signs, so those count as not read. Figures look alike in all languages,
    and weigh little.
    """
    read = whole = 0.0
    for word in words:
        whole += (weight := word.width * (1 if any(map(str.isalpha, word.text)) else 0.2))
        read += weight * (sum(map(str.isalnum, word.text)) > 1) * min(1, max(0, (word.confidence - 55) / 40))
    return read / max(1, whole)


def run(
    command: list[str], environment: dict[str, str], content: bytes = b"", folder: str | None = None
) -> bytes | None:
    """Return what a program prints, or None if it fails."""
    try:
        done = subprocess.run(
            command,
            input=content,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            # Several pages at once are faster than several threads on one.
            env=environment | {"OMP_THREAD_LIMIT": "1"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError:
        return None
    return None if done.returncode else done.stdout


@dataclass(frozen=True)
class Tesseract:
    program: str
    environment: dict[str, str]
    languages: list[str] = field(default_factory=list)

    def ask(self, *arguments: str, content: bytes = b"") -> str:
        printed = run([self.program, *arguments], self.environment, content)
        if printed is None:
            raise DocumentError("the text recognition program, tesseract, ended with an error", "unreadable")
        return printed.decode("utf-8", "replace")

    def _look_at(self, image: Image, *options: str) -> str:
        image.save(written := io.BytesIO(), "ppm")
        return self.ask("-", "-", "--dpi", "300", *options, content=written.getvalue())

    def orientation(self, image: Image) -> dict[str, str]:
        """Return what tesseract says of the page's turn and script, which is nothing if it sees too few letters."""
        with contextlib.suppress(DocumentError):
            said = self._look_at(image, "--psm", "0", "-l", "osd", "-c", "min_characters_to_try=20")
            return dict(line.split(": ", 1) for line in said.splitlines() if ": " in line)
        return {}

    def lines(self, image: Image, languages: Sequence[str], layout: int = ROWS) -> list[Line]:
        options = ("-l", "+".join(languages), "--psm", str(layout), "-c", "tessedit_create_tsv=1", *_SETTINGS)
        lines: dict[tuple[str, ...], Line] = {}
        for row in self._look_at(image, *options).splitlines():
            cells = row.split("\t")
            if len(cells) == 12 and cells[0] == "5" and cells[11].strip(" \u200e\u200f"):
                left, top, width, height = map(int, cells[6:10])
                text = _MICRO_IN_GREEK.sub("\u03bc", _LONG_MINUS.sub("-", cells[11].strip(" \u200e\u200f")))
                _add(
                    lines.setdefault(tuple(cells[2:5]), []),
                    Word(text, float(cells[10]), left, top, left + width, top + height),
                )
        return list(lines.values())


def _add(line: Line, word: Word) -> None:
    """Add a word to its line. Chinese, Japanese and Thai have no spaces, though tesseract divides them into words."""
    last = line[-1] if line else None
    if not (
        last
        and _UNSPACED.match(last.text[-1])
        and _UNSPACED.match(word.text)
        and word.left - last.right < 1.5 * max(last.height, word.height)
    ):
        line.append(word)
        return
    text = last.text + word.text
    sure = (last.confidence * len(last.text) + word.confidence * len(word.text)) / len(text)
    top, bottom = min(last.top, word.top), max(last.bottom, word.bottom)
    line[-1] = Word(text, sure, last.left, top, max(last.right, word.right), bottom)
