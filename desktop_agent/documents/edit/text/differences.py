"""This module works out the few words of a match that really change."""

import itertools
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

import regex

from .finding import Reading, tokens_of
from .kinds.word import WordText
from .model import Change, Paragraph, Text

# Old tokens from and to, and new tokens from and to.
_Range = tuple[int, int, int, int]
_MANY_TOKENS = 1000
_HEADING = re.compile(r"(#{1,9}) +(?![a-z])")


def changes_of(text: Text, reading: Reading, match: regex.Match[str]) -> list[Change]:
    paragraphs = text.within(*match.span())
    lines = re.split(r"[^\S\n]*\n(?:\s*\n)?", reading.new)
    has_soft_break = any(each.text == "\n" and not each.node.attrib for each in text.pieces(*match.span()))
    is_soft = has_soft_break and "\n\n" not in reading.new
    read = [_line(text, line, paragraphs, reading, is_first=at == 0) for at, line in enumerate(lines)]
    old, new = reading.old, tokens_of("\n".join(line for line, _ in read))
    line_of = [0, *itertools.accumulate(token == "\n" for token in new)]
    spans = [match.span(at + 1) for at in range(len(old))]
    ranges: list[_Range] = []
    for start, end, first, last in _differences(old, new):
        # A phrase is one change, unless its words look different or something stands between them.
        is_next = ranges and old[ranges[-1][1] : start] == [" "] and start < end and ranges[-1][0] < ranges[-1][1]
        if is_next and text.is_even(spans[ranges[-1][0]][0], spans[end - 1][1]):
            start, first = ranges.pop()[::2]
        ranges.append((start, end, first, last))
    changes = []
    for start, end, first, last in ranges:
        at = spans[start][0] if start < end or start == 0 else spans[start - 1][1]
        words, models = "".join(new[first:last]), [model for _, model in read[line_of[first] : line_of[last] + 1]]
        changes.append(Change(at, spans[end - 1][1] if start < end else at, words, end == 0, is_soft, models))
    return changes


def _differences(old: list[str], new: list[str]) -> Iterator[_Range]:
    """Compare whole lines first, so that a new paragraph takes no words from its neighbours."""
    ours, theirs = _lines(old), _lines(new)
    keys = [["".join(tokens[start:end]) for start, end in lines] for tokens, lines in ((old, ours), (new, theirs))]
    for kind, i, j, k, m in SequenceMatcher(None, keys[0], keys[1], autojunk=False).get_opcodes():
        if kind == "insert":
            yield (ours[i - 1][1],) * 2 + (theirs[k][0] - 1, theirs[m - 1][1]) if i else (0, 0, 0, theirs[m][0])
        elif kind == "delete":
            at = theirs[k][0] if j < len(ours) else len(new)
            yield (ours[i][0], ours[j][0], at, at) if j < len(ours) else (ours[i][0] - 1, len(old), at, at)
        elif kind == "replace" and j - i == m - k:
            for one, other in zip(ours[i:j], theirs[k:m], strict=True):
                yield from _words(old, new, (*one, *other))
        elif kind == "replace":
            yield from _words(old, new, (ours[i][0], ours[j - 1][1], theirs[k][0], theirs[m - 1][1]))


def _lines(tokens: Sequence[str]) -> list[tuple[int, int]]:
    breaks = [-1, *(at for at, token in enumerate(tokens) if token == "\n"), len(tokens)]
    return [(before + 1, after) for before, after in itertools.pairwise(breaks)]


def _words(old: list[str], new: list[str], within: _Range) -> Iterator[_Range]:
    start, end, first, last = within
    matcher = SequenceMatcher(None, old[start:end], new[first:last], autojunk=last - first > _MANY_TOKENS)
    for kind, i, j, k, m in matcher.get_opcodes():
        if kind != "equal":
            # A new paragraph belongs to the one before it.
            back = int(kind == "insert" and i > 0 and old[start + i - 1] == new[first + m - 1] == "\n")
            yield start + i - back, start + j - back, first + k - back, first + m - back


