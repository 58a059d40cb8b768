"""The catalogues against the source. `python packaging/translations.py` brings them up to date."""

import ast
import json
import re
import zipfile

import pytest
import translations
from PySide6.QtCore import QTranslator
from translation_templates import said_in, templates
from translations import FOLDER, FORMS, PACKAGE, ROOT

from desktop_agent.ui_kit.text.language import LANGUAGES

# How many of each one's first arguments are shown.
SHOWING = {
    **dict.fromkeys(("Label", "OneLine", "Button", "Fact", "Banner", "CodeView", "RowList", "ProgressBar"), 1),
    **dict.fromkeys(("QLabel", "QCheckBox", "QPushButton", "QAction", "QMenu", "addAction", "addMenu"), 1),
    **dict.fromkeys(("setText", "setToolTip", "setWindowTitle", "setPlaceholderText", "set_label", "say"), 1),
    **dict.fromkeys(("setAccessibleName", "setAccessibleDescription", "addItem", "addItems", "addRow", "tell"), 1),
    "Row": 3,
    "confirm": 4,
    **dict.fromkeys(("choose_folder", "choose_file", "choose_files", "choose_where_to_save"), 2),
}
SHOWN_KEYWORDS = ("tip", "placeholderText", "placeholder", "suffix")
# Names and examples, which are the same in every language.
UNTRANSLATED = re.compile(r"Desktop Agent|https?://\S+|uvx .*|wiki\.lan.*|time|order_status|weekly-report")


@pytest.fixture(scope="module")
def phrases():
    return templates(PACKAGE)


@pytest.fixture(scope="module")
def wanted(phrases):
    return set(translations.messages(phrases))


def slots(text):
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def bare_literals(source):
    def words_in(node):
        match node:
            case ast.Constant(value=str(text)) if re.search("[A-Za-z]{2}", text) and not UNTRANSLATED.fullmatch(text):
                yield text
            case ast.IfExp(body=first, orelse=second) | ast.BinOp(left=first, right=second):
                yield from (*words_in(first), *words_in(second))
            case ast.JoinedStr(values=parts) | ast.BoolOp(values=parts) | ast.List(elts=parts):
                yield from (text for part in parts for text in words_in(part))
            case ast.Call(func=ast.Name(id="tooltip"), args=[text]):
                yield from words_in(text)

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            shown = node.args[: SHOWING.get(ast.unparse(node.func).rpartition(".")[2], 0)]
            shown += [keyword.value for keyword in node.keywords if keyword.arg in SHOWN_KEYWORDS]
            yield from (text for argument in shown for text in words_in(argument))


def test_each_language_on_offer_has_a_catalogue():
    assert set(FORMS) == set(LANGUAGES) - {"en"}


def test_the_templates_are_those_of_the_source(phrases):
    assert json.loads((FOLDER / "phrases.json").read_bytes()) == {"version": 1, "templates": phrases}


@pytest.mark.parametrize("code", FORMS)
def test_a_catalogue_lacks_nothing_and_has_nothing_stale(code, wanted):
    catalogue = translations.read(code)
    assert sorted(message.source for message in wanted if not catalogue.get(message)) == []
    assert sorted(message.source for message in catalogue if message not in wanted) == []


@pytest.mark.parametrize("code", FORMS)
def test_translations_keep_their_placeholders(code):
    for message, forms in translations.read(code).items():
        assert len(forms) in (0, FORMS[code] if message.is_plural else 1), message
        for form in forms[:-1]:  # A singular may spell out its number.
            assert slots(form) | {"{n}"} == slots(message.source) | {"{n}"}, form
        for form in forms[-1:]:
            assert slots(form) == slots(message.source), form


@pytest.mark.parametrize("code", FORMS)
def test_the_compiled_catalogue_is_up_to_date(code):
    compiled = QTranslator()
    assert compiled.load(code, str(FOLDER))
    for message, forms in translations.read(code).items():
        for count, form in zip((1, 5) if message.is_plural else (-1,), forms, strict=False):
            assert compiled.translate(message.context, message.source, None, count) == form


def test_no_literal_reaches_a_widget_untranslated():
    files = (PACKAGE / "ui").rglob("*.py")
    assert [(file.name, text) for file in files for text in bare_literals(file.read_text(encoding="utf-8"))] == []


def test_a_bare_literal_is_noticed():
    source = (
        'Button("Go" if a else tr("Stop"), tip=f"Open {name}", role="quiet"); self.note.say(why or "Done", "muted")'
    )
    assert sorted(bare_literals(source)) == ["Done", "Go", "Open "]


def test_text_that_cannot_be_extracted_is_refused():
    with pytest.raises(SystemExit, match=r"pane\.py:1: tr needs literal text"):
        translations.literals('tr(f"Read {name}")', "pane.py")


def test_a_label_is_followed_through_names_and_conditions():
    source = """
def prepare(path, count, stop):
    verb = "Stopping" if stop else "Checking"
    return Action(label=f"{verb} {path}", summary=f"Saw {counted(count, 'copy', 'copies')}. Done.", text="For it")
"""
    assert said_in(source, "tools/new") == ["Stopping {path}", "Checking {path}", "Saw <copy|copies>.", "Done."]


def test_the_wheel_ships_the_catalogues(tmp_path):
    building = pytest.importorskip("hatchling.builders.wheel")
    (wheel,) = building.WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        shipped = set(archive.namelist())
    for name in ("phrases.json", *(f"{code}.qm" for code in FORMS)):
        assert f"desktop_agent/_bundled/resources/translations/{name}" in shipped
