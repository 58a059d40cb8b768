"""This module reads Word 97 to 2003 files.

anydoc gives the body's paragraphs, links and tables. It shows deleted text as live and 10² as 102, miscounts lists,
and leaves out headers, comments, text boxes and forms. Those come from the file, matched to paragraphs by their text.
"""

import re
import struct
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import pairwise

from desktop_agent.documents.document import Document
from desktop_agent.documents.formats import notation
from desktop_agent.documents.formats.word.counting import Counts
from .blocks import Parts, parts_of, text_document
from .doc_file import DocFile, Look, number, strings
from .doc_lists import DESIGNS, USES, lists_of

# The places of tables in the file's header.
_COMMENT_MARKS, _COMMENTS, _MARGINS, _COMMENTERS, _REVISERS, _BOXES, _MARGIN_BOXES = 4, 5, 11, 36, 51, 56, 58
# The codes of settings.
_DELETED, _INSERTED, _DELETER, _INSERTER, _HIDDEN, _HEIGHT = 0x0800, 0x0801, 0x4863, 0x4804, 0x083C, 0x2A48
_SYMBOL, _FONT, _DATA_PLACE, _INNER_CELL, _INNER_ROW = 0x6A09, 0x4A4F, 0x6A03, 0x244B, 0x244C
_LIST, _LEVEL, _STRUCK_TWICE = 0x460B, 0x260A, 0x2A53
_UNREAD_FIELD = re.compile("\x13 *(FORMCHECKBOX|FORMDROPDOWN|EMBED|LINK) *([^ \x01\x13-\x15]*)[^\x13\x15\r]*\x15")
_BARE_FIELD = re.compile("\x13([^\x00-\x1f]*)\x14?\x15")
_END = re.compile("[\r\x07\x0c]")
_PARAGRAPH = re.compile("[^\r\x07\x0c]+")
# The characters that both readers see. The others are spaces, controls or take two positions.
_SEEN = re.compile("\x1e|[^\\s\x00-\x1d\x1f\xad\u200b\ud800-\udfff\U00010000-\U0010ffff]")
_SAME = "\1"
_CONTROLS = {**dict.fromkeys(range(32), ""), 7: " | ", 9: "\t", 11: "\n", 13: "\n", 30: "-"}
_MOST_QUOTED = 2000
_UNREAD_FORM = "[Form field, not read]"
_ONLY_TEXT = (
    "Its formatting is damaged. Deleted, hidden and raised text reads as ordinary text, the numbers of lists may be "
    "wrong, and headers, comments, text boxes and forms were not read."
)


def read_doc(content: bytes) -> Document:
    try:
        reader = _DocReader(DocFile(content))
        content, others = reader.file.content(), reader.other_parts()
    except (struct.error, IndexError, ValueError, OSError):
        return text_document(parts_of(content, "doc"), [_ONLY_TEXT])
    parts = parts_of(content, "doc", reader.amend)
    return text_document([*parts, *others], reader.notes())


