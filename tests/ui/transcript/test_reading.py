"""Finding, zooming, mentioning and acting on messages, in the real window."""

import itertools
from dataclasses import replace
from typing import get_args

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QColor, QGuiApplication, QInputMethodEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit

from desktop_agent.core.model.messages import Text
from desktop_agent.core.model.provider import Failure
from desktop_agent.core.protocol.events import ModelReplied, TurnEnded, UserMessage
from desktop_agent.features.local_models.model_files import FILE_PROTOCOL
from desktop_agent.ui.chat import going_back
from desktop_agent.ui.chat.pane import ChatPane
from desktop_agent.ui.chat.timeline import Timeline
from desktop_agent.ui.composer.message_box import MessageBox
from desktop_agent.ui.composer.workspace_files import best_matches
from desktop_agent.ui.transcript.drawing.pen import PANEL_FILL
from desktop_agent.ui_kit.style.theme import colour, theme
from tests.fakes import MODEL, call, fail, say, silence

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def fill(person, **special):
    """A chat of 600 messages. `special` gives the text of some, as m7="..."."""
    texts = {n: special.get(f"m{n}", f"Message {n}.") for n in range(1, 601)}
    person.chat.saved = True
    person.chat.timeline = Timeline(
        UserMessage(id=n, text=text) if n % 2 else ModelReplied(id=n, parts=(Text(text),)) for n, text in texts.items()
    )
    person.chat.loaded.emit()
    return person.pane.transcript


def in_view(view, cursor):
    return view.viewport().rect().contains(view.cursorRect(cursor).center())


def test_find_goes_through_the_whole_chat_from_the_newest(person):
    view = fill(
        person,
        m4="A **blue** heron, and [a page](https://example.com/blue) about a BLUE heron.",
        m301="word " * 800 + "blue heron",
        m598="```\nblue heron\n```",
    )
    person.pane.find()
    bar = person.pane.find_bar
    person.type(bar.field, "blue heron")

    for number, near in enumerate(("blue heron", "word blue heron", "about a BLUE heron", "A blue heron"), 1):
        person.until(lambda number=number: bar.count.text() == f"{number} of 4" and not bar._jump_pending)
        lit = view.extraSelections()
        current = lit[-1].cursor
        assert current.block().text()[: current.positionInBlock()].endswith(near)
        assert in_view(view, current)
        person.press(Key.Key_Return)
    assert bar.count.text() == "1 of 4"
    person.press(Key.Key_Return, Modifier.ShiftModifier)
    assert bar.count.text() == "4 of 4"
    person.type(bar.field, "(")
    person.until(lambda: bar.count.text() == "No matches")


def test_escape_closes_find_before_it_stops_the_turn(person, server):
    server.will(silence())
    person.send("Wait")
    person.until(lambda: server.requests)
    person.pane.find()

    person.press(Key.Key_Escape)
    assert not person.pane.find_bar.isVisible() and person.box.hasFocus() and person.chat.running

    person.press(Key.Key_Escape)
    person.waits()
    assert person.chat.last_end.reason == "stopped"


def test_a_wanted_message_is_marked_and_the_button_leads_back_to_the_end(person):
    view = fill(person)
    person.chat.wanted.emit(120)
    assert view.marked.entry == 120 and in_view(view, view.document().find("Message 120."))

    person.click(person.pane.overlays.jump_button)

    person.until(lambda: in_view(view, view.document().find("Message 600.")))
    assert not person.pane.overlays.jump_button.isVisible()


