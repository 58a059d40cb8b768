import random
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QGuiApplication

from desktop_agent.core.model.messages import Text
from desktop_agent.core.protocol.events import ModelReplied, Retrying, TextDelta, UserMessage
from desktop_agent.ui.chat.timeline import Timeline
from desktop_agent.ui.composer.message_box import MessageBox
from desktop_agent.ui.transcript.view import Transcript
from desktop_agent.ui_kit.style.theme import DARK, LIGHT, theme
from tests.fakes import say

BLOCKS = [
    "# A heading",
    "Plain *and* **bold** with `code`, 😀 and [a link](https://example.com).",
    "- one\n- two\n  - nested\n- three",
    "1. first\n2. second",
    "> quoted\n> twice",
    "```python\ndef f():\n    return '``'\n\nx = 1\n```",
    "~~~\nplain\n~~~",
    "| a | b |\n|---|--:|\n| 1 | 2 |",
    "---",
    "שלום main.py עולם",
]


def reply(text):
    return ModelReplied(parts=(Text(text),))


@pytest.fixture
def show(qtbot):
    def show(*entries):
        view, timeline = Transcript(), Timeline(entries)
        qtbot.addWidget(view)
        view.resize(700, 500)
        view.show()
        view.show_timeline(timeline)

        def feed(event):
            timeline.apply(event)
            view._flush()

        return view, feed

    return show


def runs(view):
    """Every stretch of text, with how it looks."""
    found, block = [], view.document().firstBlock()
    while block.isValid():
        shape = block.blockFormat()
        found.append((block.text(), shape.indent(), shape.topMargin(), shape.bottomMargin()))
        found += [
            (r.start, r.length, r.format.foreground().color().name(), r.format.font().key())
            for r in block.textFormats()
        ]
        block = block.next()
    return found


def links(view):
    block, found = view.document().firstBlock(), []
    while block.isValid():
        found += [run.format.anchorHref() for run in block.textFormats() if run.format.isAnchor()]
        block = block.next()
    return found


@pytest.mark.parametrize("seed", range(12))
def test_a_streamed_answer_ends_up_exactly_as_a_reopened_one(show, seed):
    chance = random.Random(seed)
    text = "\n\n".join(chance.choices(BLOCKS, k=8))
    streamed, feed = show(UserMessage(text="Hi"))
    at = 0
    while at < len(text):
        size = chance.choice((1, 2, 5, 30))
        feed(TextDelta(text=text[at : at + size]))
        at += size
    feed(reply(text))

    reopened, _ = show(UserMessage(text="Hi"), reply(text))
    assert runs(streamed) == runs(reopened)


def test_a_delta_changes_nothing_before_the_last_block(show):
    view, feed = show(*(reply("\n\n".join(BLOCKS)) for _ in range(3)))
    feed(TextDelta(text="Finished paragraph.\n\nThe last one\ngrows"))
    touched = []
    view.document().contentsChange.connect(lambda position, removed, added: touched.append(position))

    feed(TextDelta(text=" on"))

    assert min(touched) >= view.document().lastBlock().position() - 1


def test_a_retry_takes_back_the_broken_attempt(show):
    view, feed = show(UserMessage(text="Hi"))
    feed(TextDelta(text="half an ans"))
    feed(Retrying(message="cut", attempt=2, attempts=6, delay=1))
    feed(TextDelta(text="whole"))

    assert "half" not in view.toPlainText() and "whole" in view.toPlainText()


def test_markup_stays_text_and_only_web_links_open(show, monkeypatch):
    text = '<img src="/etc/passwd"> <b>x</b> ![p](file:///a.png) [f](file:///a) [j](app:1.0) [w](https://example.com/)'
    view, _ = show(UserMessage(text="**not bold** <i>"), reply(text))
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)

    assert '<img src="/etc/passwd"> <b>x</b>' in view.toPlainText()
    assert "**not bold** <i>" in view.toPlainText()
    assert "\ufffc" not in view.document().toRawText()
    assert links(view) == ["https://example.com/"]
    for address in ("file:///a", "https://example.com/"):
        view.anchorClicked.emit(QUrl(address))
    assert opened == [QUrl("https://example.com/")]


