"""This module puts what the lower layers say in English into plain words, and translates it.

They have no Qt, and their sentences are journaled. So a finished sentence is matched against the templates that
packaging/translations.py finds in their source, and the template is what gets translated.
"""

import json
import re
from dataclasses import dataclass
from functools import cache, reduce

from PySide6.QtCore import QCoreApplication

from desktop_agent.core.base.bundled import RESOURCES
from .language import filled, is_translated, left_to_right, tr
from .plain import PLAIN

# The same English may need other words here than on a button.
PHRASES = "phrases"
# Longer text stays English.
LONGEST = 4_000
_MOST_SENTENCES = 40
# A name with a full stop in it looks like the end of a sentence.
_MOST_REJOINED = 3
_DEEPEST = 3
_SLOT = re.compile(r"\{(\w+)\}")
_BREAK = re.compile(r"(?<=[.?!]) |(?<=[.?!]”) |\n")
_ENDS_SENTENCE = re.compile(r"[\w)”][.?]\Z")
# A slot's name, less any digits, says what it may hold. Those that are not here hold anything.
_SHAPES = {
    "n": re.compile(r"[0-9]{1,3}(,?[0-9]{3}){0,4}"),
    "number": re.compile(r"[0-9][0-9,.]{0,20}"),
    "size": re.compile(r"[0-9][0-9,.]{0,20} ([kMG]B|bytes?)"),
}


@dataclass(frozen=True)
class _Template:
    english: str
    # What is translated. That is its plain wording, and for a singular, its plural.
    key: str
    # One more than there are slots, which lie between them.
    words: tuple[str, ...]
    slots: tuple[str, ...]
    longest_words: str

    def match(self, text: str) -> dict[str, str] | None:
        """Return each slot's value, or None if the text does not fit. A slot ends where the next words first occur."""
        start, end = len(self.words[0]), len(text) - len(self.words[-1])
        if not text.startswith(self.words[0]) or not text.endswith(self.words[-1]):
            return None
        values = {}
        for slot, following in zip(self.slots, (*self.words[1:-1], None), strict=True):
            stop = end if following is None else text.find(following, start + 1, end)
            shape = _SHAPES.get(_kind(slot))
            if stop <= start or (shape and not shape.fullmatch(text, start, stop)):
                return None
            values[slot] = text[start:stop]
            start = stop + len(following or "")
        return values

    @property
    def specificity(self) -> int:
        """Score how specific the template is. A slot that takes only a number counts about as much as a word."""
        return sum(map(len, self.words)) + 8 * sum(_kind(slot) in _SHAPES for slot in self.slots)

    @property
    def may_match_sentences(self) -> bool:
        """Tell whether it could match a whole sentence by mistake, as "Read {path}" does "Read the file first." """
        is_progress = self.words[0].partition(" ")[0].endswith("ing")
        return not self.words[-1] and not is_progress and ":" not in self.english


def phrase(text: str) -> str:
    """Reword and translate text from a lower layer. Filled-in values and unknown sentences stay as they are."""
    if 0 < len(text) <= LONGEST and (is_translated() or any(words in text for words in _cues())):
        return _translated(text, _DEEPEST)
    return text


def names_words(names: str) -> str:
    """Translate the ending of a list such as "a, b and 5 more"."""
    first, joined, last = names.rpartition(" and ")
    count = last.removesuffix(" more")
    if joined and count != last and _SHAPES["n"].fullmatch(count):
        return tr("{names} and {count} more", names=first, count=count)
    # "and" may be a part of a name, so it stays.
    return names


def _translated(text: str, depth: int) -> str:
    pieces = _sentences(text)
    # A label is tried whole, or a command in it could be taken for sentences.
    whole = _headline(text, depth) or _translate_one(text, depth, labels_only=len(pieces) > 1)
    if whole is not None or not 1 < len(pieces) <= _MOST_SENTENCES:
        return whole or text
    said, at = [], 0
    while at < len(pieces):
        start, end = pieces[at]
        words, taken = text[start:end], 1
        for count, (_, further) in enumerate(pieces[at : at + _MOST_REJOINED], 1):
            if count > 1 and "\n" in text[start:further]:
                break
            if found := _translate_one(text[start:further], depth):
                words, taken, end = found, count, further
                break
        said.append(words + text[end : end + 1])
        at += taken
    return "".join(said)


