"""These worker jobs lay a workbook out for paper: by themselves, or by setting up its pages for LibreOffice."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from openpyxl.utils import range_boundaries

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.pdf.joining import Joined, Leaf
from desktop_agent.documents.edit.pdf.source import Source
from desktop_agent.documents.formats.sheets.sheet import Cell, Sheet
from desktop_agent.documents.render.typesetting import word_pdf
from desktop_agent.workspace.paths.concerns import some_of
from . import word_xml
from .kinds import Made, left_out
from .print_setup import Setup, fitted_to_pages, header_row, setups_of
from .printing import on_characters
from .sheets import all_sheets, chosen_sheets, doubts, hidden_counts, other_sheets

_MOST_CELLS, _CELLS_A_PART = 100_000, 6_000
# In points.
_SIZE, _SMALLEST, _MARGIN, _WIDEST_PAGE = 10.0, 7.0, 36, 14_000
# In letters as wide as they are high: the widths at which text wraps, the first that fits being used.
_WRAPS = (34, 22, 14)
_PADDING = 2 * word_xml.CELL_PADDING + 1


@dataclass(frozen=True)
class _Box:
    cell: Cell | None
    text: str
    # The first of the shown columns that it covers, and how many.
    at: int
    span: int = 1
    is_bold: bool = False


@dataclass
class _Layout:
    rows: dict[int, list[_Box]] = field(default_factory=dict)
    columns: int = 0


def for_libreoffice(content: bytes, name: str, sheet: str) -> Made:
    """Return a copy of an .xlsx workbook that prints only what is wanted, and whose wide sheets fit their pages."""
    sheets, setups = all_sheets(content, name), setups_of(content)
    chosen = chosen_sheets(sheets, name, sheet)
    return Made(fitted_to_pages(content, chosen), _notes(sheets, chosen, setups, Counter()))


def as_tables(content: bytes, name: str, sheet: str) -> list[Made]:
    """Return the sheets as Word files, each small enough for one job to lay out."""
    sheets, setups = all_sheets(content, name), setups_of(content)
    chosen = chosen_sheets(sheets, name, sheet)
    layouts = [(each, layout) for each in chosen if (layout := _layout(each, setups[each.name], name)).rows]
    if not layouts:
        raise ToolError(
            f"{name} shows no cells, and its charts and pictures are drawn only with LibreOffice.", code="unsupported"
        )
    _check_size(sum(layout.columns * len(layout.rows) for _, layout in layouts), name)
    sections = [
        part for each, layout in layouts for part in _sections(each, layout, setups[each.name], len(layouts) > 1)
    ]
    notes = ["It shows the cells as plain tables, without their colours. LibreOffice, where installed, keeps the look."]
    if any(section.width > word_xml.A4[1] + 1 for section in sections):
        notes.append("Some pages are larger than A4 paper, so that all columns fit.")
    notes += _notes(sheets, chosen, setups, Counter(drawn.noun for each in chosen for drawn in each.drawn))
    return [Made(word_xml.document([section]), notes) for section in sections]


def to_pdf(content: bytes, name: str) -> Made:
    return Made(pdf := word_pdf(content), on_characters(pdf))


def joined(content: bytes, name: str, sizes: list[int]) -> Made:
    """Join the PDFs of these sizes that `content` holds."""
    sources = [Source(content[end - size : end], name) for size, end in zip(sizes, accumulate(sizes), strict=True)]
    return Made(Joined([Leaf(source, at) for source in sources for at in range(len(source.pages))]).content())


def _notes(sheets: list[Sheet], chosen: list[Sheet], setups: dict[str, Setup], things: Counter[str]) -> list[str]:
    for sheet in chosen:
        things += hidden_counts(sheet) + Counter(comment=len(sheet.comments))
    cut = [
        sheet.name
        for sheet in chosen
        if not all(setups[sheet.name].prints(row, at) for row, cells in sheet.rows.items() for at in cells)
    ]
    areas = [f"Cells outside the print area are left out of {some_of(cut)}."] if cut else []
    return [*other_sheets(sheets, chosen), *areas, *left_out(things), *doubts(chosen)]


def _check_size(cells: int, name: str) -> None:
    if cells > _MOST_CELLS:
        raise ToolError(
            f"{name} would fill {counted(cells, 'cell')}, and without LibreOffice a PDF can have {_MOST_CELLS:,}. "
            "Choose one sheet, or ask the user to install LibreOffice.",
            code="too_large",
        )


def _layout(sheet: Sheet, setup: Setup, name: str) -> _Layout:
    hidden = {row for span in sheet.hidden_rows for row in span} | setup.flat_rows
    columns = {at for at in sheet.columns if not any(at in span for span in sheet.hidden_columns + setup.flat_columns)}
    shown = {
        row: found
        for row, cells in sorted(sheet.rows.items())
        if row not in hidden
        and (found := {at: cell for at, cell in cells.items() if at in columns and setup.prints(row, at)})
    }
    merged = {}
    for left, top, right, bottom in (range_boundaries(each) for each in sheet.merged if ":" in each):
        assert left and top and right and bottom
        merged[top - 1, left - 1] = right
        # A merge hides whatever its other cells still hold.
        for row in range(top - 1, min(bottom, max(shown, default=0) + 1)):
            for at in [at for at in shown.get(row, ()) if left <= at + 1 <= right and (row + 1, at + 1) != (top, left)]:
                del shown[row][at]
    used = sorted({at for cells in shown.values() for at in cells})
    _check_size(len(used) * len(shown), name)
    layout = _Layout(columns=len(used))
    for row, cells in shown.items():
        boxes = layout.rows[row] = []
        while (place := boxes[-1].at + boxes[-1].span if boxes else 0) < len(used):
            cell = cells.get(at := used[place])
            span = sum(at <= each < merged[row, at] for each in used) if (row, at) in merged else 1
            # A title or a remark runs on over the empty cells beside it.
            if cell and len(cells) == 1 and isinstance(cell.stored, str) and (row, at) not in merged:
                span = len(used) - place
            boxes.append(_Box(cell, cell.as_on_sheet.strip() if cell else "", place, span, (row, at) in setup.bold))
    return layout


def _sections(sheet: Sheet, layout: _Layout, setup: Setup, is_named: bool) -> Iterator[word_xml.Section]:
    header = setup.header if setup.header is not None else header_row(sheet)
    header = header if header in layout.rows else None
    (width, height), size, widths = _fit(layout, header, setup.is_landscape)
    if width > _WIDEST_PAGE:
        raise ToolError(f"The sheet {sheet.name} has too many columns for a page.", code="too_large")

    def rows(numbers: list[int], is_title: bool) -> Iterator[str]:
        for number in numbers:
            cells = []
            for box in layout.rows[number]:
                is_figure = bool(box.cell) and not isinstance(box.cell and box.cell.stored, str)
                is_first = is_title and number == numbers[0]
                text = word_xml.paragraph(
                    box.text,
                    size + 3 * (is_first and box.span > 1),
                    side="right" if is_figure or (number == header and box.at in figures and box.span == 1) else "",
                    bold=number == header or is_first or box.is_bold,
                    struck=bool(box.cell and box.cell.struck),
                )
                cells.append(
                    word_xml.cell(text, sum(widths[box.at : box.at + box.span]), span=box.span, shaded=number == header)
                )
            is_tall = any(len(box.text) > 300 or box.text.count("\n") > 10 for box in layout.rows[number])
            yield word_xml.row(cells, repeats=number == header, splits=is_tall)

    kinds = Counter(
        (box.at, isinstance(box.cell.stored, str)) for row in layout.rows.values() for box in row if box.cell
    )
    figures = {at for at in range(layout.columns) if kinds[at, False] >= max(1, kinds[at, True])}
    above = [number for number in layout.rows if header is not None and number < header]
    heading = [] if header is None else [header]
    below, step = list(layout.rows)[len(above + heading) :], max(1, _CELLS_A_PART // layout.columns)
    body = word_xml.paragraph(sheet.name, 14, bold=True, after=6) * is_named
    if above:
        body += word_xml.table(list(rows(above, True)), widths, backwards=setup.is_backwards, ruled=False)
        body += word_xml.paragraph("", 4)
    for start in range(0, max(1, len(below)), step):
        numbers = heading + below[start : start + step]
        body += word_xml.table(list(rows(numbers, False)), widths, backwards=setup.is_backwards)
        yield word_xml.Section(body, width, height, _MARGIN)
        body = ""


def _fit(layout: _Layout, header: int | None, is_landscape: bool) -> tuple[tuple[float, float], float, list[float]]:
    """Return the page's size, the text's size and the columns' widths. No figure or ordinary word is ever broken."""
    whole, least = [1.0] * layout.columns, [1.0] * layout.columns
    for number, boxes in layout.rows.items():
        for box in (box for box in boxes if box.cell and box.span == 1):
            is_text = isinstance(box.cell and box.cell.stored, str)
            longest_word = min(_WRAPS[1], max(map(_ems, box.text.split()), default=0))
            line = max(map(_ems, box.text.splitlines()), default=0)
            least[box.at] = max(least[box.at], longest_word if is_text else line)
            whole[box.at] = max(whole[box.at], least[box.at], min(line, _WRAPS[2]) if number == header else line)
    upright, sideways = word_xml.A4, word_xml.A4[::-1]
    tries = [(upright, _SIZE, _WRAPS[0]), (upright, 9.0, _WRAPS[1])] * (not is_landscape)
    tries += [(sideways, size, wrap) for size in (_SIZE, 9.0, 8.0, _SMALLEST) for wrap in _WRAPS]
    for page, size, wrap in tries:
        widths = [size * max(low, min(high, wrap)) + _PADDING for low, high in zip(least, whole, strict=True)]
        if (spare := page[0] - 2 * _MARGIN - sum(widths)) >= 0:
            # A narrow table is widened a little, and further if it has lines that run across it.
            has_lines = any(box.span > 1 and len(box.text) > 30 for row in layout.rows.values() for box in row)
            growth = 1 + min(spare / sum(widths), 100 if has_lines else 0.4)
            return page, size, [width * growth for width in widths]
    needed = sum(widths) + 2 * _MARGIN
    return (needed, needed * upright[0] / upright[1]), _SMALLEST, widths


def _ems(text: str) -> float:
    """Estimate, on the safe side, how wide bold text is at a size of one point."""
    return sum(
        0.34
        if each in " .,:;'il!|/()-"
        else 1.0
        if each in "MWmw@%" or unicodedata.east_asian_width(each) in "WF"
        else 0.78
        if each.isupper()
        else 0.58
        if each.isascii()
        else 0.7
        for each in text[:200]
    )
