"""Whole office jobs, with a scripted model and the real tools, ask once, show no code, and are undone byte for byte."""

import contextlib
import io
import re
from datetime import datetime
from pathlib import Path

import docx
import openpyxl
import pptx
import pypdf
import pytest
from PIL import Image

from desktop_agent import ApprovalAsked, open_session
from desktop_agent.core.base.bundled import SKILLS
from desktop_agent.core.protocol.previews import Results, Table, plain_text
from desktop_agent.documents.reader import read_document
from desktop_agent.workspace.commands.request import SandboxStatus
from desktop_agent.workspace.commands.shell import Shell
from tests.documents.edit import samples
from tests.documents.edit.samples import rows_of
from tests.documents.making import picture, word, workbook
from tests.fakes import MODEL, call, say
from tests.features.office import pdf_files

DRAFTS = "$DESKTOP_AGENT_SCRATCH"


def everything_in(*folders):
    return {path: path.is_file() and path.read_bytes() for folder in folders for path in folder.rglob("*")}


def text_of(path):
    return read_document(path, path.name).text


def values_of(path, sheet=None):
    return rows_of(path, sheet, data_only=True)


@pytest.fixture(params=["in the sandbox", "with no sandbox"])
def anywhere(request, monkeypatch):
    if request.param == "in the sandbox":
        request.getfixturevalue("sandbox")
    else:
        monkeypatch.setattr(Shell, "_probe", lambda self: (SandboxStatus("none", "There is no sandbox."), None))


@pytest.fixture
def job(server, folder):
    """The model makes these calls in turn. The block gets what the one approval showed, and then all is undone."""

    @contextlib.asynccontextmanager
    async def run(*steps, folders=()):
        before, shown = everything_in(folder, *folders), []
        options = {"protocol": "chat", "base_url": server.url("chat"), "model": MODEL, "folders": folders}
        async with await open_session(workspace=folder, mode="ask", **options) as session:
            server.will(*steps, say("Done."))
            outcome = await session.ask("Do it")
            while isinstance(outcome, ApprovalAsked):
                assert isinstance(outcome.preview, Results | Table)
                assert everything_in(folder, *folders) == before
                shown.append(plain_text(outcome.preview, {}))
                outcome = await session.answer(outcome.call, allow=True)
            results = "\n".join(text for _, text in server.requests[-1].results)
            assert (outcome.reason, len(shown), len(session.receipts)) == ("completed", 1, 1), results
            assert '{"error"' not in results
            yield shown[0], results
            await session.undo()
        assert everything_in(folder, *folders) == before

    return run


def script_of(skill, code):
    """Start the code with the lines that the skill's own instructions give."""
    instructions = (SKILLS / skill / "SKILL.md").read_text("utf-8").replace("{baseDir}", str(SKILLS / skill))
    opening = re.search(r"(import sys;.*)\n *(from .*)", instructions)
    return call("run_python", code="\n".join([*opening.groups(), code]), read_only=True)


def deliver(*names):
    return call("copy_files", copies=[{"source": f"{DRAFTS}/{name}", "target": name} for name in names])


async def test_three_receipts_into_a_workbook_with_a_chart(job, folder, anywhere):
    samples.receipts(folder / "Receipts", 3)
    rows = [["Date", "Number", "Amount"], *([{"date": f"2024-03-0{n}"}, f"{n:05}", n * 100 + 0.25] for n in (1, 2, 3))]
    chart = {"type": "column", "labels": "Number", "values": ["Amount"]}
    make = call("edit_workbook", path="Receipts.xlsx", add_rows=rows, totals=["Amount"], chart=chart)
    async with job(make, call("read_file", path="Receipts.xlsx", look=True)) as (shown, results):
        assert ("600.75" in shown, "Sent as images" in results) == (True, True)
        saved = values_of(folder / "Receipts.xlsx")
        assert (saved[1], saved[-1][-1]) == ([datetime(2024, 3, 1), "00001", 100.25], 600.75)


async def test_one_cell_changes_and_the_new_total_is_shown_and_saved(job, folder, anywhere):
    costs = [["Item", "Cost"], ["Rent", 900], ["Power", 80], ["Total", "=SUM(B2:B3)"], ["With tax", "=ROUND(B4*1.2,2)"]]
    (folder / "Budget.xlsx").write_bytes(workbook(Costs=costs))
    async with job(call("edit_workbook", path="Budget.xlsx", cells={"Costs!B2": 950.5})) as (shown, results):
        assert all("1030.5" in text and "1236.6" in text for text in (shown, results))
        assert [row[1] for row in values_of(folder / "Budget.xlsx")[3:]] == [1030.5, 1236.6]


