"""This module tells a call that a model wrote as text from an answer that only looks like one."""

import json
import re
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

from desktop_agent.core.model.messages import Call
from desktop_agent.providers.protocols.wire import new_call_id

OPEN, CLOSE = "<tool_call>", "</tool_call>"

_ARGUMENT_KEYS = ("arguments", "parameters", "args")
_KEYS = ("name", *_ARGUMENT_KEYS, "type", "function", "id")
_FENCES = ("", "```", "```json", "```xml", "```tool_call", "```tool_code")
# With white space left out.
_OPENINGS = (
    *(f"{fence}{OPEN}" for fence in _FENCES),
    *(f"{fence}{start}{q}{key}{q}:" for fence, start, q, key in product(_FENCES, ("{", "[{"), "\"'", _KEYS)),
)
_LONGEST_OPENING = 200
_WRAPPING = re.compile(rf"\s*(?P<fence>```\w*)?\s*(?P<tag>{OPEN})?\s*(?P<inner>```\w*)?\s*")
_UNWRAPPING = re.compile(rf"(\s*(```(?!\w)|{CLOSE}))*")
_MORE_OF_THE_CALL = re.compile(r'(?!\s*[,;]?\s*[\[{<`])(?:[ \t]*[\]}]|[^\n]*"\s*})')
_NAME = re.compile(r"""["']?\bname["']?\s*:\s*["']([^"'\n]{1,100})["']""")
_HAS_ARGUMENTS = re.compile(rf"""["']({"|".join(_ARGUMENT_KEYS)})["']\s*:""")
_TAUGHT_ARGUMENTS = re.compile(r'"arguments"\s*:\s*{')
_OTHER_SECOND_KEY = re.compile(rf'[\[\s]*{{\s*"\w+"\s*:\s*"[^"\\]*"\s*,\s*"(?!({"|".join(_KEYS)})")[^"]*"')
_TOOL_NAME = re.compile(r"[a-z][\w.-]*")


@dataclass(frozen=True)
class Offer:
    """An offer names the tools that a reply may call."""

    names: frozenset[str]
    # Whether the model was told to write its calls. If not, fewer forms count as a call.
    by_prompt: bool


@dataclass(frozen=True)
class Written:
    # An empty list in tags is how some models say that they need no tool.
    calls: tuple[Call, ...]
    # Where they end. Whatever follows was written without their results.
    end: int


@dataclass(frozen=True)
class _Block:
    calls: tuple[Call, ...]
    end: int
    is_tagged: bool
    is_broken: bool = False


def read_calls(
    text: str, offer: Offer, *, is_first: bool, starts_line: bool, is_whole: bool
) -> Written | Literal["text", "undecided"]:
    """Read the calls at the start of `text`. `is_first` says that no words came before, `is_whole` that none follow.

    Calls are given only once the reply is whole, and "text" only if nothing that follows could change that.
    """
    opening = "".join(text[:_LONGEST_OPENING].split())
    if not opening.startswith(_OPENINGS):
        may_grow = not is_whole and len(text) < _LONGEST_OPENING
        return "undecided" if may_grow and any(each.startswith(opening) for each in _OPENINGS) else "text"
    first = _block(text, 0, offer, is_whole=is_whole)
    if isinstance(first, str):
        return first
    if not (offer.by_prompt or is_first or first.is_tagged):
        return "text"
    if not (first.is_tagged and offer.by_prompt):
        # Only in the form that was taught: "args" and "parameters" are common in ordinary JSON.
        is_as_taught = not first.is_broken and _TAUGHT_ARGUMENTS.search(text, 0, first.end)
        may_invent = offer.by_prompt and is_first and is_as_taught
        if not all(c.name in offer.names or (may_invent and _TOOL_NAME.fullmatch(c.name)) for c in first.calls):
            return "text"
    if not is_whole:
        return "undecided"
    calls, end = list(first.calls), first.end
    while isinstance(more := _block(text, end + text.startswith((",", ";"), end), offer, is_whole=True), _Block):
        calls += more.calls
        end = more.end
    if calls and (rest := text[end:].rstrip()):
        rest_of_line = rest.partition("\n")[0].strip()
        in_a_sentence = not starts_line and rest_of_line and not rest_of_line.startswith("<")
        is_sure = first.is_tagged and (is_first or text.lstrip().startswith(OPEN)) and not in_a_sentence
        stands_alone = is_first and not rest_of_line and calls[0].name in offer.names
        if not (offer.by_prompt and (is_sure or stands_alone)):
            return "text"
    return Written(tuple(calls), end)