@pytest.mark.parametrize("text", ["> " * 3000 + "deep", "*" * 3000 + "deep" + "*" * 3000, "[" * 3000 + "deep"])
def test_deeply_nested_markdown_is_still_shown(show, text):
    view, _ = show(reply(text))
    assert "deep" in view.toPlainText()


def test_code_is_highlighted_and_can_be_copied(person, server):
    server.will(say("```python\ndef f():\n    return 1\n```"))
    person.ask("Code")

    person.click_text("Copy")

    assert QGuiApplication.clipboard().text() == "def f():\n    return 1"
    assert person.pane.transcript.document().find("return").charFormat().foreground().color() == QColor(LIGHT.keyword)


def test_reasoning_is_folded_once_the_answer_comes_and_unfolds_on_a_click(person, server):
    server.will(say("Yes.", thinking="Weighing it up."))
    person.ask("Well?")
    person.sees("Yes.")
    assert "Weighing" not in person.transcript

    person.click_text("Reasoning")
    assert "Weighing it up." in person.transcript

    person.click_text("Reasoning")
    assert "Weighing" not in person.transcript


def top_line(view):
    return view.cursorForPosition(QPoint(100, 30)).block().text()


def test_scrolling_up_holds_the_view_while_text_streams(show, qtbot):
    view, feed = show(*(reply(f"Message {number}") for number in range(35)))
    bar = view.verticalScrollBar()
    bar.setValue(bar.maximum() // 2)
    seen = top_line(view)

    for number in range(100):
        feed(TextDelta(text=f"Line {number}\n\n"))
    assert top_line(view) == seen

    qtbot.waitUntil(lambda: bar.setValue(bar.maximum()) or view.cursorRect(view.document().find("Line 99")).top() < 500)
    feed(TextDelta(text="More\n\n" * 30))
    qtbot.waitUntil(lambda: bar.value() == bar.maximum())


def test_a_long_chat_is_paged_in_as_the_user_scrolls(show):
    view, _ = show(*(reply(f"Message {number}.") for number in range(600)))
    bar = view.verticalScrollBar()
    assert "Message 599." in view.toPlainText() and view.document().blockCount() < 100

    bar.setValue(1)
    seen = view.document().find("Message 561.")
    height = view.cursorRect(seen).top()
    bar.setValue(0)
    assert "Message 530." in view.toPlainText()
    assert abs(view.cursorRect(seen).top() - height) <= 2

    for _ in range(20):
        bar.setValue(0)
    assert "Message 0." in view.toPlainText() and view.document().blockCount() < 250
    for _ in range(20):
        bar.setValue(bar.maximum())
    assert "Message 599." in view.toPlainText() and view.document().blockCount() < 250


def test_what_is_already_shown_takes_the_new_theme(show):
    theme().choose("light")
    view, _ = show(reply("Hello"))
    theme().choose("dark")

    assert view.document().find("Hello").charFormat().foreground().color() == QColor(DARK.text)


@pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])
def test_text_has_enough_contrast_on_every_surface(colours):
    def luminance(name):
        parts = QColor(getattr(colours, name)).getRgbF()[:3]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    surfaces = ["page", "side", "panel", "raised", "hover", "selected", *(n for n in vars(colours) if "_wash" in n)]
    inks = ["text", "muted", "accent", "success", "warning", "danger", "keyword"]
    pairs = [(ink, surface) for ink in inks for surface in surfaces] + [("on_accent", "accent")]
    assert [pair for pair in pairs if max(map(luminance, pair)) / min(map(luminance, pair)) < 4.5] == []


LONG_BLOCKS = {
    "table": "| No | Name |\n|--:|---|\n" + "".join(f"| {n} | row{n}z |\n" for n in range(150)),
    "wide": "| Name "
    + "| b " * 11
    + "\n"
    + "|---" * 12
    + "\n"
    + "".join(f"| row{n}z {'| 1 ' * 11}\n" for n in range(150)),
    "list": "".join(f"1. **row{n}z**\n" for n in range(150)),
    "nested": "1. all\n" + "".join(f"   - row{n}z\n" for n in range(150)) + "1. last\n",
    "lines": "".join(f"row{n}z\n" for n in range(150)),
    "paragraph": "".join(f"Here is **the bold row{n}z** with some `more code. Words` in it. " for n in range(150)),
    "quote": "".join(f"> row{n}z\n" for n in range(150)),
    "step": "1. run\n   ```\n" + "".join(f"   row{n}z\n" for n in range(150)) + "   ```\n1. last",
    "code": "```python\n" + "".join(f'row{n}z = """\nif\n"""\n\n' for n in range(150)) + "```",
}


