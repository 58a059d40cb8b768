"""A writer puts blocks into a text document. It never reads markup, so the document can load nothing."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QFont,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextOption,
    QTextTable,
    QTextTableCellFormat,
    QTextTableFormat,
)

from desktop_agent.documents.viewing.parts import Block
from desktop_agent.ui_kit.style.theme import colour, font
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.text.language import trn

_HEADINGS = {"h1": Type.TITLE, "h2": Type.HEADING, "h3": Type.SUBHEADING}
_FATES = {"added": ("success", "success_wash"), "removed": ("danger", "danger_wash")}
_INDENT = 24
_DEEPEST = 6


class Writer:
    def __init__(self, document: QTextDocument, *, is_formatted: bool, line: int) -> None:
        """Start on an empty document. `line` is the line of the file to find."""
        self._cursor, self._is_formatted, self._line = QTextCursor(document), is_formatted, line
        self._inks: dict[tuple[str, str], QTextCharFormat] = {}
        self._is_fresh, self._was_changed = True, False
        self._widths: list[QTextLength] = []
        self._last_kind = ""
        self._last_table: QTextTable | None = None
        document.setIndentWidth(_INDENT)
        # These are positions in the document.
        self.changes: list[int] = []
        self.found: int | None = None
        self.has_passed_line = False

    def write(self, blocks: list[Block]) -> None:
        self._cursor.beginEditBlock()
        for columns, run in groupby(
            blocks, lambda block: self._is_formatted * (block.kind == "row") * len(block.cells)
        ):
            if columns:
                self._table(list(run))
            else:
                for block in run:
                    self._paragraph(block)
        self._cursor.endEditBlock()

    def _paragraph(self, block: Block) -> None:
        shape = self._shape(block) if self._is_formatted else QTextBlockFormat()
        if self._last_table:
            # Qt ignores the upper margin of a paragraph that follows a table.
            frame = self._last_table.format()
            frame.setBottomMargin(Space.APART)
            self._last_table.setFormat(frame)
            self._last_table = None
        if self._is_fresh:
            self._cursor.setBlockFormat(shape)
        else:
            self._cursor.insertBlock(shape, QTextCharFormat())
        self._is_fresh, self._widths = False, []
        self._note(block)
        if block.kind == "gap":
            count = int(block.cells[0][0][0])
            words = trn("{n} line stays the same", "{n} lines stay the same", count)
            self._runs("text", [(f"⋯  {words}  ⋯", "muted italic")])
            return
        for number, cell in enumerate(block.cells):
            self._runs(block.kind, [("  |  ", "muted")] * bool(number) + cell)

    def _table(self, rows: list[Block]) -> None:
        columns = range(len(rows[0].cells))
        # A long table comes in several batches, which share the widths of the first.
        if len(self._widths) != len(columns):
            lengths = [max(sum(len(text) for text, _ in row.cells[at]) for row in rows) for at in columns]
            shares = [min(length, 40) + 5 for length in lengths]
            self._widths = [QTextLength(QTextLength.Type.PercentageLength, 100 * s / sum(shares)) for s in shares]
        frame, lined = QTextTableFormat(), QTextTableCellFormat()
        frame.setTopMargin(0 if self._last_kind == "row" else Space.NEAR)
        frame.setBorder(0)
        frame.setBorderCollapse(True)
        frame.setCellSpacing(0)
        frame.setColumnWidthConstraints(self._widths)
        lined.setPadding(Space.TIGHT + 1)
        lined.setBottomBorder(1)
        lined.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        lined.setBottomBorderBrush(colour("outline"))
        table = self._last_table = self._cursor.insertTable(len(rows), len(columns), frame)
        for down, row in enumerate(rows):
            for across, runs in enumerate(row.cells):
                (cell := table.cellAt(down, across)).setFormat(lined)
                self._cursor.setPosition(cell.firstPosition())
                if not across:
                    self._note(row)
                self._runs("text", runs)
        self._cursor.movePosition(QTextCursor.MoveOperation.End)
        self._is_fresh = True

    def _note(self, block: Block) -> None:
        if block.line > self._line:
            self.has_passed_line = True
        elif block.line and not self.has_passed_line:
            self.found, self.has_passed_line = self._cursor.position(), block.line == self._line
        is_changed = any(style.endswith(("added", "removed")) for cell in block.cells for _, style in cell)
        if is_changed and not self._was_changed:
            self.changes.append(self._cursor.position())
        self._was_changed, self._last_kind = is_changed, block.kind

    def _runs(self, kind: str, runs: list[tuple[str, str]]) -> None:
        last = ""
        for text, style in runs:
            # A struck 1 beside a new 5 would read as 15.
            if last.endswith("removed") and style.endswith("added") and not text[:1].isspace():
                self._cursor.insertText(" ", QTextCharFormat())
            last = style
            if (kind, style) not in self._inks:
                self._inks[kind, style] = self._ink(kind, style.split())
            self._cursor.insertText(text.replace("\n", "\u2028"), self._inks[kind, style])

    def _shape(self, block: Block) -> QTextBlockFormat:
        shape = QTextBlockFormat()
        shape.setIndent(min(block.depth, _DEEPEST))
        # Lines of code and the items of a list stand close, but apart from what comes before them.
        is_next = block.kind == self._last_kind
        if block.kind == "code":
            shape.setTopMargin(0 if is_next else Space.NEAR)
            shape.setBackground(colour("panel"))
            shape.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            return shape
        is_heading = block.kind.startswith("h")
        shape.setTopMargin(
            Space.GROUP if is_heading else Space.HAIR if is_next and block.kind == "item" else Space.NEAR
        )
        shape.setBottomMargin(Space.HAIR if block.kind == "item" else Space.NEAR)
        if block.kind == "item":
            shape.setTextIndent(-_INDENT)
            shape.setTabPositions([QTextOption.Tab(_INDENT, QTextOption.TabType.LeftTab)])
        elif block.kind == "rule":
            whole = QTextLength(QTextLength.Type.PercentageLength, 100)
            shape.setProperty(QTextFormat.Property.BlockTrailingHorizontalRulerWidth, whole)
        return shape

    def _ink(self, kind: str, styles: list[str]) -> QTextCharFormat:
        ink = QTextCharFormat()
        if kind.startswith("h"):
            ink.setFont(font(_HEADINGS.get(kind, 1), bold=True))
        elif kind == "code" or "fixed" in styles:
            ink.setFont(font(Type.SMALL, fixed=True))
        if "bold" in styles:
            ink.setFontWeight(QFont.Weight.DemiBold)
        ink.setFontItalic("italic" in styles)
        ink.setFontStrikeOut("struck" in styles or "removed" in styles)
        # Colour alone must not tell what is new.
        ink.setFontUnderline("added" in styles)
        if kind == "quote" or "muted" in styles:
            ink.setForeground(colour("muted"))
        for style in styles:
            if style in _FATES:
                ink.setForeground(colour(_FATES[style][0]))
                ink.setBackground(colour(_FATES[style][1]))
            elif style.startswith("tint:"):
                ink.setForeground(colour(style.removeprefix("tint:")))
        return ink
