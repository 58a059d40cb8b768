"""The desktop process owns the window, and can work without one."""

import contextlib

import pytest

from desktop_agent.app.application import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.features.base import SessionRequest
from desktop_agent.ui.desktop.process import Desktop
from desktop_agent.ui.desktop.window_state import WindowState
from tests.core.scripted import Gate
from tests.fakes import MODEL, call, say


@pytest.fixture
def endings(person):
    seen = []
    person.desktop.unneeded.connect(lambda: seen.append(True))
    return seen


def test_a_turn_runs_with_no_window_and_one_then_opens_on_it(newcomer, server, folder, qapp):
    app = App(Directories.find(), Options(protocol="chat", base_url=server.url("chat"), model=MODEL))
    desktop, gate, hold = Desktop(WindowState(app.directories.data)), Gate(), contextlib.AsyncExitStack()
    desktop.start(app)
    desktop.chats.titles.idle_seconds = 3600
    hold.enter_context(desktop.keep_alive("a job"))
    request = SessionRequest("job", workspace=folder, extra_tools=[gate.tool])
    held = newcomer.finish(hold.enter_async_context(app.holder.hold(request)))
    server.will(call("linger"), say("The report is ready."))
    newcomer.finish(held.send("Build the report"))
    newcomer.until(lambda: gate.entered)
    assert not any(widget.isVisible() for widget in qapp.topLevelWidgets())

    newcomer.window = desktop.show_window("job")

    newcomer.sees("Build the report")
    newcomer.until(lambda: newcomer.chat.session is held.session)
    assert newcomer.chat.running
    gate.opened.set()
    newcomer.sees("The report is ready.")
    newcomer.finish(hold.aclose())
    newcomer.ask("And the window goes on with it")
    newcomer.sees("Done.")


def test_closing_the_window_ends_the_process(person, endings):
    person.window.close()

    assert endings == [True]
    assert not person.desktop.answer_launch()


def test_a_reason_keeps_the_process_until_it_is_over(person, endings):
    with person.desktop.keep_alive("a job"):
        person.window.close()
        assert endings == []

    assert endings == [True]


def test_quit_ends_the_process_whatever_keeps_it_alive(person, endings):
    with person.desktop.keep_alive("a job"):
        person.window.quit()
        assert endings == [True]


def test_an_approval_that_came_while_the_window_was_closed_shows_when_it_is_back(person, server, endings):
    server.will(call("write_file", path="a.txt", content="new"))
    with person.desktop.keep_alive("a job"):
        person.send("Write")
        person.window.close()
        person.until(lambda: person.chat.waiting)
        assert not person.approval().isVisible()

        assert person.desktop.answer_launch()

    person.allow()
    assert endings == []
