"""Create workbooks and CSV files, and change workbooks without losing what is in them."""

import io
import warnings
from collections.abc import Callable, Mapping
from functools import partial

import openpyxl

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.files import Name, editable_part, load, open_package, save_changed
from desktop_agent.documents.edit.losses import lost_cells, lost_features
from desktop_agent.documents.edit.new_sheets import Sheet, write_sheets
from desktop_agent.documents.edit.reports import Report, first, reported
from desktop_agent.documents.edit.tables import read_table
from desktop_agent.documents.edit.values import Formula
from desktop_agent.documents.edit.workbook_edits import WORKBOOK, WorkbookEdit

__all__ = ["Formula", "Sheet", "create", "read_table", "restructure", "update"]


@reported
def create(path: Name, *sheets: Sheet, separator: str = ",") -> Report:
    notes = write_sheets(path, sheets, separator)
    return {"created": path, "rows": {sheet.name: len(sheet.rows) for sheet in sheets}, "notes": notes}


@reported
def update(
    path: Name, cells: Mapping[str, object], *, output: Name | None = None, replace_formulas: bool = False
) -> Report:
    if not cells:
        raise ToolError("There is no cell to set.")
    edit = WorkbookEdit(open_package(original := load(path), path))
    changes = [edit.set(reference, value, replace_formulas=replace_formulas) for reference, value in cells.items()]
    saved = save_changed(path, original, edit.finish(), output)
    return {"saved": saved, "changed": first(changes, 50), "notes": first(list(dict.fromkeys(edit.notes)))}


@reported
def restructure(
    path: Name, change: Callable[[openpyxl.Workbook], object], *, output: Name | None = None, accept_loss: bool = False
) -> Report:
    package = open_package(original := load(path), path)
    editable_part(package, WORKBOOK, ".xlsx")
    macros = package.has("xl/vbaProject.bin") or str(path).lower().endswith(".xlsm")
    with warnings.catch_warnings(action="ignore"):
        opened = partial(openpyxl.load_workbook, keep_vba=macros, rich_text=True)
        try:
            # A trial with no change shows what openpyxl does not understand.
            opened(io.BytesIO(original)).save(trial := io.BytesIO())
            cells = first(list(lost_cells(original, trial.getvalue(), str(path))), 5)
        except ToolError:
            raise
        except Exception as error:  # It raises whatever a damaged file happens to cause.
            raise ToolError(f"{path} is damaged, or is no .xlsx workbook: {error}") from error
        lost = [f"what is in {', '.join(cells)}"] if cells else []
        lost += lost_features(package, open_package(trial.getvalue(), path))
        if not accept_loss and (cells or (lost and output is None)):
            raise ToolError(
                f"Nothing was changed, since {path} would lose: {'; '.join(lost)}. Use update(), which keeps them"
                f"{'' if cells else ', or pass output= for a copy'}. Pass accept_loss=True only if the user agrees."
            )
        workbook = opened(io.BytesIO(original))
    change(workbook)
    workbook.save(buffer := io.BytesIO())
    notes = ["Formulas have no result until a spreadsheet program opens the file."]
    if any(part.startswith("xl/printerSettings/") for part in package.parts()):
        notes.append("The settings saved for a particular printer were dropped. Page size and margins are kept.")
    return {"saved": save_changed(path, original, buffer.getvalue(), output), "lost": lost, "notes": notes}
