"""This worker job finds what differs between two PDFs. Words that only moved with the flow of the text do not count."""

import ctypes
import hashlib
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, repeat
from typing import Any, NamedTuple

import pypdfium2.raw as raw
from PIL import Image, ImageChops

from desktop_agent.documents.formats.pdf.calls import character_boxes, code_of, handle, setting
from desktop_agent.workspace.text.alignment import Difference, differences
from .parts import Change, Mark
from .tiles import opened_pdf
from .words import WORD

_MOST_PAGES = 500
_MOST_CHANGES = 500
_MOST_MARKS = 5000
# Changes with no more than this many words between them are one.
_NEAR = 3
_LONGEST_QUOTE = 120
# Headers and footers lie within this share of the page's height from its edge.
_MARGIN = 0.12
_ROUGH_PIXELS = 600
_BAND = 8
_FINE = 100_000
_PHRASE = 6
# A line that strikes text out is no thicker than this many points.
_THIN = 3
_NUMBER = re.compile(r"[0-9]{1,9}")
# PDFium gives these scripts' words in no reliable order, so they are marked but not quoted.
_BACKWARD = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]")


class _Word(NamedTuple):
    text: str
    page: int
    start: int
    end: int


class _Line(NamedTuple):
    words: list[_Word]
    # For a line near the top or the bottom: its text with every number as 0, and where it stands.
    shape: tuple[str, int] | None = None
    numbers: tuple[int, ...] = ()


