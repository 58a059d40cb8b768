import json
import sys

import pytest
from PySide6.QtGui import QColor

from desktop_agent.core.model.messages import Call, Reasoning
from desktop_agent.core.protocol.events import CallFinished, CallStarted, ModelReplied, TurnEnded
from desktop_agent.ui.chat.timeline import Timeline
from desktop_agent.ui.transcript.view import Transcript
from desktop_agent.ui_kit.style.theme import theme
from tests.fakes import call, calls, say


def read(name):
    return call("read_file", path=name)


def write(name, content="new\n"):
    return call("write_file", path=name, content=content)


def lines(person):
    return [line.strip() for line in person.transcript.splitlines() if line.strip()]


@pytest.fixture
def show(qtbot):
    view, timeline = Transcript(), Timeline()
    qtbot.addWidget(view)
    view.show_timeline(timeline)

    def show(*events):
        for event in events:
            timeline.apply(event)
        view._flush()
        return [line for line in view.toPlainText().replace("\u200b", "").splitlines() if line]

    show.view = view
    return show


def asked(number, tool, *parts, **arguments):
    return ModelReplied(parts=(*parts, Call(id=str(number), name=tool, arguments=json.dumps(arguments))))


def ended(number, status="ok", code="", summary="For the model"):
    return CallFinished(call=str(number), status=status, code=code, text="For the model", summary=summary)


def test_a_run_of_calls_is_one_line_that_expands_and_is_the_same_after_reopening(person, server, folder):
    for name in "abc":
        (folder / f"{name}.txt").write_text(name)
    person.chat.choose(mode="auto")
    first = calls(call("list_files", path="."), read("a.txt"), read("wrong.txt"), call("read_file", nonsense=1))
    server.will(first, calls(read("b.txt"), read("c.txt"), read("a.txt")), write("Report.md"), say("Done."))

    person.ask("Report")

    live = lines(person)
    assert live[:3] == ["Report", "Read 3 files and made Report.md", "Done."]
    person.restart()
    assert lines(person) == live

    shown = []
    person.pane.preview_wanted.connect(shown.append)
    person.click_text("Read 3 files")
    assert "Read wrong.txt  ·  Not found" in lines(person) and "nonsense" not in person.transcript
    assert "does not exist" not in person.transcript
    document = person.pane.transcript.document()
    assert document.find("Not found").charFormat().foreground().color() == QColor(theme().colours.muted)
    person.click_text("Read b.txt")
    person.until(lambda: [each.content for each in shown] == [folder / "b.txt"])


def test_the_line_says_what_is_being_done_until_it_is(show):
    show(asked(1, "read_file", path="a.pdf"), ended(1), asked(2, "read_file", path="b.pdf"))
    assert show(CallStarted(call="2", label="Reading b.pdf", effect="read")) == ["Reading b.pdf"]
    assert show(ended(2)) == ["Read 2 files"]


def test_reasoning_between_calls_does_not_break_the_line(show):
    for number in range(3):
        show(asked(number, "read_file", Reasoning(text=f"Thought {number}"), path=f"{number}.txt"), ended(number))

    assert show() == ["Reasoning", "Read 3 files"]
    assert show.view.items[0].text.split("\n\n") == ["Thought 0", "Thought 1", "Thought 2"]


@pytest.mark.parametrize(
    ("code", "then", "stays"),
    [
        ("no_match", "a.txt", False),
        ("no_match", "b.txt", True),
        ("not_found", "b.txt", True),
        ("not_found", "Notes/A (2026).md", False),
        ("no_match", None, True),
        ("not_found", None, True),
    ],
)
def test_a_failed_change_shows_only_if_it_was_never_made_good(show, code, then, stays):
    assert not any(
        "Change a.txt" in line for line in show(asked(1, "edit_file", path="a.txt"), ended(1, "error", code))
    )
    if then:
        show(asked(2, "edit_file", path=then), ended(2))

    shown = show(TurnEnded(reason="completed"))

    assert any("Change a.txt  ·  " in line for line in shown) == stays
    assert not any("For the model" in line for line in shown)


@pytest.mark.parametrize("status", ["declined", "denied", "stopped", "unknown"])
def test_what_the_user_should_know_stays_in_view(show, status):
    show(asked(1, "read_file", path="a.txt"), ended(1), asked(2, "run_command", command="rm -r old"))

    assert show(ended(2, status, summary="Why not")) == ["Read a.txt", "Run a script  ·  Why not"]


@pytest.mark.parametrize(
    ("title", "line"),
    [("Call pay_bill at a.example", "Send details to “Pay bill”"), ("Use addRow from Books", "Use “Add Row” in Books")],
)
def test_a_service_is_named_as_its_approval_names_it(show, title, line):
    assert show(asked(1, "own_tool"), CallFinished(call="1", status="ok", text="Done", title=title)) == [line]


def test_drawing_the_line_costs_no_more_after_2000_calls(show):
    def work_of(number):
        """Count the lines of Python that one more call runs."""
        events, counted = (asked(number, "read_file", path=f"{number}.txt"), ended(number)), []

        def trace(*_):
            counted.append(1)
            return trace

        earlier = sys.gettrace()
        sys.settrace(trace)
        try:
            for event in events:
                show(event)
        finally:
            sys.settrace(earlier)
        return len(counted)

    def add(numbers):
        show(*(each for n in numbers for each in (asked(n, "read_file", path=f"{n}.txt"), ended(n))))

    add(range(100))
    show.view.reveal(show.view.items[0], unfold=True)
    early = work_of(100)
    add(range(101, 2000))

    assert work_of(2000) < 1.1 * early
    assert show()[0] == "Read 2,001 files" and len(show()) < 50


@pytest.mark.parametrize(("reply", "then"), [("The second", "The second"), (None, "Not answered")])
def test_a_question_and_its_answer_read_as_an_exchange(person, server, folder, reply, then):
    (folder / "a.txt").write_text("a")
    server.will(read("a.txt"), call("ask_user", question="Which <b>one</b>?", choices=["The first", "The second"]))
    server.will(read("a.txt"), say("Done."))
    person.ask("Choose")
    assert lines(person) == ["Choose", "Read a.txt", "Which <b>one</b>?", "Waiting for your answer"]

    person.chat.session.answer(person.chat.waiting[0].call, allow=bool(reply), reply=reply or "")

    person.sees("Done.")
    person.waits()
    live = lines(person)
    assert live[:6] == ["Choose", "Read a.txt", "Which <b>one</b>?", then, "Read a.txt", "Done."]
    person.restart()
    assert lines(person) == live