def stream(feed, text, chance):
    at = 0
    while at < len(text):
        size = chance.choice((1, 7, 90, 300))
        feed(TextDelta(text=text[at : at + size]))
        at += size


@pytest.mark.parametrize("kind", LONG_BLOCKS)
def test_a_long_block_is_drawn_in_pieces_that_lose_nothing(show, qtbot, kind):
    text = f"Before\n\n{LONG_BLOCKS[kind]}\n\nAfter"
    streamed, feed = show()
    stream(feed, text[:-100], random.Random(kind))
    qtbot.waitUntil(lambda: not streamed.drawn_for(streamed.items[-1]).stale)
    touched = []
    streamed.document().contentsChange.connect(lambda position, removed, added: touched.append(position))
    stream(feed, text[-100:], random.Random(kind))
    feed(reply(text))
    qtbot.waitUntil(lambda: not streamed.drawn_for(streamed.items[-1]).stale)

    shown = streamed.toPlainText()
    assert re.findall(r"row(\d+)z", shown) == [str(n) for n in range(150)]
    assert not re.search(r"[*`|>]|\bx\b", shown)
    assert min(touched) > len(shown) / 2
    reopened, _ = show(reply(text))
    reopened._flush(whole=True)
    assert runs(streamed) == runs(reopened)
    assert {"list": "150.\trow149z", "nested": "2.\tlast", "step": "2.\tlast"}.get(kind, "After") in shown
    assert shown.count("Name") == (kind in ("table", "wide")) and shown.count("Copy") == (kind in ("code", "step"))


@pytest.mark.parametrize("seed", range(6))
def test_no_word_is_lost_or_repeated_wherever_the_cuts_fall(show, seed):
    chance = random.Random(seed)
    starts = ["", "", "- ", "  - ", "    - ", "1. ", "   ", "> ", "> - ", "    ", "# ", "\n", "\n\n", "```\n", "| a | "]
    starts += ["- a\n  ```\n  ", "  ", "  ```\n  "]
    lines = []
    while len(lines) < 600:
        lines += [chance.choice(starts)] * chance.choice((1, 1, 2, 40))
    view, _ = show(reply("".join(f"{start}w{n}z\n" for n, start in enumerate(lines))))
    view._flush(whole=True)
    assert re.findall(r"w(\d+)z", view.toPlainText()) == [str(n) for n in range(len(lines))]


def test_long_code_is_copied_whole_and_its_strings_stay_strings(show):
    view, _ = show(reply(LONG_BLOCKS["code"]))
    copied = []
    view.acted.connect(lambda name, pieces: copied.append("".join(pieces)))
    (link,) = links(view)

    view.anchorClicked.emit(QUrl(link))

    assert copied == [LONG_BLOCKS["code"].removeprefix("```python\n").removesuffix("\n```")]
    assert not any(theme().colours.keyword in run for run in runs(view))


def test_a_link_finds_its_address_at_the_far_end_of_an_answer(show):
    view, _ = show(reply("See [this][1].\n\n" + "More.\n\n" * 50 + "[1]: https://example.com/far"))
    assert links(view) == ["https://example.com/far"]


def numbered(count):
    kinds = (lambda n: UserMessage(id=n, text=f"Message {n}."), lambda n: replace(reply(f"Message {n}."), id=n))
    return [kinds[n % 2](n) for n in range(1, count + 1)]