def _sentences(text: str) -> list[tuple[int, int]]:
    """Return where each sentence starts and ends. What is quoted is someone else's, and is not split."""
    spans, start = [], 0
    for gap in _BREAK.finditer(text):
        if text.rfind("“", start, gap.start()) <= text.rfind("”", start, gap.start()):
            spans.append((start, gap.start()))
            start = gap.end()
    return [*spans, (start, len(text))]


def _headline(text: str, depth: int) -> str | None:
    """Translate a receipt's headline, such as "Moved 3 files, created 1 folder", or return None for other text."""
    parts = text.split(", ", 8)
    if len(parts) < 2 or not all(re.fullmatch(r"\w+ [0-9,]+ \w+", part) for part in parts):
        return None
    first, *rest = (_translate_one(part[0].upper() + part[1:], depth) or part for part in parts)
    for part in rest:
        first = _listed(first, part[0].lower() + part[1:])
    return first


def _translate_one(text: str, depth: int, *, labels_only: bool = False) -> str | None:
    fixed, templates = _catalogue()
    if text in fixed:
        return _words_for(text, fixed[text], -1)
    is_sentence = bool(_ENDS_SENTENCE.search(text[-2:]))
    for template in templates:
        if template.longest_words not in text or (values := template.match(text)) is None:
            continue
        if (is_sentence and template.may_match_sentences) or (labels_only and not _is_label(template)):
            continue
        count = min(int(values["n"].replace(",", "")), 2**31 - 1) if "n" in values else -1
        words = _words_for(template.english, template.key, count)
        translated = {slot: _value(_kind(slot), value, depth) for slot, value in values.items()}
        return text if (words, translated) == (template.english, values) else filled(words, translated)
    return None


def _words_for(english: str, key: str, count: int) -> str:
    return QCoreApplication.translate(PHRASES, key, None, count) if is_translated() else PLAIN.get(english, english)


def _is_label(template: _Template) -> bool:
    is_sentence = template.english.endswith((".", "?"))
    return bool(template.words[0]) and not is_sentence and _kind(template.slots[-1]) != "words"


def _value(kind: str, value: str, depth: int) -> str:
    if kind == "names":
        return names_words(value)
    if kind == "things":
        pieces = re.split(", | and ", value, maxsplit=_MOST_SENTENCES)
        return reduce(_listed, (_translate_one(piece, 0) or piece for piece in pieces)) if is_translated() else value
    if kind == "size" and value.endswith("B"):
        return left_to_right(value)
    return _translated(value, depth - 1) if kind in ("words", "size") and depth else value


def _listed(first: str, second: str) -> str:
    return tr("{first}, {second}", first=first, second=second)


def _kind(slot: str) -> str:
    return slot.rstrip("0123456789")


@cache
def _cues() -> frozenset[str]:
    """Return words of each template that is reworded. English text with none of them needs no catalogue."""
    return frozenset(max(_SLOT.split(english)[::2], key=len) for english in PLAIN)


@cache
def _catalogue() -> tuple[dict[str, str], tuple[_Template, ...]]:
    """Load the keys of the sentences without slots, and the templates with the most specific first."""
    keys: dict[str, str] = json.loads((RESOURCES / "translations" / "phrases.json").read_bytes())["templates"]
    templates = []
    for english, key in keys.items():
        parts = _SLOT.split(english)
        if len(parts) > 1:
            templates.append(_Template(english, key, tuple(parts[::2]), tuple(parts[1::2]), max(parts[::2], key=len)))
    templates.sort(key=lambda template: -template.specificity)
    return {english: key for english, key in keys.items() if not _SLOT.search(english)}, tuple(templates)
