from desktop_agent.documents.formats.sheets.workbook import read_workbook
from desktop_agent.features.knowledge.index import extraction
from tests.documents.making import workbook


async def test_a_sheet_that_was_read_only_in_part_is_listed(shelf, monkeypatch):
    # In this process, so that the limit can be lowered.
    monkeypatch.setattr(extraction, "read_document", lambda path, *rest: read_workbook(path.read_bytes()))
    monkeypatch.setattr("desktop_agent.documents.formats.sheets.workbook.MOST_SHEET_CHARACTERS", 155)
    shelf.put("big.xlsx", workbook(Big=[[number, "x"] for number in range(50)]))
    shelf.put("small.xlsx", workbook(Small=[["=1+1"]]))
    await shelf.add()
    [(name, cause)] = (await shelf.problems()).items()
    assert (name, cause) == ("big.xlsx", "Only the first 10 of 50 rows of sheet Big were read.")


async def test_rtf_is_read_as_its_text(shelf):
    shelf.put("a.rtf", r"{\rtf1 caf\'e9}")
    await shelf.add()
    assert [passage.text for passage in await shelf.search("cafe")] == ["café"]
    assert await shelf.problems() == {}
