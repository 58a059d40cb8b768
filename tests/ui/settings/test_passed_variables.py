from tests.saved_settings import saved_settings


def test_a_variable_is_allowed_for_a_folder_and_taken_back(person, home, folder, monkeypatch):
    monkeypatch.setenv("SHOP_DATABASE", "tulips")
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    person.window.preferences.remember_workspace(folder)
    person.click(person.window.sidebar.settings_button)
    person.window.settings.turn_to("Permissions")
    page = person.window.settings.page("Permissions")
    person.until(lambda: page.folder.currentText() == str(folder))
    assert not page.pass_button.isEnabled()
    assert page.variable.findText("OPENAI_API_KEY") == page.variable.findText("PATH") == -1

    person.click(page.advanced.button)
    page.variable.setCurrentText("SHOP_DATABASE")
    person.click(page.pass_button)

    person.until(lambda: page.list.items)
    assert saved_settings(home).passed_variables == {str(folder): ("SHOP_DATABASE",)}
    assert page.list.model().index(0).data() == "Commands get the variable SHOP_DATABASE"
    assert page.variable.findText("SHOP_DATABASE") == -1

    person.click(page.remove_button)
    person.until(lambda: not page.list.items)
    assert saved_settings(home).passed_variables == {}
