"""These are the jobs that a worker process runs: the edit itself, and what can be done only once it is calculated."""

import base64
import gc
from typing import Any

from desktop_agent.core.protocol.tool import ToolError
from . import looks, rows, sheets
from .cells import lend_format, set_cells, settings_of
from .charts import add_chart, save_figures
from .moving import with_formula
from .parts.book import Book
from .parts.lists import scope_of
from .parts.references import LAST_COLUMN, LAST_ROW, Area, area_of, areas_of, cell_name, unquoted
from .parts.sheet import Sheet
from .parts.styles import S
from .sorting import sort
from .totals import take_in_new_rows

_MOST_RANGES = 200


def apply(
    content: bytes, name: str, edit: dict[str, Any], calculated: str = "", until_sort: bool = False
) -> dict[str, Any]:
    """Edit a workbook, or make one if there is no content. `edit` has the tool's arguments.

    To sort by formulas, the caller first gets the workbook as it is `until_sort`, and passes that back `calculated`.
    """
    # Looking for cycles among a large sheet's cells would take longer than the edit.
    gc.disable()
    try:
        book = Book(content or sheets.empty_workbook(), name)
        _check_editable(book, name)
        for old, new in edit.get("rename_sheets", {}).items():
            sheets.rename_sheet(book, old, new)
        names = edit.get("add_sheets", []) if content else _first_sheets(edit)
        added = [sheets.add_sheet(book, each) for each in names]
        book.notes += [f"Added the sheet {sheet.name}." for sheet in added if content]
        # Whatever names no sheet is for the one that the call adds.
        usual = edit.get("sheet") or (names[0] if len(names) == 1 or not content else "")
        _fill(book, edit, usual, added)
        if not until_sort:
            _arrange(book, edit, usual, added, Book(base64.b64decode(calculated), name) if calculated else None)
        return _outcome(book, [sheet for sheet in added if sheet in book.sheets], edit)
    finally:
        gc.enable()


def _fill(book: Book, edit: dict[str, Any], usual: str, added: list[Sheet]) -> None:
    settings = settings_of(book, edit.get("cells", {}), scope_of(book, usual).sheet if usual else None)
    if edit.get("delete_rows") or edit.get("insert_rows"):
        sheet = scope_of(book, edit.get("sheet", "")).sheet
        used = {row for each in settings if each.sheet is sheet and each.value is not None for row in each.area.rows}
        deleted, inserted = (rows.spans_of(edit.get(key, [])) for key in ("delete_rows", "insert_rows"))
        rows.delete_and_insert(book, sheet, deleted, inserted, used)
    if edit.get("add_rows"):
        scope = scope_of(book, usual)
        # On a new sheet, the cells may be the headings that the rows go under.
        top = [each for each in settings if each.sheet is scope.sheet and each.area.bottom == 1]
        if scope.sheet in added and any(each.area.left == 1 for each in top):
            set_cells(book, top)
            settings = [each for each in settings if each not in top]
            # A single cell there is a title.
            scope = (
                scope._replace(area=Area(3, 1, LAST_ROW, LAST_COLUMN)) if len(top) == 1 and _is_wide(edit) else scope
            )
        rows.add_rows(book, scope, edit["add_rows"])
    rows.prepare_for(book, [each for each in settings if each.sheet not in added])
    set_cells(book, settings)
    for sheet in dict.fromkeys(key[0] for key in book.before if key[0] not in added):
        take_in_new_rows(book, sheet)
    for sheet in added:
        looks.choose_number_formats(book, sheet)
    for sheet, row, column in book.before:
        if sheet in added and (formula := sheet.formula(row, column)):
            lend_format(book, sheet, row, column, formula)


def _is_wide(edit: dict[str, Any]) -> bool:
    return any(len(row) > 1 for row in edit["add_rows"])


def _arrange(book: Book, edit: dict[str, Any], usual: str, added: list[Sheet], calculated: Book | None) -> None:
    if edit.get("sort"):
        sort(book, scope_of(book, usual).listing(), edit["sort"], calculated)
    if edit.get("totals"):
        rows.add_totals(book, scope_of(book, usual).listing(), edit["totals"])
    for sheet in added:
        looks.dress(book, sheet)
    for given in edit.get("formats", ()):
        looks.apply_format(book, scope_of(book, usual) if usual else None, given)
    if chart := edit.get("chart"):
        named = next((text for text in (*chart.get("values", ()), chart.get("labels", "")) if "!" in text), "")
        add_chart(book, scope_of(book, usual or unquoted(named.rpartition("!")[0])), chart)
    if edit.get("delete_sheets"):
        sheets.delete_sheets(book, edit["delete_sheets"])


