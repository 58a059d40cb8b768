"""The webhooks page, in the real window."""

import pytest
from PySide6.QtWidgets import QMessageBox

from desktop_agent.features.personas.webhooks.definition import Webhook
from tests.fakes import call, say
from tests.features.personas.hook_server import ORDERS, SECRET, HookServer, files_holding


@pytest.fixture
def hook():
    with HookServer() as server:
        yield server


@pytest.fixture
def person(person_with_keys):
    return person_with_keys


def webhooks_page(person):
    person.window.open_settings("Webhook tools")
    return person.window.settings.page("Webhook tools")


def press(person, button, words):
    page = person.window.settings.page("Webhook tools")
    page.form.outcome.clear()
    person.click(button)
    person.until(lambda: words in page.form.outcome.text() and page.isEnabled())


def fill_in(person, url):
    """The steps of docs/reference/webhooks.md."""
    page = webhooks_page(person)
    form = page.form
    person.click(page.add_button)
    for field, text in ((form.name, "order_status"), (form.description, "Look up an order"), (form.url, url)):
        person.type(field, text)
    person.click(form.parameters.add_button)
    (parameter,) = form.parameters.rows
    person.type(parameter.name, "number")
    parameter.type.setCurrentText("Whole number")
    person.click(form.headers.add_button)
    person.type(form.headers.rows[0].name, "Authorization")
    person.type(form.headers.rows[0].value, SECRET)
    return page


def test_a_webhook_is_added_tested_and_used_and_its_secret_is_in_no_file(person, server, hook, home):
    hook.answer = lambda request: request.reply(f"<b>shipped</b> for {request.headers['Authorization']}".encode())
    form = fill_in(person, hook.url).form
    press(person, form.test_button, "number is missing")
    person.type(form.parameters.rows[0].sample, "7")
    press(person, form.test_button, "HTTP 200")
    assert form.reply.toPlainText() == "<b>shipped</b> for [secret]"
    press(person, form.save_button, "Saved.")
    person.window.settings.close()

    server.will(call("order_status", number=8), say("It has shipped."))
    person.ask("Where is order 8?")
    person.allow()
    person.sees("It has shipped.")
    assert [body["arguments"] for body in hook.bodies] == [{"number": 7}, {"number": 8}]
    assert hook.headers[1]["Authorization"] == SECRET
    assert server.requests[1].results[0][1] == "<b>shipped</b> for [secret]"
    person.quit()
    assert files_holding("shipped", home)
    assert not files_holding("4711", home)


def test_a_secret_follows_a_new_name_but_not_a_new_server_and_goes_with_its_webhook(person, hook, keyring):
    page = fill_in(person, hook.url)
    form = page.form
    press(person, form.save_button, "Saved.")
    first = dict(keyring.entries)
    form.name.setText("status")
    press(person, form.save_button, "Saved.")
    assert keyring.entries != first
    assert list(keyring.entries.values()) == [SECRET]
    with HookServer() as other:
        form.url.setText(other.url)
        person.type(form.parameters.rows[0].sample, "7")
        press(person, form.test_button, "Enter the value of Authorization")
    assert not other.bodies
    person.click(page.delete_button)
    delete = next(button for button in page.findChild(QMessageBox).buttons() if button.text() == "Delete")
    press(person, delete, "Deleted")
    assert (keyring.entries, page.list.items) == ({}, [])


def test_a_persona_s_webhook_gets_its_secret_and_a_test_can_be_stopped(person, hook, keyring):
    file = person.app.personas.folder / "orders.toml"
    file.parent.mkdir(parents=True)
    file.write_text(text := ORDERS.format(url=hook.url) + 'secret_headers = ["X-Key"]\n')
    page = webhooks_page(person)
    form = page.form
    person.until(lambda: page.list.items)
    person.click_row(page.list, 0)
    person.type(form.headers.rows[0].value, "$HOME {number}")
    press(person, form.save_button, "Saved.")
    assert file.read_text() == text
    hook.answer = hook.never_answer
    person.type(form.parameters.rows[0].sample, "7")
    person.click(form.test_button)
    person.until(lambda: hook.headers)
    press(person, form.test_button, "Stopped")
    person.until(hook.hung_up.is_set)
    assert hook.headers[0]["X-Key"] == "$HOME {number}"


def test_the_list_says_which_webhook_replaces_a_built_in(person):
    for name in ("read_file", "order_status"):
        person.app.webhooks.save(Webhook(name=name, description="Look it up", url="http://127.0.0.1:8000/"))

    page = webhooks_page(person)
    person.until(lambda: len(page.list.items) == 2)

    assert [each.webhook.name for each in page.list.items if "built-in" in str(page._describe(each))] == ["read_file"]
