"""This module reads .xls sheets. xlrd gives the cells, and what is drawn on them is read here."""

import io
import struct
from collections.abc import Iterator
from typing import Any

import xlrd

from desktop_agent.documents.formats.sheets.grid import area_name, cell_name
from desktop_agent.documents.formats.sheets.number_formats import NumberFormat, number_format
from desktop_agent.documents.formats.sheets.sheet import (
    COUNTED,
    Blank,
    Cell,
    Drawn,
    Sheet,
    cell_of,
    marked_text,
    saved_values,
)

_BEGIN, _END, _PASSWORD, _SHEET, _OTHER_BOOK, _FORMAT = 0x809, 0x0A, 0x2F, 0x85, 0x1AE, 0x41E
_DRAWING, _OBJECT, _TEXT, _MORE, _NOTE, _TEXTS = 0xEC, 0x5D, 0x1B6, 0x3C, 0x1C, 0xFC
# xlrd can fail on records of these kinds. Those given by number are not needed: names and what they refer to,
# conditional formats, the last author, named styles and the palette.
_WITHHELD = {_DRAWING, _OBJECT, _TEXT, _NOTE, _OTHER_BOOK, 0x17, 0x18, 0x23, 0x1B0, 0x1B1, 0x5C, 0x293, 0x92}
# The header of the record in a drawing that gives a shape's cells.
_ANCHOR = b"\x00\x00\x10\xf0\x12\x00\x00\x00"
_NOUNS = {5: "chart", 6: "text box", 7: "button", 8: "picture", 11: "check box", 12: "option button", 25: "comment"}
_TICK = b"\x0a\x00\x0c\x00"


def is_encrypted(stream: bytes) -> bool:
    return any(kind == _PASSWORD for kind, _ in _records(stream, 0))


def xls_sheets(stream: bytes, blank: Blank) -> Iterator[Sheet]:
    shared = list(_records(stream, 0))
    book: Any = xlrd.open_workbook(
        file_contents=_for_xlrd(stream), formatting_info=True, on_demand=True, ragged_rows=True, logfile=io.StringIO()
    )
    # xlrd fills in the built-in formats as they are in the United States.
    own = {int.from_bytes(data[:2], "little") for kind, data in shared if kind == _FORMAT}
    codes = {key: each.format_str for key, each in book.format_map.items() if key in own or book.biff_version < 50}
    fonts = {font.font_index for font in book.font_list if font.struck_out}
    styles = {
        index: (number_format(codes.get(xf.format_key, xf.format_key), bool(book.datemode)), xf.font_index in fonts)
        for index, xf in enumerate(book.xf_list)
    }
    # The entries for the workbook itself and for add-ins hold no name.
    is_linked = any(kind == _OTHER_BOOK and len(data) > 4 for kind, data in shared)
    worksheets = iter(range(book.nsheets))
    # Before Excel 5 a file was one sheet, and had no list of them.
    entries = [data for kind, data in shared if kind == _SHEET] or [bytes(6)] * book.nsheets
    for entry in entries:
        start, state, form = struct.unpack_from("<IBB", entry)
        if form == 0:
            stored = book.sheet_by_index(index := next(worksheets))
            _fill(sheet := blank(stored.name, bool(state)), stored, styles, fonts)
            book.unload_sheet(index)
            if book.biff_version >= 80:
                _add_drawings(stream, start, sheet)
            else:
                sheet.notes.add("In a workbook from Excel 95 or earlier, comments and drawings are left out.")
        elif form == 2 and book.biff_version >= 80:
            sheet = blank(_characters(entry[7:]), bool(state))
            sheet.drawn.append(Drawn("chart"))
        else:
            continue
        sheet.notes |= {saved_values()} if is_linked else set()
        yield sheet


