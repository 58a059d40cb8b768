"""A file's text is one string, with a line break after each paragraph, whose every character knows its element."""

import copy
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from lxml import etree

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.package import Element, Package

AUTHOR = "Desktop Agent"
RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
LEVEL = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻₀₁₂₃₄₅₆₇₈₉₊₋", "0123456789+-" * 2)


@dataclass(eq=False)
class Field:
    """This is a field or a link, from its first element to its last."""

    code: str
    first: Element
    last: Element = None
    # The elements that hold its code and its ends, if it is spread over runs.
    marks: list[Element] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return next(iter(self.code.upper().split()), "")

    @property
    def is_worked_out(self) -> bool:
        return self.last is not None and self.kind not in ("HYPERLINK", "FORMTEXT")


@dataclass(eq=False)
class Piece:
    text: str
    node: Element
    # Its run's properties, if it has any.
    look: Element
    fields: tuple[Field, ...] = ()
    # Its look does not suit the words beside it, as with a link, a raised figure or a font of signs.
    is_special: bool = False
    # Something with no text, such as a picture or a footnote's mark, stands just before it.
    follows_object: bool = False
    start: int = 0

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(eq=False)
class Paragraph:
    element: Element
    part: str
    # Such as "a header" or "slide 3".
    place: str
    pieces: list[Piece]
    # It repeats another that read_file shows, as the second copy of a text box does.
    is_copy: bool = False
    start: int = 0
    end: int = 0

    @property
    def usual_look(self) -> Element:
        usual = max((each for each in self.pieces if not each.is_special), key=lambda p: len(p.text), default=None)
        return None if usual is None else usual.look


@dataclass(frozen=True)
class Change:
    start: int
    end: int
    text: str
    # An insertion belongs to the words after it, not to those before it.
    leads: bool = False
    # Its line breaks stay within the paragraph.
    is_soft: bool = False
    # For each line of the text, a paragraph whose style it takes if it is a whole new one.
    models: Sequence[Paragraph | None] = ()


@dataclass(eq=False)
class Row:
    element: Element
    # By column, as read_file shows them. A cell that another one covers has no paragraphs.
    cells: list[list[Paragraph]] = field(default_factory=list)


@dataclass(eq=False)
class Place:
    """This is one place where an edit's `old` stands, and what is to happen there."""

    start: int
    end: int
    changes: list[Change] = field(default_factory=list)
    is_copy: bool = False
    # Each has the row that it goes beside, whether it goes after that, the row that it looks like, and its cells.
    new_rows: list[tuple[Row, bool, Row, list[str]]] = field(default_factory=list)
    gone_rows: list[Row] = field(default_factory=list)


