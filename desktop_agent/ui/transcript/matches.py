"""This module counts a text's occurrences in a timeline, most of which is not drawn."""

import re
from collections.abc import Callable

from desktop_agent.ui.chat.timeline import Answer, Aside, Exchange, Item, Notice, Said, Steps
from desktop_agent.ui_kit.text.phrases import phrase
from .step_words import step_words
from .steps import MOST_STEPS

_FENCED = re.compile(r"^[ >]*(`{3,}|~{3,})[^\n]*\n(.*?)(?:^[ >]*\1[`~]* *$|\Z)", re.MULTILINE | re.DOTALL)
# The groups hold what stays of each piece of markup.
_MARKUP = re.compile(
    r"`([^`\n]+)`|\\([^\w\s])|!?\[([^\[\]\n]*)\]\((?:https?:|mailto:)[^()\s]*\)"
    r"|^#{1,6} |^ *[-+*>] |^[-|: ]{3,}$|\||~~|\*+(?=[^\s*])|(?<=[^\s*])\*+",
    re.MULTILINE,
)


def matches_in(items: list[Item], wanted: str, outdated: Callable[[], bool]) -> list[tuple[Item, int]]:
    """Return each item that holds `wanted` and how often it does, the newest first. This blocks."""
    wanted, found = wanted.lower(), []
    words = re.findall(r"[^\W_]+", wanted)
    for item in reversed(items):
        if outdated():
            break
        text = _text_of(item).lower()
        if isinstance(item, Answer):
            text = _as_shown(text) if all(word in text for word in words) else ""
        if count := text.count(wanted):
            found.append((item, count))
    return found


def _text_of(item: Item) -> str:
    match item:
        case Said():
            return "\n".join((*(each.name for each in item.attachments), item.text))
        case Answer() | Aside():
            return item.text
        case Notice():
            return phrase(item.text)
        case Exchange():
            return f"{item.question}\n{item.answer}"
        case Steps():
            return "\n".join(map(step_words, item.run.steps[-MOST_STEPS:]))
    return ""


def _as_shown(markdown: str) -> str:
    """Strip the markup roughly, since parsing every answer of a long chat would take seconds."""
    parts = _FENCED.split(markdown)
    parts[::3] = map(_without_markup, parts[::3])
    del parts[1::3]
    return "\n".join(parts)


def _without_markup(text: str) -> str:
    return _MARKUP.sub(lambda found: found[1] or found[2] or _without_markup(found[3] or ""), text) if text else ""
