"""A real office suite makes the inputs and opens the outputs."""

import shutil
import subprocess
from datetime import datetime

import pytest

from desktop_agent.documents.edit.tables import read_table
from tests.documents.edit import samples

pytestmark = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")


@pytest.fixture(scope="module")
def convert(tmp_path_factory):
    profile = f"-env:UserInstallation={tmp_path_factory.mktemp('office').as_uri()}"

    def run(path, kind):
        command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", path.parent / kind, path]
        subprocess.run(command, check=True, capture_output=True)
        return path.parent / kind / f"{path.stem}.{kind}"

    return run


def test_an_updated_workbook_is_calculated_again(skill, convert, folder):
    samples.budget(folder / "budget.xlsx")
    skill("spreadsheets", "update", book := convert(folder / "budget.xlsx", "xlsx"), {"Costs!B3": 1, "Costs!D3": "=A1"})
    opened = convert(book, "ods")
    table = read_table(opened)
    assert table.rows[0] == ["Rent", 1, datetime(2024, 3, 1), "=A1"]
    assert "row 6 is a total" in table.notes[-1]
    assert read_table(opened, sheet="Year's end").columns == [str(521 * 12)]


def test_a_merged_letter_prints_and_its_pdf_can_be_collected(skill, convert, folder):
    samples.letter(folder / "letter.docx")
    samples.people(folder / "people.csv", 1)
    skill("word-documents", "merge", convert(folder / "letter.docx", "docx"), "people.csv", ".", name="{{Number}}")
    fields = {"Header": r"Customer (\d+)", "Body": "Dear (.+),", "Table": r"Owed\s(\S+)", "Footer": "Sent to (.+)"}
    fields["Cell"] = r"\| Owed \| ([^|]+)"
    report = skill("pdfs-to-table", "extract", convert(folder / "0001.docx", "pdf"), None, fields=fields)
    assert report["first_rows"] == ["0001.pdf | 0001 | Zoë 1 | 1,50 | Zoë 1 | 1,50"]
