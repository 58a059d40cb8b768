"""This module inserts and deletes rows, and moves everything that lies on or refers to the rows below them."""

import bisect
import itertools
import re
from collections.abc import Callable
from typing import NoReturn

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.package import Element, tag_of
from .parts.book import Book, Holder
from .parts.references import LAST_COLUMN, LAST_ROW, Area, Reference, areas_of, cell_name, filled, with_references
from .parts.sheet import CELL, DIGITS, Sheet, Table, drop, is_filled

_NOTE_SHAPE = re.compile(rb"<(\w+:)shape[\s>].*?</\1shape>", re.DOTALL)
_RULES = ("conditionalFormatting", "dataValidation")
_MOST_REMOVED = 20_000


class Shift:
    """A shift says where each row of a sheet goes. Its spans are the rows to delete, or to insert as many before."""

    def __init__(self, sheet: Sheet, spans: list[range], *, inserts: bool) -> None:
        self.sheet, self.inserts, self.spans = sheet, inserts, sorted(spans, key=lambda span: span.start)
        self._starts = [span.start for span in self.spans]
        self._counts = [0, *itertools.accumulate(map(len, self.spans))]

    def _count(self, row: int) -> int:
        """Return how many rows come or go up to this one."""
        at = bisect.bisect(self._starts, row)
        return self._counts[at] - (0 if self.inserts or not at else max(0, self.spans[at - 1].stop - 1 - row))

    def row(self, row: int) -> int | None:
        if self.inserts:
            return row + self._count(row)
        return row - count if (count := self._count(row)) == self._count(row - 1) else None

    def nearest(self, row: int) -> int:
        return min(LAST_ROW, row + self._count(row)) if self.inserts else row - self._count(row - 1)

    def area(self, area: Area) -> Area | None:
        top, left, bottom, right = area
        if top == 1 and bottom == LAST_ROW:
            return area
        if bottom < LAST_ROW:
            bottom = self.nearest(bottom) if self.inserts else bottom - self._count(bottom)
        return Area(top, left, bottom, right) if (top := self.nearest(top)) <= bottom else None

    def refuse(self, cause: str) -> NoReturn:
        verb = "inserted" if self.inserts else "deleted"
        raise ToolError(f"The rows cannot be {verb} on {self.sheet.name}, since {cause}", code="would_break")


def shift_rows(book: Book, shift: Shift) -> None:
    sheet = shift.sheet
    _check(shift)
    sheet.unshare(bool)
    if not shift.inserts:
        _remove_rows(book, shift)
    _move_ranges(shift)
    _move_references(book, shift)
    for number in sheet.rows_in(Area(shift.spans[0].start, 1, LAST_ROW, 1)):
        row, new = sheet.rows[number], shift.row(number)
        if new is None or new > LAST_ROW:
            sheet.data.remove(row)
            continue
        row.set("r", text := str(new))
        for cell in row.iterchildren(CELL):
            cell.set("r", cell.get("r").rstrip(DIGITS) + text)
    for formula in sheet.formulas():
        for name in ("ref", "r1", "r2") if formula.get("t") else ():
            if areas := areas_of(formula.get(name)):
                formula.set(
                    name, str(shift.area(areas[0]) or shift.refuse("a what-if table takes its input from them."))
                )
    move_notes(book, sheet, lambda row, _: shift.row(row), shift.nearest)
    _move_drawings(book, shift)
    sheet.forget()
    book.before = {
        (owner, new, column): shown
        for (owner, row, column), shown in book.before.items()
        if (new := shift.row(row) if owner is sheet else row)
    }
    book.touched.append((sheet, Area(shift.spans[0].start, 1, LAST_ROW, LAST_COLUMN)))


def _check(shift: Shift) -> None:
    sheet = shift.sheet
    sheet.require(
        *(("insertRows", "rows cannot be inserted") if shift.inserts else ("deleteRows", "rows cannot be deleted"))
    )
    if sheet.book.related(sheet.book.part, "revisionHeaders"):
        shift.refuse("the workbook is shared with a history of changes, which would no longer fit. Ask the user.")
    if any((shift.row(row) or 0) > LAST_ROW and sheet.filled_columns(row) for row in reversed(sheet.numbers)):
        shift.refuse(f"cells would be pushed past the last row, {LAST_ROW:,}.")
    for what, areas in (("array formula", sheet.arrays.values()), ("pivot table", sheet.pivots)):
        for area in areas:
            new = shift.area(area)
            if new.size != area.size if new else what == "pivot table":
                shift.refuse(f"that would cut through the {what} in {area}. Choose other rows.")
    for table in sheet.tables:
        if not shift.area(table.body) or (table.has_header and not shift.row(table.area.top)):
            shift.refuse(f"the table {table.name} must keep its headings and one row. Set its cells to null instead.")


