"""An approval says what will happen without code or JSON."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from desktop_agent.core.protocol.events import ApprovalAsked
from desktop_agent.core.protocol.previews import Table
from desktop_agent.ui.approvals.dialog import ApprovalDialog
from desktop_agent.ui.preview.views import DiffView, WordsView
from desktop_agent.ui.preview.word_changes import marked_lines
from tests.fakes import call


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("x")


def asked_to(person, server, step):
    server.will(step)
    person.ask("Go")
    return person.approval()


def rows_of(dialog):
    tree = dialog.preview.tree
    return ["  " * node.depth + tree.model().index(row).data() for row, node in enumerate(tree.nodes)]


def shown(person, **fields):
    approval = ApprovalAsked(**{"call": "c", "tool": "t", "arguments": {}, "effect": "write", **fields})
    person.window.panes.panel.dock(dialog := ApprovalDialog(person.pane, approval, 1, "Office"))
    return dialog


def test_a_long_sorting_is_a_tree_of_counts_with_what_stays_apart(person, server, folder):
    make(folder, *(f"In/{number}.{kind}" for number in range(30) for kind in ("pdf", "txt")), "In/new.part")

    dialog = asked_to(person, server, call("move_files", moves=[{"source": "In/*", "target": "Sorted/{ext}/"}]))

    assert (dialog.title.text(), dialog.preview.summary.text()) == ("Move 60 files into 2 folders", "From “In”.")
    assert [row.lower() for row in rows_of(dialog)] == [
        "sorted, 60 files",
        "  pdf, 30 files",
        "  txt, 30 files",
        "not moved, 1 file",
        "  in/new.part, still being written",
    ]


def test_old_names_are_shown_and_a_name_cannot_pass_for_a_reason_to_stay(person):
    rows = (("a.txt", "Stays: open in another program"), ("b.txt", "c.txt"), ("d.tmp", "Stays: still being written"))

    dialog = shown(person, title="Move 2 files", preview=Table(("From", "To"), rows))

    assert dialog.title.text() == "Rename 2 files"
    assert rows_of(dialog)[:3] == ["Stays: open in another program, Was a.txt", "c.txt, Was b.txt", "Not moved, 1 file"]


def test_a_copy_counts_the_files_in_folders_and_puts_what_is_replaced_first(person, server, folder):
    make(folder, "a.txt", "b.txt", "Old/c.txt", "Old/d.txt", "Kept/b.txt")
    copies = [{"source": name, "target": "Kept/"} for name in ("a.txt", "b.txt", "Old")]

    dialog = asked_to(person, server, call("copy_files", copies=copies, replace=True))

    assert dialog.title.text() == "Copy 4 files into 2 folders"
    assert "1 existing file is replaced." in dialog.preview.summary.text()
    assert rows_of(dialog) == [
        "Kept, 4 files, 1 replaced",
        "  Old, 2 files",
        "    c.txt, 1 byte",
        "    d.txt, 1 byte",
        "  b.txt, Replaces a file",
        "  a.txt, 1 byte",
    ]


def test_a_folder_that_is_deleted_is_told_from_one_that_only_loses_a_file(person, server, folder):
    make(folder, "Old/a.txt", "Old/b.txt", "Work/c.txt", "Work/d.txt")

    dialog = asked_to(person, server, call("delete_files", paths=["Old", "Work/c.txt"]))

    assert dialog.title.text() == "Delete 1 file and 1 folder"
    assert rows_of(dialog) == ["Old, Whole folder: 2 files, 2 bytes", "Work, 1 file", "  c.txt, 1 byte"]


def test_the_last_of_20000_rows_can_be_reached_and_a_folder_closes_by_key(person):
    rows = tuple((f"{number}.pdf", f"All/{number}.pdf") for number in range(20_000))
    dialog = shown(person, title="Move 20,000 files", preview=Table(("From", "To"), rows))
    assert dialog.preview.tree is None
    person.until(lambda: dialog.preview.tree)
    tree = dialog.preview.tree

    person.press(Qt.Key.Key_End, on=tree)
    assert (dialog.title.text(), tree.currentIndex().data()) == ("Move 20,000 files into “All”", "19999.pdf")
    person.press(Qt.Key.Key_Home, on=tree)
    person.press(Qt.Key.Key_Left, on=tree)
    assert rows_of(dialog) == ["All, 20,000 files"]


@pytest.mark.parametrize(
    ("old", "new", "marked"),
    [
        (["Pay 1,200 in 30 days"], ["Pay 1,250 in 30 days"], ["Pay [1,200]{1,250} in 30 days"]),
        (
            ["Call Ada on a wet day"],
            ["First", "Call Ada on one dry day"],
            ["{First}", "Call Ada on [a wet]{one dry} day"],
        ),
        (["milk", ""], ["eggs"], ["[milk]", "[ ]", "{eggs}"]),
        (["会议在周一举行"], ["会议在周二举行"], ["会议在周[一]{二}举行"]),
        (["a b"], ["a  b"], ["a[ ]{  }b"]),
    ],
)
def test_only_the_words_that_change_are_marked(old, new, marked):
    looks = {"removed": "[{}]", "added": "{{{}}}", "": "{}"}
    lines = ["".join(looks[look].format(text) for text, look in line) for line in marked_lines(old, new)]
    assert [line.replace("\N{THIN SPACE}", "") for line in lines] == marked


def test_a_long_edit_is_drawn_to_its_end_and_the_plain_diff_is_folded_away(person, server, folder):
    (folder / "a.txt").write_text("".join(f"Item {number} is due\n" for number in range(600)))
    content = "".join(f"Item {number} is paid\n" for number in range(600))

    dialog = asked_to(person, server, call("write_file", path="a.txt", content=content))

    words, plain = dialog.findChild(WordsView), dialog.findChild(DiffView)
    person.until(lambda: words.toPlainText().endswith("Item 599 is due\N{THIN SPACE}paid"))
    assert words.blockCount() == 600 and not plain.isVisible()
    person.click(dialog.preview.plain.button)
    person.until(lambda: "- Item 599 is due\n+ Item 0 is paid" in plain.toPlainText())


def test_a_command_promises_only_what_holds_for_it(person, server, folder, tmp_path, sandbox):
    (other := tmp_path / "Bank").mkdir()
    person.finish(person.chat.change_folders(add=[other]))

    dialog = asked_to(person, server, call("run_python", code="pass", purpose="Get the rates.", network=True))

    words = " ".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible()).replace("\u200b", "")
    assert f"only in the folders “{folder.name}” and {other}." in words
    assert "It can use the internet" in words and "cannot use the internet" not in words


@pytest.mark.parametrize(
    ("fields", "title", "recipient"),
    [
        ({"title": "Use add_row from Books", "kind": "mcp:Books"}, "Use “Add row” in Books", "Books"),
        ({"title": "Search Brave for “rent”", "kind": "web"}, "Search the web", "Brave"),
        ({"title": "Fetch https://a.example@b.example/x", "kind": "web"}, "Read a page on b.example", "b.example"),
        (
            {"title": "Call pay at a.example", "kind": "webhook", "subjects": ("pay at https://a.example/pay",)},
            "Send details to “Pay”",
            "https://a.example/pay",
        ),
    ],
)
def test_what_is_sent_is_shown_as_labelled_values(person, fields, title, recipient):
    values = {"dueDate": None, "is_paid": False, "days": 0, "lines": [{"net_sum": 9.5}], "tags": ["a", "b"]}

    dialog = shown(person, effect="network", arguments=values, **fields)

    assert dialog.title.text() == title
    assert dialog.preview.toPlainText().split("\n\n") == [
        f"Sent to\n{recipient}",
        "Due Date\n(empty)",
        "Is paid\nNo",
        "Days\n0",
        "Lines 1  ·  Net sum\n9.5",
        "Tags\n•  a\n•  b",
    ]
