"""Adding, trusting and using skills, in the real window."""

import shutil

from PySide6.QtCore import Qt

from desktop_agent.features.skills.skill import Skill
from tests.fakes import MODEL
from tests.features.skills.shelf import write_skill


def skills_page(person):
    person.window.open_settings()
    person.until(lambda: person.window.settings)
    person.window.settings.turn_to("Skills")
    page = person.window.settings.page("Skills")
    person.until(lambda: page.list.items)
    return page


def listed(page):
    return [item.name for item in page.list.items if isinstance(item, Skill)]


def test_a_new_user_writes_a_skill_and_uses_it(person, server):
    page = skills_page(person)
    person.click(page.new_button)
    form = page.form
    person.type(form.name, "Weekly report")
    person.type(form.description, "Use for: my report")
    person.click(form.create_button)
    person.until(lambda: "Write the instructions" in form.problem.text())
    person.type(form.instructions, "Keep it to five lines.")
    person.click(form.create_button)
    person.until(lambda: page.list.chosen.name == "weekly-report")
    person.window.settings.close()

    person.look_at(person.window)
    completion = person.pane.completion
    person.type(person.box, "/wee")
    person.until(completion.popup.isVisible)
    person.press(Qt.Key.Key_Return, on=person.box)
    assert (person.box.toPlainText(), completion.popup.isVisible(), server.requests) == ("/weekly-report ", False, [])
    person.ask("for May")
    person.until(lambda: server.requests)
    assert "Keep it to five lines." in "\n".join(server.requests[0].user_texts)


def test_completion_follows_the_keys(person):
    completion = person.pane.completion
    person.type(person.box, "/")
    person.until(completion.popup.isVisible)
    person.press(Qt.Key.Key_Down, on=person.box)
    person.press(Qt.Key.Key_Tab, on=person.box)
    assert person.box.toPlainText() == "/pdfs-to-table "
    person.type(person.box, "/dup")
    assert [skill.name for skill in completion.list.items] == ["find-duplicates"]
    person.press(Qt.Key.Key_Escape, on=person.box)
    assert not completion.popup.isVisible()
    for text in ("/tidy/bin", "see /tidy"):
        person.box.clear()
        person.type(person.box, text)
        assert not completion.popup.isVisible()


def test_the_page_installs_switches_and_explains(person, tmp_path):
    broken = write_skill(person.app.directories.skills / "broken", description="")
    packed = shutil.make_archive(tmp_path / "pack", "zip", write_skill(tmp_path / "bills", "<b>Bills</b>"))
    page = skills_page(person)
    assert "It has no description" in page.detail.text()
    assert page.list.chosen.file == (broken / "SKILL.md").resolve()

    person.click(page.install_zip_button)
    person.choose(packed)
    person.until(lambda: page.detail.text() == "<b>Bills</b>")
    assert page.outcome.text() == "Installed bills."
    page.enabled.click()
    person.until(lambda: person.app.settings.current.disabled_skills == ("bills",))

    page.install(tmp_path / "bills")
    person.until(lambda: "already" in page.outcome.text())
    page.add_folder(write_skill(tmp_path / "more/extra").parent)
    person.until(lambda: "extra" in listed(page))
    person.click(page.remove_button)
    person.until(lambda: "extra" not in listed(page))
    assert (page.list.chosen.name, page.enabled.isChecked()) == ("bills", False)


def test_what_is_dropped_in_shows_on_coming_back(person, folder, qapp):
    page = skills_page(person)
    write_skill(person.app.directories.skills / "dropped")
    write_skill(folder / "skills/deploy")
    qapp.applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
    person.until(lambda: "dropped" in listed(page) and person.pane.skill_trust.isVisible())
    assert "deploy" not in listed(page)


def test_trust_is_asked_once_and_can_be_withdrawn(newcomer, server, folder):
    write_skill(folder / ".claude/skills/deploy")
    person = newcomer
    person.launch(protocol="chat", base_url=server.url("chat"), model=MODEL, workspace=folder)
    strip = person.pane.skill_trust
    person.until(strip.isVisible)
    assert strip.question.text() == "This folder has 1 skill: deploy"
    person.click(strip.trust_button)
    person.until(strip.isHidden)

    page = skills_page(person)
    assert "deploy" in listed(page)
    person.click(page.remove_button)
    person.until(lambda: "deploy" not in listed(page) and strip.isVisible())
    person.window.settings.close()
    person.click(strip.ignore_button)
    person.until(strip.isHidden)
    assert person.app.settings.current.trusted_workspaces == {str(folder): False}