class _Document:
    def __init__(self, pdf: Any) -> None:
        self.pdf = pdf
        self.lines: list[list[_Line]] = []
        self.pictures: list[tuple[str, Mark]] = []
        self._open: tuple[int, Any, Any] | None = None
        for index in range(min(len(pdf), _MOST_PAGES)):
            self.lines.append(list(self._read(index)))
            page = self._page(index)[0]
            for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=1):
                digest = hashlib.sha256(picture.get_data()).hexdigest()
                self.pictures.append((digest, _mark(page, index, *picture.get_bounds())))

    def running_shapes(self) -> set[tuple[str, int] | None]:
        """Return the shapes of the headers and footers, which stay put while the text flows past them."""
        counts: Counter[tuple[str, int] | None] = Counter()
        pages = [{line.shape: line.numbers for line in lines if line.shape} for lines in self.lines]
        for page, following in pairwise(pages):
            for shape in page.keys() & following.keys():
                # A page's number goes up by one. Rows of figures differ by more.
                counts[shape] += all(0 <= b - a <= 1 for a, b in zip(page[shape], following[shape], strict=True))
        return {shape for shape, count in counts.items() if count >= max(1, len(self.lines) // 3)}

    def marks(self, words: list[_Word]) -> list[Mark]:
        """Mark the words, with one mark for those that stand side by side."""
        marks: list[Mark] = []
        for word in words:
            page, text = self._page(word.page)
            lefts, bottoms, rights, tops = character_boxes(handle(text.raw), range(word.start, word.end), 0)
            new = _mark(page, word.page, min(lefts), min(bottoms), max(rights), max(tops))
            if marks and _adjoin(last := marks[-1], new):
                starts, ends = map(min, last[1:3], new[1:3]), map(max, last[3:], new[3:])
                marks[-1] = Mark(word.page, *starts, *ends)
            else:
                marks.append(new)
        return marks

    def gap(self, words: list[_Word], at: int) -> list[Mark]:
        """Mark the place before the word of this index."""
        if not words:
            return []
        (mark,) = self.marks([word := words[max(0, at - 1)]])
        side = mark.right if bool(at) != bool(_BACKWARD.search(word.text)) else mark.left
        return [mark._replace(left=side, right=side)]

    def type_size(self, word: _Word) -> float:
        return setting(handle(self._page(word.page)[1].raw), word.start)[2]

    def rough(self, index: int) -> Image.Image:
        page = self._page(index)[0]
        picture: Image.Image = page.render(scale=_ROUGH_PIXELS / max(page.get_size())).to_pil().convert("RGB")
        return picture

    def _page(self, index: int) -> tuple[Any, Any]:
        if not self._open or self._open[0] != index:
            if self._open:
                self._open[1].close()
            self._open = index, (page := self.pdf[index]), page.get_textpage()
        return self._open[1:]

    def _read(self, index: int) -> Iterator[_Line]:
        text = self._page(index)[1]
        codes = map(code_of, repeat(handle(text.raw)), range(text.count_chars()))
        characters = "".join(chr(code) if 0 <= code < 0x110000 else "?" for code in codes)
        characters = _without_struck(characters, *self._page(index))
        for line in re.finditer(r"[^\r\n]+", characters):
            found = WORD.finditer(characters, *line.span())
            if words := [_Word(word[0], index, *word.span()) for word in found if not word[0].isspace()]:
                top = self.marks(words[:1])[0].top
                if _MARGIN < top < 1 - _MARGIN:
                    yield _Line(words)
                else:
                    shape = _NUMBER.sub("0", line[0]), round(top * 200)
                    yield _Line(words, shape, tuple(map(int, _NUMBER.findall(line[0]))))


def find(content: bytes, name: str, before: list[Any], after: list[Any]) -> dict[str, Any]:
    """List the changes in the order of the pages, and say whether there can be more."""
    with opened_pdf(before) as old_pdf, opened_pdf(after) as new_pdf:
        old, new = _Document(old_pdf), _Document(new_pdf)
        changes: list[Change] = []
        is_partial, room = max(len(old_pdf), len(new_pdf)) > _MOST_PAGES, _MOST_MARKS
        for change in _changes(old, new):
            if len(changes) == _MOST_CHANGES or room <= 0:
                is_partial = True
                break
            changes.append(change._replace(before=change.before[:room], after=change.after[:room]))
            room -= max(len(change.before), len(change.after))
            is_partial |= room < 0
    changes.sort(key=lambda change: ((first := (change.after or change.before)[0]).page, first.top))
    return {"changes": changes, "is_partial": is_partial}


def _without_struck(characters: str, page: Any, text: Any) -> str:
    """Blank what is struck out, or a tracked change of 30 to 45 would be read as 3045."""
    bounds = (path.get_bounds() for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1))
    rules = sorted(((bottom + top) / 2, left, right) for left, bottom, right, top in bounds if top - bottom < _THIN)

    def between(low: float, high: float) -> list[tuple[float, float, float]]:
        return rules[bisect_left(rules, (low,)) : bisect_left(rules, (high,))]

    kept = list(characters)
    for line in re.finditer(r"\S[^\r\n]*", characters) if rules else ():
        _, (low,), _, (high,) = character_boxes(handle(text.raw), range(line.start(), line.start() + 1), 0)
        if between(low, high):
            places = range(*line.span())
            for at, left, bottom, right, top in zip(places, *character_boxes(handle(text.raw), places, 0), strict=True):
                inset = (top - bottom) * 0.3
                if any(start < (left + right) / 2 < end for _, start, end in between(bottom + inset, top - inset)):
                    kept[at] = " "
    return "".join(kept)


def _changes(old: _Document, new: _Document) -> Iterator[Change]:
    running = old.running_shapes() | new.running_shapes()

    def words(pages: list[list[_Line]], *, are_running: bool) -> list[_Word]:
        return [
            word for page in pages for line in page if (line.shape in running) == are_running for word in line.words
        ]

    yield from _word_changes(old, new, words(old.lines, are_running=False), words(new.lines, are_running=False))
    for pages in zip(old.lines, new.lines, strict=False):
        yield from _word_changes(old, new, *(words([page], are_running=True) for page in pages))
    for found in differences(*([digest for digest, _ in each.pictures] for each in (old, new))):
        gone, come = old.pictures[found.old_start : found.old_end], new.pictures[found.new_start : found.new_end]
        yield Change([mark for _, mark in gone], [mark for _, mark in come])
    yield from _other_changes(old, new)


def _word_changes(old: _Document, new: _Document, was: list[_Word], now: list[_Word]) -> Iterator[Change]:
    groups: list[list[Difference]] = []
    texts = [word.text for word in was], [word.text for word in now]
    for difference in _word_differences(*texts):
        found = _past_full_stop(difference, *texts)
        if groups and found.new_start - groups[-1][-1].new_end <= _NEAR:
            groups[-1].append(found)
        else:
            groups.append([found])
    for group in groups:
        first, last = group[0], group[-1]
        gone = [word for each in group for word in was[each.old_start : each.old_end]]
        come = [word for each in group for word in now[each.new_start : each.new_end]]
        quotes = _quote(was[first.old_start : last.old_end]), _quote(now[first.new_start : last.new_end])
        yield Change(
            old.marks(gone) or old.gap(was, first.old_start),
            new.marks(come) or new.gap(now, first.new_start),
            *(("", "") if _BACKWARD.search("".join(quotes)) else quotes),
            type_size=new.type_size(come[0]) if come else old.type_size(gone[0]),
        )


def _word_differences(was: list[str], now: list[str]) -> Iterator[Difference]:
    """Line the texts up by phrases first, since a long one has too few words that occur only once."""
    phrases = ([" ".join(words[at : at + _PHRASE]) for at in range(len(words))] for words in (was, now))
    for old_start, old_end, new_start, new_end in differences(*phrases):
        for found in differences(was[old_start:old_end], now[new_start:new_end]):
            yield Difference(*map(sum, zip(found, (old_start, old_start, new_start, new_start), strict=True)))


def _past_full_stop(found: Difference, was: list[str], now: list[str]) -> Difference:
    """Make a sentence that comes or goes end with its own full stop, rather than start with that of the last one."""
    words = was[found.old_start : found.old_end + 1], now[found.new_start : found.new_end + 1]
    is_one_sided = found.old_start == found.old_end or found.new_start == found.new_end
    has_next = found.old_end < len(was) and found.new_end < len(now)
    if is_one_sided and has_next and words[0][0] == words[1][0] and not words[0][0][0].isalnum():
        return Difference(*(index + 1 for index in found))
    return found


def _other_changes(old: _Document, new: _Document) -> Iterator[Change]:
    """Compare the looks of the pages that kept their words and pictures, and find wordless ones that came or went."""

    def contents(document: _Document) -> list[str]:
        texts = ["".join(word.text for line in lines for word in line.words) for lines in document.lines]
        for digest, mark in document.pictures:
            texts[mark.page] += digest
        return texts

    was, now = contents(old), contents(new)
    old_at = new_at = 0
    for found in (*differences(was, now), Difference(len(was), len(was), len(now), len(now))):
        for old_page, new_page in zip(range(old_at, found.old_start), range(new_at, found.new_start), strict=True):
            for box in _differing(old.rough(old_page), new.rough(new_page)):
                yield Change([Mark(old_page, *box)], [Mark(new_page, *box)])
        gone = [Mark(page, 0, 0, 1, 1) for page in range(found.old_start, found.old_end) if not was[page]]
        come = [Mark(page, 0, 0, 1, 1) for page in range(found.new_start, found.new_end) if not now[page]]
        if gone or come:
            yield Change(gone, come)
        old_at, new_at = found.old_end, found.new_end


def _differing(before: Image.Image, after: Image.Image) -> Iterator[tuple[float, float, float, float]]:
    if before.size != after.size:
        yield 0, 0, 1, 1
        return
    difference, (width, height) = ImageChops.difference(before, after), after.size
    tops = range(0, height, _BAND) if difference.getbbox() else ()
    for differs, run in groupby(tops, lambda top: bool(difference.crop((0, top, width, top + _BAND)).getbbox())):
        band = list(run)
        if differs and (box := difference.crop((0, band[0], width, band[-1] + _BAND)).getbbox()):
            yield box[0] / width, (band[0] + box[1]) / height, box[2] / width, (band[0] + box[3]) / height


def _mark(page: Any, index: int, left: float, bottom: float, right: float, top: float) -> Mark:
    """Return where a box lies on the page as it is shown, which may be turned or cropped."""
    x, y, corners = ctypes.c_int(), ctypes.c_int(), []
    for corner in ((left, top), (right, bottom)):
        raw.FPDF_PageToDevice(page, 0, 0, _FINE, _FINE, 0, *corner, x, y)
        corners.append((min(max(x.value / _FINE, 0), 1), min(max(y.value / _FINE, 0), 1)))
    return Mark(index, *map(min, *corners), *map(max, *corners))


def _adjoin(one: Mark, other: Mark) -> bool:
    height = one.bottom - one.top
    apart = max(one.left, other.left) - min(one.right, other.right)
    return one.page == other.page and abs(one.top - other.top) < height / 2 and apart < 2 * height


def _quote(words: list[_Word]) -> str:
    text, end = "", None
    for word in words[:_LONGEST_QUOTE]:
        text += word.text if end in (None, word.start) else f" {word.text}"
        end = word.end
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
