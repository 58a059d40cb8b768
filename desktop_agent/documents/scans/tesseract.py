"""This module runs tesseract, from inside a worker."""

import io
import subprocess
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL.Image import Image

from desktop_agent.documents.document import DocumentError


class Word(NamedTuple):
    text: str
    # From 0 to 100.
    confidence: float
    left: int
    top: int
    right: int
    bottom: int


Line = list[Word]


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

    def lines(self, image: Image, language: str, layout: int = 6) -> list[Line]:
        image.save(written := io.BytesIO(), "ppm")
        options = ("-l", language, "--psm", str(layout), "--dpi", "300", "-c", "tessedit_create_tsv=1")
        lines: dict[tuple[str, ...], Line] = {}
        for row in self.ask("-", "-", *options, content=written.getvalue()).splitlines():
            cells = row.split("\t")
            if len(cells) == 12 and cells[0] == "5" and cells[11].strip():
                left, top, width, height = map(int, cells[6:10])
                word = Word(cells[11].strip(), float(cells[10]), left, top, left + width, top + height)
                lines.setdefault(tuple(cells[2:5]), []).append(word)
        return list(lines.values())