def _block(text: str, start: int, offer: Offer, *, is_whole: bool) -> _Block | Literal["text", "undecided"]:
    """Read one call or one list of calls, with its tags and fences."""
    wrapping = _WRAPPING.match(text, start)
    assert wrapping, "it matches no text at all"
    start, is_tagged = wrapping.end(), bool(wrapping["tag"])
    if not is_whole and not text[start:].strip("`"):
        return "undecided"
    # A tag in the middle of a sentence, with words after it, is being talked about.
    if not text.startswith(("{", "["), start) and not (is_tagged and _names_a_tool(text[start:], offer, is_whole)):
        return "text"
    if not is_tagged and _OTHER_SECOND_KEY.match(text, start):
        return "text"
    try:
        value, end = json.JSONDecoder().raw_decode(text, start)
    except (ValueError, RecursionError):
        return _broken_block(text, start, offer, is_tagged=is_tagged) if is_whole else "undecided"
    # A stray quote and bracket inside a string would otherwise end the call early, with half of its text.
    if _MORE_OF_THE_CALL.match(text, end):
        return _broken_block(text, start, offer, is_tagged=is_tagged) if is_whole else "undecided"
    items = value if isinstance(value, list) else [value]
    calls = [_call(item, is_tagged=is_tagged) for item in items]
    if not is_tagged and not (calls and all(calls)):
        return "text"
    unwrapping = _UNWRAPPING.match(text, end)
    assert unwrapping, "it matches no text at all"
    # Inside a list, the object cannot pass for arguments.
    whole = (call or _unreadable_call(json.dumps([item]), offer) for call, item in zip(calls, items, strict=True))
    return _Block(tuple(whole), unwrapping.end(), is_tagged)


def _names_a_tool(text: str, offer: Offer, is_whole: bool) -> bool:
    """Tell whether the text starts a call in another syntax, such as `read_file("a")` or `<function=read_file>`."""
    starts = [f"{before}{name}" for name in offer.names for before in ("", "<function=")]
    return any(text.startswith(each) or (not is_whole and each.startswith(text)) for each in starts)


def _broken_block(text: str, start: int, offer: Offer, *, is_tagged: bool) -> _Block | Literal["text"]:
    ending = re.compile(rf"{CLOSE}(\s*```)?|\n```").search(text, start)
    attempt = text[start : ending.start() if ending else None].strip()
    if not is_tagged and not (_NAME.search(attempt) and _HAS_ARGUMENTS.search(attempt)):
        return "text"
    return _Block((_unreadable_call(attempt, offer),), ending.end() if ending else len(text), is_tagged, is_broken=True)


def _unreadable_call(text: str, offer: Offer) -> Call:
    """Make a call with all of the broken text as its arguments, since the valid part may not be all that was meant."""
    named = [*_NAME.findall(text), *re.findall(r"[\w-]+", text[:100])[:2]]
    fallback = found[1] if (found := _NAME.search(text)) else "unnamed"
    return Call(new_call_id(), next((name for name in named if name in offer.names), fallback), text)


def _call(item: Any, *, is_tagged: bool) -> Call | None:
    if isinstance(item, dict) and isinstance(item.get("function"), dict):
        item = item["function"]
    if not isinstance(item, dict) or not isinstance(item.get("name"), str) or not item.keys() <= set(_KEYS):
        return None
    given = [item[key] for key in _ARGUMENT_KEYS if key in item]
    if is_tagged and not given:
        given = [{}]
    if len(given) != 1:
        return None
    arguments = given[0] if isinstance(given[0], str) else json.dumps(given[0], ensure_ascii=False)
    return Call(new_call_id(), item["name"], arguments)
