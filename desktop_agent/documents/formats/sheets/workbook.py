"""This module reads a workbook of any format as text, with a section for each sheet."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from desktop_agent.core.base.wording import counted
from desktop_agent.documents.document import CUT, MOST_CHARACTERS, MOST_SHEET_CHARACTERS, Document, Section, Span
from desktop_agent.documents.package import OLE, ZIP, Package
from .grid import column_name, enough_lines, row_line
from .older import XLS_RECORDS
from .sheet import Blank, Drawn, Sheet

_MOST_LISTED = 10
_NO_FORMULAS = "In this format formulas are not shown, only their saved results."
_XML_WORKBOOK = re.compile(rb"<(\w+:)?Workbook\s[^>]*urn:schemas-microsoft-com:office:spreadsheet")


def read_workbook(content: bytes, span: Span | None = None) -> Document:
    """Count every row, but keep only a span of each sheet. Without a span, keep the start and note what was cut."""
    left, sections, cuts = MOST_CHARACTERS, [], []
    doubts: set[str] = set()

    def wanted() -> Span:
        return span or Span(1, max(0, min(MOST_SHEET_CHARACTERS, left)))

    def blank(name: str, hidden: bool) -> Sheet:
        return Sheet(name, hidden, skipped=max(0, wanted().first_line - 2), room=wanted().characters)

    sheets, notes = sheets_of(content, blank)
    for sheet in sheets:
        sections.append(section := _section(sheet, wanted()))
        left -= len(section.text)
        doubts |= sheet.doubts()
        if not span and (shown := section.text.count("\n")) < section.total_lines - 1:
            cuts.append(f"{CUT} {min(shown, sheet.height):,} of {sheet.height:,} rows of sheet {sheet.name} were read.")
    return Document("workbook", tuple(sections), (*notes, *cuts, *sorted(doubts)))


def sheets_of(content: bytes, blank: Blank = Sheet) -> tuple[Iterator[Sheet], tuple[str, ...]]:
    """Return the sheets one at a time, and notes on what the format withholds. `blank` makes each empty sheet."""
    if content.startswith(OLE):
        content = _unwrapped(content)
    if content.startswith(XLS_RECORDS):
        from .older.xls import xls_sheets

        return xls_sheets(content, blank), (_NO_FORMULAS,)
    if not content.startswith(ZIP):
        from .older.xml_2003 import xml_sheets

        return xml_sheets(content, blank), ()
    if (package := Package(content)).has("content.xml"):
        from .ods import ods_sheets

        return ods_sheets(package, blank), ()
    if package.main_part().endswith(".bin"):
        from .older.xlsb import xlsb_sheets

        return xlsb_sheets(package, blank), (_NO_FORMULAS,)
    from .xlsx import xlsx_sheets

    return xlsx_sheets(package, blank), ()


def _unwrapped(content: bytes) -> bytes:
    """Return the records of an .xls file, or the archive within a protected workbook of a newer format."""
    import olefile

    from .older.xls import is_encrypted

    with olefile.OleFileIO(io.BytesIO(content)) as container:
        name = next(filter(container.exists, ("Workbook", "Book")), "")
        if name and not is_encrypted(stream := container.openstream(name).read()):
            return stream
    from .protection import decrypted

    plain = decrypted(content)
    return _unwrapped(plain) if plain.startswith(OLE) else plain


def is_xml_workbook(content: bytes) -> bool:
    """Tell whether this is the XML format of Excel 2003, which many programs export under the name .xls."""
    return bool(_XML_WORKBOOK.search(content[:4096].replace(b"\0", b"")))


def _section(sheet: Sheet, span: Span) -> Section:
    columns = sorted(sheet.columns)
    letters = row_line(["row", *map(column_name, columns)]) if columns else ""
    rows = (
        row_line([str(number + 1), *(cells[at].shown_with_look if at in cells else "" for at in columns)])
        for number, cells in sorted(sheet.rows.items())
    )
    below = [Drawn("comment", name, " ".join(text.split())) for name, text in sheet.comments.items()] + sheet.drawn
    above = bool(columns) + sheet.height
    lines = chain(
        [letters] if columns and span.first_line == 1 else [],
        rows,
        map(_drawn_line, below[max(0, span.first_line - 1 - above) :]),
    )
    remarks = ["hidden"] if sheet.hidden else []
    height = counted(sheet.height, "row")
    remarks.append(f"{height}, {counted(len(columns), 'column')}" if columns else "no cells")
    if runs := sheet.hidden_rows:
        named = [f"{run.start + 1}–{run.stop}" if len(run) > 1 else str(run.stop) for run in runs]
        remarks.append(f"includes {counted(sum(map(len, runs)), 'hidden row')} ({_listed(named)})")
    if hidden := [column_name(at) for at in columns if any(at in span for span in sheet.hidden_columns)]:
        remarks.append(f"hidden columns: {', '.join(hidden)[:200]}")
    if sheet.merged:
        remarks.append(f"merged {_listed(sheet.merged)}")
    # The first look at a long sheet does not reach these.
    if below and sheet.height > _MOST_LISTED:
        kinds = Counter(each.noun for each in below).items()
        things = (counted(count, noun).replace("boxs", "boxes") for noun, count in kinds)
        remarks.append(f"from line {above + 1}: {', '.join(things)}")
    return Section(
        f"sheet {sheet.name}",
        "\n".join(enough_lines(lines, span.characters)),
        "; ".join(remarks),
        first_line=span.first_line,
        total_lines=above + len(below),
        letters=letters,
    )


def _listed(names: list[str]) -> str:
    return ", ".join(names[:_MOST_LISTED]) + " and more" * (len(names) > _MOST_LISTED)


def _drawn_line(drawn: Drawn) -> str:
    place = f" {'on' if drawn.noun == 'comment' else 'at'} {drawn.at}" if drawn.at else ""
    text = "<br>".join(filter(None, map(str.strip, drawn.text.splitlines())))
    return f"[{drawn.noun.capitalize()}{place}{': ' * bool(text)}{text}]"
