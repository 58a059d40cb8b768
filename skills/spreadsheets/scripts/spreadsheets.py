"""Read tables to compute on, and write large results as workbooks or CSV files."""

from desktop_agent.documents.edit.files import Name
from desktop_agent.documents.edit.new_sheets import Sheet, write_sheets
from desktop_agent.documents.edit.reports import Report, reported
from desktop_agent.documents.edit.tables import read_table
from desktop_agent.documents.edit.values import Formula

__all__ = ["Formula", "Sheet", "create", "read_table"]


@reported
def create(path: Name, *sheets: Sheet, separator: str = ",") -> Report:
    notes = write_sheets(path, sheets, separator)
    return {"created": path, "rows": {sheet.name: len(sheet.rows) for sheet in sheets}, "notes": notes}
