import threading
from dataclasses import replace

from PySide6.QtCore import Qt

from desktop_agent.features.knowledge.index import indexing
from tests.fakes import call, say
from tests.features.knowledge.samples import pdf


def knowledge_page(person):
    person.window.open_settings()
    dialog = person.window.settings
    dialog.turn_to("Knowledge")
    person.until(dialog.page("Knowledge").isVisible)
    return dialog.page("Knowledge")


def add(person, page, folder):
    person.click(page.add_button)
    person.choose(folder)


def test_a_folder_is_added_searched_and_removed(person, folder):
    (folder / "lease.pdf").write_bytes(pdf("The parties", "The notice period is ninety days."))
    (folder / "broken.docx").write_text("not a package")
    page = knowledge_page(person)
    assert page.status.text() == "No folder has been added yet."
    add(person, page, folder)
    person.until(lambda: page.status.text() == "Up to date, with 1 document.")
    assert page.problems_heading.text() == "1 file not read in full"
    assert "damaged" in page.problems.items[0].cause

    person.type(page.query, "notice?")
    person.press(Qt.Key.Key_Return, on=page.query)
    person.until(page.results.isVisible)
    assert [(found.path.name, found.location) for found in page.results.items] == [("lease.pdf", "page 2")]

    person.click(page.remove_button)
    person.until(lambda: page.status.text() == "No folder has been added yet.")
    assert person.app.settings.load().knowledge_folders == ()
    assert (folder / "lease.pdf").exists()


def test_a_folder_that_cannot_be_added_says_why(person, home):
    (home / "data").mkdir(exist_ok=True)
    page = knowledge_page(person)
    add(person, page, home / "data")
    person.until(lambda: "own data" in page.refusal.text())


def test_indexing_shows_progress_and_can_be_stopped_and_resumed(person, folder, monkeypatch):
    (folder / "a.txt").write_text("walrus")
    released, real = threading.Event(), indexing.extract
    monkeypatch.setattr(indexing, "extract", lambda file, stop: released.wait(30) and real(file, stop))
    page = knowledge_page(person)
    add(person, page, folder)
    person.until(page.progress.isVisible)
    assert page.status.text() == "Indexing: 0 of 1 files read."
    person.click(page.stop_button)
    released.set()
    person.until(lambda: "stopped" in page.status.text())
    person.click(page.update_button)
    person.until(lambda: page.status.text() == "Up to date, with 1 document.")


def test_starting_the_app_indexes_and_the_agent_finds_the_passage(person, server, folder):
    (folder / "lease.pdf").write_bytes(pdf("The notice period is ninety days."))
    person.app.settings.update(lambda now: replace(now, knowledge_folders=(str(folder),)))
    keys, options = person._launched_with
    person.quit()
    person.launch(keys=keys, **options)
    phases = []
    person.app.knowledge.listeners.append(lambda: phases.append(person.app.knowledge.activity.phase))
    person.until(lambda: "idle" in phases)
    assert person.finish(person.app.knowledge.overview()).documents == 1

    server.will(call("search_knowledge", query="notice period"), say("Ninety days."))
    person.ask("How long is the notice?")
    person.sees("Ninety days.")
    person.sees("Sources")


def test_a_source_opens_after_its_file_was_renamed(person, server, folder):
    opened = []
    person.pane.preview_wanted.connect(lambda shown: opened.append(shown.name))
    (folder / "lease.pdf").write_bytes(pdf("The notice period is ninety days."))
    person.app.settings.update(lambda now: replace(now, knowledge_folders=(str(folder),)))
    server.will(call("search_knowledge", query="notice period"), say("Ninety days."))
    person.ask("How long is the notice?")
    person.sees("lease.pdf")

    (folder / "lease.pdf").rename(folder / "office.pdf")
    person.click_text("lease.pdf")

    person.until(lambda: opened)
    assert opened == ["office.pdf"]