def _remove_rows(book: Book, shift: Shift) -> None:
    sheet = shift.sheet
    for row in [row for span in shift.spans for row in sheet.rows_in(Area(span.start, 1, span.stop - 1, 1))]:
        for column, cell in sheet.cells(row).items():
            if sheet.forbids("sheet") and book.styles.is_locked(sheet.style(row, column)):
                sheet.require("sheet", f"row {row}, which has locked cells, cannot be deleted")
            if is_filled(cell) and len(book.removed) < _MOST_REMOVED:
                book.removed.append((sheet.name, cell_name(row, column), with_formula(sheet, row, column)))
        sheet.rows[row].clear()


def with_formula(sheet: Sheet, row: int, column: int) -> str:
    """Return a cell as a preview shows it."""
    shown, formula = sheet.shown(row, column), sheet.formula(row, column)
    if formula is None:
        return shown if sheet.cells(row).get(column, {}).get("vm") is None else "[Picture or linked data]"
    return f"{shown} [={re.sub(r'_xl(fn|ws|pm)[.]', '', formula)}]".lstrip()


def _move_references(book: Book, shift: Shift) -> None:
    sheet, names = shift.sheet, [name.casefold() for name in book.names]
    own, first = sheet.name.casefold(), shift.spans[0].start

    def change(formula: str, holder: Holder) -> str:
        def move(name: str, found: Reference) -> str | None:
            if found.area.bottom < first:
                return None
            if ":" in name and "[" not in name:
                ends = sorted(names.index(each) for each in name.casefold().split(":") if each in names)
                if ends and ends[0] <= names.index(own) <= ends[-1] and shift.area(found.area) != found.area:
                    shift.refuse(f"{holder} takes the same cells from all the sheets {name}, and would be wrong.")
            if name.casefold() != own if name else holder.sheet is not sheet:
                return None
            # A relative reference in a name counts from the cell that uses it.
            if holder.what.startswith("the name") and "" in found.marks[::2]:
                return None
            if new := shift.area(found.area):
                return None if new == found.area else found.at(*new)
            if not holder.what.startswith(("the setting", "a link")):
                shift.refuse(f"{holder} uses {found.area} and would show #REF!. Change that first, or empty the cells.")
            return "#REF!"

        if "INDIRECT(" in formula and (holder.sheet is sheet or own in formula.casefold()):
            book.notes.append("Some formulas name cells in text (INDIRECT), which does not follow rows that move.")
        return with_references(formula, move)

    book.rewrite(sheet, change)
    for name in book.defined_names:
        if name.get("name", "").startswith("_xlnm.") and (name.text or "").endswith("!#REF!"):
            drop(name)
    for source in book.pivot_sources():
        if source.get("sheet", "").casefold() == own and (areas := areas_of(source.get("ref"))):
            if not shift.row(areas[0].top):
                shift.refuse("a pivot table takes its headings from them.")
            source.set("ref", str(shift.area(areas[0])))
    if book.has_macros:
        book.notes.append("The macros are unchanged, so any that name rows by number may need a look.")


def _move_ranges(shift: Shift) -> None:
    sheet = shift.sheet
    for table in sheet.tables:
        if table.has_totals and not shift.row(table.area.bottom):
            _drop_totals(shift, table)
        # A column's formula is written for the table's first row.
        _rebase(shift, table.body, list(table.root.iter("{*}calculatedColumnFormula")))
    others = [sheet.book.xml(part) for part in sheet.related("table", "pivotTable", "queryTable")]
    for element in (*sheet.beside_cells("*"), *(each for root in others for each in root.iter("{*}*"))):
        tag = tag_of(element)
        key = "r" if tag in ("cellWatch", "inputCells", "cellSmartTags") else "ref" if element.get("ref") else "sqref"
        if tag == "brk" and tag_of(element.getparent()) == "rowBreaks":
            element.set("id", str(shift.nearest(int(element.get("id", "0")) + 1) - 1))
        elif tag == "pane" and element.get("state", "").startswith("frozen") and element.get("ySplit"):
            _move_pane(shift, element)
        elif tag != "selection" and (areas := areas_of(element.text if tag == "sqref" else element.get(key))):
            owner = element.getparent() if tag == "sqref" else element
            if tag_of(owner) in _RULES:
                _rebase(shift, areas[0], list(owner.iter("{*}formula", "{*}formula1", "{*}formula2", "{*}f")))
            moved = [new for area in areas if (new := shift.area(area)) and (new.size > 1 or tag != "mergeCell")]
            if not moved and tag != "dimension":
                drop(owner)
            elif tag == "sqref":
                element.text = " ".join(map(str, moved))
            elif moved != areas:
                element.set(key, " ".join(map(str, moved)) or "A1")


