import pytest
from PySide6.QtCore import Qt

from desktop_agent.features.knowledge.meaning.pack import MEANING, is_supported
from tests.features.knowledge import tiny_model
from tests.ui.settings.test_knowledge import add, knowledge_page


@pytest.mark.skipif(not is_supported(), reason="The engine has no build for this system.")
def test_the_page_offers_the_pack_and_then_finds_by_meaning(person, folder):
    (folder / "Vertrag.txt").write_text("Die Kündigungsfrist beträgt drei Monate.", "utf-8")
    page = knowledge_page(person)
    add(person, page, folder)
    person.until(lambda: page.status.text() == "Up to date, with 1 document." and page.meaning.status)
    assert page.meaning.download_button.isVisible()

    phases = []
    person.app.knowledge.listeners.append(lambda: phases.append(person.app.knowledge.activity.phase))
    tiny_model.install(person.app.packs.folder)
    person.app.packs.downloads.tell(MEANING)
    person.until(lambda: phases[-2:] == ["meanings", "idle"])
    person.type(page.query, "notice period")
    person.press(Qt.Key.Key_Return, on=page.query)
    person.until(page.results.isVisible)
    assert [(found.path.name, found.by_meaning) for found in page.results.items] == [("Vertrag.txt", True)]