@pytest.mark.parametrize("scrolled_up", [False, True])
def test_the_whole_timeline_takes_over_from_its_tail_without_moving_the_view(show, scrolled_up):
    entries = numbered(500)
    view, _ = show(*entries[-30:])
    view._lay_out()
    if scrolled_up:
        view.verticalScrollBar().setValue(300)
    seen = view.viewport().grab().toImage()

    view.replace_timeline(Timeline(entries))

    assert view.viewport().grab().toImage() == seen
    view.verticalScrollBar().setValue(0)
    assert "Message 450." in view.toPlainText()


def test_p34_the_text_in_view_stays_put_through_500_chunks(show):
    view, feed = show(*numbered(30))
    feed(TextDelta(text=LONG_BLOCKS["list"][:600]))
    bar = view.verticalScrollBar()
    bar.setValue(bar.maximum() - 400)
    seen = view.viewport().grab().toImage()

    for number in range(500):
        feed(TextDelta(text=f"word{number} " if number % 5 else "\n1. "))

    assert view.viewport().grab().toImage() == seen
    view._lay_out()
    bar.setValue(bar.maximum())
    feed(TextDelta(text="\n\nMore" * 30))
    view._lay_out()
    assert bar.value() == bar.maximum()


def test_p35_a_long_chat_draws_one_page_and_a_chunk_leaves_it_alone(show):
    view, feed = show(*(reply(f"Message {n}\n\n```python\nx = {n}\n```") for n in range(2000)))
    assert view.toPlainText().count("Message") <= 40
    older, touched = view.document().characterCount(), []
    view.document().contentsChange.connect(lambda position, removed, added: touched.append(position))

    for _ in range(20):
        feed(TextDelta(text="more "))

    assert min(touched) >= older - 1


@pytest.fixture(params=[Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft], ids=["plain", "mirrored"])
def either_direction(request, qapp):
    qapp.setLayoutDirection(request.param)
    yield
    qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)


def x_of(view, text, offset=0):
    cursor = view.document().find(text)
    cursor.setPosition(cursor.selectionStart() + offset)
    return view.cursorRect(cursor).x()


def test_p36_each_paragraph_takes_its_own_direction(either_direction, show, qtbot):
    prose = "שלום main.py עולם\n\nEnglish words"
    view, _ = show(reply(f"{prose}\n\n`app.py` הוא הקובץ\n\n```\nאבג = 1\n```"))
    box = MessageBox()
    qtbot.addWidget(box)
    box.resize(700, 100)
    box.show()
    box.set_text(prose)

    for each in (view, box):
        assert x_of(each, "שלום") > x_of(each, "עולם") > 350 > x_of(each, "English")
        assert x_of(each, "main.py", 1) < x_of(each, "main.py", 5)
    assert x_of(view, "הקובץ") > 350 > x_of(view, "אבג")
    view.selectAll()
    assert "app.py הוא" in view.createMimeDataFromSelection().text()


def test_the_first_words_of_a_reply_are_drawn_at_once_and_the_next_are_gathered(show):
    view, _ = show()
    for event in (UserMessage(text="Hello"), TextDelta(text="First"), TextDelta(text=" second")):
        view._timeline.apply(event)
        view.refresh()

    assert "First" in view.toPlainText() and "second" not in view.toPlainText()


@pytest.mark.parametrize("way", ["to it", "to the next", "scrolling up"])
def test_a_long_answer_that_is_gone_back_to_is_drawn_in_slices_without_moving_the_view(show, qtbot, monkeypatch, way):
    monkeypatch.setattr("desktop_agent.ui.transcript.view._SLICE_SECONDS", 0)
    table = "| a | b |\n|---|---|\n" + "".join(f"| row {n} | {'word ' * 16}|\n" for n in range(150))
    view, _ = show(reply(table), *(UserMessage(text=f"Message {n}.") for n in range(40)))
    words = "row 0" if way == "to it" else "Message 0."

    if way == "scrolling up":
        view.verticalScrollBar().setValue(0)
    else:
        view.go_to(view.items[way == "to the next"])

    place = view.cursorRect(view.document().find(words))
    assert "row 0" in view.toPlainText() and "row 149" not in view.toPlainText()
    qtbot.waitUntil(lambda: "row 149" in view.toPlainText(), timeout=30_000)
    assert view.viewport().rect().contains(place.center())
    assert abs(view.cursorRect(view.document().find(words)).top() - place.top()) <= 2
