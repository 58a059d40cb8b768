import io
from collections.abc import Callable, Iterator
from itertools import chain, islice

from desktop_agent.core.base.wording import counted
from desktop_agent.documents.document import (
    CUT,
    MOST_CHARACTERS,
    MOST_SHEET_CHARACTERS,
    Document,
    Section,
    Span,
    encrypted,
)
from desktop_agent.documents.package import ZIP, Package
from .grid import column_name, enough_lines, row_line
from .sheet import Cell, Sheet, value_text

_MOST_MERGED = 10
_VALUES_ONLY = (
    "In this format only values can be read: formulas are not shown, and cells with errors look empty. "
    "Hidden rows and columns and struck cells are included, and are not marked."
)
_UNCALCULATED = "Formulas without a value have not been calculated yet. A spreadsheet program does that on opening."


def read_workbook(content: bytes, span: Span | None = None) -> Document:
    """Count every row, but keep only a span of each sheet. Without a span, keep the start and note what was cut."""
    left, sections, cuts, uncalculated = MOST_CHARACTERS, [], [], False

    def wanted() -> Span:
        return span or Span(1, max(0, min(MOST_SHEET_CHARACTERS, left)))

    def blank(name: str, hidden: bool) -> Sheet:
        return Sheet(name, hidden, skipped=max(0, wanted().first_line - 2), room=wanted().characters)

    sheets, notes = sheets_of(content, blank)
    for sheet in sheets:
        sections.append(section := _section(sheet, wanted()))
        left, uncalculated = left - len(section.text), uncalculated or sheet.uncalculated
        if not span and (shown := section.text.count("\n")) < section.total_lines - 1:
            cuts.append(f"{CUT} {min(shown, sheet.height):,} of {sheet.height:,} rows of sheet {sheet.name} were read.")
    return Document("workbook", tuple(sections), (*notes, *cuts, *[_UNCALCULATED] * uncalculated))


def sheets_of(content: bytes, blank: Callable[[str, bool], Sheet] = Sheet) -> tuple[Iterator[Sheet], tuple[str, ...]]:
    """Return the sheets one at a time, and notes on what the format withholds. `blank` makes each empty sheet."""
    package = Package(content) if content.startswith(ZIP) else None
    if package and package.has("content.xml"):
        from .ods import ods_sheets

        return ods_sheets(package, blank), ()
    if package and package.main_part().endswith(".xml"):
        from .xlsx import xlsx_sheets

        return xlsx_sheets(package, blank), ()
    return _binary_sheets(content, blank), (_VALUES_ONLY,)


def _binary_sheets(content: bytes, blank: Callable[[str, bool], Sheet]) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except PasswordError:
        raise encrypted() from None
    for about in book.sheets_metadata:
        sheet = blank(about.name, about.visible != SheetVisibleEnum.Visible)
        if about.typ == SheetTypeEnum.WorkSheet and (corner := (stored := book.get_sheet_by_name(about.name)).start):
            # The rows come from the sheet's first, but the columns from the first that is used.
            for number, row in enumerate(stored.iter_rows()):
                filled = ((column, value) for column, value in enumerate(row, corner[1]) if value != "")
                sheet.add(number, {column: Cell(value_text(value)) for column, value in filled})
        yield sheet


def _section(sheet: Sheet, span: Span) -> Section:
    columns = sorted(sheet.columns)
    letters = row_line(["row", *map(column_name, columns)]) if columns else ""
    rows = (
        row_line([str(number + 1), *(cells[at].shown_with_look if at in cells else "" for at in columns)])
        for number, cells in sorted(sheet.rows.items())
    )
    comments = (f"[Comment on {name}: {' '.join(text.split())}]" for name, text in sheet.comments.items())
    above_comments = bool(columns) + sheet.height
    lines = chain(
        [letters] if columns and span.first_line == 1 else [],
        rows,
        islice(comments, max(0, span.first_line - 1 - above_comments), None),
    )
    remarks = ["hidden"] if sheet.hidden else []
    height = counted(sheet.height, "row")
    remarks.append(f"{height}, {counted(len(columns), 'column')}" if columns else "no cells")
    if sheet.hidden_rows:
        remarks.append(f"includes {counted(sheet.hidden_rows, 'hidden row')}")
    if hidden := [column_name(at) for at in columns if any(at in span for span in sheet.hidden_columns)]:
        remarks.append(f"hidden columns: {', '.join(hidden)[:200]}")
    if sheet.merged:
        more = " and more" if len(sheet.merged) > _MOST_MERGED else ""
        remarks.append(f"merged {', '.join(sheet.merged[:_MOST_MERGED])}{more}")
    return Section(
        f"sheet {sheet.name}",
        "\n".join(enough_lines(lines, span.characters)),
        "; ".join(remarks),
        first_line=span.first_line,
        total_lines=above_comments + len(sheet.comments),
        letters=letters,
    )
