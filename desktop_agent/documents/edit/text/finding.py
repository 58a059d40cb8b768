"""This module finds the text that a model copied from read_file, which adds marks of its own."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

import regex

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.formats.notation import lowered, raised
from .model import LEVEL, Paragraph, Text

# These scripts put no spaces between words, so each character counts as one.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]"
_TOKEN = regex.compile(rf"(?V1)[^\S\n]*\n(?:\s*\n)?|[^\S\n]+|\d+(?:[.,]\d+)*|{_LETTER}+|\X")
_ALIKE = ("'‘’‚ʼ′׳", '"“”„«»″״', "-‐‑‒–—−")
_UNSEEN = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_INSIDE = r"(?P<in>(?:[^\[\]]++|\[(?&in)\])*+)"
_OBJECTS = regex.compile(
    r"\[\^(?:end|comment)?\d+\](?!: )|\[(?:Picture|Symbol|Embedded|Linked|Inner table|Automatic number)\b[^\]]*\]"
)
_ADDRESS = regex.compile(r"(?<=\])\((?:[^()\s]|\([^()\s]*\))+\)|\(slide \d+\)| <(?:https?:|mailto:)[^>\s]+>")
_MARKS = (
    (regex.compile(rf"\[(?:Deleted|Moved away) by [^:\]]*: {_INSIDE}\]"), ""),
    (_OBJECTS, ""),
    (regex.compile(r"(?m)^\[\^(?:end)?\d+\]: "), ""),
    (regex.compile(rf"\[{_INSIDE}\](?:\((?:[^()\s]|\([^()\s]*\))+\)|\(slide \d+\))"), r"\g<in>"),
    (regex.compile(r" <(?:https?:|mailto:)[^>\s]+>"), ""),
    (
        regex.compile(
            r"\[(?:Header|Footer|Text box|Notes|Hidden|Field [^:\]]*|(?:Inserted|Moved here) by [^:\]]*): "
            rf"{_INSIDE}\]?"
        ),
        r"\g<in>",
    ),
    (regex.compile(r"\(not filled in: ((?:[^()]|\([^()]*\))*)\)?"), r"\1"),
    (regex.compile(r"~~|\*\*"), ""),
    (regex.compile(r"<br>"), "\n"),
    (regex.compile(r"\\\|"), "|"),
)
_BOX = regex.compile(rf"\[Text box: {_INSIDE}\]")
_TOUCHING_BOXES = r"(?<=\])\s*(?=\[Text box: )"
_LEAD = regex.compile(r"\s*(#{1,9} +)?([-*•] +)?")


@dataclass
class Reading:
    """This is one way to take an edit's words."""

    old: list[str]
    new: str
    # It has a group for each token of `old`.
    pattern: str
    is_marked: bool = False
    # By line of `old`, the paragraphs that have the number or the heading's mark that stood before it.
    labelled: dict[int, set[Paragraph]] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    def matches(
        self, text: Text, *, whole_start: bool = False, whole_end: bool = False, any_case: bool = False
    ) -> list[regex.Match[str]]:
        pattern, first, last = self.pattern, self.old[0][0], self.old[-1][-1]
        before = r"(?<!\d[.,]?)" if first.isdecimal() else f"(?<!{_LETTER})" * _is_letter(first)
        after = r"(?![.,]?\d)" if last.isdecimal() else f"(?!{_LETTER})" * _is_letter(last)
        pattern = before * whole_start + pattern + after * whole_end
        found = regex.finditer(pattern, text.string, regex.V1 | (regex.IGNORECASE if any_case else 0))
        return [match for match in found if self._has_labels(text, match)]

    def _has_labels(self, text: Text, match: regex.Match[str]) -> bool:
        starts = [match.start(), *(match.end(at + 1) for at, token in enumerate(self.old) if token == "\n")]
        paragraphs = {text.at(starts[line]): wanted for line, wanted in self.labelled.items() if line < len(starts)}
        return all(each.is_copy or each in wanted for each, wanted in paragraphs.items())


def tokens_of(words: str) -> list[str]:
    return ["\n" if "\n" in token else token for token in _TOKEN.findall(words)]


