"""Quitting asks before it ends work, and a job that it or a crash cut short can be continued."""

import asyncio
import signal
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt

from tests.fakes import MODEL, call, say, silence

APP = """
import sys
import desktop_agent.__main__ as program
from desktop_agent.ui.window.main_window import Window

def show(window, show=Window.show):
    show(window)
    window.ready.connect(lambda: window.pane.composer.sent.emit("Count the bins", False))

Window.show = show
sys.exit(program.main())
"""


@pytest.fixture
def endings(person):
    seen = []
    person.desktop.unneeded.connect(lambda: seen.append(True))
    return seen


def start_a_long_job(person, server):
    server.will(silence())
    person.send("Count the bins")
    person.until(lambda: server.requests)


def note_in_the_list(person):
    sidebar = person.window.sidebar
    return vars(sidebar._describe(sidebar.list.items[0])).values()


def carry_on(person, server):
    person.until(lambda: person.window.sidebar.list.items)
    assert "Not finished" in note_in_the_list(person)
    person.open_chat(0)
    server.will(say("There are three."))
    person.click(person.pane.status.resume_button)
    person.sees("There are three.")
    person.waits()
    assert not person.pane.status.offer.isVisible()
    assert "Not finished" not in note_in_the_list(person)


def test_closing_asks_about_a_job_in_any_chat_and_it_continues_after_a_restart(person, server, endings):
    start_a_long_job(person, server)
    working = person.chat
    person.window.chats.start_new()

    assert not person.window.close()
    assert "Count the bins" in person.window.quitting.dialog.accessibleDescription()
    person.press(Qt.Key.Key_Return, on=person.window.quitting.dialog)
    assert (endings, working.running, person.window.quitting.dialog) == ([], True, None)

    person.window.quit()
    person.click(person.window.quitting.dialog.quit_button)
    assert endings == [True]
    person.restart()
    carry_on(person, server)
    person.restart()
    assert not person.pane.status.offer.isVisible()


@pytest.mark.parametrize("has_ended", [True, False])
def test_a_job_that_the_user_stopped_is_not_offered_again(person, server, has_ended):
    start_a_long_job(person, server)
    if has_ended:
        person.chat.stop()
        person.waits()
    else:

        async def stop_and_quit():
            person.chat.stop()
            await person.chat.quit()

        person.finish(stop_and_quit())

    person.restart()

    assert not person.pane.status.offer.isVisible()
    assert "Not finished" not in note_in_the_list(person)


@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_a_signal_ends_the_app_unasked_and_the_job_goes_on_from_its_last_step(newcomer, server, folder, ending):
    (folder / "bins.txt").write_text("green, blue, black")
    server.will(call("read_file", path="bins.txt"), silence())
    options = ["--protocol", "chat", "--base-url", server.url("chat"), "--model", MODEL, "--workspace", str(folder)]
    with subprocess.Popen([sys.executable, "-c", APP, *options]) as process:
        try:
            newcomer.until(lambda: len(server.requests) == 2)
            getattr(process, ending)()
            status = process.wait(30)
        finally:
            process.kill()
    if sys.platform != "win32":
        assert status == (0 if ending == "terminate" else -signal.SIGKILL)

    newcomer.launch(protocol="chat", base_url=server.url("chat"), model=MODEL)
    carry_on(newcomer, server)

    assert ["green, blue, black" in text for _, text in server.requests[-1].results] == [True]


def test_a_waiting_approval_needs_no_question(person, server, endings):
    server.will(call("write_file", path="a.txt", content="new"))
    person.ask("Write")

    person.window.close()

    assert endings == [True]
    person.restart()
    assert person.chat.waiting and "Waiting for you" in note_in_the_list(person)


def test_the_systems_shutdown_is_not_held_up(person, server, endings):
    start_a_long_job(person, server)
    person.window.quitting.expect_shutdown()

    assert person.window.close() and endings == [True]


def test_closing_asks_about_a_download(person, monkeypatch, endings):
    downloads, pack = person.app.packs.downloads, person.app.offered_packs()[0]
    monkeypatch.setattr(downloads, "_install", lambda *_: asyncio.Event().wait())
    downloads.start(pack)

    assert not person.window.close()

    assert pack.title in person.window.quitting.dialog.accessibleDescription()
    person.click(person.window.quitting.dialog.quit_button)
    assert endings == [True]


def test_closing_asks_about_a_command_in_the_background(person, server, endings):
    server.will(call("run_command", command="sleep 600", background=True))
    person.ask("Serve")
    person.allow()
    person.until(lambda: person.app.shell.background and not person.chat.running)

    assert not person.window.close()

    assert "In the background" in person.window.quitting.dialog.accessibleDescription()
    person.press(Qt.Key.Key_Escape, on=person.window.quitting.dialog)
    person.finish(person.app.shell.background[0].stop())
    assert person.window.close() and endings == [True]


def test_the_strip_says_that_a_question_waits(person, server):
    server.will(call("ask_user", question="Which month?", choices=["May", "June"]))
    person.ask("Add up")

    assert person.pane.status.approval.label.text() == "The assistant has a question: Which month?"
    assert person.pane.status.review_button.text() == "Answer"
