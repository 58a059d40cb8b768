"""Sorting text into thinking, words and calls, at any split of the stream."""

import json
import random

import pytest

from desktop_agent.providers.prompted.sifter import Sifter
from desktop_agent.providers.prompted.written_calls import Offer

CALL = '{"name": "look", "arguments": {"path": "a.txt"}}'
OTHER = '{"arguments": {"path": "b.txt"}, "name": "look"}'
A, B = ("look", '{"path": "a.txt"}'), ("look", '{"path": "b.txt"}')
TRICKY = json.dumps({"path": '</tool_call>\n```\n</think>{"name": "look", "arguments": {}}'})


def sift(pieces, by_prompt, unopened="maybe"):
    deltas = []
    sifter = Sifter(Offer(frozenset({"look"}), by_prompt), deltas.append, unopened=unopened)
    for piece in pieces:
        sifter.feed(piece)
    sifter.finish()
    shown = "".join(delta.text for delta in deltas if delta.kind == "text")
    return shown, sifter.text, sifter.reasoning, [(call.name, call.arguments) for call in sifter.calls]


def at_every_split(text, by_prompt=True, unopened="maybe"):
    whole = sift([text], by_prompt, unopened)
    for pieces in (text, *((text[:at], text[at:]) for at in range(1, len(text)))):
        assert sift(pieces, by_prompt, unopened) == whole, pieces
    return whole


@pytest.mark.parametrize("by_prompt", [True, False])
@pytest.mark.parametrize(
    ("text", "calls"),
    [
        (CALL, [A]),
        (f"[{CALL}, {OTHER}]", [A, B]),
        (f"{CALL}\n{OTHER}", [A, B]),
        (f"```json\n{CALL}\n```", [A]),
        (f"```\n[{CALL}]\n```\n", [A]),
        (f"<tool_call>[{CALL}]</tool_call>", [A]),
        (f"<tool_call>\n{CALL}\n</tool_call>\n<tool_call>\n{OTHER}\n</tool_call>", [A, B]),
        (f"<tool_call>{CALL}", [A]),
        (f"<tool_call>```json\n{CALL}\n```</tool_call>", [A]),
        (f"```xml\n<tool_call>{CALL}</tool_call>\n```", [A]),
        ('{"name": "look", "parameters": {"path": "a.txt"}}', [A]),
        (json.dumps({"type": "function", "function": {"name": "look", "arguments": A[1]}}), [A]),
        (f'<tool_call>{{"name": "look", "arguments": {TRICKY}}}</tool_call>', [("look", TRICKY)]),
    ],
)
def test_a_whole_reply_that_is_a_call_is_one_and_nothing_shows(text, calls, by_prompt):
    assert at_every_split(text, by_prompt) == ("", "", "", calls)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"I will look. <tool_call>{CALL}</tool_call>", "I will look. "),
        (f"I will look.\n```json\n{CALL}\n```", "I will look.\n"),
        (f"I will look.\n{CALL}", "I will look.\n"),
        (f"<tool_call>{CALL}</tool_call>\n<tool_response>42</tool_response>\nIt is 42.\n{OTHER}", ""),
        (f"{CALL}\nThe file says 42.", ""),
    ],
)
def test_words_before_a_call_stay_and_an_invented_result_goes(text, words):
    assert at_every_split(text) == (words, words, "", [A])


@pytest.mark.parametrize("by_prompt", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        '{"name": "Ada", "age": 36}',
        '[{"name": "look", "description": "A tool."}]',
        '```json\n{"name": "Ada"}\n```',
        '{"name": "Ada", broken',
        f"You would write {CALL}",
        f"{CALL} is how a call looks.",
        f"A call looks like this:\n```json\n{CALL}\n```\nThe app then runs it.",
        f"Write `<tool_call>{CALL}</tool_call>` to look.",
        f"```python\ntext = '''\n<tool_call>{CALL}</tool_call>\n'''\n```",
        "The <tool_call> tag opens a call.",
        f"The file holds <tool_call>{CALL}</tool_call> which I will not run.",
        f"The file holds <tool_call>{CALL}</tool_call>.",
        f"The file says:\n> <tool_call>{CALL}</tool_call>",
        '```json\n{"name": "web", "args": ["--port", "80"]}\n```',
        '{"name": "get_weather", "parameters": {"type": "object"}}',
        "[A link](b) and a < b, `c` ~ {d}",
        "```html\n<think>plan</think>\n```\nAs above.",
        "Models end with `</think>`, or the </think> tag.",
        "They write <think>plan</think> first.",
        "<",
    ],
)
def test_an_answer_stays_an_answer(text, by_prompt):
    assert at_every_split(text, by_prompt) == (text, text, "", [])