class Text(ABC):
    """Offsets stay those of the file as it was opened, however much has been changed since."""

    paragraph_tag: str
    is_tracked = False

    def __init__(self, package: Package, main: str) -> None:
        self.package, self.main = package, main
        self.roots: dict[str, Element] = {}
        self.notes: dict[str, None] = {}
        self.touched: set[str] = set()
        self.paragraphs = list(self.read())
        if any(root.getroottree().docinfo.doctype for root in self.roots.values()):
            raise ToolError(f"{package.shown} is damaged: its XML has a DOCTYPE, which Office does not allow.")
        at = 0
        for paragraph in self.paragraphs:
            paragraph.start = at
            for piece in paragraph.pieces:
                piece.start, at = at, at + len(piece.text)
            paragraph.end, at = at, at + 1
        self.string = "".join("".join(piece.text for piece in each.pieces) + "\n" for each in self.paragraphs)
        self._starts = [each.start for each in self.paragraphs]

    def within(self, start: int, end: int) -> list[Paragraph]:
        return self.paragraphs[bisect_right(self._starts, start) - 1 : bisect_right(self._starts, end)]

    def at(self, offset: int) -> Paragraph:
        return self.within(offset, offset)[0]

    def words_of(self, paragraph: Paragraph) -> str:
        return self.string[paragraph.start : paragraph.end]

    def pieces(self, start: int, end: int) -> list[Piece]:
        return [p for each in self.within(start, end) for p in each.pieces if p.start < end and p.end > start]

    def is_even(self, start: int, end: int) -> bool:
        """Tell whether this stretch has one look, and nothing but text in it."""
        pieces = self.pieces(start, end)
        looks = {(each.fields, b"" if each.look is None else etree.tostring(each.look)) for each in pieces}
        return len(looks) == 1 and not any(each.follows_object for each in pieces[1:])

    def cut(self, offset: int) -> None:
        pieces = self.at(offset).pieces
        for index, piece in enumerate(pieces):
            if piece.start < offset < piece.end:
                node = self.divide(piece.node, at := offset - piece.start)
                pieces.insert(index + 1, Piece(piece.text[at:], node, piece.look, piece.fields, piece.is_special))
                pieces[index + 1].start, piece.text = offset, piece.text[:at]
                return

    @cached_property
    def labels(self) -> dict[Paragraph, str]:
        """Give what read_file puts before each heading and list item, such as "## 1.2 "."""
        return {paragraph: label for paragraph, label in self.read_labels() if label.strip()}

    @cached_property
    def rows(self) -> list[Row]:
        rows: dict[Element, dict[Element, list[Paragraph]]] = {}
        for paragraph in self.paragraphs:
            holder = next(paragraph.element.iterancestors("{*}tc", "{*}txbxContent"), None)
            if holder is not None and holder.tag.endswith("}tc"):
                rows.setdefault(next(holder.iterancestors("{*}tr")), {}).setdefault(holder, []).append(paragraph)
        return [Row(row, self.columns(row, cells)) for row, cells in rows.items()]

    def content(self) -> bytes:
        for part in self.touched:
            self.package.put(part, self.roots[part])
        return self.package.content()

    @abstractmethod
    def read(self) -> Iterable[Paragraph]:
        """Yield the paragraphs, and keep each part's root in `roots`."""

    @abstractmethod
    def read_labels(self) -> Iterable[tuple[Paragraph, str]]: ...

    @abstractmethod
    def columns(self, row: Element, cells: dict[Element, list[Paragraph]]) -> list[list[Paragraph]]: ...

    @abstractmethod
    def divide(self, node: Element, at: int) -> Element:
        """Cut a piece's element in two, and return the second."""

    @abstractmethod
    def allow(self, pieces: Sequence[Piece], *, removing: bool) -> None:
        """Get ready to change these pieces, or to write beside them. Raise ToolError if that may not be done."""

    @abstractmethod
    def put_spot(self, spot: Element, paragraph: Paragraph, piece: Piece | None, *, after: bool) -> None:
        """Put a marker where new text goes: beside the piece, or in the paragraph if it is empty."""

    @abstractmethod
    def write(self, spot: Element, words: str, look: Element) -> None:
        """Write before the marker. Line breaks stay within the paragraph."""

    @abstractmethod
    def split(self, spot: Element) -> Element:
        """Make and return a paragraph of all that is before the marker, or return None if none can end there."""

    @abstractmethod
    def restyle(self, paragraph: Element, model: Element) -> None: ...

    @abstractmethod
    def delete(self, piece: Piece) -> None: ...

    @abstractmethod
    def drop(self, paragraph: Element) -> None:
        """Remove a paragraph whose text has been deleted, unless it holds something else or its place needs one."""

    @abstractmethod
    def join(self, paragraph: Element) -> None:
        """Make one paragraph of this one and the next."""

    @abstractmethod
    def blank_row(self, model: Element) -> Element:
        """Return a new row like this one, with one empty paragraph in each cell."""

    @abstractmethod
    def remove_row(self, row: Row) -> None: ...


def remove(element: Element) -> None:
    if element is not None and (parent := element.getparent()) is not None:
        parent.remove(element)


def shell(element: Element, *kept: str) -> Element:
    """Copy an element with only these kinds of child."""
    made = element.makeelement(element.tag, element.attrib)
    made.extend(copy.deepcopy(child) for tag in kept for child in element.iterchildren(tag))
    return made


def cannot_join() -> ToolError:
    return ToolError(
        "It would join paragraphs that a table, a box or a section's end keeps apart. Give each its own edit.",
        code="unsupported",
    )
