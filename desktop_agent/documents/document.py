"""This module defines a document as text, and the limits on reading one."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.text.encoding import decode
from desktop_agent.workspace.text.text_file import plain_endings

Kind = Literal["pdf", "word", "workbook", "slides", "table", "html", "mail", "picture", "text"]

WORD_SUFFIXES = frozenset({".docx", ".docm", ".dotx", ".dotm"})
SLIDE_SUFFIXES = frozenset({".pptx", ".pptm", ".ppsx", ".ppsm", ".potx", ".potm"})
# PowerPoint's .pot is told by its content alone, since most files of that name are texts for translators.
OLDER_SUFFIXES = frozenset({".doc", ".dot", ".ppt", ".pps", ".odt", ".ott", ".odp", ".otp", ".rtf", ".epub"})
WORKBOOK_SUFFIXES = frozenset({".xlsx", ".xlsm", ".xltx", ".xlsb", ".xls", ".ods"})
TABLE_SUFFIXES = frozenset({".csv", ".tsv"})
HTML_SUFFIXES = frozenset({".html", ".htm", ".xhtml"})
# Every suffix here is in lower case.
DOCUMENT_SUFFIXES = (
    WORD_SUFFIXES
    | WORKBOOK_SUFFIXES
    | SLIDE_SUFFIXES
    | OLDER_SUFFIXES
    | TABLE_SUFFIXES
    | HTML_SUFFIXES
    | {".pdf", ".eml", ".msg"}
)
IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".avif", ".ico"})
COMPARED_SUFFIXES = WORD_SUFFIXES | WORKBOOK_SUFFIXES | IMAGE_SUFFIXES | {".pdf", ".pptx"}

LARGEST_FILE = 100_000_000
LARGEST_UNPACKED = 500_000_000
MOST_PAGES = 5_000
# The most text that is read from one document. A note says what was cut.
MOST_CHARACTERS = 20_000_000
# The most that is read from one sheet, unless a span of it is asked for. Later rows are only counted.
MOST_SHEET_CHARACTERS = 5_000_000
MOST_SECONDS = 60
MOST_MEMORY = 2_000_000_000
# How a note on reading that stopped at a limit begins.
CUT = "Only the first"
_MOST_RUNS = 12


class Span(NamedTuple):
    """A span asks for each sheet's lines from `first_line` on, until they hold more than `characters`."""

    first_line: int
    characters: int


@dataclass(frozen=True)
class Section:
    # Such as "page 3", "sheet Budget" or "slide 2". Empty where the format has no such parts.
    location: str
    # Empty for a page without text.
    text: str
    # Such as a sheet's size.
    remark: str = ""
    # It holds a picture that may say more than its text does, as a scanned page would.
    pictured: bool = False
    # Where `text` is only a span of a sheet: the line that it starts with, and how many lines the whole sheet has.
    first_line: int = 1
    total_lines: int = 0
    # A sheet's first line, which gives the letters of its columns.
    letters: str = ""
    # Some or all of `text` was recognised in a picture, so it can have mistakes.
    recognised: bool = False


@dataclass(frozen=True)
class Document:
    kind: Kind
    sections: tuple[Section, ...]
    # Sentences on what is missing or uncertain.
    notes: tuple[str, ...] = ()
    title: str = ""

    @property
    def text(self) -> str:
        return "\n\n".join(section.text for section in self.sections if section.text)


class DocumentError(ToolError):
    """`code` is encrypted, damaged, too_large, unsupported, unreadable or stopped. `cause` completes "because …"."""

    def __init__(self, cause: str, code: str, name: str = "The file") -> None:
        super().__init__(f"{name} cannot be read, because {cause}.", code=code)
        self.cause = cause


def text_of(content: bytes, charset: str = "") -> tuple[str, tuple[str, ...]]:
    """Return a text document's characters with plain line endings, and notes on what is uncertain about them."""
    try:
        text, encoding, has_damage = decode(content, declared=charset)
    except ToolError:
        raise DocumentError("it is neither text nor a known kind of document", "unsupported") from None
    return plain_endings(text), (encoding.doubt,) * encoding.guessed + (encoding.damage,) * has_damage


def encrypted() -> DocumentError:
    return DocumentError("it is encrypted. A copy saved without the password can be read", "encrypted")


def damaged(detail: str) -> DocumentError:
    return DocumentError(f"it is damaged ({detail})", "damaged")


def too_large(cause: str) -> DocumentError:
    return DocumentError(cause, "too_large")


def page_list(numbers: list[int]) -> str:
    """Name pages as in "pages 2, 5", with a dash for each run of pages."""
    # Within a run, each number is equally far from its position in the list.
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    named = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    listed = ", ".join(named[:_MOST_RUNS]) + (" and more" if len(named) > _MOST_RUNS else "")
    return f"page {listed}" if len(numbers) == 1 else f"pages {listed}"