def readings(text: Text, old: str, new: str) -> Iterator[Reading]:
    """Yield the ways to take an edit, from the most literal on."""
    if not any(map(str.isalnum, old)):
        # An edit of spaces or signs alone is about exactly those.
        yield Reading(tokens := tokens_of(old), new, "".join(f"({regex.escape(each)})" for each in tokens))
        if not old.strip():
            return
    yield _reading(text, old, new, 0)
    plain_old, plain_new = without_marks(old, new)
    if not plain_old.strip():
        return
    lines = [line for line in plain_old.split("\n") if line.strip()]
    found = [_unlabelled(text, line, is_first=index == 0) for index, line in enumerate(lines)]
    starts_line = found[0][0] != lines[0]
    for looseness in (1, 2):
        reading = _reading(text, "\n" * starts_line + "\n".join(line for line, _ in found), plain_new, looseness)
        if not reading.old:
            return
        reading.is_marked = any(bare != line for (bare, _), line in zip(found, lines, strict=True))
        reading.labelled = {index: wanted for index, (_, wanted) in enumerate(found) if wanted}
        if len(_OBJECTS.findall(old)) > len(_OBJECTS.findall(new)):
            reading.notes = ("Pictures and the marks of notes and comments within the changed text were kept.",)
        if (addresses := set(_ADDRESS.findall(old))) and set(_ADDRESS.findall(new)) - addresses:
            raise ToolError("A link's words can be changed, but not its address. Tell the user.", code="unsupported")
        yield reading


def without_marks(old: str, new: str) -> tuple[str, str]:
    """Take out what read_file adds. A kind of mark that `old` does not have is the user's own text in `new`."""
    # A text box is shown within the paragraph that holds it, but its words are apart from that one's.
    if (boxes := _BOX.findall(old)) and any(map(str.isalnum, _unmarked(_BOX.sub("", old), "")[0])):
        if boxes == _BOX.findall(new) or not new:
            old, new = _BOX.sub("", old), _BOX.sub("", new)
        elif _BOX.sub("", old) == _BOX.sub("", new):
            old, new = "\n".join(boxes), "\n".join(_BOX.findall(new))
    return _unmarked(regex.sub(_TOUCHING_BOXES, "\n", old), regex.sub(_TOUCHING_BOXES, "\n", new))


def _unmarked(old: str, new: str) -> tuple[str, str]:
    for pattern, kept in _MARKS:
        for _ in range(3):
            if pattern.search(old):
                old, new = pattern.sub(kept, old), pattern.sub(kept, new)
    if old.endswith("]") and old.count("]") > old.count("["):
        old, new = old[:-1], new.removesuffix("]")
    return old, new


def _is_letter(character: str) -> bool:
    return bool(regex.match(_LETTER, character, regex.V1))


def _reading(text: Text, old: str, new: str, looseness: int) -> Reading:
    before = after = ""
    # A line break at either end only says where the words stand.
    if old.startswith("\n"):
        old, new, before = old.lstrip("\n"), new.lstrip("\n"), r"(?<=(?:^|\n)[^\S\n]*)"
    if old.endswith("\n"):
        old, new, after = old.rstrip("\n"), new.rstrip("\n"), r"(?=[^\S\n]*\n)"
    unseen = f"[{_UNSEEN}]*" if regex.search(f"[{_UNSEEN}]", text.string) else ""
    tokens = tokens_of(old)
    groups = [_token_pattern(token, unseen, looseness) for token in tokens]
    gap = unseen and f"{unseen}?"
    return Reading(tokens, new, before + gap.join(f"({each})" for each in groups) + after)


def _token_pattern(token: str, unseen: str, looseness: int) -> str:
    if token == "\n":
        return r"[^\S\n]*\n\s*" if looseness else r"[^\S\n]*\n(?:\s*\n)?"
    if token.isspace():
        # read_file puts the paragraphs of a note or a text box on one line.
        return r"\s+" if looseness == 2 else r"[^\S\n]+"
    patterns = []
    for character in regex.findall(r"\X", token):
        forms = {character, *(unicodedata.normalize(form, character) for form in ("NFC", "NFD"))}
        forms |= {each for group in _ALIKE if character in group for each in group}
        if looseness and character != (level := character.translate(LEVEL)):
            forms.add(level)
        elif looseness == 2:
            forms |= {raised(character), lowered(character)}
        escaped = sorted(map(regex.escape, forms), key=len, reverse=True)
        patterns.append(f"(?:{'|'.join(escaped)})" if len(forms) > 1 else escaped[0])
    return unseen.join(patterns)


def _unlabelled(text: Text, line: str, *, is_first: bool) -> tuple[str, set[Paragraph]]:
    """Return the line without its number or mark, and the paragraphs that really have that one."""
    lead = _LEAD.match(line)
    assert lead
    rest = line[lead.end() :]
    found: dict[str, set[Paragraph]] = {}
    for paragraph, label in text.labels.items():
        if lead[1] and not label.startswith("#"):
            continue
        number = label.lstrip("# ").strip()
        if has_number := number not in ("", "-") and rest.startswith(number) and rest[len(number) :][:1].isspace():
            words = rest[len(number) :].lstrip()
        elif lead[1] or (lead[2] and number == "-"):
            words = rest
        else:
            continue
        if _outline(text.words_of(paragraph)).startswith(_outline(words)[:20]) and (has_number or words == rest):
            found.setdefault(words, set()).add(paragraph)
    if found:
        return (words := min(found, key=len)), found[words]
    return (rest if lead[1] or lead[2] or not is_first else line), set()


def _outline(words: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", words[:80])))
