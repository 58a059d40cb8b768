import json
import sys
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QMessageBox

from desktop_agent.config.directories import Directories
from desktop_agent.documents.scans.cache import Cache
from desktop_agent.documents.scans.packs import TEXT_RECOGNITION
from desktop_agent.features.packs.feature import Extras
from desktop_agent.ui_kit.controls.pack_row import PackRow
from tests.cli.conftest import command
from tests.packs.parts import WEIGHTS, arrived, shelf
from tests.ui.conftest import newcomer, person

__all__ = ["command", "newcomer", "person", "shelf"]


@pytest.fixture(autouse=True)
def pack(shelf, monkeypatch):
    monkeypatch.setattr(Extras, "packs", (shelf.pack(),))
    return Extras.packs[0]


def open_row(person):
    person.window.open_settings("Extras")
    row = person.window.settings.page("Extras").rows["sample"]
    person.until(lambda: row.status)
    return row


def test_a_pack_shows_its_size_and_can_be_stopped_resumed_and_removed(person, shelf, pack):
    row, shelf.stalls_at, packs = open_row(person), 100_000, person.app.packs
    assert "300 kB" in row.state.text() and "400 kB" in row.state.text() and not shelf.fetches
    elsewhere, changes = PackRow(packs, pack), []
    elsewhere.changed.connect(lambda: changes.append(elsewhere.status.is_installed))
    person.click(row.download_button)
    person.until(lambda: arrived(packs.folder))
    assert row.download_button.text() == elsewhere.download_button.text() == "Stop" and row.bar.isVisible()
    person.click(row.download_button)
    person.until(lambda: row.download_button.text() == elsewhere.download_button.text() == "Resume")

    shelf.stalls_at = None
    person.click(row.download_button)
    person.window.settings.close()

    person.until(lambda: changes == [True])
    assert (
        shelf.starts_of("weights.bin")[1] > 0 and (packs.folder_of(pack) / "model/weights.bin").read_bytes() == WEIGHTS
    )
    row = open_row(person)
    person.until(lambda: row.state.text().startswith("Installed"))
    assert not row.download_button.isVisible()
    person.click(row.remove_button)
    box = next(box for box in person.window.findChildren(QMessageBox) if box.isVisible())
    person.click(next(button for button in box.buttons() if button.text() == "Remove"))
    person.until(lambda: changes == [True, False] and row.download_button.isVisible())
    assert not packs.status(pack).disk_bytes


def test_a_failure_is_shown_and_quitting_keeps_what_has_arrived(person, shelf):
    row, packs = open_row(person), person.app.packs
    del shelf.files["/words.txt"]
    person.click(row.download_button)
    person.until(lambda: "HTTP 404" in row.problem.text())

    shelf.pack()
    shelf.stalls_at = 100_000
    person.click(row.download_button)
    person.until(lambda: arrived(packs.folder))
    assert not row.problem.isVisible()
    person.quit()
    person.launch()

    assert not packs.downloads.progress and open_row(person).download_button.text() == "Resume"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no sh")
def test_a_program_that_the_system_has_needs_no_download(person, pack, monkeypatch):
    monkeypatch.setattr(Extras, "packs", (replace(pack, command="sh"),))

    assert open_row(person).state.text().startswith("Already on this computer")


def test_the_command_line_lists_installs_and_removes(command, shelf):
    def listed():
        return next(pack for pack in json.loads(command("packs", "list", "--json").out) if pack["name"] == "sample")

    assert (listed()["installed"], listed()["download_bytes"], shelf.fetches) == (False, 300_007, [])
    assert "sample: Not installed. The download is about 300 kB" in command("packs", "list").out
    unknown = command("packs", "install", "simple")
    assert unknown.status == 2 and "sample" in unknown.err

    done = command("packs", "install", "sample")

    assert done.status == 0 and done.err.startswith("Sample: The download is about 300 kB") and listed()["installed"]
    assert "sample: Installed." in command("doctor").out
    assert "Removed sample" in command("packs", "remove", "sample").out and not listed()["disk_bytes"]
    shelf.files["/words.txt"] = b"two one"
    failed = command("packs", "install", "sample")
    assert failed.status == 1 and "wrong checksum" in failed.err


def test_recognised_text_goes_with_its_pack(command, monkeypatch):
    monkeypatch.setattr(Extras, "packs", (TEXT_RECOGNITION,))
    cache = Cache(Directories.find().cache / "recognised-text")
    cache.put("digest", 0, "recogniser", "A diagnosis")
    assert cache.get("digest", 0, "recogniser")
    assert command("packs", "remove", "text-recognition").status == 0
    assert cache.get("digest", 0, "recogniser") is None