def _drop_totals(shift: Shift, table: Table) -> None:
    def check(formula: str, holder: Holder) -> str:
        if re.search(rf"\b{re.escape(table.name)}\[+#Totals", formula, re.IGNORECASE) and holder.cell is not None:
            shift.refuse(f"{holder} uses the totals of {table.name} and would show #REF!. Change that first.")
        return formula

    shift.sheet.book.rewrite(shift.sheet, check, needing="[#", word=table.name)
    del table.root.attrib["totalsRowCount"]


def _move_pane(shift: Shift, pane: Element) -> None:
    frozen = shift.area(Area(1, 1, max(1, int(float(pane.get("ySplit")))), 1))
    if not frozen and not pane.get("xSplit"):
        view = pane.getparent()
        view[:] = [each for each in view if tag_of(each) not in ("pane", "selection")]
        return
    pane.set("ySplit", str(rows := frozen.bottom if frozen else 0))
    for corner in areas_of(pane.get("topLeftCell")):
        pane.set("topLeftCell", cell_name(max(rows + 1, min(corner.top, shift.nearest(corner.top))), corner.left))


def _rebase(shift: Shift, area: Area, formulas: list[Element]) -> None:
    """Rewrite formulas that are written for an area's first row, for the first that stays."""
    down = next((row for row in area.rows if shift.row(row)), area.top) - area.top
    for formula in formulas:
        if down and formula.text:
            formula.text = filled(formula.text, down)


def move_notes(
    book: Book, sheet: Sheet, new_row: Callable[[int, int], int | None], nearest: Callable[[int], int] = int
) -> None:
    """Take each comment to its cell's new row, or remove it with its cell. `nearest` places buttons and the like."""
    for part in sheet.related("comments", "threadedComment"):
        for comment in list(book.xml(part).iter("{*}comment", "{*}threadedComment")):
            for area in areas_of(comment.get("ref")):
                if row := new_row(area.top, area.left):
                    comment.set("ref", cell_name(row, area.left))
                else:
                    drop(comment)
                    book.notes.append(f"The comment on {sheet.name}!{area} went with its row.")

    def move(shape: re.Match[bytes]) -> bytes:
        text = shape[0]
        row, column = (re.search(rb"(?<=:%s>)\s*\d+" % name, text) for name in (b"Row", b"Column"))
        place = nearest
        if row and column:
            if not (new := new_row(old := int(row[0]) + 1, int(column[0]) + 1)):
                return b""
            text, place = text[: row.start()] + b"%d" % (new - 1) + text[row.end() :], (new - old).__add__
        if anchor := re.search(rb"(?<=:Anchor>)(\s*\d+\s*,){7}\s*\d+", text):
            numbers = list(map(int, anchor[0].split(b",")))
            moved = [max(0, place(each + 1) - 1) if at in (2, 6) else each for at, each in enumerate(numbers)]
            if moved != numbers:
                text = text[: anchor.start()] + ", ".join(map(str, moved)).encode() + text[anchor.end() :]
        return text

    for part in sheet.related("vmlDrawing"):
        if (new := _NOTE_SHAPE.sub(move, old := book.package.read(part))) != old:
            book.package.put(part, new)


def anchors(book: Book, sheet: Sheet) -> list[Element]:
    """Return what ties each picture, chart and control to its cells."""
    drawings = [book.xml(part) for part in sheet.related("drawing")]
    found = [each for root in drawings for each in root.iter("{*}twoCellAnchor", "{*}oneCellAnchor")]
    return [each for each in (*found, *sheet.beside_cells("anchor")) if each.find("{*}from/{*}row") is not None]


def _move_drawings(book: Book, shift: Shift) -> None:
    for anchor in anchors(book, shift.sheet):
        if anchor.get("editAs") == "absolute":
            continue
        top, *bottom = anchor.findall("*/{*}row")
        down = shift.nearest(int(top.text) + 1) - 1 - int(top.text)
        # It keeps its size, so that a chart beside a list is neither stretched nor squashed to nothing.
        for row in (top, *bottom):
            row.text = str(int(row.text) + down)
