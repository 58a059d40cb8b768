"""These are the jobs that a worker process runs: the edit itself, and what can be done only once it is calculated."""

import base64
from typing import Any

from desktop_agent.core.protocol.tool import ToolError
from . import looks, rows, sheets
from .cells import lend_format, set_cells, settings_of
from .charts import add_chart, save_figures
from .moving import with_formula
from .parts.book import Book
from .parts.lists import Scope, scope_of
from .parts.references import area_of, areas_of, cell_name, unquoted
from .parts.sheet import Sheet
from .parts.styles import S
from .sorting import sort

_MOST_RANGES = 200


def apply(
    content: bytes, name: str, edit: dict[str, Any], calculated: str = "", until_sort: bool = False
) -> dict[str, Any]:
    """Edit a workbook, or make one if there is no content. `edit` has the tool's arguments.

    To sort by formulas, the caller first gets the workbook as it is `until_sort`, and passes that back `calculated`.
    """
    book = Book(content or sheets.empty_workbook(), name)
    _check_editable(book, name)
    for old, new in edit.get("rename_sheets", {}).items():
        sheets.rename_sheet(book, old, new)
    added = [sheets.add_sheet(book, each) for each in (edit.get("add_sheets", []) if content else _first_sheets(edit))]
    book.notes += [f"Added the sheet {sheet.name}." for sheet in added if content]

    def scope() -> Scope:
        # What names no sheet is for the one that the call adds.
        if not edit.get("sheet") and added and (len(added) == 1 or not content):
            return Scope(added[0])
        return scope_of(book, edit.get("sheet", ""))

    usual = scope() if edit.get("sheet") or len(added) == 1 or not content else None
    settings = settings_of(book, edit.get("cells", {}), usual and usual.sheet)
    if edit.get("delete_rows") or edit.get("insert_rows"):
        sheet = scope().sheet
        used = {row for each in settings if each.sheet is sheet and each.value is not None for row in each.area.rows}
        deleted, inserted = (rows.spans_of(edit.get(key, [])) for key in ("delete_rows", "insert_rows"))
        rows.delete_and_insert(book, sheet, deleted, inserted, used)
    # On a new sheet, the cells may be the headings that the rows go under.
    early = [
        each
        for each in settings
        if each.sheet in added and edit.get("add_rows") and _is_heading(each.area.top, each.value, settings)
    ]
    set_cells(book, early)
    if edit.get("add_rows"):
        rows.add_rows(book, scope(), edit["add_rows"])
    later = [each for each in settings if each not in early]
    rows.prepare_for(book, [each for each in later if each.sheet not in added])
    set_cells(book, later)
    for sheet in added:
        looks.choose_number_formats(book, sheet)
    for sheet, row, column in book.before if added else ():
        if sheet in added and (formula := sheet.formula(row, column)):
            lend_format(book, sheet, row, column, formula)
    if edit.get("sort") and not until_sort:
        sort(book, scope().listing(), edit["sort"], Book(base64.b64decode(calculated), name) if calculated else None)
    if not until_sort:
        if edit.get("totals"):
            rows.add_totals(book, scope().listing(), edit["totals"])
        for sheet in added:
            looks.dress(book, sheet)
        for given in edit.get("formats", ()):
            looks.apply_format(book, usual, given)
        if edit.get("chart"):
            add_chart(book, scope(), edit["chart"])
        if edit.get("delete_sheets"):
            sheets.delete_sheets(book, edit["delete_sheets"])
    return _outcome(book, [sheet for sheet in added if sheet in book.sheets], edit)


def _is_heading(row: int, value: object, settings: list[Any]) -> bool:
    return row == 1 and isinstance(value, str) and any(each.area[:2] == (1, 1) for each in settings)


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
    return {
        "content": book.save(),
        "changes": [*((*each, "") for each in book.removed), *changes],
        "removed": len(book.removed),
        "touched": None if edit.get("delete_sheets") else [(sheet.name, str(area)) for sheet, area in touched],
        "notes": list(dict.fromkeys(book.notes)),
        "hints": book.hints,
        "added": [sheet.name for sheet in added],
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
