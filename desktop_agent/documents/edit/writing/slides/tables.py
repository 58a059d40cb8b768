"""This module measures a table's rows and draws some of them on a slide."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pptx.util import Pt

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.writing.blocks import Paragraph, Table
from desktop_agent.documents.edit.writing.languages import Languages
from desktop_agent.documents.edit.writing.measuring import fitted_columns, line_starts
from .design import element, fill
from .text import runs

_SIDE, _ABOVE = 9, 6
# Office's "No Style, No Grid". The lines and fills are the cells' own, since few other programs know Office's styles.
_BARE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"


class SlideTable:
    def __init__(self, table: Table, width: float, largest: float, caution: float) -> None:
        if any(span.picture for row in table.rows for cell in row for span in cell.spans):
            raise ToolError("A table on a slide cannot hold pictures. Put them outside the table.")
        sizes = tuple(size for size in (18, 16, 14, 12, 11, 10, 9) if size <= largest)
        self._table, (self._widths, self._size) = table, fitted_columns(table, width, sizes, 2 * _SIDE)
        self._heights = [self._height(row, caution) for row in table.rows]
        self.body = range(table.has_header, len(table.rows))

    def height(self, rows: Sequence[int]) -> float:
        return self._heights[0] * self._table.has_header + sum(self._heights[row] for row in rows)

    def pages(self, first_room: float, room: float) -> list[list[int]]:
        """Divide the rows among slides, leaving none alone on the last."""
        pages: list[list[int]] = [[]]
        for row in self.body:
            if self.height([row]) > room:
                raise ToolError(f"Row {row + 1} of a table is too tall for a slide. Shorten it, or use fewer columns.")
            if self.height([*pages[-1], row]) > (room if pages[1:] else first_room):
                pages.append([])
            pages[-1].append(row)
        if (
            pages[1:]
            and len(pages[-1]) == 1
            and len(pages[-2]) > 3
            and self.height([pages[-2][-1], *pages[-1]]) <= room
        ):
            pages[-1].insert(0, pages[-2].pop())
        return pages

    def draw(self, slide: Any, rows: Sequence[int], left: float, top: float, languages: Languages) -> Any:
        table, numbers = self._table, [0] * self._table.has_header + [*rows]
        shape = slide.shapes.add_table(
            len(numbers), len(self._widths), Pt(left), Pt(top), Pt(sum(self._widths)), Pt(self.height(rows))
        )
        drawn = shape.table._tbl
        marks = ' rtl="1"' * table.leftward + ' firstRow="1"' * table.has_header
        drawn.replace(drawn.tblPr, element(f"<a:tblPr{marks}><a:tableStyleId>{_BARE}</a:tableStyleId></a:tblPr>"))
        for column, width in zip(drawn.tblGrid, self._widths, strict=True):
            column.w = Pt(width)
        for row, number in zip(drawn.tr_lst, numbers, strict=True):
            row.h = Pt(self._heights[number])
            cells = zip(table.rows[number], table.alignments, strict=True)
            row[:] = [element(self._cell(cell, alignment, number, languages, slide.part)) for cell, alignment in cells]
        return shape

    def _height(self, row: list[Paragraph], caution: float) -> float:
        rooms = ((width - 2 * _SIDE) / self._size / caution for width in self._widths)
        lines = max(len(line_starts(cell, room)) for cell, room in zip(row, rooms, strict=True))
        is_latin = all(max(cell.text, default="") < "\u0590" for cell in row)
        return 2 * _ABOVE + lines * self._size * (1.25 if is_latin else 1.45)

    def _cell(self, cell: Paragraph, alignment: str, number: int, languages: Languages, part: Any) -> str:
        table = self._table
        is_header, is_total = table.has_header and not number, table.has_total and number == len(table.rows) - 1
        side = "ctr" if alignment == "center" else "r" if alignment == "right" or table.leftward else "l"
        cell = replace(cell, spans=[replace(span, bold=span.bold or is_header) for span in cell.spans])
        text = runs(cell, languages, part, self._size, fill("bg1" if is_header else "tx1"))
        line = fill("bg1", '<a:lumMod val="80000"/>')
        lines = "".join(f'<a:ln{edge} w="0"><a:noFill/></a:ln{edge}>' for edge in "LR")
        lines += "".join(f'<a:ln{edge} w="9525">{line}</a:ln{edge}>' for edge in "TB")
        ground = fill("tx2") if is_header else fill("bg1", '<a:lumMod val="95000"/>') if is_total else "<a:noFill/>"
        return (
            f"<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>"
            f'<a:p><a:pPr algn="{side}" rtl="{cell.leftward:d}"/>{text}</a:p></a:txBody>'
            f'<a:tcPr marL="{Pt(_SIDE)}" marR="{Pt(_SIDE)}" marT="{Pt(_ABOVE)}" marB="{Pt(_ABOVE)}" anchor="ctr">'
            f"{lines}{ground}</a:tcPr></a:tc>"
        )