def test_zoom_scales_the_transcript_and_the_box_and_keeps_the_place(person):
    view, levels = fill(person), []
    person.pane.zoomed.connect(levels.append)
    person.chat.wanted.emit(300)

    def sizes():
        return view.document().find("Message").charFormat().fontPointSize(), person.box.font().pointSizeF()

    usual, top = sizes(), view.cursorForPosition(QPoint()).block().text()
    notch = QWheelEvent(
        QPointF(), QPointF(), QPoint(), QPoint(0, 120), Qt.NoButton, Modifier.ControlModifier, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(person.pane, notch)
    person.pane.zoom(99)
    assert sizes() == pytest.approx([size * 2 for size in usual])
    assert view.cursorForPosition(QPoint()).block().text() == top
    person.pane.zoom(0)
    assert sizes() == usual and levels == [1, 10, 0]


def test_only_names_of_the_workspaces_files_open(person, server, folder):
    for path in (folder / "notes.txt", folder / "my plan.md", folder.parent / "outside.txt"):
        path.write_text("x")
    opened = []
    person.pane.preview_wanted.connect(lambda shown: opened.append(shown.name))
    server.will(say("😀 See notes.txt, `my plan.md`, gone.txt and ../outside.txt."))
    person.ask("Where?")
    document = person.pane.transcript.document()
    person.until(lambda: document.find("my plan").charFormat().isAnchor())

    for name in ("gone.txt", "outside.txt", "otes.txt", "my plan"):
        person.click_text(name)

    person.until(lambda: len(opened) == 2)
    assert sorted(opened) == ["my plan.md", "notes.txt"]


def test_a_mention_completes_to_a_file(person, folder):
    for name in ("tax/2024 report.pdf", "readme.md", "node_modules/report.js", ".report"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("x")
    mentions = person.pane.mentions
    person.type(person.box, "Mail me@re")
    assert not mentions.popup.isVisible()

    person.type(person.box, " about @rprt")
    person.until(lambda: mentions.popup.isVisible() and mentions.list.items == ["tax/2024 report.pdf"])
    person.press(Key.Key_Return, on=person.box)

    assert person.box.toPlainText() == "Mail me@re about `tax/2024 report.pdf` "
    assert not mentions.popup.isVisible()


def test_a_files_own_name_counts_for_more_than_its_folder():
    names = ["plans/a.txt", "pale-lane.txt", "old plan.md", "x/Plan.md", "other]^.md"]
    assert best_matches(names, "plan", 9) == ["x/Plan.md", "old plan.md", "plans/a.txt", "pale-lane.txt"]
    assert best_matches(names, "]^", 9) == ["other]^.md"]


def test_up_brings_back_earlier_prompts_but_never_replaces_typing(person):
    fill(person)
    seen = []
    for key in (Key.Key_Up, Key.Key_Up, Key.Key_Down, Key.Key_Down, Key.Key_Up):
        person.press(key, on=person.box)
        seen.append(person.box.toPlainText())
    assert seen == ["Message 599.", "Message 597.", "Message 599.", "", "Message 599."]

    person.type(person.box, "!")
    person.press(Key.Key_Up, on=person.box)
    assert person.box.toPlainText() == "Message 599.!"


def test_p33_keys_belong_to_the_input_method_until_it_commits(person, server):
    server.will(say("One."), say("Two."))
    person.ask("First")
    QApplication.sendEvent(person.box, QInputMethodEvent("にほん", []))
    for key in (Key.Key_Up, Key.Key_Return, Key.Key_Enter):
        person.press(key, on=person.box)
    assert person.box.toPlainText() == "" and not person.chat.running

    committed = QInputMethodEvent()
    committed.setCommitString("日本")
    QApplication.sendEvent(person.box, committed)
    person.press(Key.Key_Return, on=person.box)
    person.sees("Two.")
    assert person.transcript.count("日本") == 1 and server.requests[-1].user_texts[-1] == "日本"


def test_message_actions_work_by_keyboard_and_by_mouse(person, monkeypatch):
    view, asked = fill(person, m600="The **end**."), []
    monkeypatch.setattr(going_back, "go_back", lambda parent, chat, entry, action: asked.append((entry, action)))

    person.press(Key.Key_Up, Modifier.AltModifier)
    person.press(Key.Key_Return)
    assert QGuiApplication.clipboard().text() == "The **end**."
    assert person.pane.overlays.note.isVisible() and person.pane.overlays.words.text() == "Copied"
    for key in (Key.Key_Up, Key.Key_Tab, Key.Key_Space):
        person.press(key)
    assert asked == [(599, "edit")] and person.box.hasFocus()

    person.qtbot.mouseMove(view.viewport(), view.cursorRect(view.document().find("Message 596")).center())
    person.until(person.pane.message_actions.bar.isVisible)
    buttons = person.pane.message_actions.bar.buttons
    assert not buttons["edit"].isVisible()
    person.click(buttons["fork"])
    assert asked[1:] == [(596, "fork")]


def test_the_empty_chat_suggests_jobs_that_suit_the_folder(newcomer, server, folder):
    (folder / "sales.csv").write_text("a,b\n")
    newcomer.launch(protocol="chat", base_url=server.url("chat"), model=MODEL, workspace=folder)
    newcomer.until(lambda: newcomer.pane.greeting.jobs and newcomer.pane.greeting.jobs[0].isVisible())

    newcomer.click(newcomer.pane.greeting.jobs[0])

    newcomer.sees("Check the figures in sales.csv")
    newcomer.sees("Done.")


def test_every_failure_has_its_own_advice_and_a_way_on(person, server):
    server.will(say("Hello."))
    person.ask("Hi")
    status, said = person.pane.status, set()

    def fixes_for(failure):
        person.chat.last_end = TurnEnded(reason="error", failure=failure, message="It failed.")
        status.show_chat(person.chat)
        assert status.resume_button.isVisible()
        said.add(status.offer.label.text())
        return [name for name, button in status.fixes.items() if button.isVisible()]

    fixes = {failure: fixes_for(failure) for failure in (*get_args(Failure), "internal", "")}
    assert len(said) == len(fixes) and fixes["too_long"] == ["context", "model"]
    person.chat.model = replace(person.chat.model, protocol=FILE_PROTOCOL)
    assert fixes_for("rejected") == ["local", "model"]


def test_replies_errors_and_approvals_are_announced(person, server, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    person.chat.choose(mode="ask")
    server.will(say("All is well."), fail(401), call("write_file", path="a.txt", content="a"))
    for text in ("One", "Two", "Three"):
        person.ask(text)

    assert heard[0] == "Reply: All is well." and "key" in heard[1]
    assert any("a.txt" in told for told in heard[2:])


def test_the_folder_and_the_model_keep_their_names_in_a_small_window(person, server):
    server.will(say("Hello."))
    person.ask("Hi")
    person.window.resize(800, 600)
    person.until(lambda: person.pane.width() < 620)
    assert person.chat.workspace.name[:6] in person.pane.folder_picker.text()
    assert MODEL[:6] in person.pane.model_picker.text()


def test_the_pane_adopts_a_box_with_what_was_typed(person, qtbot):
    box = MessageBox()
    person.type(box, "Early")
    pane = ChatPane(person.app, person.window.preferences, person.chat, box)
    pane.setParent(person.window)
    assert pane.composer.box is box and (box.toPlainText(), person.chat.draft) == ("Early", "Early")
    assert pane.composer.send_button.isEnabled()


def contrast(*pair):
    def luminance(shade):
        parts = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in shade.getRgbF()[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(map(luminance, pair)) / min(map(luminance, pair))


def contrasts_in(view):
    """Of each run of text with what is behind it."""
    block = view.document().firstBlock()
    while block.isValid():
        shape = block.blockFormat()
        surface = colour(shape.property(PANEL_FILL) or "page")
        for run in (*block.textFormats(), *block.layout().formats()):
            brushes = (run.format.background(), shape.background())
            behind = next((brush.color() for brush in brushes if brush.style() != Qt.BrushStyle.NoBrush), surface)
            ink = run.format.foreground()
            shade = QColor(ink.color() if ink.style() != Qt.BrushStyle.NoBrush else view.palette().text().color())
            yield contrast(shade, behind), block.text()
        block = block.next()


def test_p37_what_is_on_screen_stays_readable_when_the_theme_changes(person, server, folder):
    (folder / "a.py").write_text("x = 1\n")
    person.chat.choose(mode="ask")
    server.will(
        say("A [link](https://example.com), `code`\n\n> quote\n\n```python\ndef f(): return 'a' # 1\n```"),
        call("read_file", path="a.py"),
        call("write_file", path="a.py", content="x = 2\n"),
    )
    person.ask("Show")
    person.ask("Change")
    person.approval()

    def visible_text():
        views = [view for kind in (QTextEdit, QPlainTextEdit) for view in person.window.findChildren(kind)]
        return [view for view in views if view.isVisible()]

    read = next(iter(person.chat.timeline.trace.calls.values()))
    person.window.activity.details.raw.set_shown(True)

    for choice, part in itertools.product(("dark", "light"), ("x = 1", "path: a.py")):
        if part == "x = 1":
            person.pane.approvals.review(person.chat)
        else:
            person.pane.transcript.acted.emit("show_call", read)
        theme().choose(choice)
        person.until(lambda part=part: any(part in view.toPlainText() for view in visible_text()))
        measured = [each for view in visible_text() for each in contrasts_in(view)]
        assert [each for each in measured if each[0] < 4.5] == []


@pytest.mark.parametrize("later_slices", [0, 60])
def test_find_reaches_the_end_of_a_long_answer_once_it_is_drawn(person, monkeypatch, later_slices):
    monkeypatch.setattr("desktop_agent.ui.transcript.view._SLICE_SECONDS", 0)
    view = fill(person, m4=f"{'word ' * 100}\n\n" * 30 + "A heron.")
    seconds = "desktop_agent.ui.transcript.view._SLICE_SECONDS"
    view.moved.connect(lambda: view._pending and monkeypatch.setattr(seconds, later_slices))
    person.pane.find()

    person.pane.find_bar.field.setText("heron")

    person.until(lambda: "heron" in person.transcript and in_view(view, view.document().find("heron")))
