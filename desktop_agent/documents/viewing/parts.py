"""This module defines what passes between the viewer and the workers that read files for it."""

from typing import NamedTuple

from desktop_agent.documents.document import DocumentError

# A page is drawn in squares of this many pixels, so that zooming in takes no more memory.
TILE = 1536
# The code of the error for a file that changes or goes while it is on show.
OUTDATED = "outdated"


class Version(NamedTuple):
    """A version is a file on the disk, as it was when the viewer took it up."""

    path: str
    size: int
    modified: int


class Tile(NamedTuple):
    page: int
    # The whole page's width in pixels.
    width: int
    column: int = 0
    row: int = 0


class Mark(NamedTuple):
    """A mark is a place on a page, in shares of the page's sides. One with no width is a gap between words."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


class Change(NamedTuple):
    before: list[Mark]
    after: list[Mark]
    # The words that go and those that come, where it is words that change.
    removed: str = ""
    added: str = ""
    # The size of their type in points.
    type_size: float = 0


class Block(NamedTuple):
    """A block is a line, a paragraph or a table's row."""

    # It is "text", "code", "h1" to "h6", "item", "quote", "rule", "row" or "gap". A gap's text counts what is left out.
    kind: str
    # Only a row has several cells. Each is runs of text with their styles, which are words such as "bold added".
    cells: list[list[tuple[str, str]]]
    depth: int = 0
    line: int = 0


def outdated() -> DocumentError:
    return DocumentError("it changed while it was being read", OUTDATED)
