"""Moves that depend on each other are ticked together, and text keeps its own direction."""

import pytest

from desktop_agent.ui.preview.views import WordsView
from tests.fakes import call
from tests.ui.approvals.test_ticks_and_questions import click_tick, files_in


@pytest.mark.parametrize(
    ("pairs", "unticked"),
    [
        ([("a.txt", "b.txt"), ("b.txt", "a.txt")], "a.txt"),
        ([("b.txt", "old.txt"), ("a.txt", "b.txt")], "old.txt"),
        ([("In/c.txt", "c.txt"), ("In", "Done")], "c.txt"),
    ],
)
def test_unticking_a_move_unticks_those_that_need_it(person, server, folder, pairs, unticked):
    (folder / "In").mkdir()
    for name in ("a.txt", "b.txt", "In/c.txt", "In/d.txt", "x.txt"):
        (folder / name).write_text(name)
    server.will(call("move_files", moves=[{"source": old, "target": new} for old, new in (*pairs, ("x.txt", "y.txt"))]))
    person.ask("Rename")
    dialog = person.approval()

    click_tick(person, dialog.preview.tree, unticked)

    assert dialog.allow_button.text() == "Allow 1 of 3" and "depend" in dialog.preview.summary.text()
    person.allow()
    assert files_in(folder) == ["In/c.txt", "In/d.txt", "a.txt", "b.txt", "y.txt"]


def test_a_hebrew_line_starts_at_the_right_and_an_english_one_at_the_left(person, server):
    server.will(call("write_file", path="a.txt", content="Agenda\nשלום\n"))
    person.ask("Write")
    words = person.approval().findChild(WordsView)
    person.until(lambda: words.blockCount() == 2)
    words.grab()

    english, hebrew = (words.document().findBlockByNumber(n).layout().lineAt(0).naturalTextRect() for n in (0, 1))

    assert english.right() < words.viewport().width() / 2 < hebrew.left()
