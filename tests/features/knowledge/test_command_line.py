import json

from tests.cli.conftest import command, spawn
from tests.features.knowledge.samples import pdf

__all__ = ["command", "spawn"]


def test_adding_searching_listing_and_removing(command, folder):
    assert "No folder has been added" in command("knowledge", "search", "rent").err
    (folder / "lease.pdf").write_bytes(pdf("The parties", "The rent fell -5%."))
    (folder / "broken.docx").write_text("not a package")
    added = command("knowledge", "add", ".")
    assert (added.status, added.out) == (0, f"{folder}: 1 document, 2 passages\n")
    assert "broken.docx: It is damaged" in added.err
    wanted = [{"path": str(folder / "lease.pdf"), "location": "page 2", "text": "The rent fell -5%."}]
    for words in (["rent", "--json"], ["--json", "-5%"], ["-rent", "fell", "--json"]):
        assert json.loads(command("knowledge", "search", *words).out) == wanted
    assert json.loads(command("--json", "knowledge", "list").out)["folders"][0]["problems"] == 1
    assert command("knowledge", "rebuild").out == added.out
    assert "1 document indexed in 1 folder" in command("doctor").out
    assert command("knowledge", "remove", str(folder)).status == 0
    assert json.loads(command("knowledge", "search", "rent", "--json").out) == []
    assert command("knowledge", "remove", str(folder)).status == 1
    assert command("knowledge", "add", "nowhere").status == 2


def test_two_processes_add_folders_at_once(command, spawn, folder):
    for name in "ab":
        (folder / name).mkdir()
        for number in range(30):
            (folder / name / f"{number}.txt").write_text("walrus")
    for process in [spawn("knowledge", "add", name) for name in "ab"]:
        assert process.communicate(timeout=60)[1] == ""
        assert process.returncode == 0
    assert [each["documents"] for each in json.loads(command("knowledge", "list", "--json").out)["folders"]] == [30, 30]