class _DocReader:
    def __init__(self, file: DocFile) -> None:
        self.file, self._text = file, list(file.text)
        self._is_tracked = False
        # By position: what to show in a character's place, and the labels of the brackets around it.
        self._shown: dict[int, str] = {}
        self._labels: dict[int, tuple[str, ...]] = {}
        self._data_places: dict[int, int] = {}
        self._read_runs()
        self._expose()
        self._hide_field_codes()
        self._numbers = dict(self._count())
        # By what anydoc sees of a paragraph, the positions of those characters in each paragraph that reads so.
        self._paragraphs: defaultdict[str, deque[list[int]]] = defaultdict(deque)
        text = "".join(self._text)
        for story in (file.stories[name] for name in ("body", "footnotes", "endnotes")):
            for paragraph in _PARAGRAPH.finditer(text, story.start, story.stop):
                places = [found.start() for found in _SEEN.finditer(text, *paragraph.span())]
                self._paragraphs[_key(paragraph[0])].append(places)

    def amend(self, texts: list[str]) -> list[str]:
        if not (waiting := self._paragraphs.get(_key("".join(texts)))) or not (places := waiting.popleft()):
            return ["", *texts]
        shown = self._marked(places)
        return [self._numbers.get(places[0], ""), *(_filled(text, shown) for text in texts)]

    def notes(self) -> Iterator[str]:
        if self._is_tracked:
            yield notation.TRACKED
        special = self._shown.keys() | self._numbers.keys()
        left = (places for each in self._paragraphs.values() for places in each if not special.isdisjoint(places))
        if quoted := " / ".join(self._plain(range(places[0], places[-1] + 1)) for places in left):
            yield f"These passages lack their numbers or marks in the text, and should read: {quoted[:_MOST_QUOTED]}"

    def other_parts(self) -> Parts:
        def texts(table: int, item_size: int, story: str) -> list[str]:
            span, bounds = self.file.stories[story], self.file.positions(table, item_size)[0]
            return [self._plain(span[start:end]) for start, end in pairwise(bounds)]

        # Six separators of notes come first. Each section then has six: even, odd and first-page headers and footers.
        margins = enumerate(texts(_MARGINS, 0, "margins")[6:])
        found = [("header" if at % 6 in (0, 1, 4) else "footer", text) for at, text in margins]
        found += [("box", text) for text in texts(_BOXES, 22, "boxes") + texts(_MARGIN_BOXES, 22, "margin boxes")]
        authors = dict(enumerate(strings(self.file.table(_COMMENTERS))))
        comments = zip(self.file.positions(_COMMENT_MARKS, 30)[1], texts(_COMMENTS, 0, "comments"), strict=False)
        found += [("comment", f"{authors.get(number(mark[20:22]), 'someone')}: {text}") for mark, text in comments]
        return [(name, [text]) for name, text in found if text]

    def _read_runs(self) -> None:
        authors, fonts = dict(enumerate(strings(self.file.table(_REVISERS)[6:]))), dict(enumerate(self.file.fonts()))
        for span, look in self.file.runs():
            labels = ["Hidden"] * _is_on(look, _HIDDEN)
            for code, author, change in ((_INSERTED, _INSERTER, "Inserted"), (_DELETED, _DELETER, "Deleted")):
                if _is_on(look, code):
                    self._is_tracked = True
                    labels.append(f"{change} by {authors.get(number(look.get(author, b'')), 'someone')}")
            # The marks around a field can have a place too, which leads nowhere.
            if _DATA_PLACE in look and (at := self.file.text.find("\x01", span.start, span.stop)) >= 0:
                self._data_places[at] = number(look[_DATA_PLACE])
            sign, height = look.get(_SYMBOL), number(look.get(_HEIGHT, b""))
            font = fonts.get(number((sign or look.get(_FONT, b"\xff\xff"))[:2]), "")
            strike = notation.STRUCK * _is_on(look, _STRUCK_TWICE)
            for at in span if labels or height or sign or strike or notation.in_font("a", font) != "a" else ():
                if (character := self._text[at]) == "\r" and _is_on(look, _DELETED):
                    # The paragraph runs on into the next, so that it uses up no number.
                    self._put(at, " ")
                elif character > " " and not "\ud800" <= character <= "\udfff":
                    shown = notation.in_font(chr(number(sign[2:])) if sign else character, font)
                    if sign or character >= "\uf000":
                        self._put(at, "*")
                    shown = {1: notation.raised, 2: notation.lowered}.get(height, str)(shown)
                    self._shown[at] = strike + shown + strike
                self._labels[at] = tuple(labels)

    def _expose(self) -> None:
        """Turn what anydoc would skip into characters that it keeps, to be replaced later."""
        for field in _UNREAD_FIELD.finditer(self.file.text):
            place = next((self._data_places[at] for at in range(*field.span()) if at in self._data_places), None)
            if field[1].startswith("FORM"):
                shown = _UNREAD_FORM if place is None else _form_field(self.file.data[place : place + 16384])
            else:
                shown = notation.embedded(field[2], is_link=field[1] == "LINK")
            self._replace(field, shown)
        for field in _BARE_FIELD.finditer(self.file.text):
            if shown := notation.field_text(_paired(field[1])):
                self._replace(field, shown)
        for count, at in enumerate(self.file.positions(_COMMENT_MARKS, 30)[0][:-1], 1):
            self._put(at, "*", f"[^comment{count}]")
        # anydoc puts each cell of an inner table on a line of its own, and drops the empty ones.
        inner = [(span[-1], look) for span, look in self.file.paragraphs() if span and _is_on(look, _INNER_CELL)]
        for (at, look), (_, following) in pairwise(inner):
            if self._text[at] == "\r" and not _is_on(look, _INNER_ROW) and not _is_on(following, _INNER_ROW):
                self._put(at, "|", " | ")

    def _count(self) -> Iterator[tuple[int, str]]:
        """Yield the label of each item of a list, with the position of its first character."""
        lists, counts, text = lists_of(self.file), Counts(), "".join(self._text)
        looks = {span[-1]: look for span, look in self.file.paragraphs() if span}
        for name, story in self.file.stories.items() if lists else ():
            start = story.start
            for end in (found.start() for found in _END.finditer(text, story.start, story.stop)):
                # A page break is written as the end of a section is, but it ends no paragraph.
                if (look := looks.get(end)) is None and text[end] == "\f":
                    continue
                first, start = _SEEN.search(text, start, end), end + 1
                if look and (key := number(look.get(_LIST, b""))) in lists and (first or text[end] != "\f"):
                    label = counts.label(lists[key], str(key), number(look.get(_LEVEL, b"")), name)
                    yield from [(first.start(), label)] if first else ()
        self.file.remove(DESIGNS)
        self.file.remove(USES)

    def _put(self, at: int, character: str, shown: str | None = None) -> None:
        self.file.put(at, character)
        self._text[at] = character
        self._shown[at] = character if shown is None else shown

    def _replace(self, field: re.Match[str], shown: str) -> None:
        for at in range(*field.span()):
            self._put(at, "*", "" if at > field.start() else shown)

    def _hide_field_codes(self) -> None:
        # Where the code of each open field starts, or None once its result has begun.
        starts: list[int | None] = []
        for mark in re.finditer("[\x13-\x15]", "".join(self._text)):
            if mark[0] == "\x13":
                starts.append(mark.start())
            elif starts:
                if (start := starts.pop()) is not None:
                    self._text[start : mark.start()] = "\0" * (mark.start() - start)
                starts += [None] * (mark[0] == "\x14")

    def _marked(self, places: list[int]) -> Iterator[str]:
        """Yield what to show for each of these characters, where _SAME stands for the character itself."""
        labels = [(), *(self._labels.get(at, ()) for at in places), ()]
        for at, before, own, after in zip(places, labels, labels[1:], labels[2:], strict=False):
            opening = "".join(f"[{label}: " for label in own if own != before)
            yield opening + self._shown.get(at, _SAME) + "]" * len(own) * (own != after)

    def _plain(self, span: Iterable[int]) -> str:
        kept = [at for at in span if self._text[at] != "\0"]
        text, seen = "".join(self._text[at] for at in kept), [at for at in kept if _SEEN.match(self._text[at])]
        shown = (self._numbers.get(at, "") + each for at, each in zip(seen, self._marked(seen), strict=True))
        marked = notation.with_strikes(_filled(text, shown))
        return _paired(marked.replace("\x07\x07", "\r").translate(_CONTROLS)).strip()


