"""What the lower layers say to people is found, and is put in plain words."""

import re

import pytest
from translation_templates import ERRORS, said_in, templates
from translations import PACKAGE

from desktop_agent.ui_kit.text.plain import PLAIN

JARGON = re.compile(r"(?i)\b(workspace|turns?|sandbox|checkpoints?|tokens|sub-agents?|the agent|session)\b")
SLOT = re.compile(r"\{\w+\}")


@pytest.fixture(scope="module")
def found():
    return templates(PACKAGE)


def test_every_kind_of_session_error_is_looked_for():
    classes = r"(?m)^class (\w+)\((\w+Error)\)"
    parents = dict(pair for file in PACKAGE.rglob("*.py") for pair in re.findall(classes, file.read_text("utf-8")))
    kinds = {"SessionError"}
    while more := {name for name, parent in parents.items() if parent in kinds} - kinds:
        kinds |= more
    assert len(kinds) > 1
    assert kinds - ERRORS == set()


def test_a_session_error_is_found_in_any_module():
    source = 'def check(name):\n    raise SessionError(f"{name} is gone. Put it back.")'
    assert said_in(source, "core/new") == ["{name} is gone.", "Put it back."]


def test_a_note_on_a_file_is_found_but_not_what_only_the_model_reads():
    source = """
def edit(book, name, has_macros):
    book.notes += [f"The macros of {name} are left out."] * has_macros
    book.hints.append("Pass a range next time.")
    raise ToolError("There is no such sheet.")
"""
    assert said_in(source, "documents/edit/new") == ["The macros of {name} are left out."]


def test_each_rewording_is_of_a_sentence_that_is_still_said_and_adds_no_slot(found):
    assert [english for english in PLAIN if english not in found] == []
    assert [plain for english, plain in PLAIN.items() if not {*SLOT.findall(plain)} <= {*SLOT.findall(english)}] == []


def test_no_jargon_is_left_in_what_the_lower_layers_say(found):
    assert [text for text in found.values() if JARGON.search(SLOT.sub("", text))] == []
