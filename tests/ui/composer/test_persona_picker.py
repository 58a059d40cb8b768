from PySide6.QtWidgets import QApplication

from tests.fakes import MODEL, call


def pick(person, name):
    person.click(person.pane.persona_picker)
    person.until(QApplication.activePopupWidget)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == name).trigger()
    menu.close()
    person.until(lambda: name in person.pane.persona_picker.accessibleName())


def test_a_persona_is_picked_for_a_chat_kept_over_a_restart_and_dropped(person, server, home):
    (home / "config" / "personas").mkdir(parents=True)
    text = 'name = "Clerk"\nsystem_prompt = "You file things."\nmodel = "small"\ntools = ["read_file"]'
    (home / "config" / "personas" / "clerk.toml").write_text(text)

    pick(person, "Clerk")
    person.ask("One")
    person.restart()
    person.ask("Two")
    pick(person, "Assistant")
    person.ask("Three")

    assert [request.tool_names == ["read_file"] for request in server.requests] == [True, True, False]
    assert [request.body["model"] for request in server.requests[:2]] == ["small", "small"]
    person.sees("The persona is now Assistant")


def clerk(home, text='model = "small"'):
    (home / "config" / "personas").mkdir(parents=True, exist_ok=True)
    (home / "config" / "personas" / "clerk.toml").write_text(
        f'name = "Clerk"\nsystem_prompt = "You file things."\n{text}'
    )


def test_leaving_a_persona_gives_back_the_prompt_and_the_model(person, server, home):
    clerk(home)
    pick(person, "Clerk")
    person.ask("One")

    pick(person, "Assistant")
    person.finish(person.chat.refresh_tools())
    person.ask("Two")

    assert server.requests[-1].system.startswith("You are Desktop Agent")
    assert [request.body["model"] for request in server.requests] == ["small", MODEL]


def test_the_model_option_goes_before_the_personas(newcomer, server, home):
    clerk(home)
    newcomer.launch(base_url=server.url("chat"), model=MODEL, persona="clerk")
    newcomer.until(lambda: newcomer.chat.persona[1] == "Clerk")

    newcomer.ask("One")

    assert server.requests[0].body["model"] == MODEL


def test_settings_changed_while_an_approval_waits_hold_for_the_next_message(person, server, home):
    clerk(home, "")
    pick(person, "Clerk")
    server.will(call("write_file", path="a", content="x"))
    person.ask("Write")
    clerk(home, 'tools = ["read_file"]')
    person.window.open_settings()
    person.window.settings.close()

    person.ask("Never mind")

    assert server.requests[-1].tool_names == ["read_file"]


def test_pickers_shorten_their_labels_to_fit_a_small_window(person, tmp_path):
    person.chat.choose(workspace=tmp_path / "Quarterly reports of the year 2026")
    person.window.resize(720, 480)
    picker = person.pane.folder_picker

    person.until(lambda: picker.text().endswith("…"))
    assert picker.fontMetrics().horizontalAdvance(picker.text()) + picker.iconSize().width() < picker.width()
