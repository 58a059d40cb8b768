"""A real office suite makes the inputs and opens the outputs."""

import base64
import shutil
import subprocess

import pytest

from desktop_agent.documents.edit.text.job import fill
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


def test_a_merged_letter_prints_and_its_pdf_can_be_collected(skill, convert, folder):
    samples.letter(folder / "letter.docx")
    samples.people(folder / "people.csv", 1)
    template, people = convert(folder / "letter.docx", "docx").read_bytes(), (folder / "people.csv").read_bytes()
    rows = {"content": base64.b64encode(people), "name": "people.csv", "sheet": "", "optional": []}
    ((name, content),) = fill(template, "letter.docx", [], False, rows, "{{Number}}.docx", 1)["files"]
    (folder / name).write_bytes(content)
    fields = {"Header": r"Customer (\d+)", "Body": "Dear (.+),", "Table": r"Owed\s(\S+)", "Footer": "Sent to (.+)"}
    fields["Cell"] = r"\| Owed \| ([^|]+)"
    report = skill("pdfs-to-table", "extract", convert(folder / "0001.docx", "pdf"), None, fields=fields)
    assert report["first_rows"] == ["0001.pdf | 0001 | Zoë 1 | 1,50 | Zoë 1 | 1,50"]