def _check_editable(book: Book, name: str) -> None:
    if any(part.startswith("_xmlsignatures/") for part in book.package.parts()):
        raise ToolError(
            f"{name} is digitally signed, and any change would void that. Ask the user for an unsigned copy.",
            code="signed",
        )
    if any(each.get("reservationPassword") or each.get("hashValue") for each in book.root.iterfind(f"{S}fileSharing")):
        raise ToolError(
            f"{name} needs a password to be changed. Ask the user for a copy without one.", code="protected"
        )


def _first_sheets(edit: dict[str, Any]) -> list[str]:
    """Return the sheets of a new workbook: those that the call adds, or else those that it names."""
    if edit.get("add_sheets") and (not edit.get("sheet") or edit["sheet"] in edit["add_sheets"]):
        return list(edit["add_sheets"])
    named = [edit.get("sheet", ""), *(unquoted(key.rpartition("!")[0]) for key in edit.get("cells", ()))]
    if edit.get("add_rows") and not edit.get("sheet") and len(set(filter(None, named))) == 1:
        named = named[1:]
    names = {name.casefold(): name for name in reversed([*named, *edit.get("add_sheets", ())]) if name}
    order = dict.fromkeys(name.casefold() for name in (*named, *edit.get("add_sheets", ())) if name)
    return [names[key] for key in order] or ["Sheet1"]


def _outcome(book: Book, added: list[Sheet], edit: dict[str, Any]) -> dict[str, Any]:
    touched = [(sheet, area) for sheet, area in book.touched if sheet in book.sheets]
    if len(touched) > _MOST_RANGES:
        joined = dict(touched)
        for sheet, area in touched:
            joined[sheet] = joined[sheet].joined(area)
        touched = list(joined.items())
    if touched or edit.get("delete_sheets"):
        # Excel calls a file damaged if this list names a cell with no formula, and rebuilds it if it is missing.
        for part in book.related(book.part, "calcChain"):
            book.package.remove(part, book.part)
    for source in book.pivot_sources():
        table, areas = book.table(source.get("name", "")), areas_of(source.get("ref"))
        owner, areas = (table.sheet, [table.area]) if table else (book.find(source.get("sheet", "")), areas)
        if any(not owner or (sheet is owner and any(map(area.meets, areas))) for sheet, area in touched):
            book.notes.append("A pivot table shows the old figures until it is refreshed in Excel.")
    changes = []
    places = {sheet: at for at, sheet in enumerate(book.sheets)}
    for sheet, row, column in sorted(
        book.before.keys() | book.widened, key=lambda key: (places.get(key[0], 0), key[1:])
    ):
        if sheet in places and sheet not in added:
            looks.widen_for(book, sheet, row, column)
        if (before := book.before.get((sheet, row, column))) is not None:
            changes.append((sheet.name, cell_name(row, column), before, with_formula(sheet, row, column)))
    # A formula such as INDIRECT can name a sheet in text.
    renamed = [(name, "A1") for name in (*edit.get("rename_sheets", ()), *edit.get("add_sheets", ()))]
    bearing = [(sheet.name, str(area)) for sheet, area in touched] + renamed
    return {
        "content": book.save(),
        "changes": [*((*each, "") for each in book.removed), *changes],
        "removed": len(book.removed),
        "moved": book.moved,
        "touched": None if edit.get("delete_sheets") else bearing,
        "notes": list(dict.fromkeys(book.notes)),
        "hints": book.hints,
        "added": [sheet.name for sheet in added],
        "room": {sheet.name: looks.room_in(book, sheet) for sheet in book.sheets if sheet.is_parsed},
        "charts": list(filter(book.package.has, dict.fromkeys(book.charts))),
    }


def finish(content: bytes, name: str, added: list[str], charts: list[str], grown: list[tuple[str, str]]) -> bytes:
    """Fit the columns to the formulas' results, and save those in the charts."""
    book = Book(content, name)
    for sheet in added:
        looks.fit_new_sheet(book, book.sheet(sheet))
    for sheet, cell in grown:
        if area := area_of(cell):
            looks.widen_for(book, book.sheet(sheet), area.top, area.left)
    for part in charts:
        save_figures(book, part)
    return book.save()
