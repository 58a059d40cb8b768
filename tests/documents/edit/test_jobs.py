"""These tests run whole jobs with a scripted model and the real tools, and check approvals, files and undo."""

import contextlib
import re
from datetime import datetime

import docx
import pytest

from desktop_agent import ApprovalAsked, open_session
from tests.documents.edit import samples
from tests.documents.edit.samples import rows_of
from tests.fakes import MODEL, call, calls, say


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def job(server, folder):
    """The model reads the skill and the files, and runs `code` after the skill's own opening lines."""

    def results():
        return [text for _, text in server.requests[-1].results]

    @contextlib.asynccontextmanager
    async def run(skill, files, code):
        before, approvals = everything_in(folder), 0
        options = {"protocol": "chat", "base_url": server.url("chat"), "model": MODEL}
        async with await open_session(workspace=folder, mode="ask", **options) as session:
            server.will(calls(call("view_skill", name=skill), *(call("read_file", path=name) for name in files)))
            assert (await session.ask("Have a look")).reason == "completed"
            opening = re.search(r"(import sys;.*)\n *(from .*)", results()[0])
            server.will(call("run_python", code="\n".join([*opening.groups(), code])), say("Done."))
            outcome = await session.ask("Do it")
            while isinstance(outcome, ApprovalAsked):
                approvals += 1
                outcome = await session.answer(outcome.call, allow=True)
            assert (outcome.reason, approvals) == ("completed", 1)
            assert session.receipts, results()[-1]
            yield session, await session.changes(session.receipts[-1].turn)
            await session.undo()
        assert everything_in(folder) == before

    return run


async def test_twenty_receipts_into_one_workbook(job, folder):
    samples.receipts(folder / "Receipts", 20)
    code = r"""extract("Receipts", "Receipts.xlsx", types={"Date": "date", "Total": "number"}, totals=["Total"],
        fields={"Number": r"Receipt no\. (\S+)", "Date": "^Date: (.+)", "Total": "^Total: (.+)"})"""
    async with job("pdfs-to-table", ["Receipts/receipt 1.PDF"], code) as (_, changes):
        assert [(change.kind, change.path) for change in changes] == [("created", "Receipts.xlsx")]
        rows = [row[1:] for row in rows_of(folder / "Receipts.xlsx")]
        assert rows[1:-1] == [[f"{n:05}", datetime(2024, 3, n), n * 100 + 0.25, None] for n in range(1, 21)]
        assert rows[-1][2] == "=SUBTOTAL(109,D2:D21)"


async def test_two_exports_reconciled(job, folder):
    (folder / "ledger.csv").write_text(samples.LEDGER, encoding="utf-8-sig")
    (folder / "bank.csv").write_text(samples.BANK, encoding="cp1252")
    code = """reconcile("ledger.csv", "bank.csv", "Out.xlsx",
        key=[("Invoice", "Ref")], compare=[("Amount", "Betrag")], types={"Amount": "number"})"""
    async with job("reconcile-tables", ["ledger.csv", "bank.csv"], code):
        assert [row[1] for row in rows_of(folder / "Out.xlsx", "Summary")[1:]] == [2, 1, 1, 1]
        assert rows_of(folder / "Out.xlsx", "Totals")[1][1:] == [1305.74, 1215.39, 90.35]
        assert rows_of(folder / "Out.xlsx", "Differences")[1:] == [["002", 3, 5, "Amount", 80, 8, 72]]
        assert rows_of(folder / "Out.xlsx", "Only left")[1:] == [[4, "003", "Max", 15.25]]
        assert rows_of(folder / "Out.xlsx", "Only right")[1:] == [[7, "005", "Jürgen", -3.1]]


async def test_ten_letters_merged(job, folder):
    samples.letter(folder / "letter.docx")
    samples.people(folder / "people.csv", 10)
    code = 'merge("letter.docx", "people.csv", "Letters", name="{{Number}}", optional=["Company"])'
    async with job("word-documents", ["letter.docx", "people.csv"], code):
        greetings = [docx.Document(path).paragraphs[-1].text for path in sorted((folder / "Letters").iterdir())]
        assert greetings == [f"Dear Zoë {n}, here is your balance." for n in range(1, 11)]


async def test_the_libraries_work_in_the_sandbox(job, folder, sandbox):
    samples.pdf(folder / "a.pdf", ["Hello"])
    code = """import docx, openpyxl, pptx, pypdfium2, python_calamine
pypdfium2.PdfDocument("a.pdf")[0].render().to_pil().save("a.png")
pptx.Presentation().save("a.pptx"); docx.Document().save("a.docx"); openpyxl.Workbook().save("a.xlsx")
open(python_calamine.CalamineWorkbook.from_path("a.xlsx").sheet_names[0], "x")"""
    async with job("spreadsheets", [], code) as (_, changes):
        assert {change.path for change in changes} == {"a.png", "a.pptx", "a.docx", "a.xlsx", "Sheet"}
