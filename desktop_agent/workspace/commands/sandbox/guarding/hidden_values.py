"""This module masks the passwords of hidden files, which a command can still find in Git's history or in a copy."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from desktop_agent.core.base.masking import MASK
from desktop_agent.workspace.paths.systems import is_placeholder, kind_of, read_start

MOST_FILES = 200
MOST_BYTES = 64_000
MOST_VALUES = 2_000

_SETTING = re.compile(
    r"""(?P<name>(?:pass(?:word|wd|phrase)?|pwd|secret|token|key|key_base|salt)["']?[ \t]{0,40}[:=][ \t]{0,40}["']?)"""
    r"""(?P<value>(?<=")[^"\r\n]+|(?<=')[^'\r\n]+|[^\s"'](?:(?![ \t]+#)[^\r\n])*)""",
    re.IGNORECASE,
)
_NO_PASSWORD = re.compile(r"(?:true|false|null|none|[{\[|>]|(?:\$\{|~?/|\.\.?/).*),?", re.IGNORECASE)
_WORD = re.compile(r"""[^\s"',;:=]{8,}""")
_WORDS_OR_NUMBER = re.compile(r"(?:[^\W\d]|[ .-])+|\d+")
_LOOKS_MADE_UP = re.compile(r"(?=.*\d)(?:(?=.*[a-z])(?=.*[A-Z])[^./\\]+|(?=.*[A-Za-z])[A-Za-z0-9]{20,})")


class HiddenValues:
    def __init__(self, hidden: Iterable[Path] = ()) -> None:
        """Read the hidden files, shallowest first. This blocks."""
        files = islice(_files(sorted(hidden, key=lambda path: len(path.parts))), MOST_FILES)
        found = dict(islice((pair for path in files for pair in _replacements(_text(path))), MOST_VALUES))
        # The longest go first, since one value may be part of another.
        self._replacements = sorted(found.items(), key=lambda pair: -len(pair[0]))

    def masked(self, text: str) -> str:
        for real, shown in self._replacements:
            text = text.replace(real, shown)
        return text


def _replacements(text: str) -> Iterator[tuple[str, str]]:
    for setting in _SETTING.finditer(text):
        if not (value := setting["value"].rstrip()) or _NO_PASSWORD.fullmatch(value):
            continue
        if len(value) >= 8 and not _WORDS_OR_NUMBER.fullmatch(value):
            yield value, MASK
        else:
            # A password such as "postgres" is an ordinary word anywhere but after its name.
            yield setting["name"] + value, setting["name"] + MASK
    yield from ((word, MASK) for word in _WORD.findall(text) if len(word) <= 200 and _LOOKS_MADE_UP.fullmatch(word))


def _files(paths: list[Path]) -> Iterator[Path]:
    # A shell's history is full of the names of files and commits.
    yield from (path for path in paths if not os.path.isdir(path) and "history" not in path.name.casefold())  # noqa: PTH112
    for path in paths:
        yield from (Path(folder, name) for folder, _, names in islice(os.walk(path), MOST_FILES) for name in names)


def _text(path: Path) -> str:
    with contextlib.suppress(OSError):
        if kind_of(status := path.lstat()) == "file" and not is_placeholder(status):
            content = read_start(path, MOST_BYTES)
            # Private keys are masked by their shape.
            if b"\0" not in content and not content.startswith(b"-----BEGIN"):
                return content.decode(errors="replace")
    return ""