def _paired(text: str) -> str:
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _is_on(look: Look, code: int) -> bool:
    # 0x81 means the opposite of the style, which hardly ever turns these on.
    return look.get(code) in (b"\x01", b"\x81")


def _key(text: str) -> str:
    return "".join(_SEEN.findall(text)).replace("\x1e", "-").replace("\u2011", "-")


def _filled(text: str, shown: Iterator[str]) -> str:
    return _SEEN.sub(lambda found: next(shown).replace(_SAME, found[0]), text)


def _form_field(stored: bytes) -> str:
    """Read a check box or a list. Its settings follow a header of 68 bytes and a version."""
    flags, rest = number(stored[72:74]), stored[78:]
    rest = rest[4 + 2 * number(rest[:2]) :]
    # 25 means that the field still has its default.
    chosen = number(rest[:2]) if (result := flags >> 2 & 31) == 25 else result
    if flags & 3 == 1:
        return "☒" if chosen else "☐"
    if flags & 3 != 2:
        return _UNREAD_FORM
    rest = rest[2:]
    for _ in ("format", "help", "status", "macro on entry", "macro on exit"):
        rest = rest[4 + 2 * number(rest[:2]) :]
    return dict(zip(range(number(rest[2:4])), strings(rest[6:]), strict=False)).get(chosen, "")