def _fill(sheet: Sheet, stored: Any, styles: dict[int, tuple[NumberFormat, bool]], fonts: set[int]) -> None:
    def read(row: int, column: int) -> Cell:
        cell = stored.cell(row, column)
        look, struck = styles.get(cell.xf_index, (None, False))
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return cell_of(xlrd.error_text_from_code.get(cell.value, "#N/A"), None, struck)
        if runs := stored.rich_text_runlist_map.get((row, column)):
            starts = [(0, struck), *((start, font in fonts) for start, font in runs)]
            ends = [*(start for start, _ in runs), None]
            text = marked_text((cell.value[start:end], mark) for (start, mark), end in zip(starts, ends, strict=True))
            return cell_of(text, look)._replace(stored=cell.value)
        return cell_of(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value, look, struck)

    for row in range(stored.nrows):
        filled = [column for column, value in enumerate(stored.row_values(row)) if value != ""]
        cells = {at: read(row, at) for at in filled} if sheet.keeps_next else dict.fromkeys(filled, COUNTED)
        sheet.add(row, cells, hidden=row in stored.rowinfo_map and bool(stored.rowinfo_map[row].hidden))
    sheet.hidden_columns = [range(at, at + 1) for at, about in stored.colinfo_map.items() if about.hidden]
    sheet.merged = [area_name(top, bottom - 1, left, right - 1) for top, bottom, left, right in stored.merged_cells]
    for link in stored.hyperlink_list:
        address = link.url_or_path or ""
        address = address.decode("cp1252", "replace") if isinstance(address, bytes) else address
        address += f"#{link.textmark}" if link.textmark else ""
        sheet.link(range(link.frowx, link.lrowx + 1), range(link.fcolx, link.lcolx + 1), address)


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """Yield the records of the workbook or sheet that starts here, without those of the charts within it."""
    depth = 0
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        at += 4 + size
        if (depth := depth + (kind == _BEGIN) - (kind == _END)) <= 0:
            return
        if depth == 1:
            yield kind, stream[at - size : at]


def _for_xlrd(stream: bytes) -> bytes:
    """Give the withheld records a number that means nothing, so that xlrd passes over them."""
    copy, at = bytearray(stream), 0
    while at + 4 <= len(copy):
        kind, size = struct.unpack_from("<HH", copy, at)
        # A table of texts that holds none can still claim to have some.
        if kind in _WITHHELD or (kind == _TEXTS and size <= 8):
            copy[at : at + 2] = b"\xff\x7f"
        at += 4 + size
    return bytes(copy)


def _characters(data: bytes) -> str:
    return data[1:].decode("utf-16-le" if data[0] & 1 else "latin-1", "replace")


def _add_drawings(stream: bytes, start: int, sheet: Sheet) -> None:
    found: list[Drawn] = []
    # Where each object is in that list, by its id.
    places: dict[bytes, int] = {}
    at, missing = "", 0
    for kind, data in _records(stream, start):
        if kind == _MORE and missing > 0 and data:
            missing -= len(text := _characters(data)[:missing])
            found[-1] = found[-1]._replace(text=found[-1].text + text)
        elif kind in (_DRAWING, _MORE) and len(anchor := data.partition(_ANCHOR)[2]) >= 8:
            column, row = struct.unpack_from("<2xH2xH", anchor)
            at = cell_name(row, column)
        elif kind == _OBJECT and len(data) > 5:
            tick = ("☑ " if _TICK + b"\x01" in data else "☐ ") if data[4] in (11, 12) else ""
            places[data[6:8]] = len(found)
            found.append(Drawn(_NOUNS.get(data[4], "shape"), at, tick))
        elif kind == _TEXT and found:
            missing = int.from_bytes(data[10:12], "little")
        elif kind == _NOTE and data[6:8] in places:
            sheet.comments[cell_name(*struct.unpack_from("<HH", data))] = found[places[data[6:8]]].text
    sheet.drawn += (
        each for each in found if each.noun in ("chart", "picture") or (each.text and each.noun != "comment")
    )