def _line(
    text: Text, line: str, matched: Sequence[Paragraph], reading: Reading, *, is_first: bool
) -> tuple[str, Paragraph | None]:
    """Take a list's mark or a heading's off a new line, and find a paragraph that has such a style."""
    if is_first and not reading.is_marked:
        return line, None
    host, labels = matched[0], text.labels
    is_word = isinstance(text, WordText)
    # Only a mark or an indent calls for a search of the whole text.
    others = text.paragraphs if reading.is_marked or line.startswith(("#", " ")) else ()
    near = [each for each in others if each.element.getparent() is host.element.getparent() and each.pieces]
    near.sort(key=lambda each: (each not in matched, abs(each.start - host.start)))
    heading = _HEADING.match(line) or (re.match(r"(#{1,9}) +", line) if reading.is_marked else None)
    if heading:
        alike = [each for each in near if labels.get(each, "").startswith(f"{heading[1]} ")]
        if not alike and not reading.is_marked:
            return line, None
        line = line[heading.end() :]
    else:
        alike = [each for each in matched if each in labels]
        if reading.is_marked:
            alike += [each for each in near if each in labels and not labels[each].startswith("#")]
    indent = len(line) - len(line.lstrip(" "))
    alike.sort(key=lambda each: not heading and len(labels[each]) - len(labels[each].lstrip(" ")) != indent)
    for each in alike:
        if (rest := _after_label(line, labels[each], each in matched or bool(heading))) is not None:
            return rest, each
    if heading:
        return line, next(iter(alike), None)
    if (reading.is_marked or _has_bullets(host)) and (bullet := re.match(r" *[-*•] +", line)):
        return line[bullet.end() :], None
    if reading.is_marked and is_word and labels.get(matched[-1], "").startswith("#"):
        plain = [each for each in near if each not in labels]
        return line, next((each for each in plain if each.start > host.start), next(iter(plain), None))
    # The reader shows a slide's deeper levels by indenting them.
    if not is_word and indent and not is_first:
        levels = (each for each in near if each.element.find(f"{{*}}pPr[@lvl='{indent // 2}']") is not None)
        return line.lstrip(" "), next(levels, None)
    return line, None


def _has_bullets(paragraph: Paragraph) -> bool:
    """Tell whether a slide draws a bullet before this paragraph."""
    place = next((each.find("{*}nvSpPr/{*}nvPr/{*}ph") for each in paragraph.element.iterancestors("{*}sp")), None)
    is_list = place is not None and place.get("type", "body") in ("body", "obj") and paragraph.place.startswith("slide")
    has = {name: paragraph.element.find(f"{{*}}pPr/{{*}}{name}") is not None for name in ("buChar", "buNone")}
    return has["buChar"] or (is_list and not has["buNone"])


def _after_label(line: str, label: str, is_close: bool) -> str | None:
    """Return the rest of a line that starts with a label like this one, such as "3. " for "2. "."""
    if not (label := label.lstrip("# ").strip()):
        return None
    if label.replace(".", "").isdecimal() and not label.endswith("."):
        # "30 days" is no clause 30.
        found = re.match(r" *(\d+)" + r"\.\d+" * label.count(".") + r"\s+", line)
        is_label = found and is_close and abs(int(found[1]) - int(label.partition(".")[0])) <= 3
        return line[found.end() :] if found and is_label else None
    parts = re.split(r"(\d+|\b(?:[a-z]|[ivxl]+)\b|\b(?:[A-Z]|[IVXL]+)\b)", label)
    shapes = [
        r"\d+" if each.isdecimal() else "(?:[a-z]|[ivxl]+)" if each.islower() else "(?:[A-Z]|[IVXL]+)" for each in parts
    ]
    pattern = "".join(shapes[at] if at % 2 else re.escape(each) for at, each in enumerate(parts))
    found = re.match(rf" *{'[-*•]' if label == '-' else pattern}\s+", line)
    return line[found.end() :] if found else None
