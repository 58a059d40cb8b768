import openpyxl
import pytest

from desktop_agent.features.office.tools.edit_workbook import EditWorkbook
from tests.documents.edit.samples import budget, parts, rewrite, rows_of

FIRST = "xl/worksheets/sheet1.xml"


class Workbench:
    """This edits one workbook through the tool."""

    def __init__(self, desk):
        self.desk, self.path, self.cells = desk, desk.folder / "a.xlsx", []

    def holds(self, *rows, change=None):
        book = openpyxl.Workbook()
        book.active.title = "Data"
        for row in rows:
            book.active.append(row)
        if change:
            change(book.active)
        book.save(self.path)

    async def edit(self, **arguments):
        action = self.desk.prepare("edit_workbook", path=self.path.name, **arguments)
        diff = action.preview.files[0].diff
        self.cells = [str(each) for each in diff.cells] if diff else []
        return (await self.desk.run(action)).text

    async def refusal(self, **arguments):
        before = self.path.read_bytes() if self.path.exists() else None
        error = await self.desk.refusal("edit_workbook", path=self.path.name, **arguments)
        assert (self.path.read_bytes() if self.path.exists() else None) == before
        return str(error)

    def sheet(self, name=None):
        book = openpyxl.load_workbook(self.path)
        return book[name] if name else book.worksheets[0]

    def rows(self, sheet=None, **options):
        return rows_of(self.path, sheet, **options)

    def text(self, part=FIRST):
        return parts(self.path)[part].decode()


@pytest.fixture
def book(desk_with):
    return Workbench(desk_with(EditWorkbook))


@pytest.fixture
def costs(book):
    """A budget with a title, a total, a chart and a second sheet, and with its results saved."""
    budget(book.path)
    rewrite(book.path, FIRST, ("B5)</f><v></v>", "B5)</f><v>1420</v>"), ('")</f><v></v>', '")</f><v>3</v>'))
    rewrite(book.path, "xl/worksheets/sheet2.xml", ("<v></v>", "<v>17040</v>"))
    rewrite(book.path, "xl/workbook.xml", (' fullCalcOnLoad="1"', ""))
    return book
