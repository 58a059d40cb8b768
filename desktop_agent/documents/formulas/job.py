"""This module calculates a workbook in a worker process."""

from typing import Any

from desktop_agent.documents.formats.sheets.grid import cell_name
from desktop_agent.documents.formats.sheets.workbook import sheets_of


def recalculate(content: bytes, name: str, touched: list[list[str]] | None) -> dict[str, Any]:
    import formualizer

    fresh = formualizer.recalculate_xlsx_bytes(content)["bytes"]
    changed = [
        (new.name, cell_name(row, at), before, cell.as_on_sheet)
        for old, new in zip(sheets_of(content)[0], sheets_of(fresh)[0], strict=True)
        for row, cells in new.rows.items()
        for at, cell in cells.items()
        if cell.formula and (before := old.rows[row][at].as_on_sheet) != cell.as_on_sheet
    ]
    return {"content": fresh, "changed": changed, "uncalculated": [], "notes": []}