async def test_a_contract_is_redlined(job, folder, anywhere):
    (folder / "Contract.docx").write_bytes(word("Payment is due within 30 days.", "Notice is one month."))
    edits = [{"old": "within 30 days", "new": "within 45 days", "comment": "As agreed."}]
    async with job(call("edit_document", path="Contract.docx", edits=edits, track=True)) as (shown, _):
        body = docx.Document(folder / "Contract.docx").element.body
        assert (body.xpath("//w:del//w:delText/text()"), body.xpath("//w:ins//w:t/text()")) == (["30"], ["45"])
        assert ("45" in shown, "Added the comment “As agreed.”" in shown) == (True, True)


async def test_ten_letters_are_merged(job, folder, anywhere):
    samples.letter(folder / "letter.docx")
    samples.people(folder / "people.csv", 10)
    merge = {"rows": "people.csv", "target": "Letters/{{Number}}.docx", "optional": ["Company"]}
    async with job(call("edit_document", path="letter.docx", **merge)) as (shown, _):
        greetings = [docx.Document(path).paragraphs[-1].text for path in sorted((folder / "Letters").iterdir())]
        assert greetings == [f"Dear Zoë {n}, here is your balance." for n in range(1, 11)]
        assert (greetings[0] in shown, "Letters/0010.docx" in shown) == (True, True)


async def test_a_form_is_filled_and_joined_to_its_receipt(job, folder, anywhere):
    (folder / "Form.pdf").write_bytes(pdf_files.saved(pdf_files.form()))
    samples.pdf(folder / "Receipt.pdf", ["Total: 12.50"])
    sources, fields = [{"path": "Form.pdf"}, {"path": "Receipt.pdf"}], {"name": "Łukasz Иван", "land": "Polska"}
    async with job(call("edit_pdf", target="Claim.pdf", sources=sources, fields=fields)) as (shown, _):
        claim = pypdf.PdfReader(folder / "Claim.pdf")
        assert (len(claim.pages), claim.get_fields()["name"].value, "Łukasz Иван" in shown) == (2, "Łukasz Иван", True)


async def test_a_deck_is_drafted_looked_at_and_delivered(job, folder, anywhere):
    (folder / "site.png").write_bytes(picture("green"))
    markdown = "# Spring\n\n## Sales\n\n| Town | Units |\n|---|--:|\n| Leeds | 11 |\n\n## The site\n\n![Site](site.png)"
    draft = f"{DRAFTS}/Spring.pptx"
    steps = call("write_document", path=draft, markdown=markdown), call("read_file", path=draft, look=True)
    async with job(*steps, deliver("Spring.pptx")) as (shown, results):
        titles = [slide.shapes.title.text for slide in pptx.Presentation(folder / "Spring.pptx").slides]
        assert (titles, "Leeds" in shown, "Sent as images" in results) == (["Spring", "Sales", "The site"], True, True)


async def test_minutes_in_hebrew_become_a_pdf(job, folder, anywhere):
    markdown = "# פרוטוקול\n\nהתקציב הוא 4,500 שקלים"
    async with job(call("write_document", path="Minutes.pdf", markdown=markdown)):
        assert "התקציב הוא 4,500 שקלים" in text_of(folder / "Minutes.pdf")


async def test_photos_are_made_smaller(job, folder, anywhere):
    for name in ("a", "b"):
        (folder / f"{name}.png").write_bytes(picture("red", (1200, 800)))
    async with job(call("convert_file", source="*.png", target="Small/*.jpg", size=600)):
        made = [Image.open(io.BytesIO(path.read_bytes())) for path in sorted((folder / "Small").iterdir())]
        assert [(each.format, each.size) for each in made] == [("JPEG", (600, 400))] * 2


