"""read_file reaches each attachment and each recognised page that a search can name, but no secret."""

import os
import shutil

import pytest
from PIL import Image, ImageDraw, ImageFont

from desktop_agent.core.protocol.tool import Batch
from desktop_agent.documents.scans.recognition import Recogniser
from desktop_agent.features.files.tools.read_file import ReadFile
from desktop_agent.packs.store import Packs
from desktop_agent.workspace.paths.judging import Places
from tests.documents.mail.test_eml import mail
from tests.documents.making import word, workbook


@pytest.mark.parametrize("part", [".env", "ID_RSA", "Fwd.eml/credentials.json", ".env#1", ".env (2)", "id_rsa (2)"])
async def test_an_attachment_that_may_hold_secrets_is_not_read(desk, part):
    inner = mail("Fwd", "Hi", ("credentials.json", b"hunter2"))
    desk.put("a.eml", bytes(mail("Hello", "Hi", *[(".env", b"hunter2"), ("id_rsa", b"hunter2")] * 2, (None, inner))))
    assert "may hold secrets" in str(await desk.refusal("read_file", path="a.eml", part=part))
    assert (await desk.call("search_files", pattern="hunter2")).summary == "No matches"


@pytest.mark.parametrize(("part", "wanted"), [("2024", "year"), ("no#1.xlsx#Q#2", "second"), ("1", "Subject")])
async def test_an_attachment_is_found_whatever_its_name(desk, part, wanted):
    book = workbook(**{"Q#1": [["first"]], "Q#2": [["second"]]})
    desk.put("a.eml", bytes(mail("Hello", "Hi", ("2024", b"year"), ("no#1.xlsx", book))))
    text = (await desk.call("read_file", path="a.eml", part=part)).text
    assert (wanted in text, "first" in text) == (True, False)


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.html"])
async def test_looking_at_plain_text_says_that_there_is_no_picture(desk, name):
    desk.put(name, "a,b\n1,2\n")
    assert "No pictures were made" in (await desk.call("read_file", path=name, look=True)).text


@pytest.mark.parametrize("part", ["1", "1-3", "all"])
async def test_a_word_file_has_its_text_with_its_first_page(desk, part):
    desk.put("a.docx", word("The words"))
    assert "The words" in (await desk.call("read_file", path="a.docx", look=True, part=part)).text


@pytest.mark.skipif(not shutil.which("tesseract"), reason="no recogniser is installed")
async def test_a_fax_is_read_by_its_pages(desk, tmp_path):
    pages = [Image.new("RGB", (900, 300), "white") for _ in range(2)]
    for page, text in zip(pages, ("Dear customer of ours", "Total due 1,284.50"), strict=True):
        ImageDraw.Draw(page).text((60, 100), text, "black", ImageFont.load_default(60))
    pages[0].save(desk.folder / "a.tif", save_all=True, append_images=pages[1:])
    tool = ReadFile(Places(()), Recogniser(Packs(tmp_path / "packs", os.environ.copy), tmp_path / "cache"))

    async def read(**arguments):
        return (
            await desk.run(tool.prepare({"path": "a.tif", **arguments}, Batch(workspace=desk.folder, seen={})))
        ).text

    first, second = await read(max_lines=1), await read(part="2")
    assert ("customer" in first, "Total" in first, 'part="2-2"' in first) == (True, False, True)
    assert ("customer" in second, "[page 2: recognised text]\nTotal" in second) == (False, True)
