"""This module reads .xlsb sheets, which have the parts of an .xlsx file with binary records in the place of XML."""

import struct
from collections.abc import Iterator

from desktop_agent.documents.document import damaged
from desktop_agent.documents.formats.sheets.drawings import UNREAD_VALUE, add_drawings, notes_on_links, rich_values
from desktop_agent.documents.formats.sheets.grid import area_name, cell_name
from desktop_agent.documents.formats.sheets.number_formats import NumberFormat, number_format
from desktop_agent.documents.formats.sheets.sheet import COUNTED, PICTURE, Blank, Cell, Sheet, Stored, cell_of
from desktop_agent.documents.package import Package

# The numbers of the records, from [MS-XLSB]. Those from 1 to 11 are cells, and those from 12 to 18 are the cells 1 to 7
# without a column, since each follows the one before it.
_ROW, _STRING, _FONT, _FORMAT, _STYLE, _RICH_VALUE, _COLUMNS, _RICH_CELL = 0, 19, 43, 44, 47, 50, 60, 62
_SETTINGS, _SHEET, _MERGED, _LINK, _CELL_STYLES, _COMMENT, _COMMENT_TEXT = 153, 156, 176, 494, 617, 635, 637
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}


def xlsb_sheets(package: Package, blank: Blank) -> Iterator[Sheet]:
    main = package.main_part()
    records, links = list(_records(package.read(main))), package.links(main)
    parts = {kind: package.read(part) for kind, part in links.values() if kind in ("styles", "sharedStrings")}
    strings = [_texts(data, 1)[0] for kind, data in _records(parts.get("sharedStrings", b"")) if kind == _STRING]
    styles = _styles(parts.get("styles", b""), any(kind == _SETTINGS and data[0] & 1 for kind, data in records))
    rich = PICTURE if {value[:8] for value in rich_values(package)} == {PICTURE[:8]} else UNREAD_VALUE
    notes = notes_on_links(package, main)
    for entry in (data for kind, data in records if kind == _SHEET):
        key, name = _texts(entry, 8, 2)
        sheet, (form, part) = blank(name, entry[0] != 0), links.get(key, ("", ""))
        if form == "worksheet":
            _fill(sheet, package, part, strings, styles, rich)
            for target in filter(package.has, package.related(part, "comments").values()):
                sheet.comments |= _comments(package.read(target))
        add_drawings(package, part, sheet)
        sheet.notes |= notes
        yield sheet


def _records(content: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield each record's number and data. Its number and its size are written seven bits to a byte."""
    at, end = 0, len(content)
    while at < end:
        kind, at = content[at], at + 1
        if kind > 127:
            kind, at = kind & 127 | content[at] << 7, at + 1
        size, shift, at = content[at] & 127, 7, at + 1
        while content[at - 1] > 127 and shift < 28:
            size, shift, at = size | (content[at] & 127) << shift, shift + 7, at + 1
        if (at := at + size) > end:
            raise damaged("one of its parts is cut short")
        yield kind, content[at - size : at]


def _texts(data: bytes, at: int, count: int = 1) -> list[str]:
    texts = []
    for _ in range(count):
        size = 2 * max(0, struct.unpack_from("<i", data, at)[0])
        texts.append(data[at + 4 : (at := at + 4 + size)].decode("utf-16-le", "replace"))
    return texts


def _styles(content: bytes, is_1904: bool) -> dict[int, tuple[NumberFormat, bool]]:
    """Return each style's number format, and whether it is struck."""
    codes, struck, used = {}, [], []
    for kind, data in _records(content):
        if kind == _FORMAT:
            codes[int.from_bytes(data[:2], "little")] = _texts(data, 2)[0]
        elif kind == _FONT:
            struck.append(bool(data[2] & 8))
        elif kind == _STYLE:
            used.append(struct.unpack_from("<2xHH", data))
        elif kind == _CELL_STYLES:
            # Those before were the named styles.
            used.clear()
    return {
        index: (number_format(codes.get(code, code), is_1904), any(struck[font : font + 1]))
        for index, (code, font) in enumerate(used)
    }


def _fill(
    sheet: Sheet,
    package: Package,
    part: str,
    strings: list[str],
    styles: dict[int, tuple[NumberFormat, bool]],
    rich: str,
) -> None:
    addresses, links = package.related(part, "hyperlink"), []
    cells: dict[int, Cell] = {}
    number, column, hidden, is_kept, is_rich = 0, -1, False, True, False
    for kind, data in _records(package.read(part)):
        if kind == _ROW:
            sheet.add(number, cells, hidden=hidden)
            number, hidden = int.from_bytes(data[:4], "little"), bool(data[11] & 16)
            cells, column, is_kept = {}, -1, sheet.keeps_next
        elif kind < _STRING or kind == _RICH_CELL:
            if 11 < kind < _STRING:
                kind, data = kind - 11, struct.pack("<I", column + 1) + data
            column, style = struct.unpack_from("<IH", data)
            if (stored := rich if is_rich and kind in (3, 11) else _stored(kind, data, strings)) != "":
                look, struck = styles.get(style, (None, False))
                cells[column] = cell_of(stored, None if kind in (3, 11) else look, struck) if is_kept else COUNTED
            is_rich = False
        elif kind == _RICH_VALUE:
            is_rich = True
        elif kind == _COLUMNS and data[16] & 1:
            first, last = struct.unpack_from("<II", data)
            sheet.hidden_columns.append(range(first, last + 1))
        elif kind == _MERGED:
            sheet.merged.append(area_name(*struct.unpack_from("<4I", data)))
        elif kind == _LINK:
            links.append(data)
    sheet.add(number, cells, hidden=hidden)
    for data in links:
        (top, bottom, left, right), (key, place) = struct.unpack_from("<4I", data), _texts(data, 16, 2)
        sheet.link(range(top, bottom + 1), range(left, right + 1), addresses.get(key, "") + f"#{place}" * bool(place))


def _stored(kind: int, data: bytes, strings: list[str]) -> Stored:
    match kind:
        case 2:
            # Thirty bits of a whole number or of a float, and a bit that says to divide by 100.
            (bits,) = struct.unpack_from("<i", data, 8)
            number = bits >> 2 if bits & 2 else struct.unpack("<d", struct.pack("<4xi", bits & ~3))[0]
            return float(number / 100 if bits & 1 else number)
        case 5 | 9:
            return float(struct.unpack_from("<d", data, 8)[0])
        case 7:
            return strings[int.from_bytes(data[8:12], "little")]
        case 6 | 8 | 62:
            return _texts(data, 8 + (kind == _RICH_CELL))[0]
        case 4 | 10:
            return bool(data[8])
        case 3 | 11:
            return _ERRORS.get(data[8], "#N/A")
    return ""


def _comments(content: bytes) -> dict[str, str]:
    comments, name = {}, ""
    for kind, data in _records(content):
        if kind == _COMMENT:
            name = cell_name(*struct.unpack_from("<4xI4xI", data))
        elif kind == _COMMENT_TEXT:
            comments[name] = _texts(data, 1)[0]
    return comments