async def test_two_thousand_downloads_are_filed_in_another_folder(job, folder, tmp_path):
    (downloads := tmp_path.resolve() / "Downloads").mkdir()
    for number in range(2000):
        (downloads / f"{'tax' if number % 2 else 'photo'} {number}.pdf").write_text(str(number))
    moves = [{"source": "@Downloads/tax*", "target": "Taxes/"}, {"source": "@Downloads/*", "target": "Other/"}]
    async with job(call("move_files", moves=moves), folders=[downloads]) as (_, results):
        assert [len(list(each.iterdir())) for each in (folder / "Taxes", folder / "Other", downloads)] == [
            1000,
            1000,
            0,
        ]
        assert len(results) < 1000


async def test_twenty_receipts_into_one_workbook(job, folder, sandbox):
    samples.receipts(folder / "Receipts", 20)
    code = rf"""extract("Receipts", "{DRAFTS}/Receipts.xlsx", types={{"Date": "date", "Total": "number"}},
        totals=["Total"], fields={{"Number": r"Receipt no\. (\S+)", "Date": "^Date: (.+)", "Total": "^Total: (.+)"}})"""
    # The second run stands for one with mended patterns, which takes the first draft's place.
    runs = script_of("pdfs-to-table", code), script_of("pdfs-to-table", code + "\n")
    async with job(*runs, deliver("Receipts.xlsx")) as (shown, results):
        rows = [row[1:] for row in values_of(folder / "Receipts.xlsx")]
        assert rows[1:-1] == [[f"{n:05}", datetime(2024, 3, n), n * 100 + 0.25, None] for n in range(1, 21)]
        assert (rows[-1][2], "21005" in shown.replace(",", ""), results.count("Exit code 0")) == (21005, True, 2)


async def test_two_exports_are_reconciled(job, folder, sandbox):
    (folder / "ledger.csv").write_text(samples.LEDGER, encoding="utf-8-sig")
    (folder / "bank.csv").write_text(samples.BANK, encoding="cp1252")
    code = f"""reconcile("ledger.csv", "bank.csv", "{DRAFTS}/Out.xlsx",
        key=[("Invoice", "Ref")], compare=[("Amount", "Betrag")], types={{"Amount": "number"}})"""
    async with job(script_of("reconcile-tables", code), deliver("Out.xlsx")):
        assert [row[1] for row in values_of(folder / "Out.xlsx", "Summary")[1:]] == [2, 1, 1, 1]
        assert values_of(folder / "Out.xlsx", "Totals")[1][1:] == [1305.74, 1215.39, 90.35]
        assert values_of(folder / "Out.xlsx", "Differences")[1:] == [["002", 3, 5, "Amount", 80, 8, 72]]
        assert values_of(folder / "Out.xlsx", "Only left")[1:] == [[4, "003", "Max", 15.25]]
        assert values_of(folder / "Out.xlsx", "Only right")[1:] == [[7, "005", "Jürgen", -3.1]]


async def test_a_script_drafts_with_the_libraries_that_it_is_promised(job, folder, sandbox):
    samples.pdf(folder / "a.pdf", ["Hello"])
    code = """import os, docx, openpyxl, pptx, pypdfium2, python_calamine
page = pypdfium2.PdfDocument("a.pdf")[0].render().to_pil()
os.chdir(os.environ["DESKTOP_AGENT_SCRATCH"])
page.save("a.png")
pptx.Presentation().save("a.pptx"); docx.Document().save("a.docx"); openpyxl.Workbook().save("a.xlsx")
print(python_calamine.CalamineWorkbook.from_path("a.xlsx").sheet_names)"""
    steps = call("run_python", code=code, read_only=True), deliver("a.png", "a.pptx", "a.docx", "a.xlsx")
    async with job(*steps) as (_, results):
        assert ("['Sheet']" in results, openpyxl.load_workbook(folder / "a.xlsx").sheetnames) == (True, ["Sheet"])


async def test_what_was_shown_is_written_by_a_later_process(server, folder):
    (folder / "Log.xlsx").write_bytes(workbook(Log=[["Drawn"]]))
    options = {"protocol": "chat", "base_url": server.url("chat"), "model": MODEL, "workspace": folder}
    server.will(call("edit_workbook", path="Log.xlsx", cells={"B1": {"formula": "=NOW()"}}), say("Done."))
    async with await open_session("log", **options) as session:
        asked = await session.ask("Stamp it")
    shown = Path(asked.preview.files[0].after).read_bytes()
    async with await open_session("log", **options) as session:
        await session.answer(asked.call, allow=True)
    assert (folder / "Log.xlsx").read_bytes() == shown