@pytest.mark.parametrize("text", [f"Such as:\n{CALL}", f"{CALL}\nThat is one.", '{"name": "add", "arguments": {}}'])
def test_less_is_taken_for_a_call_when_the_model_has_native_ones(text):
    assert at_every_split(text, by_prompt=False) == (text, text, "", [])


@pytest.mark.parametrize(
    "attempt",
    [
        CALL[:-1],
        CALL.replace('"', "'"),
        '{"name": "look", "arguments": {"path": "one "}} two"}}',
        '{"name": "look", "arguments": {"path": "one\ntwo"}}',
    ],
)
@pytest.mark.parametrize("wrapping", ["{}", "<tool_call>{}</tool_call>", "```json\n{}\n```"])
def test_a_malformed_attempt_is_a_call_that_cannot_run(attempt, wrapping):
    assert at_every_split(wrapping.format(attempt)) == ("", "", "", [("look", attempt)])
    with pytest.raises(json.JSONDecodeError):
        json.loads(attempt)


def test_thinking_is_never_run():
    assert at_every_split(f"<think>{CALL}</think>\n\nHi") == ("Hi", "Hi", CALL, [])
    assert at_every_split(f"<think>\n<tool_call>{CALL}</tool_call>")[3] == []
    assert at_every_split(f"<tool_call>{CALL}</tool_call> or not</think>Hi")[1::2] == ("Hi", [])
    assert at_every_split(f"<think>{CALL}</think>{OTHER}") == ("", "", CALL, [B])


@pytest.mark.parametrize("by_prompt", [True, False])
@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("Sure.\n<think>", "</think>"),
        ("So <think>", "</think>"),
        ("<thinking>", "</thinking>"),
        ("[THINK]", "[/THINK]"),
    ],
)
def test_nor_is_thinking_that_starts_late_or_in_other_tags(start, end, by_prompt):
    thought = f"{start}\n<tool_call>{CALL}</tool_call>"

    assert at_every_split(thought, by_prompt)[3] == at_every_split(f"{thought}\n{end}Hi", by_prompt)[3] == []
    assert at_every_split(f"{thought}{end}\n<tool_call>{OTHER}</tool_call>", by_prompt)[3] == [B]


@pytest.mark.parametrize("by_prompt", [True, False])
@pytest.mark.parametrize("gap", ["", " ", "\n"])
def test_an_empty_list_of_calls_leaves_the_answer(gap, by_prompt):
    assert at_every_split(f"<tool_call>[]</tool_call>{gap}Paris.", by_prompt) == ("Paris.", "Paris.", "", [])


def test_an_invented_tool_is_called_so_that_the_model_hears_of_it():
    assert at_every_split('{"name": "add", "arguments": {}}') == ("", "", "", [("add", "{}")])


def test_thinking_that_the_template_opened_is_kept_out_of_the_answer():
    assert at_every_split("plan</think>Hi")[1:] == ("Hi", "plan", [])
    assert at_every_split("plan</think>Hi", unopened="likely") == ("Hi", "Hi", "plan", [])
    assert at_every_split("Hi", unopened="likely") == ("Hi", "Hi", "", [])


@pytest.mark.parametrize("text", ["Hello the", "[A link", '{"name": "Ada", "age": 3', "```python\nx", "a <b"])
def test_ordinary_text_does_not_wait_for_the_end(text):
    deltas = []
    Sifter(Offer(frozenset({"look"}), True), deltas.append, unopened="maybe").feed(text)

    assert "".join(delta.text for delta in deltas) == text


def test_no_split_of_any_mixture_changes_the_outcome_or_shows_what_is_not_kept():
    atoms = [CALL, CALL[:-1], f"[{OTHER}]", '{"name": "Ada", "age": 1}', "<tool_call>", "</tool_call>", "<think>"]
    atoms += ["</think>", "```", "```json\n", "`", "~~~", "\n", "\n", " ", "Word", "look", '"', "{", "}", "[", "<"]
    atoms += [">", "[]", "[THINK]"]
    chance, with_calls = random.Random(7), 0
    for _ in range(6000):
        text, by_prompt = "".join(chance.choices(atoms, k=chance.randint(1, 7))), chance.random() < 0.7
        cuts = sorted(chance.choices(range(len(text)), k=4))
        pieces = [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
        shown, kept, _, calls = whole = sift([text], by_prompt)

        assert sift(text, by_prompt) == sift(pieces, by_prompt) == whole, text
        assert shown == kept or "</think>" in text
        with_calls += bool(calls)
    assert with_calls > 500
